"""What one seat knows, and so what it may do."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from spades.rules.bidding import open_bids
from spades.rules.cards import SPADES, Card
from spades.rules.house import SEAT_NAMES
from spades.rules.moves import BLIND, Bid, BidValue, IllegalMove, Look, Move, Pass, Play
from spades.rules.position import Position
from spades.rules.scoring import is_nil
from spades.rules.tricks import playable


@dataclass(frozen=True, kw_only=True)
class View(Position):
    """The public position and one seat's own cards. It holds no other card."""

    seat: int
    hand: tuple[Card, ...] | None
    """In the deck's order; None while face down."""
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()

    @property
    def on_turn(self) -> bool:
        return self.turn == self.seat

    @property
    def legal_bids(self) -> tuple[BidValue, ...]:
        return self._bids[0]

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return self._cards[0]

    @property
    def restriction(self) -> str | None:
        """Why some bids or cards are not legal now, as a sentence."""
        return self._bids[1] or self._cards[1]

    @property
    def must_pass(self) -> int:
        """How many cards to pass now."""
        return self.rules.blind_exchange if self.on_turn and self.phase == "passing" else 0

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        seat, count = self.seat, self.must_pass
        if count:
            return tuple(Pass(seat, cards) for cards in combinations(self.hand or (), count))
        return (
            *([Look(seat)] if self.hand is None else []),
            *(Bid(seat, bid) for bid in self.legal_bids),
            *(Play(seat, card) for card in self.legal_cards),
        )

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards neither played nor in this seat's hand."""
        seen = {*self.plays, *(self.hand or ())}
        return tuple(card for card in self.rules.pack.cards if card not in seen)

    @property
    def can_claim(self) -> bool:
        """Whether every order of play gives this seat all the tricks left, by what it can see."""
        if not self.hand or not self.legal_cards:
            return False
        deck, trick = self.rules.pack, self.trick
        if trick is None:
            return self._unbeatable(self.hand)
        # Playing last, the card only has to top the trick; the rest must then hold as leads.
        last = trick.cards_to_come == 1
        return all(
            deck.beats(card, trick.best)
            and self._unbeatable(other for other in self.hand if other != card or not last)
            for card in self.legal_cards
        )

    def _unbeatable(self, cards: Iterable[Card]) -> bool:
        beats = self.rules.pack.beats
        return not any(beats(other, card) for card in cards for other in self.unseen)

    def check(self, move: Move) -> None:
        """Raises `IllegalMove` unless this seat may make the move now."""
        if self.turn is None:
            raise IllegalMove("The game is over." if self.phase == "over" else "Wait for the deal.")
        if isinstance(move, Look):
            if self.hand is not None:
                raise IllegalMove("Your cards are face up already.")
            return
        if not self.on_turn:
            raise IllegalMove(f"It is {SEAT_NAMES[self.turn]}'s turn, not yours.")
        match self.phase, move:
            case "bidding", Bid():
                self._check_bid(move.bid)
            case "passing", Pass():
                if not len(move.cards) == len(set(move.cards)) == self.must_pass:
                    raise IllegalMove(f"Pass exactly {self.must_pass} different cards.")
                for card in move.cards:
                    self._check_held(card)
            case "playing", Play():
                self._check_held(move.card)
                if move.card not in self.legal_cards:
                    raise IllegalMove(self.restriction)
            case phase, _:
                action = {"bidding": "bid", "passing": "pass cards", "playing": "play a card"}
                raise IllegalMove(f"It is time to {action[phase]}.")

    def _check_bid(self, bid: BidValue) -> None:
        most = self.rules.tricks_a_hand
        if bid != BLIND and (type(bid) is not int or not 0 <= bid <= most):
            nil = ", or nil" if is_nil(self.rules, 0) else ", or 0"
            raise IllegalMove(f"A bid is 1 to {most} tricks{nil}.")
        if bid in self.legal_bids:
            return
        if self.hand is None:
            raise IllegalMove("Look at your cards first, or bid blind nil.")
        if bid != BLIND:
            raise IllegalMove(self.restriction)
        if self.may_go_blind(self.seat):
            raise IllegalMove("You have seen your cards, so you cannot bid blind nil.")
        raise IllegalMove("Blind nil is not open to you in this hand.")

    def _check_held(self, card: Card) -> None:
        if card not in (self.hand or ()):
            try:
                name = Card(card).name.lower()
            except ValueError as error:
                raise IllegalMove(str(error)) from None
            raise IllegalMove(f"You do not hold the {name}.")

    @cached_property
    def _bids(self) -> tuple[tuple[BidValue, ...], str | None]:
        if self.phase != "bidding" or not self.on_turn:
            return (), None
        if self.hand is None:
            return ((BLIND,) if self.may_go_blind(self.seat) else ()), None
        spades = len(self.rules.pack.only(SPADES, self.hand))
        return open_bids(self.rules, spades, self.partner_bid(self.seat))

    @cached_property
    def _cards(self) -> tuple[tuple[Card, ...], str | None]:
        if self.phase != "playing" or not self.on_turn or self.hand is None:
            return (), None
        may_lead_spades = self.rules.lead_spades == "anytime" or self.spades_broken
        return playable(self.rules.pack, self.hand, self.trick, may_lead_spades)
