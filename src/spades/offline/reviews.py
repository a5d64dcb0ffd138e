"""The coach's reviews: made a few moves at a time, and only while a page keeps asking."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from spades.coach.results import Decision, SeatReview
from spades.coach.version import coach_version
from spades.history.history import History
from spades.offline.rows import Changes, Conflict, Key, Row, Rows
from spades.offline.thinking import Thinking
from spades.store.format import decode_review, encode_review

WORK_S = 1.0
"""For each asking. There is one thread, so nothing else is answered meanwhile."""


class Reviews:
    def __init__(self, rows: Rows, thinking: Thinking) -> None:
        self._rows = rows
        self._thinking = thinking
        self._begun: dict[Key, tuple[Iterator[Decision], list[Decision]]] = {}

    async def ask(self, history: History, hands: Sequence[int], seat: int) -> list[SeatReview]:
        """Those that are ready, after a little more work. An earlier coach's review is kept."""
        found = await self._stored(history.id, seat)
        missing = [hand for hand in hands if hand not in found]
        if missing and await self._work_on(history, missing[0], seat):
            found = await self._stored(history.id, seat)
        return [decode_review(found[hand]) for hand in hands if hand in found]

    async def points_lost(self) -> dict[tuple[str, int, int], float]:
        """By history, hand and seat."""
        return {tuple(key): lost for key, lost in await self._rows.under("points_lost")}

    async def of(
        self, hands: Sequence[tuple[str, int, int]]
    ) -> dict[tuple[str, int, int], SeatReview]:
        """Those that have been made, by history, hand and seat."""
        rows = {key: await self._rows.get("reviews", *key) for key in hands}
        return {key: decode_review(row["body"]) for key, row in rows.items() if row}

    async def _stored(self, history_id: str, seat: int) -> dict[int, str]:
        found = await self._rows.under("reviews", history_id)
        return {hand: row["body"] for (hand, whose), row in found if whose == seat}

    async def _work_on(self, history: History, hand: int, seat: int) -> bool:
        """Whether the hand's review is now finished."""
        await self._thinking.need_kernel()
        from spades.coach import judge

        key, played = (history.id, hand, seat), history.hands[hand].played
        rest, made = self._begun.pop(key, (judge.judge_each(played, seat), []))
        deadline = time.monotonic() + WORK_S
        for decision in rest:
            made.append(decision)
            if time.monotonic() > deadline:
                self._begun[key] = rest, made
                return False
        review = judge.sum_up(played, seat, tuple(made))
        source: Key = ("tables" if history.table_id else "imports", history.id)
        rows = review_rows(history.id, hand, review, coach_version())
        with suppress(Conflict):  # Erased meanwhile.
            await self._rows.write(Changes(present=[source], put=rows))
        return True


def review_rows(history_id: str, hand: int, review: SeatReview, version: int) -> list[Row]:
    key = history_id, hand, review.seat
    return [
        (("reviews", *key), {"version": version, "body": encode_review(review)}),
        (("points_lost", *key), review.points_lost),
    ]
