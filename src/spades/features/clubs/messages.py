"""Clubs."""

from typing import Annotated, Literal

from pydantic import Field

from spades.tables.faces import Face
from spades.tables.messages.base import Message, Request
from spades.tables.messages.rules import RulesInfo


class ClubMember(Message):
    id: str
    """Opaque, and to you the same wherever you meet them."""
    name: str
    face: Face | None
    you: bool
    owner: bool
    here: bool
    blocked: bool
    """By you. Only the owner is shown them, so as to remove them."""


class ClubTable(Message):
    id: str
    names: list[str]
    faces: list[Face | None]
    """Of the others seated whom you may see."""
    yours: bool
    free_seats: int
    """That you could take."""
    hand_number: int | None
    """None until the game starts."""


class ClubNight(Message):
    id: str
    name: str
    at: int
    """The next time that it starts, or the last if it is `on`."""
    on: bool
    weekly: bool


class SeasonTitle(Message):
    number: int
    name: str
    began_at: int


class ClubCard(Message):
    link: str
    name: str
    members: int
    here: list[str]
    """The others' names."""
    table: ClubTable | None
    """The one that the club's button leads to."""
    night: ClubNight | None
    """The next."""


class ClubInside(Message):
    type: Literal["inside"] = "inside"
    link: str
    """The one that lets new people in, whichever you came by."""
    name: str
    rules: RulesInfo
    you_own: bool
    hiding: bool
    members: list[ClubMember]
    """Those who are here, and then by name."""
    removed: list[ClubMember]
    """Only for the owner."""
    tables: list[ClubTable]
    """The button leads to the first, if that is yours or has a free seat."""
    nights: list[ClubNight]
    """Soonest first."""
    seasons: list[SeasonTitle]
    """Latest first."""


class ClubDoor(Message):
    """All that its link shows to someone who has not joined."""

    type: Literal["door"] = "door"
    name: str
    members: int


class SeasonRow(Message):
    rank: int
    name: str
    face: Face | None
    you: bool
    won: int
    lost: int
    margin: int


class ClubDetails(Request):
    name: str
    rules: str = "standard"


class ClubChange(Request):
    name: str | None = None
    rules: str | None = None


class MemberChange(Request):
    change: Literal["remove", "allow_back", "hand_on"]


class ClubSeat(Request):
    new_game: bool = False
    """Passes over games that have begun."""


class NewSeason(Request):
    number: Annotated[int, Field(ge=2, lt=2**31)]
    """One more than the latest, so that two pages which both ask begin one season."""
    name: str


class NewNight(Request):
    name: str
    starts: Annotated[str, Field(max_length=16)]
    """Such as 2030-01-04T19:30, by the clocks of `zone`."""
    zone: Annotated[str, Field(max_length=64)]
    weekly: bool
