"""What a server has acknowledged or announced is there after `kill -9`, and after a full disk."""

import asyncio
import random
import resource
from contextlib import suppress

from websockets.exceptions import ConnectionClosed, InvalidMessage

from crowdwords.client import WorldHost
from crowdwords.search import messages as search
from crowdwords.search.boards import common_words
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import unpack
from crowdwords.words.language import ENGLISH
from tests.hosted import with_client
from tests.search.audit import audit_server
from tests.search.routes.test_matches import free_letters
from tests.search.worlds import World
from tests.servers import bearer
from tests.survival.load import MISSES, SOAK, claim_body, free_words
from tests.survival.scenes import SAID


async def claim_until_killed(server, token, words, acknowledged):
    with suppress(ConnectionClosed, InvalidMessage, OSError):
        async with server.connect("/ws/search/main", token) as socket:
            while True:
                sent = {number: next(words) for number in range(1, 21)}
                for number, word in sent.items():
                    await socket.send(search.Claim(number, *word).encode())
                while sent:
                    if isinstance(
                        event := search.decode_event(await socket.recv()), search.Outcome
                    ):
                        assert event.result == 0
                        acknowledged.add(tuple(sent.pop(event.id)[:2]))


async def play_until_killed(tab, announced):
    with suppress(ConnectionClosed):
        if tab.board.state is m.State.VOTING:  # A vote from before the kill is about to be played.
            await tab.expect(m.GameUpdate)
        while True:
            if tab.board.state >= m.State.WON:
                await tab.expect(m.GameStart)
            game, number = tab.board.game, len(tab.board.rows)
            announced[game, number] = unpack((await tab.play(MISSES[number])).row.word, 5)


async def test_nothing_acknowledged_is_lost_to_kill_9(serve, room_at):
    server = serve(vote_seconds=0.1, cooldown_seconds=0, no_rate_limits=True)
    room, words, chance = room_at(server), free_words(server), random.Random(9)
    players, acknowledged, announced = [server.player() for _ in range(3)], set(), {}
    for _ in range(100 if SOAK else 4):
        tab, before = await room.join(players[0]), (len(acknowledged), len(announced))
        load = asyncio.gather(
            play_until_killed(tab, announced),
            *(claim_until_killed(server, each["token"], words, acknowledged) for each in players),
        )
        while not load.done() and (len(acknowledged) == before[0] or len(announced) == before[1]):
            await asyncio.sleep(0.01)
        server.http.get("/api/search/main/overview/3/0/0")
        await asyncio.sleep(chance.uniform(0, 0.4))
        server.kill()
        await load
        assert len(announced) > before[1], "a row was announced twice"
        server.start()

    key = server.operator_key()
    lines = with_client(server, lambda client: WorldHost(client, "main", key).export())
    assert acknowledged <= {(int(line["x"]), int(line["y"])) for line in lines}
    assert audit_server(server) >= len(acknowledged)

    now, ended = room.now(), room.get("/history", limit=100)["games"]
    games = {game["number"]: game["rows"] for game in ended} | {now["game"]: now["rows"]}
    assert {(game, row): games[game][row]["word"] for game, row in announced} == announced
    print(f"{len(acknowledged):,} claims and {len(announced)} rows survived")


async def test_a_full_disk_refuses_writes_serves_reads_and_recovers(serve, room_at):
    server = serve(no_rate_limits=True)
    room, words = room_at(server, words="lemon", preset="solo"), free_words(server)
    idle_room = room_at(server, title="Not open yet")
    tab, stream = await room.join(), World.create(server, chat_relay=True)
    stream.host.relay_chat([])
    [board] = stream.get("/boards")["boards"]
    said = SAID | {"text": next(common_words(ENGLISH).find(free_letters(board))).word}

    def relay():
        return stream.call("POST", "/chat", stream.key, {"messages": [said]}).status_code

    def claim(word):
        body, headers = claim_body(*word), bearer(tab.player["token"])
        return server.http.post("/api/search/main/claims", json=body, headers=headers)

    assert claim(first := next(words)).status_code == 201
    log_size = (server.data / "crowdwords.sqlite3-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (log_size, -1))

    refused = claim(second := next(words))
    assert (refused.status_code, "disk is full" in refused.json()["message"]) == (503, True)
    assert server.http.post("/api/wordle").json()["error"] == "disk_full"
    assert relay() == 503
    assert await tab.vote("crane") is m.Reason.COUNTED
    while await tab.vote("slate", tag=99) is not m.Reason.TRY_AGAIN:
        await asyncio.sleep(0.2)
    assert room.now()["rows"] == []
    assert idle_room.now()["title"] == "Not open yet"
    assert server.http.get(f"/api/search/main/claims/{first[0]}/{first[1]}").status_code == 200
    for path in ("/leaderboard", "/overview", "/overview/9/-1/-1"):
        assert server.http.get(f"/api/search/main{path}").is_success

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    assert claim(second).status_code == 201
    assert unpack((await tab.expect(m.GameUpdate)).row.word, 5) == "crane"
    assert (relay(), audit_server(server)) == (200, 3)
