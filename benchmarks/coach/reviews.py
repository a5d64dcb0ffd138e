"""What the review makes of each level, and how long it takes."""

from statistics import fmean, stdev
from time import process_time

from benchmarks.coach.playing import finish, mid_game, states
from spades.coach.hints import hint
from spades.coach.judge import review_seat
from spades.coach.results import SeatReview
from spades.levels import LEVELS
from spades.rules import BLIND, PRESETS, Bid, Game, Rules


def measure_levels(hands: int, seed: int, levels: tuple[str, ...] = LEVELS) -> None:
    """Each level takes one seat of the same deals, among three `strong` players."""
    for level in levels:
        reviews = []
        for number in range(hands):
            table = (level, "strong", "strong", "strong")
            end = finish(mid_game(Rules(), "levels", seed, number), table, number)
            reviews.append(review_seat(end.history[-1], 0, seed))
            if len(reviews) % 25 == 0 or len(reviews) == hands:
                _report(level, reviews)


def _report(level: str, reviews: list[SeatReview]) -> None:
    choices = [d for review in reviews for d in review.decisions if d.choices]
    mistakes = sum(decision.verdict == "mistake" for decision in choices)
    print(
        f"{level}, {len(reviews)} hands: {mistakes} mistakes in {len(choices)} choices"
        f" ({mistakes / len(choices):.1%}),"
        f" costing {_mean([review.points_lost for review in reviews])} a hand; all choices"
        f" cost {_mean([sum(d.cost for d in review.decisions) for review in reviews])}",
        flush=True,
    )


def measure_times(hands: int, seed: int) -> None:
    """CPU time for each hint to a `beginner` and for its review, which has most to look into."""
    for preset in PRESETS:
        hints, reviews = [], []
        for number in range(hands):
            start = _with_a_blind_nil(mid_game(Rules.preset(preset), "times", seed, number), number)
            seat = start.rules.next_seat(start.dealer, 1 + number // 2)
            for game in states(start, ("beginner",) * 4, number):
                if game.turn == seat and len(game.view(seat).legal_moves) > 1:
                    started = process_time()
                    hint(game.view(seat), seed)
                    hints.append(process_time() - started)
            if game.misdeal:
                continue
            started = process_time()
            review_seat(game.history[-1], seat, seed)
            reviews.append(process_time() - started)
        print(
            f"{preset}: {len(hints)} hints, mean {fmean(hints):.2f} s, longest {max(hints):.2f} s;"
            f" {len(reviews)} reviews, mean {fmean(reviews):.2f} s, longest {max(reviews):.2f} s",
            flush=True,
        )


def _with_a_blind_nil(game: Game, number: int) -> Game:
    """In one hand of four, where the rules allow, so that blind nils and passes come up."""
    seat = game.rules.next_seat(game.dealer)
    return game.apply(Bid(seat, BLIND)) if number % 4 == 0 and game.may_go_blind(seat) else game


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"
