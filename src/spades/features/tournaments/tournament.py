"""A tournament's state: its log, folded, and the names that are kept beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from spades.app.errors import NotFound
from spades.features.tournaments import events as ev
from spades.features.tournaments.plan import Length, Plan, Stage
from spades.rules import Rules
from spades.tables.table import Refusal
from spades.tables.text import FORMER_PLAYER

WAIT_MS = 180_000
"""For someone who has not come to their table online."""


class NoTournament(NotFound):
    sentence = "There is no such tournament. Check the link: it may have been deleted."


@dataclass(frozen=True)
class Person:
    number: int
    name: str
    """Empty once it has been erased."""
    player: str | None = None
    """None until a phone claims the name."""
    team: str = ""
    """The name of the entry that has this number."""


@dataclass(frozen=True)
class Entry:
    """A team or, with changing partners, one person."""

    id: int
    members: tuple[int, ...]
    lot: int
    withdrawn: bool = False
    granted: int = 0


@dataclass(frozen=True)
class Game(ev.Pairing):
    round: int = 0
    result: ev.Score | None = None
    settled_at: int = 0
    reports: tuple[ev.Reported, ...] = ()
    revision: int = 0
    void: bool = False
    table_is: ev.TableStatus = "unopened"
    starts_by: int = 0
    missed: tuple[int, ...] = ()
    lineup: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """By entry, its members when the game first had a result. Substitutes may follow."""

    @property
    def entries(self) -> tuple[int, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def at_a_table(self) -> bool:
        return self.kind in ("cards", "online")

    @property
    def in_play(self) -> bool:
        return self.at_a_table and not self.void and self.result is None

    def side_of(self, entry: int) -> ev.Side:
        return 0 if entry in self.sides[0] else 1

    def won_by(self, entry: int) -> bool:
        if self.result is None:
            return self.kind == "bye"
        return self.result.winner == self.side_of(entry) and entry not in self.missed


@dataclass(frozen=True)
class Round:
    id: int
    stage: int
    length: Length
    games: tuple[int, ...]
    ends_at: int | None = None

    def time_is_up(self, now: int) -> bool:
        return self.ends_at is not None and now >= self.ends_at


@dataclass(frozen=True)
class Tournament:
    plan: Plan
    name: str = ""
    people: Mapping[int, Person] = field(default_factory=dict)
    organizers: tuple[int, ...] = ()
    dismissals: int = 0
    claimed: frozenset[int] = frozenset()
    """People whom someone else typed in. Nothing shows that the phone is really theirs."""
    entries: Mapping[int, Entry] = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()
    games: Mapping[int, Game] = field(default_factory=dict)
    """Void ones too."""
    seeds: tuple[int, ...] = ()
    """Of the knockout, best first, once it has been drawn."""
    last_id: int = 0
    """Of a round or a game. None is used twice, so a change names exactly what its sender saw."""

    @cached_property
    def active(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if not entry.withdrawn]

    @cached_property
    def playable(self) -> list[int]:
        """Online, a bot partners someone who is alone."""
        online = self.plan.venue == "online"
        return [entry.id for entry in self.active if online or not self.is_alone(entry)]

    @cached_property
    def field_size(self) -> int:
        """Once those who are alone have been paired."""
        alone = sum(map(self.is_alone, self.active))
        return len(self.active) - (alone + (self.plan.venue == "cards")) // 2

    @property
    def stages(self) -> tuple[Stage, ...]:
        return self.plan.stages_for(self.field_size)

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def in_play(self) -> list[Game]:
        return [game for game in self.games.values() if game.in_play]

    @cached_property
    def open_tables(self) -> list[Game]:
        """Online: still to be opened, played or closed."""
        return [it for it in self.games.values() if it.kind == "online" and it.table_is != "closed"]

    @cached_property
    def latest_games(self) -> dict[int, Game]:
        """By entry, in the latest round."""
        return {entry: game for game in self.games_of(*self.rounds[-1:]) for entry in game.entries}

    def games_of(self, *rounds: Round) -> Iterator[Game]:
        return (self.games[game] for each in rounds for game in each.games)

    def rounds_of(self, stage: int) -> list[Round]:
        return [each for each in self.rounds if each.stage == stage]

    def round_of(self, game: Game) -> Round:
        return next(each for each in self.rounds if each.id == game.round)

    def rules_of(self, game: Game) -> Rules:
        return self.round_of(game).length.applied_to(self.plan.rules)

    def is_alone(self, entry: Entry) -> bool:
        return self.plan.partners == "fixed" and len(entry.members) == 1

    def entry(self, entry_id: int) -> Entry:
        if entry_id not in self.entries:
            raise Refusal(f"That {self.plan.noun} is no longer in the tournament.")
        return self.entries[entry_id]

    def game(self, game_id: int) -> Game:
        game = self.games.get(game_id)
        if game is None or game.void or not game.at_a_table:
            raise Refusal("The draw has changed, and that game is no longer in it.")
        return game

    def organizer(self, player: str) -> int | None:
        return next((it for it in self.organizers if self.people[it].player == player), None)

    def place_of(self, player: str) -> tuple[Entry, int] | None:
        """Their entry and their number. One that is still in comes before one that is not."""
        return self._places.get(player)

    @cached_property
    def _places(self) -> dict[str | None, tuple[Entry, int]]:
        entries = sorted(self.entries.values(), key=lambda entry: not entry.withdrawn)
        return {self.people[it].player: (entry, it) for entry in entries for it in entry.members}

    def members_of(self, side: tuple[int, ...]) -> list[Person]:
        return [self.people[it] for entry in side for it in self.entries[entry].members]

    def seats(self, game: Game) -> list[Person | None]:
        """Clockwise, with partners opposite. None is a bot."""
        one, other = (
            [
                *(
                    self.people[it]
                    for entry in side
                    for it in game.lineup.get(entry, self.entries[entry].members)
                ),
                None,
                None,
            ]
            for side in game.sides
        )
        return [one[0], other[0], one[1], other[1]]

    def person_name(self, number: int) -> str:
        return self.people[number].name or FORMER_PLAYER

    def entry_name(self, entry_id: int) -> str:
        members = self.entries[entry_id].members if entry_id in self.entries else (entry_id,)
        return self.people[entry_id].team or " & ".join(map(self.person_name, members))

    def side_name(self, game: Game, side: int) -> str:
        entries = game.sides[side]
        names = [self.entry_name(entry) for entry in entries]
        if game.kind == "online" and len(self.members_of(entries)) < 2:
            return f"{names[0]} & a bot" if names else "Two bots"
        return " & ".join(names)
