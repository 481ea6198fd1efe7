"""Each route and socket message once, in an order in which each has something to do."""

import time
from concurrent.futures import ThreadPoolExecutor

from bench.routes.stopwatch import Stopwatch
from bench.search.claimers import as_body
from bench.search.data import SOCKET, free_claims
from bench.search.viewers import WIDEST_VIEW, watch
from bench.swarm import Client, Swarm
from crowdwords.http.pages import BUILT
from crowdwords.search import messages as m
from crowdwords.search.chunks import SIDE
from crowdwords.search.finder import Finder
from crowdwords.wordle.messages import LiveData, Response
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH

WORLD = "/api/search/{world}"
ROOM = "/api/wordle/{room}"
PLACE = "/api/{game}/{place}"


def glossary(words: int) -> str:
    chosen = [word for word in ENGLISH.dictionary if 4 <= len(word) <= 8][::7][:words]
    return "word,definition\n" + "".join(f'{w},"A clue, to {w[::-1]}"\n' for w in chosen)


def _pages(clock: Stopwatch) -> None:
    """Every page that is built, and every link preview's picture."""
    special = {"home": "/", "api": "/api/docs"}
    for page in sorted(BUILT.glob("*.html")):
        first, *rest = page.stem.split("-")
        parts = [first, "main", *rest] if first in ("wordle", "search") else [first, *rest]
        clock.call(f"GET {special.get(page.stem) or '/' + '/'.join(parts)}")
    for picture in sorted(BUILT.glob("previews/*")):
        clock.call(f"GET /previews/{picture.name}")


def _daily_puzzle(clock: Stopwatch, token: str) -> None:
    clock.call("GET /api/daily/search", token)
    rows = clock.call("POST /api/daily/search/start", token).json()["rows"]
    hinted = clock.call("POST /api/daily/search/hints", token, {"word": 0, "hints": 2}).json()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    find = next(Finder([hinted["words"][0]["word"]]).find(letters))
    path = {"x": find.x, "y": find.y, "steps": find.steps}
    clock.call("POST /api/daily/search/finds", token, path)


def shared(clock: Stopwatch, operator: str, listed: str) -> str:
    """Returns a player's token."""
    player = clock.call("POST /api/auth").json()
    clock.values |= {"code": "main", "game": "search", "place": "main", "player": player["id"]}
    _pages(clock)
    for path in ("/api/health", "/api/server", "/api/openapi.json", "/api/codes/{code}"):
        clock.call(f"GET {path}")
    clock.values["word"] = "crane"
    clock.call("GET /api/definitions/en/{word}")
    for path in ("/api/daily", "/api/daily/wordle", "/api/practice"):
        clock.call(f"GET {path}", player["token"])
    clock.call("POST /api/daily/wordle", player["token"], {"word": "crane"})
    _daily_puzzle(clock, player["token"])
    clock.call("GET /api/operator", operator)
    clock.call("POST /api/lists/preview", body={"game": "search", "words": listed})
    clock.call("POST /api/lists/upload", body=listed.encode(), game="search")
    clock.values["starter"] = "farm"
    for path in ("/api/lists/starters", "/api/lists/starters/{starter}"):
        clock.call(f"GET {path}")
    for path in ("join", "qr.svg", "bans", "participants", "standings"):
        clock.call(f"GET {PLACE}/{path}", operator)
    clock.call(f"GET {PLACE}/standings", operator, note="(5,000)", period="all", limit=5000)
    for path in ("lock", "bans/{player}"):
        clock.call(f"PUT {PLACE}/{path}", operator)
        clock.call(f"DELETE {PLACE}/{path}", operator)
    return str(player["token"])


