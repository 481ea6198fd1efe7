"""Copies every row of one database into another, of either kind."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Table, delete, func, insert, select, text

from crowdwords.storage.schema import migrate
from crowdwords.storage.tables import leases, metadata

Progress = Callable[[int, int], None]
"""Hears the rows done and the rows in all."""

_ROWS_AT_ONCE = 20_000


def transfer(source: Connection, target: Connection, progress: Progress) -> None:
    """Copies a `source` with the current schema to an empty `target`. The caller commits."""
    migrate(target)
    tables = [table for table in metadata.sorted_tables if table is not leases]
    for table in reversed(tables):
        target.execute(delete(table))  # Migrations add a few rows.
    total = sum(source.execute(select(func.count()).select_from(t)).scalar_one() for t in tables)
    done = 0
    for table in tables:
        found = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
        for rows in found.partitions():
            _load(target, table, rows)
            done += len(rows)
            progress(done, total)
        if table.dialect_options["sqlite"]["autoincrement"]:
            _set_last_key(target, table, _last_key(source, table))


def _load(target: Connection, table: Table, rows: Sequence[Sequence[Any]]) -> None:
    if target.dialect.name == "sqlite":
        statement = str(insert(table).compile(target))
        target.exec_driver_sql(statement, [tuple(row) for row in rows])
        return
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    cursor: Any = target.connection.cursor()
    with cursor, cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
        for row in rows:
            copy.write_row(row)


def _last_key(connection: Connection, table: Table) -> int:
    """Returns the last key given out, even to a deleted row, so that it is never given again."""
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'key'))"
    return int(connection.execute(text(query), {"table": table.name}).scalar_one())


def _set_last_key(connection: Connection, table: Table, key: int) -> None:
    if connection.dialect.name == "sqlite":
        statement = "UPDATE sqlite_sequence SET seq = :key WHERE name = :table"
    else:
        statement = "SELECT setval(pg_get_serial_sequence(:table, 'key'), :key)"
    connection.execute(text(statement), {"table": table.name, "key": key})
