"""The draw for two: keep a card that is worth more than the average of those unseen."""

from statistics import fmean

from spades.bots.reading import Reading
from spades.rules import SPADES, Card

GONE = 0.55
"""The chance that a higher card which we have not seen never gets in our card's way."""
ANY_SPADE = 0.7
"""The tricks that even the lowest trump is worth."""


def keeps(table: Reading, offered: Card) -> bool:
    return _worth(table, offered) > fmean(_worth(table, card) for card in table.view.unseen)


def _worth(table: Reading, card: Card) -> float:
    by_rank = GONE ** table.above(card)
    return ANY_SPADE + (1 - ANY_SPADE) * by_rank if table.suit(card) == SPADES else by_rank