def wordle(clock: Stopwatch, operator: str, token: str, listed: str) -> None:
    clock.values |= {"room": "main", "word": "slate", "action": "skip"}
    clock.call(f"GET {ROOM}")
    clock.call(f"GET {ROOM}/history", limit=100)
    clock.call(f"GET {ROOM}/history.csv", operator)
    clock.values["game"] = 1
    clock.call(f"GET {ROOM}/history/{{game}}/votes")
    with Swarm(clock.server.port) as swarm:
        with clock.timing("Wordle socket: join"):
            swarm.join([("/ws/wordle/main", token)])
        with clock.timing("Wordle socket: vote"):
            _exchange(swarm, vote_frame("crane"), Response.code, mask=7)
        with clock.timing("Wordle socket: hidden, then visible"):
            swarm.clients[0].send(b"\0")
            _exchange(swarm, b"\1", LiveData.code, mask=7)

    created = clock.call("POST /api/wordle", body={"words": listed, "nicknames": True}).json()
    clock.values["room"], key = created["id"], created["host_key"]
    clock.call(f"GET {ROOM}", note="(new, with the list)")
    clock.call(f"PATCH {ROOM}", key, {"title": "Year 5", "hard_mode": True})
    clock.call(f"PUT {ROOM}/words", key, {"words": listed})
    for route in (
        f"GET {ROOM}/host",
        f"GET {ROOM}/words",
        f"PUT {ROOM}/struck/{{word}}",
        f"DELETE {ROOM}/struck/{{word}}",
        f"POST {ROOM}/actions/{{action}}",
        f"DELETE {ROOM}",
    ):
        clock.call(route, key)


def search_as_player(clock: Stopwatch, token: str) -> None:
    first, second, third = free_claims(clock.server, 3, 16)
    clock.values |= {"world": "main", "x": first[0], "y": first[1], "level": 2, "tx": 0, "ty": 0}
    for path in ("letters", "claims", "timelapse"):
        clock.call(f"GET {WORLD}/{path}", x=-128, y=-128, width=256, height=256)
    clock.call(f"GET {WORLD}/timelapse", note="(wide)", x=-500, y=-500, width=1000, height=1000)
    clock.call(f"POST {WORLD}/claims", token, as_body(first))
    for path in (
        "",
        "/claims/{x}/{y}",
        "/score",
        "/overview",
        "/overview/{level}/{tx}/{ty}",
        "/free",
    ):
        clock.call(f"GET {WORLD}{path}", token)
    for path in ("recent", "leaderboard", "words"):
        clock.call(f"GET {WORLD}/{path}", token, limit=100)
    clock.call(f"DELETE {WORLD}/claims/{{x}}/{{y}}", token)
    clock.call(f"POST {WORLD}/reports", token, {"x": 0, "y": 0})
    with Swarm(clock.server.port) as swarm:
        with clock.timing("search socket: join"):
            swarm.join([(SOCKET, token)])
        with clock.timing("search socket: watch a 1080p screen at 1 px"):
            watch(swarm, WIDEST_VIEW)
        clock.messages.add(m.Watch)
        _ask(clock, swarm, "claim", m.OUTCOME, m.Claim(1, second[0], second[1], second[2]))
        _ask(clock, swarm, "inked claim", m.OUTCOME, m.Claim(2, third[0], third[1], third[2], 5))
        unwatch = m.Unwatch(WIDEST_VIEW[: m.UNWATCHES_PER_MESSAGE])
        _ask(clock, swarm, "unwatch, then ping", m.PONG, unwatch, m.Ping())


def _ask(clock: Stopwatch, swarm: Swarm, name: str, answer: int, *requests: m.Request) -> None:
    clock.messages.update(map(type, requests))
    with clock.timing(f"search socket: {name}"):
        for request in requests[:-1]:
            swarm.clients[0].send(request.encode())
        _exchange(swarm, requests[-1].encode(), answer)


