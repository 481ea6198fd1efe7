"""One address cannot exhaust a server, and a school behind one meets no limit."""

import asyncio
import gc
import shutil
import weakref
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import islice

import pytest

from crowdwords.app import open_services
from crowdwords.places import registry
from crowdwords.search import messages as search
from crowdwords.search.grid import GridSpec
from crowdwords.search.live.worlds import open_worlds
from crowdwords.search.records import worlds as world_records
from crowdwords.serving.lifetime import raise_file_limit
from crowdwords.settings import Settings
from crowdwords.wordle import messages as m
from crowdwords.wordle.options import Options
from crowdwords.wordle.rooms import Rooms, set_up_room
from crowdwords.words.language import ENGLISH
from crowdwords.words.reader import WordList
from tests.search.worlds import ORIGIN_CHUNKS, World
from tests.servers import eventually
from tests.survival.addresses import (
    MB,
    SCHOOL,
    calls_from,
    cap_memory,
    made_up_list,
    peak_megabytes,
    serve_in_small_space,
)
from tests.survival.load import MISSES, SOAK, claim_body, free_words
from tests.wordle.rooms import Room

pytestmark = pytest.mark.unforked


async def claim_all(viewer, words):
    outcomes = await viewer.claim_all([claim_body(*word) for word in words])
    viewer.heard.clear()
    return [outcome.result for outcome in outcomes]


async def test_a_spent_address_stores_nothing_more_in_any_way(serve, room_at):
    server = serve(address_stored_megabytes=1)
    room, world = room_at(server, preset="solo", nicknames=True), World.create(server)
    player, words = server.player(), free_words(server, world.id)
    token, held = player["token"], claim_body(*next(words))
    tab = await room.join(player, SCHOOL)
    async with calls_from(server) as call, world.view(token, address=SCHOOL) as viewer:
        assert (await call("POST", f"{world.path}/claims", token, held)).status_code == 201
        big = {"words": made_up_list(2000, "a clue " * 5)}
        made = [(await call("POST", "/wordle", None, big)).status_code for _ in range(6)]
        assert made == [201] * 4 + [429] * 2

        assert await tab.vote("crane") is m.Reason.TOO_FAST
        assert await claim_all(viewer, [next(words)]) == [search.Result.TOO_FAST]
        newcomer = await room.connect(server.player(), SCHOOL)
        assert await newcomer.closed() == (1013, "address_full")
        for request in (
            ("POST", f"{world.path}/claims", token, claim_body(*next(words))),
            ("POST", f"{world.path}/reports", token, {"x": 0, "y": 0}),
            ("POST", f"{world.path}/players/{player['id']}/erase", world.key),
            ("PUT", f"{room.path}/me", token, {"nickname": "Ada"}),
            ("POST", f"{room.path}/actions/skip", room.key),
            ("PUT", f"{room.path}/bans/5", room.key),
            ("DELETE", f"{room.path}/bans/5", room.key),
            ("POST", "/wordle", None, {"preset": "solo"}),
        ):
            assert (await call(*request)).status_code == 429, request

        assert await (await room.join(address="203.0.113.2")).vote("crane") is m.Reason.COUNTED
        for request in (
            ("PUT", f"{room.path}/bans/5", server.operator_key()),
            ("DELETE", f"{world.path}/claims/{held['x']}/{held['y']}", token),
            ("DELETE", world.path, world.key),
        ):
            assert (await call(*request)).is_success, request


