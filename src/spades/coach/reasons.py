"""Why the best choice beats the one played, or else the one that a player would think of first.

A reason gives the advice, what there is to see that makes the difference, and one pair of figures.
It claims nothing about any third choice, nor about where an unseen card lies.
"""

from typing import get_args

from spades.bots import casual
from spades.bots.proofs import Proof
from spades.bots.reading import Reading
from spades.bots.search import Analysis, Evaluation
from spades.coach import bids, score
from spades.coach.clues import clue, contrast, likely_clue
from spades.coach.differences import LEAST_BAGS, biggest_difference, mean_tricks
from spades.coach.move_names import advice, capital, either, label, listed, name_of, shortened
from spades.coach.results import CHOICES_SHOWN, Count
from spades.coach.significance import Gap, Standing
from spades.coach.stakes import Difference, for_the_game, in_deals, sentence
from spades.rules import (
    BLIND,
    Bid,
    Card,
    Discard,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
    View,
    is_nil,
    tricks_bid,
)
from spades.rules.text import the


def without_a_choice(view: View) -> str:
    """For a forced move, or cards that are all equals."""
    if view.phase == "bidding":
        return view.restriction or "This is the only bid open to you."
    if len(view.legal_cards) > 1:
        return "Your legal cards are equals: no unseen card ranks between them."
    return "This is your last card." if view.tricks_left == 1 else "This is your only legal card."


def explain(
    view: View, analysis: Analysis, played: Move | None = None, count: Count | None = None
) -> str:
    if analysis.forced:
        return without_a_choice(view)
    if all(_gap(view, analysis, choice).nothing for choice in analysis.choices[1:]):
        return "It makes no difference: every choice came to the same in the deals tried."
    best, rival = analysis.best, rival_of(view, analysis, played)
    gap = _gap(view, analysis, rival)
    ours, theirs = (played if played and played in c.moves else c.moves[0] for c in (best, rival))
    other = name_of(view, theirs)
    if gap.standing == "same":
        return f"{capital(name_of(view, ours))} came to the same as {other} in every deal tried."
    two_bids = view.hand is not None and isinstance(ours, Bid) and isinstance(theirs, Bid)
    names_a_card = two_bids and theirs == Bid(view.seat, 0) and is_nil(view.rules, 0)
    if rival.proof and not names_a_card and (rival.proof.kind == "game" or not gap.measured):
        return _certainty(view, rival.proof, ours, theirs)
    if two_bids:
        return bids.why(view, best, rival, gap, count)
    too_small = gap.standing == "close" or gap.size < 0.5
    if too_small or not (why := _why(view, ours, best, theirs, rival)):
        return shortened(f"{either(view, ours, theirs)}: {gap.closeness}.")
    rather = f", not {other}" if isinstance(ours, Play) else ""
    return shortened(" ".join(filter(None, [f"{advice(view, ours)}{rather}.", why, gap.doubt])))


def rival_of(view: View, analysis: Analysis, played: Move | None = None) -> Evaluation:
    """What to compare the best with: the move played, the natural one, or the best real mistake."""
    if played and played not in analysis.best.moves:
        return analysis.of(played)
    # A review's table has only the first few.
    others = analysis.choices[1 : CHOICES_SHOWN if played else None]
    if natural := _natural(view, analysis.best, others):
        return natural

    def interest(choice: Evaluation) -> tuple[int, ...]:
        gap = _gap(view, analysis, choice)
        return gap.clear, get_args(Standing).index(gap.standing)

    return max(others, key=interest)


