"""Events as JSON. The names here, and the events' fields, are the stored format."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from spades.tables import events as ev

KINDS: dict[str, type[ev.Event]] = {
    "opened": ev.Opened,
    "configured": ev.Configured,
    "seated": ev.Seated,
    "swapped": ev.Swapped,
    "removed": ev.Removed,
    "hosted": ev.Hosted,
    "started": ev.Started,
    "sealed": ev.Sealed,
    "entropy": ev.EntropyAdded,
    "dealt": ev.Dealt,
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
    "rematched": ev.Rematched,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


class NewerFormat(Exception):
    def __init__(self) -> None:
        super().__init__("A newer release of Spades stored this game.")


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(KINDS[name])


def encode(event: ev.Event) -> str:
    name = _NAMES[type(event)]
    fields = _adapter(name).dump_python(event, mode="json")
    return json.dumps({"type": name, **fields}, separators=(",", ":"))


def decode(body: str) -> ev.Event:
    fields = json.loads(body)
    name = fields.pop("type")
    if name not in KINDS or fields.get("version", 0) > ev.FORMAT_VERSION:
        raise NewerFormat
    event: ev.Event = _adapter(name).validate_python(fields)
    return event
