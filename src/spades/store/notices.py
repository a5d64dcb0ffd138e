"""Every page that is open on this process, and through the database those on the others."""

import time
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager
from typing import get_args

from spades.app.clock import now_ms
from spades.app.live.replies import Notice, NoticeTopic
from spades.app.live.viewer import Viewer
from spades.app.ports.notices import Notices
from spades.store.database import Database
from spades.store.guests import Guests
from spades.store.presence import HEARTBEAT_LASTS_MS, SqlPresence, Visit

LINGER_S = 3
"""Someone is still here for this long after their last page, which may only be reloading."""
NO_TABLE = "@"
"""Marks a note between processes, or a row of `presence`, that is about no table."""
_HERE, _IN_SIGHT = f"{NO_TABLE}here", f"{NO_TABLE}in-sight"


class SqlNotices(Notices):
    def __init__(self, database: Database, presence: SqlPresence, guests: Guests) -> None:
        self._shared = database.shared
        self._presence = presence
        self._guests = guests
        self._pages: dict[str, set[Viewer]] = {}
        self._waiting: dict[Viewer, int] = {}
        self._lingering: dict[str, float] = {}
        self._known: set[str] = set()
        """Those here who have anything stored. Nothing is written or said of the rest."""
        self._came_or_went: set[str] = set()
        self._published_at = now_ms()
        self.on_push: Callable[[str, dict[str, str]], None] = lambda *_: None
        """Set by the feature that sends notifications."""

    def tell(self, players: Iterable[str], topic: NoticeTopic) -> None:
        for player in set(players):
            self.deliver(player, topic)
            self._presence.notifier.notify(player, NO_TABLE + topic)

    async def here(self, players: Iterable[str]) -> set[str]:
        asked = set(players)
        found = set(filter(self._is_here, asked))
        return found | await self._elsewhere(_HERE, asked - found)

    def push(self, player: str, title: str, path: str, tag: str) -> None:
        if not self._is_in_sight(player):
            self.on_push(player, {"title": title, "path": path, "tag": tag})

    async def in_sight(self, player: str) -> bool:
        return self._is_in_sight(player) or bool(await self._elsewhere(_IN_SIGHT, {player}))

    @contextmanager
    def open(self, page: Viewer) -> Iterator[None]:
        player = page.player
        if player in self._known and not self._is_here(player):
            self._came_or_went.add(player)  # Someone may have seen them gone.
        self._lingering.pop(player, None)
        self._pages.setdefault(player, set()).add(page)
        self._presence.changed.set()
        try:
            yield
        finally:
            self._waiting.pop(page, None)
            self._pages[player].discard(page)
            if not self._pages[player]:
                del self._pages[player]
                self._lingering[player] = time.monotonic() + LINGER_S
            self._presence.changed.set()

    def heard(self, page: Viewer, hidden: bool, waiting: bool) -> None:
        """What a page's heartbeat says of it."""
        if hidden != page.hidden:
            self._presence.changed.set()
        page.hidden = hidden
        if waiting:
            self._waiting[page] = now_ms()
        else:
            self._waiting.pop(page, None)

    def waiting(self) -> dict[str, int]:
        """Those with a page on this process that waits for a match, and when it last said so."""
        return dict(sorted((page.player, at) for page, at in self._waiting.items()))

    def deliver(self, player: str, topic: NoticeTopic) -> None:
        """To their pages on this process."""
        for page in self._pages.get(player, ()):
            page.send(Notice(topic=topic))

    def deliver_all(self) -> None:
        """After a time in which nothing was heard from the other processes."""
        for player in self._pages:
            for topic in get_args(NoticeTopic):
                self.deliver(player, topic)

    async def visits(self) -> set[Visit]:
        """This process's rows of `presence`, beside those of its tables."""
        gone = {player for player in self._lingering if not self._is_here(player)}
        for player in gone:
            del self._lingering[player]
        self._came_or_went |= gone & self._known
        self._known -= gone
        if unknown := self._pages.keys() - self._known:
            came = (await self._guests.profiles(unknown)).keys()
            self._known |= came
            self._came_or_went |= came
        if not self._shared:
            return set()
        in_sight = filter(self._is_in_sight, self._known)
        return {(_HERE, it) for it in self._known} | {(_IN_SIGHT, it) for it in in_sight}

    async def take_news(self, now: int) -> Set[str]:
        """Who has come or gone, once `visits` are published. A dead process's people have gone."""
        if self._shared:
            self._came_or_went |= await self._presence.lapsed(_HERE, self._published_at, now)
            if now - self._published_at > HEARTBEAT_LASTS_MS:  # The others took this one for dead.
                self._came_or_went |= self._known
        news, self._came_or_went, self._published_at = self._came_or_went, set(), now
        return news

    def _is_here(self, player: str) -> bool:
        return player in self._pages or self._lingering.get(player, 0) > time.monotonic()

    def _is_in_sight(self, player: str) -> bool:
        return not all(page.hidden for page in self._pages.get(player, ()))

    async def _elsewhere(self, place: str, players: Set[str]) -> set[str]:
        if not (self._shared and players):
            return set()
        return await self._presence.among(place, list(players), now_ms())
