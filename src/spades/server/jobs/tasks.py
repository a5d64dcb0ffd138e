"""What the worker processes run. Each imports Numba there, so that the server never loads it."""

from spades.coach.results import Advice, SeatReview
from spades.rules import Move, PlayedHand, View


def warm_up() -> None:
    from spades.bots import warm

    warm.warm_up()


def hint(view: View, seed: int) -> Advice:
    from spades.coach import hints

    return hints.hint(view, seed)


def warning(view: View, move: Move, seed: int) -> str | None:
    from spades.coach import blunders

    return blunders.warning(view, move, seed)


def review(hand: PlayedHand, seat: int) -> SeatReview:
    from spades.coach import judge

    return judge.review_seat(hand, seat)
