"""Hints, reviews and asked hands, each under all that its player can see, to be read."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count as from_zero
from itertools import cycle, islice
from random import Random

from benchmarks.coach.playing import states
from spades.bots.choose import choose
from spades.bots.reading import Reading
from spades.coach.hints import hint
from spades.coach.judge import judge
from spades.coach.move_names import where
from spades.coach.results import Advice, Choice, Decision
from spades.coach.stakes import percent
from spades.features.learn.ask import SEED, view_for
from spades.features.learn.messages import AskQuestion
from spades.lab.arena.duplicate import seeded_deal
from spades.rules import BLIND, SUITS, Bid, Card, Game, Move, Rules, View, format_rules
from spades.rules.guide import how_to_play
from spades.rules.text import bid_word

KINDS = [
    *("bid hint", "card hint", "bid review", "card review", "asked hand"),
    *("card hint", "bid hint", "card review", "bid review", "card hint"),
    *("asked hand", "card review", "bid hint", "card hint", "bid review"),
    *("card review", "asked hand", "card hint", "bid hint", "card review"),
]
OTHER_RULES = ("classic", "jokers", "cookout", "solo", "three", "two", "whiz", "suicide")
MARKS = dict(zip(SUITS, "♣♦♥♠", strict=True))
LEGEND = """\
The player on your left plays after you. By the standard rules a contract scores 10 a trick, or
loses as much if it is set. A nil is worth 100 either way, and its tricks do not help the partner.
A bag scores 1, and the tenth costs 100. Lines that start with COACH are the ones to judge.
"""


def print_reasons(count: int, seed: int) -> None:
    print(LEGEND)
    for number, (kind, view, move) in enumerate(islice(cases(seed), count), 1):
        said = _review(judge(view, move, seed)) if move else _hint(view, hint(view, SEED))
        print(f"{number}. {kind.upper()}", *_position(view), *said, sep="\n   ", end="\n\n")


def cases(seed: int) -> Iterator[tuple[str, View, Move | None]]:
    """Half are bids. A review is of a beginner's move, or of a worse one."""
    for number, kind in zip(from_zero(), cycle(KINDS)):
        random = Random(f"{seed} {number}")
        rules = Rules.preset(random.choice(OTHER_RULES) if random.random() < 0.25 else "standard")
        view = next(_views(rules, kind.startswith("card"), random))
        if kind == "asked hand":
            view = _asked(view)
        yield kind, view, _weak_move(view, random) if kind.endswith("review") else None


def _views(rules: Rules, playing: bool, random: Random) -> Iterator[View]:
    """One from each hand. A quarter of the hands are near the end of a game."""
    while True:
        target, seed = rules.target or 500, random.getrandbits(48)
        tens = range(target - 120 if random.random() < 0.25 else 0, target, 10)
        bags = tuple(random.randrange(10) for _ in range(rules.sides))
        scores = tuple(random.choice(tens) + each * rules.bag_points for each in bags)
        game = Game(rules, dealer=seed % rules.players, scores=scores, bags=bags, hand_number=4)
        games = states(game.apply(seeded_deal(rules, "reasons", seed)), ("strong",) * 4, seed)
        views = [each.view(each.turn) for each in games if each.turn is not None]
        choosing = [v for v in views if (_unequal_cards(v) if playing else len(v.legal_bids)) > 1]
        if some := [view for view in choosing if view.hand and BLIND not in view.bids]:
            yield random.choice(some)


def _unequal_cards(view: View) -> int:
    table = Reading(view)
    return len({(table.suit(c), table.above(c), table.takes_over(c)) for c in view.legal_cards})


def _asked(view: View) -> View:
    rules = view.rules
    sides = [(rules.side_of(view.seat) + step) % rules.sides for step in range(rules.sides)]
    before = view.bidding_order[: view.bidding_order.index(view.seat)]
    lists = {
        "hand": view.hand,
        "bids": [view.bids[seat] for seat in before],
        "scores": [view.scores[side] for side in sides],
        "bags": [view.bags[side] for side in sides],
    }
    words = {name: ",".join(map(str, each)) for name, each in lists.items()}
    return view_for(AskQuestion(**words, rules=format_rules(rules)))


