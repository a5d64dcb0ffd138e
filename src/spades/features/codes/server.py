"""docs/friends.md works out the odds of a guess from the length, the lifetime and the limits."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace

import sqlalchemy as sa

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Codes
from spades.app.context import Context
from spades.app.errors import BadRequest, Forbidden, NotFound
from spades.app.ports.policy import Limit
from spades.app.routes import Routes
from spades.store.feature import Ages, SqlFeature
from spades.store.schema import metadata
from spades.tables.messages.base import Message
from spades.tables.table import NoTable

DIGITS = 9
LASTS_MS = 2 * 3_600_000
FROM_ONE_ADDRESS = Limit(
    "wrong_codes", 10, 360, "Too many wrong codes. Wait 6 minutes, or ask for the link."
)
FROM_EVERYONE = Limit(
    "wrong_codes_in_all", 600, 6, "This server is getting too many wrong codes. Ask for the link."
)
route = Routes()

codes = sa.Table(
    "codes",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("path", sa.Text, nullable=False, index=True, unique=True),
    sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
)


class TableCode(Message):
    code: str


class CodeFound(Message):
    path: str


class SqlCodes(Codes, SqlFeature):
    routes = route

    async def keep(self, path: str, lasts_ms: int) -> str:
        until = {"expires_at": now_ms() + lasts_ms}
        renew = codes.update().where(codes.c.path == path).values(until)
        while not (rows := await self.database.rows(renew.returning(codes.c.code))):
            row = {"code": f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", "path": path}
            await self.database.rows(self.database.upsert(codes), row | until)
        return str(rows[0].code)

    async def path_of(self, code: str) -> str | None:
        query = sa.select(codes.c.path).where(codes.c.code == code, codes.c.expires_at > now_ms())
        return await self.database.value(query)

    async def expire(self, ages: Ages) -> None:
        await self.database.rows(codes.delete().where(codes.c.expires_at <= ages.now))


@route.post("/tables/{table_id}/code")
async def table_code(context: Context, caller: Caller, table_id: str) -> TableCode:
    caller.check_not_banned()
    async with context.hub.room(table_id) as room:
        table = room.table
    if table.kind != "friends" or not table.settings.hosted or caller.player not in table.players:
        raise Forbidden("Only those seated at a table of friends have its code.")
    return TableCode(code=await context[Codes].keep(f"/t/{table_id}", LASTS_MS))


@route.get("/codes/{code}")
async def follow_code(context: Context, caller: Caller, code: str) -> CodeFound:
    """A try counts from the start, as many may come at once, and is refunded if it is right."""
    caller.check_not_banned()
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", code):
        raise BadRequest(f"A code has {DIGITS} digits.")
    counts = (FROM_ONE_ADDRESS, caller), (FROM_EVERYONE, replace(caller, address=""))
    for limit, whose in counts:
        context.policy.count(limit, whose)
    path = await context[SqlCodes].path_of(code)
    if path is None or not await _is_welcome(context, caller.player, path):
        raise NotFound("No table or tournament has that code. Check it, or ask for the link.")
    for limit, whose in counts:
        context.policy.count(limit, whose, -1)
    return CodeFound(path=path)


async def _is_welcome(context: Context, player: str, path: str) -> bool:
    if (table_id := path.removeprefix("/t/")) == path:
        return True
    with suppress(NoTable):
        async with context.hub.room(table_id) as room:
            table = room.table
        barriers = await context.people.barriers({player, table.host, *table.players})
        return player not in table.removed and not barriers.keep_out(table, player)
    return False
