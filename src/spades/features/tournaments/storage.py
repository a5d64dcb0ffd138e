"""Keeping tournaments. A change is written whole, if the version is still the one that was read."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import SystemRandom
from typing import Any, get_args
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import in_thread, paced
from spades.app.clock import now_ms
from spades.app.errors import Conflict, NewerFormat, OverLimit
from spades.app.format import adapter, refusing_the_unknown
from spades.features.tournaments import events as ev
from spades.features.tournaments.fold import Draft, advance
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.schema import log, people, tournaments
from spades.features.tournaments.tournament import NoTournament, Person, Tournament
from spades.store.database import Database
from spades.store.quota import Quota
from spades.tables.ids import derived_id, random_id

MOST_EVENTS = 20_000
"""An organizer has twice as many, so that no player can use them all up."""
MOST_KEPT = 500
_QUOTA = Quota("guest_tournaments", MOST_KEPT, "You have too many tournaments: delete some first.")
_CACHED = 64
_KINDS = {kind.__name__: kind for kind in get_args(ev.Event)}
_HEAD = "SELECT version, name, secret, club_id, updated_at FROM tournaments WHERE id = $1"


@dataclass(frozen=True, eq=False)
class Kept:
    id: str
    version: int
    secret: str
    club: str | None
    updated_at: int
    seq: int
    """How many events the log holds."""
    tournament: Tournament

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.tournament)

    @property
    def token(self) -> str:
        """Makes an organizer of whoever holds it."""
        return derived_id("organize", self.secret, self.tournament.dismissals)

    def table_id(self, game: int) -> str:
        return derived_id("table", self.secret, game)


@dataclass(frozen=True)
class Logged:
    seq: int
    at: int
    by: int | None
    event: ev.Event


class Storage:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: dict[str, Kept] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, its_id: str) -> Kept:
        async with self._lock(its_id):
            return await self._find(its_id)

    async def add(self, its_id: str, draft: Draft, club: str | None, player: str) -> None:
        """One that has this id already stays as it is."""
        blank = Kept(its_id, 0, random_id(), club, draft.now, 0, Tournament(draft.tournament.plan))
        row = {"id": its_id, "secret": blank.secret, "club_id": club}
        with suppress(Conflict):
            async with self._database.transaction() as connection:
                await connection.execute(tournaments.insert(), row | _summary(_after(blank, draft)))
                await self._append(connection, blank, draft, None)
                await _QUOTA.check(connection, player, people.c.player_id == player)

    async def change(
        self, its_id: str, decide: Callable[[Kept, Draft], None], key: str | None = None
    ) -> tuple[Kept, Kept]:
        """Before and after. `decide` runs again whenever another process has written first."""
        async with self._lock(its_id):
            while True:
                kept = await self._find(its_id)
                draft = Draft(kept.tournament, now_ms(), SystemRandom())
                if not (key and await self._has(its_id, key)):
                    await in_thread(decide, kept, draft)  # A large draw takes a while.
                if not draft.events:
                    return kept, kept
                trusted = draft.by is None or draft.by in kept.tournament.organizers
                if kept.seq > MOST_EVENTS * (1 + trusted):
                    raise OverLimit(
                        "tournament_events", "This tournament has had too many changes."
                    )
                if after := await self._write(kept, draft, key):
                    return kept, self._remember(after)

    async def events(self, its_id: str, start: int = 0, stop: int = 2**30) -> AsyncIterator[Logged]:
        query = sa.select(*log.c["seq", "at", "person", "body"]).order_by(log.c.seq)
        some = query.where(log.c.tournament_id == its_id, log.c.seq >= start, log.c.seq < stop)
        async for seq, at, person, body in paced(await self._database.rows(some), 20):
            yield Logged(seq, at, person, decode(body))

    async def _find(self, its_id: str) -> Kept:
        """The version is read first, so what is kept under it is never older than it."""
        rows, kept = await self._database.raw_rows(_HEAD, its_id), self._cache.get(its_id)
        if not rows:
            self._cache.pop(its_id, None)
            raise NoTournament
        version, name, secret, club, updated_at = rows[0]
        if kept and (kept.version, kept.secret) == (version, secret):
            return kept
        seq, t = (kept.seq, kept.tournament) if kept and kept.secret == secret else (0, None)
        async for each in self.events(its_id, seq):
            if t is None and isinstance(each.event, ev.Planned):
                t = Tournament(each.event.plan)
            assert t is not None
            seq, t = seq + 1, advance(t, each.event, each.at)
        query = sa.select(*people.c["number", "name", "player_id", "team"])
        named = await self._database.rows(query.where(people.c.tournament_id == its_id))
        if t is None or not named:  # It has just been deleted.
            raise NoTournament
        t = replace(t, name=name, people={row.number: Person(*row) for row in named})
        return self._remember(Kept(its_id, version, secret, club, updated_at, seq, t))

    async def _write(self, kept: Kept, draft: Draft, key: str | None) -> Kept | None:
        after = _after(kept, draft)
        same = tournaments.c.id == kept.id, tournaments.c.version == kept.version
        update = tournaments.update().where(*same).values(await in_thread(_summary, after))
        async with self._database.transaction() as connection:
            if not (await connection.execute(update)).rowcount:
                return None
            await self._append(connection, kept, draft, key)
        return after

    async def _append(
        self, connection: AsyncConnection, kept: Kept, draft: Draft, key: str | None
    ) -> None:
        shared = {"tournament_id": kept.id, "at": draft.now, "person": draft.by, "key": key}
        numbered = enumerate(draft.events, kept.seq)
        rows = [shared | {"seq": seq, "body": encode(event)} for seq, event in numbered]
        await connection.execute(log.insert(), rows)
        if changed := [
            {
                "tournament_id": kept.id,
                "number": n,
                "name": it.name,
                "player_id": it.player,
                "team": it.team,
            }
            for n, it in draft.tournament.people.items()
            if it != kept.tournament.people.get(n)
        ]:
            upsert = self._database.upsert(people, "name", "player_id", "team")
            await connection.execute(upsert, changed)

    async def _has(self, its_id: str, key: str) -> bool:
        made = sa.exists().where(log.c.key == key, log.c.tournament_id == its_id)
        return bool(await self._database.value(sa.select(made)))

    def _lock(self, its_id: str) -> asyncio.Lock:
        """Within a process, a roomful who press at once take turns, and share one reading."""
        return self._locks.setdefault(its_id, asyncio.Lock())

    def _remember(self, kept: Kept) -> Kept:
        self._cache.pop(kept.id, None)
        self._cache[kept.id] = kept
        if len(self._cache) > _CACHED:
            del self._cache[next(iter(self._cache))]
        return kept


async def delete(connection: AsyncConnection, ids: Sequence[str]) -> None:
    for column in (tournaments.c.id, log.c.tournament_id, people.c.tournament_id):
        await connection.execute(column.table.delete().where(column.in_(ids)))


def encode(event: ev.Event) -> str:
    fields = adapter(type(event)).dump_python(event, mode="json")
    return json.dumps({"type": type(event).__name__, **fields}, separators=(",", ":"))


def decode(body: str) -> ev.Event:
    fields = json.loads(body)
    if (kind := _KINDS.get(fields.pop("type"))) is None:
        raise NewerFormat
    with refusing_the_unknown():
        event: ev.Event = adapter(kind).validate_python(fields, extra="forbid")
    return event


def _after(kept: Kept, draft: Draft) -> Kept:
    version, seq = kept.version + 1, kept.seq + len(draft.events)
    return replace(
        kept, version=version, seq=seq, updated_at=draft.now, tournament=draft.tournament
    )


def _summary(kept: Kept) -> dict[str, Any]:
    t, progress = kept.tournament, kept.progress
    return {
        "version": kept.version,
        "name": t.name,
        "status": progress.status,
        "line": progress.in_a_line,
        "updated_at": kept.updated_at,
        "due_at": kept.updated_at if t.open_tables else None,
    }
