"""A throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import asyncpg

from tests.databases import migrate, run_apart


def find_programs():
    """The folder with `initdb` and `pg_ctl`, or None. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    found += [Path(on_path).resolve()] if on_path else []
    return found[0].parent if found else None


class Postgres:
    def __init__(self, settings=""):
        self._settings = settings
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="spades-postgres-"))
        self._password = secrets.token_hex(8)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        password_file = self._folder / "password"
        password_file.write_text(self._password)
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(password_file, self._user)
        login = ["-U", "spades", "-A", "password", "--pwfile", password_file]
        self._run("initdb", *login, "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} {self._settings}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")

    def crash(self):
        """Stops with no checkpoint, so that the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(6)}"

        async def create():
            connection = await asyncpg.connect(self._url("postgres"))
            await connection.execute(f"CREATE DATABASE {name} {options}")
            await connection.close()

        run_apart(create())
        return self._url(name)

    def migrated_database(self):
        """The same, with the schema in it."""
        return self.new_database(f"TEMPLATE {self._template}")

    @cached_property
    def _template(self):
        run_apart(migrate(url := self.new_database()))
        return url.rpartition("/")[2]

    def _url(self, name):
        return f"postgresql://spades:{self._password}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
