"""Who is in a tournament: entries, their names, and the phones that have claimed them."""

from collections.abc import Sequence
from dataclasses import replace

from spades.features.tournaments import events as ev
from spades.features.tournaments.changes import NewEntry
from spades.features.tournaments.drawing import give_walkovers
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.plan import MOST_ENTRIES
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.tournament import Entry, Tournament
from spades.tables.table import Refusal
from spades.tables.text import tidy

LONGEST_NAME = 32


def enter(draft: Draft, entries: Sequence[NewEntry], player: str | None = None) -> None:
    """The first name is the `player`'s, if there is one."""
    t = draft.tournament
    _check_room(t, len(entries))
    for entry in entries:
        if reason := Progress(draft.tournament).why_no_entry if t.rounds else None:
            raise Refusal(reason)
        team, names = _tidied(t, entry)
        members = [draft.add_person(names[0], player, team), *map(draft.add_person, names[1:])]
        draft.by = draft.by or members[0]
        draft.log(ev.Entered(tuple(members), draft.random.getrandbits(48)))
        _take_a_bye(draft, members[0])


def join(draft: Draft, player: str, entry: NewEntry, partner_of: int | None) -> None:
    t = draft.tournament
    if Progress(t).is_in(player):
        return
    if not (t.plan.open or t.organizer(player)):
        raise Refusal("The organizer has closed entries. Ask them to add you.")
    if not entry.names:
        raise Refusal("A name cannot be empty.")
    if partner_of is None:
        enter(draft, [entry], player)
    elif not _may_take(t, player, t.entry(partner_of)):
        raise Refusal("You are in already.")
    else:
        substitute(draft, partner_of, None, entry.names[0], player)


def claim(draft: Draft, player: str, number: int) -> None:
    t = draft.tournament
    entry, person = entry_of(t, number), t.people[number]
    if person.player == player:
        return
    if person.player or not person.name:
        raise Refusal("Someone has claimed that name. The organizer can release it.")
    if not _may_take(t, player, entry) or entry.withdrawn:
        raise Refusal("That entry has withdrawn." if entry.withdrawn else "You are in already.")
    draft.by = draft.put(replace(person, player=player))
    draft.log(ev.Noted("claimed", number))


def release(draft: Draft, number: int) -> None:
    if (person := draft.tournament.people[number]).player:
        draft.put(replace(person, player=None))
        draft.log(ev.Noted("released", number))


def rename(draft: Draft, entry: Entry, to: NewEntry) -> None:
    before = draft.tournament.people
    team, names = _tidied(draft.tournament, to)
    if len(to.names) != len(entry.members):
        raise Refusal("Give a name for each player.")
    for number, name in zip(entry.members, names, strict=True):
        draft.put(replace(before[number], name=name))
    draft.put(replace(draft.tournament.people[entry.id], team=team))
    if draft.tournament.people != before:
        draft.log(ev.Noted("renamed", entry.id))


def withdraw(draft: Draft, entry: Entry) -> None:
    if not entry.withdrawn:
        if Progress(draft.tournament).status == "over":
            raise Refusal("The tournament is over.")
        draft.log(ev.Withdrew(entry.id))
        give_walkovers(draft)


def reinstate(draft: Draft, entry: Entry) -> None:
    t = draft.tournament
    if entry.withdrawn:
        if any(it.player and Progress(t).is_in(it.player) for it in t.members_of((entry.id,))):
            raise Refusal("One of its players has entered again. Release their name first.")
        draft.log(ev.Reinstated(entry.id))


def make_team(draft: Draft, entry: Entry, other: Entry) -> None:
    t = draft.tournament
    if entry == other or not all(t.is_alone(it) and not it.withdrawn for it in (entry, other)):
        raise Refusal("Choose two players who have no partner.")
    drawn = {each for game in t.games.values() for each in game.entries}.union(t.seeds)
    if {entry.id, other.id} <= drawn:
        raise Refusal("Both have been in the draw on their own.")
    # An entry that has been drawn keeps its place.
    draft.log(ev.Teamed(other.id, entry.id) if other.id in drawn else ev.Teamed(entry.id, other.id))


def substitute(
    draft: Draft, entry_id: int, old: int | None, name: str, player: str | None = None
) -> None:
    entry = draft.tournament.entry(entry_id)
    if old is None and (entry.withdrawn or not draft.tournament.is_alone(entry)):
        raise Refusal("They no longer need a partner.")
    if old is not None and old not in entry.members:
        raise Refusal("That player has been replaced already.")
    new = draft.add_person(tidy(name, "name", LONGEST_NAME), player)
    draft.by = draft.by or new
    draft.log(ev.Substituted(entry_id, old, new))


def entry_of(t: Tournament, person: int) -> Entry:
    for entry in t.entries.values():
        if person in entry.members:
            return entry
    raise Refusal("That player is no longer in the tournament.")


def _may_take(t: Tournament, player: str, entry: Entry) -> bool:
    """Buying back in is by a newer entry, as a phone speaks for its latest."""
    place = t.place_of(player)
    return (
        not place
        or place[0].withdrawn
        or (not Progress(t).is_in(player) and entry.id > place[0].id)
    )


def _check_room(t: Tournament, more: int) -> None:
    if (room := MOST_ENTRIES - len(t.entries)) < more:
        left = f"that would make {len(t.entries) + more}" if room else "this one is full"
        raise Refusal(f"A tournament has at most {MOST_ENTRIES} {t.plan.noun}s, and {left}.")


def _tidied(t: Tournament, entry: NewEntry) -> tuple[str, list[str]]:
    team = entry.team.strip() and tidy(entry.team, "team’s name", LONGEST_NAME)
    if t.plan.partners == "changing" and (team or len(entry.names) != 1):
        raise Refusal("Partners change each round, so everyone enters alone.")
    if team and not entry.names:
        return team, [f"{team[: LONGEST_NAME - 2]} {number}" for number in (1, 2)]
    return team, [tidy(name, "name", LONGEST_NAME) for name in entry.names or [""]]


def _take_a_bye(draft: Draft, entry: int) -> None:
    """A latecomer to a knockout meets a team that had one."""
    t = draft.tournament
    if t.seeds:
        if entry not in t.playable:
            raise Refusal("The knockout has begun, so only a whole team can enter.")
        draft.log(ev.Seeded((*t.seeds, entry)))
        if Progress(draft.tournament).bracket.stale():
            raise Refusal("The knockout has begun, and the team with the next bye is playing.")
