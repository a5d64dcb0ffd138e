"""Reads a request into a `View`, field by field; `possible.py` checks the fields together."""

import json
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic_core import ErrorDetails

from spades.lab.arena.possible import BadRequest, check_possible
from spades.rules import BadRules, Card, Rules, Trick, View, add_card
from spades.rules.scoring import blind_contracts
from spades.rules.view import EARLIER_HANDS, EarlierHand

REQUIRED = ("seat", "dealer", "hand", "bids", "plays", "scores", "bags")
MAX_COUNT = 1_000_000
SEEDS = 2**63


def read_request(request: object) -> tuple[View, int]:
    """The view and the seed. Raises `BadRequest` unless play could have come to this position."""
    if not isinstance(request, dict):
        raise BadRequest(f"A request is a JSON object, with {', '.join(REQUIRED)}.")
    if missing := [name for name in REQUIRED if name not in request]:
        raise BadRequest(f"Missing: {', '.join(missing)}. A request has {', '.join(REQUIRED)}.")
    given = {name: v for name, v in request.items() if v is not None or name in REQUIRED}
    rules = _rules(given.get("rules", {}))
    model = _request_model(rules)
    try:
        fields = model.model_validate(given)
    except ValidationError as error:
        raise _explained(model, error.errors()[0]) from None
    view = View(
        rules,
        seat=fields.seat,
        dealer=fields.dealer,
        hand=None if fields.hand is None else _holding("hand", fields.hand, rules),
        bids=tuple(fields.bids or ()),
        club_leader=fields.club_leader,
        sets=tuple(fields.sets),
        sets_running=tuple(fields.sets_running),
        declined_blind=tuple(fields.declined_blind),
        offered=_cards("offered", [fields.offered], rules)[0] if fields.offered else None,
        drawn=_cards("drawn", fields.drawn, rules),
        discards=_cards("discards", fields.discards, rules),
        scores=tuple(fields.scores),
        bags=tuple(fields.bags),
        hand_number=fields.hand_number,
        passed=_holding("passed", fields.passed, rules),
        received=_holding("received", fields.received, rules),
        earlier=tuple(map(partial(_earlier_hand, rules), count(), fields.earlier))[-EARLIER_HANDS:],
        in_play=True,
    )
    view = replace(
        view,
        tricks=_tricks(_cards("plays", fields.plays, rules), view.first_leader, rules),
        draws_left=_draws_left(view),
    )
    view = replace(view, passes_made=_passes_made(view, fields.must_pass))
    check_possible(view)
    return view, fields.seed % SEEDS


@lru_cache(maxsize=64)
def _request_model(rules: Rules) -> Any:
    """A field's `description` says what it allows, and its `title` what each item allows."""

    def number(low: int, high: int) -> tuple[Any, str]:
        return Annotated[int, Field(ge=low, le=high)], f"a whole number from {low} to {high}"

    def one(kind: Any, allowed: str, default: Any = ...) -> Any:
        return kind, Field(default, description=allowed)

    def by_side(kind: Any, each: str, default: Any = ...) -> Any:
        allowed = f"a list of {rules.sides} numbers, one for each side"
        size = rules.sides
        return list[kind], Field(
            default, min_length=size, max_length=size, description=allowed, title=each
        )

    seat = number(0, rules.seats[-1])
    cards = 'a list of cards, such as ["AS", "TH"]'
    words = ("blind", *blind_contracts(rules), *(["partner"] if rules.blind_contract else []))
    bid = number(0, rules.tricks_a_hand)[0] | Literal[words] | None
    bids = Field(
        min_length=rules.players,
        max_length=rules.players,
        description=f"a list of {rules.players} bids by seat, with null for none yet",
        title=f"0 to {rules.tricks_a_hand}, {', '.join(map(json.dumps, words))} or null",
    )
    side, a_side = number(0, rules.sides - 1)
    sides: Any = Field([], max_length=1, description="a list of one side, or none", title=a_side)
    taken = number(0, rules.tricks_a_hand)[0]
    earlier: Any = create_model(
        "Earlier",
        __config__=ConfigDict(strict=True),
        bids=(list[bid], bids),  # type: ignore[valid-type]
        tricks=(list[taken], bids),  # type: ignore[valid-type]
    )
    a_hand = f'{{"bids": [...], "tricks": [...]}}, each with {rules.players} by seat'
    hands: Any = Field([], description="a list of finished hands", title=a_hand)
    return create_model(
        "Request",
        __config__=ConfigDict(strict=True),
        seed=one(int, "a whole number", 0),
        dealer=one(*seat),
        seat=one(*seat),
        hand=one(list[Any] | None, cards),
        bids=(list[bid] | None, bids),  # type: ignore[valid-type]
        plays=one(list[Any], cards),
        scores=by_side(*number(-MAX_COUNT, MAX_COUNT)),
        bags=by_side(*number(0, rules.bag_limit - 1 if rules.bag_limit else MAX_COUNT)),
        hand_number=one(*number(1, MAX_COUNT), default=0),
        passed=one(list[Any], cards, []),
        received=one(list[Any], cards, []),
        must_pass=one(int, _must_pass_allows(rules), 0),
        sets=by_side(*number(0, MAX_COUNT if rules.sets_to_lose else 0), default=[]),
        sets_running=by_side(*number(0, MAX_COUNT if rules.sets_running_to_lose else 0), []),
        declined_blind=(list[side], sides),  # type: ignore[valid-type]
        club_leader=one(*seat, default=None),
        offered=one(str, 'a card, such as "AS"', None),
        drawn=one(list[Any], cards, []),
        discards=one(list[Any], cards, []),
        earlier=(list[earlier], hands),
    )


