"""Chat, which is kept beside a table's log and not in it, so that it can be erased."""

from dataclasses import dataclass

from spades.tables.table import Refusal, Table

# Nothing here says anything about a hand. The page offers the boasts only once it is over.
REACTIONS = ("👏", "😂", "😮")
COURTESIES = ("Nice one!", "Sorry!", "Thanks", "Hello!", "Good luck", "One moment", "Good game")
BOASTS = ("Too easy!", "Just warming up", "That's how it's done", "Rise and fly!", "Run it back!")
PHRASES = (*REACTIONS, *COURTESIES, *BOASTS)


@dataclass(frozen=True)
class ChatMessage:
    id: int
    player: str
    name: str
    text: str
    at: int


@dataclass(frozen=True)
class ChatFilter:
    """Who is sent which of a table's lines."""

    opened: frozenset[str] = frozenset()
    """Those who have turned on what strangers type."""
    blocks: frozenset[tuple[str, str]] = frozenset()
    """(blocker, blocked)."""

    def shows(self, table: Table, viewer: str, came_at: int, line: ChatMessage) -> bool:
        if viewer in table.removed or (viewer, line.player) in self.blocks:
            return False
        if line.at < heard_from(table, viewer, came_at) and line.player != viewer:
            return False
        among_strangers = table.settings.listed or not table.settings.hosted
        return not among_strangers or viewer in (line.player, *self.opened) or line.text in PHRASES


def heard_from(table: Table, viewer: str, came_at: int) -> int:
    """Once a table has been public, its link no longer shows that someone was invited."""
    if table.listed_at is None or (viewer in table.arrivals and viewer not in table.latecomers):
        return 0
    sat_at = table.latecomers.get(viewer, came_at) if viewer in table.players else came_at
    here_from = min(came_at, sat_at)
    return min(here_from, table.listed_at) if table.settings.listed else here_from


def check_may_chat(table: Table, player: str) -> None:
    if table.kind == "bots":
        raise Refusal("Chat is for tables with friends.")
    if not table.settings.hosted and player not in table.players:
        raise Refusal("Only the players can chat at this table.")
    if player in table.removed:
        raise Refusal("The host has removed you from this table.")
    if table.game.in_play and player in table.seats_held and player not in table.players:
        raise Refusal("You have seen a player's cards, so you can chat again after this hand.")
