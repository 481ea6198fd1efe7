"""How each kind of database is connected to."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from crowdwords.errors import SetupError

READERS = 4


@dataclass(frozen=True)
class Engines:
    reading: Engine
    writing: Engine
    writers: int
    before_writing: str | None = None
    """A statement that starts each of a server's writes."""


def sqlite_engines(file: Path) -> Engines:
    if sqlite3.sqlite_version_info < (3, 35):
        raise SetupError("Crowdwords needs SQLite 3.35 or newer. Install a newer Python.")
    # A plain BEGIN that later writes fails at once on a busy database; IMMEDIATE waits its turn.
    return Engines(_sqlite(file, "BEGIN", READERS), _sqlite(file, "BEGIN IMMEDIATE", 1), writers=1)


def _sqlite(file: Path, begin: str, connections: int) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"isolation_level": None, "timeout": 10},
        pool_size=connections,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
        )
        if begin == "BEGIN IMMEDIATE":
            # A group of claims touches thousands of pages. With the defaults it overflows the
            # cache, and spills its statement journals to files. disk.py sets the size of the log.
            connection.executescript("PRAGMA temp_store=MEMORY; PRAGMA cache_size=-16000")

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


def postgresql_engines(address: str) -> Engines:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise SetupError("--database takes a URL like postgresql://user:password@host/name.")
    try:
        import psycopg  # noqa: F401
    except ImportError:  # ARM64 Windows has no build of it that brings its own libpq.
        raise SetupError("--database needs PostgreSQL's libpq. Put it on the PATH.") from None
    writers = 4
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={
            "connect_timeout": 3,
            # Without these, a query on a link that died in silence waits for hours.
            "tcp_user_timeout": 10_000,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            # Prepared statements break behind older versions of PgBouncer.
            "prepare_threshold": None,
        },
        pool_size=READERS + writers + 1,
        hide_parameters=True,
    )
    # Or a process that froze in mid-write would keep its locks from all the others.
    impatience = "SET LOCAL idle_in_transaction_session_timeout = '3s'"
    reading = engine.execution_options(isolation_level="REPEATABLE READ")
    return Engines(reading, engine, writers, impatience)
