"""Finds words in a world's letters. Pure."""

import sys
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from crowdwords.search.grid import Grid
from crowdwords.search.paths import MOVES, Box, Cell

_MOST_PATHS = 1000
"""From one cell. A dictionary needs far fewer, and a list such as "aaaaaaaaaaab" needs millions."""


class Find(NamedTuple):
    word: str
    x: int
    y: int
    steps: str
    cells: tuple[Cell, ...]


def free_letters(grid: Grid, box: Box, taken: Container[Cell] = ()) -> dict[Cell, str]:
    """The letter in each cell of `box` that is not taken."""
    return {
        (x, y): letter
        for y, row in enumerate(grid.rows(box), box.y)
        for x, letter in enumerate(row, box.x)
        if (x, y) not in taken
    }


class Finder:
    """Knows some words, such as all of `dictionary()`. Making one sorts them, so keep it."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = [*sorted(words), chr(sys.maxunicode)]  # Every search then lands on a word.

    def find(
        self, letters: dict[Cell, str], starts: Iterable[Cell] | None = None
    ) -> Iterator[Find]:
        """Every path within `letters` that spells a word, or only those from `starts`."""
        for cell in letters if starts is None else starts:
            if cell in letters:
                tried = self._extend(letters, letters[cell], "", (cell,), 0)
                yield from filter(None, islice(tried, _MOST_PATHS))

    def _extend(
        self, letters: dict[Cell, str], text: str, steps: str, cells: tuple[Cell, ...], lowest: int
    ) -> Iterator[Find | None]:
        """Yields once for each path that begins a word: its find if it is a whole one."""
        at = bisect_left(self._words, text, lowest)
        if not self._words[at].startswith(text):
            return
        yield Find(text, *cells[0], steps, cells) if self._words[at] == text else None
        x, y = cells[-1]
        for step, (dx, dy) in MOVES.items():
            cell = x + dx, y + dy
            if cell in letters and cell not in cells:
                yield from self._extend(
                    letters, text + letters[cell], steps + step, (*cells, cell), at
                )
