"""Each feature adds its share to an export, and brings it back, which only ever adds."""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from spades.app.background import in_thread, paced
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import BadRequest, NewerFormat, OverLimit, Unavailable
from spades.app.export import Brought, Export, file_name
from spades.app.feature import Feature
from spades.app.ports.policy import Limit
from spades.app.routes import Answer, Route, from_json
from spades.features.backup.messages import BrowserNotes, Restored
from spades.store.rows import StorageFailed

FORMAT = 1
MB = 2**20
_ABOUT = "backup/about.json"
_RESTORES = Limit("restore_rate", 40, 30, "Too many exports from your network: wait ten minutes.")
"""Each costs 1, and 1 more for each megabyte to be read."""


@dataclass(frozen=True)
class _About:
    format: int
    notes: dict[str, str]


async def export_all(context: Context, caller: Caller, request: BrowserNotes) -> Answer:
    async def fill(export: Export) -> None:
        export.add(_ABOUT, json.dumps(vars(_About(FORMAT, request.notes))))
        for feature in context.features():
            await export.send()
            await feature.export(caller.player, export)

    pieces, name = Export(context[Backup].turns).pieces(fill), file_name(now_ms(), "zip")
    return Answer(b"", file_name=name, media_type="application/zip", pieces=pieces)


async def restore(context: Context, caller: Caller, body: bytes) -> Restored:
    if caller.new:
        raise BadRequest("Spades needs its cookie to know whose games these are.")
    context.policy.count(_RESTORES, caller)
    brought, about, size = await in_thread(context[Backup].open, body)
    context.policy.count(_RESTORES, caller, size / MB)
    counts: Counter[str] = Counter()
    for feature in context.features():
        async for step in paced(await feature.restore(caller, brought)):
            try:
                counts[await step] += 1
            except (StorageFailed, Unavailable):
                raise
            except OverLimit:
                counts["no_room"] += 1
            except NewerFormat:
                counts["newer"] += 1
            except Exception:  # A file that has been altered can break any rule.
                counts["damaged"] += 1
    return Restored(notes=about.notes, **counts)


def routes_within(most_bytes: int) -> Sequence[Route]:
    return (
        Route("POST", "/record/export", export_all, MB // 4),
        Route("POST", "/record/restore", restore, most_bytes),
    )


class Backup(Feature):
    """With a server's limits. It reads no logs: a device's games count for nothing there."""

    routes = routes_within(20 * MB)
    most_files, most_each, most_unzipped = 5000, 4 * MB, 16 * MB
    unread: tuple[str, ...] = ("backup/games/", "backup/imports/")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.turns = asyncio.Lock()

    def open(self, body: bytes) -> tuple[Brought, _About, int]:
        """With the size of what will be read."""
        # Each entry of a zip's directory begins so. Reading the directory is itself work.
        pieces = (body[at : at + MB + 3] for at in range(0, len(body), MB))  # For the GIL's sake.
        if sum(piece.count(b"PK\1\2") for piece in pieces) > self.most_files:
            raise BadRequest(f"That holds too many files: the limit is {self.most_files:,}.")
        try:
            brought, about = Brought(body), _About(FORMAT, {})
            read = (it for name, it in brought.files.items() if not name.startswith(self.unread))
            sizes = [max(it.file_size, it.compress_size) for it in read]
            fits = max(sizes) <= self.most_each and sum(sizes) <= self.most_unzipped
            if fits and _ABOUT in brought.files:
                about = from_json(_About, brought.read(_ABOUT, MB))
        except Exception:
            raise BadRequest(
                "That file was not made by “Export everything” in Spades, or is damaged."
            ) from None
        if not fits:
            most = f"{self.most_unzipped // MB} MB, and {self.most_each // MB} MB a file"
            raise BadRequest(f"Unzipped, that is too large: the limit is {most}.")
        if about.format > FORMAT:
            raise BadRequest("A newer release of Spades made that file. Update this one first.")
        return brought, about, sum(sizes)
