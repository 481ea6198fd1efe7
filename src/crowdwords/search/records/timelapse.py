"""Reads the paths in a box of any size, a slice at a time, and puts them in order of claiming."""

import gzip
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Text, bindparam, cast, func, select

from crowdwords.search.chunks import SIDE, SIDE_BITS, cell_at, cell_key, column_span
from crowdwords.search.messages import SHAPE_BITS
from crowdwords.search.paths import Box
from crowdwords.search.records.bulk import WORLD, read_numbers
from crowdwords.search.records.tables import claims

SLICE = 5000

_ROWS = (
    select(claims.c.key, claims.c.serial, claims.c.shape, claims.c.ink)
    .where(claims.c.world == WORLD, claims.c.key.between(bindparam("first"), bindparam("last")))
    .order_by(claims.c.key)
    .limit(SLICE)
    .subquery()
)
_KEY, _SERIAL, _SHAPE, _INK = (cast(column, Text) for column in _ROWS.c)
_NUMBERS = select(func.aggregate_strings(_KEY + "," + _SERIAL + "," + _SHAPE + "," + _INK, ","))


class Slice(NamedTuple):
    paths: NDArray[np.int64]
    """A row for each claim: its serial, x, y, and shape with its ink."""
    following: int | None
    """The `start` of the next slice, or None after the last."""


def read_slice(
    connection: Connection, world: int, box: Box, until: int, start: int | None
) -> Slice:
    """Returns some of the claims that touch a box and have a serial of at most `until`."""
    reach = box.within_reach()
    last = cell_key(reach.right, reach.bottom)
    span = cell_key(reach.x, reach.y) if start is None else start, last
    keys, serials, shapes, inks = read_numbers(connection, _NUMBERS, world, span).reshape(-1, 4).T
    xs, ys = cell_at(keys)  # type: ignore[arg-type]
    wanted = _within(box, xs, ys)
    for n in np.flatnonzero(_within(reach, xs, ys) & ~wanted):
        wanted[n] = box.touches(*cell_at(int(keys[n])), int(shapes[n]))
    paths = np.column_stack([serials, xs, ys, shapes | inks << SHAPE_BITS])
    following = _next_in(reach, int(keys.max()) + 1) if len(keys) == SLICE else last + 1
    return Slice(paths[wanted & (serials <= until)], following if following <= last else None)


def encode(slices: Sequence[NDArray[np.int64]]) -> bytes:
    """Returns every x, then every y, then every shape, oldest first, as gzipped 32-bit numbers."""
    paths = np.concatenate(slices)
    in_order = paths[np.argsort(paths[:, 0]), 1:]
    return gzip.compress(in_order.T.astype("<i4").tobytes(), compresslevel=1)


def _within(box: Box, xs: NDArray[np.int64] | int, ys: NDArray[np.int64] | int) -> NDArray[np.bool]:
    return np.asarray((box.x <= xs) & (xs <= box.right) & (box.y <= ys) & (ys <= box.bottom))


def _next_in(box: Box, key: int) -> int:
    """Returns the first key from `key` on that is in the box's rows, in any column of chunks."""
    column = cell_at(key)[0] >> SIDE_BITS
    top, bottom = column_span(column, box)
    return max(key, top) if key <= bottom else cell_key((column + 1) * SIDE, box.y)
