"""Seeded hands, played the same way natively and in the browser. It imports only `spades`."""

from random import Random
from time import perf_counter

from spades import Deal, Game
from spades.bots.choose import choose
from spades.rules import parse_rules


def play_hand(rules_text, seed, levels, effort=1.0, position=None):
    """Yields each view, the move that its seat's level chose, and the seconds that it took."""
    rules, random = parse_rules(rules_text), Random(seed)
    game = Game(rules, dealer=seed % rules.players, **(position or {}))
    while not game.history:
        if game.turn is None:
            cards = rules.pack.cards
            game = game.apply(Deal.of(random.sample(cards, len(cards)), rules))
            continue
        view, began = game.view(game.turn), perf_counter()
        move = choose(levels[view.seat % len(levels)], view, random.getrandbits(32), effort)
        yield view, move, perf_counter() - began
        game = game.apply(move)


def moves(*hand):
    return [repr(move) for _, move, _ in play_hand(*hand)]


def timed_moves(*hand):
    return [(repr(move), took) for view, move, took in play_hand(*hand) if view.legal_moves[1:]]


def advice(seed, turns):
    """At these turns: the hint's words, its best move, and the verdict on a beginner's."""
    from spades.coach.hints import hint
    from spades.coach.judge import judge

    played = [*play_hand("standard", seed, ["beginner"])]
    return [
        repr((hint(view, seed), judge(view, move)))
        for view, move, _ in map(played.__getitem__, turns)
    ]
