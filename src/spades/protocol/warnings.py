"""Which move a page may ask the coach to check before it is made."""

from spades.protocol.messages.commands import AskWarning
from spades.protocol.present.puzzles import answer_to
from spades.rules import Move, View
from spades.tables import playing
from spades.tables.table import Refusal, Table


def to_check(table: Table, player: str, ask: AskWarning) -> tuple[View, Move, int]:
    """With the seed of the seat's hint."""
    view = playing.view_for_hint(table, player, ask.seat, ask.decision)
    if table.kind != "bots":
        raise Refusal("The coach warns of blunders only at a table of bots.")
    return view, answer_to(view, ask.move), playing.bot_seed(table, ask.seat)
