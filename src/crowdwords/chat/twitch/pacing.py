"""Twitch's limits, and how long each step may take."""

import asyncio
from collections import deque
from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Pacing:
    channels: int = 100
    """Joined at once by one account."""
    joins: int = 20
    """In each window. Logins are counted with them."""
    window_seconds: float = 11
    """Twitch's 10, and a margin for joins that the network bunches together."""
    answer_seconds: float = 10
    """For a handshake, a login or a PING, before the link is given up."""
    join_seconds: float = 10
    """For a join, before the channel counts as missing; and at most, to rejoin after a PART."""
    quiet_seconds: float = 30
    """Of silence, before a PING tests the link."""
    first_retry_seconds: float = 1
    slow_retry_seconds: float = 60
    """The longest backoff, and the wait after an ignored join or a failed login."""


class JoinPacer:
    """Hands out turns in order, and never more than `joins` within any window."""

    def __init__(self, pacing: Pacing) -> None:
        self._window = pacing.window_seconds
        self._turns: deque[float] = deque(maxlen=pacing.joins)
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        async with self._queue:
            if len(self._turns) == self._turns.maxlen:
                await asyncio.sleep(self._turns[0] + self._window - monotonic())
            self._turns.append(monotonic())
