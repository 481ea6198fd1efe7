"""The word search's matches and boards, and standings for the words that have been found."""

import time
from datetime import date, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    version = sa.Column("boards_version", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("search_worlds", version)
    op.create_table("search_matches", _world(), sa.Column("state", sa.Text, nullable=False))
    op.create_table(
        "search_boards",
        _world(),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("group", sa.BigInteger, nullable=False),
        sa.Column("letters", sa.Text, nullable=False),
        sa.Column("done", sa.Boolean, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "search_seats",
        _world(),
        sa.Column("key", sa.BigInteger, primary_key=True),
        sa.Column("group", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("search_seats_by_group", "search_seats", ["world", "group"])
    today = date.fromtimestamp(time.time())
    monday = today - timedelta(today.weekday())
    _add_up("all", 0, since=0)
    _add_up("week", (today.toordinal() - 1) // 7, since=_midnight(monday))
    _add_up("today", today.toordinal(), since=_midnight(today))


def _add_up(span: str, period: int, since: int) -> None:
    statement = """INSERT INTO points (place, span, period, participant, points)
        SELECT world, :span, :period, player, sum(worth + CASE WHEN first THEN 5 ELSE 0 END)
        FROM search_claims WHERE at >= :since AND world IN (SELECT key FROM places)
        GROUP BY world, player"""
    op.get_bind().execute(sa.text(statement), {"span": span, "period": period, "since": since})


def _midnight(day: date) -> int:
    return int(datetime(day.year, day.month, day.day).timestamp())


def _world() -> sa.Column[int]:
    return sa.Column("world", sa.Integer, primary_key=True, autoincrement=False)
