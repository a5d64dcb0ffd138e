"""The pad of a game that a tournament has arranged. It is nobody's, and its players keep it."""

from dataclasses import replace

from spades.app.contests import Fixture
from spades.features.scorepad.editing import LONGEST_NAME
from spades.features.scorepad.pad import Pad
from spades.tables.reserved import ending_with
from spades.tables.table import Refusal


def as_shown(fixture: Fixture, pad: Pad) -> Pad:
    """A substitute may have come in, a name been erased, or the clock been given more time."""
    names = tuple(name[:LONGEST_NAME].strip() for name in fixture.names)
    as_it_ended = fixture.time_is_up or not fixture.players
    return replace(pad, names=names, rules=pad.rules if as_it_ended else fixture.rules)


def as_stored(fixture: Fixture, before: Pad, after: Pad) -> Pad:
    """With no names. Once time is up, the next hand to be finished is the last."""
    if (after.rules, after.names) != (before.rules, before.names):
        raise Refusal("The tournament sets this game’s rules and players.")
    rules = after.rules
    if fixture.time_is_up and after.hands_played > before.hands_played:
        rules = ending_with(rules, after.hands_played)
    return replace(after, rules=rules, names=rules.seat_names)
