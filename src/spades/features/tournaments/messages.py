"""What the page is shown of a tournament. `changes.py` has what it sends."""

from typing import Literal

from spades.app.contests import Place
from spades.features.tournaments.events import GameKind, Side
from spades.features.tournaments.plan import Absence, Partners, Stage, Venue
from spades.features.tournaments.standings import TieBreak
from spades.tables.messages.base import Message
from spades.tables.messages.rules import RulesInfo


class MemberInfo(Message):
    person: int
    name: str
    claimed: bool
    """By a phone."""


class EntryInfo(Message):
    """A team or, with changing partners, one person."""

    id: int
    name: str
    """The team's own, or else "Ann & Bo"."""
    team: str
    """Empty if it has no name of its own."""
    members: list[MemberInfo]
    alone: bool
    """One of a team, with no partner yet."""
    withdrawn: bool


class GameSide(Message):
    name: str
    """Such as "Ann & Bo", "Ann & a bot" or "Two bots". Empty opposite a bye."""
    entries: list[int]
    names: list[str]
    """Of its people."""
    bots: int


class GameScore(Message):
    scores: tuple[int, int] | None
    """None for a forfeit."""
    winner: Side | None
    """None if both sides forfeit."""


class GameReport(GameScore):
    by: Side


class GameInfo(Message):
    id: int
    revision: int
    """Send it back with a result, so that nobody overwrites what they have not seen."""
    table: int
    """From 1. 0 for those who do not play."""
    kind: GameKind
    """A bye is a win, and a rest is not. Neither has a second side, or a result."""
    label: str
    """In a knockout, such as "Semifinal"."""
    sides: tuple[GameSide, GameSide]
    status: Literal["playing", "reported", "disputed", "done"]
    reports: list[GameReport]
    result: GameScore | None
    table_id: str | None
    """Online, once it has opened: the table is at `/t/ID`."""
    starts_by: int | None
    """Online, until it has begun: when those who are missing are no longer waited for."""
    fixture: str | None
    """With real cards: the id by which its score is kept."""


class RoundInfo(Message):
    id: int
    name: str
    """Such as "Round 2 of 3" or "Semifinals"."""
    length: str
    """Such as "To 300, or 35 minutes"."""
    minutes: int | None
    ends_at: int | None
    """None until the clock is started. Once it is past, time has been called."""
    tables: int
    finished: int


class FullRound(RoundInfo):
    games: list[GameInfo]


class StandingInfo(Message):
    place: int
    entry: int
    name: str
    wins: int
    """With byes, and those that were granted."""
    losses: int
    granted: int
    opponents_wins: int
    difference: int
    tie_break: TieBreak | None
    """What parts it from the nearest entry with as many wins."""
    note: str
    """Such as "Winner", "Semifinal" or "Withdrawn"."""


class BracketSide(Message):
    name: str
    """An entry's, or "Bye". Empty while it is not known."""
    entry: int | None
    seed: int | None
    score: int | None


class BracketMatch(Message):
    sides: tuple[BracketSide, BracketSide]
    winner: Side | None
    game: int | None
    table: int | None


class BracketColumn(Message):
    part: Literal["winners", "losers", "final"]
    """A single knockout has only `winners`, down to its final."""
    name: str
    matches: list[BracketMatch]


class TournamentBoard(Message):
    """All that anyone with the link may see."""

    version: int
    entries: list[EntryInfo]
    rounds: list[FullRound]
    standings: list[StandingInfo]
    cut: int | None
    """While rounds lead to a knockout: how many go on."""
    bracket: list[BracketColumn]


class YourPart(Message):
    person: int
    typed: bool
    """By someone else, so only an organizer can withdraw the entry."""
    entry: EntryInfo
    game: GameInfo | None
    """In the latest round."""
    side: Side | None
    standing: StandingInfo | None
    out: bool
    """Has no more games to play."""


class OrganizerInfo(Message):
    person: int
    name: str
    you: bool


class Desk(Message):
    """For organizers."""

    owner: bool
    """Only the first organizer can remove others, or delete the tournament."""
    organizers: list[OrganizerInfo]
    next_round: str | None
    """The name of the round that can be drawn now."""
    why_not: str | None
    """If none can, and the tournament is not over."""
    tables_to_add: int
    """To this round: from late entries and byes, or a knockout's games that are ready."""
    may_undo: bool
    may_enter: bool


class PlanInfo(Message):
    venue: Venue
    partners: Partners
    rules: RulesInfo
    absence: Absence
    open: bool
    """People may enter themselves."""
    stages: list[Stage]
    proposed: bool
    """The stages follow the number of entries, until the organizer chooses or play begins."""
    summary: str
    """Such as "3 rounds, then a knockout of the top 4"."""
    minutes: int
    """A rough guess at the whole."""


class TournamentState(Message):
    """Small, whatever the size of the field."""

    id: str
    version: int
    now: int
    """The server's clock, for counting down to its times."""
    name: str
    club: Place | None
    status: Literal["entering", "playing", "over"]
    plan: PlanInfo
    entries: int
    alone: int
    """How many of them still need a partner."""
    may_join: bool
    round: RoundInfo | None
    winner: str | None
    you: YourPart | None
    desk: Desk | None


class WouldUndo(Message):
    """Nothing has been changed. To go ahead, send the change again with these as `undoing`."""

    games: list[int]
    lines: list[str]


class TournamentChanged(Message):
    state: TournamentState
    would_undo: WouldUndo | None


class ListLine(Message):
    """One entry that was read from a list. With a doubt, it is only a guess."""

    text: str
    team: str
    names: list[str]
    doubt: str | None
    about: Literal["single", "repeated", "heading"] | None
    """The doubts that the page has a quick way to settle."""


class LogLine(Message):
    seq: int
    at: int
    by: str
    """Empty for what happened by itself."""
    text: str


class TournamentCode(Message):
    code: str
