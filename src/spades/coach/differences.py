"""Finds what differed most between two choices in the playouts."""

from collections.abc import Iterator

from spades.bots.search import Evaluation
from spades.coach.score import yet_to_bid
from spades.coach.stakes import Difference, Stake
from spades.rules import View, nil_stake

LEAST_CHANCE = 0.015
LEAST_BAGS = 0.1
"""Smaller differences are not worth a sentence."""

_Weighed = tuple[float, Difference]
"""With roughly what it is worth in points, or 0 if it is too small to mention."""


def main_differences(
    view: View, best: Evaluation, rival: Evaluation, for_the_game: bool = False
) -> list[Difference]:
    """The biggest, and then any that are worth at least half as much."""
    ranked = sorted(_differences(view, best, rival), reverse=True)
    if for_the_game:  # Their bags can turn a game only by a penalty, which is weighed apart.
        ranked = [each for each in ranked if each[1].stake != "their_bags"]
    return [difference for points, difference in ranked if points > ranked[0][0] / 2]


def biggest_difference(view: View, best: Evaluation, rival: Evaluation) -> Difference | None:
    return next(iter(main_differences(view, best, rival)), None)


def mean_tricks(choice: Evaluation) -> float:
    return sum(count * chance for count, chance in enumerate(choice.own_tricks))


def _differences(view: View, best: Evaluation, rival: Evaluation) -> Iterator[_Weighed]:
    if view.bids_itself:
        yield _in_tricks(view, best, rival)
        return
    rules, our_side = view.rules, view.rules.side_of(view.seat)
    # Without partners a lead is over the mean of the rivals, so harming one counts for less.
    harm = 1 / (rules.sides - 1)
    for seat in rules.seats:
        ours, theirs = best.nils_made[seat], rival.nils_made[seat]
        if ours is None or theirs is None or view.nil_state(seat) == "failed":
            continue
        swing: float = 2 * nil_stake(rules, view.bids[seat])
        if rules.side_of(seat) == our_side:
            stake: Stake = "own_nil" if seat == view.seat else "partner_nil"
            yield _in_chances(swing, Difference(stake, seat, ours, theirs))
        else:
            yield _in_chances(swing * harm, Difference("their_nil", seat, 1 - ours, 1 - theirs))
    for side in range(rules.sides):
        swing = (10 if rules.set_penalty != "bid" else 20) * _likely_contract(view, side)
        ours, theirs = best.contracts_made[side], rival.contracts_made[side]
        if side == our_side:
            yield _in_chances(swing, Difference("contract", side, ours, theirs))
        else:
            yield _in_chances(swing * harm, Difference("set", side, 1 - ours, 1 - theirs))
        if _bag_cost(view) > 0:
            yield from _in_bags(view, side, best, rival, 1 if side == our_side else harm)


def _likely_contract(view: View, side: int) -> float:
    """With a fair share of the tricks for each bid still to come."""
    rules = view.rules
    return view.contract(side) + yet_to_bid(view, side) * rules.tricks_a_hand / rules.players


def _in_tricks(view: View, best: Evaluation, rival: Evaluation) -> _Weighed:
    """In a hand that bids itself each trick is 10 points, so the lead tells how many were taken."""
    rules = view.rules
    ours, theirs = (
        (each.score / 10 * (rules.sides - 1) + rules.tricks_a_hand) / rules.sides
        for each in (best, rival)
    )
    difference = Difference("tricks", rules.side_of(view.seat), ours, theirs)
    return max(best.score - rival.score, 0), difference


def _bag_cost(view: View) -> int:
    return view.rules.bag_share - view.rules.bag_points


def _in_bags(
    view: View, side: int, best: Evaluation, rival: Evaluation, weight: float
) -> Iterator[_Weighed]:
    # A penalty that is put off has only been put off, so it counts for half.
    penalty = weight * view.rules.bag_limit_cost / 2
    ours, theirs = best.penalties[side], rival.penalties[side]
    more = best.bags[side] - rival.bags[side]
    stake: Stake
    if side == view.rules.side_of(view.seat):
        yield _in_chances(penalty, Difference("penalty", side, 1 - ours, 1 - theirs))
        stake, gain = "bags", -more
    else:
        yield _in_chances(penalty, Difference("their_penalty", side, ours, theirs))
        stake, gain = "their_bags", more
    points = weight * _bag_cost(view) * gain if gain >= LEAST_BAGS else 0
    yield points, Difference(stake, side, best.bags[side], rival.bags[side])


def _in_chances(swing: float, difference: Difference) -> _Weighed:
    gain = difference.better - difference.worse
    return swing * gain if gain >= LEAST_CHANCE else 0, difference
