import asyncio

import pytest

from crowdwords.client import Client, ClientError, Leader, Player, Reason, Row, State, fits
from tests.servers import free_port


@pytest.fixture
async def client(server):
    async with Client(server.url) as opened:
        yield opened


async def new_room(client):
    """Its one answer is "planet", and only the host ends a vote."""
    host = await client.create_room(words="planet", vote_seconds=300, close_early=False)
    return host.id, host


def test_fits_counts_repeated_letters():
    assert fits("abide", [Row("speed", "aapap")])
    assert not fits("elide", [Row("speed", "aapap")])
    assert not fits("abides", [Row("speed", "aapap")])


async def test_a_game_as_a_player_and_a_spectator_see_it(client):
    code, host = await new_room(client)
    player = await client.new_player()
    assert player.name.endswith("Bot")
    async with client.wordle(code, player) as room, client.wordle(code) as watching:
        await room.next_round()
        assert await watching.vote("planet") is Reason.SPECTATOR
        replies = await asyncio.gather(*map(room.vote, ["zzzzzz", "Plates", "plan", "pl4net"]))
        assert [reply.name for reply in replies] == ["NOT_A_WORD", "COUNTED", *["NOT_A_WORD"] * 2]
        await watching.until(lambda: watching.stream == ["plates"])
        assert (room.my_vote, watching.top) == ("plates", [Leader("plates", 1)])
        assert 200 < watching.seconds_left <= 300

        await host.act("close")
        await room.next_round()
        assert (room.rows, room.top, room.my_vote) == ([Row("plates", "cccpca")], [], None)
        await room.vote("planet")
        await host.act("close")
        await watching.until(lambda: watching.answer)
        assert (watching.answer, watching.board.state) == ("planet", State.WON)
        assert not watching.is_open


async def test_a_vote_from_another_tab_and_a_struck_word_are_noticed(client):
    code, host = await new_room(client)
    player = await client.new_player()
    async with client.wordle(code, player) as first, client.wordle(code, player) as second:
        await first.vote("plates")
        await second.until(lambda: second.my_vote)
        assert second.my_vote == "plates"
        await host.strike("plates")
        await second.until(lambda: second.my_vote is None)


async def test_votes_are_cast_again_after_a_restart(serve):
    server = serve(vote_seconds=300)
    async with (
        Client(server.url) as client,
        client.wordle("main", await client.new_player()) as early,
        client.wordle("main", await client.new_player()) as late,
    ):
        await early.vote("crane")
        with server.frozen():
            unanswered = asyncio.create_task(late.vote("crane"))
            await asyncio.sleep(0)
            server.process.kill()
        await asyncio.to_thread(server.restart)
        assert await unanswered is Reason.COUNTED
        await early.until(lambda: early.top == [Leader("crane", 2)])


async def test_a_token_that_the_server_does_not_know_is_replaced(client):
    code, _ = await new_room(client)
    async with client.wordle(code, Player("stale")) as room:
        assert await room.vote("plates") is Reason.COUNTED


async def test_being_turned_away_raises(client):
    code, host = await new_room(client)
    async with client.wordle(code) as room:
        await host.lock()
        with pytest.raises(ClientError, match="locked"):
            await client.wordle(code, await client.new_player()).__aenter__()
        await host.delete()
        with pytest.raises(ClientError, match=f"There is no wordle/{code}"):
            await room.until(lambda: False)


async def test_a_refused_call_has_the_servers_code(client):
    with pytest.raises(ClientError) as refusal:
        await client.call("GET", "/api/wordle/nowhere")
    assert refusal.value.code == "not_found"


@pytest.mark.parametrize("word", ["..", ".", "../lock", "crane?x", "crane#x"])
async def test_a_word_cannot_turn_into_another_call(client, word):
    _, host = await new_room(client)
    await host.lock()
    with pytest.raises(ClientError):
        await host.allow(word)
    assert (await host.view())["locked"]


async def test_only_the_operator_creates_where_creation_is_off(serve):
    server = serve(no_creation=True)
    key = server.operator_key()
    async with Client(server.url) as client:
        for create in (client.create_room, client.create_world):
            with pytest.raises(ClientError) as refusal:
                await create()
            assert refusal.value.code == "creation_off"
            assert (await (await create(key=key, title="Ours")).view())["title"] == "Ours"


async def test_an_unreachable_server_raises_at_once():
    async with Client(f"http://127.0.0.1:{free_port()}") as client:
        for attempt in (client.new_player, client.wordle().__aenter__):
            with pytest.raises(ClientError, match="Cannot reach"):
                await attempt()
