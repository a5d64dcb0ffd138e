"""Plays that make a person distrust a partner, although most of them only dodge a bag."""

from typing import Literal, get_args

from spades.bots.reading import Reading
from spades.rules import SPADES, Card, View

Habit = Literal["low_lead", "refusal", "overtaking", "thrown_ace"]
HABITS: tuple[Habit, ...] = get_args(Habit)


def habits_open_to(view: View) -> dict[Habit, tuple[Card, ...]]:
    """The cards that would show each habit, where there is another card to play.

    They count only while nobody is nil and the side's contract is in doubt.
    """
    legal = view.legal_cards
    if len(legal) < 2 or any(map(view.is_nil, view.rules.seats)):
        return {}
    table = Reading(view)
    needs, trick = view.needs(table.side), table.trick
    if not table.sure_spades() < needs <= view.tricks_left:
        return {}
    found: dict[Habit, list[Card]] = {}
    if trick is None:
        lower = [card for card in legal if table.natural(card) != card]
        found["low_lead"] = [card for card in lower if table.suit(card) != SPADES]
    else:
        if not table.to_play and trick.winner == table.partner:
            found["overtaking"] = table.winners(legal)
        elif not table.to_play and needs == 1:
            found["refusal"] = table.losers(legal)
        found["thrown_ace"] = [card for card in table.losers(legal) if card[0] == "A"]
    return {habit: tuple(cards) for habit, cards in found.items() if 0 < len(cards) < len(legal)}


def unusual_cards(view: View) -> dict[Card, Habit]:
    """Each card that shows a habit. None is unusual if all are."""
    cards = {card: habit for habit, cards in habits_open_to(view).items() for card in cards}
    return cards if len(cards) < len(view.legal_cards) else {}
