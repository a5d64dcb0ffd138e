"""A bid counted up card by card, as a teacher would."""

from collections.abc import Iterator, Sequence

from spades.bots.reading import Reading
from spades.bots.winners import Winners
from spades.coach.results import Count
from spades.coach.stakes import rounded
from spades.rules import SPADES, SUITS, Card, View, is_nil

ALMOST_SURE, PROBABLE, POSSIBLE = 0.85, 0.6, 0.3
DANGEROUS = 0.03
"""To a nil."""
_MOST_NAMED = 2
_WORTH_A_WORD = 0.45
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"


def count(view: View, bid: int, winners: Winners) -> Count:
    winners = _highest_first(view, winners)
    chances = {str(card): rounded(chance) for card, chance in winners.chances.items()}
    if is_nil(view.rules, bid):
        return Count(_dangers(winners), chances, nil=True)
    total = sum(winners.chances.values()) + winners.received
    parts = list(_parts(view, winners, total))
    if not parts:
        return Count(f"There is no card to count on: {total:.1f} tricks on average.", chances)
    return Count(f"Count {_listed(parts)}: {total:.1f} in all.", chances)


def _highest_first(view: View, winners: Winners) -> Winners:
    """A higher card would have won whatever a lower one of its suit did, so it gets the credit."""
    chances: dict[Card, float] = {}
    for suit in SUITS:
        cards = view.rules.pack.only(suit, view.hand or ())
        chances.update(zip(cards, sorted(winners.chances[card] for card in cards), strict=True))
    cuts = {card: min(chance, winners.cuts[card]) for card, chance in chances.items()}
    return winners._replace(chances=chances, cuts=cuts)


def _parts(view: View, winners: Winners, total: float) -> Iterator[str]:
    """Each group of cards in words. What is too scattered to name comes last, as "the rest"."""
    deck = view.rules.pack
    chances = {card: rounded(chance) for card, chance in winners.chances.items()}
    ranked = sorted(chances, key=lambda card: (-chances[card], -deck.place(card)))
    sure = [card for card in ranked if chances[card] >= ALMOST_SURE]
    # Small spades win by cutting or by length, and it hardly matters which of them does.
    small = [
        card
        for card in deck.only(SPADES, ranked)
        if card not in sure and deck.place(card) < deck.place(Card("JS"))
    ]
    others = [card for card in ranked if card not in (*sure, *small)]
    probable = [card for card in others if chances[card] >= PROBABLE]
    possible = [card for card in others if POSSIBLE <= chances[card] < PROBABLE]

    always = [card for card in deck.only(SPADES, sure) if chances[card] == 1]
    if certain := min(len(always), Reading(view).sure_spades()):
        yield f"{_number(certain)} sure"
    if len(sure) > certain:
        yield f"{_number(len(sure) - certain)} almost sure"
    if probable:
        few = len(probable) <= _MOST_NAMED
        yield f"{_named(probable) if few else _number(len(probable)) + ' high cards'} probably"
    from_small = sum(winners.chances[card] for card in small)
    cuts = sum(winners.cuts[card] for card in small)
    whole = int(from_small + 1 - PROBABLE)
    whole_cuts = round(whole * cuts / from_small) if whole else 0
    if whole_cuts:
        yield f"{_number(whole_cuts)} {'cut' if whole_cuts == 1 else 'cuts'}"
    if whole > whole_cuts:
        yield f"{_number(whole - whole_cuts)} from small spades"
    if winners.received >= PROBABLE:
        yield f"{_number(round(winners.received))} from the cards passed to you"
        total -= winners.received
    if len(possible) > 1:
        between = _number(round(sum(chances[card] for card in possible)))
        few = len(possible) <= _MOST_NAMED
        yield f"{between} from {_named(possible, 'or') if few else 'your doubtful high cards'}"
    maybe = [_named(possible)] if len(possible) == 1 else []
    if not whole and from_small >= POSSIBLE:
        maybe.append("a cut" if 2 * cuts >= from_small else "a small spade")
    if maybe:
        yield f"maybe {' or '.join(maybe)}"
    rest = total - sum(winners.chances[card] for card in (*sure, *probable, *possible))
    rest -= whole or from_small * (from_small >= POSSIBLE)
    if rest >= _WORTH_A_WORD:
        yield f"{_number(round(rest)) if rest >= ALMOST_SURE else 'a little'} from the rest"


def _dangers(winners: Winners) -> str:
    chances = winners.chances
    ranked = sorted(chances, key=chances.__getitem__)[::-1]
    worst = [card for card in ranked[:_MOST_NAMED] if rounded(chances[card]) >= DANGEROUS]
    if not worst:
        return "No card that you hold is much danger to a nil."
    return f"For a nil, your main {'dangers are' if worst[1:] else 'danger is'} {_named(worst)}."


def _named(cards: Sequence[Card], joint: str = "and") -> str:
    """One or two: "the king of hearts or clubs", "the ace and queen of hearts"."""
    first, last = cards[0].name.lower(), cards[-1].name.lower()
    (rank, of, suit), (last_rank, _, last_suit) = first.partition(" of "), last.partition(" of ")
    if len(cards) == 1:
        return f"the {first}"
    if of and suit == last_suit:
        return f"the {rank} {joint} {last}"
    if rank == last_rank:
        return f"the {rank}{'s' * (joint == 'and')} of {suit} {joint} {last_suit}"
    return f"the {first} {joint} the {last}"


def _number(count: int) -> str:
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def _listed(parts: Sequence[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)}, and {last}" if others else last
