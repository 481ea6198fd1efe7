"""Keeps a world's stored overview tiles up to date with its cells.

A claim only marks its finest tile as stale. The tile is redrawn later in a reading transaction, so
that it holds up no claim, and is stored only if no other process has stored tiles in the meantime.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, delete, select

from crowdwords.errors import Refusal
from crowdwords.search import chunks, tiles
from crowdwords.search.paths import Box, Cell
from crowdwords.search.records import tables, worlds
from crowdwords.search.records.bulk import STALE, read_cells
from crowdwords.search.tiles import SIDE, Cells, Pixels, Tile
from crowdwords.storage import Database, put
from crowdwords.tasks import spawn

_COLUMN_BITS = chunks.CELL_BITS + 1  # A tile of level 0 is two columns of two chunks.
_READ_AT_ONCE = 16
_CELLS_IN_A_DRAWING = 250_000


class Drawing(NamedTuple):
    based_on: int
    """The world's `drawn` when it was made."""
    marks: list[tuple[int, int]]
    pictures: dict[int, bytes | None]
    """What to store for each tile: its pixels, its list of cells, or None if it is now empty."""


def stale_tiles(connection: Connection, world: int) -> list[int]:
    return sorted(key for key, _ in STALE.read(connection, STALE.select(world)))


def draw(connection: Connection, world: int, keys: Sequence[int]) -> Drawing:
    """Redraws stale tiles from the start of `keys`, as many as are quick to do together."""
    revisions = dict(STALE.fetch(connection, world, keys))
    keys = [key for key in keys if key in revisions]
    corners, found = [], [tiles.unpack_cells(None)]
    for start in range(0, len(keys), _READ_AT_ONCE):
        some = [Tile.at(key) for key in keys[start : start + _READ_AT_ONCE]]
        corners += [(tile.x * SIDE, tile.y * SIDE) for tile in some]
        starts = [chunks.cell_key(x + dx, y) for x, y in corners[start:] for dx in (0, chunks.SIDE)]
        cell_keys, lengths = read_cells(connection, world, starts, _COLUMN_BITS)
        found.append(np.array([*chunks.cell_at(cell_keys), lengths]))  # type: ignore[arg-type]
        if sum(cells.shape[1] for cells in found) > _CELLS_IN_A_DRAWING:
            break
    pictures: dict[int, bytes | None] = {}
    stale, cells = np.array(corners, np.int64).reshape(-1, 2).T, np.hstack(found)
    for top in tiles.TOP_TILES:
        _redraw(partial(_read_stored, connection, world), pictures, top, stale, cells)
    marks = [(key, revisions[key]) for key in keys[: len(corners)]]
    return Drawing(worlds.read(connection, world).drawn, marks, pictures)


def _redraw(
    read: Callable[[Tile], bytes | None],
    pictures: dict[int, bytes | None],
    tile: Tile,
    stale: Cells,
    cells: Cells,
) -> Pixels | None:
    """Adds a tile to `pictures`, and those under it. Returns its pixels, or None if unchanged.

    `stale` holds the corners of the finest tiles that are redrawn, and `cells` is all they hold.
    """
    stale = tile.select(stale)
    if not stale.size:
        return None
    stored, cells = read(tile), tile.select(cells)
    if not tiles.is_picture(stored):
        listed = tiles.unpack_cells(stored)
        kept = listed[:, ~np.isin(_finest_tiles(listed), _finest_tiles(stale))]
        return _draw_anew(pictures, tile, np.hstack([kept, cells]))
    if not tile.level:
        return _draw_anew(pictures, tile, cells)
    pixels, changed = tiles.decompress(stored), False
    for child in tile.children:
        if (drawn := _redraw(read, pictures, child, stale, cells)) is not None:
            changed |= tiles.paint_parent(pixels, child, drawn)
    if not changed:
        return None
    pictures[tile.key] = tiles.compress(pixels) if pixels.any() else None
    return pixels


def _draw_anew(pictures: dict[int, bytes | None], tile: Tile, cells: Cells) -> Pixels:
    """Draws a tile under which nothing is stored, from all its cells."""
    if cells.shape[1] <= tiles.MOST_LISTED_CELLS:
        pictures[tile.key] = tiles.pack_cells(cells) if cells.size else None
        return tiles.paint_cells(tile, cells)
    if tile.level:
        pixels = tiles.decompress(None)
        for child in tile.children:
            if (inside := child.select(cells)).size:
                tiles.paint_parent(pixels, child, _draw_anew(pictures, child, inside))
    else:
        pixels = tiles.paint_cells(tile, cells)
    pictures[tile.key] = tiles.compress(pixels)
    return pixels


