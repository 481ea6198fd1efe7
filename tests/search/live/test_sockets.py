import pytest
from websockets.exceptions import ConnectionClosed

from crowdwords.search.messages import (
    Achievement,
    Changes,
    Claim,
    Ping,
    Pong,
    Result,
    Snapshot,
    Unchanged,
    Unwatch,
    Watch,
)
from crowdwords.search.paths import pack_steps
from tests.search.worlds import AROUND_ORIGIN, ORIGIN_CHUNKS, World, paths_of


async def close_of(viewer):
    with pytest.raises(ConnectionClosed) as closed:
        await viewer.until(lambda: False)
    return closed.value.rcvd.code, closed.value.rcvd.reason


async def test_a_viewer_gets_a_snapshot_and_then_changes(node, world):
    token, words = node.token(), world.free_words()
    world.claim_all(token, words[:10])
    async with world.view(chunks=ORIGIN_CHUNKS) as viewer, world.view(token) as player:
        assert viewer.paths == paths_of(words[:10])
        outcomes = await player.claim_all(words[10:])
        assert {outcome.result for outcome in outcomes} == {Result.CLAIMED}
        await viewer.until_it_sees(words)
        world.call("DELETE", "/claims/{x}/{y}".format(**words[0]), token)
        await viewer.until_it_sees(words[1:])
        assert sum(isinstance(event, Snapshot) for event in viewer.heard) == 4
        async with world.view(chunks=ORIGIN_CHUNKS) as latecomer:
            assert (latecomer.paths, latecomer.versions) == (viewer.paths, viewer.versions)
        assert not any(isinstance(event, Changes) for event in player.heard)


async def test_no_change_is_missed_by_viewers_that_join_among_claims(node, world):
    words = world.free_words(-30, -30, 60, 60)
    async with world.view(node.token()) as player:
        for start in range(0, len(words), 40):
            for id, found in enumerate(words[start : start + 40], start + 1):
                await player.send(Claim(id, found["x"], found["y"], pack_steps(found["steps"])))
            async with world.view(chunks=ORIGIN_CHUNKS) as viewer:
                await viewer.until_it_sees(words[: start + 40])


async def test_a_cached_chunk_is_sent_again_only_if_it_has_changed(node, world):
    token, words = node.token(), world.free_words(0, 0, 24, 24)
    world.claim_all(token, words[:1])
    async with world.view(chunks=[(0, 0)]) as viewer:
        await viewer.send(Unwatch([(0, 0)]))
        assert await viewer.watch([(0, 0)]) == [Unchanged(0, 0, 1)]
        await viewer.send(Unwatch([(0, 0)]))
        await viewer.watch([(5, 5)])
        world.claim_all(token, words[1:2])
        [answer] = await viewer.watch([(0, 0)])
        assert (type(answer), viewer.paths) == (Snapshot, paths_of(words[:2]))
        assert not any(isinstance(event, Changes) for event in viewer.heard)


async def test_each_claim_gets_its_outcome(node, world):
    found = world.words()[0]
    async with world.view(node.token()) as player, world.view(node.token()) as rival:
        won, retried = await player.claim_all([found, found])
        assert (won.result, won.first, won.words, won.version) == (Result.CLAIMED, True, 1, 1)
        assert retried == won._replace(id=2, result=Result.HELD)
        assert "first_word" in [e.id for e in player.heard if isinstance(e, Achievement)]
        wrong = [found, found | {"steps": "r" * 11}, found | {"steps": "rl"}]
        results = [outcome.result for outcome in await rival.claim_all(wrong)]
        assert results == [Result.TAKEN, Result.NOT_A_WORD, Result.NOT_A_PATH]
    async with world.view() as spectator:
        assert (await spectator.claim(found)).result == Result.NO_TOKEN


async def test_a_retry_never_revives_an_erased_word(node, world):
    found = world.words()[0]
    async with world.view(node.token()) as player:
        await player.claim(found, id=5)
        world.host.erase(AROUND_ORIGIN)
        assert (await player.claim(found, id=5)).result == Result.GONE
        assert world.claims() == []
        assert (await player.claim(found, id=6)).result == Result.CLAIMED


async def test_the_status_follows_players_finds_and_the_host(node, world):
    token, found = node.token(), world.words()[0]
    async with world.view() as screen:
        async with world.view(token) as player, world.view(token):
            await player.claim(found)
            await screen.until(lambda: screen.status["recent"] and screen.status["players"])
            assert (screen.status["players"], screen.status["totals"]["words"]) == (1, 1)
            assert found.items() <= screen.status["recent"][0].items()
            world.host.change(title="Year 5", frozen=True)
            await screen.until(lambda: screen.status["frozen"])
            assert screen.status["title"] == "Year 5"
            assert (await player.claim(world.free_words()[1])).result == Result.FROZEN
        await screen.until(lambda: screen.status["players"] == 0)
        await screen.send(Ping())
        await screen.until(lambda: Pong() in screen.heard)


async def test_bans_the_lock_and_deletion_close_sockets(node, world):
    vandal, insider, found = node.player(), node.token(), world.words()[0]
    async with world.view(vandal["token"]) as banned, world.view(insider) as staying:
        world.host.ban(vandal["id"])
        assert await close_of(banned) == (4403, "banned")
        assert world.claim(vandal["token"], found).json()["error"] == "banned"
        world.host.lock()
        assert world.claim(node.token(), found).json()["error"] == "locked"
        assert world.claim(insider, found).status_code == 201
        world.host.delete()
        assert (await close_of(staying))[0] == 4404


async def test_a_socket_watches_at_most_256_chunks(world):
    async with world.view(chunks=[(cx, 0) for cx in range(256)]) as viewer:
        await viewer.send(Unwatch([(0, 0), (9, 9)]))
        await viewer.watch([(0, 1), (1, 0)])
        await viewer.send(Watch([(0, 2, 0)]))
        assert await close_of(viewer) == (1008, "too many chunks")


async def test_a_malformed_message_closes_only_its_socket(world):
    async with world.view(chunks=[(0, 0)]) as good, world.view(chunks=[(0, 0)]) as bad:
        await bad.socket.send(b"\x03abc")
        assert (await close_of(bad))[0] == 1008
        assert len(await good.watch([(0, 0)])) == 1


async def test_claims_past_the_limit_are_told_so(server):
    world = World.create(server)
    words = world.free_words(-32, -32, 64, 64)[:100]
    async with world.view(server.token()) as player:
        results = [outcome.result for outcome in await player.claim_all(words)]
    assert results[:20] == [Result.CLAIMED] * 20
    assert results.count(Result.TOO_FAST) > 40


async def test_one_address_keeps_only_so_many_chunks_in_memory(serve):
    world, row = World(serve(address_chunks=256)), [(cx, 0) for cx in range(256)]
    here, elsewhere = {"address": "203.0.113.1"}, {"address": "203.0.113.2"}
    async with world.view(chunks=row, **here) as first, world.view(chunks=row, **here) as second:
        async with world.view(**here) as third:
            await third.send(Watch([(0, 1, 0)]))
            assert await close_of(third) == (1013, "address_full")
        async with world.view(chunks=[(0, 1)], **elsewhere):
            await first.send(Unwatch([(0, 0)]))
            await first.watch([(0, 1)])
            await second.send(Unwatch([(0, 0)]))
            assert len(await second.watch([(0, 2)])) == 1
