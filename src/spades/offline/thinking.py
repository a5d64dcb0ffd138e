"""Bots' moves and hints. The kernel is loaded only when one of them needs it."""

from spades.bots.choose import decide
from spades.bots.decision import Decision
from spades.bots.time_limit import TimeLimit
from spades.coach.results import Advice
from spades.levels import Level
from spades.offline.host import Host
from spades.rules import Move, View
from spades.tables.table import Refusal

THINKING_S = 1.1
"""A search's limit, which leaves room under 1.5 s for a batch that takes longer than the last."""
_NEED_THE_KERNEL = ("strong", "expert")


class NoKernel(Refusal):
    def __init__(self) -> None:
        super().__init__("The coach could not be loaded. Reload the page when you are online.")


class Thinking:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def choose(self, level: Level, view: View, seed: int) -> Decision:
        if len(moves := view.legal_moves) == 1:
            return Decision(moves[0])
        if level in _NEED_THE_KERNEL and not await self._host.load_kernel():
            return decide("casual", view, seed)._replace(weaker="casual")
        return decide(level, view, seed, limit=TimeLimit(THINKING_S))

    async def hint(self, view: View, seed: int) -> Advice:
        await self.need_kernel()
        from spades.coach import hints

        return hints.hint(view, seed)

    async def warning(self, view: View, move: Move, seed: int) -> str | None:
        await self.need_kernel()
        from spades.coach import blunders

        return blunders.warning(view, move, seed)

    async def need_kernel(self) -> None:
        if not await self._host.load_kernel():
            raise NoKernel
