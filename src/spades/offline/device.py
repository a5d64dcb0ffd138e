"""All that a route can use. What a table does not need is imported on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from spades.offline.host import Host
from spades.offline.log import Log
from spades.offline.rows import Rows
from spades.offline.thinking import Thinking

if TYPE_CHECKING:
    from spades.offline.archive import Archive
    from spades.offline.reviews import Reviews
    from spades.offline.scorepads import Scorepads


class Device:
    def __init__(self, host: Host) -> None:
        self.rows = Rows(host)
        self.log = Log(self.rows)
        self.thinking = Thinking(host)

    @cached_property
    def archive(self) -> "Archive":
        from spades.offline.archive import Archive

        return Archive(self.rows, self.log)

    @cached_property
    def reviews(self) -> "Reviews":
        from spades.offline.reviews import Reviews

        return Reviews(self.rows, self.thinking)

    @cached_property
    def scorepads(self) -> "Scorepads":
        from spades.offline.scorepads import Scorepads

        return Scorepads(self.rows)
