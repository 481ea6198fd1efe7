"""Decides when this process is a room's referee, and when it must stop."""

import asyncio
import dataclasses
import time
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from crowdwords.errors import Unavailable
from crowdwords.places import MAIN, Access
from crowdwords.settings import Settings
from crowdwords.tasks import spawn
from crowdwords.wordle import store
from crowdwords.wordle.audience import Audience
from crowdwords.wordle.game import RoomState
from crowdwords.wordle.lists import RoomLists
from crowdwords.wordle.referee import Backends, Referee
from crowdwords.wordle.relay import Relay

_CHECK_SECONDS = 0.5
# After this much silence from the referee, a process tries to take over, and later refuses votes.
_SUSPECT_SECONDS = 1.5
_MISSING_SECONDS = 6
_RECONNECT_SECONDS = 20  # Pages and bots try again at least this often.
_PROCESS_STARTED = time.time()


class Election:
    """A process that runs alone is always the referee. Among several, the database picks one."""

    def __init__(
        self, backends: Backends, access: Access, lists: RoomLists, relay: Relay, audience: Audience
    ) -> None:
        self.referee: Referee | None = None
        """None while another process is the referee."""
        self._backends = backends
        self._services = backends.services
        self._access = access
        self._lists = lists
        self._relay = relay
        self._audience = audience
        self._holder: str | None = None
        self._interrupted_at = _PROCESS_STARTED if access.place.created_at < _PROCESS_STARTED else 0
        self._watching: asyncio.Task[None] | None = None

    async def start(self) -> None:
        services = self._services
        if services.lease.contested:
            self._watching = spawn(self._watch())
            await self._try_to_take_over()
            self._audience.reporter.report()
        else:
            handover = await services.database.read(store.read_handover, self._access.place.key)
            await self._become_referee(handover, None)
        if self.referee is not None:  # Each player's Initial then has the vote that they had.
            for tally in self.referee.machine.tallies:
                for voter, word, stamp, _ in tally.replay():
                    self._audience.ballots.note(voter, word, stamp)

    def access_changed(self) -> None:
        if self._access.gone:
            self._stop_refereeing()
        elif self.referee is not None:
            self.referee.access_changed()

    def close(self) -> None:
        self._stop_refereeing()
        if self._watching is not None:
            self._watching.cancel()
            self._watching = None  # A cancelled task keeps its frames, and through them the room.
        # A process that stops leaves its name on its rooms. Its lease ends, which frees them.
        if self._holder is not None and not self._backends.stopping.is_set():
            spawn(self._resign(self._holder))

    async def _watch(self) -> None:
        """Shows the other processes signs of life, and replaces a referee that shows none."""
        audience = self._audience
        while not self._access.gone:
            await asyncio.sleep(_CHECK_SECONDS)
            audience.reporter.report_soon()
            if self.referee is not None and not self.referee.in_charge:
                self._stop_refereeing()
            silence = time.monotonic() - audience.heard_at
            audience.ballots.referee_missing = silence > _MISSING_SECONDS
            if self.referee is not None and audience.ballots.referee_missing:
                # It cannot hear even itself, so the bus is down here. Others may do better.
                self._stop_refereeing()
                await self._resign(self._services.lease.holder)
            elif self.referee is not None:
                self.referee.check_audiences()
            elif silence > _SUSPECT_SECONDS and self._services.bus.connected:
                self._interrupted_at = time.time()
                await self._try_to_take_over()

    async def _try_to_take_over(self) -> None:
        lease, key = self._services.lease, self._access.place.key
        if lease.holds(holder := lease.holder):
            self._holder = holder
            with suppress(Unavailable):
                if handover := await self._services.database.write(store.take_over, key, holder):
                    await self._become_referee(handover, holder)

    async def _become_referee(self, handover: store.Handover, holder: str | None) -> None:
        self._stop_refereeing()
        await self._lists.load(handover.room.list_number, handover.room.next_list)
        self._audience.heard_at = time.monotonic()
        services = self._services
        if self._access.place.id == MAIN:
            handover = handover._replace(room=_with_options(handover.room, services.settings))
        if handover.interrupted or handover.votes.get(handover.room.tag):
            self._interrupted_at = time.time()
        parts = self._backends, self._access, self._relay, self._lists
        back_at = time.monotonic() + self._interrupted_at + _RECONNECT_SECONDS - time.time()
        self.referee = Referee(*parts, handover, holder, back_at)

    def _stop_refereeing(self) -> None:
        if self.referee is not None:
            self.referee.close()
            self.referee = None

    async def _resign(self, holder: str) -> None:
        while self._services.lease.holds(holder):
            with suppress(Unavailable):
                await self._services.database.write(store.resign, self._access.place.key, holder)
                return
            await asyncio.sleep(1)


def _with_options(room: RoomState, settings: Settings) -> RoomState:
    """Between a server option and the operator's page, whichever changed last wins."""
    now = {
        "vote_seconds": settings.vote_seconds,
        "cooldown_seconds": settings.cooldown_seconds,
        "voters_per_address": settings.address_voters,
    }
    changed: dict[str, Any] = {
        name: value for name, value in now.items() if room.server_options.get(name) != value
    }
    return replace(room, options=dataclasses.replace(room.options, **changed), server_options=now)
