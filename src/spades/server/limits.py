"""Limits on how fast and how much, for each guest and each address, within one process."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spades.app.caller import Caller
from spades.app.errors import OverLimit, TooFast
from spades.app.ports.policy import TABLE_BYTES, Limit, Policy
from spades.rules import Deal
from spades.server.config import Config
from spades.store.store import Store
from spades.tables.table import Table

BURST_SECONDS = 5
_DAY_S = 86_400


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

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._clear_at = {key: at for key, at in self._clear_at.items() if at > now}


class Limits(Policy):
    def __init__(self, config: Config, store: Store) -> None:
        self._config = config
        self._store = store
        self._sockets: Counter[str] = Counter()
        each, nearby = config.messages_per_second_per_guest, config.messages_per_second_per_address
        self._guest_messages = Rate(each, BURST_SECONDS * each)
        self._address_messages = Rate(nearby, BURST_SECONDS * nearby)
        self._chats = Rate(config.chats_per_minute / 60, config.chats_per_minute)
        self._rates: dict[str, Rate] = {}
        a_day = 1e6 * config.megabytes_per_day_per_address
        self._stored = Rate(a_day / _DAY_S, a_day)

    def count_message(self, caller: Caller) -> None:
        if not self._guest_messages.allows(caller.player):
            raise TooFast("guest_rate", "Too many messages: slow down.")
        if not self._address_messages.allows(caller.address):
            raise TooFast("address_rate", "Too many messages from your network: slow down.")

    def count_chat(self, caller: Caller) -> None:
        if not self._chats.allows(caller.player):
            most = self._config.chats_per_minute
            raise OverLimit("chat_rate", f"Chat is limited to {most} messages a minute.")

    def count(self, limit: Limit, caller: Caller, cost: float = 1) -> None:
        rate = self._rates.setdefault(limit.name, Rate(1 / limit.every_s, limit.burst))
        if not rate.allows(caller.address, cost):
            raise OverLimit(limit.name, limit.reason)

    def count_stored(self, caller: Caller, size: int) -> None:
        """The allowance refills all the time, so a game under way is slowed, and not ended."""
        if not self._stored.allows(caller.address, size):
            raise TooFast("storage", "Your network has stored a lot today: wait a while.")

    @contextmanager
    def socket(self, caller: Caller, kind: str) -> Iterator[None]:
        """Each kind is counted apart, so that idle pages keep nobody from a table."""
        keys = own, nearby = f"{kind} {caller.player}", f"{kind} {caller.address}"
        if self._sockets[own] >= self._config.sockets_per_guest:
            raise OverLimit("guest_sockets", f"You have too many {kind} open: close some tabs.")
        if self._sockets[nearby] >= self._config.sockets_per_address:
            raise OverLimit("address_sockets", "Too many connections from your network.")
        self._sockets.update(keys)
        try:
            yield
        finally:
            self._sockets.subtract(keys)

    def open_sockets(self) -> int:
        return self._sockets.total() // 2  # Each is counted for its guest and for its address.

    def check_may_open(self, caller: Caller, table: Table) -> None:
        if table.kind == "friends":
            caller.check_not_banned()
        self.count_stored(caller, TABLE_BYTES)

    async def check_may_see(self, caller: Caller, deals: Sequence[Deal]) -> None:
        for feature in self._store.features:
            await feature.check_may_see(caller, deals)

    async def forget_idle(self) -> None:
        self._sockets = +self._sockets
        for rate in (*vars(self).values(), *self._rates.values()):
            if isinstance(rate, Rate):
                rate.forget_idle()
