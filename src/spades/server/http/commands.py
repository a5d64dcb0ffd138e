"""Carries out a page's commands. `protocol/dispatch.py` has those that only add to the log."""

from contextlib import suppress
from dataclasses import asdict, dataclass

from spades.protocol.dispatch import events_for, rematch_events
from spades.protocol.messages import commands as cmd
from spades.protocol.messages.base import Message
from spades.protocol.messages.replies import Ack, BlunderWarning, Hint, Pong
from spades.protocol.warnings import to_check
from spades.server.clock import now_ms
from spades.server.config import Config
from spades.server.guest import Guest
from spades.server.http.identity import check_not_banned
from spades.server.http.limits import COMMAND_BYTES, Limits
from spades.server.http.opening import open_table
from spades.server.jobs.bots import Bots
from spades.server.live.hub import Hub
from spades.server.live.room import Room
from spades.store.database import Conflict
from spades.store.store import Store
from spades.tables import playing
from spades.tables.chat import check_may_chat
from spades.tables.events import Rematched
from spades.tables.text import default_name, tidy


@dataclass(frozen=True)
class Commands:
    """Those of one guest at one table."""

    room: Room
    guest: Guest
    hub: Hub
    store: Store
    bots: Bots
    limits: Limits
    config: Config

    async def dispatch(self, command: cmd.ClientMessage) -> Message:
        """The answer. Raises `Refusal` or `ValueError` with a sentence for the player."""
        if isinstance(command, cmd.SendSit | cmd.SendChat | cmd.SendRename):
            check_not_banned(self.guest)
        if command.type not in ("ping", "hint", "check"):
            self.limits.count_stored(self.guest, COMMAND_BYTES)
        match command:
            case cmd.SendPlain(type="ping"):
                return Pong(ref=command.ref)
            case cmd.SendPlain(type="rematch"):
                await self._rematch()
            case cmd.AskHint():
                return await self._hint(command)
            case cmd.AskWarning():
                text = await self.bots.warning(*to_check(self.room.table, self.guest.id, command))
                return BlunderWarning(ref=command.ref, text=text)
            case cmd.SendChat():
                await self._say(command.text)
            case cmd.SendRename():
                await self._rename(command.name)
            case _:
                if isinstance(command, cmd.SendSit):
                    await self._ensure_name()
                await self.hub.act(
                    self.room,
                    lambda table: events_for(table, self.guest.id, command, self.room.present),
                )
        return Ack(ref=command.ref)

    async def _hint(self, ask: cmd.AskHint) -> Hint:
        table = self.room.table
        view = playing.view_for_hint(table, self.guest.id, ask.seat, ask.decision)
        advice = await self.bots.hint(view, playing.bot_seed(table, ask.seat))
        return Hint(ref=ask.ref, decision=ask.decision, **asdict(advice))

    async def _ensure_name(self) -> None:
        await self.store.guests.meet(self.guest.id, default_name(self.guest.id))

    async def _say(self, text: str) -> None:
        table, store = self.room.table, self.store
        check_may_chat(table, self.guest.id)
        line = tidy(text, "message", self.config.max_chat_length)
        self.limits.count_chat(self.guest)
        await self._ensure_name()
        await store.chats.say(table.id, self.guest.id, line, now_ms())
        store.notifier.notify(table.id, "chat")
        await self.room.refresh_chat()

    async def _rename(self, name: str) -> None:
        store = self.store
        await store.guests.rename(self.guest.id, tidy(name, "name", self.config.max_name_length))
        store.notifier.notify(self.room.table.id, "people")
        await self.room.refresh_people()

    async def _rematch(self) -> None:
        table = self.room.table
        next_id, events = rematch_events(table, self.guest.id, self.room.present)
        if table.rematch is None:
            with suppress(Conflict):
                await open_table(self.store, self.limits, self.guest, events, next_id)
        await self.hub.act(self.room, lambda now: [] if now.rematch else [Rematched(next_id)])
