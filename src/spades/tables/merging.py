"""Two players turn out to be one person, who has linked their devices."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from spades.rules import Position, SideScore
from spades.tables import events as ev
from spades.tables.table import Table

T = TypeVar("T")
_NAME_NOBODY = (Position, SideScore)


def merge(table: Table, old: str, new: str) -> list[ev.Event]:
    """Nobody holds two seats: where both are playing, a bot takes over from `old`."""
    seat = table.seat_of(old)
    if seat is not None and new in table.players and not table.ended:
        return [ev.Left(seat, old), ev.Merged(old, new)]
    return [ev.Merged(old, new)]


def merged_fields(table: Table, event: ev.Merged) -> dict[str, Any]:
    changes = {
        field.name: after
        for field in fields(table)
        if (after := renamed(before := getattr(table, field.name), event.old, event.new)) != before
    }
    if event.old in table.players or event.new in table.players:
        # It was the other device that left or was removed, and not this seat.
        both = {event.old, event.new}
        changes |= {"removed": table.removed - both, "gave_up": table.gave_up - both}
    return changes


def renamed(value: T, old: str, new: str) -> T:
    """With `new` wherever `old` is named, but for a lineup in which each of them has a seat."""
    return cast(T, _renamed(value, old, new))


def _renamed(value: Any, old: str, new: str) -> Any:
    match value:
        case int() | None:
            return value
        case str():
            return new if value == old else value
        case tuple() if old in value and new in value:
            return value
        case tuple() | list() | frozenset():
            return type(value)(_renamed(each, old, new) for each in value)
        case Mapping():
            kept = {key: each for key, each in value.items() if key != old or new not in value}
            return {_renamed(k, old, new): _renamed(each, old, new) for k, each in kept.items()}
    if isinstance(value, _NAME_NOBODY) or not is_dataclass(value):
        return value
    before = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
    after = {name: _renamed(each, old, new) for name, each in before.items()}
    return value if after == before else replace(cast(Any, value), **after)
