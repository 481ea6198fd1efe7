"""Twitch chat voting beside browsers, against a local server that speaks Twitch's protocol."""

import asyncio

import pytest

from crowdwords.wordle import messages as m
from crowdwords.wordle.messages import Hold, Reason
from crowdwords.wordle.packing import pack
from tests.chat.fake_twitch import FakeTwitch, clearchat
from tests.servers import eventually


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

    await room.twitch.send(clearchat("somechannel", 2))
    await tab.expect(
        m.Sync, lambda sync: sync.board.ending and sync.board.ending.proposer == "Third"
    )
    await eventually(lambda: room.get("/history")["games"][0]["proposer"] == "Third")
    listed = room.get("/participants", room.key)["participants"]
    viewers = {each["id"]: (each["name"], each["removed"]) for each in listed if each["id"] < 0}
    assert viewers == {
        -1: ("Someone in chat", True),
        -2: ("Someone in chat", True),
        -3: ("Third", False),
    }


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
