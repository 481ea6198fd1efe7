"""Enforces bans and the lock, for a room or a world that is open in this process."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from crowdwords.errors import Refusal, TooMuch, Unavailable
from crowdwords.places.store import Place, not_found
from crowdwords.players.limits import caller
from crowdwords.realtime import CloseCode, Socket, SocketRefusal, close_all
from crowdwords.tasks import spawn
from crowdwords.text import t

_REMEMBERED = 5000
_MESSAGES = {
    "banned": t("The host has removed you from this game."),
    "locked": t("The host has locked this game to newcomers."),
}


class StoredAccess(NamedTuple):
    place: Place
    banned: set[int]
    known: set[int]
    """Those who get past the lock. It is empty while there is no lock."""
    teams: dict[int, int]
    """Each participant's team, from 1. It is empty in a game without teams."""


class Access:
    """Every socket and every call of a player is checked here.

    `Places.watch_access` makes one, and keeps it current on every process. The game sets
    `connected` to list the players who have a socket here, and `on_change` to hear of a new
    setting, name, team, ban or lock, or that the place is `gone`.
    """

    def __init__(
        self, stored: StoredAccess, on_arrival: Callable[[Place, int, str | None], Awaitable[None]]
    ) -> None:
        self.place, self.banned, self.known, self.teams = stored
        self.gone = False
        self.connected: Callable[[], Iterable[int]] = tuple
        self.on_change: Callable[[], None] = lambda: None
        self._on_arrival = on_arrival
        self._recent: OrderedDict[int, None] = OrderedDict()

    def check(self, player: int) -> None:
        """Raises Refusal unless the player may make a call over HTTP."""
        if self.gone:
            raise not_found(self.place.game)
        if reason := self._objection(player, caller.get()):
            raise Refusal(403, reason, _MESSAGES[reason])

    def admit(self, socket: Socket) -> None:
        """Raises SocketRefusal unless the socket may join. Anyone may watch."""
        if self.gone:
            raise SocketRefusal(CloseCode.NOT_FOUND, "not_found")
        try:
            reason = socket.player is not None and self._objection(socket.player, socket.address)
        except TooMuch:
            raise SocketRefusal(CloseCode.TRY_LATER, "address_full") from None
        if reason:
            raise SocketRefusal(CloseCode.KEPT_OUT, reason)

    def needs_team(self, player: int | None) -> bool:
        """Whether `give_team` must be awaited before this player is let in."""
        if not self.place.teams or player is None or player in self.teams:
            return False
        return player not in self.banned and (not self.place.locked or player in self.known)

    async def give_team(self, player: int | None) -> None:
        if player is not None and self.needs_team(player):
            await self._on_arrival(self.place, player, caller.get())
            if self.needs_team(player):
                raise Unavailable(t("The teams cannot be changed just now. Try again in a moment."))

    def eject(self, sockets: Iterable[Socket]) -> None:
        """Closes the sockets of banned players, or all of them if the place is gone."""
        if self.gone:
            spawn(close_all(list(sockets), CloseCode.NOT_FOUND, "not_found"))
        elif self.banned:
            for socket in [each for each in sockets if each.player in self.banned]:
                socket.close(CloseCode.KEPT_OUT, "banned")

    def recent_players(self) -> set[int]:
        """Those whom a new lock must not shut out, such as one whose phone has just slept."""
        return {*self.connected(), *self._recent}

    def _objection(self, player: int, address: str | None) -> str | None:
        if player in self.banned:
            return "banned"
        if self.place.locked and player not in self.known:
            return "locked"
        if player not in self._recent and player not in self.teams:
            self._on_arrival(self.place, player, address)
        self._recent[player] = None
        self._recent.move_to_end(player)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return None
