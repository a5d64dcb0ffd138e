"""From a page's change to the events that it logs, and who may make each."""

from dataclasses import replace

from spades.app.errors import Forbidden
from spades.features.tournaments import changes as ch
from spades.features.tournaments import drawing, entering, results
from spades.features.tournaments import events as ev
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.plan import Plan, checked
from spades.features.tournaments.tournament import Entry, Tournament
from spades.rules import parse_rules
from spades.tables.table import Refusal
from spades.tables.text import default_name, tidy

LONGEST_TITLE = 60
MOST_ORGANIZERS = 10


def carry_out(draft: Draft, player: str, change: ch.Change) -> None:
    t = draft.tournament
    organizer, place = t.organizer(player), t.place_of(player)
    draft.by = organizer

    def own(entry: Entry) -> Entry:
        if not organizer:
            if place is None or place[0] != entry:
                raise Forbidden("Only an organizer can change another entry.")
            draft.by = place[1]
        return entry

    match change:
        case ch.JoinTournament():
            entering.join(draft, player, change.entry, change.partner_of)
        case ch.ClaimName():
            entering.claim(draft, player, change.person)
        case ch.ReportScore():
            if place is None:
                raise Forbidden("Only those who played a game can report its score.")
            draft.by, score = place[1], results.score_of(change.scores, change.winner)
            results.report(draft, change.game, place[0].id, score)
        case ch.WithdrawEntry():
            if change.entry in t.entries:
                entry = own(t.entries[change.entry])
                if not organizer and draft.by in t.claimed:
                    raise Forbidden("Someone else entered you. Ask the organizer to withdraw you.")
                entering.withdraw(draft, entry)
        case ch.RenameEntry():
            entering.rename(draft, own(t.entry(change.entry)), change.to)
        case ch.ReleaseName():
            own(entering.entry_of(t, change.person))
            if t.rounds and not organizer:  # Or one phone could report, and then confirm.
                raise Forbidden("Play has begun. Ask the organizer to free that name.")
            entering.release(draft, change.person)
        case _ if organizer:
            _organize(draft, change)
        case _:
            raise Forbidden("Only an organizer can do that.")


def appoint(draft: Draft, player: str, name: str) -> None:
    t = draft.tournament
    if not t.organizer(player):
        if len(t.organizers) >= MOST_ORGANIZERS:
            raise Refusal(f"A tournament has at most {MOST_ORGANIZERS} organizers.")
        if name == default_name(player):
            number = 1 + sum(it.name.startswith("Organizer ") for it in t.people.values())
            name = f"Organizer {number}"
        draft.by = draft.add_person(name, player)
        draft.log(ev.Appointed(draft.by))


def take_over(draft: Draft, removed: str, player: str, name: str) -> None:
    """Those whom a first organizer appointed go with them."""
    t = draft.tournament
    whole = owner_of(t) == removed
    for person in t.organizers:
        if (whose := t.people[person].player) == removed or (whole and whose != player):
            draft.log(ev.Dismissed(person))
    if whole:
        appoint(draft, player, name)


def owner_of(t: Tournament) -> str | None:
    """The first organizer who has not been erased."""
    return next(filter(None, (t.people[each].player for each in t.organizers)), None)


