"""Lessons. Each list that exists becomes one, and a world's claims become its results."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    lessons = _table(
        "lessons",
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
    )
    words = _table(
        "lesson_words",
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer),
        sa.Column("spelling", sa.Text, nullable=False),
        sa.Column("clue", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("asked_at", sa.Double),
        sa.Column("closed_at", sa.Double),
        clustered=False,
    )
    _table(
        "lesson_pupils",
        sa.Column("participant", sa.BigInteger, primary_key=True),
        sa.Column("answered", sa.Boolean, nullable=False),
        sa.Column("first_seen", sa.Double, nullable=False),
        sa.Column("last_seen", sa.Double, nullable=False),
    )
    _table(
        "lesson_results",
        sa.Column("participant", sa.BigInteger, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("round", sa.Integer),
        sa.Column("hinted", sa.Boolean, nullable=False),
    )
    connection = op.get_bind()
    hosted = "SELECT key, game, created_at FROM places WHERE id <> 'main'"
    for place, game, created_at in connection.execute(sa.text(hosted)).all():
        if listed := _list_of(place, game):
            shared = {"place": place, "lesson": 1}
            connection.execute(lessons.insert(), shared | {"started_at": created_at})
            rows = [
                shared
                | {"word": word, "position": n, "spelling": word, "clue": clue, "added_at": 0}
                for n, (word, clue) in enumerate(listed.items())
            ]
            connection.execute(words.insert(), rows)
    op.execute(
        """INSERT INTO lesson_pupils (place, lesson, participant, answered, first_seen, last_seen)
        SELECT world, 1, player, true, min(at), max(at) FROM search_claims
        WHERE world IN (SELECT place FROM lessons) GROUP BY world, player"""
    )
    op.execute(
        """INSERT INTO lesson_results (place, lesson, participant, word, at, hinted)
        SELECT c.world, 1, c.player, c.word, min(c.at), false FROM search_claims c
        JOIN lesson_words w ON w.place = c.world AND w.lesson = 1 AND w.word = c.word
        GROUP BY c.world, c.player, c.word"""
    )


def _list_of(place: int, game: str) -> dict[str, str]:
    """Each word, with its clue."""
    query = {
        "wordle": "SELECT words, clues FROM room_lists WHERE place = :place",
        "search": "SELECT grid, clues FROM search_setups WHERE world = :place",
    }[game]
    found = op.get_bind().execute(sa.text(query), {"place": place}).first()
    if found is None:
        return {}
    if game == "wordle":
        words = found[0].split()
    else:
        grid = json.loads(found[0])
        words = grid["words"] if grid["gathered"] else []
    clues = json.loads(found[1])
    return {word: clues.get(word, "") for word in words}


def _table(name: str, *columns: sa.Column[Any], clustered: bool = True) -> sa.Table:
    return op.create_table(
        name,
        sa.Column(
            "place", sa.Integer, sa.ForeignKey("places.key", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("lesson", sa.Integer, primary_key=True),
        *columns,
        sqlite_with_rowid=not clustered,
    )
