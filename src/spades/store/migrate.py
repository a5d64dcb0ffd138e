"""Brings a database up to this release, in one transaction, whoever else is starting."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from spades.store.location import BadDatabase

_LOCK = 0x5BADE5


def alembic_config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def revision_of(connection: sa.Connection) -> str | None:
    """None for an empty database. Raises `BadDatabase` for one that this release cannot use."""
    current = MigrationContext.configure(connection).get_current_revision()
    names = sa.inspect(connection).get_table_names()
    # A PostgreSQL database may be shared with other programs; a file may not.
    in_use = current or (names and connection.dialect.name == "sqlite")
    if in_use and not (current and "seat_links" in names):
        raise BadDatabase("it belongs to another program")
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    if current and current not in (script.revision for script in scripts):
        raise BadDatabase("a newer release of Spades has written it, so upgrade this one")
    return current


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    revision_of(connection)
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
