"""The host's commands to remove someone, seated or watching, and to let them back."""

from collections.abc import Iterable

from spades.tables import events as ev
from spades.tables.ids import person_id
from spades.tables.seating import check_host, check_removable, vacate
from spades.tables.table import Refusal, Table


def remove(table: Table, player: str, person: str, present: frozenset[str]) -> list[ev.Event]:
    check_host(table, player, even_after=True)
    target = _find(table, person, present | table.people)
    if target in table.removed:
        return []
    if (seat := table.seat_of(target)) is not None:
        return vacate(table, player, seat, removed=True)
    check_removable(table, player, target)
    return [ev.Removed(target)]


def readmit(table: Table, player: str, person: str) -> list[ev.Event]:
    check_host(table, player, even_after=True)
    return [ev.Readmitted(each) for each in table.removed if person_id(table.id, each) == person]


def _find(table: Table, person: str, among: Iterable[str]) -> str:
    for player in among:
        if person_id(table.id, player) == person:
            return player
    raise Refusal("They are no longer here.")
