"""Points for a large crowd, a large match of the word search, and a large class's puzzles."""

import heapq
import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, get_args

from bench.harness import Contenders, Figures, percentile
from bench.routes.stopwatch import Stopwatch
from bench.servers import Running, crowdwords
from bench.swarm import Client, Swarm, new_tokens
from crowdwords.search import boards
from crowdwords.search.messages import BOARD_UPDATE, Claim
from crowdwords.search.paths import pack_steps
from crowdwords.search.puzzles import Difficulty, deal, split
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH
from tests.servers import bearer

_WORDS_A_ROUND = 200
_SECONDS_A_FIND = 4
_MATCH_SECONDS = 20
_PUPILS = 500
_CALLS_AT_ONCE = 20


def points() -> Contenders:
    """The end of a game of six rows, from the close of its last round"""
    return {f"{size:,} voters": partial(_end_a_game, size) for size in (15_000, 1000)}


def match() -> Contenders:
    """A match of the word search, in which each player finds a word every four seconds"""
    return {f"{size:,} players": partial(_play_a_match, size) for size in (1000, 6)}


def puzzles() -> Contenders:
    """500 pupils are each dealt a puzzle from a list of 24 words"""
    return {each: partial(_deal_puzzles, each) for each in get_args(Difficulty)}


def _create(server: Running, game: str, **settings: Any) -> tuple[str, dict[str, str]]:
    made = server.http.post(f"/api/{game}", json=settings).raise_for_status().json()
    return f"/{game}/{made['id']}", bearer(made["host_key"])


