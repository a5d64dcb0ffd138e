"""A table's chat, as one person is shown it."""

from collections.abc import Sequence
from hashlib import sha256

from spades.tables.chat import ChatFilter, ChatMessage
from spades.tables.messages.state import Chat, ChatLine
from spades.tables.present.table import TableView


def chat_for(
    player: str,
    came_at: int,
    view: TableView,
    messages: Sequence[ChatMessage],
    wanted: ChatFilter,
    backlog: bool,
) -> Chat:
    lines = [
        ChatLine(
            id=message.id,
            speaker=sha256(f"{player}:{message.player}".encode()).hexdigest()[:12],
            name=view.people.names.get(message.player, message.name),
            seat=view.table.seat_of(message.player),
            yours=message.player == player,
            text=message.text,
        )
        for message in messages
        if wanted.shows(view.table, player, came_at, message)
    ]
    return Chat(backlog=backlog, lines=lines, open=player in wanted.opened)
