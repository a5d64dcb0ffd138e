"""A seeded game of four experts, a hand at a time. It runs natively and in the browser alike."""

from random import Random
from time import perf_counter

from spades import Deal, Game, Rules
from spades.bots.choose import decide
from spades.bots.time_limit import TimeLimit
from spades.offline.thinking import THINKING_S


def play_hand(seed, scores, bags, slowdown=None):
    """Each real choice's move, seconds and whether it was hurried; then the scores and bags.

    With a `slowdown` the search has its time limit, on a clock that runs so many times too fast.
    """
    rules, random, choices = Rules(), Random(seed), []
    game = Game(rules, dealer=seed % 4, scores=tuple(scores), bags=tuple(bags))
    game = game.apply(Deal.of(random.sample(rules.pack.cards, 52)))

    def clock():
        return perf_counter() * (slowdown or 1)

    while game.turn is not None:
        view, began = game.view(game.turn), clock()
        limit = TimeLimit(THINKING_S, clock) if slowdown else None
        move, _, weaker = decide("expert", view, random.getrandbits(32), limit=limit)
        if len(view.legal_moves) > 1 and view.hand is not None:
            choices.append((repr(move), clock() - began, weaker is not None))
        game = game.apply(move)
    return choices, None if game.winner is not None else (game.scores, game.bags)
