"""The people at a table: their ratings, and blocking or reporting one of them."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException

from spades.players.results import seat_ratings
from spades.protocol.messages import strangers as messages
from spades.server.clock import now_ms
from spades.server.http.dependencies import TheGuest, TheHub, TheLimits, TheStore
from spades.server.http.limits import OverLimit
from spades.server.http.players.ratings import change_of
from spades.server.live.rating import rate_game
from spades.store.people import Profile
from spades.store.players.safety import Report
from spades.tables.ids import derived_id
from spades.tables.table import Refusal, Table
from spades.tables.text import FORMER_PLAYER, tidy

MOST_BLOCKED = 1000
MOST_REPORTS = 50
"""From one player, until the server's owner has dealt with some."""
MAX_NOTE_LENGTH = 300
router = APIRouter()


async def _table(hub: TheHub, table_id: str) -> Table:
    async with hub.room(table_id) as room:
        await room.catch_up()
        return room.table


TheTable = Annotated[Table, Depends(_table)]


@router.get("/tables/{table_id}/people")
async def people(store: TheStore, guest: TheGuest, table: TheTable) -> messages.TablePeople:
    await rate_game(store, table)
    players, rated = _players(table), table.settings.rated
    profiles = await store.guests.profiles(players)
    ratings = seat_ratings(table, await store.ratings.of(players)) if rated else None
    blocked = await store.safety.blocked_by(guest.id)
    reported = {
        r.reported_id for r in await store.safety.reports(guest.id) if r.game_id == table.id
    }

    def person(player: str) -> messages.TablePerson:
        return messages.TablePerson(
            id=_handle(guest.id, player),
            **vars(profiles.get(player, Profile(FORMER_PLAYER))),
            you=player == guest.id,
            left=player not in table.players,
            blocked=player in blocked,
            reported=player in reported,
        )

    results = await store.ratings.results_of(guest.id, game_id=table.id)
    return messages.TablePeople(
        seats=[
            messages.TableSeat(
                seat=seat,
                person=person(player) if player else None,
                rating=ratings[seat].shown if ratings else None,
                provisional=bool(ratings and ratings[seat].provisional),
            )
            for seat, player in enumerate(players)
        ],
        change=change_of(results[0]) if results else None,
    )


@router.post("/tables/{table_id}/open-chat")
async def set_open_chat(
    store: TheStore, hub: TheHub, guest: TheGuest, table: TheTable, wish: messages.SetOpenChat
) -> None:
    await store.safety.set_open_chat(table.id, guest.id, wish.open)
    await hub.show_people([table.id])


@router.post("/tables/{table_id}/blocks")
async def block(
    store: TheStore, hub: TheHub, guest: TheGuest, table: TheTable, wish: messages.BlockPerson
) -> None:
    other, _ = await _other_player(store, table, guest.id, wish.person)
    if len(await store.safety.blocked_by(guest.id)) >= MOST_BLOCKED:
        raise OverLimit("blocks", f"You have blocked {MOST_BLOCKED} players. Unblock some first.")
    await store.safety.block(guest.id, other)
    await hub.show_people([table.id])


@router.post("/tables/{table_id}/reports")
async def report(
    store: TheStore,
    limits: TheLimits,
    guest: TheGuest,
    table: TheTable,
    wish: messages.ReportPerson,
) -> None:
    other, name = await _other_player(store, table, guest.id, wish.person)
    note = wish.note.strip() and tidy(wish.note, "note", MAX_NOTE_LENGTH)
    limits.count_report(guest)
    if len(await store.safety.reports(guest.id)) >= MOST_REPORTS:
        raise OverLimit("reports", f"{MOST_REPORTS} of your reports are still waiting to be read.")
    await store.safety.report(Report(guest.id, other, table.id, now_ms(), wish.reason, note, name))


@router.get("/blocks")
async def blocked(store: TheStore, guest: TheGuest) -> messages.Blocked:
    profiles = await store.guests.profiles(await store.safety.blocked_by(guest.id))
    found = [
        messages.OtherPlayer(id=_handle(guest.id, p), **vars(it)) for p, it in profiles.items()
    ]
    return messages.Blocked(people=sorted(found, key=lambda person: person.name))


@router.delete("/blocks/{person}")
async def unblock(store: TheStore, hub: TheHub, guest: TheGuest, person: str) -> None:
    for other in await store.safety.blocked_by(guest.id):
        if _handle(guest.id, other) == person:
            await store.safety.unblock(guest.id, other)
            await hub.show_people(await store.directory.unfinished(guest.id, 100))


def _players(table: Table) -> tuple[str | None, ...]:
    """Someone who has quit a rated game is still part of it."""
    return table.entrants if table.settings.rated else table.players


async def _other_player(store: TheStore, table: Table, viewer: str, person: str) -> tuple[str, str]:
    """Their id and name."""
    if viewer not in (*table.entrants, *table.players):
        raise Refusal("Only a player at this table can do that.")
    names = await store.guests.names({*table.entrants, *table.players} - {viewer})
    for player, name in names.items():
        if _handle(viewer, player) == person:
            return player, name
    raise HTTPException(404, "That player is no longer here.")


def _handle(viewer: str, player: str) -> str:
    return derived_id("person", viewer, player)
