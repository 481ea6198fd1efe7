"""The calls whose work grows with a game's people: lessons, puzzles, matches and chat."""

import io
import json
import time
from typing import Any

import xlsxwriter

from bench.routes.stopwatch import Stopwatch
from bench.routes.tour import PLACE, ROOM, WORLD, glossary
from bench.swarm import Client, Swarm, new_tokens
from crowdwords.search import messages as m
from crowdwords.search.finder import Finder
from crowdwords.search.paths import pack_steps
from crowdwords.wordle.messages import Response
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH

_COUNTDOWN_SECONDS = 3.1
_WORDS_IN_A_LESSON = 5


def lists(clock: Stopwatch, token: str, listed: str) -> None:
    """Lists in other forms, and the first use of other languages."""
    words = [line.partition(",")[0] for line in listed.splitlines()[1:]]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write_column(0, 0, words)
    clock.call("POST /api/lists/upload", body=file.getvalue(), note="(Excel)", game="search")
    borrowing = {"game": "search", "words": "\n".join(words), "borrow_clues": True}
    clock.call("POST /api/lists/preview", body=borrowing, note="(borrowing clues)")
    for game, language in ("wordle", "es"), ("search", "de"):
        clock.call(f"POST /api/{game}", body={"language": language}, note="(a new language)")
    for path in "wordle", "search":
        clock.call(f"GET /api/daily/{path}", token, note="(a new language)", language="fr")


def puzzle(clock: Stopwatch, listed: str, pupils: int) -> None:
    """Each pupil finds all but one of the words on their first board."""
    key = _create(clock, "search", "(a puzzle)", mode="puzzle", lobby=True, words=listed)
    tokens = new_tokens(clock.server.port, pupils)
    with Swarm(clock.server.port) as swarm:
        boards = _start(clock, swarm, tokens, key, "(a puzzle)")
        clock.call(f"POST {WORLD}/hints", tokens[0], {"board": boards[0]["number"], "word": 0})
        claims = [
            (swarm.clients[number], claim)
            for number, board in boards.items()
            for claim in _claims_on(board, [each["word"] for each in board["puzzle"]["words"][1:]])
        ]
        _claim_all(clock, swarm, claims, "(a puzzle)")
        clock.call(f"GET {WORLD}/progress", key)
        for path in "board", "boards":
            clock.call(f"GET {WORLD}/{path}", tokens[0], note="(a puzzle)")
        clock.call(f"GET {WORLD}/boards", key, note="(a puzzle's host)")
        _reports(clock, key, tokens[0], "(a puzzle)")
        clock.call(f"PUT {WORLD}/words", key, {"words": glossary(min(pupils, 60))})
        clock.call(f"GET {WORLD}/worksheet", key, versions=min(pupils, 20))
        _act(clock, WORLD, key, "end", "(a puzzle)")
        _delete_lesson(clock, key, "(a puzzle)")


def match(clock: Stopwatch, players: int) -> None:
    key = _create(clock, "search", "(a full match)", mode="match", lobby=True, teams=2)
    with Swarm(clock.server.port) as swarm:
        tokens = new_tokens(clock.server.port, players)
        boards = _start(clock, swarm, tokens, key, "(a full match)")
        words = [word for word, tier in ENGLISH.dictionary.items() if (tier, len(word)) == (0, 3)]
        claims = [
            (swarm.clients[number], claim)
            for number, board in boards.items()
            for claim in _claims_on(board, words[number % 8 :: 8])[:2]
        ]
        _claim_all(clock, swarm, claims, "(a full match)")
        clock.call(f"GET {WORLD}/boards", note="(a full match)")
        _act(clock, WORLD, key, "end", "(a full match)")
        for route in f"GET {WORLD}/missed", f"GET {PLACE}/standings":
            clock.call(route, key, note="(a full match)")
        _act(clock, WORLD, key, "rematch", "(a full match)")


def lesson(clock: Stopwatch, listed: str, pupils: int) -> None:
    """A class of Crowd Wordle guesses a few words, which the host's list gives away."""
    answers = ENGLISH.answers[:_WORDS_IN_A_LESSON]
    settings = {"preset": "classroom", "close_early": False, "words": "\n".join(answers)}
    key = _create(clock, "wordle", "(a class)", **settings)
    tokens = new_tokens(clock.server.port, pupils)
    with Swarm(clock.server.port) as swarm:
        swarm.join((f"/ws/wordle/{clock.values['room']}", token) for token in tokens)
        _act(clock, ROOM, key, "start", "(a class)")
        time.sleep(_COUNTDOWN_SECONDS)
        for turn in range(len(answers)):
            frames = [vote_frame(answers[(turn + n) % len(answers)]) for n in range(pupils)]
            _send_all(swarm, list(zip(swarm.clients, frames, strict=True)), Response.code, mask=7)
            clock.call(f"GET {ROOM}/host", key, note="(a class)")
            _act(clock, ROOM, key, "close", "(a class)")
            if clock.server.http.get(ROOM.format_map(clock.values)).json()["state"] == "won":
                _act(clock, ROOM, key, "next", "(a class)")
        _reports(clock, key, tokens[0], "(a class)")
        clock.call(f"PUT {ROOM}/words", key, {"words": listed}, note="(a class)")
        _delete_lesson(clock, key, "(a class)")


