"""`spades review`"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spades.cli.errors import fail
from spades.rules import Rules
from spades.rules.text import bid_word

if TYPE_CHECKING:
    from spades.coach.results import Decision, SeatReview
    from spades.records import RecordedHand

Reviewed = tuple["RecordedHand", Sequence["SeatReview"]]
_DECISION_FIELDS = (
    *("seat", "kind", "trick", "played", "verdict", "best", "reason"),
    *("cost", "cost_error", "win_cost", "win_chance"),
)


def review(
    file: Annotated[
        str, typer.Argument(help="A PBN or Trickster PTN record; `-` for standard input.")
    ],
    seat: Annotated[
        str | None, typer.Option(help="N, E, S or W, or 0 to 3; every seat if unset.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Review a recorded hand or game: each mistake, and what it cost."""
    from spades.records import BadRecord, read_record

    _seats(Rules(), seat)  # A bad option is told before the file is read.
    try:
        record = read_record(_contents(file))
    except BadRecord as error:
        fail(f"{file}: {error}")
    for warning in record.warnings:
        typer.echo(f"spades: warning: {warning}", err=True)
    try:
        reviewed = _review(record.hands, seat)
    except KeyboardInterrupt:
        fail("Interrupted.", 130)
    if as_json:
        typer.echo(json.dumps({"hands": [_as_json(*each) for each in reviewed]}))
    else:
        text = "\n\n".join(_as_text(n, *each) for n, each in enumerate(reviewed, 1))
        typer.echo(text.encode(sys.stdout.encoding or "utf-8", "replace"))


def _seats(rules: Rules, only: str | None) -> list[int]:
    from spades.records.notation import letters, seat_named

    if only is None:
        return list(rules.seats)
    seat = int(only) if only in map(str, rules.seats) else seat_named(rules, only)
    if seat is None:
        allowed = f"{letters(rules)}, or 0 to {rules.seats[-1]}"
        fail(f"--seat cannot be {only[:20]!r}: give {allowed}.", 2)
    return [seat]


def _contents(file: str) -> bytes:
    """No more than it takes to see that it is too large."""
    from spades.records import MAX_BYTES

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            return source.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")


def _review(hands: Sequence["RecordedHand"], only: str | None) -> list[Reviewed]:
    from rich.console import Console
    from rich.progress import Progress

    from spades.coach.judge import review_seat

    console = Console(stderr=True)
    reviewed: list[Reviewed] = []
    seats_by_hand = [_seats(hand.before.rules, only) for hand in hands]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=sum(map(len, seats_by_hand)))
        for hand, seats in zip(hands, seats_by_hand, strict=True):
            reviews = []
            for seat in seats:
                reviews.append(review_seat(hand, seat))
                bar.advance(task)
            reviewed.append((hand, reviews))
    return reviewed


def _decisions(reviews: Sequence["SeatReview"]) -> list["Decision"]:
    return sorted((d for each in reviews for d in each.decisions), key=lambda d: d.move)


def _as_json(hand: "RecordedHand", reviews: Sequence["SeatReview"]) -> dict[str, Any]:
    finished = hand.finished
    return {
        "bids": hand.game.bids,
        "tricks": hand.game.tricks_won,
        "points": finished and [side.points for side in finished.sides],
        "decisions": [
            {name: getattr(decision, name) for name in _DECISION_FIELDS}
            for decision in _decisions(reviews)
        ],
    }


def _as_text(number: int, hand: "RecordedHand", reviews: Sequence["SeatReview"]) -> str:
    game, finished, names = hand.game, hand.finished, hand.before.rules.seat_names
    lines = [f"Hand {number}" + ("" if finished else " (broken off)")]
    for side in range(game.rules.sides):
        seats = game.rules.seats_of(side)
        accounts = ", ".join(_account(hand, seat) for seat in seats)
        lines.append(f"  {accounts}" + (f": {finished.sides[side].points:+}" if finished else ""))
    mistakes = [decision for decision in _decisions(reviews) if decision.verdict == "mistake"]
    for made in mistakes:
        when = f"trick {made.trick}" if made.trick else "before the play"
        lines += [
            "",
            f"  {names[made.seat]}, {when}: {made.played}. Better: {made.best}.",
            f"    It cost {_cost(made)}.",
            f"    {made.reason}",
        ]
    return "\n".join(lines if mistakes else [*lines, "", "  No clear mistakes."])


def _cost(mistake: "Decision") -> str:
    """At some scores a move loses the game without losing points."""
    chance = f"{mistake.win_cost:.1%} in chance of winning"
    return f"{mistake.cost:.1f} points, and {chance}" if mistake.cost >= 0.5 else chance


def _account(hand: "RecordedHand", seat: int) -> str:
    game, bid = hand.game, hand.game.bids[seat]
    promised = "" if bid is None else f"bid {bid_word(game.rules, bid)} and "
    return f"{game.rules.seat_names[seat]} {promised}took {game.tricks_won[seat]}"
