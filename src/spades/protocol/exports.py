"""The files that a player takes away, and their names."""

import io
import zipfile
from datetime import UTC, datetime
from typing import Any

from spades.history.history import History, day_of
from spades.protocol.messages.statistics import Statistics


def file_name(at: int, extension: str) -> str:
    return f"spades-{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d-%H%M}.{extension}"


def pbn_extension(hand: int | None) -> str:
    return "pbn" if hand is None else f"hand-{hand + 1}.pbn"


def listed(found: Statistics) -> list[tuple[str, str]]:
    """The histories in an export of everything, each with its folder."""
    games = [("games", game.id) for game in found.games]
    return games + [(f"{each.kind}s", each.id) for each in found.kept]


def pbn_name(folder: str, history: History, number: int) -> str:
    return f"{folder}/{day_of(history.summary.at)}-{number}.pbn"


def figures(found: Statistics) -> dict[str, Any]:
    # An id opens its table, and a file gets passed around.
    without_ids = {"__all__": {"id"}}
    return found.model_dump(exclude={"pending": True, "games": without_ids, "kept": without_ids})


class Zip:
    """Compresses each file as it comes, so that they are never all in memory."""

    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._archive = zipfile.ZipFile(self._buffer, "w", zipfile.ZIP_DEFLATED)

    def add(self, name: str, text: str) -> None:
        self._archive.writestr(name, text)

    def finish(self) -> bytes:
        self._archive.close()
        return self._buffer.getvalue()
