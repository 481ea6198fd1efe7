"""How cells are grouped into chunks of 128 x 128, and numbered for storage. Pure.

A cell's *key* is one signed 64-bit integer: its chunk's key, then its index in the chunk. So a
chunk, a band of its rows, or a column of chunks is one range of keys.
"""

from functools import lru_cache

from crowdwords.search.paths import Box, Cell, offsets

SIDE_BITS = 7
SIDE = 1 << SIDE_BITS
CELL_BITS = 2 * SIDE_BITS
CELL_MASK = (1 << CELL_BITS) - 1
_ROW_BITS = 32 - SIDE_BITS
CHUNK_LIMIT = 1 << _ROW_BITS - 1
"""Chunk coordinates run from -CHUNK_LIMIT to CHUNK_LIMIT - 1."""

Span = tuple[int, int]
"""The first and the last of a range of keys."""


def chunk_key(cx: int, cy: int) -> int:
    return cx << _ROW_BITS | cy + CHUNK_LIMIT


def chunk_at(key: int) -> tuple[int, int]:
    return key >> _ROW_BITS, (key & (1 << _ROW_BITS) - 1) - CHUNK_LIMIT


def cell_key(x: int, y: int) -> int:
    # The shifts here and in `cell_at` are spelled out, since they run for every claim.
    return (x >> 7) << 39 | (y >> 7) + CHUNK_LIMIT << 14 | (y & 127) << 7 | x & 127


def cell_at(key: int) -> Cell:
    cy = (key >> 14 & 0x1FFFFFF) - CHUNK_LIMIT
    return key >> 39 << 7 | key & 127, cy << 7 | key >> 7 & 127


def chunk_span(key: int) -> Span:
    return key << CELL_BITS, key << CELL_BITS | CELL_MASK


def path_keys(start: int, shape: int) -> list[int]:
    """Returns the keys of a path's cells, from the key of its first."""
    row, column = divmod(start & CELL_MASK, SIDE)
    rows, columns, strides = _within_a_chunk(shape)
    if row in rows and column in columns:
        return [start + stride for stride in strides]
    x, y = cell_at(start)
    return [cell_key(x + dx, y + dy) for dx, dy in offsets(shape)]


def column_span(cx: int, box: Box) -> Span:
    """Returns the keys in one column of chunks, from the box's top row to its bottom one."""
    return cell_key(cx * SIDE, box.y), cell_key(cx * SIDE + SIDE - 1, box.bottom)


def spans(box: Box) -> list[Span]:
    """Returns ranges of keys that cover a box, one for each column of chunks that it meets."""
    columns = range(box.x >> SIDE_BITS, (box.right >> SIDE_BITS) + 1)
    return [column_span(cx, box) for cx in columns]


@lru_cache(maxsize=4096)
def _within_a_chunk(shape: int) -> tuple[range, range, list[int]]:
    """Returns the rows and columns where a shape fits in one chunk, and its relative keys."""
    xs, ys = zip(*offsets(shape), strict=True)
    strides = [dy * SIDE + dx for dx, dy in offsets(shape)]
    return range(-min(ys), SIDE - max(ys)), range(-min(xs), SIDE - max(xs)), strides
