"""Commands about who sits where. Each returns the events to log."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spades.rules import Position, Rules
from spades.tables import events as ev
from spades.tables.barriers import Barriers
from spades.tables.settings import CLOCK_SECONDS, Kind, Settings
from spades.tables.shuffle import random_dealer
from spades.tables.table import Refusal, Table

SOUTH = 2


def south(rules: Rules) -> int:
    """Where whoever opens a table sits."""
    return rules.seat_names.index("South")


def opening(
    kind: Kind,
    settings: Settings,
    start: Position,
    players: Sequence[str | None],
    host: str,
    practice: bool = False,
) -> list[ev.Event]:
    """A new table's first events. A game against bots starts at once."""
    return [
        ev.Opened(
            kind,
            settings,
            start.dealer,
            start.scores,
            start.bags,
            start.hand_number,
            practice,
            sets=start.sets,
            sets_running=start.sets_running,
        ),
        *(ev.Seated(seat, player) for seat, player in enumerate(players) if player),
        ev.Hosted(host),
        *([ev.Started()] if kind == "bots" else []),
    ]


def open_seats(table: Table, player: str) -> list[int]:
    return [seat for seat in table.game.rules.seats if _why_not_sit(table, player, seat) is None]


def sit(table: Table, player: str, seat: int) -> list[ev.Event]:
    old = table.seat_of(player)
    if old == seat:
        return []
    if reason := _why_not_sit(table, player, seat):
        raise Refusal(reason)
    return [ev.Seated(seat, player) if old is None else ev.Swapped(old, seat)]


def leave(table: Table, player: str) -> list[ev.Event]:
    seat = table.seat_of(player)
    if seat is None or table.ended:
        return []
    _check_not_one_try(table)
    return [ev.Left(seat, player)]


def start(table: Table, player: str) -> list[ev.Event]:
    check_host(table, player)
    return [] if table.started else [ev.Started()]


def configure(table: Table, player: str, **changes: Any) -> list[ev.Event]:
    check_host(table, player)
    settings = replace(table.settings, **changes)
    if table.started and settings.rules != table.settings.rules:
        raise Refusal("The rules cannot change once the game has started.")
    if settings.clock and settings.clock not in CLOCK_SECONDS:
        raise Refusal(f"A turn clock is {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]} seconds, or off.")
    if settings.rules.players != len(table.players):
        return _resized(table, settings)
    return [] if settings == table.settings else [ev.Configured(settings)]


def _resized(table: Table, settings: Settings) -> list[ev.Event]:
    """Anyone in a seat that is taken away first moves to one that stays."""
    size = settings.rules.players
    moving = [seat for seat, player in enumerate(table.players) if player and seat >= size]
    free = [seat for seat, player in enumerate(table.players[:size]) if not player]
    if len(moving) > len(free):
        seated = len(table.players) - table.players.count(None)
        raise Refusal(f"These rules are for {size} players, and {seated} are seated.")
    settings = replace(settings, levels=settings.levels[:1] * size)
    return [*map(ev.Swapped, moving, free), ev.Configured(settings, random_dealer(settings.rules))]


def swap(table: Table, player: str, seat: int, other: int) -> list[ev.Event]:
    check_host(table, player)
    if table.game.in_play:
        raise Refusal("Players can change seats only between hands.")
    return [] if table.players[seat] == table.players[other] else [ev.Swapped(seat, other)]


def vacate(table: Table, player: str, seat: int) -> list[ev.Event]:
    check_host(table, player)
    if table.players[seat] == player:
        raise Refusal("That is your own seat: leave the table to give it up.")
    return [ev.Seated(seat, None)] if table.players[seat] else []


def rematch(
    table: Table, player: str, present: frozenset[str], barriers: Barriers
) -> list[ev.Event]:
    """The first events of the table that follows this one. Its host always keeps their seat."""
    table.own_seat(player)
    _check_not_one_try(table)
    if table.status != "over":
        raise Refusal("Finish this game first.")
    if table.settings.reserved:
        raise Refusal("A tournament game has no rematch.")
    if not table.settings.hosted:
        raise Refusal("A quick match has no rematch. Look for another one.")
    host = table.host if table.host in present - barriers.banned else player
    barred = {p for p in table.people if barriers.keep_out(table, p) or barriers.part(p, [host])}
    players = [None if each in barred - {host} else each for each in table.players]
    start = Position(table.settings.rules, dealer=random_dealer(table.settings.rules))
    # Whoever holds this table's link is led to the next, so that has been public if this has.
    public = replace(table.settings, listed=table.listed_at is not None)
    events = opening(table.kind, public, start, players, host)
    unlisted = [] if public == table.settings else [ev.Configured(table.settings)]
    series = ev.Continued(tuple(table.standing.wins_of(tuple(players), table.game.rules)))
    return [*events, series, *unlisted, *map(ev.Removed, sorted(table.removed))]


def check_host(table: Table, player: str, even_after: bool = False) -> None:
    if table.kind == "bots":
        raise Refusal("That is for tables with friends.")
    if player != table.host:
        raise Refusal("Only the host can do that.")
    if table.ended and not even_after:
        raise Refusal("The game is over.")


def _check_not_one_try(table: Table) -> None:
    if table.settings.one_hand:
        raise Refusal("Everyone gets one try at a deal. Yours waits until you finish it.")


def _why_not_sit(table: Table, player: str, seat: int) -> str | None:
    if table.kind == "bots":
        return "This is someone's game against bots: you can only watch."
    if table.ended:
        return "The game is over."
    if table.settings.reserved:
        return "These seats are reserved."
    if not table.settings.late_joining:
        return "Nobody can join a rated game once it has begun."
    if table.players[seat] is not None:
        return "That seat is taken."
    if table.started and player in table.players:
        return "You have a seat already. The host can move you between hands."
    if player in table.removed:
        return "The host has removed you from this table."
    if table.game.in_play and table.seats_held.get(player, seat) != seat:
        return "You have had another seat in this hand. Wait for the next one."
    return None
