"""The hand in play. It is given a `Position` and a `View`, and so has no hidden card to leak."""

from functools import lru_cache
from typing import Any

from spades.rules import Card, Position, Trick, View
from spades.rules.bidding import misdeal_ground
from spades.tables.messages.state import (
    Counter,
    Misdeal,
    PlayedCard,
    SeatPlay,
    SideState,
    TrickState,
)

# The same few values come up again and again, and finding one is quicker than making it.
_played_card = lru_cache(maxsize=1024)(PlayedCard)
_side_state = lru_cache(maxsize=4096)(SideState)
_seat_play = lru_cache(maxsize=4096)(SeatPlay)


def public_fields(position: Position) -> dict[str, Any]:
    """With `card_fields`, the part of a `PlayState` that is the same for everyone."""
    finished = [trick for trick in position.tricks if trick.complete]
    return standing_fields(position) | {
        "phase": position.phase,
        "hand_number": position.hand_number,
        "misdeal": _misdeal(position),
        "dealer": position.dealer,
        "turn": position.turn,
        "bids_itself": position.bids_itself,
        "trick": position.trick and trick_state(position.trick),
        "last_trick": trick_state(finished[-1]) if finished else None,
        "winner": position.winner,
    }


def standing_fields(position: Position) -> dict[str, Any]:
    """Those that a trick changes."""
    rules = position.rules
    return {
        "seats": [_seat(position, seat) for seat in rules.seats],
        "sides": [
            _side_state(
                seats=tuple(rules.seats_of(side)),
                score=position.scores[side],
                bags=position.bags[side],
                sets=position.sets[side],
                sets_running=position.sets_running[side],
                new_bags=position.new_bags(side),
                contract=position.contract(side),
                needs=position.needs(side),
                state=position.contract_state(side),
                tricks=position.tricks_taken(side),
            )
            for side in range(rules.sides)
        ],
    }


def card_fields(position: Position, with_counter: bool) -> dict[str, Any]:
    """Those that any card may change."""
    return {
        "spades_broken": position.spades_broken,
        "counter": _counter(position) if with_counter else None,
    }


def own_fields(view: View | None) -> dict[str, Any]:
    """The part that is one seat's; a spectator has no view."""
    return {
        "hand": None if view is None or view.hand is None else _codes(view.hand),
        "blind_contract_open": view is not None and view.may_bid_blind_contract(view.seat),
        "offered": view and view.offered,
        "drawn": _codes(view.drawn) if view else (),
        "discards": _codes(view.discards) if view else (),
        "misdeal_ground": view and view.misdeal_ground,
        "legal_bids": view.legal_bids if view else (),
        "must_pass": view.must_pass if view else 0,
        "passed": _codes(view.passed) if view else (),
        "received": _codes(view.received) if view else (),
        **turn_fields(view),
    }


def turn_fields(view: View | None) -> dict[str, Any]:
    """Those of `own_fields` that come with a turn to play a card, and go with it."""
    return {
        "legal_cards": _codes(view.legal_cards) if view else (),
        "restriction": view and view.restriction,
        "can_claim": view is not None and view.can_claim and view.tricks_left > 1,
    }


def trick_state(trick: Trick) -> TrickState:
    cards = [_played_card(seat=seat, card=card) for seat, card in trick.plays]
    return TrickState(cards=cards, winner=trick.winner)


def _codes(cards: tuple[Card, ...]) -> tuple[str, ...]:
    """In a patch, pydantic takes twenty times as long over a `Card` as over a plain string."""
    return cards and tuple(map(str, cards))


def _seat(position: Position, seat: int) -> SeatPlay:
    return _seat_play(
        bid=position.bids[seat],
        nil=position.nil_state(seat),
        tricks=position.tricks_won[seat],
        cards=position.cards_held(seat),
    )


def _misdeal(position: Position) -> Misdeal | None:
    if (thrown := position.misdeal) is None:
        return None
    ground = (thrown.cards and misdeal_ground(position.rules, thrown.cards)) or ""
    return Misdeal(seat=thrown.seat, cards=list(thrown.cards), ground=ground)


def _counter(position: Position) -> Counter:
    gone = position.rules.pack.sort(position.plays)
    return Counter(gone=list(gone), voids=[sorted(suits) for suits in position.voids])
