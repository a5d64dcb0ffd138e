"""The search, played to win the game.

Certainties are a mask, before the race and after it. A move that a partner would query runs with a
handicap, and is explained if it wins.
"""

from pathlib import Path

from spades.bots.certainties import bids_that_go_out_safely, sound_moves
from spades.bots.decision import Decision
from spades.bots.endgame import Endgame
from spades.bots.habits import unusual_cards
from spades.bots.howlers import howlers_open_to
from spades.bots.kernel import tuning
from spades.bots.kernel.playouts import GO_BLIND
from spades.bots.knowledge import Knowledge
from spades.bots.leans import leans_of_partner
from spades.bots.outlook import outlook
from spades.bots.proofs import beaten
from spades.bots.race import race
from spades.bots.remarks import on_a_bid, on_a_habit, on_a_howler
from spades.bots.rollouts import all_choices
from spades.bots.time_limit import TimeLimit
from spades.rules import Look, View


def decide(
    view: View,
    seed: int,
    effort: float = 1.0,
    weights_file: Path | None = None,
    *,
    limit: TimeLimit | None = None,
) -> Decision:
    hopeful = outlook(view, view.rules.side_of(view.seat)).win_chance > tuning.BLIND_BELOW
    if view.hand is None and hopeful and not view.may_bid_blind_contract(view.seat):
        return Decision(Look(view.seat))
    known = Knowledge(view, seed, weights_file, limit, effort, leans_of_partner(view))
    choices = all_choices(known)
    if not view.must_pass:
        sound = sound_moves(view)
        choices = [choice for choice in choices if known.move(choice) in sound]
    if view.phase == "playing":
        decision = _play(known, choices)
    else:
        safe = bids_that_go_out_safely(view) or [c for c in choices if c != GO_BLIND]
        best, *_ = race(known, {c: (0, tuning.GAMBLE * (c not in safe)) for c in choices})
        decision = Decision(known.move(best), on_a_bid(known, best))
    return decision._replace(weaker="hurried") if known.limit.cut_short else decision


def _play(known: Knowledge, choices: list[int]) -> Decision:
    view, cards = known.view, {choice: known.card(choice) for choice in choices}
    sinking, unusual = howlers_open_to(view), unusual_cards(view)
    howlers = {choice for choice, card in cards.items() if card in sinking}
    habits = {choice: unusual[card] for choice, card in cards.items() if card in unusual}
    refusals = {choice for choice, habit in habits.items() if habit == "refusal"}
    if not known.for_the_game:  # People stop trusting a partner who gives up a nil for points.
        choices = [choice for choice in choices if choice not in howlers] or choices

    def handicap(choice: int) -> tuple[float, float]:
        points = tuning.REFUSAL if choice in refusals else tuning.HABIT * (choice in habits)
        return points, tuning.HOWLER * (choice in howlers)

    first, *rest = race(known, {choice: handicap(choice) for choice in choices})
    ranked = [first, *(choice for choice in rest if first in howlers or choice not in howlers)]
    # A proof assumes the best play from here on: too much to stake a contract on, for a bag.
    trusting = known.for_the_game or view.tricks_left <= 2
    endgame = Endgame(known, known.for_the_game, tuning.MOST_DEALS_SOLVED)
    best = ranked[len(beaten(endgame, ranked, only_if_safer=set() if trusting else refusals))]
    move, usual = known.move(best), next((c for c in ranked if c not in habits), None)
    if best in howlers:
        return Decision(move, on_a_howler(view))
    if best in habits and usual is not None:
        return Decision(move, on_a_habit(known, habits[best], best, usual))
    return Decision(move)
