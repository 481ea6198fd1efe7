"""Secret ballots. Every byte that a pupil can get is searched for other people's words."""

import json
import re
from itertools import product

from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import pack
from tests.servers import eventually

CLASS = {"preset": "classroom", "lobby": False, "vote_seconds": 300, "close_early": False}
LIST = "gazebos\ta roofed shelter in a garden\n"
ANSWER = "gazebos"
# Seven letters are 35 bits, which no other field of a message matches by chance.
PLAYED, PLAYED_NEXT = "kitchen", "plumber"
OUTVOTED = ["whisker", "jackpot", "trumpet", "biscuit", "volcano"]


class Recorder:
    """Stands in for a tab's socket."""

    def __init__(self, socket):
        self._socket, self.received = socket, []

    async def recv(self):
        self.received.append(await self._socket.recv())
        return self.received[-1]

    async def send(self, frame):
        await self._socket.send(frame)


class Spy:
    """All that one pupil can get, through their own sockets, a spectator's, and every call."""

    def __init__(self, room):
        self.room, self.player = room, room.server.player()
        self.recorders, self.replies, self.tabs = [], [], []

    async def connect(self, nodes):
        self.tabs = []
        for node in nodes:
            for player in self.player, None:
                tab = await self.room.on(node).connect(player)
                tab.socket = Recorder(tab.socket)
                self.recorders.append(tab.socket)
                self.tabs.append(tab)
                await tab.expect(m.Initial)

    async def look(self, nodes):
        """The calls come from the API's description, so one that is added later is tried too."""
        paths = [
            re.sub(r"/api/(wordle/{room}|{game}/{place})", "", path).replace("{game}", "1")
            for path, methods in nodes[0].http.get("/api/openapi.json").json()["paths"].items()
            if "get" in methods and path.startswith(("/api/wordle/{room}", "/api/{game}/{place}"))
        ]
        assert {"", "/host", "/history/1/votes", "/me/words", "/report"} < set(paths)
        for node in nodes:
            for path, secret in product(paths, [self.player["token"], None]):
                reply = self.room.on(node).call("GET", path, secret)
                assert reply.status_code < 500
                self.replies.append(reply.content)
            for page in "", "/screen", "/history":
                self.replies.append(node.http.get(self.room.path + page).content)
        for tab in self.tabs:
            await tab.send(b"\0\0")  # Its answer comes after all that was sent before.

    def words_seen(self, words):
        messages = [data for each in self.recorders for data in each.received]
        text = b" ".join([*messages, *self.replies]).lower()
        numbers = [int.from_bytes(data, "little") for data in messages]
        windows = {n >> at & 2**35 - 1 for n in numbers for at in range(n.bit_length())}
        return {word for word in words if word.encode() in text or pack(word) in windows}


async def cast(room, tabs, words):
    tag = room.now()["tag"]
    for tab, word in zip(tabs, words, strict=False):
        while tab.board.tag != tag:
            await tab.receive()
        assert await tab.vote(word) is m.Reason.COUNTED
        await eventually(lambda tab=tab, word=word: votes_for_host(room)[tab.player["id"]] == word)


def votes_for_host(room):
    return {each["id"]: each["word"] for each in room.host.view()["players"]}


async def test_a_pupil_gets_no_word_but_the_played_one_until_the_game_ends(nodes, room_at):
    room = room_at(nodes[0], words=LIST, **CLASS)
    spy, secrets = Spy(room), [ANSWER, *OUTVOTED]
    tabs = [await room.on(nodes[n % len(nodes)]).join() for n in range(6)]
    await spy.connect(nodes)
    assert room.now()["clue"] == "a roofed shelter in a garden"

    await cast(room, tabs, ["whisker", ANSWER, PLAYED, PLAYED, "jackpot", "trumpet"])
    await cast(room, tabs[:1], ["biscuit"])
    for tab in spy.tabs:
        await tab.expect(m.LiveData, lambda data: data.live.votes == 6)
    assert room.host.view()["top"][0] == {"word": PLAYED, "votes": 2}
    room.host.strike("jackpot")
    assert (await tabs[4].expect(m.Struck)).word == pack("jackpot")
    room.host.ban(tabs.pop().player["id"])
    room.host.change(secret_ballot=False)
    await spy.look(nodes)
    assert spy.words_seen([PLAYED, *secrets]) == set()

    room.host.act("close")
    for tab in spy.tabs:
        row = (await tab.expect(m.GameUpdate)).row
        assert (row.word, row.votes, row.total) == (pack(PLAYED), 2, 4)
    await cast(room, tabs, [PLAYED_NEXT, ANSWER, "volcano"])  # This is a tie.
    await spy.look(nodes)

    for node in nodes:
        node.stop()
    for node in nodes:
        node.start()
    await spy.connect(nodes)
    tabs = [await room.on(tab.server).join(tab.player) for tab in tabs]
    await eventually(lambda: room.now()["votes"] == 3)
    room.host.act("close")
    await cast(room, tabs, [ANSWER] * 2)
    await spy.look(nodes)
    assert spy.words_seen([PLAYED, PLAYED_NEXT, *secrets]) == {PLAYED, PLAYED_NEXT}
    assert not any(isinstance(each, m.VotingStarted) for tab in tabs for each in tab.seen)

    room.host.act("close")
    await spy.tabs[0].expect(m.GameUpdate, lambda update: update.ending)
    assert [
        {each["word"]: each["votes"] for each in one["words"]}
        for one in room.get("/history/1/votes")["rounds"]
    ] == [
        {PLAYED: 2, ANSWER: 1, "biscuit": 1},
        {PLAYED_NEXT: 1, ANSWER: 1, "volcano": 1},
        {ANSWER: 2},
    ]


