import asyncio

import pytest

from crowdwords.errors import Unavailable
from crowdwords.search.live.worlds import open_worlds
from crowdwords.search.messages import Outcome, Result, decode_event
from crowdwords.search.records.bulk import CELLS
from tests.search.audit import audit
from tests.search.finding import apart
from tests.search.live.pipe import Pipe


@pytest.fixture
async def worlds(services):
    async with open_worlds(services, twitch=None) as opened:
        yield opened


async def claim_together(worlds, stored_worlds):
    """Claims two words in each world, all in one group. Returns what each socket was told."""
    opened = [await worlds.open(each.place.id) for each in stored_worlds]
    pipes, answers = [Pipe() for _ in opened], []
    for stored, world, pipe in zip(stored_worlds, opened, pipes, strict=True):
        for retry_id, found in enumerate(apart(stored.words)[:2], 1):
            attempt = stored.attempt(found, retry_id=retry_id)
            answers.append(worlds.claim_queue.submit(world, attempt, pipe))
    answers = await asyncio.gather(*answers)
    told = [
        [decode_event(pipe.messages.get_nowait()) for _ in range(pipe.messages.qsize())]
        for pipe in pipes
    ]
    return answers, [[each[:2] for each in events if isinstance(each, Outcome)] for events in told]


async def test_a_fault_in_one_world_refuses_its_claims_and_no_others(
    worlds, new_world, monkeypatch, caplog
):
    before, broken, after = [await new_world() for _ in range(3)]

    def add_twice_in_the_broken_world(connection, world, cells, add=CELLS.add):
        for _ in range(2 if world == broken.key else 1):
            add(connection, world, cells)

    monkeypatch.setattr(CELLS, "add", add_twice_in_the_broken_world)
    answers, told = await claim_together(worlds, [before, broken, after])
    won = [(1, Result.CLAIMED), (2, Result.CLAIMED)]
    assert told == [won, [(1, Result.UNAVAILABLE), (2, Result.UNAVAILABLE)], won]
    assert [isinstance(each, Unavailable) for each in answers] == [0, 0, 1, 1, 0, 0]
    assert "IntegrityError" in caplog.text
    assert await after.read(audit) == 4


async def test_stored_claims_are_answered_even_if_they_cannot_be_published(
    worlds, new_world, monkeypatch
):
    world = await new_world()

    def fail(changes):
        raise RuntimeError("a fault")

    monkeypatch.setattr(await worlds.open(world.place.id), "publish", fail)
    _, told = await claim_together(worlds, [world])
    assert told == [[(1, Result.CLAIMED), (2, Result.CLAIMED)]]
