"""A tournament in memory, changed as its pages would change it."""

from random import Random

from pydantic_core import to_json

from spades.features.tournaments import commands
from spades.features.tournaments import events as ev
from spades.features.tournaments.board import board
from spades.features.tournaments.changes import TournamentEdit
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.plan import Plan, Stage, checked
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.results import Undoes
from spades.features.tournaments.storage import Kept
from spades.features.tournaments.tournament import Tournament
from spades.rules import Rules


class Evening:
    def __init__(self, entries, *stages, venue="cards", partners="fixed", seed=0):
        stages = tuple(Stage(it) if isinstance(it, str) else it for it in stages)
        plan = checked(Plan(venue, partners, Rules(), stages=stages))
        self.random, self.now = Random(seed), 1
        draft = Draft(Tournament(plan, "Saturday"), 0, self.random, events=[ev.Planned(plan)])
        commands.appoint(draft, "olive", "Olive")
        self.t, self.events = draft.tournament, draft.events
        self.enter(entries)

    def do(self, type, by="olive", **fields):
        change = TournamentEdit.model_validate_json(to_json({"change": {"type": type, **fields}}))
        draft = Draft(self.t, self.now, self.random)
        commands.carry_out(draft, by, change.change)
        self.t = draft.tournament
        self.events += draft.events
        return draft.events

    def enter(self, count):
        size, first = 2 if self.t.plan.partners == "fixed" else 1, len(self.t.people)
        names = [[f"P{first + size * n + k}" for k in range(size)] for n in range(count)]
        self.do("enter", entries=[{"names": each} for each in names])

    def draw(self):
        self.do("draw", after=self.t.latest.id if self.t.latest else 0)
        return self.t.in_play

    def settle(self, game, winner=0, margin=50, agree=False, **more):
        scores = (300, 300 - margin) if winner == 0 else (300 - margin, 300)
        fields = {"game": game.id, "revision": self.t.games[game.id].revision, "scores": scores}
        try:
            return self.do("result", **fields | more)
        except Undoes as undoes:
            if not agree:
                raise
            return self.do("result", **fields | more, undoing=undoes.games)

    def play_round(self):
        """The first side wins at each table."""
        games = self.draw()
        for number, game in enumerate(games):
            self.settle(game, margin=100 - number)
        return games

    @property
    def progress(self):
        return Progress(self.t)

    @property
    def kept(self):
        return Kept("id", 1, "secret", None, 0, len(self.events), self.t)

    @property
    def board(self):
        return board(self.kept)
