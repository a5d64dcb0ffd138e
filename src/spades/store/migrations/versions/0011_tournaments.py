"""Tournaments, and short codes that lead to any address."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("club_id", sa.Text, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("due_at", sa.BigInteger, index=True),
    )
    op.create_table(
        "tournament_events",
        sa.Column("tournament_id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("person", sa.Integer),
        sa.Column("key", sa.Text, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_people",
        sa.Column("tournament_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, index=True),
        sa.Column("team", sa.Text, nullable=False),
    )
    op.add_column("scorepads", sa.Column("fixture", sa.Text))
    op.create_index("ix_scorepads_fixture", "scorepads", ["fixture"])
    op.drop_table("table_codes")  # None lasts more than two hours, and a page asks for a new one.
    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("path", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    )
