"""A change to these needs a migration."""

import sqlalchemy as sa

from spades.store.schema import TYPED, metadata

# `version` counts every change, to the log or to the people, and settles every race.
tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("club_id", sa.Text, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("line", sa.Text, nullable=False),
    sa.Column("updated_at", sa.BigInteger, nullable=False, index=True),
    sa.Column("due_at", sa.BigInteger, index=True),  # While it has tables online to look after.
    info=TYPED,
)

log = sa.Table(
    "tournament_events",
    metadata,
    sa.Column("tournament_id", sa.Text, primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("person", sa.Integer),
    sa.Column("key", sa.Text, index=True),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

people = sa.Table(
    "tournament_people",
    metadata,
    sa.Column("tournament_id", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("player_id", sa.Text, index=True),
    sa.Column("team", sa.Text, nullable=False),
    info=TYPED,
)