async def test_claims_votes_and_skips_each_spend_the_budget(serve, room_at):
    fast = {"claim_burst": 10**6, "vote_burst": 10**6}
    server = serve(address_stored_megabytes=1, **fast)
    world, token = World.create(server), server.token()
    words = free_words(server, world.id)
    async with world.view(token, address=SCHOOL) as viewer:
        results = Counter(await claim_all(viewer, islice(words, 4800)))
        more = await claim_all(viewer, islice(words, 150))
    assert results[search.Result.CLAIMED] > 4000
    assert search.Result.TOO_FAST in more

    room = room_at(
        server,
        words="\n".join(f"{word}\tA clue" for word in ENGLISH.answers[:400]),
        preset="solo",
        cooldown_seconds=0,
    )
    for address, spend in ("203.0.113.2", "votes"), ("203.0.113.3", "skips"):
        async with calls_from(server, address) as call:
            padded = {"padding": " " * (248_500 if spend == "votes" else 204_000)}
            for _ in range(2 if spend == "votes" else 3):
                await call("POST", "/wordle", None, padded)
            done = 0
            if spend == "votes":
                tab = await room.join(address=address)
                while (
                    reason := await tab.vote(MISSES[done % 6])
                ) is m.Reason.COUNTED and done < 99:
                    done += 1
                    if done % 6 == 0:
                        await tab.expect(m.GameStart)
                    await eventually(lambda done=done: len(room.now()["rows"]) == done % 6)
                assert (reason, 5 < done < 14) == (m.Reason.TOO_FAST, True)
            else:
                skip = "POST", f"{room.path}/actions/skip", room.key
                while (reply := await call(*skip)).is_success and done < 99:
                    done += 1
                assert (reply.status_code, 15 < done < 40) == (429, True)


async def test_once_guesses_are_spent_a_listed_word_looks_like_any_other(serve, room_at):
    server = serve(address_wrong_guesses=3)
    room = room_at(server, words="zorby\nquilv", close_early=False, vote_seconds=300)
    first, second = await room.crowd(2, SCHOOL)
    assert await first.vote("zorby") is m.Reason.COUNTED
    assert {await first.vote("zzzzz") for _ in range(3)} == {m.Reason.NOT_A_WORD}
    assert {await second.vote(word) for word in ("zzzzz", "zorby")} == {m.Reason.TOO_FAST}
    assert await second.vote("crane") is m.Reason.COUNTED

    world, token = World.create(server, words="zorby"), server.token()
    listed = world.words(among=["zorby"])[0]
    wrong = listed | {"steps": listed["steps"][:3]}
    async with calls_from(server) as call, world.view(token, address=SCHOOL) as viewer:
        assert {(await viewer.claim(wrong)).result for _ in range(3)} == {search.Result.NOT_A_WORD}
        assert await viewer.claim(wrong) == await viewer.claim(listed)
        replies = [await call("POST", f"{world.path}/claims", token, p) for p in (wrong, listed)]
        assert [reply.status_code for reply in replies] == [429, 429]
        assert replies[0].json() == replies[1].json()


async def test_solo_rooms_are_counted_apart_from_a_teachers(serve):
    async with calls_from(serve(address_creations_per_hour=1)) as call:
        solos = [await call("POST", "/wordle", None, {"preset": "solo"}) for _ in range(130)]
        assert {reply.status_code for reply in solos} == {201}
        assert [(await call("POST", "/wordle")).status_code for _ in range(2)] == [201, 429]


async def test_a_closed_game_is_freed_without_the_collector(services, monkeypatch):
    monkeypatch.setattr(registry, "KEEP_ALIVE_SECONDS", 0.02)
    rooms, listed = Rooms(services, chat=None), WordList(words=["lemon"], clues={}, skipped=[])
    gc.disable()
    try:
        async with open_worlds(services, twitch=None) as worlds:
            room = await rooms.room((await rooms.create({}, Options(), listed))[0].id)
            parts = [weakref.ref(room), weakref.ref(room.words), weakref.ref(room.access)]
            await room.command(verb="skip")
            world = await worlds.open((await worlds.create({}, listed))[0].id)
            parts += [weakref.ref(world), weakref.ref(world.checker), weakref.ref(world.access)]
            del room, world
            await eventually(lambda: not any(part() for part in parts))
    finally:
        gc.enable()
        await rooms.close()


async def store_large_games(data, game, how_many):
    """Returns their paths. It goes round the server, which would read the list for each."""
    words = made_up_list(5000).split()
    listed = WordList(words=words, clues=dict.fromkeys(words, "clue " * 7), skipped=[])

    def add(link, place):
        if game == "wordle":
            set_up_room(link, place, Options(), listed)
        else:
            world_records.create(link, place.key, GridSpec.create(1, words), listed.clues)

    async with open_services(Settings(data=data)) as services:
        made = [await services.places.create(game, {}, add) for _ in range(how_many)]
    return [f"/{game}/{place.id}" for place, _ in made]


