"""Reads a request into a `View`, field by field; `possible.py` checks the fields together."""

import json
from dataclasses import replace
from typing import Any

from spades.arena.possible import BadRequest, check_possible
from spades.rules import (
    BLIND,
    TRICKS_A_HAND,
    BadRules,
    BidValue,
    Card,
    Rules,
    Trick,
    View,
    add_card,
)

REQUIRED = ("seat", "dealer", "hand", "bids", "plays", "scores", "bags")
MAX_COUNT = 1_000_000
SEEDS = 2**63


def read_request(request: object) -> tuple[View, int]:
    """The view and the seed. Raises `BadRequest` unless play could have come to this position."""
    if not isinstance(request, dict):
        raise BadRequest(f"A request is a JSON object, with {', '.join(REQUIRED)}.")
    if missing := [name for name in REQUIRED if name not in request]:
        raise BadRequest(f"Missing: {', '.join(missing)}. A request has {', '.join(REQUIRED)}.")
    optional = {name: value for name, value in request.items() if value is not None}
    seed = optional.get("seed", 0)
    if type(seed) is not int:
        raise _not_allowed("seed", seed, "a whole number")
    rules = _rules(optional.get("rules", {}))
    dealer = _number("dealer", request["dealer"], 0, 3)
    most_bags = rules.bag_limit - 1 if rules.bag_limit else MAX_COUNT
    hand_number = optional.get("hand_number")
    view = View(
        rules,
        seat=_number("seat", request["seat"], 0, 3),
        dealer=dealer,
        hand=None if request["hand"] is None else _holding("hand", request["hand"], rules),
        bids=_bids(request["bids"]),
        tricks=_tricks(_cards("plays", request["plays"], rules), dealer, rules),
        scores=_by_side("scores", request["scores"], rules, -MAX_COUNT, MAX_COUNT),
        bags=_by_side("bags", request["bags"], rules, 0, most_bags),
        hand_number=0 if hand_number is None else _number("hand_number", hand_number, 1, MAX_COUNT),
        passed=_holding("passed", optional.get("passed", []), rules),
        received=_holding("received", optional.get("received", []), rules),
        in_play=True,
    )
    view = replace(view, passes_made=_passes_made(view, optional.get("must_pass", 0)))
    check_possible(view)
    return view, seed % SEEDS


def _not_allowed(field: str, value: object, allowed: str) -> BadRequest:
    return BadRequest(f"{field} cannot be {json.dumps(value):.60}. Allowed: {allowed}.")


def _rules(value: object) -> Rules:
    if not isinstance(value, dict):
        raise _not_allowed("rules", value, 'an object such as {"preset": "standard"}')
    try:
        return Rules.from_mapping(value)
    except BadRules as error:
        raise BadRequest(f"rules: {error}") from None


def _number(field: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise _not_allowed(field, value, f"a whole number from {low} to {high}")
    return value


def _by_side(field: str, value: object, rules: Rules, low: int, high: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != rules.sides:
        raise _not_allowed(field, value, f"a list of {rules.sides} numbers, one for each side")
    return tuple(_number(f"{field}[{side}]", n, low, high) for side, n in enumerate(value))


def _bids(value: Any) -> tuple[BidValue | None, ...]:
    if value is None:  # As `score_hand` has it for a hand that bids itself.
        return (None,) * 4
    if not isinstance(value, list) or len(value) != 4:
        raise _not_allowed("bids", value, "a list of 4 bids by seat, with null for none yet")
    for seat, bid in enumerate(value):
        if bid not in (None, BLIND) and (type(bid) is not int or not 0 <= bid <= TRICKS_A_HAND):
            raise _not_allowed(f"bids[{seat}]", bid, '0 to 13, "blind" or null')
    return tuple(value)


def _cards(field: str, value: object, rules: Rules) -> tuple[Card, ...]:
    if not isinstance(value, list):
        raise _not_allowed(field, value, 'a list of cards, such as ["AS", "TH"]')
    cards: list[Card] = []
    for code in value:
        try:
            card = Card(code)
        except ValueError as error:
            raise BadRequest(f"{field}: {error}") from None
        if card not in rules.pack:
            raise BadRequest(f"{field}: {card} is not in the deck {rules.deck}.")
        if card in cards:
            raise BadRequest(f"{field}: {card} is there twice.")
        cards.append(card)
    return tuple(cards)


def _holding(field: str, value: object, rules: Rules) -> tuple[Card, ...]:
    return rules.pack.sort(_cards(field, value, rules))


def _tricks(plays: tuple[Card, ...], dealer: int, rules: Rules) -> tuple[Trick, ...]:
    tricks: tuple[Trick, ...] = ()
    seat = (dealer + 1) % 4
    for card in plays:
        tricks = add_card(rules.pack, tricks, seat, card)
        seat = tricks[-1].winner if tricks[-1].complete else (seat + 1) % 4
    return tricks


def _passes_made(view: View, must_pass: object) -> int:
    count = view.rules.blind_exchange
    if type(must_pass) is not int or must_pass not in (0, count):
        allowed = str(count) if count else "nothing, unless the rules have blind_exchange"
        raise _not_allowed("must_pass", must_pass, allowed)
    if not must_pass:
        return 0 if None in view.bids else len(view.passers)
    if None in view.bids or view.plays or view.seat not in view.passers:
        raise BadRequest(
            "must_pass: only a lone blind nil and its partner pass, "
            "after the last bid and before the first card."
        )
    return view.passers.index(view.seat)
