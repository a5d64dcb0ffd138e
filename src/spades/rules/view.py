"""What one seat knows, and so what it may do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from spades.rules.bidding import (
    barred_total,
    misdeal_ground,
    open_bids,
    open_blind_contracts,
    short_of_minimum,
)
from spades.rules.cards import SPADES, Card
from spades.rules.frozen import cached_property
from spades.rules.moves import (
    BLIND,
    Bid,
    BidValue,
    Discard,
    IllegalMove,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
)
from spades.rules.position import Position
from spades.rules.scoring import is_blind_contract, is_nil, tricks_bid

EARLIER_HANDS = 20
"""The most that a game shows in a view."""
_ACTIONS = {
    "drawing": "keep or discard the top card",
    "bidding": "bid",
    "passing": "pass cards",
    "playing": "play a card",
}


class EarlierHand(NamedTuple):
    """By seat, as a score sheet has them."""

    bids: tuple[BidValue | None, ...]
    tricks: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class View(Position):
    """The public position and one seat's own cards. It holds no other card."""

    seat: int
    hand: tuple[Card, ...] | None
    """In the deck's order; None while face down."""
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    offered: Card | None = None
    """The top card, on this seat's turn to draw."""
    drawn: tuple[Card, ...] = ()
    """The card that it kept at each turn of the draw."""
    discards: tuple[Card, ...] = ()
    """And the card that it did not."""
    earlier: tuple[EarlierHand, ...] = ()
    """The game's finished hands, oldest first. It may be only the latest."""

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
        return self.pass_size(self.seat) if self.on_turn and self.phase == "passing" else 0

    @property
    def misdeal_ground(self) -> str | None:
        """What the hand lacks ("no spades"), if it may be thrown in now."""
        if not self._may_call_misdeal or not self.on_turn or self.hand is None:
            return None
        return misdeal_ground(self.rules, self.hand)

    @property
    def _may_call_misdeal(self) -> bool:
        return self.phase == "bidding" or (self.bids_itself and self.trick_number == 1)

    def throws_in(self, bid: BidValue) -> bool:
        """Whether the bid, as the last, would leave the table under its minimum."""
        is_last = self.bids.count(None) == 1 + is_blind_contract(bid)
        return is_last and tricks_bid(bid) < short_of_minimum(self.rules, self.bids)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        seat, count = self.seat, self.must_pass
        if count:
            return tuple(Pass(seat, cards) for cards in combinations(self.hand or (), count))
        if self.offered:
            return Keep(seat), Discard(seat)
        return (
            *([Look(seat)] if self.hand is None else []),
            *(Bid(seat, bid) for bid in self.legal_bids),
            *([ThrowIn(seat)] if self.misdeal_ground else []),
            *(Play(seat, card) for card in self.legal_cards),
        )

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards neither played, nor held, discarded or being looked at by this seat."""
        seen = self._seen
        return tuple(card for card in self.rules.pack.cards if card not in seen)

    @property
    def _seen(self) -> set[Card | None]:
        return {*self.plays, *(self.hand or ()), *self.discards, self.offered}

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
            and self._unbeatable([other for other in self.hand if other != card or not last])
            for card in self.legal_cards
        )

    def _unbeatable(self, cards: Sequence[Card]) -> bool:
        """The highest trumps are tried first: one of them is nearly always out."""
        deck, seen = self.rules.pack, self._seen
        unseen = (card for card in reversed(deck.cards) if card not in seen)
        return not any(deck.beats(other, card) for other in unseen for card in cards)

    def check(self, move: Move) -> None:
        """Raises `IllegalMove` unless this seat may make the move now."""
        if self.turn is None:
            raise IllegalMove("The game is over." if self.phase == "over" else "Wait for the deal.")
        if isinstance(move, Look):
            if self.hand is not None:
                raise IllegalMove("Your cards are face up already.")
            return
        if not self.on_turn:
            raise IllegalMove(f"It is {self.rules.seat_names[self.turn]}'s turn, not yours.")
        match self.phase, move:
            case "drawing", Keep() | Discard():
                pass
            case _, ThrowIn() if self._may_call_misdeal:
                self._check_misdeal()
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
                raise IllegalMove(f"It is time to {_ACTIONS[phase]}.")

    def _check_misdeal(self) -> None:
        if self.rules.misdeal == "never":
            raise IllegalMove("These rules have no misdeal.")
        if self.hand is None:
            raise IllegalMove("Look at your cards first.")
        if not self.misdeal_ground:
            raise IllegalMove("This hand is too good to throw in.")

    def _check_bid(self, bid: BidValue) -> None:
        most = self.rules.tricks_a_hand
        is_blind = bid == BLIND or is_blind_contract(bid)
        if not is_blind and (type(bid) is not int or not 0 <= bid <= most):
            nil = ", or nil" if is_nil(self.rules, 0) else ", or 0"
            raise IllegalMove(f"A bid is 1 to {most} tricks{nil}.")
        if bid in self.legal_bids:
            return
        if is_blind_contract(bid):
            raise IllegalMove(self._why_not_blind(tricks_bid(bid)))
        if bid == BLIND and self.may_go_blind(self.seat):
            raise IllegalMove("You have seen your cards, so you cannot bid blind nil.")
        if bid == BLIND:
            raise IllegalMove("Blind nil is not open to you in this hand.")
        if self.hand is None:
            blind = "blind nil" if self.may_go_blind(self.seat) else "blind"
            raise IllegalMove(f"Look at your cards first, or bid {blind}.")
        raise IllegalMove(self.restriction)

    def _why_not_blind(self, tricks: int) -> str:
        if self.rules.side_of(self.seat) in self.declined_blind:
            return "One of your side has looked, so it cannot bid blind."
        if not self.may_bid_blind_contract(self.seat):
            return "A blind contract is not open to your side in this hand."
        if tricks == barred_total(self.rules, self.bids, seats=2):
            return self._uneven_total
        return f"A blind contract is at least {self.rules.blind_contract} tricks."

    @property
    def _uneven_total(self) -> str:
        return f"The last bid may not bring the table's total to {self.rules.tricks_a_hand}."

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
            nil: tuple[BidValue, ...] = (BLIND,) if self.may_go_blind(self.seat) else ()
            for_both = self.may_bid_blind_contract(self.seat)
            return nil + (open_blind_contracts(self.rules, self.bids) if for_both else ()), None
        spades = len(self.rules.pack.only(SPADES, self.hand))
        bids, reason = open_bids(self.rules, spades, self.partner_bid(self.seat))
        if (barred := barred_total(self.rules, self.bids)) in bids:
            reason = f"{reason} {self._uneven_total}" if reason else self._uneven_total
        return tuple(bid for bid in bids if bid != barred), reason

    @cached_property
    def _cards(self) -> tuple[tuple[Card, ...], str | None]:
        if self.phase != "playing" or not self.on_turn or self.hand is None:
            return (), None
        return self._playable_from(self.hand)
