"""A history is the finished hands of a table, of an imported record, or one shared hand.

Imports and shares are stored for good: add only fields that have defaults.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import Literal

from spades.app.errors import NotFound
from spades.fingerprint import version_of
from spades.levels import Level, Weaker
from spades.records import Record, RecordedHand, write_record
from spades.rules import Bid, BidValue, Deal, Play, PlayedHand, Rules, text
from spades.rules.text import rules_label
from spades.tables.ids import derived_id, review_id
from spades.tables.settings import Origin
from spades.tables.text import seat_name

MOST_HANDS_IMPORTED = 100
HistoryKind = Literal["table", "import", "share"]
Outcome = Literal["won", "lost", "left", "playing"]


class NoHistory(NotFound):
    sentence = "There is no such game. Check the link: its owner may have removed it."


class NotFinished(NotFound):
    sentence = "That hand has not been finished, so it cannot be opened."


@dataclass(frozen=True)
class Lineup:
    """Players are kept as ids, so that one who erases their name is erased here too."""

    players: tuple[str | None, ...]
    levels: tuple[Level, ...] = ()
    """Empty for an import."""
    written: tuple[str, ...] = ()
    """An import's names."""
    engines: tuple[str | None, ...] = ()
    """As in the table's `Settings`."""

    def names(self, known: Mapping[str, str]) -> tuple[str, ...]:
        return self.written or tuple(seat_name(p, s, known) for s, p in enumerate(self.players))


@dataclass(frozen=True)
class HistoryHand:
    played: PlayedHand
    lineup: Lineup
    by_others: tuple[int, ...] = ()
    """Moves made by anyone but the seat's player in `lineup`."""
    day: date | None = None
    """When it ended, in UTC; for an import, as its record says."""
    copied: int = 0
    """How many moves came from another hand, by "Play from here"."""
    weaker: tuple[tuple[int, Weaker], ...] = ()
    """(move, how), for the moves that a bot made below its level."""


@dataclass(frozen=True)
class Part:
    """One person's part in a game."""

    seat: int
    outcome: Outcome
    own_hands: tuple[tuple[int, int], ...]
    """(hand, seat), where they made every move themselves."""
    counts: dict[str, float]


@dataclass(frozen=True)
class Summary:
    """Small, so that hundreds can be read at once."""

    kind: HistoryKind
    at: int
    hands: int
    lineup: Lineup
    warnings: tuple[str, ...] = ()
    stamp: tuple[int, int] | None = None
    """The version of the code that made it, and the length of its table's log."""
    rules: str = ""
    scores: tuple[int, ...] = ()
    practice: bool = False
    in_progress: bool = False
    parts: dict[str, Part] = field(default_factory=dict)
    origin: Origin | None = None
    """Its table's."""
    bids: tuple[str, ...] = ()
    """For an import or a share: those of its last hand, in the order made."""
    hand_keys: tuple[str, ...] = ()
    """By which a hand in an export is known to be here already."""


@dataclass(frozen=True)
class History:
    id: str
    table_id: str | None
    owner: str | None
    summary: Summary
    hands: tuple[HistoryHand, ...]

    @property
    def address(self) -> str:
        """What pages know it by. A table's own id would also open its seats and chat."""
        return review_id(self.id) if self.summary.kind == "table" else self.id

    @property
    def deals(self) -> list[Deal]:
        return [hand.played.deal for hand in self.hands]

    @property
    def players(self) -> set[str | None]:
        return {player for hand in self.hands for player in hand.lineup.players}


def latest_first(summaries: dict[str, Summary]) -> dict[str, Summary]:
    return dict(sorted(summaries.items(), key=lambda each: -each[1].at))


def day_of(at: int) -> date:
    return datetime.fromtimestamp(at / 1000, UTC).date()


def stamp(log_length: int = 0) -> tuple[int, int]:
    """A summary is made again when its log has grown, or the code that counts it has changed."""
    return version_of("app/history", "tables", "rules"), log_length


def imported(history_id: str, record: Record, owner: str, now: int) -> History:
    hands = tuple(
        HistoryHand(
            PlayedHand(hand.before, hand.deal, hand.moves, claimed_from=hand.claimed_from),
            Lineup((None,) * len(hand.names), written=hand.names),
            day=hand.day,
        )
        for hand in record.hands
    )
    summary = Summary("import", now, len(hands), hands[-1].lineup, record.warnings)
    return described(History(history_id, None, owner, summary, hands))


def shared(history: History, hand: int, owner: str, now: int) -> History:
    """A copy of one hand. Its id is the same each time, and says nothing of the table's."""
    copy, source = history.hands[hand], history.summary
    summary = Summary("share", now, 1, copy.lineup, source.warnings, origin=source.origin)
    share_id = derived_id("share", owner, history.id, hand)
    return described(History(share_id, history.table_id, owner, summary, (copy,)))


def bid_word(rules: Rules, bid: BidValue | None) -> str | None:
    return None if bid is None else text.bid_word(rules, bid)


def described(history: History) -> History:
    """An import or a share, with what tells it from others in a list."""
    end = history.hands[-1].played.game
    words = (bid_word(end.rules, end.bids[seat]) for seat in end.bidding_order)
    rules, bids = rules_label(end.rules), tuple(filter(None, words))
    summary = replace(history.summary, stamp=stamp(), rules=rules, scores=end.scores, bids=bids)
    return replace(history, summary=replace(summary, hand_keys=keys_of(history.hands)))


def keys_of(hands: Sequence[HistoryHand]) -> tuple[str, ...]:
    """The same for the same cards, bids and plays, whoever is named."""
    return tuple(
        derived_id([*map(sorted, it.deal.hands)], [m for m in it.moves if type(m) in (Bid, Play)])
        for it in (hand.played for hand in hands)
    )


def as_pbn(hands: Sequence[HistoryHand], names: Mapping[str, str]) -> str:
    return write_record(
        RecordedHand.of(hand.played, hand.lineup.names(names), hand.day) for hand in hands
    )
