"""Makes a table's history from its log. Only `game.history` is read, so never a hand in play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from spades.app.history.history import (
    History,
    HistoryHand,
    Lineup,
    Outcome,
    Part,
    Summary,
    day_of,
    keys_of,
    stamp,
)
from spades.app.history.statistics import count_hand
from spades.rules import FinishedHand, Look, PlayedHand
from spades.rules.text import rules_label
from spades.tables import events as ev
from spades.tables.fold import advance, table_from
from spades.tables.merging import renamed
from spades.tables.settings import Settings
from spades.tables.table import Table


class HistoryBuilder:
    """Takes an entry at a time, so that its caller can pause during a long log."""

    def __init__(self, table_id: str, first: ev.Entry) -> None:
        self._table = table_from(table_id, [first])
        self._hands: list[HistoryHand] = []
        self._finished: list[FinishedHand] = []
        self._events: dict[int, ev.Moved] = {}
        """By the index of their move in the hand."""
        self._at = first.at
        # "Play from here" logs the moves before that point together with the table's opening.
        self._copied_at = first.at if self._table.practice else None
        self._copied = 0

    def add(self, entry: ev.Entry) -> None:
        table = self._table = advance(self._table, entry)
        if isinstance(merged := entry.event, ev.Merged):
            self._events = renamed(self._events, merged.old, merged.new)
            self._hands = [
                replace(hand, lineup=renamed(hand.lineup, merged.old, merged.new))
                for hand in self._hands
            ]
        if isinstance(entry.event, ev.Moved):
            made = len(table.game.moves)
            self._events[made - 1] = entry.event
            self._copied = made if entry.at == self._copied_at else min(self._copied, made - 1)
            if not (table.game.in_play or table.game.misdeal):
                self._at = entry.at
                self._finished.append(table.game.history[-1])
                self._hands.append(_last_hand(table, self._events, self._copied, entry.at))

    def history(self) -> History:
        table, hands = self._table, self._hands
        players = {player for hand in hands for player in hand.lineup.players if player}
        summary = Summary(
            kind="table",
            at=self._at,
            hands=len(hands),
            lineup=hands[-1].lineup if hands else Lineup((None,) * len(table.players)),
            stamp=stamp(table.seq),
            rules=_label(table.settings),
            scores=table.game.scores,
            practice=table.practice,
            in_progress=not table.ended,
            origin=table.settings.origin,
            parts={player: _part(table, hands, self._finished, player) for player in players},
            hand_keys=keys_of(hands),
        )
        return History(table.id, table.id, None, summary, tuple(hands))


def _label(settings: Settings) -> str:
    if settings.hosted:
        return rules_label(settings.rules)
    return "Tournament" if settings.reserved else "Quick match"


def _last_hand(table: Table, events: dict[int, ev.Moved], copied: int, at: int) -> HistoryHand:
    hand = table.game.history[-1]
    made = {n: events[n] for n, move in enumerate(hand.moves) if not isinstance(move, Look)}
    claimed = [n for n, e in made.items() if isinstance(e, ev.Played) and e.claimed_by is not None]
    by_others = tuple(
        n for n, event in made.items() if event.by != table.players[event.seat] and n not in claimed
    )
    played = PlayedHand(hand.before, hand.deal, hand.moves, claimed_from=min(claimed, default=None))
    lineup = Lineup(table.players, table.settings.levels, engines=table.settings.engines)
    weaker = tuple((n, event.weaker) for n, event in made.items() if event.weaker)
    return HistoryHand(played, lineup, by_others, day_of(at), copied, weaker)


def _part(
    table: Table, hands: Sequence[HistoryHand], history: Sequence[FinishedHand], player: str
) -> Part:
    lineups = [hand.lineup.players for hand in hands]
    sat = [(n, seats.index(player)) for n, seats in enumerate(lineups) if player in seats]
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
        left = outcome == "left" and not table.closed
        counts.update(games=decided, wins=decided and outcome == "won", left=left)
    return Part(sat[-1][1], outcome, own, {name: float(n) for name, n in counts.items() if n})


def _outcome(table: Table, player: str) -> Outcome:
    seat = table.seat_of(player)
    if seat is None or table.status == "abandoned":
        return "left"
    if table.game.winner is None:
        return "playing"
    return "won" if table.game.winner == table.game.rules.side_of(seat) else "lost"
