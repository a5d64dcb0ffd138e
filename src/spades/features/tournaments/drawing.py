"""Drawing a round, and changing the draw."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from spades.features.tournaments import events as ev
from spades.features.tournaments import pairing
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.plan import counted
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.tournament import Game, Round, Tournament
from spades.tables.table import Refusal

_CHANGED = "The draw has just been changed. Check it, and try again."


class Seating(NamedTuple):
    sides: ev.Sides
    kind: ev.GameKind
    match: str = ""
    table: int = 0
    """0 for the first that is free."""


def draw_round(draft: Draft, after: int) -> None:
    """Only if `after` is still the latest, so that two organizers who press at once get one."""
    t = draft.tournament
    if (latest := t.latest.id if t.latest else 0) > after:
        return
    if reason := _CHANGED if latest != after else Progress(t).why_no_round:
        raise Refusal(reason)
    if not t.plan.stages:
        draft.log(ev.Planned(replace(t.plan, stages=t.stages)))
    _team_up(draft)
    if not t.rounds and len(draft.tournament.playable) < (fewest := Progress(t).fewest):
        raise Refusal(f"It takes at least {counted(fewest, t.plan.noun)}, each with a partner.")
    # A round of nothing but walkovers leads straight to the next.
    while (
        not draft.tournament.in_play
        and (stage := Progress(draft.tournament).next_stage) is not None
    ):
        _draw_stage(draft, stage)


def undo_round(draft: Draft, round_id: int) -> None:
    t = draft.tournament
    if any(each.id == round_id for each in t.rounds):
        latest_round(t, round_id)
        if not Progress(t).may_undo:
            raise Refusal("This round has results, so it cannot be undone. Correct them instead.")
        draft.log(ev.RoundUndone(round_id))
        undecided = replace(t.plan, stages=())
        if len(t.rounds) == 1 and t.stages == undecided.stages_for(len(t.latest_games)):
            draft.log(ev.Planned(undecided))


def tables_to_add(progress: Progress, now: int) -> int:
    t = progress.t
    if not t.latest or t.latest.time_is_up(now) or not t.in_play:
        return 0
    if t.seeds:
        return len(_ready_now(progress))
    idle = _idle(t)
    if t.stages[0].format == "round_robin":
        return len(pairing.round_robin(idle, progress.opponents.met, (), 0))
    if t.plan.venue == "online" and idle:
        return -(-len(idle) // (2 if t.plan.partners == "fixed" else 4))
    return len(idle) // (2 if t.plan.partners == "fixed" else 4)


def add_tables(draft: Draft, round_id: int) -> None:
    t, progress = draft.tournament, Progress(draft.tournament)
    latest_round(t, round_id)
    if not tables_to_add(progress, draft.now):
        return
    if t.seeds:
        redraw(draft, (), _ready_now(progress))
    else:
        byes = [game for game in t.latest_games.values() if not game.at_a_table]
        redraw(draft, byes, _league(progress, _idle(t), draft.random))


def swap(draft: Draft, entry: int, other: int, seen: Sequence[int]) -> None:
    t, swapped = draft.tournament, {entry: other, other: entry}
    games = {
        it.id: it for it in map(t.latest_games.get, (t.entry(entry).id, t.entry(other).id)) if it
    }
    if games.keys() != set(seen):
        raise Refusal(_CHANGED)
    if any(game.result or game.reports for game in games.values()):
        raise Refusal("One of them has a result in this round already.")
    if t.seeds:
        _swap_seeds(draft, swapped)
        return
    if not swapped.keys() <= t.latest_games.keys():
        raise Refusal("Both must be in this round’s draw.")
    if len(games) == 1 and (
        t.plan.partners == "fixed" or len({t.latest_games[it].side_of(it) for it in swapped}) == 1
    ):
        raise Refusal("They are together already.")

    def seating(game: Game) -> Seating:
        one, two = (tuple(swapped.get(it, it) for it in side) for side in game.sides)
        return Seating((one, two), game.kind, table=game.table)

    redraw(draft, games.values(), map(seating, games.values()))


def play_again(draft: Draft, game: Game, kind: ev.GameKind) -> None:
    """As a new game, so that nothing is left of its table."""
    redraw(draft, [game], [Seating(game.sides, kind, game.match, game.table)])


def redraw(draft: Draft, voided: Iterable[Game], seatings: Iterable[Seating]) -> None:
    t, gone = draft.tournament, tuple(game.id for game in voided)
    taken = {game.table for game in t.latest_games.values() if game.id not in gone}
    draft.log(ev.Redrawn(gone, _numbered(t, seatings, t.last_id + 1, taken)))
    give_walkovers(draft)


def give_walkovers(draft: Draft) -> None:
    """With changing partners, the other three still have a game to play."""
    t = draft.tournament
    for game in t.in_play if t.plan.partners == "fixed" else ():
        gone = [any(t.entries[entry].withdrawn for entry in side) for side in game.sides]
        if any(gone):
            lost = forfeit(t, game, *gone)
            # A loser may go home without confirming the score.
            reported = (
                it.score for it in game.reports if it.score and it.score.winner == lost.winner
            )
            draft.log(ev.Settled(game.id, next(reported, lost)))


def forfeit(t: Tournament, game: Game, first: bool, second: bool) -> ev.Score:
    """By those sides. Someone must go on in a knockout, so there the better seed does."""
    if first and second and game.match:
        first = t.seeds.index(game.sides[0][0]) > t.seeds.index(game.sides[1][0])
    elif first and second:
        return ev.Score(None, None)
    return ev.Score(None, 1 if first else 0)


def latest_round(t: Tournament, round_id: int) -> Round:
    if t.latest is None or t.latest.id != round_id:
        raise Refusal("That is no longer the latest round.")
    return t.latest


def _team_up(draft: Draft) -> None:
    t = draft.tournament
    drawn = {entry for game in t.games.values() for entry in game.entries}
    alone = [entry.id for entry in t.active if t.is_alone(entry) and entry.id not in drawn]
    if not t.seeds:
        draft.log(*map(ev.Teamed, alone[::2], alone[1::2]))


def _draw_stage(draft: Draft, number: int) -> None:
    progress = Progress(t := draft.tournament)
    stage, length = t.stages[number], t.stages[number].length
    if not stage.knocks_out:
        seatings = _league(progress, t.playable, draft.random)
    else:
        if not t.seeds:
            draft.log(ev.Seeded(qualifiers(progress, t.playable)))
            progress = Progress(t := draft.tournament)
        seatings = _ready(progress)
        if stage.final and progress.bracket.is_final(seatings[0].match):
            length = stage.final
    draft.log(ev.RoundDrawn(t.last_id + 1, number, length, _numbered(t, seatings, t.last_id + 2)))
    give_walkovers(draft)
    if t.plan.venue == "online" and length.minutes:
        draft.log(ev.Timed(draft.now + 60_000 * length.minutes))


def qualifiers(progress: Progress, among: Iterable[int]) -> tuple[int, ...]:
    eligible, top = set(among), progress.t.stages[-1].top
    return tuple(row.entry for row in progress.standings if row.entry in eligible)[:top]


def _league(progress: Progress, entries: Sequence[int], random: Random) -> list[Seating]:
    t, stage, venue = progress.t, progress.t.stages[0], progress.t.plan.venue
    playing = set(entries)
    wins = {row.entry: row.wins for row in progress.standings if row.entry in playing}
    rounds_after = max(0, (stage.rounds or 0) - len(t.rounds) - 1)
    spare: ev.GameKind = "bye" if venue == "cards" else "online"
    tables: list[ev.Sides]
    if stage.format == "round_robin":
        first = [it for game in t.games_of(*t.rounds[:1]) for it in game.entries] or entries
        pairs = pairing.round_robin(entries, progress.opponents.met, first, len(t.rounds))
        tables, spare = [((one,), (other,)) for one, other in pairs], "rest"
        left = sorted(playing.difference(*pairs))
    elif t.plan.partners == "fixed":
        pairs, left = pairing.pair_off(
            wins, len(wins) % 2, progress.opponents, random, rounds_after
        )
        tables = [((one,), (other,)) for one, other in pairs]
    else:
        odd = len(wins) % 4 if venue == "cards" else min(len(wins), -len(wins) % 4)
        level = dict.fromkeys(wins, 0)
        pairs, left = pairing.pair_off(level, odd, progress.partners, random, rounds_after)
        partners: list[tuple[int, ...]] = [*pairs]
        if venue == "online" and len(wins) > 1:
            partners, left = partners + [(each,) for each in left], []
        tables = (
            pairing.face_off(partners, wins, progress.opponents.met, random) if partners else []
        )
    tables.sort(key=lambda sides: -sum(wins[entry] for side in sides for entry in side))
    return [*(Seating(it, venue) for it in tables), *(Seating(((it,), ()), spare) for it in left)]


def _ready(progress: Progress) -> list[Seating]:
    venue = progress.t.plan.venue
    return [Seating(((it.sides[0],), (it.sides[1],)), venue, it.key) for it in progress.ready]


def _ready_now(progress: Progress) -> list[Seating]:
    """Between teams that have not played in this round, and of the same stage as it."""
    busy = progress.t.latest_games
    return [it for it in _ready(progress) if busy.keys().isdisjoint(it.sides[0] + it.sides[1])]


def _idle(t: Tournament) -> list[int]:
    seated = {entry for entry, game in t.latest_games.items() if game.at_a_table}
    return [entry for entry in t.playable if entry not in seated]


def _swap_seeds(draft: Draft, swapped: dict[int, int]) -> None:
    t = draft.tournament
    if len(swapped) < 2 or not swapped.keys() <= set(t.seeds):
        raise Refusal("Choose two teams that are in the knockout.")
    draft.log(ev.Seeded(tuple(swapped.get(seed, seed) for seed in t.seeds)))
    stale = Progress(draft.tournament).bracket.stale()
    if any(game.result or game.reports for game in stale):
        raise Refusal("One of them has played in the knockout already.")
    old = {game.match: game for game in stale}
    again = (it for it in _ready(Progress(draft.tournament)) if it.match in old)
    redraw(draft, stale, (it._replace(table=old[it.match].table) for it in again))


def _numbered(
    t: Tournament, seatings: Iterable[Seating], first_id: int, taken: Iterable[int] = ()
) -> tuple[ev.Pairing, ...]:
    seatings = list(seatings)
    used = {*taken, *(seating.table for seating in seatings)}
    free = (table for table in count(1) if table not in used)
    pairings = []
    for game_id, (sides, kind, match, table) in enumerate(seatings, first_id):
        if kind == "cards" and min(len(t.members_of(side)) for side in sides) < 2:
            raise Refusal("With real cards, a table needs four people.")
        table = 0 if kind in ("bye", "rest") else table or next(free)
        pairings.append(ev.Pairing(game_id, table, kind, sides, match))
    return tuple(pairings)
