"""Carries out a page's commands. `tables/dispatch.py` has those that only add to the log."""

import json
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import NotYet, OverLimit, Unavailable, bad_request, explain
from spades.app.live.replies import Ack, BlunderWarning, Hint, Pong, Refused
from spades.app.live.room import Room
from spades.app.opening import open_table
from spades.app.ports.policy import COMMAND_BYTES
from spades.tables import events as ev
from spades.tables import playing, seating
from spades.tables.chat import check_may_chat
from spades.tables.dispatch import events_for
from spades.tables.ids import derived_id
from spades.tables.messages import commands as cmd
from spades.tables.messages.base import Message
from spades.tables.table import Refusal
from spades.tables.text import tidy

_COMMANDS: TypeAdapter[cmd.ClientMessage] = TypeAdapter(cmd.ClientMessage)
_OF_THE_HAND = ("play", "bid", "look", "next_hand", "entropy")
"""Nearly every command is one of these, and matching a model's class is slow."""


@dataclass(frozen=True)
class Commands:
    """Those of one caller at one table."""

    context: Context
    caller: Caller
    room: Room

    async def answer(self, data: bytes) -> Message:
        """Whatever goes wrong is answered too, with a sentence for the player."""
        context, most = self.context, self.context.site.max_frame_bytes
        try:
            if len(data) > most:
                raise OverLimit("frame", f"That message is too large: the limit is {most} bytes.")
            context.policy.count_message(self.caller)
            return await context.hub.holding(self.room, self._carry_out(_parsed(data)))
        except Exception as error:
            context.monitor.failed(error)
            context.monitor.count("refusals")
            retry = isinstance(error, NotYet | Unavailable)
            ref = _ref_of(data) if len(data) <= most else None
            return Refused(ref=ref, reason=explain(error)[1], retry=retry)

    async def _carry_out(self, command: cmd.ClientMessage) -> Message:
        context, room, me = self.context, self.room, self.caller.player
        if command.type not in ("ping", "hint", "check"):
            context.policy.count_stored(self.caller, COMMAND_BYTES)
        match command:
            case _ if command.type in _OF_THE_HAND:
                await self._log(command)
            case cmd.SendPlain(type="ping"):
                return Pong(ref=command.ref)
            case cmd.SendPlain(type="rematch"):
                await self._rematch()
            case cmd.AskHint() | cmd.AskWarning():
                return await self._advise(command)
            case cmd.SendChat():
                await self._say(command)
            case cmd.SendRename():
                self.caller.check_not_banned()
                await context.people.rename(
                    me, tidy(command.name, "name", context.site.max_name_length)
                )
                await context.hub.show_people([room.table.id])
            case _:
                if isinstance(command, cmd.SendSit):
                    await context.people.meet(me)
                await self._log(command)
        return Ack(ref=command.ref)

    def _log(self, command: cmd.ClientMessage) -> Awaitable[None]:
        room, me = self.room, self.caller.player
        return self.context.hub.act(room, lambda now: events_for(now, me, command, room.present))

    async def _advise(self, ask: cmd.AskHint | cmd.AskWarning) -> Message:
        table, thinker = self.room.table, self.context.thinker
        view = playing.view_for_hint(table, self.caller.player, ask.seat, ask.decision)
        seed = playing.bot_seed(table, ask.seat)
        if isinstance(ask, cmd.AskHint):
            return Hint(ref=ask.ref, advice=await thinker.hint(view, seed))
        if table.kind != "bots":
            raise Refusal("The coach warns of blunders only at a table of bots.")
        text = await thinker.warning(view, playing.move_named(view, ask.move), seed)
        return BlunderWarning(ref=ask.ref, text=text)

    async def _say(self, command: cmd.SendChat) -> None:
        context, table, me = self.context, self.room.table, self.caller.player
        check_may_chat(table, me)
        line = tidy(command.text, "message", context.site.max_chat_length)
        context.policy.count_chat(self.caller)
        await context.people.meet(me)
        key = derived_id(table.id, me, command.key) if command.key else None
        await context.chats.say(table.id, me, line, now_ms(), key)
        context.presence.notify(table.id, "chat")
        await self.room.refresh_chat()

    async def _rematch(self) -> None:
        context, room = self.context, self.room
        barriers = await context.people.barriers(room.table.people)
        events = seating.rematch(room.table, self.caller.player, room.present, barriers)
        next_id = derived_id("rematch", room.table.id)  # The same for all who press at once.
        if room.table.rematch is None:
            await open_table(context, self.caller, events, next_id)
            for feature in context.features() if room.table.kind == "friends" else ():
                await feature.rematch_opened(next_id, self.caller.player)
        await context.hub.act(room, lambda now: [] if now.rematch else [ev.Rematched(next_id)])


def _parsed(data: bytes) -> cmd.ClientMessage:
    try:
        return _COMMANDS.validate_json(data)
    except ValidationError as error:
        raise bad_request(error, skip=1) from None


def _ref_of(data: bytes) -> int | None:
    """Read apart from the command, so that even a bad one is answered by its number."""
    with suppress(ValueError, RecursionError, LookupError, TypeError):
        ref = json.loads(data)["ref"]
        if type(ref) is int and 0 <= ref < 2**53:
            return ref
    return None
