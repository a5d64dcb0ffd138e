"""What is stored of a player beside their games, for their export. No secret and no id is in it."""

import json
from typing import Any

import sqlalchemy as sa

from spades.store.database import Database
from spades.store.schema import (
    blocks,
    devices,
    guests,
    passkeys,
    ratings,
    recovery_codes,
    reports,
    results,
    scorepads,
)


async def player_data(database: Database, player: str) -> dict[str, Any]:
    async def rows(table: sa.Table, *columns: str) -> list[dict[str, Any]]:
        query = sa.select(*table.c[columns]).where(table.c.player_id == player).order_by(columns[0])
        return [row._asdict() for row in await database.rows(query)]

    own = await database.rows(
        sa.select(*guests.c["face", "banned_at"]).where(guests.c.id == player)
    )
    blocked = sa.select(guests.c.name).where(
        guests.c.id == blocks.c.blocked_id, blocks.c.player_id == player
    )
    rating = await rows(ratings, "mu", "sigma", "games", "provisional", "listed")
    return {
        **(own[0]._asdict() if own else {}),
        "devices": await rows(devices, "added_at", "seen_at", "label"),
        "passkeys": await rows(passkeys, "added_at", "label"),
        "recovery_codes": await rows(recovery_codes, "added_at"),
        "rating": next(iter(rating), None),
        "rated_games": await rows(results, "at", "outcome", "before", "after", "provisional"),
        "blocked": [name for (name,) in await database.rows(blocked)],
        "reports": await rows(reports, "at", "name", "reason", "note"),
        "scorepads": [
            {"at": row["updated_at"], **json.loads(row["body"])}
            for row in await rows(scorepads, "updated_at", "body")
        ],
    }
