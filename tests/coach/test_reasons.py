from dataclasses import replace

import pytest

from spades.bots.proofs import Proof
from spades.bots.search import Analysis, Evaluation
from spades.coach.move_names import advice, label
from spades.coach.reasons import explain
from spades.coach.significance import Gap
from spades.rules import Bid, Card, Play
from tests.bots.written import seen

HAND = "AC 7C 4C KD 8D 3D 9D 6D 2D KS 8S 5S 3S"
VIEW = seen(3, HAND, [0, 3, 4, 4], "2C 9C 3C")


def choice(card, sides=2, **differences):
    usual = {
        "value": 0.5,
        "win_chance": 0.5,
        "win_error": 0.01,
        "points": 0,
        "points_error": 1,
        "score": 0,
        "score_error": 1,
        "contracts_made": (0.8,) * sides,
        "bags": (1,) * sides,
        "penalties": (0,) * sides,
        "nils_made": (0.7, None, None, None),
        "own_tricks": (1,) + (0,) * 13,
    }
    return Evaluation(moves=(Play(3, Card(card)),), **usual | differences)


def why(view=VIEW, **differences):
    sides = view.rules.sides
    best = choice("AC", sides, **{"points": 20} | differences)
    return explain(view, Analysis((best, choice("4C", sides))))


@pytest.mark.parametrize(
    ("differences", "evidence"),
    [
        ({"contracts_made": (0.8, 0.999)}, "Your contract is made 99%"),
        ({"contracts_made": (0.5, 0.8)}, "The other side is set 50%"),
        ({"nils_made": (0, None, None, None)}, "The nil on your left fails 100%"),
        ({"bags": (1, 0.4)}, "Your side takes 0.4 bags on average, against 1."),
        ({"bags": (2, 1)}, "The other side takes 2 bags on average"),
        ({"penalties": (0.5, 0)}, "give them bags (they have 0)"),
        ({"bags": (1, 0.4), "contracts_made": (0.8, 1)}, "Your contract is made"),
    ],
)
def test_the_figure_is_of_what_differed_most(differences, evidence):
    reason = why(**differences)
    assert reason.startswith("Take the trick with the ace of clubs, not the 4. ")
    assert evidence in reason


def test_the_reason_names_what_there_is_to_see_on_the_table():
    assert why(seen(3, HAND, [3, 3, 4, 4], "2C 3C 9C"), contracts_made=(0.8, 0.9)) == (
        "Take the trick with the ace of clubs, not the 4. You play last, so the ace is a sure "
        "trick. Your contract is made 90% of the time, against 80%."
    )


def test_where_nothing_favors_the_best_card_the_two_are_said_to_be_close():
    worse = why(points=4, contracts_made=(0.9, 0.6), bags=(0, 2), nils_made=(0.9, *[None] * 3))
    assert worse.endswith("there is little in it.") and "%" not in worse


def test_a_hint_is_compared_with_the_obvious_card_and_not_with_the_worst():
    view = seen(3, HAND, [3, 3, 4, 4], "2C 3C 5C")
    best = choice("4C", points=20, bags=(1, 0))
    assert ", not the 7. " in explain(view, Analysis((best, choice("AC"), choice("7C"))))


def test_a_card_that_is_only_proved_better_is_still_told_what_it_does():
    ruled_out = choice("4C", proof=Proof("safer", True))
    view = seen(3, HAND, [3, 3, 4, 4], "2C 3C 9C")
    reason = explain(view, Analysis((choice("AC"), ruled_out)))
    assert "it is never riskier" in reason and "the ace is a sure trick" in reason


def said(hand, bids, plays, *cards, seat=3, **figures):
    """The first card is 20 points ahead of the others, with these figures."""
    best = choice(cards[0], **{"points": 20, "nils_made": (None,) * 4} | figures)
    others = (choice(card, nils_made=(None,) * 4) for card in cards[1:])
    analysis = [replace(c, moves=(Play(seat, c.moves[0].card),)) for c in (best, *others)]
    return explain(seen(seat, hand, bids, plays), Analysis(tuple(analysis)))


