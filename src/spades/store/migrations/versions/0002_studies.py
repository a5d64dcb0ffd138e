"""Studies of finished hands, and their reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, index=True),
        sa.Column("owner", sa.Text, index=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("hands", sa.Text, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("study_id", sa.Text, nullable=False, index=True),
        sa.Column("table_id", sa.Text, index=True),
        sa.Column("hand", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("asked_by", sa.Text, nullable=False, index=True),
        sa.Column("turn", sa.BigInteger, index=True),
        sa.Column("leased_until", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("points_lost", sa.Float),
        sa.Column("body", sa.Text),
    )
