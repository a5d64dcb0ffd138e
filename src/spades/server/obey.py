"""What each command from a page does."""

import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Any

from spades.rules import Bid, Card, Pass, Play, parse_rules
from spades.server.addresses import invite_base, qr_image
from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.hub import Hub
from spades.server.messages import commands as cmd
from spades.server.messages.base import Message
from spades.server.messages.replies import Ack, Hint, Pong, SeatLink
from spades.server.opening import ID_BYTES, open_table, random_dealer
from spades.server.room import Room
from spades.store.database import Conflict
from spades.tables import playing, seating
from spades.tables.events import Event, Rematched
from spades.tables.table import Refusal, Table
from spades.tables.words import default_name, tidy

SEAT_LINK_LASTS_MS = 15 * 60_000


@dataclass(frozen=True)
class Speaker:
    """A guest at a table."""

    hub: Hub
    room: Room
    guest: Guest

    async def obey(self, command: cmd.ClientMessage) -> Message:
        """The answer. Raises `Refusal` or `ValueError` with a sentence for the player."""
        match command:
            case cmd.SendPlain(type="ping"):
                return Pong(ref=command.ref)
            case cmd.SendPlain(type="seat_link"):
                url = await self._seat_link()
                return SeatLink(ref=command.ref, url=url, qr=qr_image(url))
            case cmd.SendPlain(type="rematch"):
                await self._rematch()
            case cmd.AskHint():
                return await self._hint(command)
            case cmd.SendChat():
                await self._say(command.text)
            case cmd.SendRename():
                await self._rename(command.name)
            case _:
                if isinstance(command, cmd.SendSit):
                    await self._introduce()
                await self.hub.act(self.room, lambda table: _events(table, self.guest.id, command))
        return Ack(ref=command.ref)

    async def _hint(self, ask: cmd.AskHint) -> Hint:
        table = self.room.table
        view = playing.view_for_hint(table, self.guest.id, ask.seat, ask.decision)
        advice = await self.hub.thinking.advise(view, playing.thinking_seed(table, ask.seat))
        return Hint(ref=ask.ref, decision=ask.decision, **asdict(advice))

    async def _introduce(self) -> None:
        await self.hub.store.guests.meet(self.guest.id, default_name(self.guest.id))

    async def _say(self, text: str) -> None:
        table, store = self.room.table, self.hub.store
        if table.kind == "bots":
            raise Refusal("Chat is for tables with friends.")
        if self.guest.id in table.removed:
            raise Refusal("The host has removed you from this table.")
        line = tidy(text, "message", self.hub.config.max_chat_length)
        self.hub.limits.count_chat(self.guest)
        await self._introduce()
        await store.chats.say(table.id, self.guest.id, line, now_ms())
        store.bell.ring(table.id, "chat")
        await self.room.refresh_chat()

    async def _rename(self, name: str) -> None:
        store = self.hub.store
        await store.guests.rename(
            self.guest.id, tidy(name, "name", self.hub.config.max_name_length)
        )
        store.bell.ring(self.room.table.id, "people")
        await self.room.refresh_people()

    async def _seat_link(self) -> str:
        table, token = self.room.table, secrets.token_urlsafe(24)
        table.own_seat(self.guest.id)
        expires_at = now_ms() + SEAT_LINK_LASTS_MS
        await self.hub.store.seat_links.issue(table.id, self.guest.id, token, expires_at)
        # After the #, the token reaches no proxy's log, and no link preview can spend it.
        return f"{invite_base(self.hub.config)[0]}/seat#{token}"

    async def _rematch(self) -> None:
        table = self.room.table
        events = seating.rematch(table, self.guest.id, self.room.present, random_dealer())
        # Everyone who presses at once arrives at the same id, so only one table is made.
        next_id = sha256(f"rematch:{table.id}".encode()).hexdigest()[: 2 * ID_BYTES]
        if table.rematch is None:
            with suppress(Conflict):
                await open_table(self.hub, self.guest, events, next_id)
        await self.hub.act(self.room, lambda now: [] if now.rematch else [Rematched(next_id)])


def _events(table: Table, me: str, command: cmd.ClientMessage) -> list[Event]:
    match command:
        case cmd.SendPlay(seat=seat, decision=decision):
            return playing.move(table, me, decision, Play(seat, Card(command.card)))
        case cmd.SendBid(seat=seat, decision=decision):
            return playing.move(table, me, decision, Bid(seat, command.bid))
        case cmd.SendPass(seat=seat, decision=decision):
            return playing.move(table, me, decision, Pass(seat, tuple(map(Card, command.cards))))
        case cmd.SendClaim():
            return playing.claim(table, me, command.seat, command.decision)
        case cmd.SendTakeBack():
            return playing.take_back(table, me, command.seat, command.decision)
        case cmd.SendLook():
            return playing.look(table, me, command.hand_number)
        case cmd.SendNextHand():
            return playing.next_hand(table, me, command.hand_number)
        case cmd.SendEntropy():
            return playing.add_entropy(table, me, command.hash, command.value)
        case cmd.SendSit():
            return seating.sit(table, me, command.seat)
        case cmd.SendSwap():
            return seating.swap(table, me, command.seat, command.other)
        case cmd.SendVacate():
            return seating.vacate(table, me, command.seat, command.removed)
        case cmd.SendSettings():
            return seating.configure(table, me, **_settings(command))
    plain = {"start": seating.start, "leave": seating.leave, "back": playing.come_back}
    return plain[command.type](table, me)


def _settings(command: cmd.SendSettings) -> dict[str, Any]:
    changes = command.model_dump(include={"clock", "listed", "hints"}, exclude_none=True)
    if command.rules is not None:
        changes["rules"] = parse_rules(command.rules)
    if command.level is not None:
        changes["levels"] = (command.level,) * 4
    return changes
