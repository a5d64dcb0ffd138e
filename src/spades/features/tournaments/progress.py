"""How far a tournament has got, and what can come next."""

from collections import Counter
from functools import cached_property
from itertools import combinations, product
from typing import Literal

from spades.features.tournaments.bracket import Bracket, Match
from spades.features.tournaments.pairing import Past, ordered
from spades.features.tournaments.plan import MOST_IN_A_ROUND_ROBIN, counted
from spades.features.tournaments.standings import Standing, standings
from spades.features.tournaments.tournament import Game, Round, Tournament


class Progress:
    def __init__(self, tournament: Tournament) -> None:
        self.t = tournament

    @cached_property
    def bracket(self) -> Bracket:
        return Bracket(self.t)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.t)

    @cached_property
    def knocked_out(self) -> dict[int, int]:
        return self.bracket.knocked_out()

    @cached_property
    def places(self) -> list[Standing]:
        return sorted(self.standings, key=lambda row: self.level_of(row.entry), reverse=True)

    def level_of(self, entry: int) -> tuple[int, bool]:
        """What comes before any figure: getting further in the knockout, and staying to the end."""
        reached = self.knocked_out.get(entry, len(self.bracket.columns))
        return reached if entry in self.t.seeds else -1, not self.t.entries[entry].withdrawn

    @cached_property
    def opponents(self) -> Past:
        """In the first stage. Playing two bots stands for a bye."""
        games = list(self.t.games_of(*self.t.rounds_of(0)))
        met = Counter(ordered(pair) for game in games for pair in product(*game.sides))
        return Past(
            met, Counter(it for game in games if not all(game.sides) for it in game.entries)
        )

    @cached_property
    def partners(self) -> Past:
        """Where they change. Having a bot for one stands for sitting out."""
        sides = [side for game in self.t.games_of(*self.t.rounds) for side in game.sides]
        met = Counter(ordered(side) for side in sides if len(side) == 2)
        return Past(met, Counter(side[0] for side in sides if len(side) == 1))

    @property
    def fewest(self) -> int:
        """That a round needs."""
        plan = self.t.plan
        return 4 if plan.partners == "changing" and plan.venue == "cards" else 2

    @cached_property
    def next_stage(self) -> int | None:
        """That of the next round, if there is to be one."""
        t, last = self.t, len(self.t.stages) - 1
        if t.seeds:
            return None if self.bracket.champion else last
        if not t.rounds or (len(t.playable) >= self.fewest and self._has_rounds_left()):
            return 0
        return 1 if last and len(t.playable) >= 2 else None

    @cached_property
    def status(self) -> Literal["entering", "playing", "over"]:
        if not self.t.rounds:
            return "entering"
        return "playing" if self.t.in_play or self.next_stage is not None else "over"

    @property
    def winner(self) -> int | None:
        return self.places[0].entry if self.status == "over" else None

    @property
    def in_a_line(self) -> str:
        t = self.t
        if self.winner:
            return f"Won by {t.entry_name(self.winner)}"
        so_far = f"{counted(t.field_size, t.plan.noun)} so far"
        return self.round_name(t.latest) if t.latest else so_far

    @cached_property
    def ready(self) -> list[Match]:
        return [match for match in self.bracket.matches() if match.ready]

    @cached_property
    def why_no_round(self) -> str | None:
        t = self.t
        if self.status == "over":
            return "The tournament is over."
        if playing := len(t.in_play):
            return (
                f"{counted(playing, 'table')} still {'has' if playing == 1 else 'have'} no result."
            )
        if not t.rounds and t.field_size < self.fewest:
            return f"It takes at least {counted(self.fewest, t.plan.noun)}."
        round_robin = self.next_stage == 0 and t.stages[0].format == "round_robin"
        if round_robin and t.field_size > MOST_IN_A_ROUND_ROBIN:
            return f"Everyone can play everyone with at most {MOST_IN_A_ROUND_ROBIN} teams."
        return None

    @property
    def why_no_entry(self) -> str | None:
        swiss = not self.t.seeds and self.t.stages[0].format == "swiss"
        if self.status == "over" and not (swiss and self._has_rounds_left()):
            return "The tournament is over."
        seeds = len(self.t.seeds)
        if seeds and (len(self.t.stages) > 1 or len(self.t.rounds) > 1 or seeds.bit_count() == 1):
            return "The knockout has begun, and has no place left."
        return None

    @property
    def may_undo(self) -> bool:
        return bool(self.t.rounds) and not any(map(self.has_begun, self.t.latest_games.values()))

    def has_begun(self, game: Game) -> bool:
        """A forfeit by someone who has withdrawn would only be given again."""
        gone = any(self.t.entries[entry].withdrawn for entry in game.entries)
        return bool(game.reports or (game.result and (game.result.scores or not gone)))

    def is_in(self, player: str) -> bool:
        """Someone who has been knocked out may buy back in."""
        place = self.t.place_of(player)
        return bool(place and not place[0].withdrawn and place[0].id not in self.knocked_out)

    def is_out(self, entry: int) -> bool:
        t = self.t
        missed_the_cut = bool(t.seeds) and entry not in t.seeds
        gone = t.entries[entry].withdrawn or entry in self.knocked_out
        return gone or missed_the_cut or self.status == "over"

    def round_name(self, each: Round) -> str:
        number = self.t.rounds_of(each.stage).index(each) + 1
        return self._name(each.stage, number, [game.match for game in self.t.games_of(each)])

    @property
    def next_round_name(self) -> str | None:
        stage, t = self.next_stage, self.t
        if stage is None or self.why_no_round:
            return None
        if t.stages[stage].knocks_out and not t.seeds:
            return "The knockout"
        return self._name(stage, len(t.rounds_of(stage)) + 1, [match.key for match in self.ready])

    def _name(self, stage: int, number: int, matches: list[str]) -> str:
        planned = self.t.stages[stage]
        if not planned.knocks_out:
            of = f" of {planned.rounds}" if planned.format == "swiss" else ""
            return f"Round {number}{of}"
        first = self.bracket.column_of(matches[0])
        alike = first is self.bracket.column_of(matches[-1])
        if not alike or (self.bracket.double and first.part != "final"):
            return f"Knockout round {number}"
        return f"{first.name}s" if first.name.endswith("final") else first.name

    def _has_rounds_left(self) -> bool:
        stage = self.t.stages[0]
        if stage.rounds and len(self.t.rounds) >= stage.rounds:
            return False
        pairs = combinations(sorted(self.t.playable), 2)
        return stage.format == "swiss" or any(not self.opponents.met[pair] for pair in pairs)
