"""Judges moves. `judge` gets a view and nothing else, so hindsight cannot reach a verdict."""

from collections.abc import Iterable
from functools import partial

from spades.bots import search
from spades.review.chances import win_chances
from spades.review.gaps import LEAST_POINTS, Gap
from spades.review.reasons import explain, without_a_choice
from spades.review.results import Decision, Kind, SeatReview, Verdict
from spades.review.weighing import list_choices, weigh
from spades.review.words import label
from spades.rules import Deal, FinishedHand, Game, Look, Move, Pass, View

FIRST_LOOK = 900
SECOND_LOOK = 3000
THIRD_LOOK = 8000


def review_seat(hand: FinishedHand, seat: int, seed: int = 0) -> SeatReview:
    return review_moves(hand.start(), hand.deal, hand.moves, seat, seed)


def review_moves(
    start: Game, deal: Deal, moves: Iterable[Move], seat: int, seed: int = 0
) -> SeatReview:
    """For any hand, finished or broken off. `start` is the game that waits for the `deal`."""
    game, decisions = start.apply(deal), []
    side = game.rules.side_of(seat)
    before = latest = win_chances(game)[side]
    for index, move in enumerate(moves):
        # Turning the cards over is no decision to most players, and is rarely made in turn.
        if move.seat == seat and not isinstance(move, Look):
            decisions.append(judge(game.view(seat), move, seed, index))
            if (chance := decisions[-1].win_chance) is not None:
                latest = chance
        game = game.apply(move)
    after = latest if game.in_play else win_chances(game)[side]
    lost = sum((d.cost for d in decisions if d.verdict == "mistake"), 0.0)
    return SeatReview(seat, tuple(decisions), round(lost, 1), round(before, 4), round(after, 4))


def judge(view: View, move: Move, seed: int = 0, index: int = 0) -> Decision:
    view.check(move)
    if isinstance(move, Pass):
        move = Pass(move.seat, view.rules.pack.sort(move.cards))
    trick = len(view.plays) // 4 + 1 if view.phase == "playing" else None
    played = label(view, move)
    decision = partial(Decision, index, view.seat, _kind(view), trick, played)
    if len(view.legal_moves) == 1:
        return decision("forced", without_a_choice(view), played)
    if _all_equal(view):
        return decision("equal", without_a_choice(view), played)

    analysis = _look_into(view, move, seed)
    choice, gap = analysis.of(move), _gap(view, analysis, move)
    verdict: Verdict = "best" if gap.nothing else "mistake" if gap.clear else "close"
    return decision(
        verdict,
        explain(view, analysis, move),
        best=played if verdict == "best" else label(view, analysis.best.moves[0]),
        cost=round(gap.cost, 1),
        cost_error=round(gap.cost_error, 1),
        win_cost=round(max(gap.win_chance, 0), 4),
        win_chance=round(choice.win_chance, 4),
        choices=list_choices(view, analysis, choice),
    )


def _look_into(view: View, move: Move, seed: int) -> search.Analysis:
    """Each look is on fresh deals, so the bad luck that raised a suspicion cannot confirm it."""
    analysis = weigh(view, (1, seed, len(view.plays)), FIRST_LOOK)
    played = analysis.of(move)
    could_hide_a_mistake = any(
        other.points - played.points + max(other.points_error, played.points_error)
        > 1.5 * LEAST_POINTS
        for other in analysis.choices
        if other is not played
    )
    if _gap(view, analysis, move).size < 0.8 and not could_hide_a_mistake:
        return analysis
    analysis = weigh(view, (2, seed, len(view.plays)), SECOND_LOOK)
    gap = _gap(view, analysis, move)
    if gap.clear or gap.size < 2:
        return analysis
    return weigh(view, (3, seed, len(view.plays)), THIRD_LOOK)


def _gap(view: View, analysis: search.Analysis, move: Move) -> Gap:
    return Gap.between(analysis.best, analysis.of(move), view.rules.side_of(view.seat))


def _all_equal(view: View) -> bool:
    """Whether the legal cards are one run of a suit, once the beaten cards are left out."""
    deck, cards = view.rules.pack, view.legal_cards
    if len({deck.suit_of(card) for card in cards}) != 1:
        return False
    in_play = (*view.unseen, *([view.trick.best] if view.trick else []))
    low, high = deck.place(cards[0]), deck.place(cards[-1])
    return not any(low < deck.place(card) < high for card in in_play)


def _kind(view: View) -> Kind:
    if view.phase == "bidding":
        return "blind" if view.hand is None else "bid"
    return "pass" if view.must_pass else "card"
