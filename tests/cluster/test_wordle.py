"""Crowd Wordle on several real processes, while things break."""

import asyncio
import json
import os
import signal
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from crowdwords.storage import lease
from crowdwords.wordle import messages as m
from crowdwords.wordle.messages import Reason
from crowdwords.wordle.packing import pack
from tests.backends import Nats
from tests.chat.fake_twitch import FakeTwitch
from tests.servers import PATIENCE, eventually
from tests.wordle.reference import plain_points

SLOW = {"words": "lemon", "vote_seconds": 300, "close_early": False}


async def room_with_players(room_at, nodes, **settings):
    """A room, and a player on each node. The first node, which opens it first, is its referee."""
    room = room_at(nodes[0], **SLOW | settings)
    rooms = [room.on(node) for node in nodes]
    tabs = [await each.join() for each in rooms]
    for tab in tabs:
        await tab.expect(m.LiveData, lambda data: data.live.players == len(tabs))
        tab.forget()  # A node that was slow to hear the referee has sent a Sync.
    return rooms, tabs


async def counted(tab, word):
    async with asyncio.timeout(PATIENCE):
        while await tab.vote(word) is not Reason.COUNTED:
            await asyncio.sleep(0.25)


async def admitted(room, player):
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(ConnectionClosed):
                return await room.join(player)
            await asyncio.sleep(0.25)


async def test_nodes_that_start_together_share_one_game(cluster, room_at):
    rooms, (first, second, third) = await room_with_players(room_at, cluster(3))
    other_tab = await rooms[2].join(second.player)
    await first.vote("crane")
    await second.vote("slate")
    assert (await other_tab.expect(m.YourVote)).vote == pack("slate")
    await other_tab.vote("melon")
    assert (await second.expect(m.YourVote)).vote == pack("melon")
    await third.vote("melon")
    live = (await first.expect(m.LiveData, lambda data: data.live.votes == 3)).live
    assert (live.players, live.top[0]) == (3, m.Count(pack("melon"), 2))

    moved = await rooms[1].join(first.player)
    assert (await moved.expect(m.YourVote)).vote == pack("crane")
    rooms[1].host.act("close")
    rows = {(await tab.expect(m.GameUpdate)).row for tab in (first, second, third)}
    assert [(row.word, row.total) for row in rows] == [(pack("melon"), 3)]


async def test_a_list_that_is_replaced_on_one_node_serves_on_all(cluster, room_at):
    nodes = cluster(3)
    rooms, tabs = await room_with_players(room_at, nodes, instant=True, wait_for_next=True)
    rooms[1].host.replace_words("zorpal")
    await tabs[2].play("lemon")
    rooms[1].host.act("next")
    await tabs[2].expect(m.GameStart, lambda start: start.board.length == 6)
    await counted(tabs[2], "zorpal")
    await tabs[1].expect(m.GameUpdate, lambda update: update.hold is m.Hold.FINISHED)
    rooms[2].host.replace_words("blick")
    nodes[0].kill()
    await eventually(lambda: rooms[1].call("POST", "/actions/next", rooms[1].key).is_success)
    await counted(tabs[1], "blick")
    await tabs[2].expect(m.GameUpdate, lambda update: update.row.word == pack("blick"))


async def test_the_hosts_changes_hold_on_every_node(cluster, room_at):
    (here, there), (stays, pest) = await room_with_players(room_at, cluster(2))
    await pest.vote("crane")
    there.host.change(title="Renamed", hard_mode=True)
    await stays.expect(m.Sync, lambda sync: sync.board.info.title and sync.board.info.hard_mode)
    there.host.lock()
    await stays.expect(m.Sync, lambda sync: sync.board.info.locked)
    assert await (await here.connect(here.server.player())).closed() == (4403, "locked")
    here.host.ban(pest.player["id"])
    assert await pest.closed() == (4403, "banned")
    await eventually(lambda: there.now()["votes"] == 0)
    await admitted(there, stays.player)
    there.host.delete()
    assert (await stays.closed())[0] == 4404


