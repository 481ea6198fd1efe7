"""How many players are in a world, over all processes."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Collection
from itertools import islice

from msgspec import Struct, msgpack

from crowdwords.bus import Bus, Subject

MOST_NAMED = 2000  # Every process hears every list, so its size is bounded.
_REPEAT_SECONDS = 3
_FORGET_SECONDS = 10


class PlayerList(Struct, array_like=True):
    """The players that one process has in a world."""

    sender: int
    named: frozenset[int] = frozenset()
    unnamed: int = 0
    refresh: bool = False
    """Asks the others to say who they have, and to read the world's status again."""


_DECODER = msgpack.Decoder(PlayerList)


class Presence:
    """A player on two processes counts once, unless one of those has more than MOST_NAMED."""

    def __init__(self, bus: Bus, world: int, on_refresh: Callable[[], None]) -> None:
        self.here: Counter[int] = Counter()
        """How many sockets each player has in this process."""
        self._mentions: Counter[int] = Counter()  # It counts sockets here and names in lists.
        self._lists: dict[int, PlayerList] = {}
        self._heard_at: dict[int, float] = {}
        self._me = secrets.randbits(63)
        self._on_refresh = on_refresh
        self._subject: Subject[PlayerList] = Subject(bus, f"search.{world}", _DECODER)
        self.close = self._subject.subscribe(self._hear)
        self.announce(refresh=True)

    def count(self) -> int:
        recently = time.monotonic() - _FORGET_SECONDS
        for sender in [each for each, at in self._heard_at.items() if at < recently]:
            self._take(PlayerList(sender))
            del self._lists[sender], self._heard_at[sender]
        return len(self._mentions) + sum(listed.unnamed for listed in self._lists.values())

    def players(self) -> Collection[int]:
        self.count()
        return self._mentions.keys()

    def enter(self, player: int) -> None:
        self.here[player] += 1
        self._mentions[player] += 1
        self._changed = True

    def leave(self, player: int) -> None:
        _count_out(self.here, player)
        _count_out(self._mentions, player)
        self._changed = True
        if not self.here:
            self.announce()  # A world with no sockets is not polled, so say it now.

    def announce_if_due(self) -> None:
        if self._changed or time.monotonic() - self._said_at > _REPEAT_SECONDS:
            self.announce()

    def announce(self, refresh: bool = False) -> None:
        self._changed, self._said_at = False, time.monotonic()
        named = frozenset(islice(self.here, MOST_NAMED))
        self._subject.publish(PlayerList(self._me, named, len(self.here) - len(named), refresh))

    def _hear(self, listed: PlayerList) -> None:
        if listed.sender != self._me:
            self._take(listed)
            if listed.refresh:
                self.announce()
                self._on_refresh()

    def _take(self, listed: PlayerList) -> None:
        before = self._lists.get(listed.sender, PlayerList(listed.sender)).named
        self._lists[listed.sender], self._heard_at[listed.sender] = listed, time.monotonic()
        self._mentions.update(listed.named - before)
        for player in before - listed.named:
            _count_out(self._mentions, player)


def _count_out(counts: Counter[int], player: int) -> None:
    counts[player] -= 1
    if not counts[player]:
        del counts[player]
