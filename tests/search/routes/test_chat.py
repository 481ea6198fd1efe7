"""A stream's chat playing the word search."""

import asyncio
import json

import pytest

from crowdwords.search.messages import BoardUpdate, OverlayNews
from crowdwords.words.language import ENGLISH
from tests.chat.fake_twitch import FakeTwitch, clearchat
from tests.search.finding import Letters, apart, cells_of
from tests.search.worlds import World
from tests.servers import eventually, wait_until

COMMON = [word for word, tier in ENGLISH.dictionary.items() if tier == 0 and len(word) < 7]


def said(user, text):
    return {"source": "kick", "user": user, "name": user.title(), "text": text}


def board_of(world):
    return wait_until(lambda: world.get("/boards")["boards"])[-1]


def free_words(board):
    """Different words that are free on the board, longest first."""
    letters = Letters(board["rows"], board["x"], board["y"])
    for cell in (cell for find in board["finds"] for cell in cells_of(find)):
        del letters.at[cell]
    found = {find["word"] for find in board["finds"]}
    free = {each["word"]: each for each in letters.find(*COMMON) if each["word"] not in found}
    return sorted(free.values(), key=lambda each: -len(each["word"]))


def finders(world):
    return [(find["name"], find["word"]) for find in board_of(world)["finds"]]


def test_a_viewers_word_is_claimed_once_in_their_name(server):
    world = World.create(server, chat_relay=True)
    board = board_of(world)
    assert (len(board["rows"][0]), len(board["rows"])) == (14, 10)
    word = free_words(board)[0]["word"]
    for _ in range(2):  # A relay repeats a call whose reply was lost.
        others = said("bo", word), said("cy", "qqq"), said("di", f"is it {word}")
        world.host.relay_chat([said("ada", f"{word.title()}!"), *others])
        assert finders(world) == [("Ada", word)]

    (find,) = board_of(world)["finds"]
    letters = world.get("/letters", x=board["x"], y=board["y"], width=14, height=10)
    assert letters["rows"] == board["rows"]
    assert {key: find[key] for key in ("x", "y", "steps", "word")} in Letters(
        board["rows"], board["x"], board["y"]
    ).find(word)
    for period in "match", "stream":
        rows = world.get("/standings", period=period)["players"]
        assert [(row["name"], row["points"]) for row in rows] == [("Ada", find["points"])]
    (ada,) = world.host.participants()
    assert (ada["name"], ada["source"]) == ("Ada", "kick")
    assert world.get()["chat"]["points"] == find["points"]

    world.host.relay_chat([], bans=[{"source": "kick", "user": "ada"}])
    assert finders(world) == [("Someone in chat", word)]
    assert "Ada" not in json.dumps([world.get(), world.get("/standings")])
    assert world.get()["chat"]["points"] == 0


def test_chat_clears_boards_and_levels(server):
    world = World.create(server, chat_relay=True, seconds=600)
    target, first = world.get()["chat"]["target"], board_of(world)["number"]
    while world.get()["chat"]["points"] < target or board_of(world)["number"] == first:
        words = free_words(board_of(world))
        world.host.relay_chat([said(f"v{n}", each["word"]) for n, each in enumerate(words)])
        if not words:  # Only words that chat has had are left, and that must not hold it up.
            assert board_of(world)["number"] > first
    world.host.act("end")
    chat = world.host.act("rematch")["chat"]
    assert (chat["level"], chat["points"]) == (2, 0)
    assert chat["target"] > target
    assert world.get("/standings", period="stream")["players"]
    world.host.act("end")
    chat = world.host.act("rematch")["chat"]
    assert (chat["level"], chat["best_level"], chat["target"]) == (1, 2, target)


def test_browsers_share_chats_board_and_can_be_a_team_against_it(server):
    world, tokens = (
        World.create(server, chat_relay=True, teams=2),
        [server.token() for _ in range(8)],
    )
    assert len({world.get("/board", token)["number"] for token in tokens}) == 1
    mine, *_ = free_words(board_of(world))
    world.claim(tokens[0], mine).raise_for_status()
    world.host.relay_chat(
        [said(f"v{n}", each["word"]) for n, each in enumerate(free_words(board_of(world))[:9])]
    )
    teams = {(each["source"], each["team"]) for each in world.host.participants()}
    assert teams == {("browser", 1), ("kick", 2)}
    assert all(team["points"] for team in world.get("/standings")["teams"])
    world.host.act("end")
    assert world.call("PUT", "/me/team", tokens[0], {"team": 2}).status_code == 409


