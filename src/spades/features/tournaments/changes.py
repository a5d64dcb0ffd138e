"""What the page sends to change a tournament."""

from typing import Annotated, Literal

from pydantic import Field

from spades.app.routes import PATH_PART
from spades.features.tournaments.events import Side
from spades.features.tournaments.plan import Absence, Partners, Stage, Venue
from spades.tables.messages.base import Request

Text = Annotated[str, Field(max_length=400)]
Number = Annotated[int, Field(ge=0, le=10**6)]
Points = Annotated[int, Field(ge=-9999, le=9999)]


class NewTournament(Request):
    name: Text
    venue: Venue
    partners: Partners
    rules: Annotated[str, Field(max_length=2000)]
    club: Annotated[str, Field(pattern=f"^({PATH_PART})?$")] | None = None
    """Its link."""


class PastedList(Request):
    text: str


class NewEntry(Request):
    """A team has two names, or a name of its own and none. One name is someone alone."""

    team: Text = ""
    names: Annotated[list[Text], Field(max_length=2)]


# Anyone with the link.


class JoinTournament(Request):
    """The first name is the caller's."""

    type: Literal["join"]
    entry: NewEntry
    partner_of: Number | None = None
    """An entry that is alone, to make a team with."""


class ClaimName(Request):
    type: Literal["claim"]
    person: Number


class BecomeOrganizer(Request):
    type: Literal["organize"]
    token: Text


# Players, for their own entry or table. Organizers, for any.


class ReportScore(Request):
    """Players only. The same score from the other side confirms it, and another disputes it."""

    type: Literal["report"]
    game: Number
    scores: tuple[Points, Points]
    winner: Side | None = None
    """Needed only where it is not the higher score."""


class WithdrawEntry(Request):
    """Before play begins, it is taken off the list."""

    type: Literal["withdraw"]
    entry: Number


class RenameEntry(Request):
    type: Literal["rename"]
    entry: Number
    to: NewEntry
    """With a name for each member."""


class ReleaseName(Request):
    """From the phone that has claimed it."""

    type: Literal["release"]
    person: Number


# Organizers.


class ChangePlan(Request):
    """What is left out stays as it is."""

    type: Literal["plan"]
    name: Text | None = None
    venue: Venue | None = None
    partners: Partners | None = None
    rules: Annotated[str, Field(max_length=2000)] | None = None
    absence: Absence | None = None
    open: bool | None = None
    stages: Annotated[list[Stage], Field(max_length=2)] | None = None
    """Empty for those that are proposed."""


class AddEntries(Request):
    type: Literal["enter"]
    entries: list[NewEntry]


class ReinstateEntry(Request):
    type: Literal["reinstate"]
    entry: Number


class MakeTeam(Request):
    """Of two who are alone. Any who still are at a draw are paired in order."""

    type: Literal["team"]
    entry: Number
    other: Number


class SubstitutePlayer(Request):
    """With no `person`, the newcomer is the partner of someone alone."""

    type: Literal["substitute"]
    entry: Number
    person: Number | None
    name: Text


class GrantWins(Request):
    type: Literal["grant"]
    entry: Number
    wins: Annotated[int, Field(ge=0, le=20)]
    """In all, beside those that it has earned."""
    undoing: list[Number] = Field(default_factory=list)


class DrawRound(Request):
    type: Literal["draw"]
    after: Number
    """The id of the latest round, or 0."""


class ChangeRound(Request):
    """The latest one."""

    type: Literal["undo_round", "add_tables", "call_time", "stop_clock"]
    round: Number


class SetClock(Request):
    """Starts it, or sets it again, with so long left."""

    type: Literal["clock"]
    round: Number
    seconds: Annotated[int, Field(ge=1, le=4 * 3600)]


class SwapEntries(Request):
    type: Literal["swap"]
    entry: Number
    other: Number
    games: Annotated[list[Number], Field(max_length=2)]
    """Those that they are in now, byes included."""


class ChangeTable(Request):
    type: Literal["to_cards", "to_online", "stop_waiting"]
    game: Number


class SetResult(Request):
    """Of any round. With no scores it is a forfeit, and with no winner either, of both sides."""

    type: Literal["result"]
    game: Number
    revision: Number
    scores: tuple[Points, Points] | None
    winner: Side | None = None
    undoing: list[Number] = Field(default_factory=list)


class ClearResult(Request):
    """Of the latest round. The game is to be played, or reported, again."""

    type: Literal["clear"]
    game: Number
    revision: Number


class RemoveOrganizer(Request):
    """The link for organizers changes too."""

    type: Literal["dismiss"]
    person: Number


Change = (
    JoinTournament
    | ClaimName
    | BecomeOrganizer
    | ReportScore
    | WithdrawEntry
    | RenameEntry
    | ReleaseName
    | ChangePlan
    | AddEntries
    | ReinstateEntry
    | MakeTeam
    | SubstitutePlayer
    | GrantWins
    | DrawRound
    | ChangeRound
    | SetClock
    | SwapEntries
    | ChangeTable
    | SetResult
    | ClearResult
    | RemoveOrganizer
)


class TournamentEdit(Request):
    change: Annotated[Change, Field(discriminator="type")]
