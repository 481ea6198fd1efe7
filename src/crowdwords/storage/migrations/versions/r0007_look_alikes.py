"""Names that look alike count as one name, and a world can refuse unsuitable words."""

import sqlalchemy as sa
from alembic import op

from crowdwords.players.names import comparable_name

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    strict_words = sa.Column("strict_words", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("search_worlds", strict_words)
    _fold_names_again()


def _fold_names_again() -> None:
    """Everyone keeps their name. Of several that now fold alike, the first holds the key."""
    connection, named = op.get_bind(), "comparable_name IS NOT NULL"
    query = f"SELECT place, id, own_name FROM participants WHERE {named} ORDER BY joined_at, id"
    holders: dict[tuple[int, str], int] = {}
    for place, player, name in connection.execute(sa.text(query)):
        holders.setdefault((place, comparable_name(name or "")), player)
    op.execute(f"UPDATE participants SET comparable_name = NULL WHERE {named}")
    if rows := [{"place": place, "name": name, "id": id} for (place, name), id in holders.items()]:
        change = "UPDATE participants SET comparable_name = :name WHERE place = :place AND id = :id"
        connection.execute(sa.text(change), rows)
