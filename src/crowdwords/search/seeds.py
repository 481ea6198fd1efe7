"""Chooses a new world's seed, so that the letters that people see first spell nothing rude."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from itertools import islice

from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.paths import Box
from crowdwords.words.language import Language
from crowdwords.words.rows import rude_words_in

CENTRE = Box(-20, -20, 40, 40)
"""It holds the big screen's opening view, which has 14 rows around the origin."""
_MOST_TRIES = 20_000
_MOST_COUNTED = 30


def random_seeds() -> Iterator[int]:
    return (secrets.randbits(32) for _ in range(_MOST_TRIES))


class GridChooser:
    """Makes one try on each turn of the event loop, however many worlds are being created.

    A thread would keep the interpreter from the loop for far longer than a try takes.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def choose(self, language: Language, listed: Sequence[str] = ()) -> GridSpec:
        """Returns the first grid whose centre is clean, or else the cleanest that was tried."""
        cleanest, fewest = None, None
        for tries, seed in enumerate(random_seeds(), 1):
            async with self._turn:
                await asyncio.sleep(0)
            spec = GridSpec.create(seed, listed, language)
            found = rude_words_in(Grid(spec).rows(CENTRE), language, listed)
            rude = len(list(islice(found, fewest or _MOST_COUNTED)))
            if fewest is None or rude < fewest:
                cleanest, fewest = spec, rude
            # A list's own small alphabet can put a clean centre out of reach.
            if not rude or tries * fewest**2 > _MOST_TRIES:
                break
        assert cleanest
        return cleanest
