"""Runs transactions in threads, so that the event loop never waits for the database."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from crowdwords import metrics
from crowdwords.errors import SetupError, Unavailable
from crowdwords.settings import Settings
from crowdwords.storage.disk import Disk, disk_full
from crowdwords.storage.engines import READERS, Engines, postgresql_engines, sqlite_engines
from crowdwords.storage.folder import database_file
from crowdwords.text import t

Args = ParamSpec("Args")
Result = TypeVar("Result")

log = logging.getLogger(__name__)
_ATTEMPTS = 5
_WORTH_RETRYING = {"40001", "40P01"}  # PostgreSQL's serialization failure and deadlock.
_READ_ONLY = "25006"
_DISK_FULL = {"53100", "SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"}
_SECONDS_BETWEEN_WARNINGS = 10
_FULL_FOR_SECONDS = 60


class Database:
    """Each call runs `work(connection, ...)` as one transaction.

    `work` may run more than once, so it must change nothing but the database. An exception from it
    rolls back. Unavailable means that the database is down or full; if the link broke during a
    commit, the write may still have happened.
    """

    def __init__(self, engines: Engines, disk: Disk | None = None) -> None:
        self.engines = engines
        self.disk = disk or Disk()
        self._full_until = 0.0
        self._readers = ThreadPoolExecutor(READERS, "read")
        self._writers = ThreadPoolExecutor(engines.writers, "write")
        self._urgent = ThreadPoolExecutor(1, "urgent")
        self._quiet_until = 0.0
        self._closed = False

    @property
    def full(self) -> bool:
        """A quota or a distant disk shows only in failing writes, so the last write counts too."""
        self.disk.measure()
        return self.disk.full or time.monotonic() < self._full_until

    async def keep_tidy(self) -> None:
        """Watches a SQLite database's disk, and shrinks the file between other writes."""

        def tidy() -> bool:
            with closing(self.engines.writing.raw_connection()) as pooled:
                assert isinstance(pooled.driver_connection, sqlite3.Connection)
                return self.disk.tidy(pooled.driver_connection)

        while self.disk.file is not None:
            with suppress(sqlite3.Error, DBAPIError, OSError):  # The writes report such faults.
                while await asyncio.get_running_loop().run_in_executor(self._writers, tidy):
                    pass
            await asyncio.sleep(0.5)

    async def read(
        self,
        work: Callable[Concatenate[Connection, Args], Result],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Result:
        """Runs a reading transaction, in which all queries see the same moment."""
        return await self._in(
            self._readers, self.engines.reading, lambda link: work(link, *args, **kwargs)
        )

    async def write(
        self,
        work: Callable[Concatenate[Connection, Args], Result],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Result:
        """Returns once the commit is durable. On PostgreSQL, writes run side by side."""
        with metrics.WRITE_SECONDS.time():
            result = await self._write_in(self._writers, lambda link: work(link, *args, **kwargs))
        self._full_until = 0
        return result

    async def write_urgently(self, work: Callable[[Connection], Result]) -> Result:
        """Writes as `write` does, but is never queued behind other writes."""
        return await self._write_in(self._urgent, work)

    def close(self) -> None:
        """Waits for the writes that have been asked for."""
        self._closed = True
        for threads in (self._readers, self._writers, self._urgent):
            threads.shutdown()
        self.engines.reading.dispose()
        self.engines.writing.dispose()

    async def _write_in(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], Result]
    ) -> Result:
        def write(connection: Connection) -> Result:
            if self.engines.before_writing:
                connection.exec_driver_sql(self.engines.before_writing)
            return work(connection)

        given_up = self.disk.spares_given_up
        try:
            return await self._in(threads, self.engines.writing, write)
        except Unavailable as failure:
            if failure.code != "disk_full":
                raise
            self.disk.give_up_spare()
            if self.disk.spares_given_up == given_up:
                raise
        return await self._in(threads, self.engines.writing, write)

    async def _in(
        self, threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], Result]
    ) -> Result:
        if self._closed:
            raise Unavailable(t("The server is stopping. Try again in a moment."))
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, _run, engine, work)
        except (IntegrityError, ProgrammingError, DataError):
            raise  # The query is at fault, not the database.
        except DBAPIError as error:
            if _code(error) == _READ_ONLY:
                engine.dispose()  # After a failover, new connections find the new primary.
            raise self._unavailable(error) from error

    def _unavailable(self, error: DBAPIError) -> Unavailable:
        metrics.DATABASE_FAILURES.inc()
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            log.warning("The database is failing: %s", _first_line(error))
        if _code(error) in _DISK_FULL:
            self._full_until = time.monotonic() + _FULL_FOR_SECONDS
            return disk_full()
        return Unavailable(t("The database is not answering. Try again in a moment."))


@contextmanager
def attach_database(settings: Settings) -> Iterator[Database]:
    """The database as it is, beside any server that is running."""
    file = database_file(settings.data)
    if settings.database:
        engines, disk = postgresql_engines(settings.database), Disk()
    elif file.is_file():
        engines, disk = sqlite_engines(file), Disk(file)
    else:
        raise SetupError(f"There is no Crowdwords data in {settings.data}. Check --data.")
    with closing(Database(engines, disk)) as database:
        yield database


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """Turns a failure of the database or the disk into one line that a command can show."""
    try:
        yield
    except DBAPIError as error:
        raise SetupError(f"Cannot {doing}: {_first_line(error)}") from None
    except OSError as error:
        raise SetupError(f"Cannot {doing}: {error}") from None


def _first_line(error: DBAPIError) -> str:
    """Returns what the driver said, without the lines that may quote stored values."""
    return str(error.orig).partition("\n")[0]


def _run(engine: Engine, work: Callable[[Connection], Result]) -> Result:
    attempts_left = _ATTEMPTS
    while True:
        attempts_left -= 1
        committing = False
        try:
            with engine.begin() as connection:
                result = work(connection)
                committing = True
            return result
        except DBAPIError as error:
            # A pooled connection that died while idle fails before it has done anything.
            stale = error.connection_invalidated and not committing
            if not attempts_left or not (stale or _code(error) in _WORTH_RETRYING):
                raise


def _code(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorname", None)
