"""The feature's part in a server. It answers for the shared tables' rows too."""

from collections.abc import Iterable
from functools import partial

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.export import Export
from spades.app.feature import Job
from spades.features.players.credentials import Credentials
from spades.features.players.merging import finish_merges
from spades.features.players.routes import route
from spades.features.players.schema import device_links, passkeys, recovery_codes
from spades.features.players.sign_in import signing_in
from spades.store.devices import signing_out
from spades.store.feature import Ages, SqlFeature
from spades.store.schema import (
    blocks,
    chat,
    devices,
    guests,
    members,
    merges,
    open_chats,
    presence,
    tables,
)

RESUME_MERGES_EVERY_S = 5


class Players(SqlFeature):
    routes = (*route, *signing_in)
    owned = (
        *(it.c.player_id for it in (devices, device_links, recovery_codes, passkeys, merges)),
        *(it.c.player_id for it in (chat, open_chats, blocks)),
        blocks.c.blocked_id,
    )
    many = (chat.c.player_id,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._credentials = Credentials(self.database)
        self.parts = (self._credentials,)

    def jobs(self) -> Iterable[Job]:
        yield RESUME_MERGES_EVERY_S, partial(finish_merges, self.context)

    async def export(self, player: str, export: Export) -> None:
        """No secret and no id goes in."""
        own = sa.select(*guests.c["name", "face", "banned_at"]).where(guests.c.id == player)
        blocked = await self.store.guests.names(await self.store.blocks.made_by(player))
        export.record |= {
            **next((row._asdict() for row in await self.database.rows(own)), {"name": None}),
            "devices": await self.rows_of(player, devices, "added_at", "seen_at", "label"),
            "passkeys": await self.rows_of(player, passkeys, "added_at", "label"),
            "recovery_codes": await self.rows_of(player, recovery_codes, "added_at"),
            "blocked": list(blocked.values()),
            "chat": await self.rows_of(player, chat, "at", "text"),
        }

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        for table in (device_links, presence):
            await connection.execute(table.delete().where(table.c.player_id == old))
        await super().merge(connection, old, new)
        themselves = blocks.c.player_id == new, blocks.c.blocked_id == new
        await connection.execute(blocks.delete().where(*themselves))

    async def merge_many(self, old: str, new: str) -> None:
        await super().merge_many(old, new)
        await self._change_opener(old, opened_by=new)

    async def erase_many(self, player: str) -> None:
        await super().erase_many(player)
        await self._change_opener(player, opened_by=None, opened_from=None)
        async for these in self.database.few_at_a_time(members.c.player_id, player):
            await self.database.rows(members.delete().where(these))

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        await connection.execute(signing_out(devices.c.player_id == player, now_ms()))
        await super().erase(connection, player)
        for column in (members.c.player_id, presence.c.player_id, guests.c.id):
            await connection.execute(column.table.delete().where(column == player))
        opened = tables.update().where(tables.c.opened_by == player)
        await connection.execute(opened.values(opened_by=None, opened_from=None))

    async def expire(self, ages: Ages) -> None:
        await self._credentials.expire(ages.now)

    async def _change_opener(self, player: str, **values: str | None) -> None:
        async for these in self.database.few_at_a_time(tables.c.opened_by, player):
            await self.database.rows(tables.update().where(these).values(values))
