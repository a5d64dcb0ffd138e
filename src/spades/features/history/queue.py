"""Reviews in SQL: those kept, and the queue, which any process may work through."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from spades.app.history.reviews import Reviewed
from spades.features.history.schema import reviews
from spades.store.database import Repository, in_batches

LEASE_MS = 10_000
MOST_ATTEMPTS = 3
_TURN_MS = 2000
"""A game's hands take turns this far apart, so that a single hand need not wait for them all."""
_QUEUED = reviews.c.turn.is_not(None)
# The sum keeps SQLite from the index of `turn`, where it would go through everyone's reviews.
_DONE = (reviews.c.turn + 0).is_(None)
_LOST = """
SELECT history_id, hand, seat, points_lost FROM reviews
WHERE history_id = ANY($1) AND turn + 0 IS NULL
"""


@dataclass(frozen=True)
class Subject:
    """Whose play is reviewed, and by which version of the coach."""

    history_id: str
    seat: int
    version: int

    def id_for(self, hand: int) -> str:
        return f"{self.history_id}:{hand}:{self.seat}:{self.version}"


@dataclass(frozen=True)
class Job:
    id: str
    history_id: str
    hand: int
    seat: int


@dataclass(frozen=True)
class Progress:
    done: frozenset[int]
    turns: dict[int, int]
    """For each hand still queued."""
    failed: frozenset[int]


class ReviewQueue(Repository):
    async def progress(self, subject: Subject, now: int) -> Progress:
        spent = (reviews.c.attempts >= MOST_ATTEMPTS) & (reviews.c.leased_until <= now)
        query = sa.select(reviews.c.hand, reviews.c.turn, spent).where(_of(subject))
        rows = await self._database.rows(query)
        return Progress(
            done=frozenset(hand for hand, turn, _ in rows if turn is None),
            turns={hand: turn for hand, turn, _ in rows if turn is not None},
            failed=frozenset(hand for hand, turn, spent in rows if turn is not None and spent),
        )

    async def points_lost(self, history_ids: Sequence[str]) -> dict[Reviewed, float]:
        return {
            (history_id, hand, seat): lost
            for batch in in_batches(history_ids)
            for history_id, hand, seat, lost in await self._database.raw_rows(_LOST, list(batch))
        }

    async def stored(self, hands: Sequence[Reviewed]) -> dict[Reviewed, tuple[int, str]]:
        key = (reviews.c.history_id, reviews.c.hand, reviews.c.seat)
        wanted = reviews.c.history_id.in_({each[0] for each in hands}), sa.tuple_(*key).in_(hands)
        query = sa.select(*key, reviews.c.version, reviews.c.body).where(*wanted, _DONE)
        return {row[:3]: row[3:] for row in await self._database.rows(query)}

    async def queued(self, version: int, player: str, before_turn: int) -> tuple[int, int, int]:
        """How many wait: in all, for the player, and ahead of that turn."""
        count = sa.func.count()
        mine, ahead = reviews.c.asked_by == player, reviews.c.turn < before_turn
        query = sa.select(count, count.filter(mine), count.filter(ahead))
        (counts,) = await self._database.rows(
            query.where(_QUEUED, reviews.c.version == version, reviews.c.attempts < MOST_ATTEMPTS)
        )
        return counts[0], counts[1], counts[2]

    async def enqueue(
        self, subject: Subject, hands: Sequence[int], table_id: str | None, player: str, now: int
    ) -> None:
        shared = {"table_id": table_id, "asked_by": player, "leased_until": 0, "attempts": 0}
        rows = [
            {"id": subject.id_for(hand), "hand": hand, "turn": now + place * _TURN_MS}
            | vars(subject)
            | shared
            for place, hand in enumerate(hands)
        ]
        async with self._database.transaction() as connection:
            await connection.execute(self._database.upsert(reviews), rows)

    async def take(self, version: int, now: int) -> Job | None:
        """Leases the review whose turn it is."""
        free = (reviews.c.leased_until <= now) & (reviews.c.attempts < MOST_ATTEMPTS)
        first = (
            sa.select(reviews.c.id)
            .where(_QUEUED, free, reviews.c.version == version)
            .order_by(reviews.c.turn)
            .limit(1)
            .with_for_update(skip_locked=True)
        )
        taken = (
            reviews.update()
            .where(reviews.c.id == first.scalar_subquery())
            .values(leased_until=now + LEASE_MS, attempts=reviews.c.attempts + 1)
            .returning(reviews.c.id, reviews.c.history_id, reviews.c.hand, reviews.c.seat)
        )
        return next((Job(*row) for row in await self._database.rows(taken)), None)

    async def lease(self, job: Job, until: int) -> None:
        leased = reviews.update().where(reviews.c.id == job.id).values(leased_until=until)
        await self._database.rows(leased)

    async def finish(self, job: Job, body: str, points_lost: float) -> None:
        """An update, so that a review erased meanwhile does not come back."""
        done = reviews.update().where(reviews.c.id == job.id)
        replaced = _same_play(job.history_id, job.seat), reviews.c.hand == job.hand
        async with self._database.transaction() as connection:
            result = {"body": body, "points_lost": points_lost, "turn": None}
            if (await connection.execute(done.values(result))).rowcount:
                await connection.execute(reviews.delete().where(*replaced, reviews.c.id != job.id))

    async def withdraw(self, subject: Subject, hands: Sequence[int]) -> None:
        await self._database.rows(
            reviews.delete().where(_of(subject), reviews.c.hand.in_(hands), _QUEUED)
        )


def _same_play(history_id: str, seat: int) -> sa.ColumnElement[bool]:
    return (reviews.c.history_id == history_id) & (reviews.c.seat == seat)


def _of(subject: Subject) -> sa.ColumnElement[bool]:
    return sa.and_(*(reviews.c[name] == value for name, value in vars(subject).items()))
