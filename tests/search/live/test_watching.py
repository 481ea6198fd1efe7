"""The bus is played by the test here, so that it can lose, repeat and reorder messages at will."""

from random import Random

import pytest

from crowdwords.search.chunks import chunk_key
from crowdwords.search.live import watching
from crowdwords.search.live.watching import WatchedChunks, chunk_subject
from crowdwords.search.messages import Snapshot
from crowdwords.search.records import worlds
from tests.search.finding import apart
from tests.search.live.pipe import Pipe
from tests.search.worlds import ORIGIN_CHUNKS, Viewer

KEYS = [chunk_key(*chunk) for chunk in ORIGIN_CHUNKS]


class Scene:
    def __init__(self, world):
        self.world, self.words = world, apart(world.words)
        self.watching = WatchedChunks(world.services, world.key, watching.Broadcaster())

    def join(self):
        pipe = Pipe()
        viewer = watching.Viewer(pipe)
        for key in KEYS:
            self.watching.watch(viewer, key, 0)
        return viewer, Viewer(pipe)

    async def commit(self, words):
        return [change for found in words for change in (await self.world.claim([found]))[1]]

    def publish(self, changes):
        for change in changes:
            subject = chunk_subject(self.world.key, chunk_key(change.cx, change.cy))
            self.world.services.bus.publish(subject, change.encode())

    async def check(self):
        row = await self.world.read(worlds.read, self.world.key)
        await self.watching.check(row.revision)


@pytest.fixture
async def scene(new_world):
    return Scene(await new_world())


async def test_late_and_repeated_changes_need_no_new_snapshot(scene):
    _, client = scene.join()
    await client.until(lambda: len(client.versions) == 4)
    changes = 2 * await scene.commit(scene.words)
    Random(1).shuffle(changes)
    scene.publish(changes)
    await client.until_it_sees(scene.words)
    assert sum(isinstance(event, Snapshot) for event in client.heard) == 4


@pytest.mark.parametrize("delivered", [slice(1, None), slice(-1), slice(0)])
async def test_lost_changes_are_made_good_even_the_last(scene, delivered):
    _, client = scene.join()
    await client.until(lambda: len(client.versions) == 4)
    await scene.check()
    changes = await scene.commit(scene.words[:-5])
    scene.publish(changes[delivered])
    await scene.check()
    await client.until_it_sees(scene.words[:-5])
    scene.publish(changes + await scene.commit(scene.words[-5:]))
    await client.until_it_sees(scene.words)


async def test_a_congested_viewer_gets_its_snapshots_once_it_has_drained(scene):
    (slow, slow_client), (_, quick_client) = scene.join(), scene.join()
    slow.socket.congested = True
    scene.publish(await scene.commit(scene.words))
    await quick_client.until_it_sees(scene.words)
    assert slow.socket.messages.empty()
    slow.socket.congested = False
    scene.watching.answer_soon([slow])
    await slow_client.until_it_sees(scene.words)


async def test_a_chunk_is_heard_only_while_someone_watches_it(scene):
    (first, _), (second, client) = scene.join(), scene.join()
    await client.until(lambda: len(client.versions) == 4)
    subjects = [chunk_subject(scene.world.key, key) for key in KEYS]
    scene.watching.unwatch(first, KEYS)
    assert all(map(scene.world.services.bus.has_subscribers, subjects))
    scene.watching.unwatch(second, KEYS)
    assert not any(map(scene.world.services.bus.has_subscribers, subjects))
