"""What is known of people, kept out of the log so that it can be erased."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

import sqlalchemy as sa

from spades.store.database import Database, in_batches
from spades.store.schema import chat, guests, seat_links
from spades.tables.chat import ChatMessage

CHAT_BACKLOG = 50


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, players: Iterable[str | None]) -> dict[str, str]:
        """Those who have been erased are left out."""
        return {
            player: name
            for batch in in_batches([player for player in players if player])
            for player, name in await self._database.rows(
                guests.select().where(guests.c.id.in_(batch))
            )
        }

    async def meet(self, player: str, default_name: str) -> None:
        await self._database.rows(
            self._database.upsert(guests), {"id": player, "name": default_name}
        )

    async def rename(self, player: str, name: str) -> None:
        await self._database.rows(
            self._database.upsert(guests, "name"), {"id": player, "name": name}
        )


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def say(self, table_id: str, player: str, text: str, at: int) -> None:
        row = {"table_id": table_id, "player_id": player, "text": text, "at": at}
        await self._database.rows(chat.insert(), row)

    async def recent(self, table_id: str) -> list[ChatMessage]:
        query = (
            sa.select(chat.c.id, chat.c.player_id, guests.c.name, chat.c.text)
            .join_from(chat, guests, guests.c.id == chat.c.player_id)
            .where(chat.c.table_id == table_id)
            .order_by(chat.c.id.desc())
            .limit(CHAT_BACKLOG)
        )
        return [ChatMessage(*row) for row in reversed(await self._database.rows(query))]

    async def latest(self, table_ids: Sequence[str]) -> dict[str, int]:
        query = sa.select(chat.c.table_id, sa.func.max(chat.c.id)).group_by(chat.c.table_id)
        return {
            table_id: line
            for batch in in_batches(table_ids)
            for table_id, line in await self._database.rows(query.where(chat.c.table_id.in_(batch)))
        }


class SeatLinks:
    """One live link for each seated player. Only a hash of its token is kept."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, table_id: str, player: str, token: str, expires_at: int) -> None:
        row = {"table_id": table_id, "player_id": player}
        await self._database.rows(
            self._database.upsert(seat_links, "token_hash", "expires_at"),
            {**row, "token_hash": _hashed(token), "expires_at": expires_at},
        )

    async def find(self, token: str, now: int) -> tuple[str, str] | None:
        """The table, and the seat's owner."""
        query = sa.select(seat_links.c.table_id, seat_links.c.player_id).where(
            seat_links.c.token_hash == _hashed(token), seat_links.c.expires_at > now
        )
        return next(((table, owner) for table, owner in await self._database.rows(query)), None)

    async def spend(self, token: str) -> None:
        await self._database.rows(
            seat_links.delete().where(seat_links.c.token_hash == _hashed(token))
        )


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
