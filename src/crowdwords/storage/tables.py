"""The metadata that every package's tables join, and the tables that belong to no other package.

The few things that SQLite and PostgreSQL spell differently are here too.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Executable,
    MetaData,
    Table,
    Text,
    bindparam,
    cast,
    func,
    literal_column,
)
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

leases = Table(
    "leases",
    metadata,
    Column("holder", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
    # A process with no bus cannot hear others, so it must be the only one.
    Column("exclusive", Boolean, nullable=False),
)


_NOW = {
    "sqlite": "((julianday('now') - 2440587.5) * 86400)",
    "postgresql": "extract(epoch from clock_timestamp())::float8",
}


def upsert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def replacing(adding: postgresql.Insert | sqlite.Insert, table: Table) -> Executable:
    """Makes each new row take the place of any that has its key."""
    changes = {each.key: adding.excluded[each.key] for each in table.c if not each.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def put(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Stores rows in place of any that have their keys."""
    if rows:
        connection.execute(_putting(connection.dialect.name, table), rows)


@cache  # Building a statement costs more than running it.
def _putting(dialect: str, table: Table) -> Executable:
    return replacing(upsert(dialect, table), table)


def given_pairs(dialect: str) -> list[ColumnElement[int]]:
    """The keys and the values of the parameter `given`, a JSON object of whole numbers.

    Python's SQLite driver gives up the GIL for each row that it binds, and beside a busy event loop
    that costs far more than the row. One JSON text carries any number of them.
    """
    given = bindparam("given", type_=Text)
    as_json = cast(given, postgresql.JSON)
    each = func.json_each(given) if dialect == "sqlite" else func.json_each_text(as_json)
    return [cast(column, BigInteger) for column in each.table_valued("key", "value").c]


def database_time(connection: Connection) -> ColumnElement[float]:
    """Unix time on the database's clock, which is the one clock that all processes share."""
    return literal_column(_NOW[connection.dialect.name], Double)
