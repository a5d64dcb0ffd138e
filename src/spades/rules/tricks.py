"""A trick, and which cards may be played to it."""

from dataclasses import dataclass

from spades.rules.cards import SPADES, SUIT_NAMES, Card, Deck
from spades.rules.house import Rules


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: tuple[Card, ...]
    """In the order played; never empty."""
    winner: int
    """The seat whose card is the best so far."""
    players: int

    @property
    def complete(self) -> bool:
        return len(self.cards) == self.players

    @property
    def cards_to_come(self) -> int:
        return self.players - len(self.cards)

    @property
    def best(self) -> Card:
        return self.cards[(self.winner - self.leader) % self.players]

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """(seat, card), in the order played."""
        return tuple(((self.leader + i) % self.players, card) for i, card in enumerate(self.cards))


def add_card(rules: Rules, tricks: tuple[Trick, ...], seat: int, card: Card) -> tuple[Trick, ...]:
    if not tricks or tricks[-1].complete:
        return (*tricks, Trick(seat, (card,), seat, rules.players))
    trick = tricks[-1]
    winner = seat if rules.pack.beats(card, trick.best) else trick.winner
    return (*tricks[:-1], Trick(trick.leader, (*trick.cards, card), winner, rules.players))


def playable(
    deck: Deck, hand: tuple[Card, ...], trick: Trick | None, may_lead_spades: bool
) -> tuple[tuple[Card, ...], str | None]:
    """The legal cards, and why the others are not."""
    if trick is not None:
        led = deck.suit_of(trick.cards[0])
        cards, reason = deck.only(led, hand), f"Follow suit: you hold a {SUIT_NAMES[led]}."
    elif may_lead_spades:
        return hand, None
    else:
        cards = tuple(card for card in hand if deck.suit_of(card) != SPADES)
        reason = "Spades are not broken yet: lead another suit."
    return (cards, reason) if 0 < len(cards) < len(hand) else (hand, None)


def playable_to_club_trick(
    rules: Rules, hand: tuple[Card, ...], trick: Trick | None
) -> tuple[tuple[Card, ...], str | None]:
    """As `playable`, for a first trick that the lowest club must lead."""
    deck = rules.pack
    clubs = deck.only("C", hand)
    if trick is None:
        return clubs[:1], "You hold the lowest club, and must lead it."
    if clubs and rules.first_trick == "lowest_clubs":
        return clubs[:1], "Everyone plays their lowest club to the first trick."
    if clubs:
        return playable(deck, hand, trick, may_lead_spades=False)
    cards = tuple(card for card in hand if deck.suit_of(card) != SPADES)
    if 0 < len(cards) < len(hand):
        return cards, "No spades may be played to the first trick."
    return hand, None
