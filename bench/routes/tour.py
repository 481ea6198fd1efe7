"""Each route and socket message once, in an order in which each has something to do."""

from bench.routes.stopwatch import Stopwatch
from bench.search.claimers import as_body
from bench.search.data import SOCKET, free_claims
from bench.search.viewers import WIDEST_VIEW, watch
from bench.swarm import Swarm
from crowdwords.search import messages as m
from crowdwords.search.finder import Finder
from crowdwords.wordle.messages import Response
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH

_WORLD = "/api/search/{world}"
_ROOM = "/api/wordle/{room}"
_PLACE = "/api/{game}/{place}"


def glossary(words: int) -> str:
    chosen = [word for word in ENGLISH.dictionary if 4 <= len(word) <= 8][::7][:words]
    return "word,definition\n" + "".join(f'{w},"A clue, to {w[::-1]}"\n' for w in chosen)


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
    for path in ("/", "/wordle/main", "/search/main", "/api/health", "/api/server"):
        clock.call(f"GET {path}")
    for path in ("/api/docs", "/api/openapi.json", "/api/codes/{code}"):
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
        clock.call(f"GET {_PLACE}/{path}", operator)
    for path in ("lock", "bans/{player}"):
        clock.call(f"PUT {_PLACE}/{path}", operator)
        clock.call(f"DELETE {_PLACE}/{path}", operator)
    return str(player["token"])


def wordle(clock: Stopwatch, operator: str, token: str, listed: str) -> None:
    clock.values |= {"room": "main", "word": "slate", "action": "skip"}
    clock.call(f"GET {_ROOM}")
    clock.call(f"GET {_ROOM}/history", limit=100)
    clock.call(f"GET {_ROOM}/history.csv", operator)
    with Swarm(clock.server.port) as swarm:
        with clock.timing("Wordle socket: join"):
            swarm.join([("/ws/wordle/main", token)])
        with clock.timing("Wordle socket: vote"):
            _exchange(swarm, vote_frame("crane"), Response.code, mask=7)

    created = clock.call("POST /api/wordle", body={"words": listed, "nicknames": True}).json()
    clock.values["room"], key = created["id"], created["host_key"]
    clock.call(f"GET {_ROOM}", note="(new, with the list)")
    clock.call(f"PATCH {_ROOM}", key, {"title": "Year 5", "hard_mode": True})
    clock.call(f"PUT {_ROOM}/words", key, {"words": listed})
    for route in (
        f"GET {_ROOM}/host",
        f"GET {_ROOM}/words",
        f"PUT {_ROOM}/struck/{{word}}",
        f"DELETE {_ROOM}/struck/{{word}}",
        f"POST {_ROOM}/actions/{{action}}",
        f"DELETE {_ROOM}",
    ):
        clock.call(route, key)


def search_as_player(clock: Stopwatch, token: str) -> None:
    first, second = free_claims(clock.server, 2, 16)
    clock.values |= {"world": "main", "x": first[0], "y": first[1], "level": 2, "tx": 0, "ty": 0}
    for path in ("letters", "claims", "timelapse"):
        clock.call(f"GET {_WORLD}/{path}", x=-128, y=-128, width=256, height=256)
    clock.call(f"POST {_WORLD}/claims", token, as_body(first))
    for path in (
        "",
        "/claims/{x}/{y}",
        "/score",
        "/overview",
        "/overview/{level}/{tx}/{ty}",
        "/free",
    ):
        clock.call(f"GET {_WORLD}{path}", token)
    for path in ("recent", "leaderboard", "words"):
        clock.call(f"GET {_WORLD}/{path}", token, limit=100)
    clock.call(f"DELETE {_WORLD}/claims/{{x}}/{{y}}", token)
    clock.call(f"POST {_WORLD}/reports", token, {"x": 0, "y": 0})
    with Swarm(clock.server.port) as swarm:
        with clock.timing("search socket: join"):
            swarm.join([(SOCKET, token)])
        with clock.timing("search socket: watch a 1080p screen at 1 px"):
            watch(swarm, WIDEST_VIEW)
        with clock.timing("search socket: claim"):
            _exchange(swarm, m.Claim(1, second[0], second[1], second[2]).encode(), m.OUTCOME)
        with clock.timing("search socket: unwatch, then ping"):
            swarm.clients[0].send(m.Unwatch(WIDEST_VIEW[: m.UNWATCHES_PER_MESSAGE]).encode())
            _exchange(swarm, m.Ping().encode(), m.PONG)


def search_as_host(clock: Stopwatch, operator: str, listed: str, erased_side: int) -> None:
    clock.values["report"] = clock.call(f"GET {_WORLD}/reports", operator).json()["reports"][0][
        "id"
    ]
    clock.call(f"DELETE {_WORLD}/reports/{{report}}", operator)
    clock.call(f"GET {_WORLD}/claims.csv", operator)
    box = {"x": 0, "y": 0, "width": erased_side, "height": erased_side}
    clock.values["erasure"] = clock.call(f"POST {_WORLD}/erase", operator, box).json()["id"]
    clock.call(f"GET {_WORLD}/overview", note="(after erasing)")
    clock.call(f"POST {_WORLD}/erasures/{{erasure}}/undo", operator)
    clock.values["player"] = clock.call(f"GET {_WORLD}/leaderboard").json()["leaders"][0]["player"]
    clock.call(f"POST {_WORLD}/players/{{player}}/erase", operator, note="(the leader)")
    clock.call(f"GET {_WORLD}/erasures", operator)

    created = clock.call("POST /api/search", body={"words": listed}).json()
    clock.values["world"], key = created["id"], created["host_key"]
    clock.call(f"GET {_WORLD}", note="(new, with the list)")
    clock.call(f"PUT {_WORLD}/clues", key, {"revealed": True})
    clock.call(f"PATCH {_WORLD}", key, {"title": "Year 5", "frozen": True})
    for route in (f"GET {_WORLD}/checklist", f"GET {_WORLD}/host", f"DELETE {_WORLD}"):
        clock.call(route, key)


def match(clock: Stopwatch, token: str) -> None:
    settings = {"mode": "match", "lobby": True, "nicknames": True, "teams": 2}
    created = clock.call("POST /api/search", body=settings, note="(a match)").json()
    clock.values |= {"game": "search", "place": created["id"], "world": created["id"]}
    clock.call(f"PUT {_PLACE}/me", token, {"nickname": "Mina"})
    clock.values["player"] = clock.call(f"GET {_PLACE}/me", token).json()["id"]
    clock.call(f"PUT {_PLACE}/me/team", token, {"team": 2})
    clock.call(f"PUT {_PLACE}/participants/{{player}}/team", created["host_key"], {"team": 1})
    for route in f"GET {_PLACE}/lobby", f"GET {_WORLD}/board", f"GET {_WORLD}/boards":
        clock.call(route, token)
    for action in "start", "end":
        clock.values["action"] = action
        clock.call(f"POST {_WORLD}/actions/{{action}}", created["host_key"])
    clock.call(f"GET {_WORLD}/missed")


def _exchange(swarm: Swarm, request: bytes, answer: int, mask: int = 255) -> None:
    heard: set[int] = set()
    swarm.clients[0].send(request)
    swarm.pump_until(lambda: answer in heard, lambda _, message, at: heard.add(message[0] & mask))
