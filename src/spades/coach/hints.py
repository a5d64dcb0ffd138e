"""Advice for the seat on turn, from its view alone."""

from spades.coach.choices import evaluate, list_choices
from spades.coach.reasons import explain
from spades.coach.results import Advice
from spades.rules import Bid, IllegalMove, Move, View, is_nil

BUDGET = 4500


def hint(view: View, seed: int) -> Advice:
    if not view.on_turn:
        raise IllegalMove("A hint is for the player on turn.")
    analysis = evaluate(view, ("hint", seed), BUDGET)
    reason, choices = explain(view, analysis), list_choices(view, analysis)
    if view.phase != "bidding":
        return Advice(reason, choices)
    nils = [choice for choice in analysis.choices if _is_nil(view, choice.moves[0])]
    others = [choice for choice in analysis.choices if choice not in nils]
    # A nil ducks everything, so what the hand can take shows under the best other bid.
    tricks = tuple(round(chance, 4) for chance in (others or nils)[0].own_tricks)
    return Advice(reason, choices, tricks, round(nils[0].own_tricks[0], 4) if nils else None)


def _is_nil(view: View, move: Move) -> bool:
    return isinstance(move, Bid) and is_nil(view.rules, move.bid)
