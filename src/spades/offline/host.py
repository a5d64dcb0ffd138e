"""What the browser does for this package. `web/src/offline/worker.ts` provides it."""

from collections.abc import Awaitable
from typing import Literal, Protocol

Written = Literal["done", "conflict", "full", "failed"]


class Host(Protocol):
    """Only text crosses between the two languages."""

    def read(self, prefix: str, start: int) -> Awaitable[str]:
        """The `[key, value]` pairs whose keys begin with `prefix`, in order. Both are JSON.

        If `start` is not 0, the key's next part is at least that. The empty text is a failure.
        """

    def write(self, changes: str) -> Awaitable[Written]:
        """Stores `rows.Changes` in one transaction, and tells the browser's other tabs."""

    def send(self, channel: int, message: str) -> None:
        """To the page, as a table's WebSocket would."""

    def load_kernel(self) -> Awaitable[bool]:
        """Whether NumPy, the weights and the kernel can now be imported."""
