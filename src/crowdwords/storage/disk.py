"""The disk under a SQLite database: how much room it has, and how deleted data gives room back."""

import logging
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from math import inf
from pathlib import Path

from crowdwords.errors import Unavailable
from crowdwords.text import t

log = logging.getLogger(__name__)
_MB = 2**20
_PAGE_BYTES = 4096
_SPARE_BYTES = 4 * _MB
_FULL_BYTES = 2 * _SPARE_BYTES
_INCREMENTAL = 2
_PAGES_AT_ONCE = 128
_MOST_LOG_PAGES = 8000


def disk_full() -> Unavailable:
    return Unavailable(t("The server's disk is full, so nothing can be saved."), "disk_full")


class Disk:
    """With no file it always has room, since PostgreSQL's disk cannot be seen from here.

    Deleting is a write, and needs room too. So play stops a little before the disk is full, and a
    spare file holds room in case another program fills it.
    """

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self.room: float = inf
        """The bytes that play may still use, as of the last `measure`."""
        self.full = False
        self.spares_given_up = 0
        """A write that failed for want of room is worth another try if this has risen since."""
        self._kept_for_play = 0
        self._reusable = 0

    @property
    def low(self) -> bool:
        """Whether the room that is left is kept for the games that exist."""
        return self.room < self._kept_for_play

    def measure(self) -> None:
        if self.file is not None:
            total, _, free = shutil.disk_usage(self.file.parent)
            self._kept_for_play = _FULL_BYTES + min(total // 25, 100 * _MB)
            self.room = free + self._reusable - _FULL_BYTES
            self.full = self.room <= 0

    def give_up_spare(self) -> None:
        if self.file is not None:
            with suppress(OSError):
                self.file.with_name("spare-room").unlink()
                self.spares_given_up += 1

    def prepare(self) -> None:
        """Call this before opening the database. It rewrites, once, a file that cannot shrink."""
        self.measure()
        if self.full:
            self.give_up_spare()
        elif self.file is not None and self.room > 3 * self.file.stat().st_size:
            # Opening the database reports any damage, and a file that cannot shrink still works.
            with suppress(sqlite3.Error), closing(sqlite3.connect(self.file)) as link:
                if _pragma(link, "auto_vacuum") != _INCREMENTAL:
                    link.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM")

    def tidy(self, writer: sqlite3.Connection) -> bool:
        """Gives a slice of free pages back to the disk. Returns whether there may be more."""
        assert self.file is not None
        was_low = self.low
        self.measure()
        # The log, and the growth that it holds back, must both fit in the room that is left.
        pages = int(min(max(self.room / 32 / _PAGE_BYTES, _PAGES_AT_ONCE), _MOST_LOG_PAGES))
        _pragma(writer, f"wal_autocheckpoint={pages}")
        _pragma(writer, f"journal_size_limit={2 * pages * _PAGE_BYTES}")
        unused = _pragma(writer, "freelist_count")
        shrinks = _pragma(writer, "auto_vacuum") == _INCREMENTAL
        self._reusable = 0 if shrinks else unused * _PAGE_BYTES
        if more := shrinks and unused >= _PAGES_AT_ONCE:
            writer.executescript(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
            if self.low or unused < 2 * _PAGES_AT_ONCE:
                _empty_log(writer)
        if self.low and not was_low:
            log.warning("The disk is nearly full, so new games are refused.")
        spare = self.file.with_name("spare-room")
        if not self.low and not spare.exists():
            spare.write_bytes(os.urandom(_SPARE_BYTES))  # A disk may compress zeros to nothing.
        return more


def _empty_log(writer: sqlite3.Connection) -> None:
    """A long reader, such as a backup, is not waited for."""
    patience = _pragma(writer, "busy_timeout")
    _pragma(writer, "busy_timeout=50")
    try:
        _pragma(writer, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(writer, f"busy_timeout={patience}")


def _pragma(link: sqlite3.Connection, text: str) -> int:
    return int(link.execute(f"PRAGMA {text}").fetchall()[0][0])
