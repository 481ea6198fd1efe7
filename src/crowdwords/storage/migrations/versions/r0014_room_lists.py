"""A room may have several lists, each with its spellings. The one that it has becomes list 0."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.execute("CREATE TABLE old_room_lists AS SELECT place, words, clues FROM room_lists")
    op.drop_table("room_lists")
    owner = sa.ForeignKey("places.key", ondelete="CASCADE")
    op.create_table(
        "room_lists",
        sa.Column("place", sa.Integer, owner, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("clues", sa.Text, nullable=False),
        sa.Column("spellings", sa.Text, nullable=False),
        sa.Column("alphabet", sa.Text, nullable=False),
        sa.Column("edited_from", sa.Integer, nullable=False),
    )
    op.execute(
        "INSERT INTO room_lists SELECT old.place, 0, old.words, old.clues, '{}', alphabet, 0 "
        "FROM old_room_lists AS old JOIN places ON places.key = old.place"
    )
    op.drop_table("old_room_lists")
