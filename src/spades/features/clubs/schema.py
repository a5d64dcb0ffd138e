"""The tables of clubs. A change here needs a migration."""

import sqlalchemy as sa

from spades.store.schema import TYPED, metadata

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, nullable=False),  # The part of its link that lets new people in.
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("rules", sa.Text, nullable=False),
    sa.Column("tables_opened", sa.Integer, nullable=False),
    sa.Column("used_at", sa.BigInteger, nullable=False, index=True),
    info=TYPED,
)

# Someone who has been "removed" keeps their row, so that the link does not let them back in.
club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("club_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("joined_at", sa.BigInteger, nullable=False),
)

club_tables = sa.Table(
    "club_tables",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("club_id", sa.Text, nullable=False, index=True),
)

# These outlast their tables, which is why the first column is no `table_id`.
club_results = sa.Table(
    "club_results",
    metadata,
    sa.Column("game_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("club_id", sa.Text, nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("margin", sa.Integer, nullable=False),
    sa.Index("ix_club_results_club", "club_id", "at"),
)

# Each lasts until the next begins.
club_seasons = sa.Table(
    "club_seasons",
    metadata,
    sa.Column("club_id", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("began_at", sa.BigInteger, nullable=False),
    info=TYPED,
)

club_nights = sa.Table(
    "club_nights",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("club_id", sa.Text, nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("starts", sa.Text, nullable=False),  # The first time, by the clocks of `zone`.
    sa.Column("zone", sa.Text, nullable=False),
    sa.Column("ends_at", sa.BigInteger, index=True),  # Null for a weekly one.
    info=TYPED,
)
