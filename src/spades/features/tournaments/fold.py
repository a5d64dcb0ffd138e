"""How each event changes a tournament."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, assert_never

from spades.features.tournaments import events as ev
from spades.features.tournaments.tournament import WAIT_MS, Entry, Game, Person, Round, Tournament

Changes = dict[str, Any]


@dataclass
class Draft:
    """A change while it is being made. Nothing is stored unless all of it is allowed."""

    tournament: Tournament
    now: int
    random: Random
    by: int | None = None
    events: list[ev.Event] = field(default_factory=list)

    def log(self, *events: ev.Event) -> None:
        for event in events:
            self.tournament = advance(self.tournament, event, self.now)
            self.events.append(event)

    def put(self, person: Person) -> int:
        people = {**self.tournament.people, person.number: person}
        self.tournament = replace(self.tournament, people=people)
        return person.number

    def add_person(self, name: str, player: str | None = None, team: str = "") -> int:
        return self.put(Person(len(self.tournament.people) + 1, name, player, team))


def advance(tournament: Tournament, event: ev.Event, at: int) -> Tournament:
    return replace(tournament, **_changes(tournament, event, at))


def _changes(t: Tournament, event: ev.Event, at: int) -> Changes:
    match event:
        case ev.Planned(plan):
            return {"plan": plan}
        case ev.Appointed(person):
            return {"organizers": (*t.organizers, person)}
        case ev.Dismissed(person):
            left = tuple(each for each in t.organizers if each != person)
            return {"organizers": left, "dismissals": t.dismissals + 1}
        case ev.Entered(members, lot):
            return {"entries": {**t.entries, members[0]: Entry(members[0], members, lot)}}
        case ev.Teamed(entry, other):
            changes = _entry(t, entry, members=t.entries[entry].members + t.entries[other].members)
            del changes["entries"][other]
            return changes
        case ev.Substituted(entry, old, new):
            members = t.entries[entry].members
            members = (
                (*members, new)
                if old is None
                else tuple(new if it == old else it for it in members)
            )
            return _entry(t, entry, members=members)
        case ev.Withdrew(entry) if not t.games:
            return {"entries": {key: each for key, each in t.entries.items() if key != entry}}
        case ev.Withdrew(entry) | ev.Reinstated(entry):
            return _entry(t, entry, withdrawn=isinstance(event, ev.Withdrew))
        case ev.Granted(entry, wins):
            return _entry(t, entry, granted=wins)
        case ev.Noted(what, person):
            return {"claimed": t.claimed | {person}} if what == "claimed" else {}
        case ev.Seeded(seeds):
            return {"seeds": seeds}
        case ev.RoundDrawn(round_id, stage, length, games):
            return _redrawn(t, (*t.rounds, Round(round_id, stage, length, ())), (), games)
        case ev.Redrawn(voided, games):
            return _redrawn(t, t.rounds, voided, games)
        case ev.RoundUndone():
            *earlier, last = t.rounds
            seeds = t.seeds if earlier and earlier[-1].stage == last.stage else ()
            return _redrawn(t, t.rounds, last.games, ()) | {"seeds": seeds}
        case ev.Timed(ends_at):
            return {"rounds": (*t.rounds[:-1], replace(t.rounds[-1], ends_at=ends_at))}
        case ev.Reported(game_id, side, score, kept):
            game = t.games[game_id]
            replaced = {
                it for it in game.reports if (kept and it.kept) or (score and it.side == side)
            }
            reports = (
                *(it for it in game.reports if it not in replaced),
                *([event] if score else []),
            )
            return _game(t, game_id, reports=reports)
        case ev.Settled(game_id, result):
            game = t.games[game_id]
            lineup = {entry: t.entries[entry].members for entry in game.entries}
            first: Changes = {"settled_at": at, "lineup": lineup if result else {}}
            first = {} if game.result and result else first
            return _game(t, game_id, result=result, reports=(), revision=game.revision + 1, **first)
        case ev.TableMoved(game_id, status):
            return _game(t, game_id, table_is=status, starts_by=at + WAIT_MS)
        case ev.StoppedWaiting(game_id):
            return _game(t, game_id, starts_by=0)
        case ev.Missed(game_id, entries):
            return _game(t, game_id, missed=t.games[game_id].missed + entries)
    assert_never(event)


def _entry(t: Tournament, entry: int, **changes: Any) -> Changes:
    return {"entries": {**t.entries, entry: replace(t.entries[entry], **changes)}}


def _game(t: Tournament, game: int, **changes: Any) -> Changes:
    return {"games": {**t.games, game: replace(t.games[game], **changes)}}


def _redrawn(
    t: Tournament, rounds: tuple[Round, ...], voided: Iterable[int], drawn: Iterable[ev.Pairing]
) -> Changes:
    games = {**t.games, **{each: replace(t.games[each], void=True) for each in voided}}
    added = {each.id: Game(**vars(each), round=rounds[-1].id) for each in drawn}
    games |= added
    rounds = (*rounds[:-1], replace(rounds[-1], games=(*rounds[-1].games, *added)))
    left = (replace(it, games=tuple(n for n in it.games if not games[n].void)) for it in rounds)
    return {
        "games": games,
        "rounds": tuple(each for each in left if each.games),
        "last_id": max(t.last_id, rounds[-1].id, *added),
    }
