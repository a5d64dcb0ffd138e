"""A whole game, hidden cards included."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from typing import Self, TypeVar

from spades.rules.bidding import short_of_minimum
from spades.rules.cards import SPADES, Card
from spades.rules.frozen import cached_property, changed, narrowed
from spades.rules.house import Rules
from spades.rules.moves import (
    PARTNER,
    Bid,
    Deal,
    Discard,
    IllegalMove,
    Keep,
    Look,
    Move,
    Moves,
    Pass,
    Play,
    ThrowIn,
)
from spades.rules.position import Misdeal, Position
from spades.rules.scoring import (
    SideScore,
    is_blind_contract,
    score_hand,
    sets_after,
    sets_running_after,
    winner_after,
)
from spades.rules.tricks import add_card
from spades.rules.view import EARLIER_HANDS, EarlierHand, View

T = TypeVar("T")


@dataclass(frozen=True)
class PlayedHand:
    """One hand, as far as it was played."""

    before: Position
    """The rules, dealer, number, scores, bags and sets that it was dealt to."""
    deal: Deal
    moves: Moves
    claimed_from: int | None = field(default=None, kw_only=True)
    """The first of the moves that a claim played out, which nobody chose."""

    def is_claimed(self, move: int) -> bool:
        return self.claimed_from is not None and move >= self.claimed_from

    @property
    def dealt(self) -> "Game":
        """Before the first move."""
        return Game.at(self.before).apply(self.deal)

    @cached_property
    def game(self) -> "Game":
        """After the last move."""
        return _replayed(PlayedHand(self.before, self.deal, self.moves))

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat was dealt, or drew."""
        if not self.deal.stock:
            return self.deal.hands
        rules = self.before.rules
        return tuple(rules.pack.sort(_draw(self.deal, self.moves, s)[0]) for s in rules.seats)

    @property
    def finished(self) -> "FinishedHand | None":
        """None for a hand that was broken off, or thrown in."""
        return None if self.game.in_play or self.game.misdeal else self.game.history[-1]


@dataclass(frozen=True)
class FinishedHand(PlayedHand):
    """A hand played to its last card, with its score."""

    after: Position
    """Its bids and tricks, and the scores and bags that it left."""
    sides: tuple[SideScore, ...]

    @cached_property
    def on_the_sheet(self) -> EarlierHand:
        return EarlierHand(self.after.bids, self.after.tricks_won)