def _earlier_hand(rules: Rules, index: int, hand: Any) -> EarlierHand:
    if sum(hand.tricks) != rules.tricks_a_hand:
        allowed = f"tricks that add up to {rules.tricks_a_hand}"
        raise _not_allowed(f"earlier[{index}].tricks", hand.tricks, allowed)
    return EarlierHand(tuple(hand.bids), tuple(hand.tricks))


def _explained(model: Any, error: ErrorDetails) -> BadRequest:
    name, *within = error["loc"]
    field = model.model_fields[name]
    if within:
        part = (
            f".{within[1]}"
            if name == "earlier" and within[1:] and error["type"] != "missing"
            else ""
        )
        return _not_allowed(f"{name}[{within[0]}]{part}", error["input"], field.title)
    return _not_allowed(str(name), error["input"], field.description)


def _not_allowed(field: str, value: object, allowed: str) -> BadRequest:
    return BadRequest(f"{field} cannot be {json.dumps(value):.60}. Allowed: {allowed}.")


def _rules(value: object) -> Rules:
    if not isinstance(value, dict):
        raise _not_allowed("rules", value, 'an object such as {"preset": "standard"}')
    try:
        return Rules.from_mapping(value)
    except BadRules as error:
        raise BadRequest(f"rules: {error}") from None


def _cards(field: str, codes: list[Any], rules: Rules) -> tuple[Card, ...]:
    cards: list[Card] = []
    for code in codes:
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


def _holding(field: str, codes: list[Any], rules: Rules) -> tuple[Card, ...]:
    return rules.pack.sort(_cards(field, codes, rules))


def _draws_left(view: View) -> int:
    if view.offered is None:
        return 0
    to_draw = view.rules.tricks_a_hand - len(view.hand or ())
    if not view.rules.has_draw or view.hand is None or to_draw < 1:
        raise BadRequest("offered: only two players draw, each until they hold 13 cards.")
    return 2 * to_draw - (view.seat == view.dealer)


def _tricks(plays: tuple[Card, ...], leader: int, rules: Rules) -> tuple[Trick, ...]:
    tricks: tuple[Trick, ...] = ()
    seat = leader
    for card in plays:
        tricks = add_card(rules, tricks, seat, card)
        seat = tricks[-1].winner if tricks[-1].complete else rules.next_seat(seat)
    return tricks


def _must_pass_allows(rules: Rules) -> str:
    sizes = " or ".join(map(str, sorted(_pass_sizes(rules))))
    return sizes or "nothing, unless the rules have blind_exchange or nil_exchange"


def _pass_sizes(rules: Rules) -> set[int]:
    return {rules.nil_exchange, max(rules.nil_exchange, rules.blind_exchange)} - {0}


def _passes_made(view: View, must_pass: int) -> int:
    if must_pass not in (0, *_pass_sizes(view.rules)):
        raise _not_allowed("must_pass", must_pass, _must_pass_allows(view.rules))
    if not must_pass:
        return 0 if None in view.bids else len(view.passers)
    if None in view.bids or view.plays or view.seat not in view.passers:
        nil = "nil" if view.rules.nil_exchange else "blind nil"
        raise BadRequest(
            f"must_pass: only a lone {nil} and its partner pass, "
            "after the last bid and before the first card."
        )
    if must_pass != view.pass_size(view.seat):
        raise _not_allowed("must_pass", must_pass, str(view.pass_size(view.seat)))
    return view.passers.index(view.seat)
