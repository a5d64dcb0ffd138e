"""What a bidder can see in their own cards."""

from spades.bots.reading import Reading
from spades.coach.move_names import capital, counted, listed
from spades.rules import RANKS, SPADES, SUIT_NAMES, SUITS, Card, View
from spades.rules.text import the


def strength(view: View) -> str:
    """For example, "2 aces, no kings and 4 spades"."""
    aces, kings = (sum(card[0] == rank for card in view.hand or ()) for rank in "AK")
    spades = len(view.rules.pack.only(SPADES, view.hand or ()))
    return listed([counted(aces, "ace"), counted(kings, "king"), counted(spades, "spade")])


def safety(view: View) -> str:
    """For a nil: the spades, and the card that most makes the hand look unfit for one."""
    table = Reading(view)
    held = table.held
    words = "You have no spade"
    if len(spades := held[SPADES]) == 1:
        words = f"Your only spade is {the(spades[0])}"
    elif spades and table.above(spades[-1]) <= 3:
        words = f"You have {counted(len(spades) - 1, 'lower spade')} to guard {the(spades[-1])}"
    elif spades:
        words = f"Your {len(spades)} spades go no higher than {the(spades[-1])}"
    suits = (held[suit] for suit in SUITS if suit != SPADES and held[suit])
    suit = max(suits, key=lambda cards: _rank(cards[-1]), default=())
    if not suit or suit[-1][0] not in "AKQ":
        return f"{words}, and you have no ace, king or queen in any other suit."
    if low := sum(_rank(card) < RANKS.index("T") for card in suit):
        return f"{words}, and {the(suit[-1])} has {counted(low, 'low card')} beneath it."
    return f"{words}."


def danger(view: View) -> str:
    """What is most likely to sink a nil."""
    table = Reading(view)
    spades = table.held[SPADES]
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
        ((card, place) for suit in SUITS for place, card in enumerate(table.held[suit][:3])),
        key=lambda each: _risk(table, *each),
    )
    suit = table.suit(card)
    under = f"only {counted(place, SUIT_NAMES[suit])}" if place else f"no {SUIT_NAMES[suit]}"
    return f"You hold {under} below {the(card)}."


def _risk(table: Reading, card: Card, guards: int) -> int:
    """Each lower card held sees off a round of its suit. Spades are led for longest."""
    a_round = 2 if table.suit(card) == SPADES else 3
    return table.below(card) - a_round * guards + 2 * (not table.above(card))


def _rank(card: Card) -> int:
    return RANKS.index(card[0])
