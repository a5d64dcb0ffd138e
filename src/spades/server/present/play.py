"""The hand in play. It is given a `Position` and a `View`, and so has no hidden card to leak."""

from typing import Any, Literal

from spades.rules import SEATS, TRICKS_A_HAND, Position, Trick, View
from spades.server.messages.state import Counter, PlayedCard, SeatPlay, SideState, TrickState


def public_fields(position: Position, with_counter: bool) -> dict[str, Any]:
    """The part of a `PlayState` that is the same for everyone."""
    rules = position.rules
    finished = [trick for trick in position.tricks if trick.complete]
    return {
        "phase": position.phase,
        "hand_number": position.hand_number,
        "dealer": position.dealer,
        "turn": position.turn,
        "bids_itself": position.bids_itself,
        "seats": [_seat(position, seat) for seat in SEATS],
        "sides": [
            SideState(
                seats=list(rules.seats_of(side)),
                score=position.scores[side],
                bags=position.bags[side],
                contract=position.contract(side),
                needs=position.needs(side),
            )
            for side in range(rules.sides)
        ],
        "spades_broken": position.spades_broken,
        "trick": position.trick and trick_state(position.trick),
        "last_trick": trick_state(finished[-1]) if finished else None,
        "winner": position.winner,
        "counter": _counter(position) if with_counter else None,
    }


def own_fields(view: View | None) -> dict[str, Any]:
    """The part that is one seat's; a spectator has no view."""
    return {
        "hand": view and view.hand,
        "legal_bids": view.legal_bids if view else (),
        "legal_cards": view.legal_cards if view else (),
        "restriction": view and view.restriction,
        "must_pass": view.must_pass if view else 0,
        "passed": view.passed if view else (),
        "received": view.received if view else (),
        "can_claim": view is not None and view.can_claim and view.tricks_left > 1,
    }


def trick_state(trick: Trick) -> TrickState:
    cards = [PlayedCard(seat=seat, card=card) for seat, card in trick.plays]
    return TrickState(cards=cards, winner=trick.winner)


def _seat(position: Position, seat: int) -> SeatPlay:
    tricks = position.tricks_won[seat]
    nil: Literal["alive", "failed"] = "failed" if tricks else "alive"
    return SeatPlay(
        bid=position.bids[seat],
        nil=nil if position.is_nil(seat) else None,
        tricks=tricks,
        cards=_cards_held(position, seat),
    )


def _cards_held(position: Position, seat: int) -> int:
    if position.phase == "passing":
        passed = position.passers[: position.passes_made]
        gained = passed.count((seat + 2) % 4) - passed.count(seat)
        return TRICKS_A_HAND + position.rules.blind_exchange * gained
    trick = position.trick
    has_played = trick is not None and (seat - trick.leader) % 4 < len(trick.cards)
    return position.tricks_left - has_played if position.in_play else 0


def _counter(position: Position) -> Counter:
    gone = position.rules.pack.sort(position.plays)
    return Counter(gone=list(gone), voids=[sorted(suits) for suits in position.voids])
