"""Reads and writes many rows with one statement, one parameter and one result.

Rows travel as JSON. Python's SQLite driver gives up the GIL for every row that it binds or
fetches, and beside a busy event loop each handover costs far more than the row.
"""

import operator
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Select,
    Table,
    Text,
    any_,
    bindparam,
    cast,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects import postgresql

from crowdwords.search.records import tables
from crowdwords.storage.tables import replacing, upsert

RecordType = TypeVar("RecordType")
Pairs = dict[int, int]
Numbers = tuple[int, ...]
WORLD = bindparam("of_world", type_=Integer)
_MOST_RUNS = 256
_GIVEN = bindparam("given", type_=Text)
_GIVEN_JSON = cast(_GIVEN, postgresql.JSON)


class BulkTable(Generic[RecordType]):
    """One world's rows of a table. Rows of two numbers are read as tuples, and written as Pairs."""

    def __init__(self, table: Table, record_type: type[RecordType]) -> None:
        self.table = table
        self._decode = msgspec.json.Decoder(list[record_type], strict=False).decode  # type: ignore[valid-type]

    def select(self, world: object) -> Select[*tuple[Any, ...]]:
        return _select(self.table, world)

    def read(
        self, connection: Connection, query: Select[*tuple[Any, ...]], **values: int
    ) -> list[RecordType]:
        """Returns the rows of a query that began as `select`, in no promised order.

        A query that takes `values` must be a constant, since its statement is built only once.
        """
        statement = (_constant_as_json if values else _as_json)(connection.dialect.name, query)
        return self._decode(connection.scalar(statement, values) or "[]")

    def fetch(
        self, connection: Connection, world: int, keys: Collection[Any], by: str = "key"
    ) -> list[RecordType]:
        if not keys:
            return []
        query = _fetching(connection.dialect.name, self.table, by)
        return self._decode(connection.scalar(query, _parameters(world, sorted(keys))) or "[]")

    def existing(
        self, connection: Connection, world: int, by: tuple[str, ...], given: Sequence[Numbers]
    ) -> set[Numbers]:
        """Returns those of `given` that some row has in the three or more columns `by`."""
        if not given:
            return set()
        query = _matching(connection.dialect.name, self.table, by)
        found = connection.scalar(query, _parameters(world, given))
        return msgspec.json.decode(found or "[]", type=set[Numbers])

    def add(self, connection: Connection, world: int, rows: list[RecordType] | Pairs) -> None:
        """Inserts the rows, and fails if one of their keys exists."""
        _run(connection, _adding(connection.dialect.name, self.table), world, rows)

    def put(self, connection: Connection, world: int, rows: list[RecordType] | Pairs) -> None:
        """Inserts the rows, replacing any that have the same keys."""
        _run(connection, _putting(connection.dialect.name, self.table), world, rows)

    def drop(
        self, connection: Connection, world: int, keys: Collection[Any], by: str = "key"
    ) -> None:
        _run(connection, _dropping(connection.dialect.name, self.table, by), world, sorted(keys))


CLAIMS = BulkTable(tables.claims, tables.ClaimRecord)
REMOVED = BulkTable(tables.removed, tables.RemovedRecord)
HIDDEN = BulkTable(tables.hidden, tuple[int, int])
CELLS = BulkTable(tables.cells, tuple[int, int])
CHUNKS = BulkTable(tables.chunks, tuple[int, int])
WORDS = BulkTable(tables.words, tables.WordRecord)
SCORES = BulkTable(tables.scores, tables.ScoreRecord)
ERASURES = BulkTable(tables.erasures, tables.ErasureRecord)
REPORTS = BulkTable(tables.reports, tables.ReportRecord)
BOARDS = BulkTable(tables.boards, tables.BoardRecord)
SEATS = BulkTable(tables.seats, tuple[int, int])
STALE = BulkTable(tables.stale, tuple[int, int])


def numbers_in_span(table: Table, number: ColumnElement[int]) -> Select[str]:
    """Returns a query for `read_numbers`: one number for each row in a span of keys."""
    return select(func.aggregate_strings(cast(number, Text), ",")).where(
        table.c.world == WORLD, table.c.key.between(bindparam("first"), bindparam("last"))
    )


def read_numbers(
    connection: Connection, query: Select[str], world: int, span: tuple[int, int]
) -> NDArray[np.int64]:
    """Runs a query from `numbers_in_span`, and returns its numbers in no promised order."""
    text = connection.scalar(query, {"of_world": world, "first": span[0], "last": span[1]})
    return np.fromstring(text or "", np.int64, sep=",")


