"""What the reviewing process runs. It imports Numba there, and never in the server."""

import json
from dataclasses import asdict

from spades.records import read_record
from spades.rules import Game


def review_hand(pbn: str, seat: int) -> tuple[str, float]:
    """The review as JSON, and the points lost."""
    from spades.review.judge import review_moves

    (hand,) = read_record(pbn).hands
    review = review_moves(Game.at(hand.before), hand.deal, hand.moves, seat)
    return json.dumps(asdict(review), separators=(",", ":")), review.points_lost
