"""Makes a study of a table's log. Only `game.history` is read, so never a hand in play."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from spades.records import RecordedHand
from spades.records.writing import write_hand
from spades.rules import Look
from spades.server.messages.study import Outcome
from spades.server.present.rules import rules_info
from spades.server.study.counting import count_hand
from spades.server.study.study import Lineup, Part, Study, StudyHand, Summary
from spades.tables import events as ev
from spades.tables.fold import advance, table_from
from spades.tables.table import Table

VERSION = 1
"""Raise it when what is counted changes: each table's study is then made again."""
_EVENTS_AT_ONCE = 20
"""Live games get the event loop back after this many."""


async def digest(table_id: str, entries: Sequence[ev.Entry]) -> Study:
    table = table_from(table_id, entries[:1])
    hands: list[StudyHand] = []
    made: dict[int, ev.Moved] = {}
    at = table.opened_at
    for entry in entries[1:]:
        table = advance(table, entry)
        if isinstance(entry.event, ev.Moved):
            made[len(table.game.moves) - 1] = entry.event
            if not table.game.in_play:
                at = entry.at
                hands.append(_last_hand(table, made, at))
        if table.seq % _EVENTS_AT_ONCE == 0:
            await asyncio.sleep(0)
    players = {player for lineup in table.lineups for player in lineup if player}
    summary = Summary(
        kind="table",
        at=at,
        hands=len(hands),
        lineup=hands[-1].lineup if hands else Lineup(),
        stamp=(VERSION, table.seq),
        rules=rules_info(table.settings.rules).label,
        scores=table.game.scores,
        practice=table.practice,
        in_progress=not table.ended,
        parts={player: _part(table, hands, player) for player in players},
    )
    return Study(table_id, table_id, None, summary, tuple(hands))


def _last_hand(table: Table, made: dict[int, ev.Moved], at: int) -> StudyHand:
    hand = table.game.history[-1]

    def by_another(event: ev.Moved) -> bool:
        claimed = isinstance(event, ev.Played) and event.claimed_by is not None
        return event.by != table.players[event.seat] and not claimed

    by_others = tuple(
        index
        for index, move in enumerate(hand.moves)
        if not isinstance(move, Look) and by_another(made[index])
    )
    day = datetime.fromtimestamp(at / 1000, UTC).date()
    pbn = write_hand(RecordedHand.so_far(table.game, hand.before), day)
    return StudyHand(pbn, Lineup(table.players, table.settings.levels), by_others)


def _part(table: Table, hands: Sequence[StudyHand], player: str) -> Part:
    history = table.game.history
    sat = [(n, seats.index(player)) for n, seats in enumerate(table.lineups) if player in seats]
    own = tuple(
        (n, seat)
        for n, seat in sat
        if all(history[n].moves[index].seat != seat for index in hands[n].by_others)
    )
    outcome = _outcome(table, player)
    counts: Counter[str] = Counter()
    if not table.practice:
        for n, seat in own:
            counts.update(count_hand(history[n], seat))
        # A game is theirs to win or lose only if they played half of it themselves.
        decided = outcome in ("won", "lost") and 2 * len(own) >= len(hands)
        counts.update(games=decided, wins=decided and outcome == "won", left=outcome == "left")
    return Part(sat[-1][1], outcome, own, {name: float(n) for name, n in counts.items() if n})


def _outcome(table: Table, player: str) -> Outcome:
    seat = table.seat_of(player)
    if seat is None or table.status == "abandoned":
        return "left"
    if table.game.winner is None:
        return "playing"
    return "won" if table.game.winner == table.game.rules.side_of(seat) else "lost"