def erase_in_view(clock: Stopwatch, operator: str, token: str, side: int) -> float:
    """Returns the seconds until a socket that watches the box has heard of the last word's end."""
    box = {"x": -side, "y": -side, "width": side, "height": side}
    chunks = range(-side // SIDE - 1, 2)
    heard: list[tuple[float, int]] = []

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == m.CHANGES:
            heard.append((arrived, len(m.decode_changes(message).removed)))

    with Swarm(clock.server.port) as swarm, ThreadPoolExecutor(1) as thread:
        swarm.join([(SOCKET, token)])
        watch(swarm, [(cx, cy) for cx in chunks for cy in chunks])
        began = time.time()
        call = thread.submit(clock.call, f"POST {WORLD}/erase", operator, box, "(watched)")
        swarm.pump_until(call.done, hear)
        erased = call.result().json()
        swarm.pump_until(lambda: sum(count for _, count in heard) == erased["erased"], hear)
        gone_at, clock.values["erasure"] = heard[-1][0], erased["id"]
        undoing = f"POST {WORLD}/erasures/{{erasure}}/undo"
        call = thread.submit(clock.call, undoing, operator, note="(watched)")
        swarm.pump_until(call.done, hear)
        call.result()
    return gone_at - began


def search_as_host(clock: Stopwatch, operator: str, listed: str, erased_side: int) -> None:
    clock.values["report"] = clock.call(f"GET {WORLD}/reports", operator).json()["reports"][0]["id"]
    clock.call(f"DELETE {WORLD}/reports/{{report}}", operator)
    clock.call(f"GET {WORLD}/claims.csv", operator)
    box = {"x": 0, "y": 0, "width": erased_side, "height": erased_side}
    clock.values["erasure"] = clock.call(f"POST {WORLD}/erase", operator, box).json()["id"]
    clock.call(f"GET {WORLD}/overview", note="(after erasing)")
    clock.call(f"POST {WORLD}/erasures/{{erasure}}/undo", operator)
    clock.values["player"] = clock.call(f"GET {WORLD}/leaderboard").json()["leaders"][0]["player"]
    clock.call(f"POST {WORLD}/players/{{player}}/erase", operator, note="(the leader)")
    clock.call(f"GET {WORLD}/erasures", operator)

    created = clock.call("POST /api/search", body={"words": listed}).json()
    clock.values["world"], key = created["id"], created["host_key"]
    clock.call(f"GET {WORLD}", note="(new, with the list)")
    clock.call(f"PUT {WORLD}/clues", key, {"revealed": True})
    clock.call(f"PATCH {WORLD}", key, {"title": "Year 5", "frozen": True})
    for route in (f"GET {WORLD}/checklist", f"GET {WORLD}/host", f"DELETE {WORLD}"):
        clock.call(route, key)


def match(clock: Stopwatch, token: str) -> None:
    settings = {"mode": "match", "lobby": True, "nicknames": True, "teams": 2}
    created = clock.call("POST /api/search", body=settings, note="(a match)").json()
    clock.values |= {"game": "search", "place": created["id"], "world": created["id"]}
    clock.call(f"PUT {PLACE}/me", token, {"nickname": "Mina"})
    clock.values["player"] = clock.call(f"GET {PLACE}/me", token).json()["id"]
    clock.call(f"PUT {PLACE}/me/team", token, {"team": 2})
    clock.call(f"PUT {PLACE}/participants/{{player}}/team", created["host_key"], {"team": 1})
    for route in f"GET {PLACE}/lobby", f"GET {WORLD}/board", f"GET {WORLD}/boards":
        clock.call(route, token)
    for action in "start", "end":
        clock.values["action"] = action
        clock.call(f"POST {WORLD}/actions/{{action}}", created["host_key"])
    clock.call(f"GET {WORLD}/missed")


def _exchange(swarm: Swarm, request: bytes, answer: int, mask: int = 255) -> None:
    heard: set[int] = set()
    swarm.clients[0].send(request)
    swarm.pump_until(lambda: answer in heard, lambda _, message, at: heard.add(message[0] & mask))
