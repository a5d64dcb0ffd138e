"""All that a route can use."""

from spades.offline.archive import Archive
from spades.offline.host import Host
from spades.offline.log import Log
from spades.offline.reviews import Reviews
from spades.offline.rows import Rows
from spades.offline.scorepads import Scorepads
from spades.offline.thinking import Thinking


class Device:
    def __init__(self, host: Host) -> None:
        self.rows = Rows(host)
        self.log = Log(self.rows)
        self.thinking = Thinking(host)
        self.archive = Archive(self.rows, self.log)
        self.reviews = Reviews(self.rows, self.thinking)
        self.scorepads = Scorepads(self.rows)
