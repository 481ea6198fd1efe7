"""Lets one process at a time hold something, and frees it soon after that process dies."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select, update

from crowdwords.errors import SetupError, Unavailable
from crowdwords.storage.database import Database
from crowdwords.storage.tables import database_time, leases
from crowdwords.tasks import spawn

log = logging.getLogger(__name__)
LEASE_SECONDS = 3.0


class Lease:
    """One row for each process, renewed in the background, however many things it holds.

    A process takes something by writing `holder` into its row where `is_free`, and may act on it
    while `holds(that holder)`. That turns false here before anyone else can find the row free. A
    lease that lapses is never revived: the process goes on under a new name, holding nothing.

    Until `start`, nothing is stored and nothing lapses, which suits a process that is known to be
    alone.
    """

    def __init__(self, database: Database, clock: Callable[[], float] = time.monotonic) -> None:
        self.holder = _new_name()
        self._database = database
        self._clock = clock
        self._valid_until = inf
        self._renewing: asyncio.Task[None] | None = None

    @property
    def contested(self) -> bool:
        return self._renewing is not None

    def holds(self, holder: str) -> bool:
        return holder == self.holder and self._clock() < self._valid_until

    @staticmethod
    def is_free(connection: Connection, column: ColumnElement[str]) -> ColumnElement[bool]:
        alive = select(leases.c.holder).where(leases.c.expires_at > database_time(connection))
        return or_(column.is_(None), column.not_in(alive))

    async def start(self, exclusive: bool) -> None:
        """Refuses to run beside another process if either of the two is `exclusive`."""
        # A rival that was killed a moment ago looks alive until its lease runs out.
        give_up_at = self._clock() + LEASE_SECONDS + 1
        while not await self._begin(exclusive):
            if self._clock() > give_up_at:
                raise SetupError("Another server uses this database. Give all of them --nats.")
            await asyncio.sleep(LEASE_SECONDS / 12)
        self._renewing = spawn(self._keep(exclusive))

    async def close(self) -> None:
        """Frees at once whatever this process holds."""
        self._valid_until = -inf
        if self._renewing:
            self._renewing.cancel()
            with suppress(Unavailable):
                await self._database.write_urgently(partial(_resign, self.holder))

    async def _begin(self, exclusive: bool) -> bool:
        holder, asked_at = _new_name(), self._clock()
        if not await self._database.write_urgently(partial(_enrol, holder, exclusive)):
            return False
        self.holder, self._valid_until = holder, asked_at + LEASE_SECONDS
        return True

    async def _keep(self, exclusive: bool) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 6)
            with suppress(Unavailable):
                if not await self._renew() and await self._begin(exclusive):
                    log.warning("This process's lease ran out, and it has taken a new one")

    async def _renew(self) -> bool:
        holder, asked_at = self.holder, self._clock()
        if not self.holds(holder):
            return False
        extended = await self._database.write_urgently(partial(_extend, holder))
        self._valid_until = asked_at + LEASE_SECONDS if extended and self.holds(holder) else -inf
        return self.holds(holder)


def _new_name() -> str:
    return secrets.token_hex(6)


def _enrol(holder: str, exclusive: bool, connection: Connection) -> bool:
    now = database_time(connection)
    connection.execute(delete(leases).where(leases.c.expires_at <= now))
    rivals = select(leases.c.holder) if exclusive else select(leases).where(leases.c.exclusive)
    if connection.execute(rivals.limit(1)).first():
        return False
    connection.execute(
        insert(leases).values(holder=holder, expires_at=now + LEASE_SECONDS, exclusive=exclusive)
    )
    return True


def _extend(holder: str, connection: Connection) -> bool:
    now = database_time(connection)
    mine = update(leases).where(leases.c.holder == holder, leases.c.expires_at > now)
    return connection.execute(mine.values(expires_at=now + LEASE_SECONDS)).rowcount == 1


def _resign(holder: str, connection: Connection) -> None:
    connection.execute(delete(leases).where(leases.c.holder == holder))
