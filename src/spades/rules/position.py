"""The part of a game that everyone at the table can see."""

from dataclasses import KW_ONLY, dataclass, field
from itertools import chain
from typing import Literal

from spades.rules.bidding import barred_total, blind_nil_is_open, is_far_behind
from spades.rules.cards import SPADES, SUITS, Card, Suit
from spades.rules.frozen import cached_property
from spades.rules.house import Rules
from spades.rules.moves import BLIND, BidValue
from spades.rules.scoring import (
    bags_taken,
    counting_tricks,
    is_nil,
    nil_has_failed,
    sides_set_out,
    tricks_bid,
    tricks_taken,
)
from spades.rules.tricks import Trick, playable, playable_to_club_trick

Phase = Literal["dealing", "drawing", "bidding", "passing", "playing", "over"]
NilState = Literal["alive", "failed"]
ContractState = Literal["open", "made", "set"]


@dataclass(frozen=True)
class Misdeal:
    """A hand that was thrown in, and so shown; or a last bid that left the table too low."""

    seat: int
    cards: tuple[Card, ...]
    """Empty where the bids were too low. Those stay on show instead."""


@dataclass(frozen=True)
class Position:
    """A finished hand stays on show, with the new scores, until the next deal."""

    rules: Rules = field(default_factory=Rules)
    _: KW_ONLY
    dealer: int = 0
    scores: tuple[int, ...] = ()
    """By side; zeros if left out."""
    bags: tuple[int, ...] = ()
    sets: tuple[int, ...] = ()
    """By side; counted only where they can lose the game."""
    sets_running: tuple[int, ...] = ()
    """The same, for sets in a row up to the last hand."""
    hand_number: int = 1
    """From 1; 0 for some hand that is neither the first nor the last."""
    in_play: bool = False
    """From the deal to the last card."""
    draws_left: int = 0
    """Turns, of both players, until the draw is over."""
    declined_blind: tuple[int, ...] = ()
    """The sides that have given up a blind contract, by looking."""
    bids: tuple[BidValue | None, ...] = ()
    passes_made: int = 0
    club_leader: int | None = None
    """Who must lead the lowest club, once play begins. None where the first trick is free."""
    tricks: tuple[Trick, ...] = ()
    """This hand's; the last may be unfinished."""
    winner: int | None = None
    """The side that has won the game."""
    misdeal: Misdeal | None = None
    """From a throw-in until the cards are dealt again."""

    def __post_init__(self) -> None:
        sides = self.rules.sides
        for name in ("scores", "bags", "sets", "sets_running"):
            values = tuple(getattr(self, name)) or (0,) * sides
            if len(values) != sides:
                raise ValueError(f"{name} must have a number for each of the {sides} sides.")
            object.__setattr__(self, name, values)
        if not self.bids:
            object.__setattr__(self, "bids", (None,) * self.rules.players)
        if self.dealer not in self.rules.seats:
            last = self.rules.seats[-1]
            raise ValueError(f"dealer must be a seat from 0 to {last}, not {self.dealer!r}.")

    @cached_property
    def phase(self) -> Phase:
        if not self.in_play:
            return "dealing" if self.winner is None else "over"
        if self.draws_left:
            return "drawing"
        if None in self.bids and not self.bids_itself:
            return "bidding"
        return "passing" if self.passes_made < len(self.passers) else "playing"

    @cached_property
    def turn(self) -> int | None:
        match self.phase:
            case "drawing":
                return self.bidding_order[self.draws_left % 2]
            case "bidding":
                return next(seat for seat in self.bidding_order if self.bids[seat] is None)
            case "passing":
                return self.passers[self.passes_made]
            case "playing" if trick := self.trick:
                return self.rules.next_seat(trick.leader, len(trick.cards))
            case "playing":
                return self.tricks[-1].winner if self.tricks else self.first_leader
        return None

    @property
    def first_leader(self) -> int:
        return self.rules.next_seat(self.dealer) if self.club_leader is None else self.club_leader

    @property
    def is_club_trick(self) -> bool:
        """Whether this is a first trick that the lowest club leads."""
        return self.club_leader is not None and len(self.plays) < self.rules.players

    @property
    def bids_itself(self) -> bool:
        return self.rules.first_hand_bids_itself and self.hand_number == 1

    @property
    def at_hand_limit(self) -> bool:
        return self.rules.hands is not None and self.hand_number >= self.rules.hands

    @property
    def clockwise(self) -> tuple[int, ...]:
        """The seats, from the dealer's left."""
        return self.rules.seats_from(self.rules.next_seat(self.dealer))

    @property
    def bidding_order(self) -> tuple[int, ...]:
        order = self.clockwise
        return order[::2] + order[1::2] if self.rules.bid_order == "by_side" else order

    @property
    def passers(self) -> tuple[int, ...]:
        """Who passes cards once the bids are in: each nil that passes, then their partner."""
        if not (self.rules.blind_exchange or self.rules.nil_exchange):
            return ()
        return tuple(
            passer
            for seat in self.bidding_order
            if self._passes_first(seat)
            for passer in (seat, self.pass_target(seat))
        )

    def pass_size(self, seat: int) -> int:
        """How many cards go each way between the seat and its partner."""
        return max(map(self._passes_first, self.rules.seats_of(self.rules.side_of(seat))))

    def _passes_first(self, seat: int) -> int:
        rules, partner_bid = self.rules, self.partner_bid(seat)
        # Where only a blind nil passes, it does so even to a partner's ordinary nil.
        both_would = is_nil(rules, partner_bid) if rules.nil_exchange else partner_bid == BLIND
        if both_would or not self.is_nil(seat):
            return 0
        return max(rules.nil_exchange, rules.blind_exchange if self.bids[seat] == BLIND else 0)

    @property
    def trick(self) -> Trick | None:
        """The trick in progress; None when a card is to be led."""
        return self.tricks[-1] if self.tricks and not self.tricks[-1].complete else None

    @cached_property
    def plays(self) -> tuple[Card, ...]:
        return tuple(chain.from_iterable(trick.cards for trick in self.tricks))

    @cached_property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks if trick.complete]
        return tuple(winners.count(seat) for seat in self.rules.seats)

    @property
    def tricks_left(self) -> int:
        """The one in progress included."""
        return self.rules.tricks_a_hand - len(self.plays) // self.rules.players

    @property
    def trick_number(self) -> int | None:
        """Of the next card, from 1; None unless cards are being played."""
        return len(self.plays) // self.rules.players + 1 if self.phase == "playing" else None

    @cached_property
    def spades_broken(self) -> bool:
        return SPADES in map(self.rules.pack.suit_of, self.plays)

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that its plays show it to be out of."""
        suit_of = self.rules.pack.suit_of
        voids: list[set[Suit]] = [set() for _ in self.rules.seats]
        may_lead_spades = self.rules.lead_spades == "anytime"
        for trick in self.tricks:
            led = suit_of(trick.cards[0])
            if led == SPADES and not may_lead_spades:
                voids[trick.leader].update(suit for suit in SUITS if suit != SPADES)
            for seat, card in trick.plays:
                may_lead_spades |= suit_of(card) == SPADES
                if suit_of(card) != led:
                    voids[seat].add(led)
        if self.club_leader is not None and self.tricks:
            for seat, card in self.tricks[0].plays:
                if suit_of(card) == SPADES:
                    voids[seat].update(suit for suit in SUITS if suit != SPADES)
        return tuple(map(frozenset, voids))

    def _playable_from(self, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], str | None]:
        """Which of the cards of the seat on turn are legal, and why the others are not."""
        if self.is_club_trick:
            return playable_to_club_trick(self.rules, hand, self.trick)
        may_lead_spades = self.rules.lead_spades == "anytime" or self.spades_broken
        return playable(self.rules.pack, hand, self.trick, may_lead_spades)

    def partner_bid(self, seat: int) -> BidValue | None:
        partner = self.rules.partner_of(seat)
        return None if partner is None else self.bids[partner]

    def pass_target(self, seat: int) -> int:
        """Who gets the cards that the seat passes."""
        partner = self.rules.partner_of(seat)
        assert partner is not None, "The rules allow passing only between partners."
        return partner

    def cards_held(self, seat: int) -> int:
        if self.phase == "drawing":
            return self.rules.tricks_a_hand - (self.draws_left + (seat == self.dealer)) // 2
        if self.phase == "passing":
            passed = self.passers[: self.passes_made]
            gained = passed.count(self.pass_target(seat)) - passed.count(seat)
            return self.rules.tricks_a_hand + self.pass_size(seat) * gained
        trick = self.trick
        has_played = trick is not None and (seat - trick.leader) % trick.players < len(trick.cards)
        return self.tricks_left - has_played if self.in_play else 0

    def tricks_taken(self, side: int) -> int:
        """All of them, whether or not they count towards the contract."""
        return tricks_taken(self.rules, self.tricks_won, side)

    def is_nil(self, seat: int) -> bool:
        return is_nil(self.rules, self.bids[seat])

    def nil_state(self, seat: int) -> NilState | None:
        """None unless the seat bid nil. A nil that is alive after the last trick is made."""
        if not self.is_nil(seat):
            return None
        failed = nil_has_failed(self.rules, self.bids, self.tricks_won, seat)
        return "failed" if failed else "alive"

    def nil_is_alive(self, seat: int) -> bool:
        return self.nil_state(seat) == "alive"

    def contract(self, side: int) -> int:
        return sum(tricks_bid(self.bids[seat]) for seat in self.rules.seats_of(side))

    def needs(self, side: int) -> int:
        """Tricks that the side still needs for its contract; below zero, its overtricks."""
        return self.contract(side) - counting_tricks(self.rules, self.bids, self.tricks_won, side)

    def new_bags(self, side: int) -> int:
        """Taken in the hand in play, and not yet in `bags`."""
        if not self.in_play or self.bids_itself:
            return 0
        return bags_taken(self.rules, self.bids, self.tricks_won, side)

    def contract_state(self, side: int) -> ContractState:
        """Of the tricks bid so far. A side is set once too few tricks are left for it."""
        needs = self.needs(side)
        if needs > self.tricks_left:
            return "set"
        return "open" if needs > 0 or self.phase in ("drawing", "bidding") else "made"

    def on_last_set(self, side: int) -> bool:
        """Whether one more set would put the side out of the game."""
        one_more = ([counts[side] + 1] for counts in (self.sets, self.sets_running))
        return bool(sides_set_out(self.rules, *one_more))

    def may_go_blind(self, seat: int) -> bool:
        """Whether blind nil is open to the seat, provided that it has not looked."""
        return (
            self.phase == "bidding"
            and self.bids[seat] is None
            and blind_nil_is_open(self.rules, self.scores, seat, self.partner_bid(seat))
            and barred_total(self.rules, self.bids) != 0
        )

    def may_bid_blind_contract(self, seat: int) -> bool:
        """Whether a blind contract is still open to the seat's side."""
        return (
            self.rules.blind_contract is not None
            and self.phase == "bidding"
            and self.bids[seat] is self.partner_bid(seat) is None
            and self.rules.side_of(seat) not in self.declined_blind
            and is_far_behind(self.rules, self.scores, seat)
        )
