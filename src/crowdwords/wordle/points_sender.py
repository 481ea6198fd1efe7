"""Tells each of a room's players in this process what they earned in the game that has ended."""

import asyncio
from collections.abc import Callable, Collection, Mapping

from msgspec import Raw

from crowdwords.errors import Unavailable
from crowdwords.places import Access
from crowdwords.places.standings import Period
from crowdwords.realtime import frame
from crowdwords.realtime.topic import SOCKETS_PER_TURN
from crowdwords.storage import Database
from crowdwords.tasks import spawn
from crowdwords.wordle import messages as m
from crowdwords.wordle.game import RoomState
from crowdwords.wordle.store import rank_points_again, read_points, shown_period


class PointsSender:
    def __init__(
        self,
        access: Access,
        database: Database,
        present: Collection[int],
        send_to: Callable[[int, bytes], None],
    ) -> None:
        self._place = access.place.key
        self._database = database
        self._present = present
        self._send_to = send_to
        self._game = 0
        self._period: Period | None = None
        self._is_over = False
        self._for_joiners: Mapping[int, Raw] = {}
        self._told: Mapping[int, Raw] = {}
        self._sending = asyncio.Lock()
        self._bans_moved_ranks = bool(access.banned)

    def greeting(self, player: int) -> bytes:
        """For a player who joins before the next game. It is empty if they earned nothing."""
        return _framed(self._for_joiners[player]) if player in self._for_joiners else b""

    def follow(self, room: RoomState) -> None:
        """Call this with all news of an ended game, since it also tries again after a failure."""
        self._is_over = room.game.outcome in ("won", "lost")
        if not self._is_over:
            self._for_joiners = {}
        elif room.game.number != self._game:
            self._game, self._period, self._for_joiners = room.game.number, shown_period(room), {}
            spawn(self._send())

    def bans_changed(self) -> None:
        """Tells those whose rank has changed again."""
        self._bans_moved_ranks = True
        spawn(self._send(only_after_bans=True))

    async def _send(self, only_after_bans: bool = False) -> None:
        async with self._sending:
            game, period, moved = self._game, self._period, self._bans_moved_ranks
            if period is None or (only_after_bans and not moved):
                return
            self._bans_moved_ranks, points = False, {}
            try:
                if moved:
                    points = await self._database.read(rank_points_again, self._place, game, period)
                else:
                    points = await self._database.read(read_points, self._place, game)
            except Unavailable:
                self._game = 0
            if not points:
                self._bans_moved_ranks |= moved
                return
            before, self._told = self._told, points
            self._for_joiners = points if self._is_over and self._game == game else {}
            untold = [
                each for each in self._present if points.get(each) not in (None, before.get(each))
            ]
            for count, player in enumerate(untold, 1):
                self._send_to(player, _framed(points[player]))
                if count % SOCKETS_PER_TURN == 0:
                    await asyncio.sleep(0)


def _framed(points: Raw) -> bytes:
    return frame(m.encode(m.YourPoints(bytes(points)), 0))
