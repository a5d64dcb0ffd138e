"""The play that no partner forgives."""

from spades.rules import Card, View


def howlers_open_to(view: View) -> tuple[Card, ...]:
    """For the last to play: the cards that sink a live nil of its side, where another saves it."""
    trick, rules = view.trick, view.rules
    if trick is None or trick.cards_to_come > 1:
        return ()
    live = [seat for seat in rules.seats_of(rules.side_of(view.seat)) if view.nil_is_alive(seat)]
    sinking = tuple(
        card
        for card in view.legal_cards
        if (view.seat if rules.pack.beats(card, trick.best) else trick.winner) in live
    )
    return sinking if len(sinking) < len(view.legal_cards) else ()
