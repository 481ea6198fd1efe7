"""Twitch chat voting beside browsers, against a local server that speaks Twitch's protocol."""

import asyncio
import json

import pytest

from crowdwords.wordle import messages as m
from crowdwords.wordle.messages import Hold, Reason
from crowdwords.wordle.packing import pack
from tests.chat.fake_twitch import FakeTwitch, clearchat
from tests.servers import bearer, eventually
from tests.wordle.rooms import Room


@pytest.fixture
async def stream(serve, room_at):
    async with FakeTwitch("somechannel") as twitch:
        server = serve(twitch_url=twitch.url)

        async def start(**settings):
            url = "https://www.twitch.tv/SomeChannel"
            room = room_at(server, words="lemon", twitch_channel=url, **settings)
            tab = await room.join()
            await eventually(lambda: room.host.view()["chat_status"] == "connected")
            room.twitch = twitch
            return room, tab, lambda user, text: twitch.say("somechannel", text, user_id=user)

        yield start
        await asyncio.to_thread(server.stop)


async def test_chat_votes_once_each_beside_browsers(stream):
    room, tab, say = await stream(vote_seconds=300)
    await tab.vote("crane")
    for user, text in [
        (1, "slate"),
        (1, "CRANE"),
        (2, "nice game"),
        (3, "zzzzz"),
        (4, "!guess melon"),
    ]:
        await say(user, text)
    now = await eventually(lambda: (now := room.now())["votes"] == 3 and now)
    assert now["top"] == [{"word": "crane", "votes": 2}, {"word": "melon", "votes": 1}]
    assert now["players"] == 1
    assert now["ms_left"] > 200_000

    room.host.ban(-4, "Pest")
    await say(4, "melon")
    await say(5, "audio")
    await eventually(lambda: [top["word"] for top in room.now()["top"]] == ["crane", "audio"])


async def test_a_host_can_require_the_command_and_shut_out_browsers(stream):
    room, tab, say = await stream(vote_seconds=300, chat_only=True, chat_command=True)
    assert await tab.vote("crane") is Reason.CHAT_ONLY
    await say(1, "slate")
    await say(2, "!guess melon")
    assert await eventually(lambda: room.now()["top"]) == [{"word": "melon", "votes": 1}]


async def test_a_stream_delay_extends_the_round_and_mutes_the_next(stream):
    room, tab, say = await stream(vote_seconds=1, stream_delay_seconds=60)
    await tab.vote("crane")
    await tab.expect(m.Sync, lambda sync: sync.board.hold is Hold.CHAT)
    assert await tab.vote("slate") is Reason.TOO_LATE
    await say(1, "melon")
    await say(2, "melon")
    await eventually(lambda: room.now()["votes"] == 3)
    room.host.change(vote_seconds=300)
    room.host.act("close")
    assert room.now()["rows"][0]["word"] == "melon"

    await say(3, "audio")
    await tab.vote("slate")
    await tab.expect(m.VoteStream, lambda stream: pack("slate") in stream.words)
    assert room.now()["votes"] == 1


async def test_a_viewer_whom_the_channel_bans_loses_their_vote_and_their_credit(stream):
    room, tab, _ = await stream(vote_seconds=300, wait_for_next=True)
    for user, name in enumerate(["First", "Second", "Third"], 1):
        await room.twitch.say("somechannel", "lemon", user_id=user, name=name)
    await room.twitch.send(clearchat("somechannel", 1))
    await eventually(lambda: [each["id"] for each in room.host.view()["players"][1:]] == [-3, -2])
    room.host.act("close")
    update = await tab.expect(m.GameUpdate)
    assert (update.row.votes, update.ending.proposer, update.ending.proposer_id) == (2, "Second", 0)

    await room.twitch.send(clearchat("somechannel", 99))  # This viewer never played.
    await room.twitch.send(clearchat("somechannel", 2))
    await tab.expect(
        m.Sync, lambda sync: sync.board.ending and sync.board.ending.proposer == "Third"
    )
    await eventually(lambda: room.get("/history")["games"][0]["proposer"] == "Third")
    listed = room.get("/participants", room.key)["participants"]
    viewers = {each["id"]: (each["name"], each["removed"]) for each in listed if each["id"] < 0}
    assert viewers == {-1: ("First", True), -2: ("Second", True), -3: ("Third", False)}


async def test_a_classroom_takes_no_unsuitable_word_from_a_browser_or_from_chat(stream):
    room, tab, say = await stream(preset="classroom", lobby=False, secret_ballot=False)
    assert await tab.vote("horny") is Reason.NOT_A_WORD
    await say(1, "horny")
    await say(2, "melon")
    assert await eventually(lambda: room.now()["top"]) == [{"word": "melon", "votes": 1}]
    room.host.change(strict_words=False)
    assert await tab.vote("horny") is Reason.COUNTED


async def test_strict_words_spare_the_hosts_own_list(server, room_at):
    tab = await room_at(server, words="sperm", strict_words=True).join()
    assert await tab.vote("horny") is Reason.NOT_A_WORD
    assert await tab.vote("sperm") is Reason.COUNTED


def said(user, text, source="youtube", name=None):
    return {"source": source, "user": user, "name": name or f"Viewer {user}", "text": text}


