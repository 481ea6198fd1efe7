"""Decides when Python looks for reference cycles among its older objects.

That stops everything, for a time that grows with the number of objects: about a tenth of a second
with 2,000 rooms open. Little of the server's garbage has cycles, so a busy server puts it off
until its memory has grown.
"""

import gc
import sys

_NEVER = 2**30
_CHEAP_BLOCKS = 40_000  # Of memory, beyond those of start-up. A look at them takes up to 10 ms.
_TICKS_WHEN_CHEAP = 100
_TICKS_WHEN_BUSY = 36_000


class Collector:
    """Make it when start-up is over. What exists by then is never looked at again."""

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(2000, 1, _NEVER)
        gc.enable()
        self._at_start = self._after_last = sys.getallocatedblocks()
        self._ticks = 0

    def tick(self) -> None:
        """Ten times a second."""
        # Python counts new objects less freed ones, so in steady play the young would pile up.
        gc.collect(1)
        self._ticks += 1
        if self._ticks % _TICKS_WHEN_CHEAP == 0:
            blocks = sys.getallocatedblocks()
            cheap = blocks - self._at_start < _CHEAP_BLOCKS
            growth = 1.25 if self._ticks >= _TICKS_WHEN_BUSY else 3
            if cheap or blocks > growth * self._after_last:
                gc.collect()
                self._after_last, self._ticks = sys.getallocatedblocks(), 0
