"""What is stored about a place's stream: its chat key, who hears its chat, and when it began."""

from sqlalchemy import Connection, or_, select, update

from crowdwords.places.standings import Period
from crowdwords.places.store import Place, revise
from crowdwords.places.tables import streams
from crowdwords.storage import Lease, upsert

BREAK_SECONDS = 2 * 3600
"""Points that come after this long without any belong to a new stream."""


def key_hash(connection: Connection, place: int) -> str | None:
    query = select(streams.c.key_hash).where(streams.c.place == place)
    return connection.execute(query).scalar()


def set_key_hash(connection: Connection, place: int, hashed: str) -> None:
    _set(connection, place, key_hash=hashed)


def period(connection: Connection, place: int, now: float) -> Period:
    """The stream that points scored now would count for. Its number is the second it began."""
    query = select(streams.c.began_at, streams.c.scored_at).where(streams.c.place == place)
    began_at, scored_at = connection.execute(query).first() or (0, 0)
    return Period("stream", began_at if now - scored_at < BREAK_SECONDS else int(now))


def scoring(connection: Connection, place: int, now: float) -> Period:
    """Is `period` for a transaction that adds points."""
    current = period(connection, place, now)
    _set(connection, place, began_at=current.number, scored_at=now)
    return current


def begin(connection: Connection, place: Place, now: float) -> None:
    revise(connection, place)
    began_at = max(int(now), period(connection, place.key, now).number + 1)
    _set(connection, place.key, began_at=began_at, scored_at=now)


def take_chat(connection: Connection, place: int, holder: str) -> bool:
    """Whether this process may hear the place's chat, which it may unless another one does."""
    connection.execute(
        upsert(connection.dialect.name, streams).values(place=place).on_conflict_do_nothing()
    )
    free = or_(streams.c.listener == holder, Lease.is_free(connection, streams.c.listener))
    taking = update(streams).where(streams.c.place == place, free).values(listener=holder)
    return connection.execute(taking).rowcount == 1


def give_up_chat(connection: Connection, place: int, holder: str) -> None:
    mine = update(streams).where(streams.c.place == place, streams.c.listener == holder)
    connection.execute(mine.values(listener=None))


def _set(connection: Connection, place: int, **values: object) -> None:
    adding = upsert(connection.dialect.name, streams).values(place=place, **values)
    connection.execute(adding.on_conflict_do_update(index_elements=["place"], set_=values))
