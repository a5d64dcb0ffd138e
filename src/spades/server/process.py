"""One server process: the application, given SQL, workers and limits."""

import asyncio
import sys
from dataclasses import fields

from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.site import Site
from spades.features import ON_A_SERVER
from spades.server.config import Config
from spades.server.entrance import Entrance
from spades.server.health import Health
from spades.server.jobs.bots import Bots
from spades.server.jobs.engines import Engine
from spades.server.limits import Limits
from spades.server.monitor import ServerMonitor
from spades.server.scheduler import TIDY_EVERY_S, Scheduler
from spades.server.sharing.openings import Openings
from spades.store.database import Database
from spades.store.store import Store

SWITCH_INTERVAL_S = 0.0005
"""The event loop and a busy thread wait for each other: 5 ms at a time, by default."""


class Process:
    def __init__(self, config: Config, database: Database) -> None:
        self.sharing = Openings(config)
        site = _site(config, self.sharing)
        engines = {name: Engine(name, c, config.bot_seconds) for name, c in config.engines.items()}
        self.config = config
        self.store = store = Store(database, site)
        self.bots = Bots(config.bot_workers, engines)
        self.limits = Limits(config, store)
        self.monitor = ServerMonitor()
        self.context = Context(
            ON_A_SERVER,
            log=store.log,
            directory=store.directory,
            people=store.guests,
            thinker=self.bots,
            policy=self.limits,
            chats=store.chats,
            presence=store.presence,
            notices=store.notices,
            monitor=self.monitor,
            sharing=self.sharing,
            site=site,
            storage=store,
        )
        list(self.context.features())  # The store must know of them all.
        self.scheduler = Scheduler(self.context, self.monitor)
        self.health = Health(store.presence, self.monitor)
        self.entrance = Entrance()

    def start(self) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        self.scheduler.start()
        self.context.background.every(TIDY_EVERY_S, self.limits.forget_idle)
        self.bots.start()

    async def stop(self) -> None:
        await self.context.background.stop()
        await asyncio.gather(self.bots.stop(), self.context.background.run_logged(self._sign_off()))

    async def _sign_off(self) -> None:
        """Its people are still here until this last heartbeat runs out: most come straight back."""
        await self.store.presence.publish(await self.store.notices.visits(), now_ms())
        await self.store.log.snapshots.save_all()


def _site(config: Config, sharing: Openings) -> Site:
    """Its fields are settings of the same names."""
    names = {field.name for field in fields(Site)} - {"address"}
    return Site(sharing.address, **{name: getattr(config, name) for name in names})
