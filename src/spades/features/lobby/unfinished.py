"""Which of a player's unfinished tables the first page leads back to."""

from collections.abc import Sequence

from spades.rules import Look
from spades.tables.table import Table


def worth_listing(tables: Sequence[Table], player: str) -> list[Table]:
    """`tables` are latest first. Of those with nothing to lose, each kind's latest is enough."""
    unused = {table.kind: table.id for table in reversed(tables) if _is_unused(table, player)}
    return [t for t in tables if not _is_unused(t, player) or unused[t.kind] == t.id]


def _is_unused(table: Table, player: str) -> bool:
    """It counts for nothing, nobody else sits there, and the player has not made a move."""
    seat, game = table.seat_of(player), table.game
    moved = any(move.seat == seat and not isinstance(move, Look) for move in game.moves)
    counts = table.settings.origin and table.settings.origin.kind != "club"
    return not (counts or moved or game.history or set(table.players) - {player, None})
