"""The daily word's guesses, on a busy day and on a quiet one."""

import asyncio
import json
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from bench.harness import Contenders, Figures
from bench.servers import Running, crowdwords, scratch_folder
from crowdwords.app import open_services
from crowdwords.daily import store, word
from crowdwords.daily.dailies import Dailies
from crowdwords.daily.store import Finish, Play
from crowdwords.players.tokens import new_player
from crowdwords.settings import Settings
from crowdwords.words.language import ENGLISH

_ALONE, _TOGETHER, _CONNECTIONS = 100, 2000, 100
_ROWS = 4
_GUESSES = [each for each in ENGLISH.dictionary if len(each) == 5]


def daily() -> Contenders:
    """Guesses at the daily word, one at a time and from 100 connections. Each game has four rows"""
    return {"100,000 players": partial(_run, 100_000), "100 players": partial(_run, 100)}


def _run(players: int) -> Figures:
    with scratch_folder() as data:
        answer, tokens = asyncio.run(_fill(data, players))
        with crowdwords(data=data) as server:
            return asyncio.run(_measure(server, answer, tokens))


async def _fill(data: Path, players: int) -> tuple[str, list[str]]:
    """Stores that many finished games. Returns the answer, and tokens that have not played."""
    random = Random(1)
    async with open_services(Settings(data=data)) as services:
        dailies = Dailies(services)
        day = dailies.day("wordle", "en")
        answer = await dailies.content(day, word.draw)
        others = [each for each in _GUESSES if each != answer]
        games = ([*random.sample(others, random.randint(2, 5)), answer] for _ in range(players))
        plays = {new_player(): Play(" ".join(words), len(words)) for words in games}
        finished = [Finish(player, play, word.counted(play)) for player, play in plays.items()]
        for start in range(0, players, 5000):
            await services.database.write(store.finish, day, finished[start : start + 5000])
        await services.database.write(store.save_plays, day, plays)
        return answer, [services.tokens.issue(new_player()) for _ in range(1 + _ALONE + _TOGETHER)]


async def _measure(server: Running, answer: str, tokens: list[str]) -> Figures:
    random, others = Random(2), [each for each in _GUESSES if each != answer]

    def games(players: Sequence[str]) -> list[list[tuple[str, str]]]:
        rows = ([*random.sample(others, _ROWS - 1), answer] for _ in players)
        return [[(token, each) for each in row] for token, row in zip(players, rows, strict=True)]

    await _send(server.port, games(tokens[:1])[0])
    figures = {}
    alone = games(tokens[1 : 1 + _ALONE])
    for name, part in ("guess", slice(0, -1)), ("finishing guess", slice(-1, None)):
        guesses, cpu = [each for game in alone for each in game[part]], server.cpu_seconds()
        await _send(server.port, guesses)
        figures[f"CPU for a lone {name}, ms"] = (server.cpu_seconds() - cpu) / len(guesses) * 1e3

    together = games(tokens[1 + _ALONE :])
    shares = [
        [each for game in together[at::_CONNECTIONS] for each in game] for at in range(_CONNECTIONS)
    ]
    cpu, began = server.cpu_seconds(), time.monotonic()
    await asyncio.gather(*(_send(server.port, share) for share in shares))
    total = _TOGETHER * _ROWS
    return figures | {
        "guesses a second": total / (time.monotonic() - began),
        "CPU for a guess among many, ms": (server.cpu_seconds() - cpu) / total * 1e3,
    }


async def _send(port: int, guesses: list[tuple[str, str]]) -> None:
    """Writes HTTP by hand, since a full client would cost more than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for token, guess in guesses:
        body = json.dumps({"word": guess})
        writer.write(
            "POST /api/daily/wordle HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise SystemExit(f"A guess was refused: {reply.decode()}")
    writer.close()