def _natural(view: View, best: Evaluation, others: tuple[Evaluation, ...]) -> Evaluation | None:
    """The bid nearest to the player's own count, or the card that rules of thumb give."""
    if view.legal_cards:
        obvious = casual.choose(view)
        return next((choice for choice in others if obvious in choice.moves), None)
    numbers = [choice for choice in others if isinstance(choice.moves[0], Bid)]
    move = best.moves[0]
    if not numbers or (isinstance(move, Bid) and view.throws_in(move.bid)):
        return None
    if view.hand is None or not isinstance(move, Bid):
        return others[0]
    tricks = mean_tricks(numbers[0] if is_nil(view.rules, move.bid) else best)
    own = int(tricks + 0.3)  # Players round down, unless the next trick is nearly there.

    def distance(choice: Evaluation) -> tuple[bool, bool, float]:
        bid = tricks_bid(bids.bid_of(choice))
        near_nil = bid == 0 and choice is numbers[0]
        return bid != own, not near_nil, abs(bid - tricks)

    return min(numbers, key=distance)


def _gap(view: View, analysis: Analysis, choice: Evaluation) -> Gap:
    return Gap.between(analysis.best, choice, view.rules.side_of(view.seat))


def _certainty(view: View, proof: Proof, ours: Move, theirs: Move) -> str:
    """The only sentences that say "certain"."""
    name, other = capital(name_of(view, ours)), name_of(view, theirs)
    if proof.kind == "game":
        return f"{name} is certain to win the game, so there is no call for {other}."
    if proof.kind == "spades":
        sure = Reading(view).sure_spades()
        tricks = "a trick" if sure == 1 else f"{sure} tricks"
        bid = label(view, ours)
        return f"{bid}: your spades are certain to take {tricks}, so {other} is too low."
    like, more = "do as well", "some deals it does better"
    if proof.kind == "safer":
        like, more = "be as safe", "many deals it is safer"
    start = "It" if proof.by_the_best else "It came out best, and another card"
    certain = f"{start} is certain to {like} as {other} with best play, and on {more}."
    assert isinstance(ours, Play) and isinstance(theirs, Play)
    seen = likely_clue(view, ours.card, theirs.card)
    return " ".join(filter(None, [f"{advice(view, ours)}.", certain, seen]))


def _why(view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation) -> str | None:
    """For anything but two bids on cards that have been seen. None where they are close."""
    other, side = name_of(view, theirs), view.rules.side_of(view.seat)
    gap, more, fewer = Gap.between(best, rival, side), mean_tricks(best), mean_tricks(rival)
    chances = for_the_game(best.win_chance, rival.win_chance, other)
    match ours, theirs:
        case Keep() | Discard(), _ if more - fewer >= LEAST_BAGS:
            return (
                f"You go on to take {more:.1f} tricks on average, against {fewer:.1f} by {other}."
            )
        case Look(), Bid(bid=bid):
            made = bids.nil_made(view, rival) if bid == BLIND else rival.contracts_made[side]
            return f"{capital(other)} fails {in_deals(1 - made)}."
        case Bid(bid=bid), _ if view.hand is None:
            made = bids.nil_made(view, best) if bid == BLIND else best.contracts_made[side]
            double = f"A blind bid scores double, and this one is made {in_deals(made)}."
            return f"{score.standing(view)} {chances}" if gap.for_the_game else double
        case ThrowIn(), _:
            return f"These cards take only {fewer:.1f} tricks on average."
        case _, ThrowIn():
            return f"These cards do better than a new deal, with {more:.1f} tricks on average."
        case Pass(), Pass() if found := biggest_difference(view, best, rival):
            kept = listed(the(card) for card in ours.cards if card not in theirs.cards)
            return sentence(view, found, f"a pass that keeps {kept}")
        case Play(), Play() if found := biggest_difference(view, best, rival):
            return _for_a_card(view, ours.card, theirs.card, found, gap)
    if not gap.clear:
        return None
    return f"{score.standing(view)} {chances}" if gap.for_the_game else chances


def _for_a_card(view: View, better: Card, worse: Card, found: Difference, gap: Gap) -> str | None:
    seen = clue(view, found, better, worse)
    if not seen and (gap.size <= 1 or gap.doubt):
        return None
    seen = seen or contrast(view, better, worse)
    game = score.for_a_card(view, found) if gap.for_the_game else None
    need = game or score.bags_held(view, found) or (None if seen else score.need(view, found))
    return " ".join(filter(None, [need, seen, sentence(view, found, the(worse))]))
