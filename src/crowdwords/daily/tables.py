"""What every daily game stores. A day is an ordinal, as in `crowdwords.days`."""

from typing import Any

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from crowdwords.storage import metadata


def _series() -> list[Column[Any]]:
    return [Column("game", Text, primary_key=True), Column("language", Text, primary_key=True)]


def _day() -> list[Column[Any]]:
    return [*_series(), Column("day", Integer, primary_key=True)]


days = Table(
    "daily_days",
    metadata,
    *_day(),
    Column("content", Text, nullable=False),
    Column("finishers", Integer, nullable=False),
    sqlite_with_rowid=False,
)

plays = Table(
    "daily_plays",
    metadata,
    *_day(),
    Column("player", BigInteger, primary_key=True),
    Column("state", Text, nullable=False),
    # These two are null until the player has finished.
    Column("result", Integer),
    Column("place", Integer),
    sqlite_with_rowid=False,
)

counts = Table(
    "daily_counts",
    metadata,
    *_day(),
    Column("tally", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("players", Integer, nullable=False),
    # Minus the place of the first player counted here, so that one index gives the whole order.
    Column("earliness", Integer, nullable=False),
    sqlite_with_rowid=False,
)
Index(
    "daily_counts_by_players", *counts.c["game", "language", "day", "tally", "players", "earliness"]
)

streaks = Table(
    "daily_streaks",
    metadata,
    *_series(),
    Column("player", BigInteger, primary_key=True),
    Column("day", Integer, nullable=False),
    Column("length", Integer, nullable=False),
    sqlite_with_rowid=False,
)
Index("daily_streaks_by_day", streaks.c.day)
