"""The coach's reviews: one hand at a time, and only while a page is asking for them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from spades.coach.results import SeatReview
from spades.coach.version import coach_version
from spades.history.history import History
from spades.offline.rows import Changes, Conflict, Key, Row, Rows
from spades.offline.thinking import Thinking
from spades.store.format import decode_review, encode_review

ANSWER_WITHIN_S = 2.0
"""The page asks again. Once it has stopped, no more of the battery goes on further hands."""


class Reviews:
    def __init__(self, rows: Rows, thinking: Thinking) -> None:
        self._rows = rows
        self._thinking = thinking
        self._working: asyncio.Task[None] | None = None

    async def ask(self, history: History, hands: Sequence[int], seat: int) -> list[SeatReview]:
        """Those that are ready, after a little more work. An earlier coach's review is kept."""
        found = await self._stored(history.id, seat)
        if missing := [hand for hand in hands if hand not in found]:
            if self._working is None or self._working.done():
                self._working = asyncio.create_task(self._review(history, missing[0], seat))
            for finished in (await asyncio.wait([self._working], timeout=ANSWER_WITHIN_S))[0]:
                finished.result()
            found = await self._stored(history.id, seat)
        return [decode_review(found[hand]) for hand in hands if hand in found]

    async def points_lost(self) -> dict[tuple[str, int, int], float]:
        """By history, hand and seat."""
        return {tuple(key): lost for key, lost in await self._rows.under("points_lost")}

    async def _stored(self, history_id: str, seat: int) -> dict[int, str]:
        found = await self._rows.under("reviews", history_id)
        return {hand: row["body"] for (hand, whose), row in found if whose == seat}

    async def _review(self, history: History, hand: int, seat: int) -> None:
        review = await self._thinking.review(history.hands[hand].played, seat)
        source: Key = ("tables" if history.table_id else "imports", history.id)
        rows = review_rows(history.id, hand, review, coach_version())
        with suppress(Conflict):  # Erased meanwhile.
            await self._rows.write(Changes(present=[source], put=rows))


def review_rows(history_id: str, hand: int, review: SeatReview, version: int) -> list[Row]:
    key = history_id, hand, review.seat
    return [
        (("reviews", *key), {"version": version, "body": encode_review(review)}),
        (("points_lost", *key), review.points_lost),
    ]