def chat(clock: Stopwatch, messages: int) -> None:
    common = [word for word, tier in ENGLISH.dictionary.items() if tier == 0 and len(word) == 5]
    said = [
        {"source": "kick", "user": str(n), "name": f"viewer{n}", "text": common[n % len(common)]}
        for n in range(messages)
    ]
    for game in "wordle", "search":
        key, note = _create(clock, game, "(for chat)", chat_relay=True), f"({game})"
        chat_key = clock.call(f"POST {PLACE}/chat-key", key, note=note).json()["key"]
        clock.call(f"POST {PLACE}/stream", key, note=note)
        clock.call(f"POST {PLACE}/chat", chat_key, {"messages": said}, note=note)
        bans = [{"source": "kick", "user": str(n)} for n in range(messages // 10)]
        clock.call(f"POST {PLACE}/chat", chat_key, {"bans": bans}, note=f"({game}, bans)")


def _create(clock: Stopwatch, game: str, note: str, **settings: object) -> str:
    """Returns the host's key. Later calls go to the new place."""
    made = clock.call(f"POST /api/{game}", body=settings, note=note).json()
    clock.values |= {"game": game} | dict.fromkeys(("place", "room", "world"), made["id"])
    return str(made["host_key"])


def _act(clock: Stopwatch, prefix: str, key: str, action: str, note: str) -> None:
    clock.values["action"] = action
    clock.call(f"POST {prefix}/actions/{{action}}", key, note=f"{action} {note}")


def _start(
    clock: Stopwatch, swarm: Swarm, tokens: list[str], key: str, note: str
) -> dict[int, dict[str, Any]]:
    """Returns each client's board, once play has begun."""
    boards = {}

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == m.BOARD_UPDATE:
            boards[client.number] = json.loads(message[1:])

    swarm.join((f"/ws/search/{clock.values['world']}", token) for token in tokens)
    clock.call(f"GET {PLACE}/lobby", key, note=note)
    with clock.timing(f"search socket: everyone has a board {note}"):
        _act(clock, WORLD, key, "start", note)
        swarm.pump_until(lambda: len(boards) == len(tokens), hear)
    time.sleep(_COUNTDOWN_SECONDS)
    return boards


def _claims_on(board: dict[str, Any], words: list[str]) -> list[bytes]:
    letters = {
        (x, y): letter
        for y, row in enumerate(board["rows"], board["y"])
        for x, letter in enumerate(row, board["x"])
    }
    finds = {find.word: find for find in Finder(words).find(letters)}.values()
    return [m.Claim(n, f.x, f.y, pack_steps(f.steps)).encode() for n, f in enumerate(finds, 1)]


def _claim_all(
    clock: Stopwatch, swarm: Swarm, claims: list[tuple[Client, bytes]], note: str
) -> None:
    """Each player waits for one answer before their next claim."""
    with clock.timing(f"search socket: everyone claims {note}"):
        while claims:
            turn = dict(claims)
            _send_all(swarm, list(turn.items()), m.OUTCOME)
            claims = [(client, claim) for client, claim in claims if claim is not turn[client]]


def _send_all(swarm: Swarm, sent: list[tuple[Client, bytes]], answer: int, mask: int = 255) -> None:
    waiting = {client for client, _ in sent}

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] & mask == answer:
            waiting.discard(client)

    for client, message in sent:
        client.send(message)
    swarm.pump_until(lambda: not waiting, hear)


def _reports(clock: Stopwatch, key: str, token: str, note: str) -> None:
    for path in "report", "report.xlsx", "participants", "standings":
        clock.call(f"GET {PLACE}/{path}", key, note=note)
    clock.call(f"GET {PLACE}/me/words", token, note=note)


def _delete_lesson(clock: Stopwatch, key: str, note: str) -> None:
    lessons = clock.call(f"GET {PLACE}/lessons", key, note=note).json()["lessons"]
    clock.values["lesson"] = lessons[-1]["lesson"]
    clock.call(f"DELETE {PLACE}/lessons/{{lesson}}", key, note=note)
