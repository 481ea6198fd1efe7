"""A vote that was counted still counts after the server has stopped, or been killed."""

import sqlite3
from contextlib import closing

import pytest

from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import pack, vote_frame
from tests.servers import eventually


def stored_votes(server):
    with closing(sqlite3.connect(server.data / "crowdwords.sqlite3")) as link:
        return link.execute("SELECT total(json_array_length(votes)) FROM votes").fetchone()[0]


@pytest.mark.parametrize("killed", [False, True])
async def test_votes_their_order_and_the_proposer_outlive_the_server(serve, room_at, killed):
    server = serve()
    room = room_at(server, words="lemon", vote_seconds=60, wait_for_next=True)
    tabs = await room.crowd(5)
    for tab, word in zip(tabs, ["lemon", "lemon", "nymph", "nymph"], strict=False):
        await tab.vote(word)
    if killed:
        await eventually(lambda: stored_votes(server) == 4)
        server.kill()
    server.restart()

    back = await room.join(tabs[3].player)
    assert back.initial.vote == pack("nymph")
    assert room.now()["top"] == [{"word": "lemon", "votes": 2}, {"word": "nymph", "votes": 2}]
    assert room.now()["ms_left"] > 30_000
    room.host.act("close")
    assert (await back.expect(m.GameUpdate)).ending.proposer == tabs[0].player["name"]
    assert stored_votes(server) == 0

    server.restart()
    assert (room.now()["votes"], room.now()["top"][0]) == (4, {"word": "lemon", "votes": 2})


async def test_a_paused_room_knows_each_players_vote_after_a_restart(serve, room_at):
    server = serve()
    room = room_at(server, vote_seconds=60, close_early=False)
    tab = await room.join()
    await tab.vote("crane")
    room.host.act("pause")
    server.kill()
    server.start()
    assert (await room.join(tab.player)).initial.vote == pack("crane")


async def test_players_who_keep_changing_their_votes_do_not_fill_the_disk(serve, room_at):
    server = serve(no_rate_limits=True)
    room = room_at(server, vote_seconds=60, close_early=False)
    tab = await room.join()
    for word in ["crane", "slate"] * 1000:
        await tab.socket.send(vote_frame(word))
    for _ in range(2000):
        await tab.expect(m.Response)
    server.restart()
    assert 0 < stored_votes(server) < 400
    assert room.now()["top"] == [{"word": "slate", "votes": 1}]


async def test_a_final_count_that_has_been_sent_is_not_sent_again(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    tab = await room.join()
    await tab.vote("nymph")
    counted = await tab.expect(m.LiveData, lambda data: data.live.votes == 1)
    room.host.act("close")
    update = await tab.expect(m.GameUpdate)
    between = tab.seen[tab.seen.index(counted) + 1 : tab.seen.index(update)]
    assert counted not in between


async def test_the_final_count_comes_before_its_row(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    first, second, third = await room.crowd(3)
    await first.vote("nymph")
    await first.expect(m.LiveData, lambda data: data.live.votes == 1)
    await second.vote("fjord")
    await third.vote("fjord")
    room.host.act("close")
    update = await first.expect(m.GameUpdate)
    before = first.seen[: first.seen.index(update)]
    last_count = [each for each in before if isinstance(each, m.LiveData)][-1]
    assert last_count.live.top == (m.Count(pack("fjord"), 2), m.Count(pack("nymph"), 1))
