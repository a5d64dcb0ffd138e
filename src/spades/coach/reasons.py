"""One sentence on why the best choice beats another.

A reason names what differed most between the two in the playouts, and quotes both figures. It
claims nothing about any third choice, nor about where an unseen card lies.
"""

from collections.abc import Iterator
from typing import NamedTuple

from spades.bots.search import Analysis, Evaluation
from spades.coach.move_names import doing, label, name_of, them, us, where
from spades.coach.significance import Gap
from spades.rules import Bid, Look, Move, Pass, Play, View, is_nil, nil_stake, tricks_bid

LEAST_CHANCE = 0.03
LEAST_BAGS = 0.15
"""Smaller differences are not worth a sentence."""
BAG_POINTS = 9


class _Difference(NamedTuple):
    points: float
    """Roughly what it is worth, or 0 if it is too small to mention."""
    aim: str
    evidence: str


def without_a_choice(view: View) -> str:
    """For a forced move, or cards that are all equals."""
    if view.phase == "bidding":
        return view.restriction or "This is the only bid open to you."
    if len(view.legal_cards) > 1:
        return "Your legal cards are equals: no unseen card ranks between them."
    return "This is your last card." if view.tricks_left == 1 else "This is your only legal card."


def explain(view: View, analysis: Analysis, played: Move | None = None) -> str:
    """Against the move played, or else against the best choice that is really worse."""
    if analysis.forced:
        return without_a_choice(view)
    best, side = analysis.best, view.rules.side_of(view.seat)
    gaps = [(choice, Gap.between(best, choice, side)) for choice in analysis.choices[1:]]
    if all(gap.nothing for _, gap in gaps):
        return "It makes no difference: every choice came to the same in the deals tried."
    rival, gap = max(gaps, key=lambda pair: _interest(view, played, *pair))
    ours, theirs = (played if played in c.moves else c.moves[0] for c in (best, rival))
    assert ours is not None and theirs is not None
    name, other = _capital(name_of(view, ours)), name_of(view, theirs)
    if gap.nothing:
        return f"{name} came to the same as {other} in every deal tried."
    if not gap.real:
        return f"{name} came out ahead of {other}, but it is too close to call."
    if gap.points > 0 and (reason := _because(view, ours, best, theirs, rival)):
        return reason
    if gap.clear_in_wins and gap.points < 2 * gap.points_error + 1:
        return (
            f"At this score {name_of(view, ours)} is better for winning the game: "
            f"your chance is about {_percent(best.win_chance)}, "
            f"against {_percent(rival.win_chance)} with {other}."
        )
    return f"{name} scores {'better' if gap.clear else 'a little better'} than {other}."


def _interest(view: View, played: Move | None, choice: Evaluation, gap: Gap) -> tuple[bool, ...]:
    """Among bids the nearest teaches most; among cards, one that is a real mistake."""
    return played in choice.moves, gap.clear and view.phase != "bidding", gap.real, not gap.nothing


def _because(
    view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation
) -> str | None:
    if isinstance(ours, Bid | Look):
        return _for_a_bid(view, ours, best, theirs, rival)
    assert isinstance(ours, Pass | Play)
    biggest = max(_differences(view, best, rival), default=None)
    if biggest is None or not biggest.points:
        return None
    return f"{biggest.aim} by {doing(view, ours)}: {biggest.evidence} with {name_of(view, theirs)}."


def _for_a_bid(
    view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation
) -> str | None:
    rules, advice, other = view.rules, label(view, ours), name_of(view, theirs)
    if isinstance(ours, Bid) and is_nil(rules, ours.bid):
        clean = _in_deals(best.own_tricks[0])
        return f"{advice}: you take no trick {clean}, and that scores better than {other}."
    if isinstance(theirs, Bid) and is_nil(rules, theirs.bid):
        return f"{advice}: {other} fails {_in_deals(1 - rival.own_tricks[0])}."
    if not isinstance(ours, Bid) or not isinstance(theirs, Bid):
        return None
    side = rules.side_of(view.seat)
    made, rival_made = best.contracts_made[side], rival.contracts_made[side]
    tricks = sum(count * chance for count, chance in enumerate(best.own_tricks))
    count = f"{advice}: you take {tricks:.1f} tricks on average, and the contract is made"
    if tricks_bid(ours.bid) > tricks_bid(theirs.bid):
        return f"{count} {_in_deals(made)}, so {other} is too cautious." if made >= 0.5 else None
    if made - rival_made >= LEAST_CHANCE:
        return f"{count} {_compared(made, rival_made)} with {other}."
    return None


