"""What deleting old things needs, and indexes that leave out the tables nobody looks for."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("guests", sa.Column("checked_at", sa.BigInteger))
    op.add_column("histories", sa.Column("unclaimed_since", sa.BigInteger))
    op.drop_index("ix_tables_status", "tables")
    for table, column in (
        ("guests", "checked_at"),
        ("histories", "unclaimed_since"),
        ("chat", "at"),
        ("tables", "opened_at"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    for name, where in (("waiting", "status = 'waiting'"), ("listed", "listed = true")):
        only = sa.text(where)
        op.create_index(
            f"ix_tables_{name}", "tables", ["id"], sqlite_where=only, postgresql_where=only
        )
