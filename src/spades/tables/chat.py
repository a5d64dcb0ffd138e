"""Chat, which is kept beside a table's log and not in it, so that it can be erased."""

from dataclasses import dataclass

from spades.tables.table import Refusal, Table


@dataclass(frozen=True)
class ChatMessage:
    id: int
    player: str
    name: str
    text: str


def check_may_chat(table: Table, player: str) -> None:
    if table.kind == "bots":
        raise Refusal("Chat is for tables with friends.")
    if player in table.removed:
        raise Refusal("The host has removed you from this table.")
    if table.game.in_play and player in table.seats_held and player not in table.players:
        raise Refusal("You have seen a player's cards, so you can chat again after this hand.")