def _weak_move(view: View, random: Random) -> Move:
    move = choose("beginner", view, random.getrandbits(32))
    if not isinstance(move, Bid):
        return random.choice([move, random.choice(view.legal_moves)])
    near = [bid for bid in view.legal_bids if -2 <= bid - move.bid <= 1]
    return replace(move, bid=random.choice([move.bid, *near]))


def _position(view: View) -> Iterator[str]:
    rules = view.rules
    yield f"Rules: {format_rules(rules)}, to {rules.target}."
    if rules != Rules():
        usual, these = (
            [line for part in how_to_play(each).items() if part[0] != "Advice" for line in part[1]]
            for each in (Rules(), rules)
        )
        yield "   " + " ".join(line for line in these if line not in usual)
    sides = rules.seats_from(view.seat)[: rules.sides]
    names = ("your side", "the other side") if rules.partnerships else [*_who(view, sides)]
    yield "Score: " + "; ".join(
        f"{name} {view.scores[side]} with {view.bags[side]} bags"
        for name, side in zip(names, map(rules.side_of, sides), strict=True)
    )
    yield "Bids, in order: " + "; ".join(
        f"{name} {'yet to bid' if view.bids[seat] is None else bid_word(rules, view.bids[seat])}"
        + (f" (has won {view.tricks_won[seat]})" if view.legal_cards else "")
        for name, seat in zip(_who(view, view.bidding_order), view.bidding_order, strict=True)
    )
    for number, trick in enumerate(view.tricks, 1):
        seats, cards = zip(*trick.plays, strict=True)
        plays = ", ".join(map("{} {}".format, _who(view, seats), map(_card, cards)))
        end = f"won by {next(_who(view, [trick.winner]))}" if trick.complete else "you to play"
        yield f"Trick {number}: {plays}; {end}"
    if view.legal_cards and not view.trick:
        yield f"Trick {view.trick_number}: you to lead"
    yield f"Your hand: {_by_suit(view, view.hand)}"
    if view.legal_cards:
        yield f"Not yet seen: {_by_suit(view, view.unseen)}"


def _hint(view: View, advice: Advice) -> Iterator[str]:
    if advice.count:
        cards = reversed(view.hand)
        marks = ", ".join(f"{_card(card)} {percent(advice.count.chances[card])}" for card in cards)
        yield f"How often each card {'breaks the nil' if advice.count.nil else 'wins'}: {marks}"
        yield f"COACH: {advice.count.sentence}"
    yield f"COACH: {advice.reason}"
    yield "Choices: " + "; ".join(f"{_choice(each)}: {each.remark}" for each in advice.choices)
    if advice.trick_chances:
        chart = (f"{n}: {percent(it)}" for n, it in enumerate(advice.trick_chances) if it >= 0.005)
        nil = "" if advice.nil_chance is None else f". Nil makes {percent(advice.nil_chance)}"
        yield f"Tricks you may take after that bid: {', '.join(chart)}{nil}"


def _review(decision: Decision) -> Iterator[str]:
    yield f"You chose: {decision.played}. Verdict: {decision.verdict}. Best: {decision.best}."
    yield f"COACH: {decision.reason}"
    rows = [
        f"{_choice(each)}: {each.remark} ({percent(each.win_chance)})"
        for rank, each in enumerate(decision.choices)
        if rank < 4 or decision.played in (each.label, *(Card(card).name for card in each.cards))
    ]
    if rows:
        yield f"Choices (and the chance of winning the game): {'; '.join(rows)}"


def _who(view: View, seats: Iterable[int]) -> Iterator[str]:
    named = {view.rules.partner_of(view.seat): "partner", view.seat: "you"}
    return (named.get(seat) or where(view, seat).removeprefix("on your ") for seat in seats)


def _choice(choice: Choice) -> str:
    return " or ".join(map(_card, choice.cards)) or choice.label


def _card(card: str) -> str:
    if card[1] == "J":
        return Card(card).name.lower()
    return card[0].replace("T", "10") + MARKS[card[1]]


def _by_suit(view: View, cards: Iterable[Card]) -> str:
    suits = (view.rules.pack.only(suit, cards)[::-1] for suit in SUITS[::-1])
    return " | ".join(" ".join(map(_card, suit)) for suit in suits if suit)
