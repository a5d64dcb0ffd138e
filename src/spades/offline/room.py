"""A table that is open in this tab: it logs each move, then shows it, and plays the bots."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from spades.offline.clock import now_ms
from spades.offline.log import Log
from spades.offline.rows import NAMES, PLAYER, Conflict, StorageFailed
from spades.offline.thinking import Thinking
from spades.protocol.dispatch import events_for, rematch_events
from spades.protocol.messages import commands as cmd
from spades.protocol.messages.base import Message
from spades.protocol.messages.replies import Ack, BlunderWarning, Hint, Pong
from spades.protocol.present.table import TableView
from spades.protocol.updates import Updates
from spades.tables import playing
from spades.tables.events import Event, Rematched
from spades.tables.fold import advance
from spades.tables.shuffle import new_secret
from spades.tables.table import NoTable, Refusal, Table
from spades.tables.upkeep import Context, apply_events

RETRY_S = 2
"""How soon a bot tries again to store its move."""
_PRESENT = frozenset([PLAYER])


class Room:
    def __init__(
        self,
        table: Table,
        log: Log,
        thinking: Thinking,
        send: Callable[[Message], None] = lambda message: None,
    ) -> None:
        self.table = table
        self._log = log
        self._thinking = thinking
        self._send = send
        self._updates = Updates(PLAYER)
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()

    async def run(self) -> None:
        """Shows the table, and makes every move but the player's until it is cancelled."""
        self._show(None)
        while True:
            self._changed.clear()
            try:
                await self._move_on()
                deadline = self.table.deadline
                wait_s = deadline and max(deadline - now_ms(), 0) / 1000
            except StorageFailed:
                wait_s = RETRY_S
            with suppress(TimeoutError):
                async with asyncio.timeout(wait_s):
                    await self._changed.wait()

    async def dispatch(self, command: cmd.ClientMessage) -> Message:
        """The answer. Raises `Refusal` or `ValueError` with a sentence for the player."""
        match command:
            case cmd.SendPlain(type="ping"):
                return Pong(ref=command.ref)
            case cmd.SendPlain(type="rematch"):
                next_id, events = rematch_events(self.table, PLAYER, _PRESENT)
                with suppress(Conflict):
                    await self._log.open(events, next_id)
                await self.act(lambda table: [] if table.rematch else [Rematched(next_id)])
            case cmd.AskHint(seat=seat, decision=decision):
                view = playing.view_for_hint(self.table, PLAYER, seat, decision)
                advice = await self._thinking.hint(view, playing.bot_seed(self.table, seat))
                return Hint(ref=command.ref, decision=decision, **asdict(advice))
            case cmd.AskWarning():
                from spades.protocol.warnings import to_check  # A table opens sooner without it.

                text = await self._thinking.warning(*to_check(self.table, PLAYER, command))
                return BlunderWarning(ref=command.ref, text=text)
            case cmd.SendChat() | cmd.SendRename():
                raise Refusal("That is for tables with friends.")
            case _:
                await self.act(lambda table: events_for(table, PLAYER, command, _PRESENT))
        return Ack(ref=command.ref)

    async def act(self, decide: Callable[[Table], Sequence[Event]]) -> None:
        """Logs what `decide` returns and all that follows, and only then shows it.

        `decide` runs again on the newer table whenever another tab has written first.
        """
        async with self._lock:
            while True:
                try:
                    context = Context(now_ms(), new_secret, _PRESENT)
                    if steps := apply_events(self.table, decide(self.table), context):
                        await self._log.append([entry for entry, _ in steps], steps[-1][1])
                except (Conflict, Refusal, ValueError) as error:
                    if await self._catch_up():
                        continue
                    raise (NoTable() if isinstance(error, Conflict) else error) from None
                for entry, table in steps:
                    self.table = table
                    self._show(entry.event)
                return

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        entries = await self._log.read(self.table.id, self.table.seq)
        for entry in entries:
            self.table = advance(self.table, entry)
            self._show(entry.event)
        return bool(entries)

    async def _move_on(self) -> None:
        await self.act(lambda _: ())
        while (seat := (table := self.table).bot_on_turn) is not None:
            level, seed = table.settings.levels[seat], playing.bot_seed(table, seat)
            move, remark, weaker = await self._thinking.choose(level, table.game.view(seat), seed)
            await self.act(
                partial(playing.bot_move, asked_at=table, chosen=move, weaker=weaker, remark=remark)
            )

    def _show(self, event: Event | None) -> None:
        self._changed.set()
        if state := self._updates.state(TableView(self.table, NAMES, _PRESENT, event), now_ms()):
            self._send(state)