NO_HEARTS = "AC 7C TD 8D 3D 9D 6D 2D KS 8S 5S 3S 2S"
MADE_MORE = {"contracts_made": (0.8, 0.9)}


def test_a_discard_is_told_which_suit_it_shortens():
    reason = said(NO_HEARTS, [3] * 4, "2H AH 3H", "7C", "6D", **MADE_MORE)
    assert "This shortens your clubs, so you can cut them sooner." in reason


def test_a_low_card_is_not_said_to_cover_a_nil():
    hand, made = "KS 8S 6S 4S 6H 5H 4H JH 2D 6C 4C 3C 2C", (None, None, 0.8, None)
    best, low = (
        choice("2D", points=20, nils_made=made),
        choice("4H", nils_made=(None, None, 0.6, None)),
    )
    choices = tuple(replace(it, moves=(Play(0, it.moves[0].card),)) for it in (best, low))
    reason = explain(seen(0, hand, [2, 4, 0, 3]), Analysis(choices))
    assert "This voids your diamonds" in reason and "cover" not in reason


@pytest.mark.parametrize(
    ("seat", "plays", "words"), [(3, "2C 3C 9C", "would win"), (1, "9C", "would put you ahead in")]
)
def test_only_the_last_to_play_is_told_who_wins_a_trick_it_does_not_want(seat, plays, words):
    reason = said(HAND, [3] * 4, plays, "4C", "AC", seat=seat, bags=(0, 0))
    assert f"The ace {words} this trick, which you do not want." in reason


def test_second_hand_is_told_to_play_low():
    reason = said(HAND, [3] * 4, "3C", "4C", "AC", seat=1, **MADE_MORE)
    assert "Second hand plays low" in reason and "beat" not in reason


@pytest.mark.parametrize(
    ("made", "words"), [(0.9, "should be made, so"), (0.5, "worth some risk to")]
)
def test_advice_to_refuse_a_trick_says_what_becomes_of_the_contract(made, words):
    best = choice("4C", points=20, bags=(1, 0), contracts_made=(0.8, made))
    analysis = Analysis((best, choice("AC", contracts_made=(0.8, made))))
    assert f"{words} avoid bags." in explain(seen(3, HAND, [3] * 4, "2C 3C 9C"), analysis)


def test_a_nil_is_not_compared_with_a_cut_that_no_nil_would_make():
    reason = said(NO_HEARTS, [3, 3, 3, 0], "2H AH 3H", "AC", "2S", "TD")
    assert "10 of diamonds" in reason and "spades" not in reason


def test_two_small_cards_that_cannot_win_are_not_weighed():
    reason = said(HAND, [3] * 4, "AD 4D 5D", "8D", "2D", points=1)
    assert reason == "Just play low: the 2 of diamonds or the 8 will do. Neither can beat the ace."


def test_a_startling_card_is_not_urged_for_a_slight_gain():
    reason = said(HAND, [3] * 4, "AD 4D 5D", "KD", "2D", points=3)
    assert reason.startswith("Play the 2 of diamonds, the natural card. The king may be a")


def test_free_bags_are_no_reason():
    view = seen(3, HAND, [0, 3, 4, 4], "2C 9C 3C", "bag_limit=none")
    assert "bag" not in why(view, bags=(1, 0))


def test_in_solo_there_is_no_other_side():
    view = seen(3, HAND, [0, 3, 4, 4], "2C 9C 3C", "solo")
    assert "The player opposite is set" in why(view, contracts_made=(0.8, 0.2, 0.8, 0.8))


def test_a_gap_within_the_noise_gets_no_story():
    assert why(points=1, contracts_made=(0.8, 0.9)).endswith("too close to call.")


