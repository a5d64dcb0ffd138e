"""What is known of people, kept out of the log so that it can be erased."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spades.players.faces import Face
from spades.store.database import Database
from spades.store.schema import chat, guests
from spades.tables.chat import ChatMessage

CHAT_BACKLOG = 50
_NAMES = "SELECT id, name FROM guests WHERE id = ANY($1)"
_PROFILES = "SELECT id, name, face FROM guests WHERE id = ANY($1)"
_RECENT_CHAT = f"""
SELECT chat.id, player_id, name, text FROM chat JOIN guests ON guests.id = player_id
WHERE table_id = $1 ORDER BY chat.id DESC LIMIT {CHAT_BACKLOG}
"""
_LATEST_CHAT = "SELECT table_id, max(id) FROM chat WHERE table_id = ANY($1) GROUP BY table_id"


@dataclass(frozen=True)
class Profile:
    name: str
    face: Face | None = None


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, players: Iterable[str | None]) -> dict[str, str]:
        """Those who have been erased are left out."""
        rows = await self._database.raw_rows(_NAMES, [player for player in players if player])
        return dict(rows)

    async def profiles(self, players: Iterable[str | None]) -> dict[str, Profile]:
        rows = await self._database.raw_rows(_PROFILES, [player for player in players if player])
        return {player: Profile(name, face) for player, name, face in rows}

    async def set_face(self, player: str, face: Face | None) -> None:
        await self._database.rows(guests.update().where(guests.c.id == player).values(face=face))

    async def meet(self, player: str, default_name: str) -> None:
        await self._database.rows(
            self._database.upsert(guests, "checked_at"), {"id": player, "name": default_name}
        )

    async def rename(self, player: str, name: str) -> None:
        await self._database.rows(
            self._database.upsert(guests, "name", "checked_at"), {"id": player, "name": name}
        )


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def say(self, table_id: str, player: str, text: str, at: int) -> None:
        row = {"table_id": table_id, "player_id": player, "text": text, "at": at}
        await self._database.rows(chat.insert(), row)

    async def recent(self, table_id: str) -> list[ChatMessage]:
        rows = await self._database.raw_rows(_RECENT_CHAT, table_id)
        return [ChatMessage(*row) for row in reversed(rows)]

    async def latest(self, table_ids: Sequence[str]) -> dict[str, int]:
        rows = await self._database.raw_rows(_LATEST_CHAT, list(table_ids))
        return dict(rows)
