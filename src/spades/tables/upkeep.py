"""What happens at a table with nobody's command: seals, deals, stand-ins and a new host."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from spades.tables import events as ev
from spades.tables.fold import advance, table_from
from spades.tables.table import Table

LATE_MS = 5000
"""A clock found to have run out longer ago than this was paused, or the server was down."""


@dataclass(frozen=True)
class World:
    """All that a table needs from the world outside its log."""

    now: int
    new_secret: Callable[[], str]
    present: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()
    """Away for longer than the grace."""
    last_outage: int = 0
    """When this process last started, woke from sleep or lost the database."""


def apply_events(
    table: Table, events: Iterable[ev.Event], world: World
) -> list[tuple[ev.Entry, Table]]:
    """A command's events and all that follows from them, each with the table that it leaves."""
    steps = []
    pending = iter(events)
    while event := next(pending, None) or _next_event(table, world):
        entry = ev.Entry(world.now, event)
        table = advance(table, entry)
        steps.append((entry, table))
    return steps


def new_table(
    table_id: str, events: Sequence[ev.Event], world: World
) -> tuple[list[ev.Entry], Table]:
    """The log of a table that begins with `events` (see `seating.opening`), and that table."""
    first = ev.Entry(world.now, events[0])
    steps = apply_events(table_from(table_id, [first]), events[1:], world)
    return [first, *(entry for entry, _ in steps)], steps[-1][1]


def _next_event(table: Table, world: World) -> ev.Event | None:
    if table.ended:
        return None
    if not table.settings.late_joining and table.started and not any(table.players):
        return ev.Abandoned()
    if table.kind == "friends":
        event = _new_host(table, world) or _absence(table, world) or _clock(table, world)
        if event:
            return event
    return _dealing(table, world)


def _new_host(table: Table, world: World) -> ev.Event | None:
    if not table.settings.hosted:
        return None
    opener = table.opener
    if opener in world.present and opener not in table.gave_up | table.removed:
        return None if opener == table.host else ev.Hosted(opener)
    seated = [player for player in table.players if player]
    here = [player for player in seated if player in world.present]
    if table.host in seated and not (table.host in world.gone and here):
        return None
    heir = next(iter(here + seated), None)
    return None if heir == table.host else ev.Hosted(heir)


def _absence(table: Table, world: World) -> ev.Event | None:
    for seat, cause in table.stand_ins.items():
        if cause == "away" and table.players[seat] in world.present:
            return ev.Returned(seat)
    if world.gone and table.started and table.attended(world.present):
        for seat in table.active_seats:
            if table.players[seat] in world.gone:
                return ev.StoodIn(seat, "away")
    return None


def _clock(table: Table, world: World) -> ev.Event | None:
    ends, turn = table.turn_ends_at, table.decider
    if ends is None or turn is None or not table.attended(world.present):
        return None
    if table.turn_began < world.last_outage <= world.now or world.now > ends + LATE_MS:
        return ev.ClockRestarted()
    return ev.StoodIn(turn, "clock") if world.now >= ends else None


def _dealing(table: Table, world: World) -> ev.Event | None:
    seal = table.next_seal
    if table.game.in_play:
        return None
    if seal is None:
        return ev.Sealed(world.new_secret())
    if not table.running or table.deal_by is None:
        return None
    if table.revealed_deal:
        all_set = table.ready.issuperset(table.active_seats)
    else:
        all_set = all(seal.entropy[seat] for seat in table.active_seats)
    if all_set or world.now >= table.deal_by:
        deal = seal.deal(table.settings.rules)
        return ev.Dealt(deal.hands, deal.stock)
    return None
