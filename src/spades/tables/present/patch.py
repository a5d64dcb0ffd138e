"""The difference between two states, which `web/src/net/patch.ts` applies."""

from collections.abc import Mapping
from typing import Any

from spades.tables.messages.base import Message
from spades.tables.messages.state import Patch


def patch(old: Mapping[str, Any], new: Mapping[str, Any]) -> Patch:
    """Of two sets of values for the same fields. It is empty if they are equal."""
    changes = {}
    for name, value in new.items():
        if value is (was := old[name]):
            continue
        if was is not None and _is_message(value):
            if inside := patch(vars(was), vars(value)):
                changes[name] = inside
        elif _lines_up(was, value):
            if inside := patch(_by_index(was + [None] * (len(value) - len(was))), _by_index(value)):
                changes[name] = inside
        elif value != was:
            changes[name] = value
    return changes


def _is_message(value: object) -> bool:
    return Message in type(value).__mro__  # `isinstance` is slow for a model, which is an ABC.


def _lines_up(was: Any, value: Any) -> bool:
    """Whether these are lists of objects, and none has been taken away."""
    return type(value) is list and 0 < len(was or ()) <= len(value) and _is_message(was[0])


def _by_index(items: list[Any]) -> dict[str, Any]:
    return {str(index): item for index, item in enumerate(items)}
