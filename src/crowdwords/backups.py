"""Backing up, restoring and moving an installation. A backup is one SQLite file, from any."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from urllib.parse import quote

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from crowdwords.errors import SetupError
from crowdwords.search.records.worlds import renew_epochs
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database, explained
from crowdwords.storage.engines import sqlite_engines
from crowdwords.storage.folder import database_file, draft_in, sole_use_of
from crowdwords.storage.schema import is_current, migrate, revision_of
from crowdwords.storage.secrets import read_secret, replace_secret
from crowdwords.storage.transfer import Progress, transfer


def back_up(settings: Settings, file: Path, progress: Progress) -> None:
    """The server may be running. `file` appears only once it is whole."""
    if file.exists():
        raise SetupError(f"{file} exists already. Choose another name.")
    with explained("back up"), attach_database(settings) as live, draft_in(file.parent) as draft:
        if settings.database:
            with live.engines.reading.begin() as source, _opened(draft) as target:
                if not is_current(source):
                    raise SetupError("Back up with the version of Crowdwords that runs there.")
                _transfer(source, target, progress)
        else:
            _snapshot(database_file(settings.data), draft)
        _publish(draft, file)


def restore(settings: Settings, file: Path, progress: Progress) -> Path | None:
    """Returns where the database that was in the data folder has been put, if there was one."""
    if not file.is_file():
        raise SetupError(f"There is no file {file}.")
    with explained("restore"):
        if settings.database:
            with draft_in(Path(gettempdir())) as draft, _prepared(file, draft) as source:
                _fill_postgresql(settings, source, progress)
            return None
        with sole_use_of(settings.data), draft_in(settings.data) as draft:
            with _prepared(file, draft) as restored:
                _keep_operator_key(database_file(settings.data), restored)
            former = _set_aside(database_file(settings.data))
            _publish(draft, database_file(settings.data))
            return former


def copy_to_postgresql(settings: Settings, progress: Progress) -> None:
    """The folder's server must be stopped, or what it stored meanwhile would be left behind."""
    if not settings.database:
        raise SetupError("Say where to copy to, with --database postgresql://...")
    folder = settings.model_copy(update={"database": None})
    with (
        explained("copy"),
        attach_database(folder) as database,
        sole_use_of(settings.data),
        database.engines.writing.begin() as source,
    ):
        migrate(source)
        _fill_postgresql(settings, source, progress)


def _fill_postgresql(settings: Settings, source: Connection, progress: Progress) -> None:
    with attach_database(settings) as database, database.engines.writing.begin() as target:
        if revision_of(target) is not None:
            raise SetupError("Crowdwords has used that database. Give it a new, empty one.")
        _transfer(source, target, progress)
        target.exec_driver_sql("ANALYZE")


def _transfer(source: Connection, target: Connection, progress: Progress) -> None:
    # Every package must declare its tables, or they would be left out. That is slow to import.
    import crowdwords.app  # noqa: F401

    transfer(source, target, progress)


@contextmanager
def _prepared(backup: Path, draft: Path) -> Iterator[Connection]:
    _snapshot(backup, draft)
    with _opened(draft) as connection:
        if revision_of(connection) is None:
            raise SetupError(f"{backup} is not a Crowdwords backup.")
        migrate(connection)
        renew_epochs(connection)
        yield connection


def _keep_operator_key(current: Path, restored: Connection) -> None:
    """Or a key that was renewed since the backup would work again.

    Opening `current` also takes in the log that a crash has left beside it. It may be damaged.
    """
    if current.stat().st_size:
        with suppress(SQLAlchemyError, sqlite3.Error), _opened(current) as connection:
            if read_secret(connection, "tokens") == read_secret(restored, "tokens"):
                replace_secret(restored, "operator", read_secret(connection, "operator"))


def _snapshot(source: Path, target: Path) -> None:
    # Path.as_uri() would turn a network path's server into a host, which SQLite refuses.
    uri = f"file:{quote(bytes(source), safe='')}?mode=ro"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as link:
            link.set_progress_handler(lambda: None, 10_000)  # Python hears signals only in Python.
            link.execute("SELECT 1 FROM sqlite_master")  # VACUUM would blame damage on the target.
            link.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise SetupError(f"Cannot copy {source}: {error}.") from None


def _publish(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())  # Or a power cut could leave the name on half a file.
    draft.replace(file)


@contextmanager
def _opened(file: Path) -> Iterator[Connection]:
    engine = sqlite_engines(file).writing
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()
    # Leaves one file, with no log beside it, that opens even from a read-only disk.
    with closing(sqlite3.connect(file)) as link:
        link.execute("PRAGMA journal_mode=DELETE")


def _set_aside(file: Path) -> Path | None:
    if file.stat().st_size == 0:
        return None
    former = file.with_stem(f"replaced-{time.time_ns()}")
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{suffix}")).exists():
            part.rename(f"{former}{suffix}")
    return former
