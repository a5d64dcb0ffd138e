"""Who may know that whom is here. It is found as `context[Sight]`."""

from abc import ABC, abstractmethod
from collections.abc import Collection


class Sight(ABC):
    @abstractmethod
    async def mutual(self, player: str, others: Collection[str]) -> set[str]:
        """Those with no hiding, drop, block or ban between them and the player."""
