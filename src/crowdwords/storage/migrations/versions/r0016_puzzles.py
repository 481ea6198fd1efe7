"""Boards that belong to one pupil, and the host's words that each shared board holds."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    for name in "listed", "puzzle":
        op.add_column("search_boards", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.create_index("search_boards_by_group", "search_boards", ["world", "group"])
