"""Events and tables as JSON. These names and fields are the stored format."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from spades.app.errors import NewerFormat
from spades.tables import events as ev
from spades.tables.table import Table

SNAPSHOT_VERSION = 1
"""A `Table` is stored only as a cache. A test says when this must be raised."""
KINDS: dict[str, type[ev.Event]] = {
    "opened": ev.Opened,
    "configured": ev.Configured,
    "seated": ev.Seated,
    "swapped": ev.Swapped,
    "removed": ev.Removed,
    "readmitted": ev.Readmitted,
    "left": ev.Left,
    "hosted": ev.Hosted,
    "started": ev.Started,
    "sealed": ev.Sealed,
    "entropy": ev.EntropyAdded,
    "dealt": ev.Dealt,
    "drew": ev.Drew,
    "threw_in": ev.ThrewIn,
    "looked": ev.Looked,
    "bid": ev.BidMade,
    "passed": ev.Passed,
    "played": ev.Played,
    "took_back": ev.TookBack,
    "stood_in": ev.StoodIn,
    "returned": ev.Returned,
    "clock_restarted": ev.ClockRestarted,
    "ready": ev.Ready,
    "abandoned": ev.Abandoned,
    "closed": ev.Closed,
    "merged": ev.Merged,
    "rematched": ev.Rematched,
    "continued": ev.Continued,
    "requested": ev.Requested,
}
_T = TypeVar("_T")
_ADAPTERS: dict[type, TypeAdapter[Any]] = {}
_NAMES = {kind: name for name, kind in KINDS.items()}
# pydantic's words for an unknown field, an unknown word, and a value that `Rules` refuses.
_UNKNOWN = ("unexpected_keyword_argument", "literal_error", "value_error")


def adapter(kind: type[_T]) -> TypeAdapter[_T]:
    """Built on first use, as each takes a while."""
    if kind not in _ADAPTERS:
        _ADAPTERS[kind] = TypeAdapter(kind)
    return _ADAPTERS[kind]


def encode(event: ev.Event) -> str:
    name = _NAMES[type(event)]
    fields = adapter(KINDS[name]).serializer.to_python(event, mode="json")
    return to_json({"type": name, **fields}).decode()


def decode(body: str) -> ev.Event:
    fields = from_json(body)
    name = fields.pop("type")
    if name not in KINDS or fields.get("version", 0) > ev.FORMAT_VERSION:
        raise NewerFormat
    if "settings" in fields:
        fields["settings"] = _with_capabilities(**fields["settings"])
    with refusing_the_unknown():
        event: ev.Event = adapter(KINDS[name]).validator.validate_python(fields, extra="forbid")
    return event


def _with_capabilities(
    rated: bool = False, strangers: bool = False, board: Any = None, **settings: Any
) -> dict[str, Any]:
    """Logs of schema 0008 name a table's mode instead."""
    if not (rated or board):
        return settings
    origin = board_origin(board) if board else {"kind": "match" if strangers else "rated"}
    limits = {"take_backs": False, "late_joining": False, "hosted": not strangers}
    return settings | limits | {"one_hand": bool(board), "origin": origin}


def board_origin(board: Mapping[str, Any]) -> dict[str, Any]:
    """From a board as schema 0008 stored it. A day's set has its date as its id."""
    kind = "daily" if "-" in board["set_id"] else "challenge"
    return {"kind": kind, "id": board["set_id"], "number": board["number"], "of": 5}


@contextmanager
def refusing_the_unknown() -> Iterator[None]:
    """Reading on without a rule or a field that we don't know would replay some other game."""
    try:
        yield
    except ValidationError as error:
        if any(problem["type"] in _UNKNOWN for problem in error.errors()):
            raise NewerFormat from None
        raise


def encode_table(table: Table) -> str:
    return adapter(Table).dump_json(table).decode()


def decode_table(text: str) -> Table | None:
    with suppress(ValidationError):
        return adapter(Table).validate_json(text, extra="forbid")
    return None
