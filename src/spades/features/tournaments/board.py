"""The whole of a tournament, for the room: entries, every round, standings and the bracket."""

from spades.features.tournaments import messages
from spades.features.tournaments.bracket import BYE, Match
from spades.features.tournaments.present import entry_info, game_info, round_info, standing_info
from spades.features.tournaments.storage import Kept
from spades.features.tournaments.tournament import Tournament


def board(kept: Kept) -> messages.TournamentBoard:
    t, progress = kept.tournament, kept.progress
    return messages.TournamentBoard(
        version=kept.version,
        entries=[entry_info(t, entry) for entry in t.entries.values()],
        rounds=[
            messages.FullRound(
                **vars(round_info(progress, each)),
                games=[
                    game_info(kept, game)
                    for game in sorted(t.games_of(each), key=lambda it: (not it.table, it.table))
                ],
            )
            for each in t.rounds
        ],
        standings=[standing_info(progress, n) for n in range(len(t.entries))] if t.rounds else [],
        cut=None if t.seeds else t.stages[-1].top,
        bracket=[
            messages.BracketColumn(
                part=column.part, name=column.name, matches=[_match(t, it) for it in column.matches]
            )
            for column in progress.bracket.columns
        ],
    )


def _match(t: Tournament, match: Match) -> messages.BracketMatch:
    game = match.game
    result = game and game.result

    def side(number: int) -> messages.BracketSide:
        if (entry := match.sides[number]) <= BYE:
            name = "Bye" if entry == BYE else ""
            return messages.BracketSide(name=name, entry=None, seed=None, score=None)
        return messages.BracketSide(
            name=t.entry_name(entry),
            entry=entry,
            seed=t.seeds.index(entry) + 1,
            score=result.scores[number] if result and result.scores else None,
        )

    return messages.BracketMatch(
        sides=(side(0), side(1)),
        winner=None if match.winner <= BYE else 0 if match.winner == match.sides[0] else 1,
        game=game.id if game else None,
        table=game.table if game else None,
    )
