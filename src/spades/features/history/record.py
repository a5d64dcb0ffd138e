"""The page "Your record"."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf, sqrt

from spades.app.background import paced
from spades.app.context import Context
from spades.app.export import Export
from spades.app.history.archive import ANSWER_WITHIN_S, GAMES_A_TURN, Archive
from spades.app.history.history import Summary
from spades.app.history.reviews import Reviews
from spades.app.history.statistics import Dated, game_counts, periods, total
from spades.features.history.messages import (
    Figures,
    Luck,
    PastGame,
    PastGames,
    Period,
    Saved,
    Statistics,
)
from spades.tables.ids import review_id

GAMES_A_PAGE = 45


async def statistics_of(
    context: Context, player: str, within_s: float = ANSWER_WITHIN_S
) -> Statistics:
    return await _statistics(context, player, *await context[Archive].games_of(player, within_s))


async def past_games(context: Context, player: str, skip: int) -> PastGames:
    games, _ = await context[Archive].games_of(player)
    return await _page(context, player, [*games.items()], skip)


async def export_record(context: Context, player: str, export: Export) -> None:
    """The games go first: after an upgrade, adding them all up again takes minutes."""
    known_as = await context.directory.ids_of(player)
    for table_id in reversed(await context.directory.played_by(player)):
        await export.add_history(context, "games", table_id, known_as)
    games, _ = await context[Archive].games_of(player, inf)
    found = await _statistics(context, player, games, 0)
    for saved in reversed(found.kept):
        await export.add_history(context, f"{saved.kind}s", saved.id)
    ids = {"__all__": {"id", "table_id"}}
    export.record |= found.model_dump(exclude={"pending": True, "older": True, "kept": ids})
    listed, export.record["games"] = [*games.items()], []
    async for skip in paced(range(0, len(listed), GAMES_A_PAGE)):
        page = await _page(context, player, listed, skip)
        export.record["games"] += page.model_dump(exclude={"games": ids})["games"]


async def _statistics(
    context: Context, player: str, games: Mapping[str, Summary], pending: int
) -> Statistics:
    saved = await context[Archive].saved_by(player)
    names = await _names(context, saved.values())
    points_lost = await context[Reviews].points_lost(list(games))
    counted = [
        (game.at, game_counts(game_id, game.parts[player], points_lost))
        async for game_id, game in paced(reversed([*games.items()]), GAMES_A_TURN)
        if game.parts[player].counts
    ]
    runs = [(run[-1][0], await _total(run)) for run in periods(counted)]
    sums = total(counts for _, counts in runs)
    return Statistics(
        figures=Figures(**sums),
        periods=[Period(until=at, figures=Figures(**counts)) for at, counts in runs],
        hands_dealt=int(sums.get("hands", 0) - sums.get("hands_drawn", 0)),
        aces=_luck(sums, "aces"),
        spades=_luck(sums, "spades"),
        kept=[_saved(history_id, summary, names) for history_id, summary in saved.items()],
        pending=pending,
        **vars(await _page(context, player, [*games.items()], 0)),
    )


async def _total(games: Sequence[Dated]) -> Mapping[str, float]:
    starts = paced(range(0, len(games), GAMES_A_TURN))
    return total([total(it for _, it in games[at : at + GAMES_A_TURN]) async for at in starts])


async def _page(
    context: Context, player: str, games: Sequence[tuple[str, Summary]], skip: int
) -> PastGames:
    page = games[skip : skip + GAMES_A_PAGE]
    names = await _names(context, (game for _, game in page))
    return PastGames(
        games=[_past_game(game_id, game, player, names) for game_id, game in page],
        older=max(0, len(games) - skip - GAMES_A_PAGE),
    )


async def _names(context: Context, summaries: Iterable[Summary]) -> dict[str, str]:
    return await context.people.names({each for it in summaries for each in it.lineup.players})


def _luck(counts: Mapping[str, float], name: str) -> Luck:
    return Luck(
        dealt=int(counts.get(name, 0)),
        expected=counts.get(f"{name}_expected", 0),
        spread=sqrt(counts.get(f"{name}_variance", 0)),
    )


def _saved(history_id: str, summary: Summary, known: Mapping[str, str]) -> Saved:
    return Saved(
        id=history_id,
        kind=summary.kind,
        at=summary.at,
        names=list(summary.lineup.names(known)),
        hands=summary.hands,
        rules=summary.rules,
        scores=list(summary.scores),
        bids=list(summary.bids),
    )


def _past_game(game_id: str, game: Summary, player: str, known: Mapping[str, str]) -> PastGame:
    part, sides = game.parts[player], len(game.scores)
    names, side = game.lineup.names(known), part.seat % sides
    others = [(part.seat + step) % len(names) for step in range(1, len(names))]
    return PastGame(
        id=review_id(game_id),
        table_id=game_id,
        at=game.at,
        rules=game.rules,
        partner=next((names[seat] for seat in others if seat % sides == side), None),
        opponents=[names[seat] for seat in others if seat % sides != side],
        scores=[*game.scores[side:], *game.scores[:side]],
        hands=game.hands,
        outcome=part.outcome,
        practice=game.practice,
        hands_by_others=game.hands - len(part.own_hands),
    )
