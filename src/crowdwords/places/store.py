"""Queries on the places themselves."""

import time
from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from crowdwords.errors import Refusal
from crowdwords.places.codes import new_code
from crowdwords.places.tables import places
from crowdwords.text import t
from crowdwords.words.language import Language, language

Game = Literal["wordle", "search"]
MAIN = "main"
_REMOVED_AT_ONCE = 500


class Place(NamedTuple):
    """A room or a world, with the settings that both games have."""

    key: int
    id: str
    game: Game
    title: str
    host_key_hash: str | None
    locked: bool
    revision: int
    created_at: float
    nicknames: bool
    hide_code: bool
    teams: int
    language: str
    alphabet: str
    chat_team: bool

    @property
    def spoken(self) -> Language:
        """The language that it is played in, which is fixed when it is created."""
        return language(self.language, self.alphabet)


def not_found(game: Game | None) -> Refusal:
    messages = {
        "wordle": t("There is no room with that code."),
        "search": t("There is no world with that code."),
        None: t("There is no room or world with that code."),
    }
    return Refusal(404, "not_found", messages[game])


def find(connection: Connection, game: Game | None, place_id: str) -> Place | None:
    query = select(places).where(places.c.id == place_id).order_by(places.c.key)
    if game is not None:
        query = query.where(places.c.game == game)
    row = connection.execute(query).first()
    return None if row is None else Place._make(row)


def revisions(connection: Connection, keys: Collection[int]) -> dict[int, int]:
    query = select(places.c.key, places.c.revision).where(places.c.key.in_(keys))
    return dict(connection.execute(query).all())


def add(connection: Connection, game: Game, host_key_hash: str, **settings: object) -> Place:
    while find(connection, None, code := new_code()):
        pass
    row = (
        insert(places)
        .values(id=code, game=game, host_key_hash=host_key_hash, created_at=time.time(), title="")
        .values(settings)
    )
    return Place._make(connection.execute(row.returning(places)).one())


def set_public_language(connection: Connection, code: str) -> None:
    """Only for a new database, in which neither public game has been dealt yet."""
    connection.execute(update(places).where(places.c.id == MAIN).values(language=code))


def revise(connection: Connection, place: Place, **changes: object) -> None:
    """Raises the revision. On PostgreSQL this also holds the row until the transaction ends."""
    this = update(places).where(places.c.key == place.key)
    if not connection.execute(this.values(revision=places.c.revision + 1, **changes)).rowcount:
        raise not_found(place.game)


def remove_some(connection: Connection, place: Place) -> bool:
    """Removes a slice of a large place's rows. Returns False once it is small enough to `remove`.

    A transaction needs as much free disk as the rows that it removes, and holds up other writes.
    """
    for table in places.metadata.tables.values():
        owner, *rest = table.primary_key
        if rest and owner.references(places.c.key):
            keys = select(rest[0]).where(owner == place.key).order_by(rest[0])
            last = connection.scalar(keys.offset(_REMOVED_AT_ONCE).limit(1))
            if last is not None:
                connection.execute(delete(table).where(owner == place.key, rest[0] <= last))
                return True
    return False


def remove(connection: Connection, place: Place) -> None:
    connection.execute(delete(places).where(places.c.key == place.key))
