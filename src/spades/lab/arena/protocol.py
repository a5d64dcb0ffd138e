"""Views as requests and moves as answers; `requests.py` reads a request back."""

import json
from typing import Any

from spades.rules import (
    BLIND,
    Bid,
    Card,
    Discard,
    IllegalMove,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
    View,
    is_blind_contract,
)
from spades.rules.text import nearest_preset

MAX_LINE_BYTES = 1024 * 1024
"""There are 2,380 ways to pass four cards of 17, and `legal` and `values` list them."""


def to_line(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))


def write_request(view: View, seed: int) -> dict[str, Any]:
    preset, changes = nearest_preset(view.rules)
    request = {
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": None if view.hand is None else list(view.hand),
        "bids": list(view.bids),
        "plays": list(view.plays),
        "scores": list(view.scores),
        "bags": list(view.bags),
        "seed": seed,
        "rules": {"preset": preset, **changes},
        "legal": [write_answer(move) for move in view.legal_moves],
    }
    optional = {
        "hand_number": view.hand_number,
        "must_pass": view.must_pass,
        "passed": list(view.passed),
        "received": list(view.received),
        "sets": list(view.sets) if view.rules.sets_to_lose else None,
        "sets_running": list(view.sets_running) if view.rules.sets_running_to_lose else None,
        "declined_blind": list(view.declined_blind),
        "offered": view.offered,
        "drawn": list(view.drawn),
        "discards": list(view.discards),
        "earlier": [{"bids": list(bids), "tricks": list(tricks)} for bids, tricks in view.earlier],
    }
    if view.club_leader is not None:
        request["club_leader"] = view.club_leader
    return request | {name: value for name, value in optional.items() if value}


def write_answer(move: Move) -> dict[str, Any]:
    match move:
        case Look():
            return {"blind": False}
        case Bid():
            return {"blind": True} if move.bid == BLIND else {"bid": move.bid}
        case Pass():
            return {"pass": list(move.cards)}
        case Play():
            return {"card": move.card}
        case Keep() | Discard():
            return {"keep": isinstance(move, Keep)}
        case ThrowIn():
            return {"throw_in": True}


def read_answer(answer: object, view: View) -> Move:
    """The legal move that an answer stands for. Raises `ValueError` otherwise."""
    fields = answer if isinstance(answer, dict) else {}
    move: Move
    if view.offered:
        if not isinstance(fields.get("keep"), bool):
            raise IllegalMove('The answer must be {"keep": true} or {"keep": false}.')
        move = Keep(view.seat) if fields["keep"] else Discard(view.seat)
    elif view.hand is None and is_blind_contract(fields.get("bid")):
        move = Bid(view.seat, fields["bid"])
    elif view.hand is None:
        if not isinstance(fields.get("blind"), bool):
            raise IllegalMove('The answer must be {"blind": true} or {"blind": false}.')
        move = Bid(view.seat, BLIND) if fields["blind"] else Look(view.seat)
    elif fields.get("throw_in") is True and view.rules.misdeal != "never":
        move = ThrowIn(view.seat)
    elif view.phase == "bidding":
        if "bid" not in fields:
            raise IllegalMove('The answer must be like {"bid": 3}.')
        move = Bid(view.seat, fields["bid"])
    elif view.must_pass:
        if not isinstance(fields.get("pass"), list):
            raise IllegalMove('The answer must be like {"pass": ["AS", "KS"]}.')
        move = Pass(view.seat, tuple(map(Card, fields["pass"])))
    else:
        if "card" not in fields:
            raise IllegalMove('The answer must be like {"card": "AS"}.')
        move = Play(view.seat, Card(fields["card"]))
    view.check(move)
    return move
