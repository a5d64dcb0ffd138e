"""The chance of winning the game, between hands."""

from spades.bots import odds
from spades.rules import Position


def win_chances(position: Position) -> tuple[float, ...]:
    """By side, for a position before a deal or after a hand's last card."""
    rules, number = position.rules, position.hand_number
    if position.winner is not None:
        return tuple(float(side == position.winner) for side in range(rules.sides))
    if number and not position.tricks_left:
        number += 1
    return odds.win_chances(position, number)
