"""Seeded hands, played the same way natively and in the browser. It imports only `spades`."""

from random import Random

from spades import Deal, Game
from spades.bots.choose import choose
from spades.rules import parse_rules


def play_hand(rules_text, seed, levels, effort=1.0, position=None):
    """Yields each view, and the move that its seat's level chose."""
    rules, random = parse_rules(rules_text), Random(seed)
    game = Game(rules, dealer=seed % rules.players, **(position or {}))
    while not game.history:
        if game.turn is None:
            cards = rules.pack.cards
            game = game.apply(Deal.of(random.sample(cards, len(cards)), rules))
            continue
        view = game.view(game.turn)
        move = choose(levels[view.seat % len(levels)], view, random.getrandbits(32), effort)
        yield view, move
        game = game.apply(move)


def moves(*hand):
    return [repr(move) for _, move in play_hand(*hand)]


def advice(seed, turns):
    """At these turns: the words of a hint, and of the verdict on a beginner's move."""
    from spades.coach.hints import hint
    from spades.coach.judge import judge

    played, words = [*play_hand("standard", seed, ["beginner"])], []
    for view, move in (played[turn] for turn in turns):
        given, judged = hint(view, seed), judge(view, move)
        words += [f"{choice.label}: {choice.remark}" for choice in given.choices]
        words += [given.reason, judged.verdict, judged.reason]
    return words
