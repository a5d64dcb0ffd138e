"""Ratings and the leaderboard."""

from spades.levels import Level
from spades.players.faces import Face
from spades.players.results import Outcome
from spades.protocol.messages.base import Message, Request


class RatingChange(Message):
    at: int
    outcome: Outcome
    before: int
    after: int
    provisional: bool


class LevelRating(Message):
    level: Level
    rating: int


class YourRating(Message):
    """`GET /api/rating`."""

    rating: int
    provisional: bool
    games: int
    listed: bool
    """On the leaderboard, by choice."""
    changes: list[RatingChange]
    """The latest, oldest first."""
    levels: list[LevelRating]


class SetListed(Request):
    """`POST /api/rating`, answered by `YourRating`."""

    listed: bool


class LeaderRow(Message):
    rank: int | None
    """None while the rating is provisional."""
    name: str
    face: Face | None
    rating: int
    games: int
    you: bool


class Leaderboard(Message):
    """`GET /api/leaderboard`."""

    leaders: list[LeaderRow]
    you: LeaderRow | None
    """If you are listed, but further down."""
