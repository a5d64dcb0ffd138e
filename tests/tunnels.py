"""Stand-ins for the tunnel programs, which print what the real ones do and dial nothing."""

import os
import shlex
import shutil
import time
from contextlib import suppress

import psutil

SAYS = {
    "cloudflared": """
INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
INF Requesting new quick Tunnel on trycloudflare.com...
INF |  https://$name.trycloudflare.com     |
INF Registered tunnel connection connIndex=0 protocol=quic""",
    "tailscale": """Available on the internet:

https://den.tail1234.ts.net/
|-- proxy $target

Press Ctrl+C to exit.""",
}
_CAT = shutil.which("cat")


class Tunnels:
    """The PATH holds nothing else, so no real tunnel can be found."""

    def __init__(self, folder, monkeypatch):
        self._folder = folder / "bin"
        self._folder.mkdir()
        self._fifo = self._folder / "lines"
        os.mkfifo(self._fifo)
        monkeypatch.setenv("PATH", str(self._folder))

    def install(self, program, says=None, then=None):
        """It prints `says` and runs `then`: by default, a child that repeats what it is told."""
        lines = [
            "#!/bin/sh",
            "for target; do :; done; export target name=stand-in-$$",
            f'echo "$$ $*" >> {shlex.quote(str(self._folder))}/runs',
            f'echo "{says or SAYS[program]}" >&2',
            then or f"{_CAT} <> {shlex.quote(str(self._fifo))}; exit",
        ]
        (self._folder / program).write_text("\n".join(lines))
        (self._folder / program).chmod(0o700)

    def tell(self, *lines):
        self._fifo.write_text("\n".join((*lines, "")))

    @property
    def runs(self):
        """Each one's process id and arguments."""
        return [line.split() for line in (self._folder / "runs").read_text().splitlines()]

    @property
    def target(self):
        return self.runs[-1][-1]

    def processes(self):
        process = psutil.Process(int(self.runs[-1][0]))
        return [process, *process.children(recursive=True)]


def ended(processes):
    def has_ended(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    return all(map(has_ended, processes))


def come_to_an_end(processes):
    """An orphan may stay a zombie for long, which `psutil.wait_procs` would wait out."""
    deadline = time.monotonic() + 60
    while not ended(processes) and time.monotonic() < deadline:
        time.sleep(0.05)
    return ended(processes)