def _finest_tiles(cells: Cells) -> Cells:
    """Returns a number for each cell, which is the same for the cells of one tile of level 0."""
    numbers: Cells = (cells[0] // SIDE << 32) + cells[1] // SIDE
    return numbers


def store(connection: Connection, world: int, drawing: Drawing) -> bool:
    """Stores a drawing. Returns False if a newer one was stored first, so it must be redone."""
    table = tables.tiles
    with worlds.changing(connection, world) as row:
        if row.drawn != drawing.based_on:
            return False
        row.drawn += 1
        empty = [key for key, pixels in drawing.pictures.items() if pixels is None]
        connection.execute(delete(table).where(table.c.world == world, table.c.key.in_(empty)))
        rows = [{"world": world, "key": k, "pixels": p} for k, p in drawing.pictures.items() if p]
        put(connection, table, rows)
        marks = STALE.fetch(connection, world, [key for key, _ in drawing.marks])
        STALE.drop(connection, world, [key for key, _ in set(marks) & set(drawing.marks)])
    return True


def read_compressed(connection: Connection, world: int, tile: Tile) -> bytes | None:
    """Returns a tile's compressed pixels, or None if it is empty."""
    found = _read_picture(connection, world, tile)
    return tiles.compress(found) if isinstance(found, np.ndarray) else found


def read_pixels(connection: Connection, world: int, wanted: Iterable[Tile]) -> dict[Tile, Pixels]:
    found = {tile: _read_picture(connection, world, tile) for tile in wanted}
    return {t: p if isinstance(p, np.ndarray) else tiles.decompress(p) for t, p in found.items()}


def bounds(connection: Connection, world: int) -> Box | None:
    return tiles.bounds(partial(read_pixels, connection, world))


def free_spot(connection: Connection, world: int, x: int, y: int) -> Cell:
    return tiles.free_spot(partial(read_pixels, connection, world), x, y, Random())


def _read_stored(connection: Connection, world: int, tile: Tile) -> bytes | None:
    table = tables.tiles.c
    data: bytes | None = connection.scalar(
        select(table.pixels).where(table.world == world, table.key == tile.key)
    )
    return data


def _read_picture(connection: Connection, world: int, tile: Tile) -> bytes | Pixels | None:
    """Returns a tile's stored picture, or paints it from the list that holds its cells."""
    if not tile.in_grid:
        return None
    table, keys = tables.tiles.c, [each.key for each in tile.lineage]
    query = select(table.key, table.pixels).where(table.world == world, table.key.in_(keys))
    key, data = connection.execute(query.order_by(table.key).limit(1)).first() or (None, None)
    if tiles.is_picture(data):
        return data if key == tile.key else None
    cells = tile.select(tiles.unpack_cells(data))
    return tiles.paint_cells(tile, cells) if cells.size else None


_FRESH_SECONDS = 1
_LONGEST_REQUEST_WAIT = 1.5
_DRAWN_AT_ONCE = 2048
_SHORTEST_WAIT = 3
_WAIT_FOR_EACH_SECOND_DRAWN = 5


class TileRedrawer:
    """Redraws before a request, and soon after claims so that no request meets a long backlog."""

    def __init__(self, database: Database, world: int) -> None:
        self._database = database
        self._world = world
        self._drawing = asyncio.Lock()
        self._fresh_at = float("-inf")
        self._took = 0.0
        self._changed = False
        self._following: asyncio.Task[None] | None = None
        self._requested: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._following is not None and not self._following.done()

    def mark_outdated(self) -> None:
        """Makes the next request redraw, however soon it comes."""
        self._fresh_at = float("-inf")
        self._requested = None

    def note_change(self) -> None:
        self._changed = True
        if not self.busy:
            self._following = spawn(self._follow())

    async def redraw_if_due(self) -> None:
        """Afterwards the tiles show all that was committed up to a second before the call."""
        wanted = time.monotonic() - _FRESH_SECONDS
        async with self._drawing:
            if self._fresh_at < wanted:
                await self._redraw()

    async def wait_briefly(self) -> None:
        """Redraws if due. After a flood of claims the caller goes on with tiles that lag."""
        if not self._requested or self._requested.done():
            self._requested = spawn(self.redraw_if_due())
        await asyncio.wait([self._requested], timeout=_LONGEST_REQUEST_WAIT)

    def close(self) -> None:
        for task in self._following, self._requested:
            if task:
                task.cancel()

    async def _follow(self) -> None:
        while self._changed:
            await asyncio.sleep(max(_SHORTEST_WAIT, self._took * _WAIT_FOR_EACH_SECOND_DRAWN))
            self._changed = False
            await self.redraw_if_due()

    async def _redraw(self) -> None:
        began = self._fresh_at = time.monotonic()
        # If the disk is full, the old tiles are served, and stay marked stale for the next try.
        with suppress(Refusal):
            stale = await self._database.read(stale_tiles, self._world)
            while stale:
                drawing = await self._database.read(draw, self._world, stale[:_DRAWN_AT_ONCE])
                if not drawing.marks:
                    del stale[:_DRAWN_AT_ONCE]
                elif await self._database.write(store, self._world, drawing):
                    del stale[: stale.index(drawing.marks[-1][0]) + 1]
        self._took = time.monotonic() - began
