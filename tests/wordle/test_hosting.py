"""A host's room: creating it, running it, and keeping others from running it."""

import dataclasses
from datetime import datetime, timedelta

import pytest

from crowdwords.wordle import messages as m
from crowdwords.wordle.messages import Hold, Reason
from crowdwords.wordle.packing import pack
from crowdwords.wordle.routes.hosting import RoomChanges, RoomSettings
from tests.servers import bearer, eventually

HOST_CALLS = [
    ("GET", "/host"),
    ("GET", "/words"),
    ("GET", "/history.csv"),
    ("GET", "/bans"),
    ("PATCH", ""),
    ("POST", "/actions/skip"),
    *((method, path) for method in ("PUT", "DELETE") for path in ("/struck/crane", "/bans/2")),
    ("PUT", "/lock"),
    ("DELETE", "/lock"),
    ("DELETE", ""),
]


def test_every_option_can_be_changed():
    names = {field.name for field in dataclasses.fields(RoomSettings)}
    assert set(RoomChanges.model_fields) == names | {"title"}


def test_creation_reads_the_list_and_names_what_it_skips(server):
    reply = server.http.post(
        "/api/wordle", json={"words": "Café\nCAFE\nox\nGlacier", "title": None}
    )
    assert (reply.status_code, reply.json()["words"]) == (201, ["cafe", "glacier"])
    assert "ox" in [each["text"] for each in reply.json()["skipped"]]
    assert server.http.post("/api/wordle").status_code == 201


@pytest.mark.parametrize(
    "body",
    [
        {"words": "a, 12"},
        {"words": " \n"},
        {"vote_seconds": 0},
        {"vote_seconds": 301},
        {"twitch_channel": "no way"},
    ],
)
def test_creation_refuses_with_a_message(server, body):
    reply = server.http.post("/api/wordle", json=body)
    assert reply.status_code == 422
    assert set(reply.json()) == {"error", "message"}


@pytest.mark.parametrize(("method", "path"), HOST_CALLS)
async def test_a_host_call_needs_this_rooms_key(server, room_at, method, path):
    room, other = room_at(server, title="Ours"), room_at(server, title="Theirs")

    def status(place, key):
        return place.call(method, path, key, {}).status_code

    assert status(room, None) == 401
    assert [status(room, key) for key in ("wrong", other.key, server.token())] == [403] * 3
    assert status(room_at(server), room.key) == 403
    assert status(room, room.key) in (200, 204)


async def test_the_operator_has_a_hosts_powers_everywhere(serve, room_at):
    server = serve(no_creation=True, vote_seconds=7)
    assert server.http.post("/api/wordle").json()["error"] == "creation_off"
    main = room_at(server)
    main.key = server.operator_key()
    made = server.http.post("/api/wordle", headers=bearer(main.key)).json()
    assert server.http.delete(f"/api/wordle/{made['id']}", headers=bearer(main.key)).is_success
    assert main.call("DELETE", "", main.key).status_code == 409

    main.host.change(vote_seconds=20, cooldown_seconds=2)
    server.options["cooldown_seconds"] = 4
    settings = main.on(server.restart()).host.view()["settings"]
    assert (settings["vote_seconds"], settings["cooldown_seconds"]) == (20, 4)
    assert not settings["close_early"]


async def test_a_lesson(server, room_at):
    words = "word,definition\ndelta,Rivers end in Déltas"
    room = room_at(server, preset="classroom", words=words, clue_at_start=False)
    mina, omar = await room.crowd(2)
    assert (mina.board.hold, await mina.vote("delta")) == (Hold.LOBBY, Reason.ON_HOLD)

    def call_me(tab, nickname):
        return room.call("PUT", "/me", tab.player["token"], {"nickname": nickname}).status_code

    assert call_me(mina, " =Mina\0 ") == 200
    assert {call_me(omar, name) for name in ("=MINA", "=Mi\u200bna")} == {409}
    assert {call_me(omar, name) for name in ("sh1t", "  ", "\u3164")} == {422}
    assert call_me(omar, "Omar") == 200

    room.host.act("start")
    assert room.now()["clue"] is None
    room.host.act("clue")
    await mina.expect(m.Sync, lambda sync: sync.board.info.clue == "Rivers end in ____")
    await mina.vote("delta")
    players = room.host.view()["players"]
    assert [(each["name"], each["word"]) for each in players] == [
        ("Omar", None),
        ("=Mina", "delta"),
    ]
    room.host.act("close")
    assert (await omar.expect(m.GameUpdate)).ending.proposer == "=Mina"

    (line,) = room.host.export()
    assert (line["proposer"], line["word"], line["marks"]) == ("'=Mina", "delta", "ccccc")
    assert line["marks_in_words"] == "correct correct correct correct correct"
    assert datetime.fromisoformat(line["ended_at"]).utcoffset() == timedelta(0)
    assert room.get("/history")["games"][0]["proposer_number"] not in (None, mina.player["id"])
    assert room.now()["clue"] == "Rivers end in Déltas"
    await omar.expect(m.Sync, lambda sync: sync.board.info.clue == "Rivers end in Déltas")

    room.host.ban(mina.player["id"])
    await omar.expect(m.Sync, lambda sync: sync.board.ending and not sync.board.ending.proposer)
    shown = (
        room.call("GET"),
        room.call("GET", "/history"),
        room.call("GET", "/history.csv", room.key),
    )
    assert not any("Mina" in each.raise_for_status().text for each in shown)


