"""The bots' part in duplicate: one move for each position, and the levels' own play of a board."""

import asyncio

from spades.bots.decision import Decision
from spades.duplicate.boards import (
    COMPANY,
    SEAT,
    BoardSet,
    bot_seed,
    level_history,
    position_key,
)
from spades.duplicate.scoring import Outcome
from spades.levels import LEVELS, Level
from spades.rules import Bid, Card, Play, View
from spades.server.background import Background
from spades.server.clock import now_ms
from spades.server.jobs.bots import Bots
from spades.store.store import Store
from spades.tables.settings import Board

KEPT_MS = 30 * 24 * 3_600_000
"""How long a bot's move, or a challenge that nobody has begun, is stored."""


async def board_move(store: Store, bots: Bots, board: Board, level: Level, view: View) -> Decision:
    """The first move stored for a position is everyone's.

    A seed is not enough: another processor may round differently, and an upgrade plays differently.
    """
    if len(moves := view.legal_moves) == 1:
        return Decision(moves[0])
    position = position_key(board, level, view)
    if (stored := await store.boards.known_move(position)) is None:
        move, remark, _ = await bots.choose(level, view, bot_seed(board, view))
        assert isinstance(move, Bid | Play), "A board has no blind nil, so no look and no pass."
        word = str(move.bid if isinstance(move, Bid) else move.card)
        stored = await store.boards.settle_move(position, f"{word} {remark or ''}", now_ms())
    word, _, remark = stored.partition(" ")
    move = Bid(view.seat, int(word)) if view.phase == "bidding" else Play(view.seat, Card(word))
    return Decision(move, remark or None)


class Levels:
    """Has each level play a board while the first person does, so an unplayed set costs nothing."""

    def __init__(self, store: Store, bots: Bots, background: Background) -> None:
        self._store = store
        self._bots = bots
        self._background = background
        self._wanted: dict[str, int] = {}
        self._one_at_a_time = asyncio.Lock()
        """Live games keep the other workers."""

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def play_up_to(self, boards: BoardSet, number: int) -> None:
        """Pages ask until the levels have played, so a lost process's work is soon taken up."""
        if boards.id not in self._wanted:
            self._background.spawn(self._work(boards))
        self._wanted[boards.id] = max(number, self._wanted.get(boards.id, 0))

    async def tidy(self) -> None:
        await self._store.boards.expire(now_ms() - KEPT_MS)

    async def _work(self, boards: BoardSet) -> None:
        try:
            number = 1
            while number <= self._wanted[boards.id]:
                for level in reversed(LEVELS):
                    entry = await self._store.entries.find(boards.id, level)
                    if entry is None or len(entry.scores) < number:
                        async with self._one_at_a_time:
                            await self._play(boards, number, level)
                number += 1
        finally:
            del self._wanted[boards.id]

    async def _play(self, boards: BoardSet, number: int, level: Level) -> None:
        """Two processes that both do this make the same moves, and write the same rows."""
        store, board, game = self._store, Board(boards.id, number), boards.game(number)
        while (seat := game.turn) is not None:
            player = level if seat == SEAT else COMPANY
            decision = await board_move(store, self._bots, board, player, game.view(seat))
            game = game.apply(decision.move)
        hand, now = game.history[-1], now_ms()
        history = level_history(boards, number, level, hand, now)
        await store.histories.save(history)
        entry = await store.entries.enter(boards.id, level, ranked=True, now=now)
        await store.entries.begin(boards.id, entry, number, history.id)
        await store.entries.finish(history.id, Outcome.of(hand))
