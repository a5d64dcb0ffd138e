"""A whole game, hidden cards included."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache, reduce
from typing import Self, TypeVar

from spades.rules.cards import Card
from spades.rules.moves import Bid, Deal, IllegalMove, Look, Move, Pass, Play
from spades.rules.position import Position
from spades.rules.scoring import SideScore, score_hand, winner_after
from spades.rules.tricks import add_card
from spades.rules.view import View

_PUBLIC = tuple(field.name for field in fields(Position))
T = TypeVar("T")


@dataclass(frozen=True)
class PlayedHand:
    """One hand, as far as it was played."""

    before: Position
    """The rules, dealer, number, scores and bags that it was dealt to."""
    deal: Deal
    moves: tuple[Move, ...]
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
    def finished(self) -> "FinishedHand | None":
        """None for a hand that was broken off."""
        return None if self.game.in_play else self.game.history[-1]


@dataclass(frozen=True)
class FinishedHand(PlayedHand):
    """A hand played to its last card, with its score."""

    after: Position
    """Its bids and tricks, and the scores and bags that it left."""
    sides: tuple[SideScore, ...]


@dataclass(frozen=True, kw_only=True)
class Game(Position):
    """A frozen game: `apply` returns the next one. Give players a `view`, never this."""

    deal: Deal | None = None
    held: tuple[tuple[Card, ...], ...] = ()
    moves: tuple[Move, ...] = ()
    """Since the deal."""
    history: tuple[FinishedHand, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.held:
            object.__setattr__(self, "held", ((),) * self.rules.players)

    @classmethod
    def at(cls, position: Position) -> Self:
        """A game waiting for the deal of the position's hand, at its scores and bags."""
        return cls(
            position.rules,
            dealer=position.dealer,
            scores=position.scores,
            bags=position.bags,
            hand_number=position.hand_number,
        )

    @property
    def public(self) -> Position:
        """What a spectator sees."""
        return Position(**{name: getattr(self, name) for name in _PUBLIC})

    def view(self, seat: int) -> View:
        if type(seat) is not int or seat not in self.rules.seats:
            raise IllegalMove(f"There is no seat {seat!r}: they are 0 to {self.rules.seats[-1]}.")
        face_down = self.may_go_blind(seat) and Look(seat) not in self.moves
        exchange = self.moves if self.passes_made else ()
        passes = {m.seat: m.cards for m in exchange if isinstance(m, Pass)}
        return View(
            **{name: getattr(self, name) for name in _PUBLIC},
            seat=seat,
            hand=None if face_down else self.held[seat],
            passed=passes.get(seat, ()),
            received=passes.get(self.pass_target(seat), ()) if passes else (),
        )

    def apply(self, move: Move | Deal) -> Self:
        """The game after the move. Raises `IllegalMove` with a sentence for the player."""
        if isinstance(move, Deal):
            return self._dealt(move)
        self.view(move.seat).check(move)
        seat, deck = move.seat, self.rules.pack
        match move:
            case Look():
                return replace(self, moves=(*self.moves, move))
            case Bid():
                return replace(
                    self, moves=(*self.moves, move), bids=_with(self.bids, seat, move.bid)
                )
            case Pass():
                cards, partner = deck.sort(map(Card, move.cards)), self.pass_target(seat)
                held = _with(
                    self._without(seat, cards), partner, deck.sort(self.held[partner] + cards)
                )
                moves = (*self.moves, Pass(seat, cards))
                return replace(self, moves=moves, held=held, passes_made=self.passes_made + 1)
            case Play():
                card = Card(move.card)
                game = replace(
                    self,
                    moves=(*self.moves, Play(seat, card)),
                    held=self._without(seat, (card,)),
                    tricks=add_card(self.rules, self.tricks, seat, card),
                )
                return game if any(game.held) else game._scored()

    def _without(self, seat: int, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return _with(self.held, seat, tuple(c for c in self.held[seat] if c not in cards))

    def _dealt(self, deal: Deal) -> Self:
        if self.phase != "dealing":
            raise IllegalMove("The game is over." if self.phase == "over" else "A hand is in play.")
        rules, deck, size = self.rules, self.rules.pack, self.rules.tricks_a_hand
        sizes = [len(hand) for hand in deal.hands]
        cards = {card for hand in deal.hands for card in hand}
        if sizes != [size] * rules.players or cards != set(deck.cards):
            raise IllegalMove(
                f"A deal gives each seat {size} cards, and each card of the deck once."
            )
        held = tuple(deck.sort(map(Card, hand)) for hand in deal.hands)
        later = self.deal is not None
        return replace(
            self.at(self),
            dealer=rules.next_seat(self.dealer, later),
            hand_number=self.hand_number + later,
            in_play=True,
            deal=Deal(held),
            held=held,
            history=self.history,
        )

    def _scored(self) -> Self:
        assert self.deal is not None
        bids = None if self.bids_itself else [bid for bid in self.bids if bid is not None]
        sides = score_hand(self.rules, bids, self.tricks_won, self.bags)
        scores = tuple(score + side.points for score, side in zip(self.scores, sides, strict=True))
        game = replace(
            self,
            in_play=False,
            scores=scores,
            bags=tuple(side.bags for side in sides),
            winner=winner_after(self.rules, scores, self.hand_number, self.tricks_won),
        )
        hand = FinishedHand(self.at(self).public, self.deal, self.moves, game.public, sides)
        return replace(game, history=(*self.history, hand))


@lru_cache(maxsize=256)  # A page asks for one hand several times: its outline, replay and review.
def _replayed(hand: PlayedHand) -> Game:
    return reduce(Game.apply, hand.moves, hand.dealt)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
