"""What a bidder can see in their own cards."""

from collections.abc import Sequence

from spades.bots.reading import Reading
from spades.coach.move_names import capital, counted, listed
from spades.rules import SPADES, SUIT_NAMES, SUITS, Card, View
from spades.rules.text import the


def strength(view: View) -> str:
    """For example, "4 spades (king high) and 2 side aces"."""
    spades = view.rules.pack.only(SPADES, view.hand or ())
    top = f" ({_name(spades[-1])} high)" if spades else ""
    ranks = [card[0] for card in view.hand or () if card not in spades]
    high = [counted(ranks.count(n[0].upper()), f"side {n}") for n in ("ace", "king")]
    held = [words for words in high if not words.startswith("no")]
    return listed([counted(len(spades), "spade") + top, *(held or ["no side ace or king"])])


def safety(view: View, worst: str | None = None) -> str:
    """For a nil: the spades, and what guards the high cards. `worst` is the known main danger."""
    table, words = Reading(view), "You have no spade"
    held = table.held
    if spades := held[SPADES]:
        top, higher = _ranks(spades[-1:]), table.above(spades[-1])
        words = f"Your {len(spades)} spades go no higher than {top}"
        words = words if spades[1:] else f"Your only spade is {top}"
        words += f" ({counted(higher, 'card')} can beat it)" * (higher <= 3)
    high = [held[s] for s in SUITS if s != SPADES and held[s] and held[s][-1][0] in "AKQ"]
    if not high:
        return f"{words}, and you have no side ace, king or queen."
    suit = min(high, key=lambda it: (worst not in it, table.above(it[-1]), len(it)))
    if low := [card for card in suit if card[0] in "2345678"][:3]:
        return f"{words}, and {the(suit[-1])} is guarded by {_ranks(low)}."
    return f"{words}, though no low card guards {the(suit[-1])}."


def danger(view: View, worst: str | None = None) -> str:
    """What is most likely to sink a nil. It is in the suit of `worst`, where that is known."""
    table = Reading(view)
    suits = [suit for suit in SUITS if worst in table.held[suit]] or SUITS
    spades = table.held[SPADES] if SPADES in suits or table.sure_spades() else ()
    if spades and not table.above(spades[-1]):
        kept = " unless you pass it" if view.rules.nil_exchange else ""
        return f"{capital(the(spades[-1]))} must win a trick{kept}."
    if table.sure_spades() and not view.rules.nil_exchange:
        return f"Of your {len(spades)} spades, up to {the(spades[-1])}, one must win a trick."
    if spades and (higher := table.above(spades[-1])) <= 2:
        return f"Only {counted(higher, 'card')} can beat your {spades[-1].name.lower()}."
    if len(spades) > 3:
        return f"You hold {len(spades)} spades, and the last may outlast everyone else's."
    card, place = max(
        ((card, place) for suit in suits for place, card in enumerate(table.held[suit][:3])),
        key=lambda each: _risk(table, *each),
    )
    held, suit = table.held[table.suit(card)], SUIT_NAMES[table.suit(card)]
    if len(held) == 1:
        return f"{capital(the(card))} is your only {suit}, with nothing to guard it."
    if not place:
        return f"Your lowest {suit} is the {_name(card)}, so you may be unable to duck."
    guards, high = _ranks(held[:place]), held[place:][::-1]
    if len(high) > 3:
        top, low = _name(high[0]), _name(card)
        return f"Your {suit}s go up to the {top}, with only {guards} below the {low}."
    return f"You have only {guards} to guard {_ranks(high)} of {suit}s."


def _ranks(cards: Sequence[Card]) -> str:
    return f"the {listed(map(_name, cards))}"


def _name(card: Card) -> str:
    return card.name.lower().partition(" of ")[0]


def _risk(table: Reading, card: Card, guards: int) -> int:
    """Each lower card held sees off a round of its suit. Spades are led for longest."""
    a_round = 2 if table.suit(card) == SPADES else 3
    return table.below(card) - a_round * guards + 2 * (not table.above(card))
