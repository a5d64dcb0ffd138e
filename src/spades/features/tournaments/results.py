"""Reporting, confirming and correcting results."""

from collections.abc import Sequence

from spades.features.tournaments import events as ev
from spades.features.tournaments.drawing import latest_round, play_again, qualifiers
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.progress import Progress
from spades.features.tournaments.tournament import Game, Tournament
from spades.tables.table import Refusal
from spades.tables.text import isolated

_CHANGED = "That result has just been entered or changed. Check it, and try again."


class Undoes(Refusal):
    """The change is made only once the organizer has seen all this, and agreed."""

    def __init__(self, games: list[int], lines: list[str]) -> None:
        self.games, self.lines = games, lines


def score_of(scores: tuple[int, int] | None, winner: ev.Side | None) -> ev.Score:
    if scores and winner is None:
        if scores[0] == scores[1]:
            raise Refusal("A game cannot end in a tie. Play one more hand.")
        winner = 0 if scores[0] > scores[1] else 1
    return ev.Score(scores, winner)


def report(
    draft: Draft, game_id: int, entry: int, score: ev.Score | None, kept: bool = False
) -> None:
    game = draft.tournament.game(game_id)
    if entry not in game.entries:
        raise Refusal("Only those who played a game can report its score.")
    if game.kind == "online":
        raise Refusal("A table online reports its own score.")
    if game.result:
        if game.result != score:
            raise Refusal("This game has its result. Ask the organizer to correct it.")
        return
    side = game.side_of(entry)
    earlier = (it.score for it in game.reports if (it.kept if kept else it.side == side))
    if next(earlier, None) == score:
        return
    draft.log(ev.Reported(game_id, side, score, kept))
    reports = draft.tournament.games[game_id].reports
    if len(reports) == 2 and reports[0].score == reports[1].score:
        draft.log(ev.Settled(game_id, score))


def set_result(
    draft: Draft, game_id: int, revision: int, score: ev.Score, undoing: Sequence[int]
) -> None:
    game = (before := draft.tournament).game(game_id)
    if game.result == score:
        return
    if revision != game.revision:
        raise Refusal(_CHANGED)
    if game.match and score.winner is None:
        raise Refusal("In a knockout, one side must go on.")
    draft.log(ev.Settled(game_id, score))
    _repair(draft, before, undoing)


def clear_result(draft: Draft, game_id: int, revision: int) -> None:
    game = (t := draft.tournament).game(game_id)
    latest_round(t, game.round)
    if not (game.result or game.reports):
        return
    if revision != game.revision:
        raise Refusal(_CHANGED)
    if t.seeds and not game.match:
        raise Refusal("The knockout has been seeded. Correct the result instead.")
    if t.plan.partners == "fixed" and any(t.entries[it].withdrawn for it in game.entries):
        raise Refusal("One of these teams has withdrawn. Bring it back first.")
    draft.log(ev.Settled(game_id, None))
    _check_one_seat_each(t, draft.tournament)
    if game.kind == "online":
        play_again(draft, game, "online")


def grant(draft: Draft, entry: int, wins: int, undoing: Sequence[int]) -> None:
    if (before := draft.tournament).entry(entry).granted != wins:
        draft.log(ev.Granted(entry, wins))
        _repair(draft, before, undoing)


def _repair(draft: Draft, before: Tournament, undoing: Sequence[int]) -> None:
    """Undoes as little of a knockout as it can: a new qualifier takes the old one's place in it."""
    t = draft.tournament
    if not t.seeds:
        return
    lines = []
    if len(t.stages) > 1:
        among = {*t.seeds, *t.playable}
        were, are = (qualifiers(Progress(each), among) for each in (before, t))
        arriving = [entry for entry in are if entry not in were and entry not in t.seeds]
        leaving = [entry for entry in t.seeds if entry not in are]
        if replaced := dict(zip(reversed(leaving), arriving, strict=False)):
            draft.log(ev.Seeded(tuple(replaced.get(seed, seed) for seed in t.seeds)))
        name = {it: isolated(t.entry_name(it)) for pair in replaced.items() for it in pair}
        lines = [
            f"{name[new]} would go on in place of {name[old]}." for old, new in replaced.items()
        ]
    _check_one_seat_each(before, draft.tournament)
    stale = Progress(draft.tournament).bracket.stale()
    lines += [_undone(Progress(before), game) for game in stale]
    # A change of seeds alone has no game to name, and 0 stands for it.
    games = sorted(game.id for game in stale) or [0]
    if lines and games != sorted(undoing):
        raise Undoes(games, lines)
    if stale:
        draft.log(ev.Redrawn(tuple(games)))


def _check_one_seat_each(before: Tournament, after: Tournament) -> None:
    def twice(t: Tournament) -> int:
        out = Progress(t).knocked_out
        still_in = (it for it in t.seeds if it not in out and not t.entries[it].withdrawn)
        players = [it.player for it in t.members_of(tuple(still_in)) if it.player]
        return len(players) - len(set(players))

    if twice(after) > twice(before):
        raise Refusal("One of these players has entered again. Withdraw that entry first.")


def _undone(progress: Progress, game: Game) -> str:
    t, name = progress.t, progress.bracket.column_of(game.match).name
    fate = "its result would no longer count" if game.result else "it would be called off"
    one, other = (isolated(t.side_name(game, side)) for side in (0, 1))
    return f"{name}, {one} against {other}: {fate}."
