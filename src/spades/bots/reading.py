"""What an attentive player works out from a view: who needs what, and which cards are good."""

from collections.abc import Iterable

from spades.rules import SPADES, SUITS, Card, Suit, View


class Reading:
    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view, self.deck, self.trick = view, rules.pack, view.trick
        self.side = rules.side_of(view.seat)
        self.partner = rules.partner_of(view.seat)
        self.opponents = [seat for seat in rules.seats if rules.side_of(seat) != self.side]
        self.held = {suit: self.deck.only(suit, view.hand or ()) for suit in SUITS}
        """Each suit from low to high."""
        self.out = {suit: self.deck.only(suit, view.unseen) for suit in SUITS}
        """The cards that the other players hold."""
        to_come = self.trick.cards_to_come if self.trick else rules.players
        self.to_play = rules.seats_from(view.seat)[1:to_come]
        """The seats that play to this trick after ours."""
        self.led = self.deck.suit_of(self.trick.cards[0]) if self.trick else None

    def live_nil(self, seat: int | None) -> bool:
        return seat is not None and self.view.nil_is_alive(seat)

    def suit(self, card: Card) -> Suit:
        return self.deck.suit_of(card)

    def above(self, card: Card) -> int:
        """How many higher cards of its suit are out."""
        place = self.deck.place
        return sum(place(other) > place(card) for other in self.out[self.suit(card)])

    def below(self, card: Card) -> int:
        """How many lower cards of its suit are out."""
        return len(self.out[self.suit(card)]) - self.above(card)

    def is_void(self, seat: int, suit: Suit) -> bool:
        return suit in self.view.voids[seat] or not self.out[suit]

    def can_cut(self, seat: int, suit: Suit) -> bool:
        """Whether the seat is known to be out of a side suit, and may still hold a spade."""
        return suit != SPADES and self.is_void(seat, suit) and not self.is_void(seat, SPADES)

    def takes_over(self, card: Card) -> bool:
        """Whether the card would be the best in the trick so far."""
        return self.trick is None or self.deck.beats(card, self.trick.best)

    def winners(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.takes_over(card)]

    def losers(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if not self.takes_over(card)]

    def lowest(self, cards: Iterable[Card]) -> Card:
        """The weakest card, with any spade above every other suit."""
        return min(cards, key=self._strength)

    def highest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=self._strength)

    def _strength(self, card: Card) -> tuple[bool, int, int]:
        return self.suit(card) == SPADES, -self.above(card), self.deck.place(card)

    def natural(self, card: Card) -> Card:
        """The top of touching winners, where a partner has yet to play and could cut a lower."""
        early = self.trick is None or len(self.trick.cards) == 1
        if early and self.takes_over(card) and self.above(card) == 0:
            return self.held[self.suit(card)][-1]
        return card

    def sure_spades(self) -> int:
        """The tricks that our spades take even if one opponent holds all the others."""
        from_the_top = enumerate(reversed(self.held[SPADES]), 1)
        return max([0, *(place - self.above(card) for place, card in from_the_top)])
