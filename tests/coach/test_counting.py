"""The bid hint marks each card with how often it wins, and adds them up in words."""

import re
from random import Random

import pytest

from spades.bots.search import analyse
from spades.bots.winners import Winners, winners
from spades.coach.counting import count
from spades.coach.hints import hint
from spades.features.learn.ask import view_for
from spades.features.learn.messages import AskQuestion
from spades.rules import Bid, Card

HAND = "AS KS 4S 3S AH KH 7H KD 8D 5D 2D 9C 3C"


def bidding(hand=HAND, bids="", rules="standard"):
    return view_for(AskQuestion(hand=hand.replace(" ", ","), bids=bids, rules=rules))


def said(bid=3, hand=HAND, cuts=(), received=0.0, **chances):
    """Chances are named rank last, as in `HK=0.7`."""
    view = bidding(hand)
    wins = {card: chances.get(card[::-1], 0.0) for card in view.hand}
    by_cutting = {card: wins[card] * (card in cuts) for card in wins}
    return count(view, bid, Winners(wins, by_cutting, received)).sentence


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "bids", "rules"),
    [
        (HAND, "", "standard"),
        (HAND, "3,nil,4", "standard"),
        (HAND, "2", "solo,first_trick=lowest_clubs"),
        (HAND.replace("3C", "BJ"), "3,2", "standard,deck=joker_joker_deuce_deuce"),
        (HAND, "blind,3", "standard,blind_exchange=2"),
        (HAND + " QC JC 6H 6D", "5", "players=3,partnerships=false,blind_nil=off"),
        (HAND, "5", "players=2,partnerships=false,blind_nil=off"),
    ],
)
def test_the_cards_add_up_to_the_very_tricks_that_the_search_saw(hand, bids, rules):
    view = bidding(hand, bids, rules)
    tricks = analyse(view, 7, 60).of(Bid(view.seat, 4)).own_tricks
    found = winners(view, 4, 7, 60)
    mean = sum(number * chance for number, chance in enumerate(tricks))
    assert sum(found.chances.values()) + found.received == pytest.approx(mean)
    assert set(found.chances) == set(view.hand)
    assert (found.received > 1e-9) == ("blind" in bids)


@pytest.mark.slow
def test_for_a_nil_they_add_up_to_its_chance_of_failing():
    view = bidding("QS 4S 9H 7H 3H 2H JD 8D 5D 2D 9C 4C 3C", "5,4")
    clean = analyse(view, 7, 100).of(Bid(view.seat, 0)).own_tricks[0]
    found = winners(view, 0, 7, 100)
    assert sum(found.chances.values()) == pytest.approx(1 - clean)
    assert max(found.chances, key=found.chances.get) == "QS"


@pytest.mark.slow
def test_top_spades_are_sure_and_small_ones_win_by_cutting_a_short_suit():
    advice = hint(bidding("AS KS 4S 3S AH KH 7H 6H KD 8D 5D 3D 2D", "3,3,2"), 1)
    chances = advice.count.chances
    assert chances["AS"] == chances["KS"] == 1
    assert chances["AH"] > chances["KH"] > 0.5 > chances["7H"]
    assert chances["4S"] > chances["3S"]
    assert advice.count.sentence.startswith("Count 2 sure spades")
    assert "void in clubs" in advice.count.sentence


def test_the_words_name_each_kind_of_trick():
    assert said(SA=1, SK=1, DK=0.7, S4=0.6, S3=0.3, cuts=[Card("4S"), Card("3S")]) == (
        "Count 2 sure spades, 0.9 for other spades (short in clubs), "
        "0.7 for the king of diamonds: 3.6 tricks in all."
    )
    assert said(HA=0.8, HK=0.6, C9=0.29, D8=0.25, H7=0.16) == (
        "Count 1.4 for the ace and king of hearts, 0.7 for the rest: 2.1 tricks in all."
    )
    assert said(SA=1, received=1.2) == (
        "Count 1 sure spade, 1.2 for the cards passed to you: 2.2 tricks in all."
    )
    assert said(DK=0.2) == "There is no card to count on: 0.2 tricks in all."


def test_the_parts_add_up_to_the_total():
    for random in map(Random, range(100)):
        chances = {card[::-1]: random.random() ** 3 for card in HAND.split()}
        *parts, total = map(float, re.findall(r"([\d.]+) (?:sure|for|trick)", said(**chances)))
        assert sum(parts) == pytest.approx(total) == pytest.approx(sum(chances.values()), abs=0.05)


def test_a_cut_is_not_promised_without_a_short_suit():
    hand = HAND.replace("2D", "2C")
    assert "(" not in said(hand=hand, S4=0.6, S3=0.3, cuts=[Card("4S"), Card("3S")])


def test_only_a_card_that_won_in_every_deal_is_called_sure():
    assert said(SA=0.998) == "Count 1.0 for spades: 1 trick in all."


def test_a_higher_card_is_never_shown_as_worse_than_a_lower_one_of_its_suit():
    view = bidding("KS JS TS 9S KH TH 6H KD 6D 3D JC 7C 5C")
    wins = dict.fromkeys(view.hand, 0.0) | {"KS": 0.8, "JS": 1, "TS": 0.9, "6H": 0.1}
    chances = count(view, 3, Winners(wins, dict.fromkeys(wins, 0.0), 0)).chances
    assert [chances[card] for card in ("KS", "JS", "TS", "9S", "KH")] == [1, 0.9, 0.8, 0, 0.1]


def test_a_card_that_could_be_cut_is_not_called_sure_however_often_it_won():
    assert said(HA=1) == "Count 1.0 for the ace of hearts: 1 trick in all."


def test_a_nil_is_told_its_dangers():
    assert said(0, DK=0.2, C9=0.01) == "For a nil, your main danger is the king of diamonds."
    assert said(0, C9=0.01) == "No card that you hold is much danger to a nil."


def test_a_nine_is_not_counted_as_a_high_card():
    assert said(hand=HAND.replace("KD", "9D"), HA=0.9, D9=0.4, C9=0.4) == (
        "Count 0.9 for the ace of hearts, 0.8 for the rest: 1.7 tricks in all."
    )
