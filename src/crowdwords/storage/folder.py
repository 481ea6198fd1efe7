"""The data folder of a SQLite installation, and the drafts that backups and restores write."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from crowdwords.errors import SetupError


def database_file(folder: Path) -> Path:
    return folder / "crowdwords.sqlite3"


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Creates the folder, and keeps other servers out. The lock ends with the process."""
    lock = FileLock(folder / "server.lock", blocking=False, thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
        # The database holds the signing secret, and SQLite gives its side files the same mode.
        if not database_file(folder).exists():
            database_file(folder).touch(mode=0o600)
    except Timeout:
        raise SetupError(
            f"Another Crowdwords server is using {folder}. Stop it, or choose another --data."
        ) from None
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {folder} ({error.strerror}). Choose another --data."
        ) from None
    try:
        _clear_abandoned_drafts(folder)
        yield
    finally:
        lock.release()


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A hidden, empty file. If the process is killed, the next draft in `folder` removes it."""
    _clear_abandoned_drafts(folder)
    with (
        TemporaryDirectory(prefix=".crowdwords-", dir=folder) as scratch,
        FileLock(Path(scratch, "lock")),
    ):
        draft = Path(scratch, "draft.sqlite3")
        draft.touch(mode=0o600)  # It will hold the signing secret.
        yield draft


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in list(folder.glob(".crowdwords-*/draft.sqlite3")):
        with suppress(OSError):  # That includes Timeout, while the draft's writer lives.
            with FileLock(draft.with_name("lock"), blocking=False):
                draft.unlink()
            shutil.rmtree(draft.parent)
