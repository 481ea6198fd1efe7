import asyncio
from itertools import product
from random import Random

from sqlalchemy import func, select

from crowdwords.search import overview, tiles
from crowdwords.search.chunks import cell_key
from crowdwords.search.paths import pack_steps
from crowdwords.search.records import tables
from crowdwords.search.records.claims import store_claims, take_back
from crowdwords.search.rules import Attempt
from crowdwords.search.tiles import Tile
from tests.search.audit import audit
from tests.search.finding import apart


async def drawing_of(world):
    stale = await world.read(overview.stale_tiles, world.key)
    return await world.read(overview.draw, world.key, stale)


async def test_a_claim_made_during_a_redraw_leaves_its_tile_stale(new_world):
    world = await new_world()
    first, second, *_ = apart(world.words)
    await world.claim([first])
    drawing = await drawing_of(world)
    await world.claim([second])
    assert await world.write(overview.store, world.key, drawing)
    assert await world.read(overview.stale_tiles, world.key)
    assert await world.read(audit) == 2


async def test_an_older_drawing_never_replaces_a_newer(new_world):
    world = await new_world()
    first, second, *_ = apart(world.words)
    await world.claim([first])
    older = await drawing_of(world)
    await world.claim([second])
    assert await world.write(overview.store, world.key, await drawing_of(world))
    assert not await world.write(overview.store, world.key, older)
    assert await world.read(overview.stale_tiles, world.key) == []
    assert await world.read(audit) == 2


def attempts_at(spots):
    shape = pack_steps("rrr")
    return [Attempt(cell_key(x, y), shape, "word", 2, 0, 2, 0) for x, y in spots]


async def redraw(world):
    await overview.TileRedrawer(world.services.database, world.key).redraw_if_due()


async def test_words_far_apart_add_only_a_few_bytes_each_to_the_tiles(new_world):
    world, random = await new_world(), Random(1)
    spots = [[random.randrange(-(2**31), 2**31 - 4) for _ in "xy"] for _ in range(3000)]
    for some in spots[:500], spots[500:]:
        await world.write(store_claims, world.ref, attempts_at(some), 0)
        await redraw(world)
    size = select(func.sum(func.length(tables.tiles.c.pixels)))
    assert await world.read(lambda connection: connection.scalar(size)) < 50 * len(spots)
    assert await world.read(overview.stale_tiles, world.key) == []
    for (x, y), level in product(spots[::300], [0, 9, 21, 23]):
        tile = Tile(level, x >> level + 8, y >> level + 8)
        pixels = tiles.decompress(await world.read(overview.read_compressed, world.key, tile))
        assert pixels[(y >> level) % 256, (x >> level) % 256] & 15 == 4


async def test_tiles_stay_true_as_lists_become_pictures_and_empty_again(new_world, monkeypatch):
    monkeypatch.setattr(tiles, "MOST_LISTED_CELLS", 12)
    world = await new_world()
    words = apart(world.words)
    for count in 2, 9, len(words):
        await world.claim(words[:count])
        await redraw(world)
        assert await world.read(audit) == count
    for left, found in reversed(list(enumerate(words))):
        await world.write(take_back, world.ref, 2, found["x"], found["y"])
        if left % 15 == 0:
            await redraw(world)
            assert await world.read(audit) == left
    assert await world.read(lambda link: link.execute(select(tables.tiles)).all()) == []


async def test_a_request_does_not_wait_for_a_long_redraw(new_world, monkeypatch):
    monkeypatch.setattr(overview, "_LONGEST_REQUEST_WAIT", 0.01)
    world = await new_world()
    redrawer = overview.TileRedrawer(world.services.database, world.key)
    monkeypatch.setattr(redrawer, "_redraw", asyncio.Event().wait)
    await asyncio.wait_for(redrawer.wait_briefly(), 30)
    redrawer.close()
