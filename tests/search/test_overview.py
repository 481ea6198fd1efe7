from crowdwords.search import overview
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
