import asyncio
import gc
import weakref

import pytest

from crowdwords.places import MAIN, registry
from crowdwords.search.live import sockets
from crowdwords.search.live.worlds import open_worlds
from crowdwords.search.messages import Pong, Watch
from crowdwords.words.reader import WordList
from tests.search.live.pipe import Pipe
from tests.search.worlds import Viewer


@pytest.fixture
async def worlds(services, monkeypatch):
    monkeypatch.setattr(registry, "KEEP_ALIVE_SECONDS", 0.02)
    monkeypatch.setattr(sockets, "_POLL_SECONDS", 0.02)
    monkeypatch.setattr(sockets, "_HEARTBEAT_SECONDS", 0.02)
    async with open_worlds(services, twitch=None) as opened:
        await opened.open(MAIN)  # As in any server, one world stays.
        yield opened


async def test_a_quiet_world_sends_heartbeats_and_leaves_memory_once_deserted(worlds):
    place, _ = await worlds.create({}, WordList([], {}, []))
    handler, pipe = await worlds.registry.open(place.id), Pipe()
    client, world = Viewer(pipe), weakref.ref(handler.world)
    handler.join(pipe)
    handler.receive(pipe, Watch([(0, 0, 0)]).encode())
    await client.until(lambda: client.versions and client.heard.count(Pong()) > 4)
    handler.leave(pipe)
    del handler
    async with asyncio.timeout(30):
        while world() is not None:
            await asyncio.sleep(0.1)
            gc.collect()
    assert (await worlds.open(place.id)).status().id == place.id
