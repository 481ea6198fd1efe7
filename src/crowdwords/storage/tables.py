"""The metadata that every package's tables join, and the tables that belong to no other package.

The few things that SQLite and PostgreSQL spell differently are here too.
"""

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    MetaData,
    Table,
    Text,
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


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def database_time(connection: Connection) -> ColumnElement[float]:
    """Unix time on the database's clock, which is the one clock that all processes share."""
    return literal_column(_NOW[connection.dialect.name], Double)
