from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from crowdwords.storage import metadata

places = Table(
    "places",
    metadata,
    # Other tables refer to a place by its key, which is short, is no secret, and is never reused.
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("host_key_hash", Text),
    Column("locked", Boolean, nullable=False, server_default=false()),
    # This rises with every change that processes with the place open must hear of.
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("created_at", Double, nullable=False),
    Column("nicknames", Boolean, nullable=False, server_default=false()),
    Column("hide_code", Boolean, nullable=False, server_default=false()),
    Column("teams", Integer, nullable=False, server_default="0"),
    Column("language", Text, nullable=False, server_default="en"),
    Column("alphabet", Text, nullable=False, server_default=""),  # Only for the language "other".
    # Whether the last team is chat's alone, and browsers share the others.
    Column("chat_team", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("id", "game", name="places_by_id"),
    sqlite_autoincrement=True,
)

# A hosted game stores whoever joins it, and a public one only those who have done something there.
# Anyone who is stored, and not banned, gets past the lock.
participants = Table(
    "participants",
    metadata,
    Column("place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("source", Text, nullable=False),
    Column("user", Text, nullable=False),
    Column("own_name", Text),
    Column("comparable_name", Text),
    Column("team", Integer),  # From 1.
    # The host sets both of these. A chat's moderators set only the first, until the next message.
    Column("removed", Boolean, nullable=False),
    Column("banned_as", Text),
    Column("joined_at", Double, nullable=False),
    UniqueConstraint("place", "comparable_name", name="participants_by_name"),
)
Index("participants_by_removal", participants.c.place, participants.c.removed)

streams = Table(
    "streams",
    metadata,
    Column(
        "place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("key_hash", Text),
    Column("listener", Text),  # The lease of the process that hears a world's Twitch channel.
    Column("began_at", BigInteger, nullable=False, server_default="0"),
    Column("scored_at", Double, nullable=False, server_default="0"),
)

points = Table(
    "points",
    metadata,
    Column("place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True),
    Column("span", Text, primary_key=True),
    Column("period", BigInteger, primary_key=True),
    Column("participant", BigInteger, primary_key=True),
    Column("points", BigInteger, nullable=False),
    # Their team in a match that is over, or 0 for none, once teams have changed since.
    Column("team", Integer),
    sqlite_with_rowid=False,
)
Index(
    "points_by_total",
    points.c.place,
    points.c.span,
    points.c.period,
    points.c.points,
    points.c.participant,
)


def _lesson_table(name: str, *columns: Column[Any], clustered: bool = True) -> Table:
    return Table(
        name,
        metadata,
        Column("place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True),
        Column("lesson", Integer, primary_key=True),
        *columns,
        sqlite_with_rowid=not clustered,
    )


# The lesson with the highest number is the current one, and it alone has no end.
lessons = _lesson_table(
    "lessons", Column("started_at", Double, nullable=False), Column("ended_at", Double)
)
lesson_words = _lesson_table(
    "lesson_words",
    Column("word", Text, primary_key=True),
    # Its place in the list. It has none if it was edited out after it had been played.
    Column("position", Integer),
    Column("spelling", Text, nullable=False),
    Column("clue", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    # Where words are asked in turn: when its first round closed, and when its game ended.
    Column("asked_at", Double),
    Column("closed_at", Double),
    clustered=False,
)
lesson_pupils = _lesson_table(
    "lesson_pupils",
    Column("participant", BigInteger, primary_key=True),
    Column("answered", Boolean, nullable=False),
    Column("first_seen", Double, nullable=False),
    Column("last_seen", Double, nullable=False),
)
lesson_results = _lesson_table(
    "lesson_results",
    Column("participant", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("round", Integer),
    Column("hinted", Boolean, nullable=False),
)
