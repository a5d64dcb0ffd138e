"""Events, hands, reviews and scorepads as JSON. These names and fields are the stored format."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from spades.coach.results import SeatReview
from spades.fingerprint import version_of
from spades.history.history import HistoryHand, Lineup, Summary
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
from spades.scorepad.pad import Pad
from spades.tables import events as ev
from spades.tables.table import Table

KINDS: dict[str, type[ev.Event]] = {
    "opened": ev.Opened,
    "configured": ev.Configured,
    "seated": ev.Seated,
    "swapped": ev.Swapped,
    "removed": ev.Removed,
    "readmitted": ev.Readmitted,
    "left": ev.Left,
    "hosted": ev.Hosted,
    "started": ev.Started,
    "sealed": ev.Sealed,
    "entropy": ev.EntropyAdded,
    "dealt": ev.Dealt,
    "drew": ev.Drew,
    "threw_in": ev.ThrewIn,
    "looked": ev.Looked,
    "bid": ev.BidMade,
    "passed": ev.Passed,
    "played": ev.Played,
    "took_back": ev.TookBack,
    "stood_in": ev.StoodIn,
    "returned": ev.Returned,
    "clock_restarted": ev.ClockRestarted,
    "ready": ev.Ready,
    "abandoned": ev.Abandoned,
    "closed": ev.Closed,
    "merged": ev.Merged,
    "rematched": ev.Rematched,
}
_T = TypeVar("_T")
_ADAPTERS: dict[type, TypeAdapter[Any]] = {}
_NAMES = {kind: name for name, kind in KINDS.items()}
# pydantic's words for an unknown field, an unknown word, and a value that `Rules` refuses.
_UNKNOWN = ("unexpected_keyword_argument", "literal_error", "value_error")


class NewerFormat(Exception):
    def __init__(self) -> None:
        super().__init__("A newer release of Spades stored this game.")


def _adapter(kind: type[_T]) -> TypeAdapter[_T]:
    """Built on first use, as each takes a while."""
    if kind not in _ADAPTERS:
        _ADAPTERS[kind] = TypeAdapter(kind)
    return _ADAPTERS[kind]


def encode(event: ev.Event) -> str:
    name = _NAMES[type(event)]
    fields = _adapter(KINDS[name]).dump_python(event, mode="json")
    return json.dumps({"type": name, **fields}, separators=(",", ":"))


def decode(body: str) -> ev.Event:
    fields = json.loads(body)
    name = fields.pop("type")
    if name not in KINDS or fields.get("version", 0) > ev.FORMAT_VERSION:
        raise NewerFormat
    with _refusing_the_unknown():
        event: ev.Event = _adapter(KINDS[name]).validate_python(fields, extra="forbid")
    return event


@contextmanager
def _refusing_the_unknown() -> Iterator[None]:
    """Reading on without a rule or a field that we don't know would replay some other game."""
    try:
        yield
    except ValidationError as error:
        if any(problem["type"] in _UNKNOWN for problem in error.errors()):
            raise NewerFormat from None
        raise


_Move = (
    tuple[int, Literal["look", "keep", "discard", "throw_in"]]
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


_PLAIN_MOVES: dict[str, Callable[[int], Move]] = {
    "look": Look,
    "keep": Keep,
    "discard": Discard,
    "throw_in": ThrowIn,
}


def encode_hands(hands: Sequence[HistoryHand]) -> str:
    return _adapter(tuple[_Hand, ...]).dump_json(tuple(map(_stored_hand, hands))).decode()


def decode_hands(text: str) -> tuple[HistoryHand, ...]:
    with _refusing_the_unknown():
        return tuple(map(_hand, _adapter(tuple[_Hand, ...]).validate_json(text, extra="forbid")))


def encode_summary(summary: Summary) -> str:
    return _adapter(Summary).dump_json(summary).decode()


def decode_summary(text: str) -> Summary:
    return _adapter(Summary).validate_json(text)


def encode_review(review: SeatReview) -> str:
    return _adapter(SeatReview).dump_json(review).decode()


def decode_review(text: str) -> SeatReview:
    return _adapter(SeatReview).validate_json(text)


def encode_pad(pad: Pad) -> str:
    return _adapter(Pad).dump_json(pad).decode()


def decode_pad(text: str) -> Pad:
    with _refusing_the_unknown():
        return _adapter(Pad).validate_json(text, extra="forbid")


def table_version() -> int:
    """A whole `Table` is stored only as a cache, for the very code that folded it."""
    return version_of("rules", "tables")


def encode_table(table: Table) -> str:
    return _adapter(Table).dump_json(table).decode()


def decode_table(text: str) -> Table:
    return _adapter(Table).validate_json(text, extra="forbid")


def _stored_hand(hand: HistoryHand) -> _Hand:
    before = hand.played.before
    start = before.rules, before.dealer, before.hand_number, before.scores, before.bags
    moves = tuple(map(_stored_move, hand.played.moves))
    rest = hand.lineup, hand.by_others, hand.day, hand.played.claimed_from, hand.copied
    deal = hand.played.deal
    return _Hand(*start, deal.hands, moves, *rest, before.sets, deal.stock, hand.weaker)


def _hand(stored: _Hand) -> HistoryHand:
    before = Position(
        stored.rules,
        dealer=stored.dealer,
        hand_number=stored.hand_number,
        scores=stored.scores,
        bags=stored.bags,
        sets=stored.sets,
    )
    deal = Deal.of_codes(stored.deal, stored.stock)
    moves = tuple(map(_move, stored.moves))
    played = PlayedHand(before, deal, moves, claimed_from=stored.claimed_from)
    return HistoryHand(
        played, stored.lineup, stored.by_others, stored.day, stored.copied, stored.weaker
    )


def _stored_move(move: Move) -> _Move:
    match move:
        case Look():
            return move.seat, "look"
        case Bid():
            return move.seat, "bid", move.bid
        case Pass():
            return move.seat, "pass", move.cards
        case Play():
            return move.seat, "play", move.card
        case Keep():
            return move.seat, "keep"
        case Discard():
            return move.seat, "discard"
        case ThrowIn():
            return move.seat, "throw_in"


def _move(stored: tuple[Any, ...]) -> Move:
    match stored:
        case seat, "play", card:
            return Play(seat, Card(card))
        case seat, "bid", bid:
            return Bid(seat, bid)
        case seat, "pass", cards:
            return Pass(seat, tuple(map(Card, cards)))
    return _PLAIN_MOVES[stored[1]](stored[0])
