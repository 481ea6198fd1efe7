"""The daily games, and the secret from which their days are drawn."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    _create("daily_days", _key("day"), _value("content", sa.Text), _value("finishers"))
    _create(
        "daily_plays",
        _key("day"),
        _key("player", sa.BigInteger),
        _value("state", sa.Text),
        sa.Column("result", sa.Integer),
        sa.Column("place", sa.Integer),
    )
    _create(
        "daily_counts",
        _key("day"),
        _key("tally"),
        _key("name", sa.Text),
        _value("players"),
        _value("earliness"),
    )
    in_order = ["game", "language", "day", "tally", "players", "earliness"]
    op.create_index("daily_counts_by_players", "daily_counts", in_order)
    _create("daily_streaks", _key("player", sa.BigInteger), _value("day"), _value("length"))
    op.create_index("daily_streaks_by_day", "daily_streaks", ["day"])
    adding = sa.text("INSERT INTO secrets (name, value) VALUES ('daily', :value)")
    op.get_bind().execute(adding, {"value": secrets.token_urlsafe(32)})


def _create(name: str, *columns: sa.Column[Any]) -> None:
    series = _key("game", sa.Text), _key("language", sa.Text)
    op.create_table(name, *series, *columns, sqlite_with_rowid=False)


def _key(name: str, kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _value(name: str, kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)
