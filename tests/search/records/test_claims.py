import asyncio
from contextlib import suppress
from random import Random

import pytest
from sqlalchemy.exc import IntegrityError

from crowdwords.errors import Refusal
from crowdwords.search.messages import Result
from crowdwords.search.overview import TileRedrawer
from crowdwords.search.paths import Box
from crowdwords.search.records import finds
from crowdwords.search.records.bulk import CELLS
from crowdwords.search.records.claims import store_claims, take_back
from tests.search.audit import audit
from tests.search.finding import apart


async def test_within_a_group_the_earlier_claim_gets_a_cell(new_world):
    world = await new_world()
    answers, _ = await world.claim(world.words)
    results = [answer.outcome.result for answer in answers]
    won = [w for w, result in zip(world.words, results, strict=True) if result is Result.CLAIMED]
    assert won == apart(world.words)
    assert await world.read(audit) == len(won)


async def test_the_database_itself_refuses_a_second_owner(new_world):
    world = await new_world()
    await world.claim(world.words[:1])
    with pytest.raises(IntegrityError):
        await world.write(CELLS.add, world.key, {world.attempt(world.words[0]).key: 3})


async def test_any_mix_of_writes_at_once_leaves_the_records_and_the_changes_true(new_world):
    world, published, erased = await new_world(), [], []

    async def claim(random):
        words = random.sample(world.words, 12)
        attempts = [world.attempt(w, random.randint(1, 4), random.randint(0, 2)) for w in words]
        published.extend((await world.write(store_claims, world.ref, attempts, 0))[1])

    async def retract(random):
        found = random.choice(world.words)
        where = random.randint(1, 4), found["x"], found["y"]
        published.extend((await world.write(take_back, world.ref, *where))[1])

    async def erase(random):
        box = Box(random.randint(-12, 6), random.randint(-12, 6), 9, 9)
        erasure, changes = await world.hide(box)
        published.extend(changes + await world.remove_hidden())
        erased.append(erasure or 0)

    async def undo(random):
        published.extend(await world.undo(random.choice(erased or [0])))

    async def redraw(random):
        await TileRedrawer(world.services.database, world.key).redraw_if_due()

    async def act(random):
        for action in random.choices([claim, retract, erase, undo, redraw], [3, 3, 2, 2, 1], k=40):
            with suppress(Refusal):
                await action(random)

    await asyncio.gather(*(act(Random(seed)) for seed in range(4)))

    versions, replayed = {}, {}
    for change in sorted(published, key=lambda change: change.version):
        chunk = change.cx, change.cy
        assert change.version == versions.get(chunk, 0) + 1
        versions[chunk] = change.version
        for cell in change.removed:
            del replayed[change.cx * 128 + cell % 128, change.cy * 128 + cell // 128]
        for cell, shape in change.added:
            replayed[change.cx * 128 + cell % 128, change.cy * 128 + cell // 128] = shape
    stored = await world.read(finds.claimed_in, world.key, Box(-12, -12, 24, 24))
    assert replayed.keys() == {(claim.x, claim.y) for claim in stored}
    assert await world.read(audit) == len(stored) > 0