def test_giving_up_points_to_win_the_game_is_put_down_to_the_score():
    view = seen(3, HAND, [3, 3, 4, 4], "2C 3C 9C", scores=[450, 300])
    assert why(view, points=-30, win_chance=0.7).endswith(
        "You are 150 behind and the other side is 50 short of 500. "
        "Your chance of winning the game is 70%, against 50%."
    )
    setting = why(view, points=-30, win_chance=0.7, contracts_made=(0.5, 0.6))
    assert "The other side reaches 520 by making its bids." in setting


@pytest.mark.parametrize(
    ("points", "error", "mistake"), [(20, 2, True), (20, 8, False), (3, 0.1, False)]
)
def test_a_mistake_is_beyond_the_noise_and_big_enough_to_matter(points, error, mistake):
    gap = Gap.between(choice("AC", points=points), choice("4C", points_error=error), 1)
    assert gap.clear is mistake


def test_a_bag_that_brings_the_penalty_is_shown_at_its_real_cost():
    best = choice("4C", points=9, score=99)
    assert Gap.between(best, choice("AC", penalties=(0, 1)), 1).cost == 99
    assert Gap.between(replace(best, points=4), choice("AC", penalties=(0, 0.5)), 1).clear
    assert Gap.between(replace(best, score=-1), choice("AC"), 1).cost == 9


@pytest.mark.parametrize(
    ("seat", "plays", "card", "words"),
    [
        (0, "", "KD", "Lead the king of diamonds"),
        (1, "9C", "AC", "Play the ace of clubs"),
        (1, "9C", "7C", "Duck with the 7 of clubs"),
        (1, "AD", "2D", "Play the 2 of diamonds"),
        (1, "9H", "3S", "Cut with the 3 of spades"),
        (1, "9H", "2D", "Throw away the 2 of diamonds"),
        (2, "9H AS", "3S", "Undercut with the 3 of spades"),
    ],
)
def test_a_card_is_said_to_do_only_what_it_does(seat, plays, card, words):
    assert advice(seen(seat, HAND, [3] * 4, plays), Play(seat, Card(card))) == words


def test_a_bid_of_0_is_called_nil_only_where_there_is_nil():
    assert label(VIEW, Bid(3, 0)) == "Bid nil"
    assert label(seen(0, HAND, [], rules="jokers,deck=ace_high"), Bid(0, 0)) == "Bid 0"


def test_a_large_gap_within_the_noise_is_not_called_close():
    analysis = Analysis((choice("4C", points=31), choice("AC", points_error=20)))
    assert explain(VIEW, analysis).startswith("Probably duck with the 4 of clubs, not the ace.")


def test_a_cut_is_compared_with_throwing_a_low_card():
    reason = said(NO_HEARTS, [3] * 4, "2H 3H AH", "2S", "AC", "2D", **MADE_MORE)
    assert reason.startswith("Cut with the 2 of spades rather than throw away the 2 of diamonds.")


def test_a_king_is_not_offered_under_an_ace_as_an_equal():
    reason = said(HAND, [3] * 4, "AD 4D 5D", "2D", "KD", points=1)
    assert reason == "Just play low: the 2 of diamonds, not the king. Neither can beat the ace."


def test_a_card_is_not_called_the_top_one_beside_a_higher_of_our_own():
    hand = HAND.replace("7C", "KC")
    reason = said(hand, [3] * 4, "", "KC", "4C", seat=0, contracts_made=(0.9, 0.8))
    assert "No club still out beats the king" in reason


def test_the_best_card_is_not_compared_with_one_that_comes_to_the_same():
    same = choice("4C", points_error=0, win_error=0)
    ace = choice("AC", points=-20, nils_made=(0.9, None, None, None))
    assert "the ace" in explain(VIEW, Analysis((choice("7C"), same, ace)))


def test_where_the_game_is_at_stake_the_other_sides_spare_bags_are_no_reason():
    reason = why(points=0, win_chance=0.6, bags=(3, 1), nils_made=(0.65, None, None, None))
    assert "bags" not in reason and "The nil on your left fails 35%" in reason
