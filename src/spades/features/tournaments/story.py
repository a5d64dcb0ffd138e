"""The log in words: who changed what."""

from typing import assert_never

from spades.features.tournaments import events as ev
from spades.features.tournaments.plan import counted, in_words
from spades.features.tournaments.tournament import Tournament
from spades.tables.text import isolated


def told(t: Tournament, event: ev.Event, at: int) -> str | None:
    """With today's names. None for what is of no interest."""

    def entry(number: int) -> str:
        return isolated(t.entry_name(number))

    def person(number: int) -> str:
        return isolated(t.person_name(number))

    match event:
        case ev.Planned(plan):
            return (
                f"Set it up as {in_words(plan, t.field_size).lower()}"
                if plan.stages
                else "Changed the setup"
            )
        case ev.Appointed():
            return "Became an organizer"
        case ev.Dismissed(number):
            return f"Removed {person(number)} as an organizer"
        case ev.Entered(members):
            names = " & ".join(map(t.person_name, members))
            return f"Entered {isolated(t.people[members[0]].team or names)}"
        case ev.Teamed(one, other):
            return f"Made a team of {person(one)} and {person(other)}"
        case ev.Substituted(its_entry, old, new):
            role = f"in place of {person(old)}" if old else f"as {person(its_entry)}’s partner"
            return f"Entered {person(new)} {role}"
        case ev.Withdrew(its_entry):
            return f"Withdrew {entry(its_entry)}"
        case ev.Reinstated(its_entry):
            return f"Brought back {entry(its_entry)}"
        case ev.Granted(its_entry, wins):
            return f"Granted {entry(its_entry)} {counted(wins, 'win')} in all"
        case ev.Noted("retitled"):
            return "Renamed the tournament"
        case ev.Noted("renamed", number):
            return f"Corrected the names of {entry(number)}"
        case ev.Noted(what, number):
            return f"{what.title()} the name {person(number)}"
        case ev.Seeded():
            return "Seeded the knockout"
        case ev.RoundDrawn(games=games):
            return f"Drew a round of {counted(sum(it.table > 0 for it in games), 'table')}"
        case ev.Redrawn(voided, games):
            drawn = "; ".join(_game(t, it.id) for it in games)
            return (
                f"Changed the draw: {drawn}"
                if games
                else f"Undid {'; '.join(_game(t, it) for it in voided)}"
            )
        case ev.RoundUndone():
            return "Undid a round"
        case ev.Timed(ends_at):
            if ends_at is None or ends_at <= at:
                return "Called time" if ends_at else "Stopped the clock"
            return f"Set the clock to {counted(round((ends_at - at) / 60_000), 'minute')}"
        case ev.Reported(game, _, score):
            return (
                f"Reported {_game(t, game, score)}"
                if score
                else f"Took back the score of {_game(t, game)}"
            )
        case ev.Settled(game, result):
            return (
                f"Result: {_game(t, game, result)}"
                if result
                else f"Cleared the result of {_game(t, game)}"
            )
        case ev.StoppedWaiting(game):
            return f"Stopped waiting at {_game(t, game)}"
        case ev.Missed(game, entries):
            return (
                f"{' and '.join(map(entry, entries))} did not come to table {t.games[game].table}"
            )
        case ev.TableMoved():
            return None
    assert_never(event)


def _game(t: Tournament, game_id: int, score: ev.Score | None = None) -> str:
    game = t.games[game_id]
    names = [isolated(t.side_name(game, side)) for side in (0, 1)]
    if not game.at_a_table:
        return f"{names[0]} sitting out"
    rounds = (f"round {n}, " for n, each in enumerate(t.rounds, 1) if each.id == game.round)
    where = f"{next(rounds, '')}table {game.table}"
    if score is None or score.winner is None:
        return f"{where}, {names[0]} against {names[1]}{', both forfeit' if score else ''}"
    won, lost = score.winner, 1 - score.winner
    how = f"{score.scores[won]} to {score.scores[lost]}" if score.scores else "by forfeit"
    return f"{where}, {names[won]} beat {names[lost]} {how}"
