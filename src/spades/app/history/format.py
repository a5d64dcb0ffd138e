"""Hands, summaries and reviews as JSON. These names and fields are the stored format."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from spades.app.format import adapter, board_origin, refusing_the_unknown
from spades.app.history.history import HistoryHand, Lineup, Summary, stamp
from spades.coach.results import SeatReview
from spades.levels import Weaker
from spades.rules import (
    Bid,
    BidValue,
    Card,
    Deal,
    Discard,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    PlayedHand,
    Position,
    Rules,
    ThrowIn,
)

_Plain = Literal["look", "keep", "discard", "throw_in"]
_Move = (
    tuple[int, _Plain]
    | tuple[int, Literal["bid"], BidValue]
    | tuple[int, Literal["pass"], tuple[str, ...]]
    | tuple[int, Literal["play"], str]
)


@dataclass(frozen=True)
class _Hand:
    rules: Rules
    dealer: int
    hand_number: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    deal: tuple[tuple[str, ...], ...]
    moves: tuple[_Move, ...]
    lineup: Lineup
    by_others: tuple[int, ...]
    day: date | None
    claimed_from: int | None = None
    copied: int = 0
    sets: tuple[int, ...] = ()
    stock: tuple[str, ...] = ()
    weaker: tuple[tuple[int, Weaker], ...] = ()
    sets_running: tuple[int, ...] = ()


PLAIN_MOVES: dict[Callable[[int], Move], _Plain] = {
    Look: "look",
    Keep: "keep",
    Discard: "discard",
    ThrowIn: "throw_in",
}
"""Those that hold only a seat."""


def encode_hands(hands: Sequence[HistoryHand]) -> str:
    return adapter(tuple[_Hand, ...]).dump_json(tuple(map(_stored_hand, hands))).decode()


def decode_hands(text: str) -> tuple[HistoryHand, ...]:
    with refusing_the_unknown():
        return tuple(map(_hand, adapter(tuple[_Hand, ...]).validate_json(text, extra="forbid")))


def encode_summary(summary: Summary) -> str:
    return adapter(Summary).dump_json(summary).decode()


def decode_summary(text: str) -> Summary:
    if '"board"' not in text:  # As only schema 0008 has it.
        return adapter(Summary).validate_json(text)
    fields = json.loads(text)
    if board := fields.get("board"):
        fields["origin"] = board_origin(board)
    return adapter(Summary).validate_python(fields)


def stored_stamp(log_length: int) -> str:
    """As it stands in the JSON of a summary that is up to date with so many events."""
    return '"stamp":[{},{}]'.format(*stamp(log_length))


def encode_review(review: SeatReview) -> str:
    return adapter(SeatReview).dump_json(review).decode()


def decode_review(text: str) -> SeatReview:
    return adapter(SeatReview).validate_json(text)


def _stored_hand(hand: HistoryHand) -> _Hand:
    before = hand.played.before
    start = before.rules, before.dealer, before.hand_number, before.scores, before.bags
    moves = tuple(map(_stored_move, hand.played.moves))
    rest = hand.lineup, hand.by_others, hand.day, hand.played.claimed_from, hand.copied
    deal = hand.played.deal
    later = before.sets, deal.stock, hand.weaker, before.sets_running
    return _Hand(*start, deal.hands, moves, *rest, *later)


def _hand(stored: _Hand) -> HistoryHand:
    before = Position(
        stored.rules,
        dealer=stored.dealer,
        hand_number=stored.hand_number,
        scores=stored.scores,
        bags=stored.bags,
        sets=stored.sets,
        sets_running=stored.sets_running,
    )
    deal = Deal.of_codes(stored.deal, stored.stock)
    moves = tuple(map(_move, stored.moves))
    played = PlayedHand(before, deal, moves, claimed_from=stored.claimed_from)
    return HistoryHand(
        played, stored.lineup, stored.by_others, stored.day, stored.copied, stored.weaker
    )


def _stored_move(move: Move) -> _Move:
    match move:
        case Bid():
            return move.seat, "bid", move.bid
        case Pass():
            return move.seat, "pass", move.cards
        case Play():
            return move.seat, "play", move.card
    return move.seat, PLAIN_MOVES[type(move)]


def _move(stored: tuple[Any, ...]) -> Move:
    match stored:
        case seat, "play", card:
            return Play(seat, Card(card))
        case seat, "bid", bid:
            return Bid(seat, bid)
        case seat, "pass", cards:
            return Pass(seat, tuple(map(Card, cards)))
    return next(kind(stored[0]) for kind, name in PLAIN_MOVES.items() if name == stored[1])
