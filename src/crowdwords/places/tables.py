from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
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
    # Rises whenever open doors must look again.
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("id", "game", name="places_by_id"),
    sqlite_autoincrement=True,
)

# A player with a row here, and no ban, gets through a locked access.
guests = Table(
    "guests",
    metadata,
    Column("place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True),
    Column("player", BigInteger, primary_key=True),
    Column("nickname", Text),
    Column("folded_nickname", Text),
    Column("banned_as", Text),
    UniqueConstraint("place", "folded_nickname", name="guests_by_nickname"),
)
