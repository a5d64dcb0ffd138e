"""`beginner` and `casual` under the rules beyond the standard game."""

from random import Random

import pytest
from hypothesis import given, settings

from spades import Bid, Discard, Game, Keep, Look, Rules, ThrowIn
from spades.bots.choose import choose
from tests.bots.written import seen
from tests.games import any_rules, seeded_deal, seeds

NO_SPADES = "3C 5C 7C 9C JC 4D 6D 8D QD 3H 5H 8H TH"


def casual(view):
    return choose("casual", view, 0)


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules, seeds)
def test_they_play_any_rules_legally(rules, seed):
    random = Random(seed)
    game = Game(rules, scores=[random.choice((0, 100)) for _ in range(rules.sides)])
    while game.winner is None and len(game.history) < 2:
        if game.turn is None:
            game = game.apply(seeded_deal(rules, random))
        else:
            level = "beginner" if game.turn == 1 else "casual"
            game = game.apply(choose(level, game.view(game.turn), seed))
    assert game.history


@pytest.mark.parametrize("level", ["beginner", "casual"])
@pytest.mark.parametrize(("card", "move"), [("2S", Keep), ("AH", Keep), ("7D", Discard)])
def test_they_keep_spades_and_aces_and_try_their_luck_for_the_rest(level, card, move):
    assert choose(level, seen(0, "", [], rules="two", offered=card), 0) == move(0)


def test_it_remembers_that_its_discards_are_out_of_play():
    def draws(discards):
        return casual(seen(0, "2C 3C 4C", [], rules="two", offered="JH", discards=discards))

    assert (draws(["2D", "3D", "4D"]), draws(["AH", "KH", "QH"])) == (Discard(0), Keep(0))


@pytest.mark.parametrize(
    ("bids", "more", "move"),
    [
        ([3, None, 3], {}, Bid(1, "blind6")),
        ([4, None, 4], {}, Look(1)),
        ([3, None, 3], {"sets": [0, 1]}, Look(1)),
        ([4, None, 4], {"scores": [300, 50]}, Bid(1, "blind6")),
    ],
)
def test_it_bids_blind_six_where_there_is_room_or_nothing_to_lose(bids, more, move):
    assert casual(seen(1, None, bids, rules="cookout", **{"scores": [100, 0]} | more)) == move


def test_it_throws_in_a_poor_hand_unless_it_is_a_nil_or_its_partner_is_strong():
    assert casual(seen(0, NO_SPADES, [], rules="cookout")) == ThrowIn(0)
    assert isinstance(casual(seen(2, NO_SPADES, [7], rules="cookout")), Bid)
    assert casual(seen(0, NO_SPADES, [], rules="misdeal=no_spades")) == Bid(0, 0)


def test_it_bids_less_on_its_last_set():
    rules = Rules(sets_to_lose=2, blind_nil="off")
    deals = [seeded_deal(rules, Random(seed)) for seed in range(20)]
    usual, wary = (
        [casual(Game(rules, dealer=3, sets=(n, 0)).apply(deal).view(0)).bid for deal in deals]
        for n in (0, 1)
    )
    assert sum(wary) < sum(usual)


def test_it_bids_a_nil_that_needs_the_pass_and_passes_the_danger():
    hand = "2C 4C 7C 9C 2D 5D 8D 3H 4H 6H 7H 2S AS"
    assert casual(seen(0, hand, [])) != Bid(0, 0)
    assert casual(seen(0, hand, [], rules="nil_exchange=1")) == Bid(0, 0)
    assert casual(seen(0, hand, [0, 3, 4, 3], rules="nil_exchange=1", must_pass=1)).cards == ("AS",)


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_they_stretch_a_last_bid_to_save_the_hand_but_not_far(level):
    def last_bid(bids, rules):
        hand = "AC 7C 4C KD 8D 3D 9H 6H 2H KS 8S 5S 3S"
        return choose(level, seen(3, hand, bids, rules=rules), 0).bid

    assert last_bid([2, 2, 2], "table_minimum=11") == 5 > last_bid([2, 2, 2], "")
    assert last_bid([1, 1, 1], "table_minimum=12") == last_bid([1, 1, 1], "")
