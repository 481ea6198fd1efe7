"""How often a player or an address may act. budget.py bounds what their actions add up to."""

import time
from collections.abc import Callable, Hashable

from crowdwords.errors import TooMuch
from crowdwords.settings import Settings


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
        # A browser makes one room for solo play, as it asks for one token.
        self.address_solos = rate(settings.address_tokens_per_second, settings.address_token_burst)
        # Reading a list is real work, and a form previews it as the host types. A short list
        # counts as a part of one.
        self.address_previews = rate(2, 20)

        # These hold up the few threads that read the database for everyone.
        self.address_large_views = rate(5, 60)
