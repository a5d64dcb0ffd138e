"""Whole tournaments of every format and size, with all that can go wrong in an evening."""

from collections import Counter
from contextlib import suppress
from functools import cache, reduce
from itertools import combinations, product

import pytest

from spades.features.tournaments import present
from spades.features.tournaments.fold import advance
from spades.features.tournaments.plan import Stage
from spades.features.tournaments.storage import decode, encode
from spades.features.tournaments.story import told
from spades.features.tournaments.tournament import Tournament
from spades.tables.table import Refusal
from tests.tournaments.evening import Evening

FORMATS = {
    "swiss": ([Stage("swiss", rounds=5)], "fixed"),
    "round_robin": ([Stage("round_robin")], "fixed"),
    "knockout": ([Stage("knockout")], "fixed"),
    "double_knockout": ([Stage("double_knockout")], "fixed"),
    "rounds_then_knockout": ([Stage("swiss", rounds=3), Stage("knockout", top=6)], "fixed"),
    "all_then_double": ([Stage("round_robin", rounds=4), Stage("double_knockout", top=4)], "fixed"),
    "changing": ([Stage("swiss", rounds=5)], "changing"),
    "proposed": ([], "fixed"),
}


def sizes(name):
    """A large round robin is thousands of games."""
    return [*range(2, 18), 31, 64] if name == "round_robin" else range(2, 65)


def upset(evening):
    """One thing that an organizer might do. Many are refused, which must change nothing."""
    random, t = evening.random, evening.t
    entry, other = (random.choice(list(t.entries)) for _ in range(2))
    played = [game for game in t.games_of(*t.rounds) if game.result]
    with suppress(Refusal):
        match random.choice(["late", "add", "out", "back", "correct", "correct", "swap", "undo"]):
            case "late" if len(t.entries) < 64:
                evening.enter(1)
            case "add":
                evening.do("add_tables", round=t.latest.id)
            case "out" if len(t.active) > 4:
                evening.do("withdraw", entry=entry)
            case "back":
                evening.do("reinstate", entry=entry)
            case "correct" if played:
                evening.settle(random.choice(played), random.randrange(2), agree=True)
            case "swap":
                games = {t.latest_games[it].id for it in (entry, other) if it in t.latest_games}
                evening.do("swap", entry=entry, other=other, games=list(games))
            case "undo":
                evening.do("undo_round", round=t.latest.id)


def run(evening, upsets, check=lambda before, after: None):
    while evening.progress.status != "over":
        before = evening.t
        evening.draw()
        check(before, evening.t)
        for game in [None, *evening.t.in_play]:
            if game and evening.t.games[game.id].in_play:
                evening.settle(game, evening.random.randrange(2), evening.random.choice([10, 50]))
            if upsets and evening.t.rounds and evening.random.random() < (0.15 if game else 0.6):
                upsets -= 1
                upset(evening)
                at_tables = [entry for game in evening.t.in_play for entry in game.entries]
                assert len(at_tables) == len(set(at_tables))
        for game in evening.t.in_play:
            evening.settle(game)


def naive_standings(board, lots, rounds):
    """From what the page is shown, one entry at a time."""
    games = [game for each in board.rounds[:rounds] for game in each.games]

    @cache
    def results(entry):
        found = []
        for game, side in product(games, (0, 1)):
            if entry in game.sides[side].entries and game.kind != "rest":
                won = game.kind == "bye" or game.result.winner == side
                scores = game.result and game.result.scores
                margin = scores[side] - scores[1 - side] if scores else 0
                found.append((won, margin, game.sides[1 - side].entries))
        return found

    def wins(entry):
        return sum(won for won, _, _ in results(entry))

    return {
        entry: (
            wins(entry),
            sum(wins(other) for _, _, others in results(entry) for other in others),
            sum(margin for _, margin, _ in results(entry)),
            lot,
        )
        for entry, lot in lots.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMATS)
def test_every_evening_ends_with_one_winner_and_true_standings(name):
    stages, partners = FORMATS[name]
    for size in sizes(name):
        venue = "online" if size % 3 == 0 or (partners == "changing" and size < 4) else "cards"
        evening = Evening(size, *stages, venue=venue, partners=partners, seed=size)
        run(evening, upsets=8)
        t, board = evening.t, evening.board
        assert [row.note for row in board.standings].count("Winner") == 1
        assert board.standings[0].note == "Winner"
        assert present.state(evening.kept, "olive", None, 0).winner == board.standings[0].name
        for each in board.rounds:
            drawn = [it for game in each.games for side in game.sides for it in side.entries]
            tables = [game.table for game in each.games if game.table]
            assert len(drawn) == len(set(drawn)) and len(tables) == len(set(tables))

        lots = {entry.id: entry.lot for entry in t.entries.values()}
        counted = naive_standings(board, lots, len(t.rounds_of(0)))
        shown = {it.entry: (it.wins, it.opponents_wins, it.difference) for it in board.standings}
        assert shown == {entry: figures[:3] for entry, figures in counted.items()}
        by_figures = [it.entry for it in board.standings if not it.note and it.entry not in t.seeds]
        if not t.seeds:
            by_figures.insert(0, board.standings[0].entry)
        assert by_figures == sorted(by_figures, key=counted.get, reverse=True)

        if t.seeds:
            lives = 2 if t.stages[-1].format == "double_knockout" else 1
            knockout = [game for game in t.games_of(*t.rounds) if game.match]
            lost = Counter(game.sides[1 - game.result.winner][0] for game in knockout)
            assert lost.pop(board.standings[0].entry, 0) < lives
            assert sorted(lost.values()) == [lives] * (len(t.seeds) - 1)

        if size < 12:
            stored = [decode(encode(event)) for event in evening.events]
            again = reduce(lambda it, event: advance(it, event, 1), stored, Tournament(t.plan))
            assert (again.games, again.entries, again.rounds) == (t.games, t.entries, t.rounds)
            assert all(told(t, event, 1) for event in stored)


