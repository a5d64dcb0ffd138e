"""The tables that all features share. Each adds its own to `metadata`.

A change to any of them needs a migration, and a test compares the two.

Times are milliseconds since 1970.
"""

import sqlalchemy as sa

metadata = sa.MetaData()
TYPED = {"typed": True}
"""The `info` of a table that holds what people have typed, which an erasure purges from disk."""

# A query uses a partial index only if it has the index's condition as it is written.
WAITING = sa.text("status = 'waiting'")
LISTED = sa.text("listed = true")

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# An index over the log, written in the transaction of the events that it sums up.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("opened_at", sa.BigInteger, nullable=False, index=True),
    sa.Column("updated_at", sa.BigInteger, nullable=False),
    sa.Column("due_at", sa.BigInteger, index=True),
    sa.Column("opened_by", sa.Text, index=True),
    sa.Column("opened_from", sa.Text, index=True),
    sa.Column("review_id", sa.Text, index=True),
    sa.Column("to_rate", sa.Boolean, index=True),  # True until a rated game's results are written.
    sa.Index("ix_tables_waiting", "id", sqlite_where=WAITING, postgresql_where=WAITING),
    sa.Index("ix_tables_listed", "id", sqlite_where=LISTED, postgresql_where=LISTED),
)

OPEN = tables.c.status.in_(("waiting", "playing"))

# A cache of the log.
snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# Everyone who has ever sat at a table.
members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("seated", sa.Boolean, nullable=False),
)

guests = sa.Table(
    "guests",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("face", sa.Text),
    sa.Column("banned_at", sa.BigInteger, index=True),
    # When it was last found to be in use. Null until then, and again after each use.
    sa.Column("checked_at", sa.BigInteger, index=True),
    info=TYPED,
)

chat = sa.Table(
    "chat",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sa.Column("at", sa.BigInteger, nullable=False, index=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("key", sa.Text, index=True, unique=True),
    sa.Index("ix_chat_table", "table_id", "id"),
    sqlite_autoincrement=True,
    info=TYPED,
)

# One row. It travels with a backup, so that a server that moves keeps its players.
instance = sa.Table(
    "instance",
    metadata,
    sa.Column("cookie", sa.Text, primary_key=True),
    sa.Column("local_name", sa.Text, nullable=False),
)

processes = sa.Table(
    "processes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("expires_at", sa.BigInteger, nullable=False),
)

# A row counts only while its process's heartbeat has not expired. Beside the tables' ids, there is
# one for having any page open, and one for having it in sight.
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("process_id", sa.Text, primary_key=True),
)


# A browser, by the hash of its cookie. `player_id` is null once it has been signed out.
# `changed_at` tells every process to close its sockets.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, index=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("added_at", sa.BigInteger, nullable=False),
    sa.Column("seen_at", sa.BigInteger, nullable=False),
    sa.Column("changed_at", sa.BigInteger, index=True),
)


# A player who has become part of another, while some of their tables have yet to be told.
merges = sa.Table(
    "merges",
    metadata,
    sa.Column("old_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, nullable=False),
)


blocks = sa.Table(
    "blocks",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("blocked_id", sa.Text, primary_key=True, index=True),
)


# Who has turned on what strangers type, at which table.
open_chats = sa.Table(
    "open_chats",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
)
