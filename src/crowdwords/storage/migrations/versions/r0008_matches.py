"""Points, teams, and the match that each room is in."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("places", sa.Column("teams", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "points",
        _place(),
        sa.Column("span", sa.Text, primary_key=True),
        sa.Column("period", sa.BigInteger, primary_key=True),
        sa.Column("participant", sa.BigInteger, primary_key=True),
        sa.Column("points", sa.BigInteger, nullable=False),
        sa.Column("team", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "points_by_total", "points", ["place", "span", "period", "points", "participant"]
    )
    op.create_table(
        "game_points",
        _place(),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
    )
    connection = op.get_bind()
    for place, saved in connection.execute(sa.text("SELECT place, saved FROM rooms")).all():
        room = json.loads(saved)
        in_lobby = room.pop("in_lobby")
        room["match"] = {"number": 1, "in_lobby": in_lobby, "starts_at": 0, "ends_at": None}
        room["progress"] = {"first_game": 1, "played": 0, "wins": []}
        change = sa.text("UPDATE rooms SET saved = :room WHERE place = :place")
        connection.execute(change, {"place": place, "room": json.dumps(room)})


def _place() -> sa.Column[int]:
    owner = sa.ForeignKey("places.key", ondelete="CASCADE")
    return sa.Column("place", sa.Integer, owner, primary_key=True)
