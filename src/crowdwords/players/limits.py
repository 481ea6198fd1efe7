"""How often a player or an address may act, and what an address may store, hold and guess.

All of it is counted in this process. Many honest players can share an address, so its budget is
sized for a school of 1,000. The address None, which is loopback, has no limits.
"""

import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from enum import IntEnum

from crowdwords.errors import TooMuch
from crowdwords.settings import Settings
from crowdwords.storage.disk import Disk
from crowdwords.text import t

caller: ContextVar[str | None] = ContextVar("caller", default=None)
"""The address whose HTTP call, or whose arriving socket, the current task is serving."""

Release = Callable[[], None]
_MB = 1_000_000
_HOSTS_EXTRA = 0.25
_PLAYER_GUESSES_PER_HOUR = 200
_CLOSING_SECONDS = 15


class Rate:
    """A token bucket for each key, kept as one number: the time at which it is full again."""

    def __init__(
        self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._interval = 1 / per_second
        self._allowance = (burst - 1) * self._interval * (1 + 1e-6)
        self._clock = clock
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = 1024

    def __len__(self) -> int:
        return len(self._full_at)

    def allow(self, key: Hashable) -> bool:
        """Spends one token, if there is one. The key None is exempt."""
        if key is None:
            return True
        now = self._clock()
        full_at = max(now, self._full_at.get(key, now))
        if full_at - now > self._allowance:
            return False
        self._full_at[key] = full_at + self._interval
        if len(self._full_at) > self._prune_at:
            self._prune(now)
        return True

    def wait(self, key: Hashable, overdraft: float = 0) -> float:
        """Returns the seconds until there is a token. `overdraft` is a share of the burst."""
        if key not in self._full_at:
            return 0
        return max(0, self._full_at[key] - self._clock() - self._allowance * (1 + overdraft))

    def charge(self, key: Hashable, tokens: float = 1) -> None:
        """Spends tokens even if that leaves a debt. A negative number gives some back."""
        now = self._clock()
        self._full_at[key] = max(now, self._full_at.get(key, now)) + tokens * self._interval
        if len(self._full_at) > self._prune_at:
            self._prune(now)

    def spend(self, key: Hashable, message: str, tokens: float = 1) -> None:
        """Is `allow` for a call over HTTP, and raises TooMuch."""
        if not self.allow(key):
            raise TooMuch(message, self.wait(key))
        if tokens != 1 and key in self._full_at:
            self.charge(key, tokens - 1)

    def refund(self, key: Hashable) -> None:
        if key in self._full_at:
            self.charge(key, -1)

    def _prune(self, now: float) -> None:
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        self._prune_at = 1024 + 2 * len(self._full_at)


class _Lifted(Rate):
    def allow(self, key: Hashable) -> bool:
        return True


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.lifted = settings.no_rate_limits
        rate = _Lifted if self.lifted else Rate
        self.votes = rate(settings.votes_per_second, settings.vote_burst)
        self.claims = rate(settings.claims_per_second, settings.claim_burst)
        self.address_tokens = rate(settings.address_tokens_per_second, settings.address_token_burst)
        per_second = settings.address_claims_per_second
        self.address_claims = rate(per_second, max(settings.claim_burst, int(per_second)))
        per_hour = settings.address_creations_per_hour
        self.address_creations = rate(per_hour / 3600, per_hour)
        dailies = settings.address_daily_games
        self.address_dailies = rate(dailies / 86_400, dailies)
        # A browser makes one room for solo play, as it asks for one token.
        self.address_solos = rate(settings.address_tokens_per_second, settings.address_token_burst)
        # Reading a list is real work, and a form previews it as the host types. A short list
        # counts as a part of one.
        self.address_previews = rate(2, 20)

        # These hold up the few threads that read the database for everyone.
        self.address_large_views = rate(5, 60)


class Cost(IntEnum):
    """About how many bytes each thing takes on the disk."""

    SOLVER = 17  # Any voter may be one, and a game stores their ids.
    SECRET_VOTE = 20  # A game with a secret ballot stores every word that was voted for.
    RESULT = 50  # A pupil's row in a lesson, or a word that they had in it.
    LESSON_WORD = 80  # Its clue comes on top.
    ROW = 150
    CLAIM = 200  # Taking it back is free, since what is kept of it is smaller.
    GAME = 200
    CLUE = 800
    PARTICIPANT = 900  # This includes their rows in the standings.
    SEAT = 40  # A match deals a board for every few players.
    PUZZLE = 400  # A pupil's boards are deleted at the next lesson, and their results are not.
    PLAYERS_CALL = 200
    HOSTS_CALL = 1000  # The largest is a skipped game, with its clue.
    FIRST_IN_CHUNK = 4000  # It also has overview tiles drawn, which is slow.


class Budget:
    def __init__(
        self, settings: Settings, disk: Disk, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.disk = disk
        self._lifted = settings.no_rate_limits
        self._daily = settings.address_stored_megabytes * _MB
        self._stored = Rate(self._daily / 86_400, self._daily, clock)
        self._memory = settings.address_memory_megabytes * _MB
        self._chunks = settings.address_chunks
        self._held: Counter[Hashable] = Counter()
        hourly = settings.address_wrong_guesses
        self._guesses = Rate(hourly / 3600, hourly, clock)
        self._own_guesses = Rate(_PLAYER_GUESSES_PER_HOUR / 3600, _PLAYER_GUESSES_PER_HOUR, clock)

    def check_storing(self, address: str | None, host: bool = False) -> None:
        """Raises TooMuch. Hosts may go further, so that their players cannot disarm them."""
        if wait := self._stored.wait(address, _HOSTS_EXTRA * host):
            raise TooMuch(t("Your network has saved too much today. Try again later."), wait)

    def count_stored(self, address: str | None, size: int) -> None:
        """Bytes count for more on a small disk, where a day's budget is the room that is left."""
        if address is not None and not self._lifted:
            self._stored.charge(address, size * max(1, self._daily / max(self.disk.room, _MB)))

    def store(self, address: str | None, size: int) -> None:
        """Counts bytes that are about to be stored, or raises TooMuch."""
        self.check_storing(address)
        self.count_stored(address, size)

    def check_memory(self, address: str | None) -> None:
        """Raises TooMuch if the address may hold no more."""
        self._check_held(("bytes", address), self._memory)

    def hold(self, address: str | None, size: int) -> Release:
        """Counts bytes of memory until the result is called, or raises TooMuch."""
        self.check_memory(address)
        return self._hold(address, size, ("bytes", address))

    def hold_chunk(self, address: str | None, player: int | None) -> Release:
        """Likewise for a chunk. One player, or all those with no token, may have a quarter."""
        shared, own = ("chunks", address), ("chunks", address, player)
        self._check_held(shared, self._chunks)
        self._check_held(own, max(256, self._chunks // 4))
        return self._hold(address, 1, shared, own)

    def guess(self, address: str | None, player: int, place: int, listed: bool) -> None:
        """Counts a word that the dictionary lacks, unless it is on the host's list.

        After too many it raises TooMuch for listed words too, so that nothing tells them apart.
        """
        if address is None or self._lifted:
            return
        shared, own = (address, place), (player, place)
        if wait := max(self._guesses.wait(shared), self._own_guesses.wait(own)):
            raise TooMuch(t("Too many guesses were not words. Try again in a moment."), wait)
        if not listed:
            self._guesses.charge(shared)
            self._own_guesses.charge(own)

    def _check_held(self, key: Hashable, most: int) -> None:
        if self._held[key] >= most:
            message = t("Your network has too much open at once. Try again in a moment.")
            raise TooMuch(message, _CLOSING_SECONDS, "address_full")

    def _hold(self, address: str | None, amount: int, *keys: Hashable) -> Release:
        if address is None or self._lifted:
            return _nothing
        for key in keys:
            self._held[key] += amount

        def release() -> None:
            for key in keys:
                self._held[key] -= amount
                if not self._held[key]:
                    del self._held[key]

        return release


def _nothing() -> None:
    pass
