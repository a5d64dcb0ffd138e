"""Bans and blocks, and whom they keep from a seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from spades.tables.table import Table


@dataclass(frozen=True)
class Barriers:
    banned: frozenset[str] = frozenset()
    blocks: frozenset[tuple[str, str]] = frozenset()
    """(blocker, blocked)."""

    def keep_out(self, table: Table, player: str) -> bool:
        """Whoever made a block may still choose to sit with that person."""
        blocked = any((other, player) in self.blocks for other in (table.host, *table.players))
        blocked = blocked and not table.settings.reserved
        return table.kind == "friends" and (blocked or player in self.banned)

    def part(self, player: str, others: Iterable[str | None]) -> bool:
        """Whether there is a block either way, so that nobody should bring them together."""
        return any((player, it) in self.blocks or (it, player) in self.blocks for it in others)
