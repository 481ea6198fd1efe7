"""What is stored about a place's stream, and whether its last team is chat's."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    chat_team = sa.Column("chat_team", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("places", chat_team)
    op.create_table(
        "streams",
        sa.Column(
            "place",
            sa.Integer,
            sa.ForeignKey("places.key", ondelete="CASCADE"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("key_hash", sa.Text),
        sa.Column("listener", sa.Text),
        sa.Column("began_at", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("scored_at", sa.Double, nullable=False, server_default="0"),
    )
