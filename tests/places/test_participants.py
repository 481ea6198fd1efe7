"""Names, bans and the lock, which work alike in both games."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.search.worlds import World
from tests.servers import eventually
from tests.survival.load import claim_body, free_words
from tests.wordle.rooms import Room

both_games = pytest.mark.parametrize("game", [Room, World])


async def visit(place, player):
    """Connects, waits for the first message, and leaves."""
    async with place.server.connect(f"/ws{place.path}", player["token"]) as socket:
        await socket.recv()


async def gets_in(place, player):
    try:
        await visit(place, player)
    except ConnectionClosed as closed:
        return closed.rcvd.reason != "locked"
    return True


def rename(place, player, nickname):
    return place.call("PUT", "/me", player["token"], {"nickname": nickname}).status_code


@both_games
async def test_the_host_can_reach_everyone_who_has_come(server, game):
    place = game.create(server, nicknames=True, hide_code=True)
    left, here, pest = (server.player() for _ in range(3))
    await visit(place, left)
    assert [rename(place, here, "Mina"), rename(place, pest, "MINA")] == [200, 409]
    assert rename(place, pest, "Pest") == 200
    for _ in range(2):
        place.host.ban(pest["id"])
    expected = {
        left["id"]: [left["name"], "browser", None, False, False],
        here["id"]: ["Mina", "browser", None, True, False],
        pest["id"]: ["Pest", "browser", None, False, True],
    }

    def listed():
        return {each.pop("id"): list(each.values()) for each in place.host.participants()}

    async with server.connect(f"/ws{place.path}", here["token"]):
        await eventually(lambda: listed() == expected)
    assert place.call("GET", "/participants", here["token"]).status_code == 403
    place.host.unban(pest["id"])
    tries = (pest, "PEST"), (left, "Pest"), (pest, "Pat")
    assert [rename(place, *each) for each in tries] == [422, 409, 200]


@both_games
async def test_a_lock_lets_in_whoever_came_before_through_any_node(cluster, game):
    nodes = cluster(2)
    place, (earlier, newcomer, host) = game.create(nodes[0]), (nodes[0].player() for _ in range(3))
    await visit(place.on(nodes[1]), earlier)
    await eventually(place.host.participants)
    nodes[1].stop()
    place.host.lock()
    place.host.unban(host["id"])
    assert [await gets_in(place, each) for each in (earlier, newcomer, host)] == [True, False, True]


async def test_a_public_world_stores_only_those_who_score_or_report(serve):
    server = serve()
    world = World(server, "main", server.operator_key())
    finder, reporter, visitor = (server.player() for _ in range(3))
    await visit(world, visitor)
    world.call(
        "POST", "/claims", finder["token"], claim_body(*next(free_words(server)))
    ).raise_for_status()
    world.call("POST", "/reports", reporter["token"], {"x": 0, "y": 0}).raise_for_status()
    server.restart()
    world.host.lock()
    assert [await gets_in(world, each) for each in (finder, reporter, visitor)] == [
        True,
        True,
        False,
    ]


async def test_a_find_shows_its_finders_present_name(server):
    world, player = World.create(server, nicknames=True), server.player()
    find = next(free_words(server, world.id))
    world.call("POST", "/claims", player["token"], claim_body(*find)).raise_for_status()

    def names():
        shown = (
            world.get()["recent"],
            world.get("/recent")["finds"],
            world.get("/leaderboard")["leaders"],
        )
        return {each[0]["name"] for each in shown} | {world.host.export()[0]["finder"]}

    rename(world, player, "Mina")
    assert names() == {"Mina"}
    world.host.change(nicknames=False)
    assert names() == {player["name"]}
    world.host.change(nicknames=True)
    world.host.ban(player["id"])
    world.host.unban(player["id"])
    assert names() == {player["name"]}


async def test_a_game_credits_the_first_solver_who_remains_by_their_present_name(server, room_at):
    room = room_at(server, words="lemon", nicknames=True, vote_seconds=60, close_early=False)
    first, second = await room.crowd(2)
    rename(room, first.player, "Rude")
    for tab in first, second:
        await tab.vote("lemon")
    room.host.act("close")

    def proposers():
        past = room.get("/history")["games"][0]["proposer"], room.host.export()[0]["proposer"]
        return {room.now()["proposer"], *past}

    assert proposers() == {"Rude"}
    room.host.ban(first.player["id"])
    assert proposers() == {second.player["name"]}
    rename(room, second.player, "Omar")
    await eventually(lambda: proposers() == {"Omar"})
    room.host.unban(first.player["id"])
    assert "Rude" not in proposers()
    await eventually(lambda: proposers() == {first.player["name"]})


@both_games
def test_a_nickname_cannot_pass_for_somebody_else(server, game):
    place, mina, other = game.create(server, nicknames=True), server.player(), server.player()
    assert rename(place, mina, "Mina") == 200
    tries = ["Mina\ufe0f", "M\u0456na", mina["name"], "Someone in chat", "Harshit", "Van Dyke"]
    assert [rename(place, other, name) for name in tries] == [409, 409, 422, 422, 200, 200]