def _differences(view: View, best: Evaluation, rival: Evaluation) -> Iterator[_Difference]:
    rules, our_side = view.rules, view.rules.side_of(view.seat)
    # In Solo a lead is over the mean of three rivals, so harming one counts for a third.
    harm = 1 / (rules.sides - 1)
    for seat in rules.seats:
        ours, theirs = best.nils_made[seat], rival.nils_made[seat]
        if ours is None or theirs is None or view.nil_state(seat) == "failed":
            continue
        swing = 2 * nil_stake(rules, view.bids[seat])
        if rules.side_of(seat) == our_side:
            aim = "Protect your nil" if seat == view.seat else "Protect your partner's nil"
            yield _in_chances(swing, aim, "it is made", ours, theirs)
        else:
            aim = f"Attack the nil {where(view, seat)}"
            yield _in_chances(swing * harm, aim, "it fails", 1 - ours, 1 - theirs)
    for side in range(rules.sides):
        swing = (10 if rules.set_penalty != "bid" else 20) * view.contract(side)
        ours, theirs = best.contracts_made[side], rival.contracts_made[side]
        if side == our_side:
            yield _in_chances(swing, "Go for your contract", "it is made", ours, theirs)
        else:
            what = f"{them(view, side)} is set"
            yield _in_chances(swing * harm, "Go for the set", what, 1 - ours, 1 - theirs)
        if rules.bag_limit and not view.bids_itself:
            yield from _in_bags(view, side, best, rival, 1 if side == our_side else harm)


def _in_bags(
    view: View, side: int, best: Evaluation, rival: Evaluation, weight: float
) -> Iterator[_Difference]:
    # A penalty that is put off has only been put off, so it counts for half.
    penalty = weight * 5 * (view.rules.bag_limit or 0)
    ours, theirs = best.penalties[side], rival.penalties[side]
    more = best.bags[side] - rival.bags[side]
    if side == view.rules.side_of(view.seat):
        what = f"{us(view)} {'escapes' if view.rules.partnerships else 'escape'} it this hand"
        yield _in_chances(penalty, "Dodge the bag penalty", what, 1 - ours, 1 - theirs)
        aim, gain = "Dodge bags", -more
        takes = "your side takes" if view.rules.partnerships else "you take"
    else:
        aim = f"Push {them(view, side)} into the bag penalty"
        yield _in_chances(penalty, aim, "it falls this hand", ours, theirs)
        aim, gain, takes = f"Leave the bags to {them(view, side)}", more, "they take"
    evidence = f"{takes} {best.bags[side]:.1f} on average, against {rival.bags[side]:.1f}"
    yield _Difference(weight * BAG_POINTS * gain if gain >= LEAST_BAGS else 0, aim, evidence)


def _in_chances(swing: float, aim: str, what: str, ours: float, theirs: float) -> _Difference:
    gain = ours - theirs
    points = swing * gain if gain >= LEAST_CHANCE else 0
    return _Difference(points, aim, f"{what} {_compared(ours, theirs)}")


def _compared(ours: float, theirs: float) -> str:
    return f"{_in_deals(ours)}, against {_percent(theirs)}"


def _in_deals(chance: float) -> str:
    return f"in {_percent(chance)} of the deals tried"


def _percent(chance: float) -> str:
    """Only a certainty rounds to 0% or 100%."""
    certain = min(chance, 1 - chance) < 1e-9
    return f"{abs(chance) if certain else min(max(chance, 0.01), 0.99):.0%}"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
