"""An erasure hides its claims, and then removes them."""

import pytest

from crowdwords.search.chunks import chunk_key
from crowdwords.search.paths import WHOLE_GRID
from crowdwords.search.records import finds, moderation, timelapse
from crowdwords.search.records.claims import take_back
from tests.search.audit import audit
from tests.search.finding import apart
from tests.search.worlds import ORIGIN_CHUNKS


async def seen(world):
    chunks = [chunk_key(*chunk) for chunk in ORIGIN_CHUNKS]
    return sum([len(await world.read(finds.chunk_entries, world.key, key)) for key in chunks])


@pytest.mark.parametrize("target", [WHOLE_GRID, 2])
async def test_slices_hide_everything_then_remove_it_and_bring_it_back(
    new_world, monkeypatch, target
):
    monkeypatch.setattr(moderation, "SLICE", 7)
    world = await new_world()
    words = apart(world.words)
    assert 3 * moderation.SLICE < len(words) < timelapse.SLICE
    await world.claim(words, player=2)
    before = await world.read(finds.leaderboard, world.key, 10)

    erasure, changes = await world.hide(target)
    assert sum(len(each.removed) for each in changes) == len(words)
    assert (await seen(world), await world.read(audit)) == (0, len(words))
    assert await world.hide(target) == (None, [])
    assert await world.remove_hidden() == []
    row = await world.read(moderation.read_erasure, world.key, erasure)
    assert (row.erased, await world.read(audit)) == (len(words), 0)

    await world.undo(erasure)
    assert await seen(world) == await world.read(audit) == len(words)
    assert await world.read(finds.leaderboard, world.key, 10) == before


async def test_a_hidden_word_that_is_taken_back_frees_its_cells_for_good(new_world):
    world = await new_world()
    word = world.words[0]
    await world.claim([word], player=2)
    await world.hide(2)
    _, changes = await world.write(take_back, world.ref, 2, word["x"], word["y"])
    assert changes == []
    await world.claim([word], player=3)
    await world.remove_hidden()
    assert await seen(world) == await world.read(audit) == 1
