"""Anyone with a tournament's id may follow it and, while entries are open, enter."""

from functools import lru_cache
from random import SystemRandom
from secrets import compare_digest

from spades.app.background import in_thread
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Clubs, Codes, TournamentCard
from spades.app.context import Context
from spades.app.errors import Forbidden
from spades.app.export import file_name
from spades.app.messages import Invite
from spades.app.ports.policy import COMMAND_BYTES, TABLE_BYTES
from spades.app.routes import Answer, Routes
from spades.features.tournaments import changes as ch
from spades.features.tournaments import commands, messages, present
from spades.features.tournaments import events as ev
from spades.features.tournaments.board import board
from spades.features.tournaments.director import Director
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.lists import read_list
from spades.features.tournaments.plan import Plan, checked
from spades.features.tournaments.results import Undoes
from spades.features.tournaments.sheets import Sheet, as_csv
from spades.features.tournaments.storage import Kept, delete
from spades.features.tournaments.story import told
from spades.features.tournaments.tournament import Tournament
from spades.rules import parse_rules
from spades.store.store import Store
from spades.tables.table import Refusal
from spades.tables.text import default_name, tidy

LIST_BYTES = 64 * 1024
LOG_LINES = 100
CODE_LASTS_MS = 30 * 86_400_000
"""From when it was last shown, as it may be on a poster."""
route = Routes()


@route.get("/tournaments")
async def your_tournaments(context: Context, caller: Caller) -> list[TournamentCard]:
    return await context[Director].cards_for(caller.player)


@route.post("/tournaments")
async def new_tournament(
    context: Context, caller: Caller, request: ch.NewTournament
) -> messages.TournamentState:
    _check_may_change(caller)
    plan = checked(Plan(request.venue, request.partners, parse_rules(request.rules)))
    name = tidy(request.name, "name", commands.LONGEST_TITLE)
    club = await context[Clubs].of_member(request.club, caller.player) if request.club else None
    draft = Draft(Tournament(plan, name), now_ms(), SystemRandom(), events=[ev.Planned(plan)])
    commands.appoint(draft, caller.player, (await context.people.profile(caller.player)).name)
    context.policy.count_stored(caller, TABLE_BYTES)
    await context.people.meet(caller.player)
    await context[Director].storage.add(
        its_id := caller.new_id("tournament"), draft, club, caller.player
    )
    return await read_tournament(context, caller, its_id)


@route.get("/tournaments/{tournament_id}")
async def read_tournament(
    context: Context, caller: Caller, tournament_id: str
) -> messages.TournamentState:
    kept = await context[Director].storage.find(tournament_id)
    club = await context[Clubs].place(kept.club, caller.player) if kept.club else None
    return present.state(kept, caller.player, club, now_ms())


@route.get("/tournaments/{tournament_id}/board")
async def read_board(
    context: Context, tournament_id: str, seen: int | None = None
) -> messages.TournamentBoard | None:
    """None while its version is the one `seen`."""
    kept = await context[Director].storage.find(tournament_id)
    return None if kept.version == seen else await in_thread(_board, kept)


@route.post("/tournaments/{tournament_id}", LIST_BYTES)
async def change_tournament(
    context: Context, caller: Caller, tournament_id: str, request: ch.TournamentEdit
) -> messages.TournamentChanged:
    _check_may_change(caller)
    director, change, me = context[Director], request.change, caller.player
    name = (await context.people.profile(me)).name
    comes_in = isinstance(change, ch.JoinTournament | ch.ClaimName | ch.BecomeOrganizer)
    if comes_in:
        await _check_welcome(context, await director.storage.find(tournament_id), me)
        await context.people.meet(me)
    entries = len(change.entries) if isinstance(change, ch.AddEntries) else 1
    context.policy.count_stored(caller, COMMAND_BYTES * min(entries, 256))

    def decide(kept: Kept, draft: Draft) -> None:
        if not isinstance(change, ch.BecomeOrganizer):
            commands.carry_out(draft, me, change)
        elif compare_digest(change.token.encode(errors="replace"), kept.token.encode()):
            commands.appoint(draft, me, name)
        else:
            raise Forbidden("That link for organizers no longer works. Ask for a new one.")

    would_undo = None
    try:
        kept = await director.change(tournament_id, decide, caller.new_id("change"))
    except Undoes as undoes:
        would_undo = messages.WouldUndo.model_validate(undoes)
    else:
        if comes_in and name == default_name(me) and (place := kept.tournament.place_of(me)):
            # So that a table online shows the name that the draw does.
            given = kept.tournament.people[place[1]].name
            await context.people.rename(me, given[: context.site.max_name_length])
        if kept.tournament.open_tables:
            context.background.spawn(director.tend(tournament_id))
    state = await read_tournament(context, caller, tournament_id)
    return messages.TournamentChanged(state=state, would_undo=would_undo)


