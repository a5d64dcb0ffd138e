"""Works through the queue of reviews, which is in the database and belongs to no process."""

import asyncio
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from spades.coach.results import SeatReview
from spades.coach.version import coach_version
from spades.history.history import History, NoHistory
from spades.server.background import Background
from spades.server.clock import now_ms
from spades.server.jobs import tasks
from spades.server.jobs.pool import NoWorker, Workers
from spades.store.archive import Archive
from spades.store.database import Unavailable
from spades.store.format import decode_review, encode_review
from spades.store.reviews import LEASE_MS, Job, Reviews, Subject

MOST_QUEUED = 2000
MOST_QUEUED_EACH = 100
LIMIT_S = 300
"""Generous, as the process gets only the CPU that live games leave."""
logger = logging.getLogger(__name__)


class ReviewFailed(Exception):
    def __init__(self) -> None:
        super().__init__("The coach could not review this just now. Try again.")


class QueueFull(Exception):
    def __init__(self) -> None:
        super().__init__("The coach has too many reviews waiting. Try again soon.")


@dataclass(frozen=True)
class Waiting:
    done: int
    ahead: int


class Reviewer:
    def __init__(self, reviews: Reviews, archive: Archive, background: Background) -> None:
        self.workers = Workers(1, tasks.warm_up, niceness=19)
        """It starts with its first job, and gets only the CPU that nobody else wants."""
        self._reviews = reviews
        self._archive = archive
        self._background = background
        self._working = self._woken = False

    async def ask(
        self, history: History, hands: Sequence[int], seat: int, player: str
    ) -> list[SeatReview] | Waiting:
        """The reviews if they are all stored. Queues those that this coach has yet to make.

        A review by an earlier coach is given at once, and replaced in the background.
        """
        subject = Subject(history.id, seat, coach_version())
        # In this order, a review that is replaced between the two reads is found in one of them.
        bodies = await self._reviews.earlier_bodies(subject, hands)
        current = await self._reviews.bodies(subject, hands)
        bodies |= current
        if len(bodies) < len(hands):
            return Waiting(len(bodies), await self._queue(subject, history, hands, player))
        if len(current) < len(hands):
            with suppress(ReviewFailed, QueueFull):
                await self._queue(subject, history, hands, player)
        return [decode_review(bodies[hand]) for hand in hands]

    async def _queue(
        self, subject: Subject, history: History, hands: Sequence[int], player: str
    ) -> int:
        """Adds as many as there is room for. Returns how many other hands are ahead of them."""
        now = now_ms()
        progress = await self._reviews.progress(subject, now)
        if failed := sorted(progress.failed.intersection(hands)):
            await self._reviews.withdraw(subject, failed)
            raise ReviewFailed
        turns = [progress.turns[hand] for hand in hands if hand in progress.turns]
        first_turn = min(turns, default=now)
        everyones, own, ahead = await self._reviews.queued(subject.version, player, first_turn)
        self._wake()
        room = max(min(MOST_QUEUED - everyones, MOST_QUEUED_EACH - own), 0)
        new = [hand for hand in hands if hand not in progress.done and hand not in progress.turns]
        if new and room:
            await self._reviews.ask(subject, new[:room], history.table_id, player, now)
            self._wake()
        elif new and not turns:
            raise QueueFull
        return ahead

    def _wake(self) -> None:
        """Pages ask until they have their review, so a lost process's work is soon taken up."""
        self._woken = True
        if not self._working:
            self._working = True
            self._background.spawn(self._work())

    async def _work(self) -> None:
        try:
            while self._woken:
                self._woken = False
                # A process that is still compiling must not sit on a job that another could do.
                with suppress(NoWorker):
                    await self.workers.run(os.getpid, wait_s=None, limit_s=LIMIT_S)
                if job := await self._reviews.take(coach_version(), now_ms()):
                    self._woken = True
                    await self._review(job)
        finally:
            self._working = False

    async def _review(self, job: Job) -> None:
        renewing = asyncio.create_task(self._renew_lease(job))
        try:
            hand = (await self._archive.find(job.history_id, job.hand)).hands[job.hand].played
            review = await self.workers.run(
                tasks.review, hand, job.seat, wait_s=None, limit_s=LIMIT_S
            )
            await self._reviews.finish(job, encode_review(review), review.points_lost)
        except NoHistory:
            subject = Subject(job.history_id, job.seat, coach_version())
            await self._reviews.withdraw(subject, [job.hand])
        except Unavailable:
            raise
        except Exception:
            logger.exception("review_failed")
            await self._reviews.lease(job, until=0)
        finally:
            renewing.cancel()

    async def _renew_lease(self, job: Job) -> None:
        while True:
            await asyncio.sleep(LEASE_MS / 3000)
            await self._background.run_logged(self._reviews.lease(job, now_ms() + LEASE_MS))
