"""Limits on how fast and how much, for each guest and each address, within one process."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from spades.server import metrics
from spades.server.config import Config
from spades.server.guest import Guest
from spades.tables.table import Refusal

BURST_SECONDS = 5
IMPORTS_A_MINUTE = 60
"""From one address."""
QUESTIONS_A_MINUTE = 60
"""For the coach, from one address. Each takes a worker that bots could use."""
CHALLENGES_AN_HOUR = 60
"""From one address."""
WRONG_GUESSES = 10
"""At a code, a link or a passkey, from one address: so many at once, then one a minute."""
REPORTS_AN_HOUR = 20
"""From one address."""
MOST_SAVED = 500
"""Imports and shares, for each guest."""
# What each adds to the database, with its share of bots' moves, indexes and caches.
TABLE_BYTES = 8000
COMMAND_BYTES = 600
_DAY_S = 86_400


class OverLimit(Refusal):
    def __init__(self, limit: str, reason: str) -> None:
        super().__init__(reason)
        metrics.LIMITS.labels(limit).inc()


class TooFast(OverLimit):
    """The same command will do in a moment."""


class Rate:
    """Allows `burst` at once, and `per_second` after that."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._interval = 1 / per_second
        self._slack = burst * self._interval
        self._clear_at: dict[str, float] = {}

    def allows(self, key: str, cost: float = 1) -> bool:
        now = time.monotonic()
        owed = max(self._clear_at.get(key, now) - now, 0) + cost * self._interval
        if owed > self._slack:
            return False
        self._clear_at[key] = now + owed
        return True

    def refund(self, key: str) -> None:
        if key in self._clear_at:
            self._clear_at[key] -= self._interval

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._clear_at = {key: at for key, at in self._clear_at.items() if at > now}


class Limits:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._sockets: Counter[str] = Counter()
        each, nearby = config.messages_per_second_per_guest, config.messages_per_second_per_address
        self._guest_messages = Rate(each, BURST_SECONDS * each)
        self._address_messages = Rate(nearby, BURST_SECONDS * nearby)
        self._chats = Rate(config.chats_per_minute / 60, config.chats_per_minute)
        self._imports = Rate(IMPORTS_A_MINUTE / 60, IMPORTS_A_MINUTE)
        self._questions = Rate(QUESTIONS_A_MINUTE / 60, QUESTIONS_A_MINUTE / 2)
        self._challenges = Rate(CHALLENGES_AN_HOUR / 3600, CHALLENGES_AN_HOUR)
        self._guesses = Rate(1 / 60, WRONG_GUESSES)
        self._reports = Rate(REPORTS_AN_HOUR / 3600, REPORTS_AN_HOUR)
        a_day = 1e6 * config.megabytes_per_day_per_address
        self._stored = Rate(a_day / _DAY_S, a_day)
        self.importing = asyncio.Lock()
        """One record is read at a time: each thread takes time from the event loop."""

    def count_message(self, guest: Guest) -> None:
        if not self._guest_messages.allows(guest.id):
            raise TooFast("guest_rate", "Too many messages: slow down.")
        if not self._address_messages.allows(guest.address):
            raise TooFast("address_rate", "Too many messages from your network: slow down.")

    def count_chat(self, guest: Guest) -> None:
        if not self._chats.allows(guest.id):
            most = self._config.chats_per_minute
            raise OverLimit("chat_rate", f"Chat is limited to {most} messages a minute.")

    def count_import(self, guest: Guest) -> None:
        if not self._imports.allows(guest.address):
            raise OverLimit("import_rate", "Too many imports from your network: wait a moment.")

    def count_question(self, guest: Guest) -> None:
        if not self._questions.allows(guest.address):
            raise OverLimit("question_rate", "Too many questions from your network: wait a moment.")

    def count_challenge(self, guest: Guest) -> None:
        if not self._challenges.allows(guest.address):
            raise OverLimit(
                "challenge_rate", "Too many challenges from your network: wait a while."
            )

    def count_report(self, guest: Guest) -> None:
        if not self._reports.allows(guest.address):
            raise OverLimit("report_rate", "Too many reports from your network: wait a while.")

    @contextmanager
    def guess(self, guest: Guest) -> Iterator[None]:
        """It counts unless the block ends well, and from the start, as many may come at once."""
        if not self._guesses.allows(guest.address):
            raise OverLimit("guess_rate", "Too many wrong tries from your network: wait a minute.")
        yield
        self._guesses.refund(guest.address)

    def count_stored(self, guest: Guest, size: int) -> None:
        """The allowance refills all the time, so a game under way is slowed, and not ended."""
        if not self._stored.allows(guest.address, size):
            raise TooFast("storage", "Your network has stored a lot today: wait a while.")

    def check_saved(self, count: int) -> None:
        if count >= MOST_SAVED:
            reason = (
                f"You have {MOST_SAVED} imports and shared links: remove some from your record."
            )
            raise OverLimit("guest_studies", reason)

    @contextmanager
    def socket(self, guest: Guest) -> Iterator[None]:
        if self._sockets[guest.id] >= self._config.sockets_per_guest:
            raise OverLimit("guest_sockets", "You have too many tables open: close some tabs.")
        if self._sockets[guest.address] >= self._config.sockets_per_address:
            raise OverLimit("address_sockets", "Too many connections from your network.")
        keys = (guest.id, guest.address)
        self._sockets.update(keys)
        try:
            yield
        finally:
            self._sockets.subtract(keys)

    def check_tables(self, by_guest: int, from_address: int) -> None:
        if by_guest >= self._config.tables_per_guest:
            reason = "You have too many unfinished tables: finish or leave one, or wait an hour."
            raise OverLimit("guest_tables", reason)
        if from_address >= self._config.tables_per_address:
            raise OverLimit("address_tables", "Too many unfinished tables from your network.")

    async def forget_idle(self) -> None:
        self._sockets = +self._sockets
        for rate in vars(self).values():
            if isinstance(rate, Rate):
                rate.forget_idle()
