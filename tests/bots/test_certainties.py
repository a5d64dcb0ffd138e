"""What is certain, checked by trying every line of play on every deal that fits."""

from dataclasses import replace
from functools import cache
from itertools import islice, permutations

import pytest

from benchmarks.partner import (
    RULES,
    game_winning_cards,
    heedless,
    lead,
    safe_bid_positions,
    safe_bids,
    top_spades,
    views,
)
from spades.bots.certainties import bids_that_win_the_game
from spades.bots.choose import choose, decide
from spades.bots.endgame import Endgame
from spades.bots.habits import habits_open_to, unusual_cards
from spades.bots.knowledge import Knowledge
from spades.bots.rollouts import all_choices
from tests.bots.written import one_hand, seen

pytestmark = pytest.mark.slow


def casual(view, seed):
    return choose("casual", view, seed)


@cache
def first_20(wanted, seed):
    return list(islice(filter(wanted, views("casual", seed)), 20))


def has_top_spades(view):
    return top_spades(view) > 1


def may_lead_low(view):
    return "low_lead" in habits_open_to(view)


def best_play(game, side):
    if game.turn is None:
        return lead(game, side)
    values = [best_play(game.apply(move), side) for move in game.view(game.turn).legal_moves]
    return max(values) if game.turn % 2 == side else min(values)


def deals_that_fit(game):
    view = game.view(game.turn)
    others = [seat for seat in RULES.seats if seat != view.seat]
    holders = [seat for seat in others for _ in game.held[seat]]
    for order in set(permutations(holders)):
        given = list(zip(order, view.unseen, strict=True))
        if not any(RULES.pack.suit_of(card) in view.voids[seat] for seat, card in given):
            held = [tuple(card for to, card in given if to == seat) for seat in RULES.seats]
            held[view.seat] = view.hand
            yield replace(game, held=tuple(held))


def test_the_endgame_finds_just_the_cards_that_are_never_worse_and_sometimes_better():
    found = []
    for seed in range(30):
        for game in list(one_hand(RULES, seed, casual))[-8:-5]:
            known = Knowledge(game.view(game.turn), 0)
            if len(choices := all_choices(known)) < 2:
                continue
            gains = [
                best_play(deal.apply(known.move(choices[1])), game.turn % 2)
                - best_play(deal.apply(known.move(choices[0])), game.turn % 2)
                for deal in deals_that_fit(game)
            ]
            endgame = Endgame(known, for_the_game=False)
            found.append(endgame.dominates(choices[1], choices[0]))
            assert found[-1] == (min(gains) >= 0 < max(gains))
            assert endgame.dominates(choices[0], choices[1]) == (max(gains) <= 0 > min(gains))
    assert True in found and False in found


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_the_trick_that_wins_the_game_is_taken(level):
    for view in first_20(game_winning_cards, 1):
        leading = replace(view, scores=(150, 480) if view.seat % 2 else (480, 150))
        assert choose(level, leading, 0, effort=0.1).card in game_winning_cards(view)


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_a_bid_is_at_least_the_tricks_that_its_spades_must_take(level):
    for view in first_20(has_top_spades, 1):
        assert choose(level, view, 0, effort=0.1).bid >= top_spades(view)


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_the_top_of_touching_winners_is_led(level):
    for view in first_20(may_lead_low, 2):
        assert choose(level, view, 0, effort=0.1).card not in habits_open_to(view)["low_lead"]


def test_an_unusual_card_is_rare_and_is_the_only_kind_to_get_a_remark():
    unusual = free = remarks = 0
    for view in islice(filter(unusual_cards, views("casual", 3)), 150):
        move, remark, _ = decide("expert", view, 0, effort=0.3)
        unusual += move.card in unusual_cards(view)
        free += heedless(view, 0, 0.3).card in unusual_cards(view)
        if remark:
            remarks += 1
            assert move.card in unusual_cards(view)
            assert remark.startswith(f"In trick {view.trick_number} I ")
    assert 0 < remarks <= unusual < free / 2


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_game_that_a_safe_bid_makes_certain_is_not_risked(level):
    for view in islice(safe_bid_positions(1), 5):
        assert set(safe_bids(view)) <= set(winning := bids_that_win_the_game(view))
        assert choose(level, view, 0, effort=0.1).bid in winning


def test_no_bid_is_certain_while_a_later_bid_could_pass_it():
    def winning(theirs):
        hand = "AS KS QS JS 3S 8H 4H AD 9D 6D 2D TC 6C"
        return bids_that_win_the_game(seen(2, hand, [1, 3], scores=[480, theirs]))

    assert (winning(200), winning(400)) == ((3,), ())
