"""How a host wrote the words of a world's list."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    spellings = sa.Column("spellings", sa.Text, nullable=False, server_default="{}")
    op.add_column("search_setups", spellings)
