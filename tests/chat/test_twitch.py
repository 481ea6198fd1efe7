import asyncio
import logging
from dataclasses import replace
from time import monotonic

import pytest

from crowdwords.chat import ChatBan, ChatMessage
from crowdwords.chat.twitch import TwitchChat
from crowdwords.chat.twitch.session import Pacing
from tests.chat.fake_twitch import ROOM_ID, FakeTwitch, clearchat, privmsg
from tests.servers import PATIENCE, eventually, free_port

QUICK = Pacing(window_seconds=0.05, first_retry_seconds=0.01, slow_retry_seconds=0.05)
TOKEN = "s3cr3t"


class Ear:
    """A listener that remembers what it hears."""

    def __init__(self, chat, channel="alice"):
        self.messages, self.statuses = [], []
        self.stop = chat.listen(channel, self.messages.append, self.statuses.append)

    async def reaches(self, status, times=1):
        await eventually(
            lambda: self.statuses.count(status) >= times and self.statuses[-1] == status
        )
        return self

    async def texts(self, count):
        await eventually(lambda: len(self.messages) >= count)
        return [message.text for message in self.messages]


@pytest.fixture
async def twitch():
    async with FakeTwitch("alice", "bob", "carol", tokens={"operator": TOKEN}) as server:
        yield server


@pytest.fixture
async def make_chat(twitch):
    chats = []

    def make(*account, **pacing):
        chats.append(TwitchChat(twitch.url, *account, pacing=replace(QUICK, **pacing)))
        return chats[-1]

    yield make
    for chat in chats:
        await chat.close()


async def test_messages_reach_the_listeners_of_their_channel(twitch, make_chat):
    chat = make_chat()
    first, second, other = Ear(chat), Ear(chat, "#Alice"), Ear(chat, "bob")
    await other.reaches("connected")
    await twitch.say("alice", "crane :)", user_id=7, name=r"Mina\s")
    await twitch.say("bob", "\x01ACTION slate\x01", user_id=8, name="")
    await other.texts(1)
    assert first.messages == second.messages == [ChatMessage("twitch", "7", "Mina", "crane :)")]
    assert other.messages == [ChatMessage("twitch", "8", "user8", "slate")]
    assert first.statuses == ["connecting", "connected"]
    assert Ear(chat).statuses == ["connected"]
    assert (twitch.connections, twitch.heard.count("JOIN #alice")) == (1, 1)


async def test_only_the_channels_own_viewers_are_heard(twitch, make_chat):
    ear = await Ear(make_chat()).reaches("connected")
    forged = "hi\u2028" + privmsg("alice", "forged", user_id=2)
    await twitch.send(
        privmsg("alice", "partner", source_room_id=5),
        privmsg("alice", "nobody", user_id="x"),
        *["", "@", ":", "@a :b", "PRIVMSG", ":tmi.twitch.tv NOTICE #alice :Slow mode is on."],
        privmsg("alice", forged),
        privmsg("alice", "own", source_room_id=ROOM_ID),
    )
    assert await ear.texts(2) == [forged, "own"]


async def test_a_ban_is_heard_and_a_cleared_chat_is_not_one(twitch, make_chat):
    listener = await Ear(make_chat()).reaches("connected")
    await twitch.send(f"@room-id={ROOM_ID} :tmi.twitch.tv CLEARCHAT #alice", clearchat("alice", 7))
    assert await eventually(lambda: listener.messages) == [ChatBan("twitch", "7")]


async def test_it_connects_only_while_someone_listens(twitch, make_chat):
    chat = make_chat()
    first, second, other = Ear(chat), Ear(chat), Ear(chat, "bob")
    await other.reaches("connected")
    first.stop()
    first.stop()
    await twitch.say("alice", "crane")
    assert (await second.texts(1), first.messages) == (["crane"], [])
    second.stop()
    await eventually(lambda: not twitch.members("alice"))
    again = await Ear(chat).reaches("connected")
    again.stop()
    other.stop()
    await eventually(lambda: not twitch.clients)
    await Ear(chat).reaches("connected")
    await chat.close()
    await eventually(lambda: not twitch.clients)
    assert twitch.connections == 2


async def test_it_answers_ping(twitch, make_chat):
    await Ear(make_chat()).reaches("connected")
    await twitch.send("PING :tmi.twitch.tv")
    await eventually(lambda: "PONG :tmi.twitch.tv" in twitch.heard)
    assert twitch.connections == 1


@pytest.mark.parametrize("fault", ["drop", "reconnect"])
async def test_it_recovers(twitch, make_chat, fault):
    ear = await Ear(make_chat()).reaches("connected")
    if fault == "drop":
        twitch.drop()
    else:
        await twitch.send(":tmi.twitch.tv RECONNECT")
    await ear.reaches("connected", times=2)
    await twitch.say("alice", "crane")
    assert (await ear.texts(1), twitch.connections) == (["crane"], 2)


