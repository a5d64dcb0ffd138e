"""The pad of a game that a tournament has arranged. Any of its players may keep it."""

from dataclasses import replace

from spades.app.contests import Fixture
from spades.features.scorepad.editing import LONGEST_NAME
from spades.features.scorepad.pad import Pad
from spades.tables.reserved import ending_with
from spades.tables.table import Refusal


def names_at(fixture: Fixture) -> tuple[str, ...]:
    return tuple(name[:LONGEST_NAME].strip() for name in fixture.names)


def within(fixture: Fixture, before: Pad, after: Pad) -> Pad:
    """Once time is up, the next hand to be finished is the last."""
    if (after.rules, after.names) != (before.rules, before.names):
        raise Refusal("The tournament sets this game’s rules and players.")
    if fixture.time_is_up and after.hands_played > before.hands_played:
        return replace(after, rules=ending_with(after.rules, after.hands_played))
    return after
