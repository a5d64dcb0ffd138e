"""Clubs, with their members, tables, results, seasons and nights."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("tables_opened", sa.Integer, nullable=False),
        sa.Column("used_at", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "club_members",
        sa.Column("club_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True, index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "club_tables",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("club_id", sa.Text, nullable=False, index=True),
    )
    op.create_table(
        "club_results",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True, index=True),
        sa.Column("club_id", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("margin", sa.Integer, nullable=False),
        sa.Index("ix_club_results_club", "club_id", "at"),
    )
    op.create_table(
        "club_seasons",
        sa.Column("club_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "club_nights",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("club_id", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("starts", sa.Text, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("ends_at", sa.BigInteger, index=True),
    )
