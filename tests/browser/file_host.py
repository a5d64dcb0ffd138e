"""The static site, in a subfolder of Python's plain file server."""

import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256

from playwright.sync_api import expect

STARTING_MS = 120_000


class FileHost:
    def __init__(self, site, folder):
        self._root = folder / "www"
        self.files = shutil.copytree(site, self._root / "games" / "spades")
        self._port = 0
        self._process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}/games/spades/"

    def start(self):
        """After a stop, it comes back on the same port."""
        command = [sys.executable, "-u", "-m", "http.server", str(self._port), "-b", "127.0.0.1"]
        self._process = subprocess.Popen(
            command, cwd=self._root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self._port = int(re.search(r"port (\d+)", self._process.stdout.readline())[1])

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def publish(self, version):
        """Makes the site a later release, whose page and script have changed."""
        first, rest = (self.files / "sw.js").read_text().split("\n", 1)
        release = json.loads(first[first.index("{") : -1])
        page, script = self.files / "index.html", self.files / "python.js"
        page.write_text(page.read_text().replace(release["version"], version))
        script.write_text(f"{script.read_text()}\n// {version}")
        for file in release["files"]:
            contents = (self.files / file["path"]).read_bytes()
            file |= {"size": len(contents), "sha256": sha256(contents).hexdigest()}
        release["version"] = version
        (self.files / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{rest}")


def wait_until_ready(page):
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=STARTING_MS)


def release_of(page):
    return page.locator("meta[name=offline]").get_attribute("content")
