"""Who may play in a place that is open in this process."""

from collections import OrderedDict
from collections.abc import Callable, Iterable

from crowdwords.errors import Refusal
from crowdwords.places.store import Place, not_found
from crowdwords.realtime import CloseCode, Socket, SocketRefusal, close_all
from crowdwords.tasks import spawn

_REMEMBERED = 5000
_MESSAGES = {
    "banned": "The host has removed you from this game.",
    "locked": "The host has locked this game to newcomers.",
}


class Access:
    """Made, and kept current on every process, by `Places.watch_access`.

    Its owner sets `occupants` to list the players with a socket inside, and `on_change` to hear
    of a new title, ban or lock, or that the place is `gone`.
    """

    def __init__(self, place: Place, banned: set[int], known: set[int]) -> None:
        self.place = place
        self.banned = banned
        self.known = known
        self.gone = False
        self.occupants: Callable[[], Iterable[int]] = tuple
        self.on_change: Callable[[], None] = lambda: None
        # A phone that is asleep when the host locks the access must still get back in.
        self._recent: OrderedDict[int, None] = OrderedDict()

    def check(self, player: int) -> None:
        """For a call over HTTP. Raises Refusal."""
        if self.gone:
            raise not_found(self.place.game)
        if reason := self._objection(player):
            raise Refusal(403, reason, _MESSAGES[reason])

    def admit(self, socket: Socket) -> None:
        """Raises SocketRefusal. Anyone may watch."""
        if self.gone:
            raise SocketRefusal(CloseCode.NOT_FOUND, "not_found")
        if socket.player is not None and (reason := self._objection(socket.player)):
            raise SocketRefusal(CloseCode.KEPT_OUT, reason)

    def eject(self, sockets: Iterable[Socket]) -> None:
        """Closes those that a change has left with no right to be inside."""
        if self.gone:
            spawn(close_all(list(sockets), CloseCode.NOT_FOUND, "not_found"))
        elif self.banned:
            for socket in [each for each in sockets if each.player in self.banned]:
                socket.close(CloseCode.KEPT_OUT, "banned")

    def insiders(self) -> set[int]:
        return {*self.occupants(), *self._recent}

    def _objection(self, player: int) -> str | None:
        if player in self.banned:
            return "banned"
        if self.place.locked and player not in self.known:
            return "locked"
        self._recent[player] = None
        self._recent.move_to_end(player)
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return None
