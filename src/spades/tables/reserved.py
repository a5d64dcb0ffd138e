"""A table whose origin says who sits where, and when play starts and ends."""

from collections.abc import Sequence
from dataclasses import replace

from spades.rules import Position, Rules
from spades.rules.options import OPTION_NAMED
from spades.tables import events as ev
from spades.tables.settings import Settings
from spades.tables.table import Table


def opening(settings: Settings, start: Position, players: Sequence[str | None]) -> list[ev.Event]:
    return [
        ev.Opened("friends", settings, start.dealer, start.scores, start.bags, start.hand_number),
        *(ev.Seated(seat, player) for seat, player in enumerate(players) if player),
    ]


def seat(table: Table, players: Sequence[str | None], present: frozenset[str]) -> list[ev.Event]:
    """Someone who has left gets their seat back by coming back."""

    def may_sit(seat: int, player: str) -> bool:
        seen_another = table.game.in_play and table.seats_held.get(player, seat) != seat
        return not seen_another and (player in present or player not in table.gave_up)

    wanted = [it if it and may_sit(seat, it) else None for seat, it in enumerate(players)]
    changes = [ev.Seated(seat, it) for seat, it in enumerate(wanted) if it != table.players[seat]]
    moving = [
        seat for seat, it in enumerate(table.players) if it and it in wanted and wanted[seat] != it
    ]
    return [*(ev.Seated(seat, None) for seat in moving), *changes]


def start(table: Table, players: Sequence[str | None], present: frozenset[str]) -> list[ev.Event]:
    """After `seat`."""
    missing = (n for n, it in enumerate(players) if it and it not in present | table.gave_up)
    return [ev.Started(), *(ev.StoodIn(seat, "away") for seat in missing)]


def keep_time(table: Table, rules: Rules, time_is_up: bool) -> list[ev.Event]:
    """At time the hand in play is the last or, between hands, the next. More time undoes that."""
    settings, between = table.settings, table.hands_played == table.game.hand_number
    if time_is_up:
        rules = ending_with(settings.rules, table.game.hand_number + between)
    return [] if rules == settings.rules else [ev.Configured(replace(settings, rules=rules))]


def ending_with(rules: Rules, hand: int) -> Rules:
    """The leader after that hand wins, and a tie plays one more."""
    hand = min(hand, rules.hands or hand)
    return replace(rules, hands=hand) if OPTION_NAMED["hands"].choice(hand) else rules
