import asyncio
from contextlib import AsyncExitStack
from random import Random

import httpx
import pytest

from crowdwords.search.messages import Result
from tests.search.audit import audit_server
from tests.search.finding import cells_of
from tests.search.worlds import AROUND_ORIGIN, ORIGIN_CHUNKS, World, paths_of
from tests.servers import wait_until

pytestmark = pytest.mark.unforked


def healthy(node):
    return node.http.get("/api/health").status_code == 200


async def test_three_nodes_race_across_a_chunks_corner(cluster):
    nodes = cluster(3, no_rate_limits=True)
    words = World(nodes[0]).words()

    async def race(player, seed):
        order, won = Random(seed).sample(words, len(words)), []
        for start in range(0, len(order), 10):
            some = order[start : start + 10]
            outcomes = await player.claim_all(some)
            won += [w for w, o in zip(some, outcomes, strict=True) if o.result == Result.CLAIMED]
            assert {outcome.result for outcome in outcomes} <= {Result.CLAIMED, Result.TAKEN}
        return won

    async with AsyncExitStack() as stack:
        views = [World(node).view(nodes[0].token(), ORIGIN_CHUNKS) for node in nodes * 2]
        players = [await stack.enter_async_context(view) for view in views]
        results = await asyncio.gather(*map(race, players, range(6)))
        won = [found for result in results for found in result]
        cells = [cell for found in won for cell in cells_of(found)]
        assert len(cells) == len(set(cells))
        for player in players:
            await player.until_it_sees(won)
            await player.until(lambda player=player: player.status["players"] == 6)
    assert all(paths_of(World(node).claims()) == paths_of(won) for node in nodes)
    assert audit_server(nodes[0]) == len(won)


async def test_what_a_host_does_on_one_node_holds_on_another(cluster, nats):
    first, second = cluster(2, no_rate_limits=True)
    here = World.create(first)
    there, vandal, words = here.on(second), first.player(), here.free_words(0, 0, 24, 24)

    def tile(world):
        return world.call("GET", "/overview/2/0/0").content

    def subscriptions():
        listing = httpx.get(f"http://127.0.0.1:{nats.monitor_port}/subsz?subs=1", trust_env=False)
        subjects = [each["subject"] for each in listing.json()["subscriptions_list"]]
        return [s for s in subjects if s.startswith("crowdwords.search.") and s.count(".") == 3]

    async with there.view(chunks=[(0, 0)]) as viewer:
        here.claim_all(vandal["token"], words)
        await viewer.until_it_sees(words)
        assert len(wait_until(subscriptions)) == 1
        wait_until(lambda: tile(here) == tile(there) != b"")  # Each may be a second old.
        assert here.get("/leaderboard") == there.get("/leaderboard")

        erasure = here.host.erase(AROUND_ORIGIN)["id"]
        await viewer.until_it_sees([])
        wait_until(lambda: tile(there) == b"")
        there.host.undo(erasure)
        await viewer.until_it_sees(words)

        here.host.change(frozen=True)
        assert there.claim(first.token(), there.words(-30, -30, 16, 16)[0]).status_code == 403
        await viewer.until(lambda: viewer.status["frozen"])
        here.host.ban(vandal["id"])
        wait_until(lambda: there.claim(vandal["token"], words[0]).json().get("error") == "banned")
    wait_until(lambda: not subscriptions())
    here.host.delete()
    wait_until(lambda: there.call("GET", "").status_code == 404)


async def test_postgresql_restarts(cluster, postgres):
    first, second = cluster(2, no_rate_limits=True)
    world = World(first)
    words = world.free_words()
    async with (
        world.view(first.token()) as player,
        World(second).view(chunks=ORIGIN_CHUNKS) as viewer,
    ):
        assert {o.result for o in await player.claim_all(words[:20])} == {Result.CLAIMED}
        postgres.stop("immediate")
        try:
            assert (await player.claim(words[20])).result == Result.UNAVAILABLE
            assert world.claim(first.token(), words[21]).status_code == 503
            assert not healthy(first)
            latecomer = asyncio.create_task(player.watch(ORIGIN_CHUNKS))
            await asyncio.sleep(0)
        finally:
            postgres.start()
        await latecomer
        assert player.paths == paths_of(words[:20])
        wait_until(lambda: healthy(first))
        assert {o.result for o in await player.claim_all(words[20:])} == {Result.CLAIMED}
        await viewer.until_it_sees(words)
    assert audit_server(first) == len(words)


async def test_nats_restarts(cluster, nats):
    first, second = cluster(2, no_rate_limits=True)
    world = World(first)
    words = world.free_words()
    async with (
        world.view(first.token()) as player,
        World(second).view(chunks=ORIGIN_CHUNKS) as viewer,
    ):
        await player.claim_all(words[:20])
        nats.stop()
        await player.claim_all(words[20:40])
        await viewer.until_it_sees(words[:40])
        nats.start()
        await player.claim_all(words[40:-1])
        wait_until(lambda: healthy(first) and healthy(second))
        await player.claim(words[-1])
        await viewer.until_it_sees(words)
        await viewer.until(lambda: viewer.status["players"] == 1)
        await viewer.until(lambda: viewer.status["totals"]["words"] == len(words))