async def test_the_spy_does_find_the_words_of_an_open_ballot(server, room_at):
    room = room_at(server, words=LIST, **CLASS, secret_ballot=False)
    spy = Spy(room)
    await spy.connect([server])
    await cast(room, await room.crowd(2), OUTVOTED)
    await spy.tabs[0].expect(m.LiveData, lambda data: data.live.votes == 2)
    assert spy.words_seen(OUTVOTED) == {"whisker", "jackpot"}


async def test_teams_and_a_ballot_made_secret_in_mid_game(server, room_at):
    room = room_at(server, words=LIST, teams=2, vote_seconds=300, close_early=False)
    spy = Spy(room)
    tabs = await room.crowd(6)
    await spy.connect([server])
    assert await tabs[0].vote(PLAYED) is m.Reason.COUNTED
    room.host.change(secret_ballot=True)
    assert (await spy.tabs[0].expect(m.SecretBallot)).on
    await cast(room, tabs, [PLAYED, PLAYED_NEXT, "whisker", ANSWER, "trumpet", "volcano"])
    await spy.tabs[0].expect(m.LiveData, lambda data: data.live.votes == 3)
    room.host.act("close")
    await spy.look([server])
    assert spy.words_seen([PLAYED, PLAYED_NEXT, ANSWER, *OUTVOTED]) == {PLAYED}


async def test_the_overlay_has_no_secret_vote_from_a_browser_or_from_chat(server, room_at):
    room = room_at(server, words=LIST, chat_relay=True, **CLASS)
    spy = Spy(room)
    await spy.connect([server])
    await cast(room, await room.crowd(2), [PLAYED, "whisker"])
    room.host.relay_chat([{"source": "test", "user": "1", "name": "Vi", "text": ANSWER}])
    for tab in spy.tabs:
        await tab.expect(m.LiveData, lambda data: data.live.votes == 3)
    room.host.act("close")
    await spy.look([server])
    assert spy.words_seen([PLAYED, ANSWER, "whisker"]) == {PLAYED}


async def test_every_word_is_revealed_and_no_points_are_halved(server, room_at):
    room = room_at(server, words=LIST, **CLASS)
    tabs = await room.crowd(7)
    await cast(room, tabs, [*OUTVOTED, ANSWER, ANSWER])
    room.host.act("close")
    first, second = [json.loads((await tab.expect(m.YourPoints)).json) for tab in tabs[5:]]
    assert first["points"] == second["points"] == 7 * 30 + 120
    room.host.strike("volcano")
    (only,) = room.get("/history/1/votes")["rounds"]
    assert [each["word"] for each in only["words"]] == [ANSWER, *OUTVOTED[:4]]
    assert only["words"][0]["marks"] == "c" * 7
    assert len(room.get("/history")["games"][0]["rows"][0]["runners_up"]) == 2


async def test_turning_it_off_serves_from_the_next_game(server, room_at):
    room = room_at(server, words="gazebos kitchen", **CLASS)
    (tab,) = await room.crowd(1)
    await cast(room, [tab], ["whisker"])
    room.host.change(secret_ballot=False)
    assert (room.now()["secret_ballot"], room.now()["top"]) == (True, [])
    room.host.act("skip")
    await tab.expect(m.SecretBallot, lambda told: not told.on)
    await cast(room, [tab], ["whisker"])
    assert room.now()["top"] == [{"word": "whisker", "votes": 1}]


def test_the_clue_shows_from_the_start_unless_that_is_turned_off(server, room_at):
    room = room_at(server, words="#word\t#clue\nplum\ta fruit\nlemon\ta fruit", preset="classroom")
    assert room.now()["clue"] is None
    for action in "start", "skip":
        room.host.act(action)
        assert room.now()["clue"] == "a fruit"
    assert room_at(server, words=LIST, secret_ballot=True).now()["clue"]
    assert room_at(server, words=LIST, **CLASS, clue_at_start=False).now()["clue"] is None
    assert room_at(server, words=LIST).now()["clue"] is None