def test_a_streams_delay_gives_chat_the_last_word_and_mutes_the_next_board(server):
    world, token = (
        World.create(server, chat_relay=True, seconds=1, stream_delay_seconds=60),
        server.token(),
    )
    first, second, *_ = apart(free_words(world.get("/board", token)))
    world.claim(token, first).raise_for_status()
    wait_until(lambda: world.get()["chat"]["is_overtime"])
    assert world.claim(token, second).json()["error"] == "not_now"
    world.host.relay_chat([said("ada", second["word"])])
    assert finders(world)[-1] == ("Ada", second["word"])

    world.host.act("end")
    world.host.act("rematch")
    world.host.relay_chat([said("ada", free_words(board_of(world))[0]["word"])])
    assert finders(world) == []


def test_chat_can_join_a_match_and_leave_it(server):
    world, token = World.create(server, mode="match"), server.token()
    assert world.call("POST", "/chat", world.key, {}).status_code == 409
    points = 0
    for chat_relay, width in (False, 8), (True, 14), (False, 8):
        world.host.change(chat_relay=chat_relay)
        board = world.get("/board", token)
        assert len(board["rows"][0]) == width
        points += world.claim(token, free_words(board)[0]).json()["points"]
    assert world.get("/standings", token)["you"]["points"] == points


@pytest.mark.parametrize("mode", ["endless", "puzzle"])
def test_chat_plays_only_matches(server, mode):
    settings = {"mode": mode, "words": "otter\nheron"}
    assert server.http.post("/api/search", json=settings | {"chat_relay": True}).status_code == 422
    world = World.create(server, **settings)
    assert world.call("PATCH", "", world.key, {"chat_relay": True}).status_code == 409


async def test_the_overlay_is_sent_the_board_ranks_and_removals(server):
    world = World.create(server, chat_relay=True)
    word = free_words(board_of(world))[0]["word"]
    async with world.view() as overlay:

        def heard(kind):
            news = (
                json.loads(each.json) for each in overlay.heard if isinstance(each, OverlayNews)
            )
            return [each[kind] for each in news if kind in each]

        def names():
            boards = [each.fields for each in overlay.heard if isinstance(each, BoardUpdate)]
            return [find["name"] for board in boards[-1:] for find in board["finds"]]

        world.host.relay_chat([said("ada", word)])
        world.host.relay_chat([said("ada", "!rank")])
        await overlay.until(lambda: heard("rank") and names() == ["Ada"])
        assert heard("rank")[0]["rank"] == 1
        world.host.relay_chat([], bans=[{"source": "kick", "user": "ada"}])
        await overlay.until(lambda: heard("removed") and names() == ["Someone in chat"])


async def test_one_node_hears_the_channel_and_another_takes_over(cluster):
    async with FakeTwitch("streamer") as twitch:
        nodes = cluster(2, twitch_url=twitch.url)
        world = World.create(nodes[0], twitch_channel="streamer")
        other = world.on(nodes[1])
        async with world.view():
            await twitch.joined("streamer")
            async with other.view():
                await eventually(lambda: other.host.view()["chat_status"] == "connected")
                word = free_words(board_of(other))[0]["word"]
                await twitch.say("streamer", word, user_id=7, name="Fan")
                await eventually(lambda: finders(other) == [("Fan", word)])
                await twitch.send(clearchat("streamer", 7))
                await eventually(lambda: finders(other) == [("Someone in chat", word)])
                assert twitch.connections == 1

                nodes[0].kill()
                await eventually(lambda: twitch.connections == 2 and twitch.members("streamer"))
                word = free_words(board_of(other))[0]["word"]
                await twitch.say("streamer", word, user_id=8, name="Next")
                await eventually(lambda: finders(other)[-1] == ("Next", word))
        await asyncio.to_thread(nodes[1].stop)


def test_a_viewer_who_was_timed_out_as_teams_began_comes_back_in_chats_team(server):
    world = World.create(server, chat_relay=True)
    world.host.relay_chat([], bans=[{"source": "kick", "user": "ada"}])
    world.host.change(teams=2)
    world.host.relay_chat([said("ada", free_words(board_of(world))[0]["word"])])
    (ada,) = world.host.participants()
    assert (ada["team"], ada["present"], ada["removed"]) == (2, True, False)


def test_chat_types_in_the_alphabet_of_a_new_list(server):
    world = World.create(server, chat_relay=True, language="other", words="γάτα\nθάλασσα")
    board_of(world)
    world.host.replace_words("βιβλίο\nνερό", new_lesson=True)
    world.host.relay_chat([said("ada", "βιβλίο")])
    assert finders(world) == [("Ada", "βιβλιο")]