@pytest.mark.parametrize("game", ["wordle", "search"])
async def test_memory_is_bounded_whatever_an_address_opens(serve, tmp_path, game):
    raise_file_limit()
    paths = await store_large_games(tmp_path / "data", game, 800 if SOAK else 4)
    server = serve(tmp_path / "data", **{} if SOAK else {"address_memory_megabytes": 1})
    cap_memory(server)
    statuses = Counter()
    polled = "/checklist" if game == "search" else ""
    async with calls_from(server) as call, AsyncExitStack() as sockets:
        for turn in range(3 if SOAK else 1):
            paths.reverse()
            replies = await asyncio.gather(*(call("GET", path + polled) for path in paths))
            statuses.update(reply.status_code for reply in replies)
            if SOAK and turn < 2:  # What is left alone closes, and others take its place.
                await asyncio.sleep(4 * registry.KEEP_ALIVE_SECONDS)
        opened = [
            await sockets.enter_async_context(server.connect(f"/ws{p}", None, SCHOOL))
            for p in paths
        ]
        greetings = await asyncio.gather(*(each.recv() for each in opened), return_exceptions=True)
    refused = [each.rcvd.reason for each in greetings if isinstance(each, Exception)]
    print(f"{game}: {dict(statuses)}, {len(refused)} closed, {peak_megabytes(server):.0f} MB")
    assert (set(statuses), set(refused)) == ({200, 429}, {"address_full"})
    assert all(server.http.get(f"/api{path}").is_success for path in paths[:4])
    assert peak_megabytes(server) < 500


async def test_large_requests_count_as_memory_while_they_arrive(serve):
    server = serve(address_memory_megabytes=1)
    head = f"POST /api/lists/preview HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {SCHOOL}\r\n"
    large, writers = {"game": "wordle", "words": "lemon " * 2000}, []
    for _ in range(2):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"{head}Expect: 100-continue\r\nContent-Length: 200000\r\n\r\n".encode())
        assert b"100 Continue" in await reader.readline()
        writers.append(writer)
    async with calls_from(server) as call:
        assert (await call("POST", "/lists/preview", None, large)).status_code == 429
        assert (await call("POST", "/auth")).status_code == 200
    for writer in writers:
        writer.close()
    from_school = {"json": large, "headers": {"X-Forwarded-For": SCHOOL}}
    await eventually(lambda: server.http.post("/api/lists/preview", **from_school).is_success)


async def test_a_small_disk_outlasts_one_address_and_can_be_emptied_when_full(serve, tmp_path):
    size = 100 if SOAK else 36
    server = serve_in_small_space(serve, tmp_path / "disk", size, claim_burst=10**6)
    world, big = World.create(server), {"words": made_up_list(1200, "a long clue " * 16)}
    words, games, claimed = free_words(server, world.id), [], 0

    def health():
        reply = server.http.get("/api/health")
        return reply.status_code, reply.json().get("status") or reply.json()["error"]

    async def claim_until_refused(address):
        nonlocal claimed
        while True:  # A socket may send only so many frames.
            async with world.view(server.token(), address=address) as viewer:
                results = set(await claim_all(viewer, islice(words, 2000)))
            claimed += 2000
            if refusals := results - {search.Result.CLAIMED}:
                return refusals

    assert await claim_until_refused(SCHOOL) == {search.Result.TOO_FAST}
    left = shutil.disk_usage(server.disk).free / MB
    print(f"{claimed:,} claims from one address left {left:.0f} MB of {size}")
    assert health()[0] == 200

    while (reply := server.http.post("/api/wordle", json=big)).is_success:
        games.append(Room(server, reply.json()["id"], reply.json()["host_key"]))
    assert (reply.status_code, reply.json()["error"]) == (503, "disk_full")
    assert server.http.post("/api/search").status_code == 503
    assert world.claim(server.token(), claim_body(*next(words))).status_code == 201

    assert await claim_until_refused(None) == {search.Result.UNAVAILABLE}
    assert shutil.disk_usage(server.disk).free > MB
    with suppress(OSError), (server.disk / "another program's").open("wb", 0) as filler:
        while True:
            filler.write(bytes(65536))
    assert health() == (503, "disk_full")
    for game in (*games, world):
        assert game.call("DELETE", secret=game.key).status_code == 204
    file = server.disk / "crowdwords.sqlite3"
    await eventually(lambda: file.stat().st_size < 2 * MB, seconds=2 * size)
    (server.disk / "another program's").unlink()
    await eventually(lambda: health() == (200, "ok"))
    assert server.http.post("/api/wordle", json=big).status_code == 201