def read_cells(
    connection: Connection, world: int, starts: Sequence[int], bits: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Returns the keys and inks of the cells in spans of 2^bits keys, in one query."""
    query = _cells_in_spans(connection.dialect.name, bits)
    text = connection.scalar(query, _parameters(world, dict(enumerate(starts))))
    numbers = np.fromstring(text or "", np.int64, sep=",")
    span, offset = divmod(numbers >> 4, 1 << bits)
    return np.array(starts, np.int64)[span] + offset, numbers & 15


def earliest_serials(
    connection: Connection, world: int, words: Collection[str], after: int, last: int
) -> list[int]:
    """Returns the serial of each word's earliest unhinted claim, between `after` and `last`."""
    query, wanted, serials = _earliest(connection.dialect.name), set(words), []
    run, step = after >> tables.RUN_BITS, 2
    while wanted and run <= last >> tables.RUN_BITS:
        runs = {"runs": list(range(run, run + step))}
        found = connection.scalar(query, _parameters(world, list(wanted)) | runs)
        for word, serial in msgspec.json.decode(found or "[]"):
            wanted.remove(word)
            serials.append(serial)
        run, step = run + step, min(2 * step, _MOST_RUNS)
    return serials


def copy_to_removed(connection: Connection, world: int, keys: list[int], erasure: int) -> None:
    """Copies claims within the database, which saves sending their rows back to it."""
    if keys:
        given = _parameters(world, sorted(keys)) | {"of_erasure": erasure}
        connection.execute(_copying(connection.dialect.name), given)


def _run(connection: Connection, statement: Executable, world: int, given: Collection[Any]) -> None:
    if given:
        connection.execute(statement, _parameters(world, given))


def _parameters(world: int, given: Collection[Any]) -> dict[str, object]:
    return {"of_world": world, "given": msgspec.json.encode(given).decode()}


def _select(table: Table, world: object) -> Select[*tuple[Any, ...]]:
    return select(*list(table.c)[1:]).where(table.c.world == world)


def _as_json(dialect: str, query: Select[*tuple[Any, ...]]) -> Select[str]:
    columns = query.subquery().c
    if dialect == "sqlite":
        return select(func.json_group_array(func.json_array(*columns)))
    return select(cast(func.json_agg(func.json_build_array(*columns)), Text))


_constant_as_json = cache(_as_json)


def _among_given(dialect: str, column: Column[Any]) -> ColumnElement[bool]:
    if dialect == "sqlite":
        return column.in_(select(func.json_each(_GIVEN).table_valued("value").c.value))
    # As an array, the keys are looked up in the index whatever the planner's statistics say.
    given = func.json_array_elements_text(_GIVEN_JSON).table_valued("value")
    return column == any_(func.array(select(cast(given.c.value, column.type)).scalar_subquery()))


def _given_fields(dialect: str, of: Sequence[Column[Any]]) -> Sequence[ColumnElement[Any]]:
    columns = list(enumerate(of))
    if len(columns) == 2:
        # The members of one object are twice as quick to take apart as many small arrays.
        each = func.json_each(_GIVEN) if dialect == "sqlite" else func.json_each_text(_GIVEN_JSON)
        return [cast(column, BigInteger) for column in each.table_valued("key", "value").c]
    if dialect == "sqlite":
        given = func.json_each(_GIVEN).table_valued("value")
        return [func.json_extract(given.c.value, literal_column(f"'$[{i}]'")) for i, _ in columns]
    given = func.jsonb_array_elements(cast(_GIVEN, postgresql.JSONB)).table_valued("value")
    return [cast(given.c.value.op("->>")(literal_column(str(i))), c.type) for i, c in columns]


def _given_rows(dialect: str, table: Table) -> Select[*tuple[Any, ...]]:
    # Without a WHERE, SQLite would read the ON of an upsert as a join's.
    return select(WORLD, *_given_fields(dialect, list(table.c)[1:])).where(true())


@cache
def _fetching(dialect: str, table: Table, by: str) -> Select[str]:
    wanted = _among_given(dialect, table.c[by])
    if dialect == "sqlite" and not table.c[by].primary_key:
        # With no statistics, SQLite scans the world rather than use an index that lacks a column.
        _, key = table.primary_key
        wanted = key.in_(select(key).where(table.c.world == WORLD, wanted).correlate(None))
    return _as_json(dialect, _select(table, WORLD).where(wanted))


@cache
def _matching(dialect: str, table: Table, by: tuple[str, ...]) -> Select[str]:
    columns = [table.c[name] for name in by]
    fields = _given_fields(dialect, columns)
    row = exists(table.c.world).where(table.c.world == WORLD, *map(operator.eq, columns, fields))
    return _as_json(dialect, select(*fields).where(row))


@cache
def _cells_in_spans(dialect: str, bits: int) -> Select[str]:
    cells = tables.cells.c
    each = func.json_each(_GIVEN) if dialect == "sqlite" else func.json_each_text(_GIVEN_JSON)
    given = each.table_valued("key", "value")
    span, start = (cast(column, BigInteger) for column in given.c)
    number = (span * (1 << bits) + (cells.key - start)) * 16 + cells.shown_ink
    in_span = cells.world == WORLD, cells.key.between(start, start + ((1 << bits) - 1))
    one = select(func.aggregate_strings(cast(number, Text), ",")).where(*in_span).correlate(given)
    return select(func.aggregate_strings(one.scalar_subquery(), ",")).select_from(given)


@cache
def _earliest(dialect: str) -> Select[str]:
    claims = tables.claims.c
    runs = tables.RUN.in_(bindparam("runs", expanding=True))
    rows = claims.world == WORLD, runs, _among_given(dialect, claims.word), ~claims.hinted
    serial = func.min(claims.serial).label("serial")
    return _as_json(dialect, select(claims.word, serial).where(*rows).group_by(claims.word))


@cache
def _copying(dialect: str) -> Executable:
    claims = tables.claims
    rows = select(claims, bindparam("of_erasure", type_=BigInteger))
    rows = rows.where(claims.c.world == WORLD, _among_given(dialect, claims.c.key))
    return insert(tables.removed).from_select(list(tables.removed.c), rows)


@cache
def _adding(dialect: str, table: Table) -> Executable:
    return insert(table).from_select(list(table.c), _given_rows(dialect, table))


@cache
def _putting(dialect: str, table: Table) -> Executable:
    adding = upsert(dialect, table).from_select(list(table.c), _given_rows(dialect, table))
    return replacing(adding, table)


@cache
def _dropping(dialect: str, table: Table, by: str) -> Executable:
    return delete(table).where(table.c.world == WORLD, _among_given(dialect, table.c[by]))
