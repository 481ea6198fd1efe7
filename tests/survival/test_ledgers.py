"""Every kind of play goes on while servers die: nothing is lost, and nothing counts twice.

Each player sends a call again until it is answered, and some a second time as if the answer had
been lost. They write down what they were told, and at the end the server must agree.
"""

import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, cycle
from random import Random

import httpx
import numpy as np
import pytest

from crowdwords.daily.puzzle import HINT_SECONDS, WORDS
from crowdwords.search.boards import common_words
from crowdwords.words.language import ENGLISH
from tests.search.audit import audit_server
from tests.search.routes.test_matches import free_letters, free_words
from tests.search.routes.test_puzzles import LONG
from tests.search.worlds import World, paths_on
from tests.servers import PATIENCE, Clock, bearer, wait_until
from tests.survival import load
from tests.wordle.reference import plain_points
from tests.wordle.rooms import Room


class Caller:
    """Uses the first node for as long as it answers, and then the next."""

    def __init__(self, nodes, base, key=None):
        self._nodes, self._base, self._key = cycle(nodes), f"/api{base}", key
        self._node, self._calls = next(self._nodes), count()

    def get(self, path="", secret=None, **query):
        return self.send("GET", path, secret, params=query).raise_for_status().json()

    def post(self, path, secret=None, **body):
        reply = self.send("POST", path, secret, json=body).raise_for_status().json()
        if next(self._calls) % 3 == 0:
            self.send("POST", path, secret, json=body)
        return reply

    def act(self, action):
        """A 409 is what a repeated action gets."""
        assert self.send("POST", f"/actions/{action}").status_code in (200, 409)

    def send(self, method, path, secret=None, **more):
        def answer():
            with suppress(httpx.TransportError):
                headers = bearer(secret or self._key) if secret or self._key else None
                reply = self._node.http.request(method, self._base + path, headers=headers, **more)
                if reply.status_code != 503:
                    return reply
            self._node = next(self._nodes)
            return None

        return wait_until(answer, 3 * PATIENCE)

    def points(self, period):
        return +Counter(
            {p["name"]: p["points"] for p in self.get("/standings", period=period)["players"]}
        )


def chat_line(name, text):
    return {"source": "youtube", "user": name, "name": name, "text": text}


def caller_of(nodes, place):
    return Caller(nodes, place.path, place.key)


# Each of the generators below plays one step for each True that it is sent, and then checks.


def drawing(nodes):
    world, player = Caller(nodes, "/search/main"), nodes[0].player()
    words, drawn, points = load.free_words(nodes[0]), [], 0
    while (yield):
        (x, y, shape), ink = next(words), len(drawn) % 15 + 1
        body = load.claim_body(x, y, shape) | {"ink": ink, "id": len(drawn) + 1}
        points += world.post("/claims", player["token"], **body)["points"]
        drawn.append([x, y, shape | ink << 26])
    everywhere = {"x": -100, "y": -100, "width": 10**6, "height": 200}
    replay = world.send("GET", "/timelapse", params=everywhere).content
    assert np.frombuffer(replay, "<i4").reshape(3, -1).T.tolist() == drawn
    assert world.points("all") == {player["name"]: points}


def on_boards(nodes, choose, **settings):
    """Two players take turns, in matches of six words. `choose` gives a path on a board."""
    world = caller_of(nodes, World.create(nodes[0], seconds=3600, teams=2, **settings))
    players, this_match, in_all, number = [nodes[0].player() for _ in "ab"], Counter(), Counter(), 1
    for turn in count(1):
        if not (yield):
            break
        player = players[turn % 2]
        board = world.get("/board", player["token"])
        path = choose(world, player["token"], board)
        points = world.post("/claims", player["token"], id=turn, **path)["points"]
        this_match[player["name"]] += points
        in_all[player["name"]] += points
        assert (board["match"], world.points("match")) == (number, this_match)
        if turn % 6 == 0:
            world.act("end")
            world.act("rematch")
            this_match, number = Counter(), number + 1
    finds = [find for board in world.get("/boards")["boards"] for find in board["finds"]]
    assert (len(finds), sum(f["points"] for f in finds)) == ((turn - 1) % 6, this_match.total())
    assert world.points("all") == in_all
    return world, turn - 1


def search_match(nodes):
    yield from on_boards(nodes, lambda world, token, board: free_words(board)[0], mode="match")


