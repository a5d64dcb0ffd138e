"""From a page's command to the events that it logs."""

from typing import Any

from spades.rules import Bid, Card, Discard, IllegalMove, Keep, Pass, Play, ThrowIn, parse_rules
from spades.rules.cards import card_named
from spades.tables import playing, removal, seating
from spades.tables.events import Event, Requested
from spades.tables.ids import derived_id
from spades.tables.messages import commands as cmd
from spades.tables.table import Refusal, Table


def events_for(
    table: Table, me: str, command: cmd.ClientMessage, present: frozenset[str] = frozenset()
) -> list[Event]:
    """For a command that changes only the log. Raises `Refusal` or `IllegalMove` if it is bad."""
    if (given := vars(command).get("key")) is None:
        return _events(table, me, command, present)
    key = derived_id(me, given)
    events = [] if key in table.requests else _events(table, me, command, present)
    return events and [Requested(key), *events]


def _events(
    table: Table, me: str, command: cmd.ClientMessage, present: frozenset[str]
) -> list[Event]:
    if max(vars(command).get("seat", 0), vars(command).get("other", 0)) >= len(table.players):
        raise Refusal(f"This table has only {len(table.players)} seats.")
    match command:
        case cmd.SendPlay(seat=seat, decision=decision):
            return playing.move(table, me, decision, Play(seat, _card(command.card)))
        case cmd.SendBid(seat=seat, decision=decision):
            return playing.bid(table, me, decision, Bid(seat, command.bid))
        case cmd.SendDraw(seat=seat, decision=decision):
            return playing.move(table, me, decision, Keep(seat) if command.keep else Discard(seat))
        case cmd.SendThrowIn(seat=seat, decision=decision):
            return playing.move(table, me, decision, ThrowIn(seat))
        case cmd.SendPass(seat=seat, decision=decision):
            return playing.move(table, me, decision, Pass(seat, tuple(map(_card, command.cards))))
        case cmd.SendClaim():
            return playing.claim(table, me, command.seat, command.decision)
        case cmd.SendTakeBack():
            return playing.take_back(table, me, command.seat, command.decision)
        case cmd.SendLook():
            return playing.look(table, me, command.hand_number, command.for_bot)
        case cmd.SendNextHand():
            return playing.next_hand(table, me, command.hand_number)
        case cmd.SendEntropy():
            return playing.add_entropy(table, me, command.hash, command.value)
        case cmd.SendSit():
            return seating.sit(table, me, command.seat)
        case cmd.SendSwap():
            return seating.swap(table, me, command.seat, command.other)
        case cmd.SendVacate():
            return seating.vacate(table, me, command.seat)
        case cmd.SendRemoval(type="remove"):
            return removal.remove(table, me, command.person, present)
        case cmd.SendRemoval():
            return removal.readmit(table, me, command.person)
        case cmd.SendSettings():
            return seating.configure(table, me, **_settings(table, command))
    plain = {"start": seating.start, "leave": seating.leave, "back": playing.come_back}
    return plain[command.type](table, me)


def _card(code: str) -> Card:
    try:
        return card_named(code)
    except ValueError as error:
        raise IllegalMove(str(error)) from None


def _settings(table: Table, command: cmd.SendSettings) -> dict[str, Any]:
    changes = command.model_dump(include={"clock", "listed", "hints"}, exclude_none=True)
    if command.rules is not None:
        changes["rules"] = parse_rules(command.rules)
    if command.level is not None:
        changes["levels"] = (command.level,) * len(table.players)
        changes["engines"] = ()
    return changes
