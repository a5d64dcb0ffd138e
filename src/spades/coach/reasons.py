"""One sentence on why the best choice beats another.

A reason names what differed most between the two in the playouts, and quotes both figures. It
claims nothing about any third choice, nor about where an unseen card lies.
"""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple, get_args

from spades.bots.proofs import Proof
from spades.bots.reading import Reading
from spades.bots.search import Analysis, Evaluation
from spades.coach.choices import CHOICES_SHOWN, amount, gap_of
from spades.coach.move_names import doing, label, name_of, them, us, where
from spades.coach.significance import Standing
from spades.rules import (
    Bid,
    Discard,
    Keep,
    Look,
    Move,
    ThrowIn,
    View,
    is_nil,
    nil_stake,
    tricks_bid,
)

LEAST_CHANCE = 0.03
LEAST_BAGS = 0.15
"""Smaller differences are not worth a sentence."""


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
    if all(gap_of(view, analysis, choice).nothing for choice in analysis.choices[1:]):
        return "It makes no difference: every choice came to the same in the deals tried."
    best, rival = analysis.best, rival_of(view, analysis, played)
    gap = gap_of(view, analysis, rival)
    ours, theirs = (played if played in c.moves else c.moves[0] for c in (best, rival))
    assert ours is not None and theirs is not None
    name, other = _capital(name_of(view, ours)), name_of(view, theirs)
    match gap.standing:
        case "same":
            return f"{name} came to the same as {other} in every deal tried."
        case "close":
            return f"{name} came out ahead of {other}, but it is too close to call."
        case "unsure":
            figure, is_chance = amount(gap)
            lead = f"{figure} in chance of winning" if is_chance else f"{figure} points"
            return f"{name} came out ahead of {other} by {lead}, which may be luck of the deals."
    if rival.proof and (rival.proof.kind == "game" or not gap.measured):
        return _certainty(view, rival.proof, ours, other)
    if gap.points > 0 and (reason := _because(view, ours, best, theirs, rival)):
        return reason
    if gap.for_the_game:
        return (
            f"At this score {name_of(view, ours)} is better for winning the game: "
            f"your chance is about {_percent(best.win_chance)}, "
            f"against {_percent(rival.win_chance)} with {other}."
        )
    return f"{name} scores {'better' if gap.size > 1 else 'a little better'} than {other}."


def rival_of(view: View, analysis: Analysis, played: Move | None = None) -> Evaluation:
    """Whom to compare the best with. The nearest bid teaches most; of cards, a real mistake."""

    def interest(choice: Evaluation) -> tuple[int, ...]:
        gap = gap_of(view, analysis, choice)
        mistake = gap.clear and view.phase != "bidding"
        return played in choice.moves, mistake, get_args(Standing).index(gap.standing)

    # A review's table always has the first few and the one played.
    shown = enumerate(analysis.choices[1:], 1)
    others = [c for rank, c in shown if not played or rank < CHOICES_SHOWN or played in c.moves]
    return max(others, key=interest)


def nil_made(view: View, nil: Evaluation) -> float:
    """Where two nils stand together, this is less than the chance of taking no trick."""
    made = nil.nils_made[view.seat]
    return nil.own_tricks[0] if made is None else made


def rounded(chance: float) -> float:
    """To a whole percent, as the page rounds what it is sent. Only a certainty is 0 or 1."""
    chance = abs(round(chance, 4))
    return chance if chance in (0, 1) else min(max(floor(chance * 100 + 0.5), 1), 99) / 100


def _certainty(view: View, proof: Proof, ours: Move, other: str) -> str:
    """The only sentences that say "certain"."""
    name = _capital(name_of(view, ours))
    if proof.kind == "game":
        return f"{name} is certain to win the game, so there is no call for {other}."
    if proof.kind == "spades":
        sure = Reading(view).sure_spades()
        tricks = "a trick" if sure == 1 else f"{sure} tricks"
        advice = label(view, ours)
        return f"{advice}: your spades are certain to take {tricks}, so {other} is too low."
    like, more = "do as well", "some deals it does better"
    if proof.kind == "safer":
        like, more = "be as safe", "many deals it is safer"
    start = name if proof.by_the_best else f"{name} came out best. Another card"
    return f"{start} is certain to {like} as {other} with best play, and on {more}."


