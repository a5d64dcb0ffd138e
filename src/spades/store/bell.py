"""PostgreSQL's LISTEN/NOTIFY, to say only "look at table X". A slow poll covers what it loses."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, cast

from spades.store.database import Database, in_batches

Topic = Literal["log", "people", "chat"]
_CHANNEL = "spades"
_RINGS_A_PAYLOAD = 150  # A payload is capped at 8,000 bytes.
_KEEPALIVE_S = 5
_RETRY_S = 0.5

logger = logging.getLogger(__name__)


class Bell:
    """Rings after the commit, not in it: NOTIFY's lock would make commits wait for each other."""

    def __init__(self, database: Database, process_id: str) -> None:
        self._database = database
        self._process_id = process_id
        self._rings: set[str] = set()
        self._rung = asyncio.Event()

    def ring(self, table_id: str, topic: Topic) -> None:
        if self._database.shared:
            self._rings.add(f"{topic}:{table_id}")
            self._rung.set()

    async def run(self, hear: Callable[[str, Topic], None]) -> None:
        """Sends and listens until cancelled. With SQLite there is nobody to tell."""
        while self._database.shared:
            try:
                await self._serve(hear)
            except Exception as error:
                logger.debug("bell_lost", extra={"error": str(error)})
                await asyncio.sleep(_RETRY_S)

    async def _serve(self, hear: Callable[[str, Topic], None]) -> None:
        def on_payload(_connection: object, _pid: int, _channel: str, payload: str) -> None:
            sender, *rings = payload.split()
            for ring in rings if sender != self._process_id else ():
                topic, _, table_id = ring.partition(":")
                hear(table_id, cast(Topic, topic))

        connection = await self._database.connect_to_postgres()
        try:
            connection.add_termination_listener(lambda _: self._rung.set())
            await connection.execute("SET synchronous_commit = off")
            await connection.add_listener(_CHANNEL, on_payload)
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_KEEPALIVE_S):
                        await self._rung.wait()
                self._rung.clear()
                if not self._rings:
                    await connection.execute("SELECT 1")
                rings, self._rings = list(self._rings), set()
                for batch in in_batches(rings, _RINGS_A_PAYLOAD):
                    payload = " ".join([self._process_id, *batch])
                    await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, payload)
        finally:
            connection.terminate()
