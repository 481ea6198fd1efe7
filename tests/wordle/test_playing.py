"""Crowd Wordle as players meet it, over real sockets."""

import asyncio

from crowdwords.wordle import messages as m
from crowdwords.wordle.messages import Reason, State
from crowdwords.wordle.packing import pack, vote_frame
from crowdwords.words.language import ENGLISH
from tests.servers import eventually


async def test_a_whole_game_and_the_next(server, room_at):
    room = room_at(server, words="lemon", vote_seconds=60, cooldown_seconds=0, close_early=False)
    first, second, third = await room.crowd(3)
    assert room.now() | {"state": "waiting", "players": 3, "votes": 0, "answer": None} == room.now()

    assert await first.vote("lemon") is Reason.COUNTED
    started = await third.expect(m.VotingStarted)
    assert (started.word, started.timer.total_ms) == (pack("lemon"), 60_000)
    await second.vote("melon")
    await third.vote("melon")
    live = (await first.expect(m.LiveData, lambda each: each.live.votes == 3)).live
    assert live == m.Live(3, 3, (m.Count(pack("melon"), 2), m.Count(pack("lemon"), 1)))
    await first.expect(m.VoteStream, lambda stream: pack("melon") in stream.words)

    room.host.act("close")
    assert (await first.expect(m.GameUpdate)).ending is None
    assert [(row["word"], row["marks"]) for row in room.now()["rows"]] == [("melon", "pcpcc")]
    assert "lemon" not in room.call("GET").text + room.call("GET", "/history").text

    await second.vote("lemon")
    room.host.act("close")
    ending = (await third.expect(m.GameUpdate, lambda update: update.state is State.WON)).ending
    assert (ending.answer, ending.proposer) == (pack("lemon"), first.player["name"])
    assert ending.recaps[0].runners_up == (m.Count(pack("lemon"), 1),)
    assert ending.record.distribution == (0, 1, 0, 0, 0, 0)
    assert room.now()["top"] == [{"word": "lemon", "votes": 1}]
    assert await first.vote("crane") is Reason.GAME_OVER


async def test_main_plays_on_its_timers_and_survives_a_kill(serve, room_at):
    server = serve(vote_seconds=0.1, cooldown_seconds=0.5, no_rate_limits=True)
    room, welcome = room_at(server), server.output
    tab = await room.join()
    await tab.play("roate")
    before = room.now()
    server.kill()
    server.start()
    tab = await room.join(tab.player)
    assert (room.now()["rows"], room.now()["tag"]) == (before["rows"], before["tag"])

    for word in ["xylyl", "soare", "crwth", "abaft", "zoeal"]:
        update = await tab.play(word)
    assert update.state is State.LOST
    assert (await tab.expect(m.GameStart)).board.game == 2
    (ended,) = room.get("/history")["games"]
    assert ended["answer"] in ENGLISH.answers
    assert ended["rows"][0]["marks"] == before["rows"][0]["marks"]
    assert server.output == welcome * 2  # Nothing else is logged, and so no answer.


async def test_each_frame_gets_its_reason_in_order(server, room_at):
    room = room_at(server, words="lemon", vote_seconds=60, close_early=False)
    tab, spectator = await room.join(), await room.watch()
    stale_tag = tab.board.tag
    await tab.vote("crane")
    room.host.act("close")
    rude = next(word for word in sorted(ENGLISH.blocked) if len(word) == 5)
    frames = {
        vote_frame("zzzzz"): Reason.NOT_A_WORD,
        vote_frame(rude): Reason.NOT_A_WORD,
        b"\x01\xff\xff\xff": Reason.NOT_A_WORD,
        vote_frame("crane"): Reason.ALREADY_PLAYED,
        vote_frame("slate", stale_tag): Reason.TOO_LATE,
        vote_frame("planet"): Reason.MALFORMED,
        b"": Reason.MALFORMED,
        "some text": Reason.MALFORMED,
    }
    for frame in frames:
        await tab.socket.send(frame)
    assert [(await tab.expect(m.Response)).reason for _ in frames] == list(frames.values())
    assert await spectator.vote("slate") is Reason.SPECTATOR
    assert (room.now()["state"], room.now()["players"]) == ("waiting", 1)


async def test_a_burst_of_votes_is_too_fast(server, room_at):
    tab = await room_at(server, vote_seconds=60, close_early=False).join()
    for _ in range(200):
        await tab.socket.send(vote_frame("crane"))
    reasons = [(await tab.expect(m.Response)).reason for _ in range(200)]
    assert reasons[:10] == [Reason.COUNTED] * 10
    assert Reason.TOO_FAST in reasons


