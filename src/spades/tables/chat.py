"""Chat, which is kept beside a table's log and not in it, so that it can be erased."""

from dataclasses import dataclass

from spades.tables.table import Refusal, Table

# Courtesies only: nothing here says anything about a hand.
PHRASES = ("Hello!", "Good luck", "Nice one!", "Thanks", "Sorry!", "One moment", "Good game")


@dataclass(frozen=True)
class ChatMessage:
    id: int
    player: str
    name: str
    text: str


@dataclass(frozen=True)
class ChatFilter:
    """Who is sent which of a table's lines."""

    opened: frozenset[str] = frozenset()
    """Those who have turned on what strangers type."""
    blocks: frozenset[tuple[str, str]] = frozenset()
    """(blocker, blocked)."""

    def shows(self, table: Table, viewer: str, line: ChatMessage) -> bool:
        if viewer in table.removed or (viewer, line.player) in self.blocks:
            return False
        among_strangers = table.settings.strangers or table.settings.listed
        return not among_strangers or viewer in (line.player, *self.opened) or line.text in PHRASES


def check_may_chat(table: Table, player: str) -> None:
    if table.kind == "bots":
        raise Refusal("Chat is for tables with friends.")
    if table.settings.strangers and player not in table.players:
        raise Refusal("Only the players can chat in a quick match.")
    if player in table.removed:
        raise Refusal("The host has removed you from this table.")
    if table.game.in_play and player in table.seats_held and player not in table.players:
        raise Refusal("You have seen a player's cards, so you can chat again after this hand.")
