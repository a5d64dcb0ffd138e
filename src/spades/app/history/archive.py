"""Finding histories. A table's is made from its log when it is asked for, and then kept."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress

from spades.app.background import paced
from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.errors import NewerFormat
from spades.app.history.from_log import HistoryBuilder
from spades.app.history.history import (
    History,
    NoHistory,
    NotFinished,
    Summary,
    described,
    latest_first,
    stamp,
)
from spades.rules.frozen import changed

ANSWER_WITHIN_S = 1.0
"""How long a page waits for its games to be added up, before it is told to ask again."""
GAMES_A_READ = 200
GAMES_A_TURN = 40
"""Of their summaries, between two turns for live games."""
_EVENTS_AT_ONCE = 20


class Archive(ABC):
    """Each host adds the storage."""

    def __init__(self, context: Context) -> None:
        self._context = context

    async def open(self, caller: Caller, address: str, hand: int | None = None) -> History:
        """For every route that shows cards: it refuses those that the caller has yet to play."""
        history = await self.find(
            await self._context.directory.reviewed_at(address) or address, hand
        )
        await self._context.policy.check_may_see(caller, history.deals)
        if history.owner == caller.player:
            await self.claim(caller.player)
        return history

    async def find(self, history_id: str, hand: int | None = None) -> History:
        """Up to date, or at least as far as `hand`: a finished hand never changes."""
        history = await self.stored(history_id)
        has_hand = history is not None and hand is not None and hand < len(history.hands)
        if history is None or (history.summary.kind == "table" and not has_hand):
            length = (await self._context.log.lengths([history_id])).get(history_id)
            if length is None:
                raise NoHistory
            if history is None or history.summary.stamp != stamp(length):
                history = await self._rebuild(history_id)
        if not 0 <= (hand or 0) < len(history.hands):
            raise NotFinished
        return history

    async def games_of(
        self, player: str, within_s: float = ANSWER_WITHIN_S
    ) -> tuple[dict[str, Summary], int]:
        """The player's games, latest first, and how many more there was no time to update."""
        known_as = await self._context.directory.ids_of(player)
        ids = await self._context.directory.played_by(player)
        games, stale = dict[str, Summary | None].fromkeys(ids), []
        for start in range(0, len(ids), GAMES_A_READ):
            some = ids[start : start + GAMES_A_READ]
            lengths, found = await self._context.log.lengths(some), await self.summaries(some)
            games |= {it: _played_as(game, player, known_as) for it, game in found.items()}
            stale += [
                it
                for it, length in lengths.items()
                if it not in found or found[it].stamp != stamp(length)
            ]
        deadline, pending = time.monotonic() + within_s, 0
        for table_id in stale:
            if time.monotonic() > deadline:
                pending += 1
            else:
                with suppress(NewerFormat, NoHistory):
                    summary = (await self._rebuild(table_id)).summary
                    games[table_id] = _played_as(summary, player, known_as)
        return latest_first({it: game for it, game in games.items() if game}), pending

    async def saved_by(self, player: str) -> dict[str, Summary]:
        """Imports and shares, latest first."""
        saved = await self.summaries(await self.owned_by(player))
        for history_id in [it for it, summary in saved.items() if summary.stamp != stamp()]:
            with suppress(NewerFormat):
                if history := await self.stored(history_id):
                    saved[history_id] = (history := described(history)).summary
                    await self.refresh(history)
        return latest_first(saved)

    async def _rebuild(self, table_id: str) -> History:
        if not (entries := await self._context.log.read(table_id)):
            raise NoHistory
        builder = HistoryBuilder(table_id, entries[0])
        async for entry in paced(entries[1:], _EVENTS_AT_ONCE):
            builder.add(entry)
        await self.refresh(history := builder.history())
        return history

    @abstractmethod
    async def stored(self, history_id: str) -> History | None: ...

    @abstractmethod
    async def summaries(self, history_ids: Sequence[str]) -> dict[str, Summary]: ...

    @abstractmethod
    async def owned_by(self, player: str) -> list[str]: ...

    @abstractmethod
    async def add(self, history: History, caller: Caller | None = None) -> None:
        """An import or a share, unless one has its id. It counts against the caller's limits."""

    @abstractmethod
    async def refresh(self, history: History) -> None:
        """Keeps what has been worked out again, unless its source has been erased meanwhile."""

    @abstractmethod
    async def delete(self, history_id: str) -> None:
        """An import or a share, with its reviews."""

    async def claim(self, owner: str) -> None:
        """They have come back with their cookie, so what they brought without one is kept."""


def _played_as(game: Summary, player: str, known_as: set[str]) -> Summary | None:
    """With only their part, under the id that they have now. None if they had no part."""
    parts = (part for each, part in game.parts.items() if each in known_as)
    part = game.parts.get(player) or next(parts, None)
    return changed(game, parts={player: part}) if part else None
