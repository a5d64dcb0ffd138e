"""The solver, against trying every line of play by the rules."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades.bots.certainties import winner_with
from spades.bots.choose import choose
from spades.bots.kernel.game.position import lowest_of_each_run
from spades.bots.kernel.game.translate import to_bits
from spades.bots.kernel.playouts import TO_THE_END, try_choices
from spades.bots.kernel.solver import by_ending
from spades.bots.knowledge import Knowledge
from spades.bots.rollouts import all_choices, every_ending, worth_of_endings
from spades.rules import parse_rules
from tests.bots.written import one_hand

pytestmark = pytest.mark.slow


def casual(view, seed):
    return choose("casual", view, seed)


def best_play(game, side, worth):
    if game.turn is None:
        return worth[game.tricks_won]
    lines = [best_play(game.apply(it), side, worth) for it in game.view(game.turn).legal_moves]
    return max(lines) if game.turn % 2 == side else min(lines)


def with_open_hands(game):
    known = Knowledge(game.view(game.turn), 0)
    deal = known.copies(1)
    deal["hands"] = [to_bits(game.rules.pack, held) for held in game.held]
    return known, deal


@pytest.mark.parametrize("rules", ["standard", "jokers", "lead_spades=anytime"])
def test_a_playout_ends_as_the_best_play_would_whatever_each_ending_is_worth(rules):
    for seed in range(8):
        # The last card of a trick, with three to come.
        game = list(one_hand(parse_rules(rules), seed, casual))[-14]
        known, deal = with_open_hands(game)
        endings, random = every_ending(known), Random(seed)
        worth = {tuple(tricks): random.randint(-9, 9) for tricks in endings["tricks"].tolist()}
        values, choice = by_ending(endings, np.array([*worth.values()])), all_choices(known)[0]
        ends, how = known.copies(1)[None], (TO_THE_END, values, known.networks, known.scratch)
        try_choices(deal, game.turn, np.array([choice]), False, *how, ends, np.zeros((1, 1)))
        found = worth[tuple(ends["tricks"][0, 0].tolist())]
        assert found == best_play(game.apply(known.move(choice)), game.turn % 2, worth)


def test_for_the_game_an_ending_is_worth_who_wins_by_it():
    winners = set()
    for seed in range(8):
        game = list(one_hand(parse_rules("blind_nil=off"), seed, casual, scores=(470, 460)))[-18]
        known = Knowledge(view := game.view(game.turn), 0)
        endings = every_ending(known)
        values = worth_of_endings(known, True)[by_ending(endings, np.ones(len(endings))) > 0]
        in_order = sorted(endings["tricks"].tolist(), key=lambda tricks: tricks[2::-1])
        for value, tricks in zip(values, in_order, strict=True):
            if (winner := winner_with(view, view.bids, tricks)) is not None:
                assert value == pytest.approx(float(winner == view.seat % 2), abs=0.02)
                winners.add(winner == view.seat % 2)
    assert winners == {True, False}


@given(st.integers(0, 2**55 - 1), st.integers(0, 2**55 - 1))
def test_one_card_stands_for_each_run(contenders, ours):
    cards, left = contenders & ours, [bit for bit in range(55) if contenders >> bit & 1]
    suits = [min(bit // 13, 3) for bit in left]
    firsts = [
        bit
        for at, bit in enumerate(left)
        if cards >> bit & 1
        and not (at and suits[at - 1] == suits[at] and cards >> left[at - 1] & 1)
    ]
    assert lowest_of_each_run(cards, contenders) == sum(1 << bit for bit in firsts)
