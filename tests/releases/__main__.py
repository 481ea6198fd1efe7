"""`python -m tests.releases`: plays a little of everything, and keeps it for later versions."""

import asyncio
import gzip
import json
import tempfile
from contextlib import AsyncExitStack
from importlib.metadata import version
from pathlib import Path

from tests.servers import Server, bearer, crowdwords
from tests.survival.load import MISSES, claim_body, free_words
from tests.wordle.rooms import Room

LIST = "word,definition\nlemon,A sour fruit\nmelon,A sweet one"


async def play(server, stack):
    """Returns the calls that show it all, each with its secret."""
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


async def main(folder):
    server = Server(folder / "data", no_rate_limits=True, vote_seconds=0.1).start()
    async with AsyncExitStack() as stack:
        calls = await play(server, stack)
    server.restart()
    shown = [
        [path, secret, server.http.get(path, headers=bearer(secret)).raise_for_status().json()]
        for path, secret in calls.items()
    ]
    server.stop()
    crowdwords("backup", folder / "backup", "--data", server.data).check_returncode()
    kept = Path(__file__).with_name(version("crowdwords"))
    Path(f"{kept}.sqlite3.gz").write_bytes(gzip.compress((folder / "backup").read_bytes(), mtime=0))
    Path(f"{kept}.json").write_text("[\n" + ",\n".join(map(json.dumps, shown)) + "\n]\n")


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(Path(scratch)))