@route.delete("/tournaments/{tournament_id}")
async def delete_tournament(context: Context, caller: Caller, tournament_id: str) -> None:
    t = (await context[Director].storage.find(tournament_id)).tournament
    if commands.owner_of(t) != caller.player:
        raise Forbidden("Only the first organizer can delete a tournament.")
    if any(game.in_play for game in t.open_tables):
        raise Refusal("Tables are open online. Undo the round, or enter their results, first.")
    await context[Director].tend(tournament_id)
    async with context[Store].database.transaction() as connection:
        await delete(connection, [tournament_id])
    context.notices.tell((it.player for it in t.people.values() if it.player), "tournament")


@route.post("/tournaments/{tournament_id}/list", LIST_BYTES)
async def try_list(
    context: Context, caller: Caller, tournament_id: str, request: ch.PastedList
) -> list[messages.ListLine]:
    t = (await _as_organizer(context, caller, tournament_id)).tournament
    entered = [t.entry_name(entry.id) for entry in t.active]
    return await in_thread(read_list, request.text, t.plan.partners, entered)


@route.get("/tournaments/{tournament_id}/log")
async def read_log(
    context: Context, tournament_id: str, before: int | None = None
) -> list[messages.LogLine]:
    """Latest first."""
    storage = context[Director].storage
    kept, lines = await storage.find(tournament_id), list[messages.LogLine]()
    t, stop = kept.tournament, kept.seq if before is None else min(before, kept.seq)
    while stop > 1 and len(lines) < LOG_LINES:  # The first is only the plan that it began with.
        start = max(1, stop - LOG_LINES)
        lines += reversed(
            [
                messages.LogLine(
                    seq=it.seq, at=it.at, by=t.person_name(it.by) if it.by else "", text=text
                )
                async for it in storage.events(tournament_id, start, stop)
                if (text := told(t, it.event, it.at))
            ]
        )
        stop = start
    return lines[:LOG_LINES]


@route.get("/tournaments/{tournament_id}/csv")
async def download(context: Context, tournament_id: str, of: Sheet = "standings") -> Answer:
    kept = await context[Director].storage.find(tournament_id)
    text = await in_thread(as_csv, await in_thread(_board, kept), of)
    name = file_name(kept.updated_at, "csv").replace("spades", f"spades-{of}")
    return Answer(text.encode(), file_name=name, media_type="text/csv; charset=utf-8")


@route.get("/tournaments/{tournament_id}/invite")
async def invite(context: Context, tournament_id: str) -> Invite:
    kept = await context[Director].storage.find(tournament_id)
    return context.site.invite(f"/tournaments/{kept.id}")


@route.get("/tournaments/{tournament_id}/organizers/invite")
async def invite_organizer(context: Context, caller: Caller, tournament_id: str) -> Invite:
    kept = await _as_organizer(context, caller, tournament_id)
    return context.site.invite(f"/tournaments/{kept.id}?organize={kept.token}")


@route.post("/tournaments/{tournament_id}/code")
async def short_code(
    context: Context, caller: Caller, tournament_id: str
) -> messages.TournamentCode:
    caller.check_not_banned()
    kept = await context[Director].storage.find(tournament_id)
    code = await context[Codes].keep(f"/tournaments/{kept.id}", CODE_LASTS_MS)
    return messages.TournamentCode(code=code)


_board = lru_cache(maxsize=8)(board)
"""A roomful of phones ask for the same one."""


def _check_may_change(caller: Caller) -> None:
    caller.check_not_banned()
    if caller.new:
        raise Refusal("Spades needs its cookie to know who you are.")


async def _check_welcome(context: Context, kept: Kept, player: str) -> None:
    """Online, entering is the way into every seat, so it is where a block holds."""
    t = kept.tournament
    playing = (it for entry in t.active for it in entry.members if t.plan.venue == "online")
    others = {t.people[it].player for it in (*t.organizers, *playing)}
    barriers = await context.people.barriers({player, *others})
    if not t.organizer(player) and any(blocked == player for _, blocked in barriers.blocks):
        raise Forbidden("You cannot enter this tournament just now.")


async def _as_organizer(context: Context, caller: Caller, tournament_id: str) -> Kept:
    kept = await context[Director].storage.find(tournament_id)
    if not kept.tournament.organizer(caller.player):
        raise Forbidden("Only an organizer can do that.")
    return kept
