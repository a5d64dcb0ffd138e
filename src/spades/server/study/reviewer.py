"""Works through the queue of reviews, which is in the database and belongs to no process."""

import asyncio
import json
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from fastapi import HTTPException

from spades.review.results import SeatReview
from spades.server.clock import now_ms
from spades.server.hub import Hub
from spades.server.limits import OverLimit
from spades.server.study.study import Study
from spades.server.study.thought import review_hand
from spades.server.workers import NoWorker
from spades.store.database import Unavailable
from spades.store.reviews import LEASE_MS, Job, Subject

VERSION = 1
"""Raise it when the coach's judgement changes: a kept review is made again when next opened."""
MOST_QUEUED = 2000
MOST_QUEUED_EACH = 100
LIMIT_S = 300
"""Generous, as the process gets only the CPU that live games leave."""
FAILED = "The coach could not review this just now. Try again."

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Waiting:
    done: int
    ahead: int


class Reviewer:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._reviews = hub.store.reviews
        self._working = self._woken = False

    async def ask(
        self, study: Study, hands: Sequence[int], seat: int, player: str
    ) -> list[SeatReview] | Waiting:
        """The reviews if they are all kept. If not, queues those that there is room for."""
        subject, now = Subject(study.id, seat, VERSION), now_ms()
        progress = await self._reviews.progress(subject, now)
        if progress.done.issuperset(hands):
            bodies = await self._reviews.bodies(subject, hands)
            if len(bodies) == len(hands):
                return [SeatReview.from_json(json.loads(bodies[hand])) for hand in hands]
        if failed := sorted(progress.failed.intersection(hands)):
            await self._reviews.withdraw(subject, failed)
            raise HTTPException(503, FAILED)
        turns = [progress.turns[hand] for hand in hands if hand in progress.turns]
        everyones, own, ahead = await self._reviews.queued(VERSION, player, min(turns, default=now))
        self._wake()
        room = max(min(MOST_QUEUED - everyones, MOST_QUEUED_EACH - own), 0)
        new = [hand for hand in hands if hand not in progress.done and hand not in progress.turns]
        if new and room:
            await self._reviews.ask(subject, new[:room], study.table_id, player, now)
            self._wake()
        elif new and not turns:
            raise OverLimit("reviews", "The coach has too many reviews waiting. Try again soon.")
        return Waiting(len(progress.done.intersection(hands)), ahead)

    def _wake(self) -> None:
        """Pages ask until they have their review, so a lost process's work is soon taken up."""
        self._woken = True
        if not self._working:
            self._working = True
            self._hub.spawn(self._work())

    async def _work(self) -> None:
        try:
            while self._woken:
                self._woken = False
                # A process that is still compiling must not sit on a job that another could do.
                with suppress(NoWorker):
                    await self._hub.thinking.background.run(os.getpid, wait_s=None, limit_s=LIMIT_S)
                if job := await self._reviews.take(VERSION, now_ms()):
                    self._woken = True
                    await self._do(job)
        finally:
            self._working = False

    async def _do(self, job: Job) -> None:
        holding = asyncio.create_task(self._hold(job))
        try:
            row = await self._hub.store.studies.find(job.study_id)
            if row is None:
                await self._reviews.withdraw(Subject(job.study_id, job.seat, VERSION), [job.hand])
                return
            pbn = Study.from_row(row).hands[job.hand].pbn
            body, lost = await self._hub.thinking.background.run(
                review_hand, pbn, job.seat, wait_s=None, limit_s=LIMIT_S
            )
            await self._reviews.finish(job, body, lost)
        except Unavailable:
            raise
        except Exception:
            logger.exception("review_failed")
            await self._reviews.lease(job, until=0)
        finally:
            holding.cancel()

    async def _hold(self, job: Job) -> None:
        while True:
            await asyncio.sleep(LEASE_MS / 3000)
            await self._hub.guarded(self._reviews.lease(job, now_ms() + LEASE_MS))
