"""Scorepads on a server. A change to their table needs a migration."""

from collections.abc import Sequence

import sqlalchemy as sa

from spades.features.scorepad.pad import KeptPad, NoScorepad
from spades.features.scorepad.routes import on_a_server, route
from spades.features.scorepad.storage import Scorepads, decode_pad, encode_pad, summary_of
from spades.features.scorepad.totals import add_up
from spades.store.feature import Ages, SqlFeature
from spades.store.quota import Quota
from spades.store.retention import MOST_AT_ONCE
from spades.store.schema import TYPED, metadata
from spades.tables.ids import derived_id

MOST_KEPT = 500
_QUOTA = Quota("guest_scorepads", MOST_KEPT, f"You have {MOST_KEPT} scorepads: delete some first.")
_VERSION = "SELECT version FROM scorepads WHERE id = $1"

# `body` is a whole `Pad`, names and all. `status` is blank, playing or over.
scorepads = sa.Table(
    "scorepads",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("updated_at", sa.BigInteger, nullable=False, index=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("summary", sa.Text),
    sa.Column("key", sa.Text),
    sa.Column("fixture", sa.Text, index=True),
    info=TYPED,
)


class SqlScorepads(Scorepads, SqlFeature):
    routes = (*route, *on_a_server)
    owned = (scorepads.c.player_id,)

    async def find(self, pad_id: str) -> KeptPad:
        for row in await self.database.rows(scorepads.select().where(scorepads.c.id == pad_id)):
            pad = decode_pad(row.body)
            return KeptPad(
                pad_id, row.player_id, row.version, row.updated_at, pad, row.key, row.fixture
            )
        raise NoScorepad

    async def version(self, pad_id: str) -> int | None:
        return next((each for (each,) in await self.database.raw_rows(_VERSION, pad_id)), None)

    async def summaries(self, player: str) -> Sequence[tuple[str, str | None]]:
        query = sa.select(scorepads.c.id, scorepads.c.summary)
        return await self.database.rows(query.where(scorepads.c.player_id == player))

    async def add(self, kept: KeptPad) -> None:
        row = {"id": kept.id, "player_id": kept.keeper, "fixture": kept.fixture, **_contents(kept)}
        await _QUOTA.put(self.database, scorepads, row)

    async def replace(self, version: int, kept: KeptPad) -> bool:
        same = scorepads.c.id == kept.id, scorepads.c.version == version
        update = scorepads.update().where(*same).values(_contents(kept))
        return bool(await self.database.rows(update.returning(scorepads.c.id)))

    async def delete(self, pad_id: str) -> None:
        await self.database.rows(scorepads.delete().where(scorepads.c.id == pad_id))

    async def bodies(self, player: str) -> Sequence[tuple[str, int, str]]:
        query = sa.select(*scorepads.c["id", "updated_at", "body"])
        return await self.database.rows(query.where(scorepads.c.player_id == player))

    def alias(self, player: str, pad_id: str) -> str:
        return derived_id("alias", player, pad_id)

    async def expire(self, ages: Ages) -> None:
        at, blank = scorepads.c.updated_at, scorepads.c.status == "blank"
        nobodys = scorepads.c.fixture > ""
        for old in (blank & (at < ages.unplayed), nobodys & (at < ages.guests), at < ages.games):
            some = sa.select(scorepads.c.id).where(old).limit(MOST_AT_ONCE)
            await self.database.rows(scorepads.delete().where(scorepads.c.id.in_(some)))


def _contents(kept: KeptPad) -> dict[str, object]:
    pad = kept.pad
    status = "playing" if pad.hands or pad.corrections else "blank"
    return {
        "version": kept.version,
        "status": status if add_up(pad).now.winner is None else "over",
        "updated_at": kept.updated_at,
        "body": encode_pad(pad),
        "summary": summary_of(kept),
        "key": kept.key,
    }
