"""One sentence on why the best choice beats another.

A reason names what differed most between the two in the playouts, and quotes both figures. It
claims nothing about any third choice, nor about where an unseen card lies.
"""

from typing import get_args

from spades.bots.proofs import Proof
from spades.bots.reading import Reading
from spades.bots.search import Analysis, Evaluation
from spades.coach.choices import CHOICES_SHOWN, amount, gap_of
from spades.coach.differences import LEAST_BAGS, LEAST_CHANCE, biggest_difference, mean_tricks
from spades.coach.move_names import label, name_of
from spades.coach.significance import Standing
from spades.coach.stakes import compared, in_deals, percent, rounded, sentence
from spades.rules import Bid, Discard, Keep, Look, Move, ThrowIn, View, is_nil, tricks_bid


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
            f"your chance is about {percent(best.win_chance)}, "
            f"against {percent(rival.win_chance)} with {other}."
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
        more, fewer = mean_tricks(best), mean_tricks(rival)
        evidence = f"you go on to take {more:.1f} tricks on average, against {fewer:.1f}"
        evidence += f" by {name_of(view, theirs)}"
        return f"{label(view, ours)}: {evidence}." if more - fewer >= LEAST_BAGS else None
    if isinstance(ours, ThrowIn):
        return f"{label(view, ours)}: new cards score better than {name_of(view, theirs)} on these."
    difference = biggest_difference(view, best, rival)
    return difference and sentence(view, difference, ours, theirs)


def _for_a_bid(
    view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation
) -> str | None:
    rules, advice, other = view.rules, label(view, ours), name_of(view, theirs)
    if isinstance(ours, Bid) and view.throws_in(ours.bid):
        return f"{advice}: that throws the hand in, and new cards score better than {other}."
    if isinstance(theirs, Bid) and view.throws_in(theirs.bid):
        return f"{advice}: {other} throws the hand in, and these cards score better than new ones."
    if isinstance(ours, Bid) and is_nil(rules, ours.bid):
        clean = in_deals(best.own_tricks[0])
        return f"{advice}: you take no trick {clean}, and that scores better than {other}."
    if isinstance(theirs, Bid) and is_nil(rules, theirs.bid):
        return f"{advice}: {other} fails {in_deals(1 - rounded(nil_made(view, rival)))}."
    if not isinstance(ours, Bid) or not isinstance(theirs, Bid):
        return None
    side = rules.side_of(view.seat)
    made, rival_made = best.contracts_made[side], rival.contracts_made[side]
    count = (
        f"{advice}: you take {mean_tricks(best):.1f} tricks on average, and the contract is made"
    )
    if tricks_bid(ours.bid) > tricks_bid(theirs.bid):
        return f"{count} {in_deals(made)}, so {other} is too cautious." if made >= 0.5 else None
    if made - rival_made >= LEAST_CHANCE:
        return f"{count} {compared(made, rival_made)} with {other}."
    return None


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
