"""The guesser as the bots use it, which training alone cannot vouch for."""

import numpy as np
import pytest

from spades import Bot, Deal, Game, Rules
from spades.bots.kernel.game.translate import to_bits
from spades.bots.kernel.sampling.inference import OBSERVATION, sample_deals
from spades.bots.knowledge import Knowledge

pytestmark = pytest.mark.slow


def share_guessed(view, held, seed):
    """Of the cards that the next seat really holds: by sampled deals, and by chance."""
    known, seat = Knowledge(view, seed), (view.seat + 1) % view.rules.players
    truth = to_bits(view.rules.pack, held)

    def share(deals, weights):
        found = [(int(hand) & truth).bit_count() for hand in deals["hands"][:, seat]]
        return np.average(found, weights=weights) / len(held)

    guessed, fitting, weights = known.sample(24), known.copies(24), np.ones(24)
    no_moves = np.zeros(0, OBSERVATION)
    sample_deals(known.unseen, no_moves, known.networks, known.scratch, fitting, weights)
    return share(*guessed), share(fitting, weights)


@pytest.mark.parametrize("preset", ["standard", "jokers", "solo", "cookout", "three", "two"])
def test_guessed_deals_are_nearer_the_truth_than_deals_that_merely_fit(preset):
    rules, bot, shares = Rules.preset(preset, blind_nil="off"), Bot("strong"), []
    for seed in range(8):
        game = Game(rules).apply(Deal.shuffled(rules, seed=seed))
        while (seat := game.turn) is not None:
            view = game.view(seat)
            if view.phase == "playing" and 3 <= view.tricks_left <= 9:
                shares.append(share_guessed(view, game.view((seat + 1) % rules.players).hand, seed))
            game = game.apply(bot.choose(view, seed))
    guessed, by_chance = np.mean(shares, axis=0)
    assert guessed > by_chance + 0.03
