"""A real `spades serve`, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from tests.databases import migrated_file
from tests.forks import Fork

START_WAIT_S = 90


class Server:
    """`with Server(folder) as server`. Settings are the server's own: `away_seconds=1`.

    It has no bot workers unless `bot_workers` is given, so `casual` plays for `expert`.
    Under pytest it starts with its modules imported and its file migrated, unless it is `cold`.
    """

    may_fork = False

    def __init__(self, folder, db=None, *, arguments=(), command=None, cold=False, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.db = str(db or self.folder / "spades.db")
        self.log_file = self.folder / "server.log"
        self.port = 0
        self.process = None
        self._command = [*(command or (sys.executable, "-m", "spades")), "serve", *arguments]
        self._forks = self.may_fork and not cold and self._command[0] == sys.executable
        if self._forks and not db and not Path(self.db).exists():
            migrated_file(self.db)
        settings = {"bot_workers": 0, **settings}
        self._environment = {k: v for k, v in os.environ.items() if not k.startswith("SPADES_")}
        self._environment |= {f"SPADES_{k.upper()}": str(v) for k, v in settings.items()}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def start(self):
        """After a stop or a kill, it comes back on the same port and database."""
        self.launch()
        return self.wait_until_up()

    def launch(self):
        flags = ["--no-browser", "--port", str(self.port), "--db", self.db]
        command = [*self._command, *flags]
        with self.log_file.open("ab") as log:
            if self._forks:
                self.process = Fork(command, self._environment, self.folder, self.log_file)
                return
            self.process = subprocess.Popen(
                command,
                env=self._environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def wait_until_up(self):
        deadline = time.monotonic() + START_WAIT_S
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        while self.process.poll() is None and time.monotonic() < deadline:
            if found := re.search(r"Spades is at http://\S+:(\d+)", self.log):
                self.port = int(found[1])
                with suppress(OSError), direct.open(f"{self.url}/healthz", timeout=START_WAIT_S):
                    return self
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(START_WAIT_S)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
