import asyncio

import pytest

from crowdwords.client import Box, Client, Finder, Result, dictionary, free_letters
from tests.search.finding import Letters

BOX = Box(-10, -10, 20, 20)  # It meets four chunks.
FINDER = Finder(dictionary())


def first_free(world):
    return next(FINDER.find(free_letters(world.grid, BOX, world.taken)))


async def test_the_finder_finds_every_word_in_the_servers_letters(server):
    words = [word for word, tier in dictionary().items() if tier == 0]
    rows = server.http.get("/api/search/main/letters", params=BOX._asdict()).json()["rows"]
    async with Client(server.url) as client, client.search() as world:
        finds = Finder(words).find(free_letters(world.grid, BOX))
    plain = Letters(rows, BOX.x, BOX.y).find(*words)
    found = {(find.x, find.y, find.steps, find.word) for find in finds}
    assert found == {tuple(claim.values()) for claim in plain} != set()


async def test_claims_and_erasures_reach_a_watcher(server):
    async with Client(server.url) as client:
        host = await client.create_world()
        async with (
            client.search(host.id, await client.new_player()) as world,
            client.search(host.id) as watching,
        ):
            await watching.watch(BOX)
            find = first_free(watching)
            assert (await watching.claim(find.x, find.y, find.steps)).result is Result.NO_TOKEN
            assert (await world.claim(find.x, find.y, find.steps)).result is Result.CLAIMED
            await watching.until(lambda: watching.taken)
            await world.watch(BOX)
            assert watching.taken == world.taken == set(find.cells)

            await world.watch(Box(5000, 5000, 1500, 1500))
            assert not world.taken
            await world.watch(BOX)  # It drops more chunks than one message can name.
            assert world.taken == set(find.cells)
            with pytest.raises(ValueError, match="at most 256"):
                await world.watch(Box(0, 0, 10**9, 10**9))
            await host.erase(BOX)
            await watching.until(lambda: not watching.taken)


async def test_a_claim_and_a_watch_survive_a_restart(serve):
    server = serve()
    async with (
        Client(server.url) as client,
        client.search("main", await client.new_player()) as world,
    ):
        await world.watch(BOX)
        find = first_free(world)
        with server.frozen():
            claiming = asyncio.create_task(world.claim(find.x, find.y, find.steps))
            await asyncio.sleep(0)
            server.process.kill()
        await asyncio.to_thread(server.restart)
        assert (await claiming).result in (Result.CLAIMED, Result.HELD)
        await world.until(lambda: world.taken == set(find.cells))