async def test_a_pause_holds_the_timer_and_the_votes(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    tab = await room.join()
    assert room.call("POST", "/actions/close", room.key).status_code == 409
    await tab.vote("roate")
    room.host.act("pause")
    left = room.now()["ms_left"]
    assert await tab.vote("slate") is Reason.ON_HOLD
    await tab.expect(m.VoteStream)
    assert room.now()["ms_left"] == left
    room.host.act("resume")
    await eventually(lambda: room.now()["ms_left"] < left)
    assert room.now()["top"] == [{"word": "roate", "votes": 1}]


async def test_settings_change_while_it_runs(server, room_at):
    room = room_at(server, vote_seconds=300, close_early=False)
    tab = await room.join()
    room.host.change(title="<b>Friday</b>", vote_seconds=1, hard_mode=True)
    info = (await tab.expect(m.Sync, lambda sync: sync.board.info.title)).board.info
    assert (info.title, info.hard_mode) == ("<b>Friday</b>", True)
    assert (await tab.play("roate")).row.word == pack("roate")


async def test_skipping_drops_the_votes_and_is_no_loss(server, room_at):
    room = room_at(server, words="lemon melon", vote_seconds=60)
    tab = await room.join()
    tag = tab.board.tag
    await tab.vote("crane")
    room.host.act("skip")
    assert (await tab.expect(m.GameStart)).board.live.votes == 0
    assert await tab.vote("crane", tag) is Reason.TOO_LATE
    room.host.act("skip")
    assert (room.now()["hold"], room.now()["record"]["games"]) == ("finished", 0)
    games = room.get("/history")["games"]
    assert sorted((g["answer"], g["outcome"]) for g in games) == [
        ("lemon", "skipped"),
        ("melon", "skipped"),
    ]


async def test_a_struck_word_loses_its_votes_and_is_barred(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    tab = await room.join()
    await tab.vote("roate")
    assert room.host.strike("ROATE")["struck"] == ["roate"]
    assert (await tab.expect(m.Struck)).word == pack("roate")
    assert (room.now()["state"], room.now()["votes"]) == ("waiting", 0)
    assert (await room.join(tab.player)).initial.vote is None
    assert await tab.vote("roate") is Reason.STRUCK
    room.host.allow("roate")
    assert await tab.vote("roate") is Reason.COUNTED


async def test_a_removed_player_loses_their_vote_and_stays_out(server, room_at):
    room = room_at(server, words="crane", vote_seconds=60, close_early=False)
    pest, other = await room.crowd(2)
    await pest.vote("crane")
    await other.vote("slate")
    room.host.ban(pest.player["id"])
    assert await pest.closed() == (4403, "banned")
    await other.expect(m.VoteStream, lambda stream: not stream.words)
    assert await (await room.connect(pest.player)).closed() == (4403, "banned")
    assert room.now()["top"] == [{"word": "slate", "votes": 1}]
    assert room.host.bans()[0]["name"] == pest.player["name"]
    await other.vote("crane")
    room.host.act("close")
    assert room.now()["proposer"] == other.player["name"]
    room.host.unban(pest.player["id"])
    assert (await room.join(pest.player)).initial.vote is None


async def test_a_lock_keeps_out_newcomers_but_not_a_sleeping_phone(serve, room_at):
    server = serve()
    room, newcomer = room_at(server, title="Locked"), server.player()
    asleep = await room.join()
    await asleep.socket.close()
    room.host.lock()
    server.restart()
    assert await (await room.connect(newcomer)).closed() == (4403, "locked")
    assert (await room.join(asleep.player)).board.info.locked
    await room.watch()
    room.host.unlock()
    await room.join(newcomer)


async def test_deleting_a_room_sends_everyone_away(server, room_at):
    room = room_at(server, vote_seconds=1)
    tab = await room.join()
    await tab.vote("crane")
    assert room.call("DELETE", "", room.key).status_code == 204
    assert (await tab.closed())[0] == 4404
    assert (await (await room.connect()).closed())[0] == 4404
    assert room.call("GET").status_code == room.call("GET", "/history").status_code == 404


async def test_the_export_spells_out_each_mark(server, room_at):
    room = room_at(server, words="abide", instant=True)
    await (await room.join()).play("aspen")
    room.host.act("skip")
    (line,) = room.host.export()
    assert line["marks_in_words"] == "correct absent absent present absent"


async def test_a_struck_word_leaves_the_lists_count_and_can_finish_it(server, room_at):
    room = room_at(server, words="magma, fumes", wait_for_next=True, instant=True)
    tab = await room.join()
    if not (update := await tab.play("magma")).ending:
        update = await tab.play("fumes")
    other = "fumes" if update.ending.answer == pack("magma") else "magma"

    tab.forget()
    room.host.strike(other)
    board = (await tab.expect(m.Sync, lambda sync: sync.board.hold is Hold.FINISHED)).board
    assert (board.info.listed_used, board.info.listed) == (0, 1)
    assert room.host.view()["struck_from_list"] == [other]
    room.host.allow(other)
    board = (await tab.expect(m.Sync, lambda sync: sync.board.hold is Hold.NEXT)).board
    assert board.info.listed == 2
