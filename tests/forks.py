"""Python programs forked from a parent that has imported the server, which is most of its start."""

import multiprocessing
import os
import runpy
import subprocess
import sys

from spades.features import ON_A_SERVER
from tests import chance

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        "spades.cli",
        "spades.server.launch",
        *(f"spades.features.{name.partition(':')[0]}" for name in ON_A_SERVER),
        "alembic.command",
        "asyncpg",
        "aiosqlite",
        "uvloop",
        "uvicorn.protocols.http.auto",
        "uvicorn.protocols.websockets.websockets_sansio_impl",
    ]
)


class Fork:
    """Like `Popen`, for `python -m MODULE`, `python [-P] FILE` or `python -c CODE`."""

    def __init__(self, command, env, cwd, log):
        self._process = _CONTEXT.Process(target=_run, args=(command, env, cwd, log))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.terminate = self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(str(self.pid), timeout)
        return self.poll()


def _run(command, env, cwd, log):
    words = [str(word) for word in command[1:]]
    how = words.pop(0) if words[0].startswith("-") else ""
    sys.argv = words
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for output in 1, 2:
            os.dup2(file.fileno(), output)
    os.dup2(sys.stdin.fileno(), 0)  # Uvicorn's workers expect to inherit it.
    sys.stdin = os.fdopen(0)
    os.chdir(cwd)
    if chance.FILE in env:
        chance.install()
    if how == "-m":
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    elif how == "-c":
        exec(sys.argv[0], {"__name__": "__main__"})
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")