def pairings(entries):
    if not entries:
        yield []
        return
    first, *rest = entries
    for other in rest:
        for more in pairings([it for it in rest if it != other]):
            yield [(first, other), *more]


def pairs_in(games, partners):
    if partners == "changing":
        return [frozenset(side) for game in games for side in game.sides if len(side) == 2]
    return [frozenset(game.entries) for game in games if len(game.entries) == 2]


def spared_in(games, partners):
    if partners == "changing":
        return [side[0] for game in games for side in game.sides if len(side) == 1]
    return [game.entries[0] for game in games if len(game.entries) == 1]


@pytest.mark.parametrize("venue", ["cards", "online"])
@pytest.mark.parametrize("partners", ["fixed", "changing"])
def test_a_search_of_all_pairings_finds_none_with_fewer_repeats_or_fairer_byes(venue, partners):
    def check(before, after):
        past, new = list(before.games_of(*before.rounds)), list(after.games_of(after.latest))
        met, spared = Counter(pairs_in(past, partners)), Counter(spared_in(past, partners))

        def cost(left, pairs):
            return sum(spared[it] for it in left), sum(met[frozenset(it)] for it in pairs)

        left = spared_in(new, partners)
        best = min(
            cost(out, pairs)
            for out in combinations(after.playable, len(left))
            for pairs in pairings([it for it in after.playable if it not in out])
        )
        assert cost(left, pairs_in(new, partners)) == best

    for size, upsets in product(range(4, 9), (0, 3)):
        stage = Stage("swiss", rounds=size + 1)
        run(Evening(size, stage, venue=venue, partners=partners, seed=size), upsets, check)


@pytest.mark.parametrize("partners", ["fixed", "changing"])
@pytest.mark.parametrize("size", [5, 6, 7, 8, 9, 12, 23])
def test_byes_are_even_and_a_small_field_never_paints_itself_into_a_corner(size, partners):
    for seed in range(3):
        rounds = min(size - 1, 6)
        evening = Evening(size, Stage("swiss", rounds=rounds), partners=partners, seed=seed)
        run(evening, upsets=0)
        games = list(evening.t.games.values())
        byes = Counter(spared_in(games, partners))
        assert (
            max(byes[it] for it in evening.t.entries) - min(byes[it] for it in evening.t.entries)
            <= 1
        )
        assert max(Counter(pairs_in(games, partners)).values()) == 1


@pytest.mark.parametrize("size", range(2, 14))
def test_everyone_plays_everyone_once_in_the_fewest_rounds(size):
    run(evening := Evening(size, "round_robin"), upsets=0)
    games = list(evening.t.games.values())
    assert Counter(pairs_in(games, "fixed")) == Counter(
        map(frozenset, combinations(evening.t.entries, 2))
    )
    assert sorted(spared_in(games, "fixed")) == (list(evening.t.entries) if size % 2 else [])
    assert len(evening.t.rounds) == size - 1 + size % 2


def test_like_records_meet():
    evening = Evening(32, Stage("swiss", rounds=5))
    for _ in range(5):
        wins = {row.entry: row.wins for row in evening.progress.standings}
        assert all(len({wins[it] for it in game.entries}) == 1 for game in evening.play_round())


def test_a_knockout_gives_byes_to_the_top_and_keeps_them_apart():
    evening = Evening(12, Stage("swiss", rounds=2), Stage("knockout", top=6))
    evening.play_round(), evening.play_round()
    ranked = [row.entry for row in evening.board.standings]
    seeds = [
        [[ranked.index(it) + 1 for it in game.entries] for game in evening.play_round()]
        for _ in range(3)
    ]
    notes = [row.note for row in evening.board.standings[:5]]
    assert notes == ["Winner", "Runner-up", "Semifinal", "Semifinal", "Quarterfinal"]
    assert seeds == [[[4, 5], [3, 6]], [[1, 4], [2, 3]], [[1, 2]]]
    assert [it.name for it in evening.board.rounds][2:] == ["Quarterfinals", "Semifinals", "Final"]