async def test_a_killed_referee_is_replaced_and_no_counted_vote_is_lost(cluster, room_at):
    nodes = cluster(3)
    rooms, (_, second, third) = await room_with_players(room_at, nodes)
    await second.vote("crane")
    rooms[1].host.act("close")
    await third.expect(m.GameUpdate)
    assert await second.vote("lemon") is Reason.COUNTED
    nodes[0].kill()
    assert await third.vote("lemon") is Reason.COUNTED
    await third.expect(m.Sync)
    await third.expect(m.LiveData, lambda data: (data.live.players, data.live.votes) == (2, 2))
    rooms[2].host.act("close")
    update = await second.expect(m.GameUpdate, lambda update: update.state is m.State.WON)
    assert update.row.votes == 2
    assert [row["word"] for row in rooms[1].now()["rows"]] == ["crane", "lemon"]
    told = [json.loads((await tab.expect(m.YourPoints)).json) for tab in (second, third)]
    # Of two votes that were not yet stored, the new referee can hear either first.
    rounds = [[{2: "crane"}, dict.fromkeys(order, "lemon")] for order in ((2, 3), (3, 2))]
    earned = [plain_points("lemon", ["crane", "lemon"], each) for each in rounds]
    assert [card["total"] for card in told] in [[sum(each[2]), sum(each[3])] for each in earned]


async def test_a_referee_that_thaws_after_its_lease_plays_nothing(cluster, room_at):
    nodes = cluster(2)
    # The round's time runs out during the freeze, which lasts nearly a whole lease or longer.
    rooms, (first, second) = await room_with_players(
        room_at, nodes, vote_seconds=lease.LEASE_SECONDS - 1
    )
    await first.vote("crane")
    await second.expect(m.VotingStarted)
    rooms[1].host.change(cooldown_seconds=5)  # This stores the vote too.
    await second.expect(m.Sync)
    with nodes[0].frozen():
        await second.expect(m.Sync)
        rooms[1].host.strike("crane")  # Only the frozen referee would still play it.
        rooms[1].host.change(vote_seconds=1)
        await counted(second, "melon")
        await second.expect(m.GameUpdate)
    await first.expect((m.GameUpdate, m.Sync), lambda _: first.board.rows)
    await counted(first, "slate")
    await second.expect(m.GameUpdate)
    await first.expect(m.GameUpdate, lambda update: update.row.word == pack("slate"))
    for tab in (first, second):
        assert [row.word for row in tab.board.rows] == [pack("melon"), pack("slate")]
    assert rooms[0].now()["rows"] == rooms[1].now()["rows"]


async def test_a_round_that_ends_while_nats_is_down_waits_for_its_votes(cluster, room_at, nats):
    nodes = cluster(2)
    rooms, (first, second) = await room_with_players(room_at, nodes, vote_seconds=4)
    await first.vote("crane")
    await second.vote("crane")
    nats.stop()
    await eventually(lambda: nodes[1].http.get("/api/health").json().get("error") == "nats_down")
    assert await second.vote("slate") is Reason.TRY_AGAIN
    await asyncio.sleep(4)  # Past the round's end, of which no sign can come without NATS.
    nats.start()
    for tab in (first, second):
        await tab.expect((m.GameUpdate, m.Sync), lambda _, tab=tab: tab.board.rows)
        assert tab.board.rows[0].total == 2
    rooms[0].host.change(vote_seconds=1)
    await counted(second, "melon")
    await first.expect(m.GameUpdate, lambda update: update.row.word == pack("melon"))


async def test_play_goes_on_when_one_of_three_nats_servers_dies(serve, postgres, room_at):
    with ExitStack() as stack:
        servers = [stack.enter_context(each) for each in Nats.cluster(3)]
        database = postgres.new_database()
        nodes = [serve(database=database, nats=each.url, wait=False) for each in servers[:2]]
        rooms, (first, second) = await room_with_players(room_at, [node.ready() for node in nodes])
        await counted(first, "crane")
        servers[0].stop()
        await counted(second, "crane")
        for tab in (first, second):
            await tab.expect(m.LiveData, lambda data: data.live.votes == 2)
        rooms[1].host.act("close")
        assert (await first.expect(m.GameUpdate)).row.votes == 2


@pytest.mark.parametrize("size", [1, 2])
async def test_a_row_waits_out_a_postgresql_restart(serve, cluster, postgres, room_at, size):
    nodes = cluster(size) if size > 1 else [serve(database=postgres.new_database())]
    _, tabs = await room_with_players(room_at, nodes, vote_seconds=1)
    postgres.stop("immediate")
    try:
        assert await tabs[-1].vote("crane") is Reason.COUNTED
        assert nodes[0].http.get("/api/health").json()["error"] == "database_down"
        await asyncio.sleep(lease.LEASE_SECONDS)  # Past the round's end, and past every lease.
    finally:
        postgres.start()
    assert (await tabs[0].expect(m.GameUpdate)).row.word == pack("crane")
    await eventually(lambda: nodes[0].http.get("/api/health").status_code == 200)


