"""Overview tiles: the found words as a pyramid of small pictures, as in a web map. Pure.

A pixel is 0 where nothing is found. Otherwise its low four bits are the length of a word there,
and its high four say how much of it is claimed, from 1 to 15.
"""

import gzip
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from crowdwords.search.paths import MAX_COORDINATE, MIN_COORDINATE, Box, Cell

SIDE = 256
TOP_LEVEL = 23
"""Four tiles of this level cover the grid."""
FULL = 0xF0

_HALF = SIDE // 2
_OFFSET = 1 << TOP_LEVEL
_MOSTLY_FREE = 18  # Nine fully claimed pixels add up to 135.
_CHOICES = 12

Pixels = NDArray[np.uint8]


class Tile(NamedTuple):
    level: int
    x: int
    y: int

    @classmethod
    def of_chunk(cls, cx: int, cy: int) -> Self:
        return cls(0, cx >> 1, cy >> 1)

    @classmethod
    def at(cls, key: int) -> Self:
        x, y = divmod(key % (1 << 48), 1 << 24)
        return cls(key >> 48, x - _OFFSET, y - _OFFSET)

    @property
    def key(self) -> int:
        return self.level << 48 | self.x + _OFFSET << 24 | self.y + _OFFSET

    @property
    def parent(self) -> "Tile":
        return Tile(self.level + 1, self.x >> 1, self.y >> 1)

    @property
    def in_grid(self) -> bool:
        limit = _OFFSET >> self.level
        return -limit <= self.x < limit and -limit <= self.y < limit


Reader = Callable[[Iterable[Tile]], dict[Tile, Pixels]]
"""Gives the pixels of some tiles, blank where there are none."""


def compress(pixels: Pixels) -> bytes:
    return gzip.compress(pixels.tobytes(), compresslevel=1, mtime=0)


def decompress(data: bytes | None) -> Pixels:
    if data is None:
        return np.zeros((SIDE, SIDE), np.uint8)
    return np.frombuffer(gzip.decompress(data), np.uint8).reshape(SIDE, SIDE).copy()


def paint_parent(parent: Pixels, tile: Tile, pixels: Pixels) -> bool:
    """Draws a tile at half size into its quarter of its parent. Returns whether that changed."""
    corners = [pixels[dy::2, dx::2].copy() for dy in (0, 1) for dx in (0, 1)]
    # Taking one of the words, not the longest, keeps the mix of colours at every level.
    sample, cover = np.zeros_like(corners[0]), np.full_like(corners[0], 3)
    for corner in corners:
        sample |= corner * (sample == 0)
        cover += corner >> 4
    shrunk = cover >> 2 << 4 | sample & 15
    quarter = parent[(tile.y & 1) * _HALF :, (tile.x & 1) * _HALF :][:_HALF, :_HALF]
    changed = not np.array_equal(quarter, shrunk)
    quarter[:] = shrunk
    return changed


def bounds(read: Reader) -> Box | None:
    """Returns a box of cells around all found words, to within 1% of its size."""
    level, box = TOP_LEVEL, Box(-SIDE, -SIDE, 2 * SIDE, 2 * SIDE)
    while True:
        pixels = _mosaic(read, level, box)
        xs, ys = np.flatnonzero(pixels.any(axis=0)), np.flatnonzero(pixels.any(axis=1))
        if not len(xs):
            return None
        left, right, top, bottom = int(xs[0]), int(xs[-1]), int(ys[0]), int(ys[-1])
        box = Box(box.x + left, box.y + top, right - left + 1, bottom - top + 1)
        closer = min(level, (2 * SIDE // max(box.width, box.height)).bit_length() - 1)
        if not closer:
            return Box(*(value << level for value in box))
        level, box = level - closer, Box(*(value << closer for value in box))


def free_spot(read: Reader, x: int, y: int, random: Random) -> Cell:
    """Returns the middle of one of the mostly free patches nearest to a cell."""
    for level in range(3, TOP_LEVEL, 3):
        left, top = (x >> level) - _HALF, (y >> level) - _HALF
        cover = _mosaic(read, level, Box(left - 1, top - 1, SIDE + 2, SIDE + 2)) >> 4
        around = sliding_window_view(cover, (SIDE, SIDE)).sum(axis=(0, 1), dtype=np.uint8)
        ys, xs = np.nonzero(around <= _MOSTLY_FREE)
        if len(xs):
            distances = (xs - _HALF) ** 2 + (ys - _HALF) ** 2
            choice = random.choice(np.argsort(distances)[:_CHOICES].tolist())
            x, y = (2 * int(v) + 1 << level - 1 for v in (left + xs[choice], top + ys[choice]))
            break
    return min(max(x, MIN_COORDINATE), MAX_COORDINATE), min(max(y, MIN_COORDINATE), MAX_COORDINATE)


def _mosaic(read: Reader, level: int, box: Box) -> Pixels:
    """Returns the pixels of a box that is measured in one level's pixels."""
    columns = range(box.x // SIDE, box.right // SIDE + 1)
    layout = [
        [Tile(level, x, y) for x in columns] for y in range(box.y // SIDE, box.bottom // SIDE + 1)
    ]
    found = read(tile for row in layout for tile in row)
    whole: Pixels = np.block([[found[tile] for tile in row] for row in layout])
    return whole[box.y % SIDE :, box.x % SIDE :][: box.height, : box.width]
