"""What features that arrange games need of each other. Each is found as in `context[Clubs]`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from spades.app.caller import Caller
from spades.rules import Rules
from spades.tables.messages.base import Message


class Place(Message):
    """Somewhere to go back to."""

    name: str
    path: str


class TournamentCard(Message):
    id: str
    name: str
    status: Literal["entering", "playing", "over"]
    line: str
    """Such as "12 teams so far", "Round 2" or "Won by Ann & Bo"."""
    at: int
    """Of its last change."""


@dataclass(frozen=True)
class Outcome:
    """How one person did in one game that was played."""

    at: int
    player: str | None
    """None for a name that was typed in, and that no phone has claimed."""
    name: str
    won: bool
    margin: int


@dataclass(frozen=True)
class Fixture:
    """A game with real cards that something has arranged."""

    place: Place
    rules: Rules
    names: tuple[str, ...]
    """By seat."""
    players: frozenset[str]
    """Who may keep its score. Nobody, once it has a result."""
    time_is_up: bool

    @property
    def settled(self) -> bool:
        return not self.players


class Tournaments(ABC):
    @abstractmethod
    async def cards_of(self, club: str) -> list[TournamentCard]:
        """Latest first."""

    @abstractmethod
    async def outcomes(self, club: str, since: int, until: int) -> list[Outcome]:
        """With every correction so far."""

    @abstractmethod
    async def take_over(self, club: str, removed: str, owner: str) -> None:
        """Someone removed from a club no longer runs its tournaments. Its owner does instead."""

    @abstractmethod
    async def fixture(self, fixture_id: str) -> Fixture | None: ...

    @abstractmethod
    async def report(
        self, fixture_id: str, caller: Caller, scores: Sequence[int], winner: int | None
    ) -> None:
        """For the other side to confirm. With no winner, it takes back what it last reported."""


class Clubs(ABC):
    @abstractmethod
    async def of_member(self, link: str, player: str) -> str:
        """The lasting id of the club at this link. It refuses anyone but a member."""

    @abstractmethod
    async def place(self, club: str, player: str) -> Place | None:
        """None for anyone but a member, as its link lets people in."""


class Codes(ABC):
    @abstractmethod
    async def keep(self, path: str, lasts_ms: int) -> str:
        """The digits that lead to this address, with their whole lifetime ahead of them."""
