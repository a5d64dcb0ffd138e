"""The files that a player takes away, and brings back."""

import asyncio
import io
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Set
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from math import inf
from typing import Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from spades.app.background import in_thread, paced
from spades.app.context import Context
from spades.app.errors import NewerFormat, NotFound
from spades.app.history.archive import Archive
from spades.app.history.history import as_pbn, day_of

_TOKENS_AT_ONCE = 2000
Outcome = str
"""The field of `Restored` that counts it, such as "games" or "known"."""
Steps = Iterable[Awaitable[Outcome]]
"""Each brings back one thing, so that one which is damaged costs no other."""


def file_name(at: int, extension: str) -> str:
    return f"spades-{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d-%H%M}.{extension}"


class _Unsent(list[bytes]):
    """A file that cannot seek, so that `ZipFile` never goes back to what has been sent."""

    def write(self, piece: bytes) -> int:
        self.append(piece)
        return len(piece)

    def flush(self) -> None:
        pass


class Export:
    """A zip of all that is stored of one player, sent as it is made.

    Exports that share `turns` write one game at a time between them.
    """

    def __init__(self, turns: asyncio.Lock) -> None:
        self.record: dict[str, Any] = {}
        """For `record.json`. It has no ids: one opens its table, and a file gets passed around."""
        self._turns = turns
        self._unsent = _Unsent()
        self._zip = ZipFile(cast(Any, self._unsent), "w", ZIP_DEFLATED)
        self._pieces: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._numbers = count(1)

    async def pieces(self, fill: Callable[["Export"], Awaitable[None]]) -> AsyncIterator[bytes]:
        """`fill` gets on only as fast as these are taken, and stops if they no longer are."""
        writing = asyncio.create_task(self._write(fill))
        writing.add_done_callback(lambda _: self._pieces.put_nowait(None))
        try:
            while (piece := await self._pieces.get()) is not None:
                yield piece
                self._pieces.task_done()
            await writing
        finally:
            writing.cancel()

    async def send(self) -> None:
        """What has been added so far."""
        self._pieces.put_nowait(b"".join(self._unsent))
        self._unsent.clear()
        await self._pieces.join()

    def add(self, name: str, text: str) -> None:
        self._zip.writestr(name, text)

    def add_item(self, folder: str, its_id: str, item: Mapping[str, Any]) -> None:
        """For `Feature.restore` to bring back."""
        self.add(f"backup/{folder}/{its_id}.json", json.dumps(item))

    async def add_history(
        self, context: Context, folder: str, history_id: str, played_by: Set[str] = frozenset()
    ) -> None:
        """Given `played_by`, only if one of those has finished a hand of it."""
        with suppress(NotFound, NewerFormat):
            async with self._turns:
                history = await context[Archive].find(history_id)
                if played_by and played_by.isdisjoint(history.players):
                    return
                names = await context.people.names(history.players)
                name = f"{folder}/{day_of(history.summary.at)}-{next(self._numbers)}.pbn"
                self.add(name, await in_thread(as_pbn, history.hands, names))
            await self.send()

    async def _write(self, fill: Callable[["Export"], Awaitable[None]]) -> None:
        await fill(self)
        tokens = json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(self.record)
        text = "".join([it async for it in paced(tokens, _TOKENS_AT_ONCE)])
        await in_thread(self.add, "record.json", text)
        await in_thread(self._zip.close)
        await self.send()


class Brought:
    """An export of either host, even if it was unzipped and zipped again with its folder."""

    def __init__(self, body: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(body))
        files = {it.filename.replace("\\", "/"): it for it in self._zip.infolist()}
        record = min((name for name in files if f"/{name}".endswith("/record.json")), key=len)
        top = record.removesuffix("record.json")
        self.files = {name[len(top) :]: it for name, it in files.items() if name.startswith(top)}

    def items(self, folder: str) -> dict[str, str]:
        """The names of the files that `Export.add_item` wrote, by id."""
        pattern = re.compile(rf"backup/{folder}/([\w-]{{1,64}})\.json")
        return {it[1]: it[0] for it in map(pattern.fullmatch, self.files) if it}

    def read(self, name: str, most_bytes: float = inf) -> bytes:
        """No more than its stated size, which only these two methods can be held to."""
        info = self.files[name]
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or info.file_size > most_bytes:
            raise BadZipFile(name)
        with self._zip.open(info) as file:
            return file.read(info.file_size)
