"""`spades`, killed just after it stores its first table, and next time a table's last card."""

import os
import signal
from pathlib import Path

from spades.cli import main
from spades.store.log import SqlLog


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)


def die_after(method, when):
    real = getattr(SqlLog, method)

    async def dying(self, *arguments):
        await real(self, *arguments)
        if when(*arguments):
            die_once(Path(f"died after {method}"))

    setattr(SqlLog, method, dying)


if __name__ == "__main__":
    die_after("create", lambda *_: True)
    die_after("append", lambda before, entries, after: after.status == "over")
    main()
