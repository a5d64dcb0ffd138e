import subprocess
import sys
from functools import partial
from itertools import islice
from random import Random

import pytest

from benchmarks.partner import safe_bid_positions, safe_bids
from spades.bots.choose import choose
from spades.bots.howlers import howlers_open_to
from spades.lab.arena.players import random_move
from spades.rules import PRESETS, Bid, IllegalMove, Look, Rules, View, parse_rules
from tests.bots.written import one_hand, seen

RULE_LEVELS = ("beginner", "casual")
AVERAGE = "AC 7C 4C KD 8D 3D 9H 6H 2H KS 8S 5S 3S"
NIL_HAND = "2C 4C 7C 9C 2D 5D 8D 3H 4H 6H JH 2S 4S"
# North and South have taken the two tricks that they bid; East and West have one of their two.
MADE = "AC 2C 3C 4C AD 2D 3D 4D 5H AH 2H 3H"


def bid(view: View) -> int | str:
    return choose("casual", view, 0).bid


def card(view: View, level: str = "casual") -> str:
    return choose(level, view, 0).card


def test_it_bids_what_the_hand_is_worth():
    assert bid(seen(0, AVERAGE, [])) in (3, 4)
    assert bid(seen(0, "AC KC 4C AD 3D AH 2H AS KS QS 8S 5S 3S", [])) in (8, 9)


def test_it_bids_more_after_low_bids_than_after_high_ones():
    assert bid(seen(3, AVERAGE, [1, 1, 1])) > bid(seen(3, AVERAGE, [5, 4, 5]))


def test_it_bids_nil_with_low_cards_but_not_with_the_ace_of_spades_or_beside_a_nil():
    assert bid(seen(0, NIL_HAND, [])) == 0
    assert bid(seen(0, NIL_HAND.replace("4S", "AS"), [])) == 1
    assert bid(seen(2, NIL_HAND.replace("4S", "9S"), [0, 4])) == 1


def test_it_counts_jokers_as_the_top_trumps():
    plain = "AC 7C 4C KD 8D 3D 9H 6H 3H 9S 8S 5S 3S"
    jokers = plain.replace("9S 8S", "BJ LJ")
    assert bid(seen(0, jokers, [], rules="jokers")) > bid(seen(0, plain, [], rules="jokers"))


def test_it_stretches_to_ten_only_where_that_scores_200():
    assert bid(seen(2, AVERAGE, [6, 2], rules="ten_for_200=true")) == 4
    assert bid(seen(2, AVERAGE, [6, 2])) == 3


def test_it_goes_blind_only_as_a_last_throw():
    assert choose("casual", seen(0, None, [], scores=[320, 450]), 0) == Bid(0, "blind")
    # From here even 200 is too little: only a set of theirs helps, and a nil makes that rarer.
    assert choose("casual", seen(0, None, [], scores=[150, 450]), 0) == Look(0)
    assert choose("casual", seen(0, None, [], scores=[380, 450]), 0) == Look(0)
    assert choose("casual", seen(0, None, [], scores=[-100, 150]), 0) == Look(0)


@pytest.mark.parametrize("level", RULE_LEVELS)
def test_it_does_not_cut_its_partners_winner(level):
    view = seen(2, "2D 5D 8D JD KD 3H 4H 9H QH 2S 7S 9S KS", [3, 3, 3, 3], "AC 4C")
    assert card(view, level)[1] != "S"


def test_it_cuts_an_opponents_winner_with_its_lowest_spade():
    assert card(seen(2, "2D 5D 8D JD KD 3H 4H 9H QH 2S 7S 9S KS", [3, 3, 3, 3], "4C AC")) == "2S"


def test_playing_last_it_wins_as_cheaply_as_it_can():
    assert card(seen(3, AVERAGE, [3, 3, 3, 3], "2C 3C 5C")) == "7C"


def test_it_does_not_lead_a_winner_into_an_opponents_void():
    view = seen(0, "KC 7C 4C AD 8D 3D 9H 6H 2H 8S 5S 3S", [3, 3, 3, 3], "AC 2D 2C 3C")
    assert card(view) == "AD"


def test_it_ducks_bags_once_the_contract_is_made_unless_they_are_free():
    hand, plays = "9C TC 9D TD 6H 9H KH 2S 3S 4S", f"{MADE} 4H 7H TH"
    assert card(seen(0, hand, [1, 1, 1, 1], plays)) == "9H"
    assert card(seen(0, hand, [1, 1, 1, 1], plays, "bag_limit=none")) == "KH"


def test_it_takes_a_bag_to_set_the_other_side():
    hand, plays = "9C TC 9D TD 6H 9H KH 2S 3S 4S", f"{MADE} 4H 7H TH"
    assert card(seen(0, hand, [1, 6, 1, 5], plays)) == "KH"