async def test_one_player_has_one_vote_that_all_their_tabs_show(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    phone = await room.join()
    laptop = await room.join(phone.player)
    await phone.vote("crane")
    assert (await laptop.expect(m.YourVote)).vote == pack("crane")
    await laptop.vote("slate")
    assert (await phone.expect(m.YourVote)).vote == pack("slate")
    late = await room.join(phone.player)
    assert late.initial.vote == pack("slate")
    assert 0 < late.board.timer.left_ms <= 60_000
    now = room.now()
    assert (now["players"], now["votes"], now["top"]) == (1, 1, [{"word": "slate", "votes": 1}])


async def test_a_hidden_tab_gets_results_only_and_catches_up(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    hidden, voter = await room.crowd(2)
    await hidden.socket.send(b"\0")
    await hidden.send(b"")
    heard = len(hidden.seen)
    await voter.vote("roate")
    await voter.expect(m.VoteStream)
    room.host.act("close")
    await hidden.expect(m.GameUpdate)
    assert [type(each) for each in hidden.seen[heard:]] == [m.VotingStarted, m.GameUpdate]
    await hidden.socket.send(b"\1")
    await hidden.receive()
    assert hidden.seen[-1] == m.LiveData(State.WAITING, m.Live(players=2))


async def test_a_quiet_room_sends_only_heartbeats(server, room_at):
    tab = await room_at(server, title="Quiet").join()
    await tab.expect(m.Heartbeat)
    # The room's opening and the player's arrival may fall in one tick, or in two.
    assert [type(each) for each in tab.seen[1:-1]] in ([m.LiveData], [m.LiveData] * 2)


async def test_the_deadline_drops_once_everyone_has_voted(server, room_at):
    room = room_at(server, vote_seconds=300)
    first, second = await room.crowd(2)
    await room.watch()
    await first.vote("roate")
    assert room.now()["ms_left"] > 200_000
    await second.vote("roate")
    assert (await first.expect(m.Sync)).board.timer.left_ms <= 3000
    assert (await first.expect(m.GameUpdate)).row.votes == 2


async def test_every_counted_vote_is_in_its_row(serve, room_at):
    room = room_at(serve(no_rate_limits=True, vote_seconds=0.2))
    tabs = await room.crowd(30)

    async def vote_after(delay, tab):
        await asyncio.sleep(delay)
        return await tab.vote("roate", tag=1)

    reasons = await asyncio.gather(*(vote_after(n / 70, tab) for n, tab in enumerate(tabs)))
    assert (await tabs[0].expect(m.GameUpdate)).row.total == reasons.count(Reason.COUNTED)
    assert room.now()["state"] == "waiting"


async def test_hard_mode(server, room_at):
    tab = await room_at(server, words="cynic", preset="solo", hard_mode=True).join()
    await tab.play("cecum")
    assert await tab.vote("candy") is Reason.HARD_MODE
    assert await tab.vote("civic") is Reason.COUNTED


async def test_a_list_is_played_once_through_across_restarts_at_every_width(serve, room_at):
    server, words = serve(no_rate_limits=True), ["zorp", "blick", "quorbl", "snarfle", "zibbleth"]
    room = room_at(server, words=" ".join(words), preset="solo", wait_for_next=True)
    played = []
    for number in range(5):
        if number == 2:
            server.restart()
        tab = await room.join()
        assert (tab.board.info.listed_used, tab.board.info.listed) == (number, 5)
        played.append(words[tab.board.length - 4])
        update = await tab.play(played[-1])
        assert update.hold is (m.Hold.FINISHED if number == 4 else m.Hold.NEXT)
        room.host.act("next")
    assert sorted(played) == sorted(words)
    page = room.get("/history", limit=3)
    assert page["record"]["streak"] == 5
    rest = room.get("/history", before=page["next"])
    assert [game["answer"] for game in page["games"] + rest["games"]] == played[::-1]
    assert rest["next"] is None


async def test_one_address_gets_25_voters_a_round_in_main(serve, room_at):
    room = room_at(serve(vote_seconds=60))
    tabs = await room.crowd(26, address="203.0.113.9")
    reasons = [await tab.vote("crane") for tab in tabs]
    assert reasons == [Reason.COUNTED] * 25 + [Reason.ADDRESS_FULL]
    assert await tabs[0].vote("slate") is Reason.COUNTED
    assert await (await room.join(address="203.0.113.10")).vote("crane") is Reason.COUNTED


async def test_500_people_behind_one_address_all_count(server, room_at):
    room, school = room_at(server, preset="classroom"), {"X-Forwarded-For": "203.0.113.50"}
    players = [server.http.post("/api/auth", headers=school).json() for _ in range(500)]
    tabs = await asyncio.gather(*(room.join(player, "203.0.113.50") for player in players))
    room.host.act("start")
    assert set(await asyncio.gather(*(tab.vote("roate") for tab in tabs))) == {Reason.COUNTED}
    assert (await eventually(lambda: room.now()["rows"]))[0]["votes"] == 500


async def test_quick_changes_keep_their_order_in_a_tie(server, room_at):
    room = room_at(server, vote_seconds=60, close_early=False)
    tabs = await room.crowd(3)
    for number, word in [(0, "crane"), (1, "slate"), (2, "house"), (1, "mouse"), (0, "crane")]:
        await tabs[number].vote(word)
    assert [top["word"] for top in room.now()["top"]] == ["crane", "house", "mouse"]


async def test_a_waking_tab_is_told_the_time_left(server, room_at):
    tab = await room_at(server, vote_seconds=60, close_early=False).join()
    await tab.vote("roate")
    await tab.expect(m.VoteStream)
    await tab.socket.send(b"\1")
    assert 0 < (await tab.expect(m.Sync)).board.timer.left_ms < 60_000
