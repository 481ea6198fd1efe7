"""Keeps a world's stored overview tiles up to date with its cells.

A claim only marks its finest tile as stale. The tile is redrawn later in a reading transaction, so
that it holds up no claim, and is stored only if no other process has stored tiles in the meantime.
"""

import asyncio
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from crowdwords.errors import Refusal
from crowdwords.search import chunks, tiles
from crowdwords.search.paths import Box, Cell
from crowdwords.search.records import tables, worlds
from crowdwords.search.records.bulk import STALE, numbers_in_span, read_numbers
from crowdwords.search.tiles import SIDE, TOP_LEVEL, Pixels, Tile
from crowdwords.storage import Database, upsert
from crowdwords.tasks import spawn

# A tile of level 0 is two columns of two chunks. The low 15 bits of a key place a cell in a column.
_COLUMN_MASK = 2 * chunks.CELL_MASK + 1
_CELLS = numbers_in_span(
    tables.cells, tables.cells.c.key.bitwise_and(_COLUMN_MASK) * 16 + tables.cells.c.length
)


class Drawing(NamedTuple):
    based_on: int
    """The world's `drawn` when it was made."""
    marks: list[tuple[int, int]]
    pictures: dict[int, bytes | None]
    """Each tile's compressed pixels, or None if it is now empty."""


def stale_tiles(connection: Connection, world: int) -> list[int]:
    return sorted(key for key, _ in STALE.read(connection, STALE.select(world)))


def draw(connection: Connection, world: int, keys: Collection[int]) -> Drawing:
    """Redraws those of the tiles that are stale, and their ancestors as far as they change."""
    marks = STALE.fetch(connection, world, keys)
    finest = (Tile.at(key) for key, _ in marks)
    changed = {tile: _draw_cells(connection, world, tile) for tile in finest}
    pictures: dict[int, bytes | None] = {}
    for level in range(TOP_LEVEL + 1):
        pictures |= {t.key: tiles.compress(p) if p.any() else None for t, p in changed.items()}
        if not changed or level == TOP_LEVEL:
            break
        parents = read_pixels(connection, world, {tile.parent for tile in changed})
        changed = {
            tile.parent: parents[tile.parent]
            for tile, pixels in changed.items()
            if tiles.paint_parent(parents[tile.parent], tile, pixels)
        }
    return Drawing(worlds.read(connection, world).drawn, marks, pictures)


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
        if rows:
            statement = upsert(connection, table).values(rows)
            new = {"pixels": statement.excluded.pixels}
            connection.execute(
                statement.on_conflict_do_update(index_elements=table.primary_key, set_=new)
            )
        marks = STALE.fetch(connection, world, [key for key, _ in drawing.marks])
        STALE.drop(connection, world, [key for key, _ in set(marks) & set(drawing.marks)])
    return True


def read_compressed(connection: Connection, world: int, wanted: Iterable[Tile]) -> dict[int, bytes]:
    """Returns compressed tiles by their keys, leaving out the empty ones."""
    table, keys = tables.tiles, [tile.key for tile in wanted if tile.in_grid]
    query = select(table.c.key, table.c.pixels).where(table.c.world == world, table.c.key.in_(keys))
    return {row.key: row.pixels for row in connection.execute(query)}


def read_pixels(connection: Connection, world: int, wanted: Iterable[Tile]) -> dict[Tile, Pixels]:
    wanted = list(wanted)
    found = read_compressed(connection, world, wanted)
    return {tile: tiles.decompress(found.get(tile.key)) for tile in wanted}


def bounds(connection: Connection, world: int) -> Box | None:
    return tiles.bounds(partial(read_pixels, connection, world))


def free_spot(connection: Connection, world: int, x: int, y: int) -> Cell:
    return tiles.free_spot(partial(read_pixels, connection, world), x, y, Random())


def _draw_cells(connection: Connection, world: int, tile: Tile) -> Pixels:
    pixels = tiles.decompress(None)
    for column, span in enumerate(chunks.spans(Box(tile.x * SIDE, tile.y * SIDE, SIDE, SIDE))):
        numbers = read_numbers(connection, _CELLS, world, span)
        ys, xs = divmod(numbers >> 4, chunks.SIDE)
        pixels[ys, column * chunks.SIDE + xs] = tiles.FULL | numbers & 15
    return pixels


_FRESH_SECONDS = 1
_DRAWN_AT_ONCE = 32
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

    @property
    def busy(self) -> bool:
        return self._following is not None and not self._following.done()

    def mark_outdated(self) -> None:
        """Makes the next request redraw, however soon it comes."""
        self._fresh_at = float("-inf")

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

    def close(self) -> None:
        if self._following:
            self._following.cancel()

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
                drawing = await self._database.read(draw, self._world, stale[-_DRAWN_AT_ONCE:])
                if not drawing.marks or await self._database.write(store, self._world, drawing):
                    del stale[-_DRAWN_AT_ONCE:]
        self._took = time.monotonic() - began
