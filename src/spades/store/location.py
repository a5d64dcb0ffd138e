"""Where the database is: a file's path, or a URL."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError


class BadDatabase(Exception):
    """A database that cannot be used. The message is one line, with no password in it."""


def locate(where: str | None) -> URL:
    if not where:
        return _sqlite(user_data_path("spades", appauthor=False) / "spades.db")
    if "://" not in where:
        return _sqlite(Path(where))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError):
        raise BadDatabase("The database's URL cannot be read.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() == "sqlite" and url.database:
        return _sqlite(Path(url.database))
    raise BadDatabase("The database must be a file's path, sqlite:///PATH or postgresql://...")


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def describe(url: URL) -> str:
    return str(url.database) if is_sqlite(url) else url.set(query={}).render_as_string()


def _sqlite(path: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(path.expanduser().absolute()))
