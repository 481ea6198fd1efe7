"""Decides when this process referees a room, and when it must stop."""

import asyncio
import dataclasses
import time
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from crowdwords.chat.twitch import TwitchChat
from crowdwords.errors import Unavailable
from crowdwords.places import MAIN, Access
from crowdwords.services import Services
from crowdwords.settings import Settings
from crowdwords.storage import Batcher
from crowdwords.tasks import spawn
from crowdwords.wordle import store
from crowdwords.wordle.audience.audience import Audience
from crowdwords.wordle.bank import Bank
from crowdwords.wordle.game import Saved
from crowdwords.wordle.referee.desk import Desk
from crowdwords.wordle.referee.keeper import Keeper
from crowdwords.wordle.referee.referee import Referee
from crowdwords.wordle.relay import Relay
from crowdwords.wordle.store import Charge, Save

_PULSE_SECONDS = 0.5
_SUSPECT_SECONDS = 1.5  # Of silence from the referee, before trying to take its place.
_MISSING_SECONDS = 6  # Before votes are refused.


class Chair:
    """The referee's place in this process. It is empty while another process has the room."""

    def __init__(
        self,
        services: Services,
        access: Access,
        bank: Bank,
        relay: Relay,
        audience: Audience,
        saves: Batcher[Save, bool],
        twitch: TwitchChat,
    ) -> None:
        self.referee: Referee | None = None
        self._services = services
        self._access = access
        self._bank = bank
        self._relay = relay
        self._audience = audience
        self._saves = saves
        self._twitch = twitch
        self._holder: str | None = None
        self._watching: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self.referee is not None and self.referee.busy

    async def start(self, charge: Charge) -> None:
        if self._services.lease.contested:
            self._watching = spawn(self._watch())
            await self._try_to_referee()
            self._audience.reporter.report()
        else:
            self._become_referee(charge, self._services.lease.holder)

    def access_changed(self) -> None:
        if self._access.gone:
            self._stop_refereeing()
        elif self.referee is not None:
            self.referee.drop_banned()

    def close(self) -> None:
        self._stop_refereeing()
        if self._watching is not None:
            self._watching.cancel()
        if self._holder is not None:
            spawn(self._give_up_charge(self._holder))

    async def _watch(self) -> None:
        """Among several processes: shows signs of life, and replaces a referee that shows none."""
        while not self._access.gone:
            await asyncio.sleep(_PULSE_SECONDS)
            self._audience.reporter.report_soon()
            if self.referee is not None and not self.referee.in_charge:
                self._stop_refereeing()
            silence = time.monotonic() - self._audience.heard_at
            self._audience.ballots.referee_missing = silence > _MISSING_SECONDS
            if self.referee is not None and self._audience.ballots.referee_missing:
                # It cannot hear even itself, so the bus is down here. Others may do better.
                self._stop_refereeing()
                await self._give_up_charge(self._services.lease.holder)
            elif self.referee is not None:
                self.referee.pulse()
            elif silence > _SUSPECT_SECONDS and self._services.bus.connected:
                await self._try_to_referee()

    async def _try_to_referee(self) -> None:
        lease, key = self._services.lease, self._access.place.key
        if lease.holds(holder := lease.holder):
            self._holder = holder
            with suppress(Unavailable):
                if charge := await self._services.database.write(store.take_charge, key, holder):
                    self._become_referee(charge, holder)

    def _become_referee(self, charge: Charge, holder: str) -> None:
        self._stop_refereeing()
        self._audience.heard_at = time.monotonic()
        services, place = self._services, self._access.place
        if place.id == MAIN:
            charge = charge._replace(saved=_with_server_options(charge.saved, services.settings))
        keeper = Keeper(place.key, charge, self._bank, services.database, self._saves.submit)
        self.referee = Referee(
            self._access, self._relay, keeper, self._twitch, lambda: services.lease.holds(holder)
        )
        self._unsubscribe = self._relay.up.subscribe(Desk(self.referee).receive)

    def _stop_refereeing(self) -> None:
        if self.referee is not None:
            self._unsubscribe()
            self.referee.close()
            self.referee = None

    async def _give_up_charge(self, holder: str) -> None:
        while self._services.lease.holds(holder):
            with suppress(Unavailable):
                key = self._access.place.key
                await self._services.database.write(store.give_up_charge, key, holder)
                return
            await asyncio.sleep(1)


def _with_server_options(saved: Saved, settings: Settings) -> Saved:
    """Between a server option and the operator's page, whichever changed last wins."""
    now = {
        "vote_seconds": settings.vote_seconds,
        "cooldown_seconds": settings.cooldown_seconds,
        "voters_per_address": settings.address_voters,
    }
    changed: dict[str, Any] = {
        name: value for name, value in now.items() if saved.server_options.get(name) != value
    }
    return replace(saved, options=dataclasses.replace(saved.options, **changed), server_options=now)
