"""Rooms and worlds are in memory only while they are in use."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import ExitStack
from typing import Generic, Protocol, TypeVar

from crowdwords import metrics
from crowdwords.chat import ChatEvent
from crowdwords.places.access import Access
from crowdwords.places.codes import read_code
from crowdwords.places.match import MatchStatus
from crowdwords.places.places import Places
from crowdwords.places.store import MAIN, Game, not_found
from crowdwords.players.limits import caller
from crowdwords.tasks import spawn
from crowdwords.words.language import ENGLISH

KEEP_ALIVE_SECONDS = 5
_IDLE_CHECKS = 3
_PLACE_BYTES = 40_000


class OpenPlace(Protocol):
    """A room or a world that is in memory."""

    @property
    def list_bytes(self) -> int:
        """The most memory that its host's list takes, with all that is made from it."""

    async def present(self) -> Collection[int]:
        """The ids of those who are connected to it, through any process."""

    async def match_status(self) -> MatchStatus: ...

    async def hear_chat(self, events: Sequence[ChatEvent], address: str | None) -> None:
        """Plays relayed chat, at that address's cost. Raises Refusal if it takes none."""

    async def delete_lesson(self, lesson: int) -> None:
        """Removes it, and whatever else in the game says who had its words. Raises Refusal."""

    def keep_alive(self) -> bool:
        """Called every KEEP_ALIVE_SECONDS, to send heartbeats. Returns whether it is in use."""

    def close(self) -> None:
        """Stops all timers and subscriptions, and leaves no cycle that would keep it in memory."""


Open = TypeVar("Open", bound=OpenPlace)


class Registry(Generic[Open]):
    """Opens each place of one game on demand, and closes it 10 to 15 s after its last use.

    For as long as a place is open, it counts against the budget of the address that opened it.
    """

    def __init__(
        self, game: Game, places: Places, build: Callable[[Access], Awaitable[Open]]
    ) -> None:
        self._game = game
        self._places = places
        self._build = build
        self._open: dict[str, tuple[Open, Access]] = {}
        self._opening: dict[str, asyncio.Task[Open]] = {}
        self._closing: dict[str, ExitStack] = {}
        self._idle_for: dict[str, int] = {}
        self._checking = spawn(self._close_idle())
        metrics.OPEN_PLACES.labels(game).set_function(self._open.__len__)

    def get(self, place_id: str, player: int | None = None) -> Open | None:
        """The place, if it is open and that player can join it with no waiting."""
        if place_id not in self._open:
            return None
        opened, access = self._open[place_id]
        if access.gone or access.needs_team(player):
            return None
        self._idle_for.pop(place_id, None)
        return opened

    async def open(self, typed_id: str, player: int | None = None) -> Open:
        """Also gives the player a team, if they need one. Raises Refusal."""
        if player is not None:
            await (await self.access(typed_id)).give_team(player)
        place_id = typed_id if typed_id in self._open else read_code(typed_id)
        if place_id is not None and (opened := self.get(place_id)) is not None:
            return opened
        if place_id is None or place_id in self._open:
            raise not_found(self._game)
        if place_id not in self._opening:
            address = None if place_id == MAIN else caller.get()
            self._places.budget.check_memory(address)
            self._opening[place_id] = asyncio.create_task(self._load(place_id, address))
        return await asyncio.shield(self._opening[place_id])

    async def access(self, typed_id: str) -> Access:
        """Opens the place, if it is not open. Raises Refusal."""
        await self.open(typed_id)
        return self._open[read_code(typed_id) or ""][1]

    def __iter__(self) -> Iterator[Open]:
        return (opened for opened, _ in self._open.values())

    def close(self) -> None:
        for task in (self._checking, *self._opening.values()):
            task.cancel()
        for place_id in list(self._open):
            self._evict(place_id)

    async def _load(self, place_id: str, address: str | None) -> Open:
        try:
            with ExitStack() as undo:
                access = await self._places.watch_access(self._game, place_id)
                undo.callback(self._places.unwatch_access, access)
                for spoken in {ENGLISH, access.place.spoken}:  # Names are checked in both.
                    await asyncio.to_thread(spoken.load)
                opened = await self._build(access)
                undo.callback(opened.close)
                undo.callback(self._places.budget.hold(address, _PLACE_BYTES + opened.list_bytes))
                self._open[place_id], self._closing[place_id] = (opened, access), undo.pop_all()
            return opened
        finally:
            del self._opening[place_id]

    async def _close_idle(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            for count, place_id in enumerate(list(self._open), 1):
                self._check_use(place_id)
                if count % 32 == 0:
                    await asyncio.sleep(0)

    def _check_use(self, place_id: str) -> None:
        opened, access = self._open[place_id]
        if not access.gone and (opened.keep_alive() or place_id == MAIN):
            self._idle_for.pop(place_id, None)
        else:
            self._idle_for[place_id] = self._idle_for.get(place_id, 0) + 1
            if self._idle_for[place_id] >= _IDLE_CHECKS:
                self._evict(place_id)

    def _evict(self, place_id: str) -> None:
        del self._open[place_id]
        self._idle_for.pop(place_id, None)
        self._closing.pop(place_id).close()