@pytest.mark.parametrize("level", RULE_LEVELS)
def test_a_nil_gets_under_the_trick_with_its_highest_card(level):
    assert card(seen(1, NIL_HAND, [3, 0, 3, 4], "8C"), level) == "7C"


@pytest.mark.parametrize("level", RULE_LEVELS)
def test_it_covers_a_nil_that_has_yet_to_play(level):
    assert card(seen(1, AVERAGE, [3, 4, 3, 0], "4D"), level) == "KD"


def test_it_leaves_an_opponents_nil_holding_the_trick():
    assert card(seen(3, AVERAGE, [4, 3, 0, 3], "2D 4D 9D")) == "8D"


def test_in_solo_the_player_opposite_is_no_partner():
    hand = "2D 5D 8D JD KD 3H 4H 9H QH 2S 7S 9S KS"
    assert card(seen(2, hand, [3, 3, 4, 3], "AC 4C", "solo")) == "2S"


def test_a_blind_nil_passes_its_dangers_and_gets_the_safest_cards_back():
    rules, bids = "blind_exchange=2", ["blind", 3, 4, 3]
    hand = NIL_HAND.replace("2S 4S", "KS AS")
    assert choose("casual", seen(0, hand, bids, "", rules, must_pass=2), 0).cards == ("KS", "AS")
    back = seen(2, f"{AVERAGE} AS QS", bids, "", rules, must_pass=2, received=["AS", "QS"])
    assert set(choose("casual", back, 0).cards) == {"2H", "3D"}


@pytest.mark.slow
def test_playing_last_neither_level_sinks_a_nil_that_it_could_save():
    def mostly_nil(view, seed):
        if 0 in view.legal_bids and Random(seed).random() < 0.6:
            return Bid(view.seat, 0)
        return random_move(view, seed)

    chances = 0
    for seed in range(150):
        rules = parse_rules(
            ("standard", "solo", "both_nil=joint", "deck=joker_joker_deuce")[seed % 4]
        )
        for game in one_hand(rules, seed, mostly_nil):
            if game.turn is not None and (sinking := howlers_open_to(game.view(game.turn))):
                chances += 1
                for level in RULE_LEVELS:
                    assert card(game.view(game.turn), level) not in sinking, level
    assert chances > 100


@pytest.mark.parametrize("level", RULE_LEVELS)
@pytest.mark.parametrize("preset", PRESETS)
def test_it_plays_every_preset_legally(level, preset):
    rules = Rules.preset(preset)
    far_behind = (0, *[(rules.target or 0) - 40] * (rules.sides - 1))
    for seed in range(4):
        *_, end = one_hand(rules, seed, partial(choose, level), scores=far_behind, hand_number=seed)
        assert len(end.history) == 1


def test_an_unknown_level_or_a_seat_out_of_turn_is_refused():
    view = seen(0, AVERAGE, [])
    with pytest.raises(ValueError, match="beginner, casual"):
        choose("grandmaster", view, 0)
    with pytest.raises(IllegalMove):
        choose("casual", View(seat=1, hand=view.hand, dealer=3, in_play=True), 0)


def test_importing_the_levels_loads_no_numpy():
    code = "import sys, spades.bots.choose; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_it_makes_the_safe_bid_that_is_certain_to_win():
    for view in islice(safe_bid_positions(1), 20):
        assert bid(view) in safe_bids(view)
    too_good = "JC AC KD 6H 2S 3S 4S 5S 6S 9S TS QS AS"
    assert bid(seen(3, too_good, [3, 3, 2], scores=[380, 480])) in (1, 2)


def test_it_bids_high_enough_to_pass_a_side_that_is_going_out():
    assert bid(seen(3, AVERAGE, [2, 3, 2])) < 5
    assert bid(seen(3, AVERAGE, [2, 3, 2], scores=[470, 440])) == 5


def test_it_throws_in_a_last_hand_that_it_would_lose_and_not_one_that_it_would_win():
    def throws_in(scores):
        view = seen(3, AVERAGE, [3, 2, 3], rules="table_minimum=12", scores=scores)
        return view.throws_in(bid(view))

    assert (throws_in([450, 350]), throws_in([350, 470])) == (True, False)


def test_it_ducks_or_takes_a_bag_as_the_game_needs():
    hand, plays = "9C TC 9D TD 6H 9H KH 2S 3S 4S", f"{MADE} 4H 7H TH"

    def plays_at(**standing):
        return card(seen(0, hand, [1, 4, 1, 4], plays, **standing))

    assert plays_at() == "9H"
    assert plays_at(scores=[300, 450]) == "KH"
    assert plays_at(scores=[0, 0], rules="first_hand_minimum=5", hand_number=1) == "KH"
    assert card(seen(0, hand, [1, 6, 1, 5], plays, scores=[490, 300], bags=[7, 0])) == "9H"
