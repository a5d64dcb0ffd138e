"""The network alone: no search, and no eye on the score unless a card is sure to win the game."""

import numpy as np

from spades.bots.certainties import sound_moves
from spades.bots.habits import unusual_cards
from spades.bots.howlers import howlers_open_to
from spades.bots.knowledge import Knowledge
from spades.kernel.game.position import cards_to_pass
from spades.kernel.game.translate import to_cards
from spades.rules import BLIND, Look, Move, Pass, Play, View


def choose(view: View, seed: int) -> Move:
    if view.hand is None:
        return Look(view.seat)
    known, deck = Knowledge(view, seed), view.rules.pack
    if view.must_pass:
        cards = cards_to_pass(known.hand, view.bids[view.seat] == BLIND)
        return Pass(view.seat, to_cards(deck, cards))
    choices, logits = known.rate()
    shunned = {*howlers_open_to(view), *unusual_cards(view)}
    moves = [known.move(choice) for choice in choices[np.argsort(-logits, kind="stable")]]
    sound = sound_moves(view)
    moves = [move for move in moves if move in sound]
    return min(moves, key=lambda move: isinstance(move, Play) and move.card in shunned)