def _end_a_game(size: int) -> Figures:
    heard, last_at, chance = Counter[int](), dict[int, float](), random.Random(1)
    first_row_at: dict[int, float] = {}

    def hear(client: Client, message: bytes, arrived: float) -> None:
        code = message[0] if message[0] & 7 == m.ROOM_TYPE else message[0] & 7
        if code == m.GameUpdate.code:
            first_row_at.setdefault(heard[code] // size, arrived)
        heard[code] += 1
        last_at[code] = max(arrived, last_at.get(code, 0))

    def wait_for(swarm: Swarm, code: int, times: int) -> None:
        swarm.pump_until(lambda: heard[code] == times * size, hear)

    with crowdwords("--no-rate-limits") as server:
        path, key = _create(server, "wordle", words="zorps", vote_seconds=300, close_early=False)
        tokens = new_tokens(server.port, size)
        with Stopwatch(server) as watch, Swarm(server.port) as swarm:
            swarm.join((f"/ws{path}", token) for token in tokens)
            for row in range(1, 7):
                words = ENGLISH.answers[row * _WORDS_A_ROUND :][:_WORDS_A_ROUND]
                for client in swarm.clients:
                    client.send(vote_frame(chance.choice(words)))
                wait_for(swarm, m.Response.code, row)
                time.sleep(2.5)  # The votes' own traffic is not what is measured.
                with watch.timing("closing"):
                    closed_at = time.time()
                    server.http.post(f"/api{path}/actions/close", headers=key).raise_for_status()
                    # A message that lies unread takes on the arrival time of the next one.
                    wait_for(swarm, m.GameUpdate.code, row)
                    if row == 6:
                        wait_for(swarm, m.YourPoints.code, 1)
    return {
        "the last row reaches its first player, ms": (first_row_at[5] - closed_at) * 1e3,
        "everyone has their points, ms": (last_at[m.YourPoints.code] - closed_at) * 1e3,
        "a vote in another room waits at most, ms": watch.figures()["closing: worst vote, ms"],
    }


def _play_a_match(size: int) -> Figures:
    board_of: dict[int, dict[str, Any]] = {}
    left: dict[int, list[Any]] = {}
    sent_at: dict[tuple[int, int], float] = {}
    told: set[tuple[int, int, int]] = set()
    waits: list[float] = []
    dealt_at = [0.0]

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == BOARD_UPDATE:
            dealt_at[0] = dealt_at[0] if client.number in board_of else arrived
            board = board_of[client.number] = json.loads(message[1:])
            for find in board["finds"]:
                if (seen := (client.number, find["x"], find["y"])) not in told:
                    told.add(seen)
                    waits.append(arrived - sent_at[find["x"], find["y"]])

    def words_on(board: dict[str, Any]) -> list[Any]:
        """Words that do not overlap, and that leave no common word."""
        if board["number"] not in left:
            letters = boards.free_letters(board["number"], "".join(board["rows"]))
            chosen = left[board["number"]] = []
            for find in sorted(
                boards.common_words(ENGLISH).find(letters), key=lambda f: -len(f.word)
            ):
                if all(cell in letters for cell in find.cells):
                    chosen.append(find)
                    for cell in find.cells:
                        del letters[cell]
        return left[board["number"]]

    with crowdwords() as server, Swarm(server.port) as swarm:
        path, key = _create(server, "search", mode="match", lobby=True, teams=2)
        swarm.join((f"/ws{path}", token) for token in new_tokens(server.port, size))
        started_at = time.time()
        server.http.post(f"/api{path}/actions/start", headers=key).raise_for_status()
        swarm.pump_until(lambda: len(board_of) == size, hear)
        for board in board_of.values():
            words_on(board)
        began, chance = max(time.time(), started_at + 3.1), random.Random(1)
        due = sorted((began + chance.uniform(0, _SECONDS_A_FIND), n) for n in range(size))
        cpu = server.cpu_seconds()
        while (now := time.time()) < began + _MATCH_SECONDS:
            while due[0][0] <= now:
                at, number = due[0]
                heapq.heapreplace(due, (at + _SECONDS_A_FIND, number))
                if words := words_on(board_of[number]):
                    find = words.pop()
                    sent_at[find.x, find.y] = time.time()
                    claim = Claim(len(sent_at), find.x, find.y, pack_steps(find.steps))
                    swarm.clients[number].send(claim.encode())
            swarm.pump(hear)
        busy = (server.cpu_seconds() - cpu) / _MATCH_SECONDS
    return {
        "everyone has a board after Start, ms": (dealt_at[0] - started_at) * 1e3,
        "a find reaches its board's players, median, ms": percentile(waits, 0.5) * 1e3,
        "a find reaches its board's players, p99, ms": percentile(waits, 0.99) * 1e3,
        "finds a second": len(sent_at) / _MATCH_SECONDS,
        "the server's CPU, %": busy * 100,
    }


def _deal_puzzles(difficulty: Difficulty) -> Figures:
    chance, took = random.Random(1), []
    common = [word for word, tier in ENGLISH.dictionary.items() if tier == 0]
    for _ in range(1 + _PUPILS):
        words = chance.sample(common, 24)
        began = time.process_time()
        deal(chance, ENGLISH, split(words)[0], difficulty, words)
        took.append(time.process_time() - began)
    del took[0]  # It also compiled the pattern of rude words, as a server does before it deals.
    dealt_at: dict[int, float] = {}

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == BOARD_UPDATE:
            dealt_at.setdefault(client.number, arrived)

    with crowdwords() as server, Swarm(server.port) as swarm:
        settings = {"words": "\n".join(words), "difficulty": difficulty, "lobby": True}
        path, key = _create(server, "search", mode="puzzle", **settings)
        tokens = new_tokens(server.port, _PUPILS)
        swarm.join((f"/ws{path}", token) for token in tokens)
        started_at, cpu = time.time(), server.cpu_seconds()
        server.http.post(f"/api{path}/actions/start", headers=key).raise_for_status()
        swarm.pump_until(lambda: len(dealt_at) == _PUPILS, hear)
        cpu = server.cpu_seconds() - cpu
        path, _ = _create(server, "search", mode="puzzle", **settings | {"lobby": False})

        def fetch_board(token: str) -> None:
            server.http.get(f"/api{path}/board", headers=bearer(token)).raise_for_status()

        with ThreadPoolExecutor(_CALLS_AT_ONCE) as threads:
            asked_at, calls_cpu = time.time(), server.cpu_seconds()
            list(threads.map(fetch_board, tokens))
            by_calls, calls_cpu = time.time() - asked_at, server.cpu_seconds() - calls_cpu
    return {
        "a board is dealt, median, ms": percentile(took, 0.5) * 1e3,
        "a board is dealt, worst, ms": max(took) * 1e3,
        "everyone has a board after Start, ms": (max(dealt_at.values()) - started_at) * 1e3,
        "the server's CPU for that, ms": cpu * 1e3,
        f"everyone has a board by JSON, {_CALLS_AT_ONCE} at a time, ms": by_calls * 1e3,
        "the server's CPU for those calls, ms": calls_cpu * 1e3,
    }
