"""A world's own row and its setup: creating, locking, reading and purging them."""

import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, func, select, update

from crowdwords.errors import Refusal
from crowdwords.places.store import not_found
from crowdwords.places.tables import places
from crowdwords.search.grid import GridSpec
from crowdwords.search.records.bulk import WORDS, WORLD
from crowdwords.search.records.tables import WorldRecord, matches, setups, worlds
from crowdwords.storage import metadata, upsert
from crowdwords.text import t
from crowdwords.words.language import ENGLISH, Language, language
from crowdwords.words.reader import WordList

_FIELDS = list(worlds.c)[1:]
_READ = select(*_FIELDS).where(worlds.c.world == WORLD)
_SAVE = update(worlds).where(worlds.c.world == WORLD)
_LOCK = _READ.with_for_update()
_PURGED_AT_ONCE = 2000


class WorldRef(NamedTuple):
    """Names a world to the functions that add or remove its claims."""

    key: int
    listed: frozenset[str] = frozenset()
    """The words on the host's checklist."""
    plays_matches: bool = False
    language: Language = ENGLISH
    plays_puzzles: bool = False
    """Such a world plays matches too, in which each player has boards of their own."""
    list_version: int = 0

    def with_list(self, grid: GridSpec, version: int) -> "WorldRef":
        """The same world, once its host has replaced the list."""
        spoken = language(self.language.code, grid.alphabet)
        return self._replace(listed=frozenset(grid.words), language=spoken, list_version=version)


def create(
    connection: Connection,
    world: int,
    grid: GridSpec,
    clues: Mapping[str, str],
    strict: bool = False,
    spellings: Mapping[str, str] | None = None,
) -> None:
    """Creates a world's rows, unless they exist already."""
    row = asdict(WorldRecord(epoch=_new_epoch(), strict_words=strict))
    setup = {"grid": to_json(grid), "clues": to_json(clues), "revealed": "[]"}
    setup["spellings"] = to_json(spellings or {})
    for table, values in (worlds, row), (setups, setup):
        statement = upsert(connection.dialect.name, table).values(world=world, **values)
        connection.execute(statement.on_conflict_do_nothing())


def read_grid(connection: Connection, world: int) -> GridSpec:
    grid = connection.scalar(select(setups.c.grid).where(setups.c.world == world))
    if grid is None:
        raise not_found("search")
    return msgspec.json.decode(grid, type=GridSpec)


def read_spellings(connection: Connection, world: int) -> dict[str, str]:
    """The listed words as the host wrote them, where that differs from how they are played."""
    spellings = connection.scalar(select(setups.c.spellings).where(setups.c.world == world))
    return msgspec.json.decode(spellings or "{}", type=dict[str, str])


def read_list(connection: Connection, world: int) -> WordList:
    """The host's words, clues and spellings."""
    grid = read_grid(connection, world)
    query = select(setups.c.clues).where(setups.c.world == world)
    return WordList(
        words=list(grid.words) if grid.gathered else [],
        clues=msgspec.json.decode(connection.execute(query).scalar_one(), type=dict[str, str]),
        skipped=[],
        spellings=read_spellings(connection, world),
    )


def replace_list(
    connection: Connection, world: int, row: WorldRecord, grid: GridSpec, listed: WordList
) -> None:
    """Only for a world whose letters are stored. The new epoch has clients read the grid again."""
    values = {"grid": grid, "clues": listed.clues, "spellings": listed.spellings, "revealed": []}
    this = update(setups).where(setups.c.world == world)
    connection.execute(this.values({name: to_json(value) for name, value in values.items()}))
    row.epoch = _new_epoch()
    row.ticked = sum(word.is_found for word in WORDS.fetch(connection, world, listed.words))
    row.checklist_version += 1


def read(connection: Connection, world: int, lock: bool = False) -> WorldRecord:
    row = connection.execute(_LOCK if lock else _READ, {"of_world": world}).first()
    if row is None:
        raise not_found("search")
    return WorldRecord(*row)


@contextmanager
def changing(connection: Connection, world: int) -> Iterator[WorldRecord]:
    """Locks the world's row until the transaction ends, and saves what is changed in it.

    Every write to a world starts here. So one world's writes run in single file on any number of
    processes, and may read a row, change it and write it back.
    """
    row = read(connection, world, lock=True)
    before = asdict(row)
    yield row
    if (after := asdict(row)) != before:
        connection.execute(_SAVE, after | {"of_world": world, "revision": row.revision + 1})


def revisions(connection: Connection, keys: Collection[int]) -> dict[int, int]:
    query = select(worlds.c.world, worlds.c.revision).where(worlds.c.world.in_(keys))
    return {row.world: row.revision for row in connection.execute(query)}


def set_frozen(connection: Connection, world: int, frozen: bool) -> None:
    with changing(connection, world) as row:
        row.frozen = frozen


def set_strict_words(connection: Connection, world: int, strict: bool) -> None:
    with changing(connection, world) as row:
        row.strict_words = strict


def frozen_refusal() -> Refusal:
    return Refusal(403, "frozen", t("The host has paused the game."))


def renew_epochs(connection: Connection) -> None:
    """Makes browsers drop their cached chunks, whose versions a restored backup will use again."""
    connection.execute(update(worlds).values(epoch=_new_epoch()))


def purge_some(connection: Connection) -> bool:
    """Removes a slice of what deleted worlds left behind. Returns whether there may be more."""
    orphans = select(worlds.c.world).where(worlds.c.world.not_in(select(places.c.key)))
    world = connection.scalar(orphans.limit(1).with_for_update())
    if world is None:
        return False
    set_frozen(connection, world, True)
    for table in metadata.tables.values():
        if table.name.startswith("search_") and len(table.primary_key) == 2:
            _, key = table.primary_key
            some = select(key).where(table.c.world == world).order_by(key).limit(_PURGED_AT_ONCE)
            last = connection.scalar(select(func.max(some.subquery().c[0])))
            if last is not None:
                connection.execute(delete(table).where(table.c.world == world, key <= last))
                return True
    for table in matches, setups, worlds:
        connection.execute(delete(table).where(table.c.world == world))
    return True


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _new_epoch() -> str:
    return secrets.token_hex(4)
