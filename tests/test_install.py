"""The package as a user gets it: built and served outside the checkout, with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.guests import Guest
from tests.servers import Server

ROOT = Path(__file__).parent.parent


def path_without_node(folder):
    """A folder of links to every program on the PATH but Node's."""
    folder.mkdir()
    for directory in map(Path, os.get_exec_path()):
        for program in directory.glob("*"):
            link = folder / program.name
            if program.name not in ("node", "nodejs", "npm", "npx") and not link.is_symlink():
                link.symlink_to(program.absolute())
    return str(folder)


@pytest.mark.timeout(600)
def test_a_wheel_serves_a_playable_game_elsewhere_with_no_node(tmp_path, monkeypatch):
    uv = shutil.which("uv") or ROOT / ".tools" / "bin" / "uv"
    source, venv = tmp_path / "source", tmp_path / "venv"
    ignored = [Path(line).name for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", *ignored))
    monkeypatch.setenv("PATH", path_without_node(tmp_path / "bin"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    assert shutil.which("node") is None

    def run(*arguments):
        subprocess.run([uv, "--quiet", *arguments], cwd=tmp_path, check=True)

    run("build", "--python", sys.executable, "--out-dir", tmp_path, source)
    shutil.rmtree(source)
    run("venv", "--python", sys.executable, venv)
    run("pip", "install", "--python", venv, "-c", ROOT / "pins.txt", *tmp_path.glob("*.whl"))

    with Server(tmp_path / "home", command=[venv / "bin" / "spades"]) as server:
        guest = Guest(server)
        script = re.search(r'src="(/assets/[^"]+\.js)"', guest.get("/").text)[1]
        assert "Play now" in guest.get(script).text
        tab = guest.join(guest.new_table())
        assert tab.play_until(lambda: tab.sheet["hands"]).sheet["hands"][0]["number"] == 1
    assert list(venv.glob("lib/*/site-packages/spades/bots/weights/*.npz"))