async def test_a_link_that_falls_silent_is_replaced(twitch, make_chat):
    ear = await Ear(make_chat(quiet_seconds=0.05, answer_seconds=0.5)).reaches("connected")
    for client in twitch.clients:
        client.silent = True
    # On a busy machine so hasty a chat may drop a sound link too, and a message with it.
    async with asyncio.timeout(PATIENCE):
        while not ear.messages:
            await twitch.say("alice", "crane")
            await asyncio.sleep(0.05)
    assert ear.statuses.count("connected") > 1


async def test_a_channel_that_twitch_parts_is_joined_again_on_the_same_link(twitch, make_chat):
    chat = make_chat(join_seconds=0.2)
    ear, other = await Ear(chat).reaches("connected"), await Ear(chat, "bob").reaches("connected")
    undisturbed = list(other.statuses)
    await twitch.send(":viewer!viewer@viewer.tmi.twitch.tv PART #bob")
    await twitch.clients[0].part("alice")
    await ear.reaches("connected", times=2)
    await twitch.say("alice", "crane")
    assert await ear.texts(1) == ["crane"]
    assert (other.statuses, twitch.connections) == (undisturbed, 1)


async def test_a_channel_that_is_left_and_wanted_again_at_once_is_joined_again(twitch, make_chat):
    chat = make_chat()
    first, _ = await Ear(chat).reaches("connected"), Ear(chat, "bob")
    first.stop()
    again = await Ear(chat).reaches("connected")
    await twitch.say("alice", "crane")
    assert (await again.texts(1), again.statuses) == (["crane"], ["connecting", "connected"])
    said = [line for line in twitch.heard if "#alice" in line]
    assert said == ["JOIN #alice", "PART #alice", "JOIN #alice"]


async def test_a_quiet_link_that_answers_is_kept(twitch, make_chat):
    await Ear(make_chat(quiet_seconds=0.01)).reaches("connected")
    await eventually(lambda: twitch.heard.count("PING :tmi.twitch.tv") > 3)
    assert twitch.connections == 1


async def test_it_keeps_trying_while_twitch_is_down():
    async with FakeTwitch("alice", port=free_port()) as twitch:
        chat = TwitchChat(twitch.url, pacing=QUICK)
        ear = await Ear(chat).reaches("connected")
    await ear.reaches("unreachable")
    async with FakeTwitch("alice", port=twitch.port):
        await ear.reaches("connected")
        await chat.close()
    assert ear.statuses == [
        "connecting",
        "connected",
        "connecting",
        "unreachable",
        "connecting",
        "connected",
    ]


async def test_a_missing_channel_is_reported_and_tried_again(twitch, make_chat):
    ear = await Ear(make_chat(join_seconds=0.3), "dave").reaches("not_found")
    twitch.channels.add("dave")
    await ear.reaches("connected")
    assert ear.statuses[:2] == ["connecting", "not_found"]


async def test_a_failed_login_is_reported_and_the_token_is_never_logged(twitch, make_chat, caplog):
    caplog.set_level(logging.DEBUG)
    twitch.tokens.clear()
    twitch.anonymous = False
    ear = await Ear(make_chat("Operator", f"oauth:{TOKEN}")).reaches("refused")
    twitch.tokens["operator"] = TOKEN
    await ear.reaches("connected")
    assert "refused the login" in caplog.text
    assert TOKEN not in caplog.text


async def test_joins_are_paced(twitch, make_chat):
    started = monotonic()
    chat = make_chat(joins=2, window_seconds=0.3)
    for ear in [Ear(chat, name) for name in ("alice", "bob", "carol")]:
        await ear.reaches("connected")
    assert twitch.join_times[1] - started >= 0.29  # The login took the first turn.


async def test_anonymous_channels_spread_over_connections(twitch, make_chat):
    chat = make_chat(channels=2)
    for ear in [Ear(chat, name) for name in ("alice", "bob", "carol")]:
        await ear.reaches("connected")
    assert sorted(len(client.channels) for client in twitch.clients) == [1, 2]


async def test_an_account_at_its_limit_waits_for_a_place(twitch, make_chat):
    chat = make_chat("operator", TOKEN, channels=1)
    first, second = Ear(chat), Ear(chat, "bob")
    await first.reaches("connected")
    first.stop()
    await second.reaches("connected")
    assert twitch.heard[-3:] == ["JOIN #alice", "PART #alice", "JOIN #bob"]


async def test_a_failing_listener_does_not_affect_the_others(twitch, make_chat):
    chat = make_chat()
    chat.listen("alice", lambda message: 1 / 0, lambda status: None)
    ear = await Ear(chat).reaches("connected")
    await twitch.say("alice", "crane")
    await twitch.say("alice", "slate")
    assert await ear.texts(2) == ["crane", "slate"]