def puzzle(nodes):
    def hinted_word(world, token, board):
        at, word = next(
            each for each in enumerate(board["puzzle"]["words"]) if not each[1]["found"]
        )
        world.post("/hints", token, board=board["number"], word=at)
        return paths_on(board, [word["word"]])[word["word"]]

    world, finds = yield from on_boards(nodes, hinted_word, mode="puzzle", words=" ".join(LONG))
    reports = [world.get("/report", lesson=n + 1) for n in range(finds // 6 + 1)]
    solves = [each for report in reports for word in report["words"] for each in word["solves"]]
    assert [each["hinted"] for each in solves] == [True] * finds


def search_chat(nodes):
    world = caller_of(nodes, World.create(nodes[0], chat_relay=True, seconds=3600))
    world.post("/chat")
    said, boards = [], {}

    def newest_board():
        """It keeps the earlier ones, since a reply has only the last 200."""
        boards.update({each["number"]: each for each in world.get("/boards")["boards"]})
        return boards[max(boards)]

    while (yield):
        board = newest_board()
        used = {find["word"] for find in board["finds"]}
        word = next(
            each.word
            for each in common_words(ENGLISH).find(free_letters(board))
            if each.word not in used
        )
        world.post("/chat", messages=[chat_line("Ana", word)])
        said.append((board["number"], word))
    newest_board()
    finds = [
        (board["number"], find["word"]) for board in boards.values() for find in board["finds"]
    ]
    # A line that is repeated just after its board was used up may also play on the next.
    assert (set(said) - set(finds), len(finds)) == (set(), len(set(finds)))
    points = sum(find["points"] for board in boards.values() for find in board["finds"])
    assert world.points("match") == world.points("stream") == {"Ana": points}


def wordle_match(nodes):
    """Each viewer has words of their own, so the history says who voted for what."""
    guesses = {
        "Ana": ["lemon", "peach", "plumb", "mango", "grape", "olive"],
        "Ben": ["melon", "cheap", "demon", "reach", "lumps", "among"],
    }
    settings = {"vote_seconds": 300, "wait_for_next": True, "secret_ballot": True}
    created = Room.create(nodes[0], words="lemon peach", chat_relay=True, match_games=2, **settings)
    room, seen = caller_of(nodes, created), {}
    while (yield):
        now = room.get()
        seen[now["game"]] = [row["word"] for row in now["rows"]]
        if now["answer"]:
            room.act("next")
        else:
            lines = [chat_line(name, own[len(now["rows"])]) for name, own in guesses.items()]
            room.post("/chat", messages=lines)
            room.act("close")

    now, ledger, in_match = room.get(), Counter(), Counter()
    games = {now["game"]: now}
    for number in range(1, now["game"] + bool(now["answer"])):
        [games[number]] = room.get("/history", before=number + 1, limit=1)["games"]
        rounds = [
            {
                name: each["word"]
                for each in cast["words"]
                for name in guesses
                if each["word"] in guesses[name]
            }
            for cast in room.get(f"/history/{number}/votes")["rounds"]
        ]
        played = [row["word"] for row in games[number]["rows"]]
        earned = {
            n: sum(p) for n, p in plain_points(games[number]["answer"], played, rounds).items()
        }
        ledger.update(earned)
        in_match.update(earned if (number + 1) // 2 == now["match"]["number"] else {})
    for number, words in seen.items():
        assert [row["word"] for row in games[number]["rows"]][: len(words)] == words
    assert now["match"]["number"] == (now["game"] + 1) // 2
    assert (room.points("all"), room.points("match")) == (+ledger, +in_match)
    assert room.points("stream") == +ledger


def daily_word(nodes):
    """The first player learns the answer by losing, and each of the others wins in two rows."""
    site, daily, answer, tokens = Caller(nodes, ""), Caller(nodes, "/daily/wordle"), None, []
    while (yield):
        tokens.append(site.post("/auth")["token"])
        for word in [load.MISSES[0], answer] if answer else load.MISSES:
            game = daily.post("", tokens[-1], word=word)
        answer = game["answer"]
        assert game["place"] == game["crowd"]["players"] == len(tokens)
    games = [daily.get("", token) for token in tokens]
    assert [(len(g["rows"]), g["streak"]) for g in games] == [(6, 0)] + [(2, 1)] * len(games[1:])
    assert games[0]["crowd"]["solved_in"] == [0, len(games) - 1, 0, 0, 0, 0]
    assert games[0]["crowd"]["board"][0]["players"] == len(games)


def daily_puzzle(nodes):
    """The server's clock stands still, so a game takes only the time of its hints."""
    site, daily, tokens = Caller(nodes, ""), Caller(nodes, "/daily/search"), []
    while (yield):
        tokens.append(site.post("/auth")["token"])
        board = {"x": 0, "y": 0, "rows": daily.post("/start", tokens[-1])["rows"]}
        for at in range(WORDS):
            word = daily.post("/hints", tokens[-1], word=at, hints=2)["words"][at]["word"]
            game = daily.post("/finds", tokens[-1], **paths_on(board, [word])[word])
        assert game["crowd"]["players"] == len(tokens)
    for token in tokens:
        game = daily.get("", token)
        assert (game["finished"], game["streak"]) == (True, 1)
        assert game["seconds"] == game["crowd"]["usual_seconds"] == 2 * WORDS * HINT_SECONDS
    assert site.get("/daily")["search"]["players"] == len(tokens)


GAMES = drawing, search_match, puzzle, search_chat, wordle_match, daily_word, daily_puzzle


@pytest.mark.parametrize("size", [1, 2], ids=["sqlite", "cluster"])
def test_every_game_agrees_with_its_players_after_kills_and_restarts(
    request, serve, tmp_path, size
):
    options = {"no_rate_limits": True, "clock": Clock(tmp_path, "2027-03-26 12:00+00:00")}
    nodes = [serve(**options)] if size == 1 else request.getfixturevalue("cluster")(2, **options)
    steps, stopping, chance = Counter(), threading.Event(), Random(3)

    def play(game):
        with suppress(StopIteration):
            next(turns := game(nodes))
            while not stopping.wait(0.03):
                turns.send(True)
                steps[game] += 1
            turns.send(False)

    def wait_for_more_play():
        wanted = {game: steps[game] + 2 for game in GAMES}
        wait_until(
            lambda: (
                any(each.done() for each in playing) or all(steps[g] >= wanted[g] for g in GAMES)
            ),
            3 * PATIENCE,
        )
        time.sleep(chance.uniform(0, 0.2))  # The kills then fall at different points of a call.

    with ThreadPoolExecutor(len(GAMES)) as threads:
        playing = [threads.submit(play, game) for game in GAMES]
        try:
            stops = [signal.SIGKILL, signal.SIGTERM]
            for node, how in zip(
                cycle(nodes), [signal.SIGKILL, *stops] * 10 if load.SOAK else stops
            ):
                wait_for_more_play()
                node.stop(how)
                node.start()
            wait_for_more_play()
        finally:
            stopping.set()
    for each in playing:
        each.result()
    audit_server(nodes[0])
    print({game.__name__: steps[game] for game in GAMES})
