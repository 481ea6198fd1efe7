"""The claims that an erasure has hidden from viewers, and has yet to remove."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "search_hidden",
        sa.Column("world", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("erasure", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
