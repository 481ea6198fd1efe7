"""Overview tiles: the found words as a pyramid of small pictures, as in a web map. Pure.

A pixel is 0 where nothing is found. Otherwise its low four bits are the ink of a word there,
and its high four say how much of it is claimed, from 1 to 15.

A tile with few claimed cells is stored as a list of them, and no tile under it is stored at all.
So a word far from all others adds a few bytes to one list, and not a picture at every level.
"""

import gzip
import zlib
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

MOST_LISTED_CELLS = 1024

_GZIP_MAGIC = b"\x1f\x8b"
_HALF = SIDE // 2
_OFFSET = 1 << TOP_LEVEL
_MOSTLY_FREE = 18  # Nine fully claimed pixels add up to 135.
_CHOICES = 12

Pixels = NDArray[np.uint8]
Cells = NDArray[np.int64]
"""Three rows: each cell's x, its y, and the ink that it shows."""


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
    def children(self) -> list["Tile"]:
        x, y = 2 * self.x, 2 * self.y
        return [Tile(self.level - 1, x + dx, y + dy) for dy in (0, 1) for dx in (0, 1)]

    @property
    def lineage(self) -> list["Tile"]:
        """This tile, and every tile above it."""
        above = range(TOP_LEVEL - self.level + 1)
        return [Tile(self.level + up, self.x >> up, self.y >> up) for up in above]

    def select(self, cells: Cells) -> Cells:
        """Returns those of the cells that lie in this tile."""
        xs, ys = cells[:2] // (SIDE << self.level)
        return cells[:, (xs == self.x) & (ys == self.y)]

    @property
    def in_grid(self) -> bool:
        limit = _OFFSET >> self.level
        return -limit <= self.x < limit and -limit <= self.y < limit


TOP_TILES = [Tile(TOP_LEVEL, x, y) for y in (-1, 0) for x in (-1, 0)]

Reader = Callable[[Iterable[Tile]], dict[Tile, Pixels]]
"""Gives the pixels of some tiles, blank where there are none."""


def compress(pixels: Pixels) -> bytes:
    return gzip.compress(pixels.tobytes(), compresslevel=1, mtime=0)


def decompress(data: bytes | None) -> Pixels:
    if data is None:
        return np.zeros((SIDE, SIDE), np.uint8)
    return np.frombuffer(gzip.decompress(data), np.uint8).reshape(SIDE, SIDE).copy()


def is_picture(data: bytes | None) -> bool:
    """Tells what `compress` made from what `pack_cells` made."""
    return data is not None and data.startswith(_GZIP_MAGIC)


def pack_cells(cells: Cells) -> bytes:
    return zlib.compress(cells.astype("<i4").tobytes(), level=1)


def unpack_cells(data: bytes | None) -> Cells:
    raw = zlib.decompress(data) if data else b""
    return np.frombuffer(raw, "<i4").reshape(3, -1).astype(np.int64)


def paint_cells(tile: Tile, cells: Cells) -> Pixels:
    """Draws cells that lie in a tile, as much covered as `paint_parent` would show them."""
    xs, ys = cells[:2] % (SIDE << tile.level)
    inks, cover, level = cells[2], np.full(len(xs), FULL >> 4), 0
    while level < tile.level and len(xs):
        # A cover of 1 stays 1 at every level above, so the remaining levels are one step.
        step = 1 if cover.max() > 1 else tile.level - level
        xs, ys, level = xs >> step, ys >> step, level + step
        _, firsts, pixel = np.unique(xs << 31 | ys, return_index=True, return_inverse=True)
        summed = np.bincount(pixel, cover).astype(np.int64) + 3 >> 2
        # Keeping the list's order makes every level take the same word for its colour.
        order = np.argsort(firsts)
        cover = summed[order] if step == 1 else np.ones_like(summed)
        xs, ys, inks = (values[firsts[order]] for values in (xs, ys, inks))
    pixels = decompress(None)
    pixels[ys, xs] = cover << 4 | inks
    return pixels


def paint_parent(parent: Pixels, tile: Tile, pixels: Pixels) -> bool:
    """Draws a tile at half size into its quarter of its parent. Returns whether that changed."""
    corners = [pixels[dy::2, dx::2].copy() for dy in (0, 1) for dx in (0, 1)]
    # Taking the ink of one of the words keeps the mix of colours at every level.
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
