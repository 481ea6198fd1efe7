"""Each place's language. Those that exist are English."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("places", sa.Column("language", sa.Text, nullable=False, server_default="en"))
    op.add_column("places", sa.Column("alphabet", sa.Text, nullable=False, server_default=""))
