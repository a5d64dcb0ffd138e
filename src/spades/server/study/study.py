"""A study, as it is stored. Imports and shares are kept for good: add defaulted fields only."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from pydantic import TypeAdapter

from spades.records import RecordedHand, read_record
from spades.server.messages.study import Outcome, StudyKind
from spades.server.present.scene import seat_name
from spades.store.studies import StudyRow
from spades.tables.settings import Level


@dataclass(frozen=True)
class Lineup:
    """Players are kept as ids, so that one who erases their name is erased here too."""

    players: tuple[str | None, ...] = (None,) * 4
    levels: tuple[Level, ...] = ()
    """Empty for an import."""
    written: tuple[str, ...] = ()
    """An import's names."""

    def names(self, known: Mapping[str, str]) -> tuple[str, ...]:
        return self.written or tuple(seat_name(p, s, known) for s, p in enumerate(self.players))


@dataclass(frozen=True)
class StudyHand:
    pbn: str
    lineup: Lineup
    by_others: tuple[int, ...] = ()
    """Moves made by anyone but the seat's player in `lineup`."""

    @property
    def played(self) -> RecordedHand:
        return _read(self.pbn)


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
    kind: StudyKind
    at: int
    hands: int
    lineup: Lineup
    warnings: tuple[str, ...] = ()
    stamp: tuple[int, int] | None = None
    """For a table: the version of `digest.py` that made it, and the length of the log."""
    rules: str = ""
    scores: tuple[int, ...] = ()
    practice: bool = False
    in_progress: bool = False
    parts: dict[str, Part] = field(default_factory=dict)


@dataclass(frozen=True)
class Study:
    id: str
    table_id: str | None
    owner: str | None
    summary: Summary
    hands: tuple[StudyHand, ...]

    @classmethod
    def from_row(cls, row: StudyRow) -> Self:
        hands = _HANDS.validate_json(row.hands)
        return cls(row.id, row.table_id, row.owner, read_summary(row.summary), hands)

    @property
    def row(self) -> StudyRow:
        summary, hands = _SUMMARY.dump_json(self.summary), _HANDS.dump_json(self.hands)
        return StudyRow(self.id, self.table_id, self.owner, summary.decode(), hands.decode())

    @property
    def players(self) -> set[str | None]:
        return {player for hand in self.hands for player in hand.lineup.players}


_SUMMARY = TypeAdapter(Summary)
_HANDS = TypeAdapter(tuple[StudyHand, ...])


def read_summary(text: str) -> Summary:
    return _SUMMARY.validate_json(text)


@lru_cache(maxsize=256)
def _read(pbn: str) -> RecordedHand:
    return read_record(pbn).hands[0]
