"""The network alone: no search, and no eye on the score."""

from spades.bots.howlers import howlers_open_to
from spades.bots.knowledge import Knowledge
from spades.kernel.game.position import cards_to_pass
from spades.kernel.game.translate import card_at, to_cards
from spades.rules import BLIND, Bid, Look, Move, Pass, Play, View


def choose(view: View, seed: int) -> Move:
    if view.hand is None:
        return Look(view.seat)
    known, deck = Knowledge(view, seed), view.rules.pack
    if view.must_pass:
        cards = cards_to_pass(known.hand, view.bids[view.seat] == BLIND)
        return Pass(view.seat, to_cards(deck, cards))
    choices, logits = known.rate(without=howlers_open_to(view))
    choice = int(choices[logits.argmax()])
    if view.phase == "bidding":
        return Bid(view.seat, choice)
    return Play(view.seat, card_at(deck)[choice])
