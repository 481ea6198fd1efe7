"""A claim's ink, and whether it was hinted. Earlier claims have no ink, and keep their points."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    for table in "search_claims", "search_removed":
        op.add_column(table, sa.Column("ink", sa.Integer, nullable=False, server_default="0"))
        op.add_column(
            table, sa.Column("hinted", sa.Boolean, nullable=False, server_default=sa.false())
        )
    for table in "search_words", "search_scores":
        op.add_column(table, sa.Column("hinted", sa.BigInteger, nullable=False, server_default="0"))
    op.drop_index("search_claims_by_word", "search_claims")
    op.create_index(
        "search_claims_by_word",
        "search_claims",
        ["world", sa.text("(serial >> 10)"), "word", "serial", "hinted"],
    )
