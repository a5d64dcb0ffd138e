"""A tournament, as each viewer is shown it."""

from spades.app.contests import Place
from spades.features.tournaments import messages
from spades.features.tournaments.commands import owner_of
from spades.features.tournaments.drawing import tables_to_add
from spades.features.tournaments.guide import rules_with_guide
from spades.features.tournaments.plan import in_words, length_in_words
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.standings import tie_break
from spades.features.tournaments.storage import Kept
from spades.features.tournaments.tournament import Entry, Game, Round, Tournament


def state(kept: Kept, player: str, club: Place | None, now: int) -> messages.TournamentState:
    t, progress = kept.tournament, kept.progress
    plan, you = t.plan, _your_part(kept, player)
    is_in = progress.is_in(player)
    return messages.TournamentState(
        id=kept.id,
        version=kept.version,
        now=now,
        name=t.name,
        club=club,
        status=progress.status,
        plan=messages.PlanInfo(
            venue=plan.venue,
            partners=plan.partners,
            rules=rules_with_guide(plan, t.stages),
            absence=plan.absence,
            open=plan.open,
            stages=list(t.stages),
            proposed=not plan.stages,
            summary=in_words(plan, t.field_size),
            minutes=plan.minutes_for(t.field_size),
        ),
        entries=len(t.active),
        alone=sum(map(t.is_alone, t.active)),
        may_join=bool(
            not is_in and not progress.why_no_entry and (plan.open or t.organizer(player))
        ),
        round=round_info(progress, t.latest) if t.latest else None,
        winner=t.entry_name(progress.winner) if progress.winner else None,
        you=you,
        desk=_desk(progress, player, now) if t.organizer(player) else None,
    )


def entry_info(t: Tournament, entry: Entry) -> messages.EntryInfo:
    return messages.EntryInfo(
        id=entry.id,
        name=t.entry_name(entry.id),
        team=t.people[entry.id].team,
        members=[
            messages.MemberInfo(
                person=it, name=t.person_name(it), claimed=bool(t.people[it].player)
            )
            for it in entry.members
        ],
        alone=t.is_alone(entry),
        withdrawn=entry.withdrawn,
    )


def round_info(progress: Progress, each: Round) -> messages.RoundInfo:
    games = [game for game in progress.t.games_of(each) if game.at_a_table]
    return messages.RoundInfo(
        id=each.id,
        name=progress.round_name(each),
        length=length_in_words(each.length, progress.t.plan.rules),
        minutes=each.length.minutes,
        ends_at=each.ends_at,
        tables=len(games),
        finished=sum(not game.in_play for game in games),
    )


def game_info(kept: Kept, game: Game) -> messages.GameInfo:
    t, waiting = kept.tournament, game.in_play and game.table_is == "waiting"
    opened = game.table_is in ("waiting", "playing") or (
        game.result and game.result.scores and game.table_is == "closed"
    )
    return messages.GameInfo(
        id=game.id,
        revision=game.revision,
        table=game.table,
        kind=game.kind,
        label=kept.progress.bracket.column_of(game.match).name if game.match else "",
        sides=(_side(t, game, 0), _side(t, game, 1)),
        status=("playing", "reported", "disputed")[len(game.reports)] if game.in_play else "done",
        reports=[messages.GameReport(by=it.side, **vars(it.score)) for it in game.reports],
        result=messages.GameScore.model_validate(game.result) if game.result else None,
        table_id=kept.table_id(game.id) if opened else None,
        starts_by=game.starts_by if waiting else None,
        fixture=f"{kept.id}-{game.id}" if game.kind == "cards" else None,
    )


def standing_info(progress: Progress, index: int) -> messages.StandingInfo:
    t, rows = progress.t, progress.places
    row = rows[index]
    level = progress.level_of(row.entry)
    beside = (*rows[max(0, index - 1) : index], *rows[index + 1 : index + 2])
    return messages.StandingInfo(
        place=index + 1,
        entry=row.entry,
        name=t.entry_name(row.entry),
        wins=row.wins,
        losses=row.losses,
        granted=t.entries[row.entry].granted,
        opponents_wins=row.opponents_wins,
        difference=row.difference,
        tie_break=tie_break(row, *(it for it in beside if progress.level_of(it.entry) == level))
        if row.wins or row.losses
        else None,
        note=_note(progress, row.entry),
    )


def _note(progress: Progress, entry: int) -> str:
    if entry == progress.winner:
        return "Winner"
    if progress.t.entries[entry].withdrawn:
        return "Withdrawn"
    column = progress.knocked_out.get(entry)
    names = [*(it.name for it in progress.bracket.columns[:-1]), "Runner-up"]
    return "" if column is None else names[column]


def _side(t: Tournament, game: Game, side: int) -> messages.GameSide:
    members = t.members_of(game.sides[side])
    return messages.GameSide(
        name=t.side_name(game, side),
        entries=list(game.sides[side]),
        names=[t.person_name(it.number) for it in members],
        bots=2 - len(members) if game.kind == "online" else 0,
    )


def _your_part(kept: Kept, player: str) -> messages.YourPart | None:
    t, progress = kept.tournament, kept.progress
    if (place := t.place_of(player)) is None:
        return None
    entry, person = place
    game = t.latest_games.get(entry.id)
    index = [row.entry for row in progress.places].index(entry.id)
    return messages.YourPart(
        person=person,
        typed=person in t.claimed,
        entry=entry_info(t, entry),
        game=game_info(kept, game) if game else None,
        side=game.side_of(entry.id) if game else None,
        standing=standing_info(progress, index) if t.rounds else None,
        out=progress.is_out(entry.id),
    )


def _desk(progress: Progress, player: str, now: int) -> messages.Desk:
    t = progress.t
    return messages.Desk(
        owner=owner_of(t) == player,
        organizers=[
            messages.OrganizerInfo(person=it, name=t.person_name(it), you=who == player)
            for it in t.organizers
            if (who := t.people[it].player)
        ],
        next_round=progress.next_round_name,
        why_not=None if progress.status == "over" else progress.why_no_round,
        tables_to_add=tables_to_add(progress, now),
        may_undo=progress.may_undo,
        may_enter=not progress.why_no_entry,
    )
