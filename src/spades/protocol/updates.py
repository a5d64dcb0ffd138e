"""What one page is sent as its table changes."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from spades.protocol.messages.replies import Chat, ChatLine
from spades.protocol.messages.state import State
from spades.protocol.present.table import TableView
from spades.tables.chat import ChatMessage
from spades.tables.events import Moved
from spades.tables.table import Table

_UNCHANGED = dict.fromkeys(("room", "play", "sheet", "deal"))


class Updates:
    """Remembers what the page has been sent, so that it is sent only the changes."""

    def __init__(self, player: str) -> None:
        self._player = player
        self._sent: dict[str, Any] = {}
        self._names: Mapping[str, str] = {}

    def reset(self) -> None:
        """The next `State` is whole, as on a new connection."""
        self._sent = {}

    def state(self, view: TableView, now: int) -> State | None:
        """With the sections that have changed; None if none has."""
        changed: dict[str, Any] = {"play": view.play(self._player)}
        # Most events are moves within a hand, which change the play and nothing else.
        if not (self._sent and isinstance(view.event, Moved) and view.table.game.in_play):
            self._names = view.people.names
            sections = changed | {"room": view.room(self._player)}
            sections |= {"sheet": view.sheet, "deal": view.deal}
            changed = {name: new for name, new in sections.items() if new != self._sent.get(name)}
        if not changed:
            return None
        event = view.happening if self._sent else None
        self._sent |= changed
        return State(now=now, event=event, **_UNCHANGED | changed)

    def chat(self, table: Table, messages: Sequence[ChatMessage], backlog: bool) -> Chat:
        lines = [
            ChatLine(
                id=message.id,
                speaker=sha256(f"{self._player}:{message.player}".encode()).hexdigest()[:12],
                name=self._names.get(message.player, message.name),
                seat=table.seat_of(message.player),
                yours=message.player == self._player,
                text=message.text,
            )
            for message in messages
            if self._player not in table.removed
        ]
        return Chat(backlog=backlog, lines=lines)