async def test_nodes_restart_one_at_a_time_and_nothing_is_lost(cluster, room_at):
    nodes = cluster(2)
    rooms, tabs = await room_with_players(room_at, nodes)
    await tabs[0].vote("crane")
    rooms[0].host.act("close")
    await tabs[1].expect(m.GameUpdate)
    for tab in tabs:
        await tab.vote("lemon")
    for leaving, staying in ((0, 1), (1, 0)):
        await asyncio.to_thread(nodes[leaving].stop)
        for number, tab in enumerate(tabs):
            if tab.server is nodes[leaving]:
                assert (await tab.closed())[0] == 1012
                tabs[number] = await rooms[staying].join(tab.player)
                await counted(tabs[number], "lemon")  # As a page does when its vote is missing.
        await asyncio.to_thread(nodes[leaving].start)
    await eventually(lambda: rooms[1].now()["votes"] == 2)
    rooms[1].host.act("close")
    assert [(row["word"], row["votes"]) for row in rooms[1].now()["rows"]] == [
        ("crane", 1),
        ("lemon", 2),
    ]


async def test_bus_messages_do_not_grow_with_players(cluster, room_at, nats):
    def received():
        return httpx.get(f"http://127.0.0.1:{nats.monitor_port}/varz").json()["in_msgs"]

    rooms, _ = await room_with_players(room_at, cluster(2))
    tabs = await rooms[1].crowd(300)
    before = received()
    await asyncio.gather(*(tab.vote("crane") for tab in tabs))
    await tabs[0].expect(m.LiveData, lambda data: data.live.votes == 300)
    assert received() - before < 100


async def test_a_twitch_channel_is_read_once(cluster, room_at):
    async with FakeTwitch("somechannel") as twitch:
        nodes = cluster(2, twitch_url=twitch.url)
        rooms, _ = await room_with_players(room_at, nodes, twitch_channel="somechannel")
        await eventually(lambda: rooms[1].host.view()["chat_status"] == "connected")
        await twitch.say("somechannel", "crane", user_id=7)
        await eventually(lambda: rooms[1].now()["votes"] == 1)
        assert len(twitch.clients) == 1
        for node in nodes:
            await asyncio.to_thread(node.stop)


async def test_workers_share_a_port_and_a_game(cluster, room_at):
    (server,) = cluster(1, workers=2, vote_seconds=300)
    tabs = await room_at(server).crowd(20)
    for tab in tabs:
        assert await tab.vote("crane") is Reason.COUNTED
    for tab in tabs:
        await tab.expect(m.LiveData, lambda data: (data.live.players, data.live.votes) == (20, 20))
    assert await asyncio.to_thread(server.stop) == 0
    assert {(await tab.closed())[0] for tab in tabs} == {1012}


def test_workers_stop_whichever_thread_takes_the_signal(cluster):
    (server,) = cluster(1, workers=2)
    *_, thread = Path(f"/proc/{server.process.pid}/task").iterdir()
    os.kill(int(thread.name), signal.SIGTERM)  # Linux offers it to that thread first.
    assert server.process.wait(30) == 0


async def test_a_vote_shown_on_a_surviving_node_outlives_the_node_that_took_it(cluster, room_at):
    nodes = cluster(2)
    rooms, (first, _) = await room_with_players(room_at, nodes)
    other_tab = await rooms[1].join(first.player)
    await first.vote("crane")
    await other_tab.expect(m.YourVote)
    nodes[0].kill()
    await other_tab.expect(m.Sync)
    await eventually(lambda: rooms[1].now()["top"] == [{"word": "crane", "votes": 1}])


async def test_a_referee_that_is_cut_off_from_nats_gives_up_its_room(serve, postgres, room_at):
    with ExitStack() as stack:
        # Each node knows only its own server.
        buses = [stack.enter_context(each) for each in Nats.cluster(2, "--no_advertise")]
        database = postgres.new_database()
        nodes = [serve(database=database, nats=bus.url) for bus in buses]
        rooms, (_, second) = await room_with_players(room_at, nodes)
        await counted(second, "crane")
        await second.expect(m.VotingStarted)
        buses[0].stop()
        await second.expect(m.Sync)
        await eventually(lambda: rooms[1].now()["state"] == "voting")
        rooms[1].host.act("close")
        assert rooms[1].now()["rows"][0]["word"] == "crane"


async def test_the_first_player_back_on_another_node_is_not_taken_for_everyone(cluster, room_at):
    nodes = cluster(2)
    room = room_at(nodes[0], vote_seconds=300)
    first, _ = await room.crowd(2)
    await asyncio.to_thread(nodes[0].stop)
    back = await room.on(nodes[1]).join(first.player)
    await counted(back, "roate")
    assert (await back.expect(m.VotingStarted)).timer.left_ms > 200_000
