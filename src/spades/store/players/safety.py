"""Blocks, reports and bans, and whose typed chat is turned on."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import sqlalchemy as sa

from spades.store.database import Database
from spades.store.schema import blocks, chat, guests, match_queue, open_chats, ratings, reports
from spades.tables.chat import ChatFilter

_BLOCKS_OF = "SELECT player_id, blocked_id FROM blocks WHERE blocked_id = ANY($1)"
_OPEN_CHATS = "SELECT player_id FROM open_chats WHERE table_id = $1"


@dataclass(frozen=True)
class Report:
    player_id: str
    """Who made it."""
    reported_id: str
    game_id: str
    at: int
    reason: str
    note: str
    name: str
    """The reported player's, at the time."""


class Safety:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def block(self, player: str, other: str) -> None:
        row = {"player_id": player, "blocked_id": other}
        await self._database.rows(self._database.upsert(blocks), row)

    async def unblock(self, player: str, other: str) -> None:
        await self._database.rows(
            blocks.delete().where(blocks.c.player_id == player, blocks.c.blocked_id == other)
        )

    async def blocked_by(self, player: str) -> list[str]:
        query = sa.select(blocks.c.blocked_id).where(blocks.c.player_id == player)
        return [other for (other,) in await self._database.rows(query)]

    async def blocks_in_queue(self) -> set[tuple[str, str]]:
        """(blocker, blocked), where both are waiting for a match."""
        waiting = sa.select(match_queue.c.player_id).where(match_queue.c.game_id.is_(None))
        query = blocks.select().where(
            blocks.c.player_id.in_(waiting), blocks.c.blocked_id.in_(waiting)
        )
        return {(player, other) for player, other in await self._database.rows(query)}

    async def set_open_chat(self, table_id: str, player: str, opened: bool) -> None:
        if opened:
            row = {"table_id": table_id, "player_id": player}
            await self._database.rows(self._database.upsert(open_chats), row)
        else:
            await self._database.rows(open_chats.delete().where(_chat_of(table_id, player)))

    async def filter_at(self, table_id: str, speakers: Set[str]) -> ChatFilter:
        blocked = await self._database.raw_rows(_BLOCKS_OF, list(speakers)) if speakers else ()
        opened = await self._database.raw_rows(_OPEN_CHATS, table_id)
        return ChatFilter(
            frozenset(player for (player,) in opened), frozenset((a, b) for a, b in blocked)
        )

    async def report(self, report: Report) -> None:
        """A second report of the same person, in the same game, replaces the first."""
        update = self._database.upsert(reports, "at", "reason", "note")
        await self._database.rows(update, vars(report))

    async def reports(self, by: str | None = None) -> list[Report]:
        """Oldest first."""
        query = reports.select().where(reports.c.player_id == by) if by else reports.select()
        return [Report(*row) for row in await self._database.rows(query.order_by("at"))]

    async def dismiss_reports(self, reported: str) -> int:
        about = reports.delete().where(reports.c.reported_id == reported)
        return len(await self._database.rows(about.returning(reports.c.at)))

    async def said_at(self, table_id: str, player: str, most: int) -> list[str]:
        """The latest lines, oldest first."""
        said = sa.select(chat.c.text).where(chat.c.table_id == table_id, chat.c.player_id == player)
        rows = await self._database.rows(said.order_by(chat.c.id.desc()).limit(most))
        return [text for (text,) in reversed(rows)]

    async def set_banned(self, player: str, at: int | None) -> None:
        """A ban also takes the player off the leaderboard, and out of the queue."""
        async with self._database.transaction() as connection:
            await connection.execute(
                guests.update().where(guests.c.id == player), {"banned_at": at}
            )
            if at is not None:
                theirs = ratings.update().where(ratings.c.player_id == player)
                await connection.execute(theirs.values(listed=False))
                queued = match_queue.c.player_id == player, match_queue.c.game_id.is_(None)
                await connection.execute(match_queue.delete().where(*queued))

    async def find_players(
        self, id_start: str = "", name_part: str = "", banned: bool = False, most: int = 50
    ) -> Sequence[tuple[str, str, int | None]]:
        """(id, name, when banned)."""
        query = sa.select(guests.c.id, guests.c.name, guests.c.banned_at).where(
            guests.c.id.startswith(id_start, autoescape=True),
            guests.c.name.icontains(name_part, autoescape=True),
            *([guests.c.banned_at.is_not(None)] if banned else []),
        )
        return await self._database.rows(query.order_by(guests.c.name).limit(most))


def _chat_of(table_id: str, player: str) -> sa.ColumnElement[bool]:
    return (open_chats.c.table_id == table_id) & (open_chats.c.player_id == player)