@dataclass(frozen=True, kw_only=True)
class Game(Position):
    """A frozen game: `apply` returns the next one. Give players a `view`, never this."""

    deal: Deal | None = None
    held: tuple[tuple[Card, ...], ...] = ()
    moves: Moves = ()
    """Since the deal."""
    history: tuple[FinishedHand, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.held:
            object.__setattr__(self, "held", ((),) * self.rules.players)

    @classmethod
    def at(cls, position: Position) -> Self:
        """A game waiting for the deal of the position's hand, at its scores, bags and sets."""
        return cls(
            position.rules,
            dealer=position.dealer,
            scores=position.scores,
            bags=position.bags,
            sets=position.sets,
            sets_running=position.sets_running,
            hand_number=position.hand_number,
        )

    @property
    def public(self) -> Position:
        """What a spectator sees."""
        return narrowed(Position, self)

    def view(self, seat: int) -> View:
        if type(seat) is not int or seat not in self.rules.seats:
            raise IllegalMove(f"There is no seat {seat!r}: they are 0 to {self.rules.seats[-1]}.")
        if seat not in self._views:
            self._views[seat] = self._view(seat)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int, View]:
        """The view that a player was shown is the one that checks their move."""
        return {}

    def _view(self, seat: int) -> View:
        may_bid_blind = self.may_go_blind(seat) or self.may_bid_blind_contract(seat)
        face_down = may_bid_blind and Look(seat) not in self.moves
        drawn, discards = _draw(self.deal, self.moves, seat)
        exchange = self.moves if self.passes_made else ()
        passes = {m.seat: m.cards for m in exchange if isinstance(m, Pass)}
        return narrowed(
            View,
            self,
            phase=self.phase,
            turn=self.turn,
            plays=self.plays,
            spades_broken=self.spades_broken,
            seat=seat,
            hand=None if face_down else self.held[seat],
            passed=passes.get(seat, ()),
            received=passes.get(self.pass_target(seat), ()) if passes else (),
            offered=self.stock[0] if self.draws_left and self.turn == seat else None,
            drawn=drawn,
            discards=discards,
            earlier=tuple([hand.on_the_sheet for hand in self.history[-EARLIER_HANDS:]]),
        )

    @property
    def stock(self) -> tuple[Card, ...]:
        """What is still to be drawn, top card first."""
        return self.deal.stock[-2 * self.draws_left :] if self.deal and self.draws_left else ()

    def apply(self, move: Move | Deal) -> Self:
        """The game after the move. Raises `IllegalMove` with a sentence for the player."""
        if isinstance(move, Deal):
            return self._dealt(move)._with_club_leader()
        if self._views or not self._is_legal_card(move):
            self.view(move.seat).check(move)
        return self._moved(move)._with_club_leader()

    def _is_legal_card(self, move: Move) -> bool:
        """A replay shows nobody a view, and making one costs as much as the move."""
        return (
            type(move) is Play
            and self.phase == "playing"
            and move.seat is self.turn
            and move.card in self._playable_from(self.held[move.seat])[0]
        )

    def _moved(self, move: Move) -> Self:
        if isinstance(move, Play):
            return self._played(
                move if type(move.card) is Card else Play(move.seat, Card(move.card))
            )
        seat, deck, moves = move.seat, self.rules.pack, (*self.moves, move)
        match move:
            case Keep() | Discard():
                kept = self.stock[isinstance(move, Discard)]
                held = _with(self.held, seat, deck.sort((*self.held[seat], kept)))
                return replace(self, moves=moves, held=held, draws_left=self.draws_left - 1)
            case Look():
                declined = self.declined_blind
                if self.may_bid_blind_contract(seat):
                    declined += (self.rules.side_of(seat),)
                return changed(self, moves=moves, declined_blind=declined)
            case Bid():
                bids = _with(self.bids, seat, move.bid)
                if is_blind_contract(move.bid):
                    bids = _with(bids, self.pass_target(seat), PARTNER)
                if None not in bids and short_of_minimum(self.rules, bids):
                    too_low = Misdeal(seat, ())
                    return replace(self, moves=moves, bids=bids, in_play=False, misdeal=too_low)
                return replace(self, moves=moves, bids=bids)
            case ThrowIn():
                misdeal = Misdeal(seat, self.held[seat])
                return replace(
                    self, moves=moves, bids=(), tricks=(), in_play=False, misdeal=misdeal
                )
            case Pass():
                cards, partner = deck.sort(map(Card, move.cards)), self.pass_target(seat)
                held = _with(
                    self._without(seat, cards), partner, deck.sort(self.held[partner] + cards)
                )
                moves = (*self.moves, Pass(seat, cards))
                return replace(self, moves=moves, held=held, passes_made=self.passes_made + 1)

    def _played(self, move: Play) -> Self:
        seat, card, hand = move.seat, move.card, self.held[move.seat]
        at = hand.index(card)
        game = changed(
            self,
            moves=(*self.moves, move),
            held=_with(self.held, seat, hand[:at] + hand[at + 1 :]),
            tricks=add_card(self.rules, self.tricks, seat, card),
            phase="playing",
            plays=(*self.plays, card),
            spades_broken=self.spades_broken or self.rules.pack.suit_of(card) == SPADES,
        )
        return game if any(game.held) else game._scored()

    def _with_club_leader(self) -> Self:
        """Set only as play begins: any sooner, it would give a card away."""
        if self.rules.first_trick == "free" or self.tricks or self.phase != "playing":
            return self
        clubs = self.rules.pack.of_suit("C")
        holders = (seat for club in clubs for seat in self.rules.seats if club in self.held[seat])
        return replace(self, club_leader=next(holders, None))

    def _without(self, seat: int, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return _with(self.held, seat, tuple([c for c in self.held[seat] if c not in cards]))

    def _dealt(self, deal: Deal) -> Self:
        if self.phase != "dealing":
            raise IllegalMove("The game is over." if self.phase == "over" else "A hand is in play.")
        rules = self.rules
        _check_deal(rules, deal)
        held = tuple(rules.pack.sort(map(Card, hand)) for hand in deal.hands)
        later = self.deal is not None and self.misdeal is None
        return replace(
            self.at(self),
            dealer=rules.next_seat(self.dealer, later),
            hand_number=self.hand_number + later,
            in_play=True,
            draws_left=len(deal.stock) // 2,
            deal=Deal(held, tuple(map(Card, deal.stock))),
            held=held,
            history=self.history,
        )

    def _scored(self) -> Self:
        assert self.deal is not None
        bids = None if self.bids_itself else [bid for bid in self.bids if bid is not None]
        sides = score_hand(self.rules, bids, self.tricks_won, self.bags)
        scores = tuple(score + side.points for score, side in zip(self.scores, sides, strict=True))
        sets = sets_after(self.rules, self.sets, sides)
        running = sets_running_after(self.rules, self.sets_running, sides)
        winner = winner_after(self.rules, scores, self.hand_number, self.tricks_won, sets, running)
        game = replace(
            self,
            in_play=False,
            scores=scores,
            bags=tuple(side.bags for side in sides),
            sets=sets,
            sets_running=running,
            winner=winner,
        )
        hand = FinishedHand(self.at(self).public, self.deal, self.moves, game.public, sides)
        return replace(game, history=(*self.history, hand))


def _check_deal(rules: Rules, deal: Deal) -> None:
    """Two players may also be given their hands, as if drawn, with the discards left out."""
    size, deck = rules.tricks_a_hand, set(rules.pack.cards)
    sizes = [len(hand) for hand in deal.hands]
    cards = [*deal.stock, *(card for hand in deal.hands for card in hand)]
    dealt = sizes == [size] * rules.players and not deal.stock
    to_draw = rules.has_draw and sizes == [0, 0] and len(cards) == len(deck)
    if (dealt or to_draw) and len(deck.intersection(cards)) == len(cards):
        return
    if rules.has_draw:
        raise IllegalMove(f"Two players draw from the whole deck, or get {size} of its cards each.")
    raise IllegalMove(f"A deal gives each seat {size} cards, and each card of the deck once.")


def _draw(
    deal: Deal | None, moves: tuple[Move, ...], seat: int
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """What the seat has kept, and what it has discarded, turn by turn."""
    if deal is None or not deal.stock:
        return (), ()
    turns = [
        (top, under) if isinstance(move, Keep) else (under, top)
        for move, top, under in zip(moves, deal.stock[::2], deal.stock[1::2], strict=False)
        if move.seat == seat
    ]
    return tuple(kept for kept, _ in turns), tuple(discard for _, discard in turns)


@lru_cache(maxsize=256)  # A page asks for one hand several times: its outline, replay and review.
def _replayed(hand: PlayedHand) -> Game:
    return reduce(Game.apply, hand.moves, hand.dealt)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
