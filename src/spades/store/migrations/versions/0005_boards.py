"""The daily deals and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "board_sets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("opened_at", sa.BigInteger, nullable=False),
        sa.Column("closes_at", sa.BigInteger),
        sa.Column("owner", sa.Text, index=True),
    )
    op.create_table(
        "board_cards",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.create_table(
        "board_moves",
        sa.Column("position", sa.Text, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "board_entries",
        sa.Column("set_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True, index=True),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("scores", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "board_results",
        sa.Column("set_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True, index=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("history_id", sa.Text, nullable=False, index=True),
        sa.Column("score", sa.Integer),
        sa.Column("bid", sa.Integer),
        sa.Column("outcome", sa.Text),
        sqlite_with_rowid=False,
    )
    by_score = ["set_id", "number", "ranked", "score", "bid", "player_id"]
    op.create_index("ix_board_results_score", "board_results", by_score)
