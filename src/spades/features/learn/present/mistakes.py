"""A player's mistakes: their kinds, and each as a puzzle. The stored review has the answer."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from spades.app.history.history import History, Summary
from spades.app.history.reviews import Reviewed
from spades.coach.move_names import capital, name_of
from spades.coach.results import Choice, Decision, SeatReview, Theme, better_choices, costliest
from spades.features.learn import messages
from spades.features.learn.present import puzzles
from spades.features.learn.puzzles.puzzle import NoPuzzle, first_move
from spades.rules import Move, PlayedHand, View
from spades.tables.ids import review_id
from spades.tables.playing import move_named

MOST_HANDS = 100
LEAST_COST = 10
"""Of a mistake that comes back as a puzzle."""


class Place(NamedTuple):
    history: str
    hand: int
    move: int

    @classmethod
    def of(cls, mistake_id: str) -> Self:
        if not (found := re.fullmatch(r"(.+)-([0-9]{1,4})-([0-9]{1,3})", mistake_id)):
            raise NoPuzzle
        return cls(found[1], int(found[2]), int(found[3]))

    def review_in(self, history: History) -> Reviewed:
        moves = history.hands[self.hand].played.moves
        if self.move >= len(moves):
            raise NoPuzzle
        return history.id, self.hand, moves[self.move].seat


class Mistake(NamedTuple):
    hand: PlayedHand
    decision: Decision

    @classmethod
    def at(cls, place: Place, history: History, reviews: Sequence[SeatReview]) -> Self:
        """`reviews` has that of the place's hand and seat, if there is one."""
        for decision in (each for review in reviews for each in review.decisions):
            if decision.move == place.move and better_choices(decision):
                return cls(history.hands[place.hand].played, decision)
        raise NoPuzzle


def latest_reviewed(
    player: str, games: Mapping[str, Summary], reviewed: Collection[Reviewed]
) -> list[Reviewed]:
    """Of the hands that count for the player's record. `games` is latest first."""
    own = (
        (game_id, hand, seat)
        for game_id, game in games.items()
        if not game.practice
        for hand, seat in reversed(game.parts[player].own_hands)
    )
    return [each for each in own if each in reviewed][:MOST_HANDS]


def mistakes(
    games: Mapping[str, Summary], reviews: Mapping[Reviewed, SeatReview]
) -> messages.Mistakes:
    places = list(reviews)
    entries = [
        messages.MistakeEntry(id=f"{review_id(game)}-{hand}-{decision.move}", at=games[game].at)
        for index, decision in costliest(reviews.values(), MOST_HANDS)
        for game, hand, _ in [places[index]]
        if decision.cost >= LEAST_COST and better_choices(decision)
    ]
    return messages.Mistakes(hands=len(reviews), kinds=_kinds(reviews.values()), puzzles=entries)


def question(mistake: Mistake) -> messages.Question:
    note = "You went wrong here in one of your own games."
    return puzzles.asked(mistake.hand, mistake.decision.move, "Find a better", note, None)


def solution(mistake: Mistake, word: str) -> messages.Solution:
    hand, decision = mistake
    view, better = puzzles.view_at(hand, decision.move), better_choices(decision)
    move = move_named(view, word)
    chosen = next(choice for choice in decision.choices if word in _words(choice))
    right = chosen in better
    names = [name_of(view, first_move(_words(better[0])[0], view.seat))]
    cost = f" This time: {chosen.remark}." if chosen.remark and not right else ""
    return messages.Solution(
        right=right,
        verdict=puzzles.verdict(right, chosen == better[0], names),
        reason=_reason(view, decision, chosen, move, hand.moves[decision.move]),
        figures=f"In the game you chose {name_of(view, hand.moves[decision.move])}." + cost,
        marked=[] if right else [card for choice in better for card in choice.cards],
        frames=puzzles.frames_after(hand, decision.move, (move,) if right else ()),
    )


def _reason(view: View, decision: Decision, chosen: Choice, move: Move, old: Move) -> str:
    """Of the answer just given. The best is told why it beats the move made in the game."""
    if move == old:
        return decision.reason
    is_best = chosen == decision.choices[0]
    # A review from before choices had reasons has nothing to say of a third one.
    reason = decision.reason if is_best else chosen.reason
    named = first_move(_words(chosen)[0], view.seat)
    if reason and move != named:
        return f"{capital(name_of(view, move))} and {name_of(view, named)} are equals. {reason}"
    return reason


def _kinds(reviews: Iterable[SeatReview]) -> list[messages.MistakeKind]:
    """The costliest in all first."""
    costs: dict[Theme, list[float]] = {}
    for decision in (each for review in reviews for each in review.decisions):
        if decision.verdict == "mistake" and decision.theme and decision.cost:
            costs.setdefault(decision.theme, []).append(decision.cost)
    kinds = (
        messages.MistakeKind(theme=puzzles.theme_info(theme), mistakes=len(each), points=sum(each))
        for theme, each in costs.items()
    )
    return sorted(kinds, key=lambda kind: -kind.points)


def _words(choice: Choice) -> Sequence[str]:
    return choice.cards or [str(choice.bid)]
