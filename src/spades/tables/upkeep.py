"""What happens at a table with nobody's command: seals, deals, stand-ins and a new host."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spades.tables import events as ev
from spades.tables.fold import advance
from spades.tables.table import Table

LATE_MS = 5000
"""A clock found to have run out longer ago than this was paused, or the server was down."""


@dataclass(frozen=True)
class Moment:
    """All that a table needs from the world outside its log."""

    now: int
    new_secret: Callable[[], str]
    present: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()
    """Away for longer than the grace."""
    steady_since: int = 0
    """The end of the last outage."""


def settle(
    table: Table, events: Iterable[ev.Event], moment: Moment
) -> list[tuple[ev.Entry, Table]]:
    """A command's events and all that follows from them, each with the table that it leaves."""
    steps = []
    pending = iter(events)
    while event := next(pending, None) or _next_event(table, moment):
        entry = ev.Entry(moment.now, event)
        table = advance(table, entry)
        steps.append((entry, table))
    return steps


def _next_event(table: Table, moment: Moment) -> ev.Event | None:
    if table.ended:
        return None
    if table.kind == "friends":
        event = _new_host(table, moment) or _absence(table, moment) or _clock(table, moment)
        if event:
            return event
    return _dealing(table, moment)


def _new_host(table: Table, moment: Moment) -> ev.Event | None:
    seated = [player for player in table.players if player]
    here = [player for player in seated if player in moment.present]
    if table.host in seated and not (table.host in moment.gone and here):
        return None
    heir = next(iter(here + seated), None)
    return None if heir == table.host else ev.Hosted(heir)


def _absence(table: Table, moment: Moment) -> ev.Event | None:
    for seat, cause in table.stand_ins.items():
        if cause == "away" and table.players[seat] in moment.present:
            return ev.Returned(seat)
    if table.started and table.attended(moment.present):
        for seat in table.active_seats:
            if table.players[seat] in moment.gone:
                return ev.StoodIn(seat, "away")
    return None


def _clock(table: Table, moment: Moment) -> ev.Event | None:
    ends, turn = table.turn_ends_at, table.game.turn
    if ends is None or turn is None or not table.attended(moment.present):
        return None
    if table.turn_began < moment.steady_since <= moment.now or moment.now > ends + LATE_MS:
        return ev.ClockRestarted()
    return ev.StoodIn(turn, "clock") if moment.now >= ends else None


def _dealing(table: Table, moment: Moment) -> ev.Event | None:
    seal = table.next_seal
    if table.game.in_play:
        return None
    if seal is None:
        return ev.Sealed(moment.new_secret())
    if not table.running or table.deal_by is None:
        return None
    if table.game.history:
        all_set = table.ready.issuperset(table.active_seats)
    else:
        all_set = all(seal.entropy[seat] for seat in table.active_seats)
    if all_set or moment.now >= table.deal_by:
        return ev.Dealt(seal.deal(table.settings.rules.pack).hands)
    return None