def test_half_of_an_emoji_in_relayed_chat_is_dropped(server):
    room = Room.create(server, chat_relay=True)
    body = json.dumps({"messages": [said("1", "crane \ud83d", name="Ana\ud83d")]})
    server.http.post(f"/api{room.path}/chat", content=body, headers=bearer(room.key))
    assert [(p["name"], p["word"]) for p in room.host.view()["players"]] == [("Ana", "crane")]


async def overlay_of(room):
    """A function that waits for the overlay's next news of one kind that passes a test."""
    tab = await room.watch()

    async def expect(kind, test=lambda value: True):
        def wanted(news):
            fields = json.loads(news.json)
            return kind in fields and test(fields[kind])

        return json.loads((await tab.expect(m.OverlayNews, wanted)).json)[kind]

    return expect


async def test_a_relay_votes_once_for_each_source_and_user(server, room_at):
    room = room_at(server, words="lemon", chat_relay=True, vote_seconds=300)
    messages = [said("a", "slate"), said("a", "Crane!"), said("a", "crane?", source="kick")]
    for _ in range(2):  # A relay repeats a call whose reply was lost.
        room.host.relay_chat([*messages, said("b", "crane is my guess"), said(7, "melon")])
        assert room.now()["top"] == [{"word": "crane", "votes": 2}, {"word": "melon", "votes": 1}]

    listed = await eventually(lambda: (all := room.host.participants()) and len(all) == 3 and all)
    kicker = next(each for each in listed if each["source"] == "kick")
    assert -(2**53) < kicker["id"] < 0
    room.host.ban(kicker["id"])
    room.host.relay_chat(messages, bans=[{"source": "youtube", "user": "7"}])
    assert room.now()["top"] == [{"word": "crane", "votes": 1}]


async def test_a_chat_key_only_relays_and_gives_way_to_the_next(server, room_at):
    room, other = (room_at(server, chat_relay=True) for _ in range(2))
    old, new = room.host.renew_chat_key(), room.host.renew_chat_key()

    def status(key, call="POST /chat", place=room, body=None):
        method, path = call.split()
        return place.call(method, path.rstrip("/"), key, body or {}).status_code

    assert [status(key) for key in (new, room.key, old, None)] == [200, 200, 403, 401]
    assert status(new, place=other) == 403
    for call in "GET /host", "POST /chat-key", "POST /stream", "PATCH /", "PUT /bans/1", "DELETE /":
        assert status(new, call) == 403
    for bad in said("", "crane"), said("a\0", "crane"), said("a", "crane", "Browser"), {}:
        assert status(new, body={"messages": [bad]}) == 422
    room.host.change(chat_relay=False)
    assert status(new) == 409


async def test_the_overlay_hears_names_ranks_and_removals(server, room_at):
    room = room_at(server, words="lemon", chat_relay=True, vote_seconds=300, wait_for_next=True)
    news = await overlay_of(room)
    room.host.relay_chat(
        [
            said("a", "lemon", name="@Ada\u202e\0"),
            said("b", "melon", name="fuckface"),
            said("c", "crane"),
        ]
    )
    assert await news("votes", lambda votes: len(votes) == 3) == [
        {"name": "Viewer c", "word": "crane"},
        {"name": "Someone in chat", "word": "melon"},
        {"name": "Ada", "word": "lemon"},
    ]
    room.host.relay_chat([], bans=[{"source": "youtube", "user": "c"}])
    assert "Viewer c" not in str(await news("votes", lambda votes: len(votes) == 2))
    await news("removed")

    room.host.act("close")
    leader = room.get("/standings", period="stream")["players"][0]
    assert (await news("scorers", len))[0] == {"name": "Ada", "points": leader["points"]}
    room.host.relay_chat([said("a", "!rank", name="Ada"), said("z", "!rank")])
    ranks = {rank["name"]: rank for rank in (await news("rank"), await news("rank"))}
    assert ranks == {
        "Ada": {"name": "Ada", "points": leader["points"], "rank": 1},
        "Viewer z": {"name": "Viewer z", "points": 0, "rank": None},
    }
    room.host.relay_chat([], bans=[{"source": "youtube", "user": "a"}])
    await news("removed")
    assert "Ada" not in str(await news("scorers", lambda scorers: len(scorers) == 1))
    assert "Ada" not in str(room.get("/standings", period="stream"))

    room.host.begin_stream()
    assert room.get("/standings", period="stream")["players"] == []
    assert room.get("/standings", period="today")["players"] != []


@pytest.mark.parametrize("hidden_by", [{"secret_ballot": True}, {"teams": 2}])
async def test_the_overlay_hears_no_vote_that_is_secret_or_a_teams(server, room_at, hidden_by):
    room = room_at(server, chat_relay=True, vote_seconds=300, **hidden_by)
    tab = await room.watch()
    room.host.relay_chat([said("a", "crane"), said("a", "!rank")])
    assert "rank" in json.loads((await tab.expect(m.OverlayNews, lambda n: b"name" in n.json)).json)


async def test_names_in_chat_pass_the_filter_of_the_rooms_language(server, room_at):
    room = room_at(server, language="es", chat_relay=True, vote_seconds=300)
    news = await overlay_of(room)
    room.host.relay_chat([said("a", "¡Árbol!", name="gilipollas")])
    assert await news("votes", len) == [{"name": "Alguien del chat", "word": "arbol"}]
