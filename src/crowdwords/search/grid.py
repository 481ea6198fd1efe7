"""The letter in each cell of a world. Pure. Mirrors web/src/search/grid.ts.

This function is a storage format: no letter is stored, so any change to it turns every stored
claim into nonsense. tests/vectors/grid.json pins it, and docs/protocol-search.md defines it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from struct import Struct
from typing import Any, Self

import numpy as np
from mmh3 import mmh3_32_uintdigest
from numpy.typing import NDArray

from crowdwords.search.paths import MAX_LETTERS, Box, Cell, walk
from crowdwords.words.language import ENGLISH, Language

TRAIL = "rrddddruuuurrrrdllldrrrdllldrrrdddluulddluulddlllurrulluuuurddd"

_LETTER_SHIFT = 22  # Leaves the ten bits that choose among 1,024 weighted letters.
_UINT32 = 0xFFFFFFFF
_pack_cell = Struct("<ii").pack

Integers = NDArray[np.int64]


@dataclass(frozen=True)
class GridSpec:
    """All that decides a world's letters. It is fixed when the world is created."""

    seed: int
    words: tuple[str, ...]
    """Planted words, each of 3 to 12 letters of the alphabet."""
    density: int
    """Of 256 blocks, how many hold a planted word."""
    gathered: bool
    """Whether the blocks nearest the origin hold each planted word once."""
    weights: tuple[int, ...] = ENGLISH.weights
    """How often each letter of the alphabet occurs, out of 1,024."""
    block: int = 8
    trail: str = TRAIL
    """Steps that visit each cell of a block once. A planted word lies along a stretch of them."""
    alphabet: str = ENGLISH.alphabet

    @classmethod
    def create(cls, seed: int, listed: Sequence[str] = (), language: Language = ENGLISH) -> Self:
        """Plants a host's words thickly. Without any, each planet occurs about once a chunk."""
        words = tuple(listed or language.planets)
        density = 192 if listed else len(words)
        return cls(seed, words, density, bool(listed), language.weights, alphabet=language.alphabet)


class Grid:
    """Reads a world's letters: a few cells in plain Python, or a whole box with NumPy."""

    def __init__(self, spec: GridSpec) -> None:
        self.spec = spec
        self._letters = "".join(c * n for c, n in zip(spec.alphabet, spec.weights, strict=True))
        self._choice_seed = spec.seed + 1 & _UINT32
        self._layout_seed = spec.seed + 2 & _UINT32
        self._gathered = len(spec.words) if spec.gathered else 0
        self._order = _trail_order(spec.trail, spec.block)
        self._letter_codes = np.array([self._letters]).view(np.uint32)
        padded = np.array(spec.words, dtype=f"U{MAX_LETTERS}")
        self._word_codes = padded.view(np.uint32).reshape(-1, MAX_LETTERS)
        self._lengths = np.count_nonzero(self._word_codes, axis=1)

    def spell(self, cells: Iterable[Cell]) -> str:
        seed, size = self.spec.seed, self.spec.block
        text = ""
        block = planting = None
        for x, y in cells:
            if block != (here := (x // size, y // size)):
                block, planting = here, self._planting(*here)
            if planting:
                word, order, first = planting
                index = order[y % size * size + x % size] - first
                if 0 <= index < len(word):
                    text += word[index]
                    continue
            text += self._letters[mmh3_32_uintdigest(_pack_cell(x, y), seed) >> _LETTER_SHIFT]
        return text

    def rows(self, box: Box) -> list[str]:
        """Returns the letters of a box that lies within the grid."""
        size = self.spec.block
        columns = np.arange(box.x // size, box.right // size + 1)
        lines = np.arange(box.y // size, box.bottom // size + 1)
        left, top = box.x // size * size, box.y // size * size
        xs = np.arange(left, left + len(columns) * size)
        ys = np.arange(top, top + len(lines) * size)
        letters = self._letter_codes[_hash_cells(xs, ys[:, None], self.spec.seed) >> _LETTER_SHIFT]
        self._plant(letters, columns, lines)
        inside = letters[box.y - top :, box.x - left :][: box.height, : box.width]
        return [row.astype("<u4").tobytes().decode("utf-32-le") for row in inside]

    def _planting(self, bx: int, by: int) -> tuple[str, list[int], int] | None:
        """Returns a block's word, each cell's position on its trail, and where the word starts."""
        words, block = self.spec.words, _pack_cell(bx, by)
        number = _nearness(bx, by) if self._gathered else 0
        if number >= self._gathered:
            choice = mmh3_32_uintdigest(block, self._choice_seed)
            if choice & 255 >= self.spec.density:
                return None
            number = (choice >> 8) % len(words)
        word, layout = words[number], mmh3_32_uintdigest(block, self._layout_seed)
        order = self._order[layout & 7]
        return word, order, (layout >> 3) % (len(order) - len(word) + 1)

    def _plant(self, letters: NDArray[np.uint32], columns: Integers, lines: Integers) -> None:
        """Does what `_planting` does for every block at once, and writes the words in."""
        size = self.spec.block
        bx, by = np.meshgrid(columns, lines)
        choice = _hash_cells(bx, by, self._choice_seed)
        nearness = np.vectorize(_nearness)(bx, by)
        gathered = nearness < self._gathered
        planted = gathered | (choice & 255 < self.spec.density)
        number = np.where(gathered, nearness, (choice >> 8) % len(self._lengths))[planted]
        layout = _hash_cells(bx, by, self._layout_seed)[planted]
        first = (layout >> 3) % (size * size - self._lengths[number] + 1)
        block, index = np.nonzero(self._word_codes[number])
        cell = np.argsort(self._order)[layout[block] & 7, first[block] + index]
        line, column = np.nonzero(planted)
        ys, xs = line[block] * size + cell // size, column[block] * size + cell % size
        letters[ys, xs] = self._word_codes[number[block], index]


def _nearness(bx: int, by: int) -> int:
    """Numbers the blocks from 0, in square rings around the origin."""
    u, v = ~bx if bx < 0 else bx, ~by if by < 0 else by
    in_quadrant = v * v + 2 * u + 1 if u < v else u * u + 2 * v
    return 4 * in_quadrant + (bx < 0) + 2 * (by < 0)


@cache
def _trail_order(trail: str, size: int) -> list[list[int]]:
    """Returns each cell's position along the trail, for each of a square's eight symmetries."""
    orders = [[0] * size * size for _ in range(8)]
    for symmetry, order in enumerate(orders):
        for position, (x, y) in enumerate(walk(trail)):
            x = size - 1 - x if symmetry & 1 else x
            y = size - 1 - y if symmetry & 2 else y
            order[x * size + y if symmetry & 4 else y * size + x] = position
    return orders


def _hash_cells(xs: Integers, ys: Integers, seed: int) -> NDArray[np.uint32]:
    """Returns the MurmurHash3 of each (x, y), which mmh3 can only do one at a time."""
    state = np.array([seed], np.uint32)
    for values in xs, ys:
        mixed = _rotate(values.astype(np.uint32) * 0xCC9E2D51, 15) * 0x1B873593
        state = _rotate(state ^ mixed, 13) * 5 + 0xE6546B64
    state ^= 8
    for shift, factor in (16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1):
        state ^= state >> shift
        state *= factor
    return state


def _rotate(values: NDArray[Any], bits: int) -> NDArray[Any]:
    rotated: NDArray[Any] = values << bits | values >> 32 - bits
    return rotated
