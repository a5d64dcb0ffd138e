"""A bid counted up card by card, as a teacher would."""

from collections.abc import Iterator

from spades.bots.reading import Reading
from spades.bots.winners import Winners
from spades.coach.move_names import cards_named, counted
from spades.coach.results import Count
from spades.coach.stakes import rounded
from spades.rules import SPADES, SUIT_NAMES, SUITS, Card, View, is_nil

DANGEROUS = 0.03
"""To a nil."""
_WORTH_A_WORD = 0.3
_MOST_NAMED = 2
_SHORT = 2


def count(view: View, bid: int, winners: Winners) -> Count:
    winners = _highest_first(view, winners)
    chances = {str(card): rounded(chance) for card, chance in winners.chances.items()}
    if is_nil(view.rules, bid):
        return Count(_dangers(winners), chances, nil=True)
    table, total = Reading(view), round(sum(winners.chances.values()) + winners.received, 1)
    sure = min(sum(chances[card] == 1 for card in table.held[SPADES]), table.sure_spades())
    parts = {name: round(n, 1) for name, n in _sources(table, winners, sure) if n >= _WORTH_A_WORD}
    if not parts and not sure:
        return Count(f"There is no card to count on: {counted(total, 'trick')} in all.", chances)
    # What is left over is counted too, so that the figures shown add up.
    rest = round(total - sure - sum(parts.values()), 1)
    home = "the rest" if rest >= 0 else max(parts, key=parts.__getitem__)
    parts[home] = parts.get(home, 0) + rest
    words = [counted(sure, "sure spade")] if sure else []
    words += [f"{tricks:.1f} for {name}" for name, tricks in parts.items() if tricks]
    return Count(f"Count {', '.join(words)}: {counted(total, 'trick')} in all.", chances)


def _highest_first(view: View, winners: Winners) -> Winners:
    """A higher card would have won whatever a lower one of its suit did, so it gets the credit."""
    chances: dict[Card, float] = {}
    for suit in SUITS:
        cards = view.rules.pack.only(suit, view.hand or ())
        chances.update(zip(cards, sorted(winners.chances[card] for card in cards), strict=True))
    cuts = {card: min(chance, winners.cuts[card]) for card, chance in chances.items()}
    return winners._replace(chances=chances, cuts=cuts)


def _sources(table: Reading, winners: Winners, sure: int) -> Iterator[tuple[str, float]]:
    """Where the tricks that are not sure come from."""
    chances, suits = winners.chances, [suit for suit in SUITS if suit != SPADES]
    spades = table.held[SPADES][: -sure or None]
    length, short = min((len(table.held[suit]), suit) for suit in suits)
    cuts = sum(winners.cuts[card] for card in spades) >= _WORTH_A_WORD and length <= _SHORT
    why = f" ({'short' if length else 'void'} in {SUIT_NAMES[short]}s)" if cuts else ""
    yield f"{'other ' * bool(sure)}spades{why}", sum(chances[card] for card in spades)
    good = [c for s in suits for c in table.held[s] if chances[c] >= _WORTH_A_WORD][::-1]
    if high := [card for card in good if len(good) <= _MOST_NAMED or card[0] in "AKQJ"]:
        named = cards_named(high) if len(high) <= _MOST_NAMED else "high side cards"
        yield named, sum(chances[card] for card in high)
    yield "the cards passed to you", winners.received


def _dangers(winners: Winners) -> str:
    chances = winners.chances
    ranked = sorted(chances, key=chances.__getitem__)[::-1]
    worst = [card for card in ranked[:_MOST_NAMED] if rounded(chances[card]) >= DANGEROUS]
    if not worst:
        return "No card that you hold is much danger to a nil."
    named = cards_named(worst)
    return f"For a nil, your main {'dangers are' if worst[1:] else 'danger is'} {named}."