def _because(
    view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation
) -> str | None:
    if isinstance(ours, Bid | Look):
        return _for_a_bid(view, ours, best, theirs, rival)
    if isinstance(ours, Keep | Discard):
        more, fewer = _tricks(best), _tricks(rival)
        evidence = f"you go on to take {more:.1f} tricks on average, against {fewer:.1f}"
        return f"{label(view, ours)}: {evidence}." if more - fewer >= LEAST_BAGS else None
    if isinstance(ours, ThrowIn):
        return f"{label(view, ours)}: new cards score better than {name_of(view, theirs)} on these."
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
        return f"{advice}: {other} fails {_in_deals(1 - rounded(nil_made(view, rival)))}."
    if not isinstance(ours, Bid) or not isinstance(theirs, Bid):
        return None
    side = rules.side_of(view.seat)
    made, rival_made = best.contracts_made[side], rival.contracts_made[side]
    count = f"{advice}: you take {_tricks(best):.1f} tricks on average, and the contract is made"
    if tricks_bid(ours.bid) > tricks_bid(theirs.bid):
        return f"{count} {_in_deals(made)}, so {other} is too cautious." if made >= 0.5 else None
    if made - rival_made >= LEAST_CHANCE:
        return f"{count} {_compared(made, rival_made)} with {other}."
    return None


def _tricks(choice: Evaluation) -> float:
    return sum(count * chance for count, chance in enumerate(choice.own_tricks))


def _differences(view: View, best: Evaluation, rival: Evaluation) -> Iterator[_Difference]:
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
        if _bag_cost(view) > 0:
            yield from _in_bags(view, side, best, rival, 1 if side == our_side else harm)


def _in_tricks(view: View, best: Evaluation, rival: Evaluation) -> _Difference:
    """In a hand that bids itself each trick is 10 points, so the lead tells how many were taken."""
    sides, tricks = view.rules.sides, view.rules.tricks_a_hand
    ours, theirs = ((each.score / 10 * (sides - 1) + tricks) / sides for each in (best, rival))
    digits = 1 if ours - theirs >= 0.1 else 2
    evidence = f"{_we_take(view)} {ours:.{digits}f} on average, against {theirs:.{digits}f}"
    return _Difference(max(best.score - rival.score, 0), "Go for every trick", evidence)


def _we_take(view: View) -> str:
    return "your side takes" if view.rules.partnerships else "you take"


def _bag_cost(view: View) -> int:
    return view.rules.bag_share - view.rules.bag_points


def _in_bags(
    view: View, side: int, best: Evaluation, rival: Evaluation, weight: float
) -> Iterator[_Difference]:
    # A penalty that is put off has only been put off, so it counts for half.
    penalty = weight * view.rules.bag_limit_cost / 2
    ours, theirs = best.penalties[side], rival.penalties[side]
    more = best.bags[side] - rival.bags[side]
    if side == view.rules.side_of(view.seat):
        what = f"{us(view)} {'escapes' if view.rules.partnerships else 'escape'} it this hand"
        yield _in_chances(penalty, "Dodge the bag penalty", what, 1 - ours, 1 - theirs)
        aim, gain, takes = "Dodge bags", -more, _we_take(view)
    else:
        aim = f"Push {them(view, side)} into the bag penalty"
        yield _in_chances(penalty, aim, "it falls this hand", ours, theirs)
        aim, gain, takes = f"Leave the bags to {them(view, side)}", more, "they take"
    evidence = f"{takes} {best.bags[side]:.1f} on average, against {rival.bags[side]:.1f}"
    yield _Difference(weight * _bag_cost(view) * gain if gain >= LEAST_BAGS else 0, aim, evidence)


def _in_chances(swing: float, aim: str, what: str, ours: float, theirs: float) -> _Difference:
    gain = ours - theirs
    points = swing * gain if gain >= LEAST_CHANCE else 0
    return _Difference(points, aim, f"{what} {_compared(ours, theirs)}")


def _compared(ours: float, theirs: float) -> str:
    return f"{_in_deals(ours)}, against {_percent(theirs)}"


def _in_deals(chance: float) -> str:
    return f"in {_percent(chance)} of the deals tried"


def _percent(chance: float) -> str:
    return f"{rounded(chance):.0%}"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