async def test_health_says_when_only_new_games_are_refused(serve, tmp_path):
    server = serve_in_small_space(serve, tmp_path / "disk", 16)
    assert server.http.get("/api/health").json() == {"status": "disk_low"}
    assert server.http.post("/api/wordle").json()["error"] == "disk_full"
    assert World(server).claim(server.token(), claim_body(*next(free_words(server)))).is_success


async def test_a_school_plays_both_games_for_an_hour_and_meets_no_limit(serve, room_at, tmp_path):
    """Only each player's own pace is lifted. They vote and claim twice a minute, with mistakes."""
    raise_file_limit()
    classes, size, turns = (40, 25, 120) if SOAK else (25, 2, 4)
    pace = {"vote_burst": 1000, "claim_burst": 1000}
    server = serve_in_small_space(serve, tmp_path / "disk", **pace)
    spelling = "\n".join(
        f"{word}\tA clue" for word in ENGLISH.answers[:32]
    )  # It lasts for 30 games.
    done, packing = Counter(), asyncio.Lock()

    async def must(*request):
        return (await call(*request)).raise_for_status().json()

    async def create(game, **settings):
        for _ in range(5):  # The form previews the list as it is typed.
            await must("POST", "/lists/preview", None, {"game": game, "words": spelling})
        body = {"words": spelling, "nicknames": True} | settings
        made = await must("POST", f"/{game}", None, body)
        return made["id"], made["host_key"]

    async def wordle_lesson(players):
        room = Room(
            server, *await create("wordle", vote_seconds=300, cooldown_seconds=0, close_early=False)
        )
        async with AsyncExitStack() as stack:
            tabs = [await room.closing_with(stack).join(each, SCHOOL) for each in players]
            for turn in range(turns):
                for number, tab in enumerate(tabs):
                    if (turn + number) % 4 == 0:
                        assert await tab.vote("zzzzz") is m.Reason.NOT_A_WORD
                    assert await tab.vote(MISSES[turn % 4]) is m.Reason.COUNTED
                    done["votes"] += 1
                    tab.forget()
                    tab.seen.clear()
                await must("POST", f"{room.path}/actions/close", room.key)
                if turn % 4 == 3:
                    await must("POST", f"{room.path}/actions/skip", room.key)
                    await tabs[0].expect(m.GameStart)

    async def search_lesson(players):
        world = World(server, *await create("search"))
        async with packing:
            found = await asyncio.to_thread(
                lambda: list(islice(free_words(server, world.id), size * turns))
            )
        words = iter(found)
        async with AsyncExitStack() as stack:
            viewers = []
            for number, each in enumerate(players):
                await must(
                    "PUT",
                    f"{world.path}/me",
                    each["token"],
                    {"nickname": ENGLISH.answers[50 * number]},
                )
                view = world.view(each["token"], ORIGIN_CHUNKS, address=SCHOOL)
                viewers.append(await stack.enter_async_context(view))
            for _ in range(turns // 4):
                for viewer in viewers:
                    assert set(await claim_all(viewer, islice(words, 4))) == {search.Result.CLAIMED}
                    done["claims"] += 4

    async def school_day(delay):
        await asyncio.sleep(delay)
        players = [await must("POST", "/auth") for _ in range(size)]
        for _ in players:
            solo = await must("POST", "/wordle", None, {"preset": "solo"})
            await must("GET", f"/wordle/{solo['id']}")
        await asyncio.gather(wordle_lesson(players), search_lesson(players))

    async with calls_from(server) as call:
        gap = 0.5 if SOAK else 0  # Forty teachers do not all type their lists in one second.
        await asyncio.gather(*(school_day(number * gap) for number in range(classes)))
    used = shutil.disk_usage(server.disk).used / MB
    print(f"{dict(done)}, {used:.0f} MB of disk, {peak_megabytes(server):.0f} MB of memory")
    assert done == dict.fromkeys(("votes", "claims"), classes * size * turns)
    assert peak_megabytes(server) < 500
