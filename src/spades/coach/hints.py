"""Advice for the seat on turn, from its view alone."""

from spades.bots.search import Analysis, Evaluation
from spades.bots.winners import winners
from spades.coach.bids import nil_made
from spades.coach.choices import evaluate, gap_of, sampling, short_list
from spades.coach.counting import count
from spades.coach.reasons import explain, rival_of
from spades.coach.results import CHOICES_SHOWN, Advice, Count
from spades.coach.stakes import rounded
from spades.rules import Bid, IllegalMove, View, is_nil

BUDGET = 7500
FIRST_BUDGET = 1500


def hint(view: View, seed: int) -> Advice:
    analysis = study(view, seed)
    choices = short_list(view, analysis, _shown_beside_the_best(view, analysis))
    if not isinstance(move := analysis.best.moves[0], Bid) or view.throws_in(move.bid):
        return Advice(explain(view, analysis), choices)
    tricks = tuple(round(chance, 4) for chance in analysis.best.own_tricks)
    nils = (rounded(nil_made(view, each)) for each in analysis.choices if _is_nil(view, each))
    cards = _count(view, move, seed)
    return Advice(explain(view, analysis, count=cards), choices, tricks, next(nils, None), cards)


def study(view: View, seed: int) -> Analysis:
    """A quick look, and if that leaves any choice on show in doubt, the rest of the budget."""
    if not view.on_turn:
        raise IllegalMove("A hint is for the player on turn.")
    if view.phase != "playing":  # Bids and passes are many, and seldom plain at a glance.
        return evaluate(view, ("hint", seed), BUDGET)
    first = evaluate(view, ("first look", seed), FIRST_BUDGET)
    gaps = (gap_of(view, first, choice) for choice in _shown_beside_the_best(view, first))
    if all(gap.clear for gap in gaps):
        return first
    return evaluate(view, ("hint", seed), BUDGET - FIRST_BUDGET, len(first.choices))


def _count(view: View, move: Bid, seed: int) -> Count | None:
    """On the very deals that chose the bid, so that the cards add up to the tricks charted."""
    if not isinstance(move.bid, int):
        return None
    return count(view, move.bid, winners(view, move.bid, *sampling(view, ("hint", seed), BUDGET)))


def _shown_beside_the_best(view: View, analysis: Analysis) -> list[Evaluation]:
    if analysis.forced:
        return []
    rival = rival_of(view, analysis)
    others = [choice for choice in analysis.choices[1:] if choice is not rival]
    return [*others[: CHOICES_SHOWN - 2], rival]


def _is_nil(view: View, choice: Evaluation) -> bool:
    move = choice.moves[0]
    return isinstance(move, Bid) and is_nil(view.rules, move.bid) and not view.throws_in(move.bid)
