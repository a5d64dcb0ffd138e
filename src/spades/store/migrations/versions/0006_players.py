"""Players on several devices, ratings, quick match, blocks and reports.

A guest needs no new row to be a player. A link that moved a seat now links the device.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("guests", sa.Column("face", sa.Text))
    op.add_column("guests", sa.Column("banned_at", sa.BigInteger))
    op.add_column("tables", sa.Column("to_rate", sa.Boolean))
    op.create_index("ix_tables_to_rate", "tables", ["to_rate"])
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("changed_at", sa.BigInteger, index=True),
    )
    op.create_table(
        "device_links",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("used", sa.Boolean, nullable=False),
    )
    op.create_table(
        "recovery_codes",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False, index=True),
        sa.Column("added_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "passkeys",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False, index=True),
        sa.Column("public_key", sa.Text, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "passkey_challenges",
        sa.Column("device_id", sa.Text, primary_key=True),
        sa.Column("challenge_hash", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "merges",
        sa.Column("old_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("mu", sa.Float, nullable=False),
        sa.Column("sigma", sa.Float, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Index("ix_ratings_leaders", "listed", "provisional", "mu"),
    )
    op.create_table(
        "results",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("before", sa.Integer, nullable=False),
        sa.Column("after", sa.Integer, nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("superseded", sa.Boolean, nullable=False),
    )
    op.create_table(
        "match_queue",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("party", sa.Text),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.Text, index=True),
    )
    op.create_table(
        "blocks",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("blocked_id", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "reports",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("reported_id", sa.Text, primary_key=True, index=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "open_chats",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, primary_key=True, index=True),
    )
    op.execute(
        "INSERT INTO device_links SELECT token_hash, player_id, expires_at, false FROM seat_links"
    )
    op.drop_table("seat_links")
