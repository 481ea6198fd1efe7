"""`python -m tests.releases`: plays a little of everything, and keeps it for later versions."""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from importlib.metadata import version
from pathlib import Path

from tests.daily.solvers import Solver
from tests.daily.visitors import Visitor, todays_words
from tests.releases import KEPT_AT
from tests.search.finding import apart
from tests.search.worlds import World, everyday_words, paths_on
from tests.servers import Clock, Server, bearer, crowdwords, eventually
from tests.survival.load import MISSES, claim_body, free_words
from tests.wordle.rooms import Room

LIST = "word,definition\nlemon,A sour fruit\nmelon,A sweet one"


async def endless_games(server, stack):
    """Like the functions below, it returns the calls that show it all, each with its secret."""
    player, pest, http = server.player(), server.player(), server.http
    mine, main = bearer(player["token"]), Room(server).closing_with(stack)
    tab = await main.join(player)
    for word in MISSES[:2]:
        await tab.play(word)

    settings = {"title": "Zoë's class", "words": LIST, "nicknames": True, "wait_for_next": True}
    room = Room.create(server, instant=True, **settings).closing_with(stack)
    room.call("PUT", "/me", player["token"], {"nickname": "Mina"})
    tab = await room.join(player)
    if (await tab.play("lemon")).ending is None:
        await tab.play("melon")
    room.host.act("next")
    room.host.act("clue")
    room.host.strike("crane")
    room.host.ban(pest["id"])
    room.host.lock()
    await tab.socket.close()

    world = http.post("/api/search", json={"title": "Fruit", "words": LIST}).json()
    calls = {f"/api/wordle/{room.id}{path}": room.key for path in ("", "/host", "/words", "/bans")}
    calls |= {f"/api/wordle/{room.id}{path}": player["token"] for path in ("/me", "/history")}
    calls["/api/wordle/main"] = key = server.operator_key()
    for place in ("main", world["id"]):
        root, words = f"/api/search/{place}", free_words(server, place)
        claims = [claim_body(*next(words)) for _ in range(60)]
        claims[-1] |= {"ink": 14, "hinted": True}
        for claim in claims:
            http.post(f"{root}/claims", json=claim, headers=mine).raise_for_status()
        spot = {"x": claims[0]["x"], "y": claims[0]["y"]}
        http.post(f"{root}/erase", json=spot | {"width": 9, "height": 9}, headers=bearer(key))
        http.post(f"{root}/reports", json=spot | {"note": "Rude"}, headers=mine)
        box = "?x=-64&y=-64&width=128&height=128"
        calls |= dict.fromkeys([f"{root}/claims{box}", f"{root}/score"], player["token"])
        paths = ["/letters?x=-9&y=-9&width=18&height=18", "/leaderboard", "/overview"]
        calls |= {root + path: key for path in [*paths, "/erasures", "/reports"]}
    return calls | {f"/api/search/{world['id']}/checklist": world["host_key"]}


def shown_by(place, secret, *paths):
    return {f"/api{place.path}{path}": secret for path in ("/participants", *paths)}


def named_player(place, name):
    player = place.server.player()
    place.call("PUT", "/me", player["token"], {"nickname": name}).raise_for_status()
    return player


async def wordle_match(server, stack):
    """A Spanish lesson in two teams, with a secret ballot, played to its podium."""
    rules = {"language": "es", "match_games": 1, "teams": 2, "secret_ballot": True}
    room = Room.create(
        server, words="la canción\tIt is sung", nicknames=True, vote_seconds=300, **rules
    )
    tabs = [await room.closing_with(stack).join(named_player(room, n)) for n in ("Íñigo", "Bo")]
    for tab in tabs:
        await tab.vote("cancion")
    await eventually(lambda: room.now()["state"] == "voting")
    room.host.act("close")
    await eventually(lambda: room.get("/standings")["over"])
    paths = "/standings", "/standings?period=all", "/history", "/history/1/votes", "/words"
    calls = shown_by(room, room.key, *paths, "/lessons", "/report")
    return calls | {f"/api{room.path}/me/words": tabs[0].player["token"]}


async def streamed_games(server, stack):
    def say(place, text):
        place.host.relay_chat([{"source": "kick", "user": "7", "name": "Viewer", "text": text}])

    room = Room.create(server, words="lemon", chat_relay=True, wait_for_next=True, instant=True)
    room.host.renew_chat_key()
    say(room, "lemon")
    await eventually(lambda: room.get("/standings", period="all")["players"])
    world = World.create(server, chat_relay=True, seconds=600)
    say(world, next(iter(paths_on(world.get("/board", server.token()), everyday_words()))))
    calls = shown_by(room, room.key, "/standings?period=all", "/history")
    return calls | shown_by(world, world.key, "/leaderboard")  # Its matches go on by themselves.


async def boards(server, stack):
    """A match at its podium, and homework in Greek that is half done."""
    match = World.create(server, mode="match", seconds=600, teams=2, nicknames=True)
    token = named_player(match, "Ada")["token"]
    paths = paths_on(match.get("/board", token), everyday_words())
    match.claim_all(token, apart([path | {"word": word} for word, path in paths.items()])[:3])
    match.host.act("end")

    rules = {"mode": "puzzle", "language": "other", "clues_only": True, "nicknames": True}
    puzzle = World.create(server, words="μήλο\tapple\nνερό\twater", **rules)
    token = named_player(puzzle, "Eleni")["token"]
    board = puzzle.get("/board", token)
    puzzle.claim_all(token, paths_on(board, ["νερο"]).values())
    for word in 0, 1:
        puzzle.call("POST", "/hints", token, {"board": board["number"], "word": word})
    calls = shown_by(match, match.key, "/standings", "/boards", "/missed")
    calls |= shown_by(puzzle, puzzle.key, "/standings", "/progress", "/report")
    return calls | {f"/api{puzzle.path}/board": token}


async def dailies(server, stack):
    winner, beginner, solver = Visitor(server), Visitor(server), Solver(server, "de")
    answer, others = todays_words(server)
    winner.play(others[0], answer)
    beginner.play(others[1])
    solver.solve()
    return {
        "/api/daily/wordle": winner.token,
        "/api/daily/wordle?language=en": beginner.token,
        "/api/daily/search?language=de": solver.token,
    }


def empty_tables(file):
    with closing(sqlite3.connect(file)) as link:
        tables = link.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return [name for (name,) in tables if not link.execute(f"SELECT * FROM {name}").fetchone()]


async def main(folder):
    options = {"no_rate_limits": True, "vote_seconds": 0.1, "time_zone": "UTC"}
    server, calls = Server(folder / "data", clock=Clock(folder, KEPT_AT), **options), {}
    async with AsyncExitStack() as stack:
        stack.callback(server.start().stop)
        for play in endless_games, wordle_match, streamed_games, boards, dailies:
            calls |= await play(server, stack)
    server.start()
    shown = [
        [path, secret, server.http.get(path, headers=bearer(secret)).raise_for_status().json()]
        for path, secret in calls.items()
    ]
    server.stop()
    crowdwords("backup", folder / "backup", "--data", server.data).check_returncode()
    print("These tables have no rows to keep:", *empty_tables(folder / "backup"))
    kept = Path(__file__).with_name(version("crowdwords"))
    Path(f"{kept}.sqlite3.gz").write_bytes(gzip.compress((folder / "backup").read_bytes(), mtime=0))
    Path(f"{kept}.json").write_text("[\n" + ",\n".join(map(json.dumps, shown)) + "\n]\n")


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(Path(scratch)))
