"""Bots' moves, hints and reviews. The kernel is loaded only when one of them needs it."""

import asyncio

from spades.bots import choose as bots
from spades.coach.results import Advice, SeatReview
from spades.levels import Level, Weaker
from spades.offline.host import Host
from spades.rules import Move, PlayedHand, View
from spades.tables.table import Refusal

_NEED_THE_KERNEL = ("strong", "expert")


class NoKernel(Refusal):
    def __init__(self) -> None:
        super().__init__("The coach could not be loaded. Reload the page when you are online.")


class Thinking:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def choose(self, level: Level, view: View, seed: int) -> tuple[Move, Weaker | None]:
        if len(moves := view.legal_moves) == 1:
            return moves[0], None
        if level in _NEED_THE_KERNEL and not await self._host.load_kernel():
            return bots.choose("casual", view, seed), "casual"
        return bots.choose(level, view, seed), None

    async def hint(self, view: View, seed: int) -> Advice:
        await self.need_kernel()
        from spades.coach import hints

        return hints.hint(view, seed)

    async def review(self, hand: PlayedHand, seat: int) -> SeatReview:
        await self.need_kernel()
        from spades.coach import judge

        await asyncio.sleep(0)
        return judge.review_seat(hand, seat)

    async def need_kernel(self) -> None:
        if not await self._host.load_kernel():
            raise NoKernel
