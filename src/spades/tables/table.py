"""A table's state: nothing but its log, folded.

It does not grow with the game, so that it is quick to open however long that has gone on.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from spades.rules import Deal, Game, View
from spades.rules.frozen import cached_property
from spades.rules.view import EARLIER_HANDS, EarlierHand
from spades.tables.events import Absence, Answer, BidMade, Played
from spades.tables.results import EndedDeal, HandScore
from spades.tables.series import Series
from spades.tables.settings import Kind, Settings, Status
from spades.tables.shuffle import Seal

PACING_MS = 3000
"""Added to each turn's clock, as pages are still showing the moves before it."""
_FIRST_FIT = Field(union_mode="left_to_right")
"""Trying every kind on each answer would double the time that a snapshot takes to read."""


class Refusal(Exception):
    """A command that cannot be carried out. The message is a sentence for the player."""

    sentence = ""
    """For a kind that always says the same."""

    def __init__(self, sentence: str = "") -> None:
        super().__init__(sentence or self.sentence)


class NoTable(Refusal):
    sentence = "There is no such table. Check the link: it may have expired."


@dataclass(frozen=True)
class Table:
    id: str
    kind: Kind
    settings: Settings
    game: Game
    """Its `history` has only the last finished hand."""
    opened_at: int
    updated_at: int
    players: tuple[str | None, ...]
    seq: int = 1
    """How many events the log holds."""
    practice: bool = False
    started: bool = False
    abandoned: bool = False
    closed: bool = False
    rematch: str | None = None
    series: Series = field(default_factory=Series)

    host: str | None = None
    opener: str | None = None
    """The first host, who takes the table back on returning."""
    entrants: tuple[str | None, ...] = ()
    """By seat, those who were there at the start."""
    arrivals: tuple[str, ...] = ()
    """The latest to have sat here, in the order that they first did."""
    gave_up: frozenset[str] = frozenset()
    """Those who left of their own will, and have not sat again."""
    stand_ins: Mapping[int, Absence] = field(default_factory=dict)
    seats_held: Mapping[str, int] = field(default_factory=dict)
    """Everyone who has had a seat since the deal, and so may have seen its cards."""
    removed: frozenset[str] = frozenset()
    listed_at: int | None = None
    """When it was last made public. Anyone may hold its link from then on."""
    latecomers: Mapping[str, int] = field(default_factory=dict)
    """When each of the `arrivals` last sat down, if it had been public before they first did."""
    requests: tuple[str, ...] = ()
    """The keys of the latest commands that name no decision."""

    hands_played: int = 0
    redeals: int = 0
    results: tuple[HandScore, ...] = ()
    """Of the latest hands."""
    decision: int = 0
    answers: tuple[Annotated[Answer, _FIRST_FIT], ...] = ()
    """What closed the latest decisions."""
    casual_stood_in: frozenset[int] = frozenset()
    """The seats where, in this hand, `casual` has moved for a stronger bot."""
    hurried: frozenset[int] = frozenset()
    """The seats where, in this hand, a bot has cut a search short."""
    remarks: tuple[BidMade | Played, ...] = ()
    """This hand's moves that a bot gave a reason for."""
    turn_began: int = 0
    ready: frozenset[int] = frozenset()
    deal_by: int | None = None

    next_seal: Seal | None = None
    current_seal: Seal | None = None
    revealed_seal: Seal | None = None
    """That of the last deal to end, which may be shown."""
    revealed_deal: EndedDeal | None = None

    @cached_property
    def status(self) -> Status:
        if self.game.winner is not None or (self.settings.one_hand and self.hands_played):
            return "over"
        if self.abandoned:
            return "abandoned"
        return "playing" if self.started else "waiting"

    @property
    def ended(self) -> bool:
        return self.status in ("over", "abandoned")

    @property
    def standing(self) -> Series:
        """The series between those who played this game to its end, or are playing it."""
        winner = self.game.winner
        players = self.players if winner is None else self.results[-1].players
        wins = self.series.wins_of(players, self.game.rules)
        return Series(players, tuple(won + (side == winner) for side, won in enumerate(wins)))

    @cached_property
    def active_seats(self) -> list[int]:
        """Those that a person is playing."""
        return [s for s, player in enumerate(self.players) if player and s not in self.stand_ins]

    @property
    def people(self) -> frozenset[str]:
        """Everyone whom the table names, whether or not they are here."""
        played = (player for hand in self.results for player in hand.players)
        return self.removed.union(filter(None, (self.host, *self.players, *played)))

    @cached_property
    def running(self) -> bool:
        """Bots never play on by themselves: some person must be playing."""
        return self.status == "playing" and bool(self.active_seats)

    @property
    def deal_number(self) -> int:
        """The hand's number, and one more for each misdeal so far."""
        return self.game.hand_number + self.redeals

    @cached_property
    def decider(self) -> int | None:
        """The seat on turn, except that a bot leaves a blind contract to a human partner."""
        game, turn = self.game, self.game.turn
        if turn is None or turn in self.active_seats or not game.may_bid_blind_contract(turn):
            return turn
        partner = game.rules.partner_of(turn)
        return partner if partner in self.active_seats else turn

    @property
    def bot_on_turn(self) -> int | None:
        turn = self.decider
        return turn if self.running and turn not in self.active_seats else None

    @property
    def player_on_turn(self) -> str | None:
        turn = self.decider if self.running else None
        return self.players[turn] if turn is not None and turn in self.active_seats else None

    @property
    def turn_ends_at(self) -> int | None:
        if self.settings.clock and self.running and self.decider in self.active_seats:
            return self.turn_began + PACING_MS + 1000 * self.settings.clock
        return None

    @property
    def deadline(self) -> int | None:
        """When the table moves on by itself, a bot's turn apart."""
        return self.turn_ends_at or (self.deal_by if self.running else None)

    @property
    def given_deals(self) -> list[Deal]:
        """What a spectator would see cards of, where the first deal came from elsewhere."""
        deals = self.game.deal, *(hand.deal for hand in self.game.history)
        return [deal for deal in deals if deal and (self.settings.one_hand or self.practice)]

    def bots_view(self, seat: int) -> View:
        """With the hands that its partner has played from that seat, and none of anyone else's."""
        if (partner := self.game.rules.partner_of(seat)) is None:
            partner = seat
        latest = reversed(self.results[-EARLIER_HANDS:])
        hands = takewhile(lambda hand: hand.players[partner] == self.players[partner], latest)
        earlier = tuple(EarlierHand(hand.bids, hand.tricks) for hand in hands)[::-1]
        return replace(self.game.view(seat), earlier=earlier)

    def seat_of(self, player: str) -> int | None:
        return self.players.index(player) if player in self.players else None

    def own_seat(self, player: str) -> int:
        if (seat := self.seat_of(player)) is None:
            raise Refusal("You have no seat at this table.")
        return seat

    def attended(self, present: frozenset[str]) -> bool:
        return not present.isdisjoint([self.players[seat] for seat in self.active_seats])