def _organize(draft: Draft, change: ch.Change) -> None:
    t = draft.tournament
    match change:
        case ch.ChangePlan():
            _change_plan(draft, change)
        case ch.AddEntries():
            entering.enter(draft, change.entries)
        case ch.ReinstateEntry():
            entering.reinstate(draft, t.entry(change.entry))
        case ch.MakeTeam():
            entering.make_team(draft, t.entry(change.entry), t.entry(change.other))
        case ch.SubstitutePlayer():
            entering.substitute(draft, change.entry, change.person, change.name)
        case ch.GrantWins():
            results.grant(draft, change.entry, change.wins, change.undoing)
        case ch.DrawRound():
            drawing.draw_round(draft, change.after)
        case ch.ChangeRound(type="undo_round"):
            drawing.undo_round(draft, change.round)
        case ch.ChangeRound(type="add_tables"):
            drawing.add_tables(draft, change.round)
        case ch.ChangeRound() | ch.SetClock():
            _set_clock(draft, change)
        case ch.SwapEntries():
            drawing.swap(draft, change.entry, change.other, change.games)
        case ch.ChangeTable():
            _change_table(draft, change)
        case ch.SetResult():
            score = results.score_of(change.scores, change.winner)
            results.set_result(draft, change.game, change.revision, score, change.undoing)
        case ch.ClearResult():
            results.clear_result(draft, change.game, change.revision)
        case ch.RemoveOrganizer() if change.person in t.organizers:
            owner = owner_of(t)
            if t.people[draft.by or 0].player != owner or t.people[change.person].player == owner:
                raise Forbidden("Only the first organizer can remove the others.")
            draft.log(ev.Dismissed(change.person))


def _change_plan(draft: Draft, change: ch.ChangePlan) -> None:
    t = draft.tournament
    if change.name is not None and (name := tidy(change.name, "name", LONGEST_TITLE)) != t.name:
        draft.tournament = replace(t, name=name)
        draft.log(ev.Noted("retitled"))
    fields = change.model_dump(include={"venue", "partners", "absence", "open"}, exclude_none=True)
    if change.rules is not None:
        fields["rules"] = parse_rules(change.rules)
    if change.stages is not None:
        fields["stages"] = tuple(change.stages)
    elif change.partners not in (None, t.plan.partners):
        fields["stages"] = ()
    if (plan := checked(replace(t.plan, **fields))) != t.plan:
        _check_fits(t, plan)
        draft.log(ev.Planned(plan))


def _check_fits(t: Tournament, plan: Plan) -> None:
    """What has been played stays as it was played."""
    was = t.plan
    if plan.partners != was.partners and (
        t.games or any(len(it.members) > 1 or t.people[it.id].team for it in t.entries.values())
    ):
        raise Refusal("Teams have entered, so whether partners change is settled.")
    if not t.rounds:
        return
    if plan.rules != was.rules:
        raise Refusal("The rules cannot change once play has begun.")
    if plan.venue == "cards" != was.venue and any(map(t.is_alone, t.active)):
        raise Refusal("Someone has a bot for a partner. Give them a real one first.")
    begun = len(was.stages) if t.seeds else 1
    shapes = [[(it.format, it.top) for it in each.stages[:begun]] for each in (was, plan)]
    if shapes[0] != shapes[1]:
        raise Refusal("A stage that has begun keeps its format. Undo its rounds first.")
    rounds, played = plan.stages[0].rounds, len(t.rounds_of(0))
    if rounds != was.stages[0].rounds and (t.seeds or played > (rounds or played)):
        raise Refusal(
            f"The rounds so far stand: {played} of them."
            if not t.seeds
            else "The knockout has begun."
        )


def _set_clock(draft: Draft, change: ch.ChangeRound | ch.SetClock) -> None:
    latest = drawing.latest_round(draft.tournament, change.round)
    if isinstance(change, ch.SetClock):
        draft.log(ev.Timed(draft.now + 1000 * change.seconds))
    elif change.type == "call_time" and not latest.time_is_up(draft.now):
        draft.log(ev.Timed(draft.now))
    elif change.type == "stop_clock" and latest.ends_at is not None:
        draft.log(ev.Timed(None))


def _change_table(draft: Draft, change: ch.ChangeTable) -> None:
    game = draft.tournament.game(change.game)
    if game.result or game.reports:
        raise Refusal("That game has been played.")
    kind: ev.GameKind = "cards" if change.type == "to_cards" else "online"
    if change.type != "stop_waiting":
        if kind != game.kind:
            drawing.latest_round(draft.tournament, game.round)
            drawing.play_again(draft, game, kind)
    elif game.table_is == "waiting" and game.starts_by:
        draft.log(ev.StoppedWaiting(game.id))
