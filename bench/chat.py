"""What a busy chat costs the browsers beside it, and what a long stream costs in memory."""

import asyncio
import multiprocessing
import os
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice

from bench.harness import Contenders, Figures, percentile
from bench.servers import Running, crowdwords
from bench.swarm import Swarm, new_tokens
from bench.wordle.voters import Voters
from crowdwords.words.language import ENGLISH
from tests.chat.fake_twitch import FakeTwitch, privmsg
from tests.servers import bearer, free_port

_VIEWERS = 20_000
_A_SECOND = 2000
_AT_ONCE = 250
_BROWSERS = 500
_SECONDS = 30
_MINUTES = 240
_NEW_VIEWERS_A_MINUTE = 500
_SETTINGS: dict[str, dict[str, object]] = {
    "wordle": {"vote_seconds": 2, "cooldown_seconds": 0},
    "search": {"mode": "match", "seconds": 600},
}

Message = dict[str, str]


def chat() -> Contenders:
    """500 browsers vote beside 2,000 chat messages a second from 20,000 viewers, for 30 s."""
    return {
        f"{game}, {source}": partial(_vote_beside, game, source)
        for game in _SETTINGS
        for source in ("relay", "Twitch")
    } | {"no chat": partial(_vote_beside, "wordle", None)}


def stream() -> Contenders:
    """Four hours, sped up. Each minute has a game, 3,000 messages, and 500 new viewers."""
    return {game: partial(_stream, game) for game in _SETTINGS}


def _messages(game: str, first_viewer: Callable[[], int] = int) -> Iterator[Message]:
    """Nine in ten are common words, which is the costly kind. The rest are sentences."""
    lengths = (5,) if game == "wordle" else range(3, 8)
    words = [w for w, tier in ENGLISH.dictionary.items() if tier == 0 and len(w) in lengths]
    for number in count():
        user = str(1 + first_viewer() + random.randrange(_VIEWERS))
        text = random.choice(words) if number % 10 else "what a great stream this is"
        text = text if number % 200 else "!rank"
        yield {"source": "youtube", "user": user, "name": f"viewer_{user}", "text": text}


def _hosted(server: Running, game: str, **settings: object) -> Callable[..., object]:
    """Creates a game, and returns a function that posts to it as its host."""
    created = server.http.post(f"/api/{game}", json=_SETTINGS[game] | settings).json()
    path, key = f"/api/{game}/{created['id']}", bearer(created["host_key"])
    return lambda call, **body: server.http.post(path + call, json=body, headers=key).status_code


def _vote_beside(game: str, source: str | None) -> Figures:
    port = free_port()
    with (
        crowdwords("--twitch-url", f"ws://127.0.0.1:{port}") as server,
        Swarm(server.port) as swarm,
    ):
        swarm.join(("/ws/wordle/main", each) for each in new_tokens(server.port, _BROWSERS))
        chatting = multiprocessing.get_context("fork").Process(
            target=lambda: source and asyncio.run(_chat(server, game, source, port))
        )
        voters, cpu = Voters(swarm, storm=False), server.cpu_seconds()
        chatting.start()
        voters.play(_SECONDS)
        cpu = server.cpu_seconds() - cpu
        voters.await_answers()
        chatting.join()
    if voters.refused or chatting.exitcode:
        raise SystemExit("A browser's vote was refused, or chat could not keep up.")
    return {
        "a vote's answer, p99, ms": percentile(voters.waits, 0.99) * 1e3,
        "longest, ms": max(voters.waits) * 1e3,
        "server's CPU, %": 100 * cpu / _SECONDS,
    }


async def _chat(server: Running, game: str, source: str, twitch_port: int) -> None:
    os.nice(19)  # It shares a core with the browsers.
    messages, channel = _messages(game), "bench" if source == "Twitch" else ""
    async with FakeTwitch("bench", port=twitch_port) as twitch:
        post = _hosted(server, game, chat_relay=True, twitch_channel=channel)
        post("/chat")
        if channel:
            await twitch.joined(channel)
        began, batches = time.monotonic(), _SECONDS * _A_SECOND // _AT_ONCE
        for number in range(batches):
            await asyncio.sleep(began + number * _AT_ONCE / _A_SECOND - time.monotonic())
            batch = list(islice(messages, _AT_ONCE))
            if channel:
                lines = (privmsg(channel, m["text"], m["user"], m["name"]) for m in batch)
                await twitch.send(*lines)
            if not channel or number % 40 == 0:  # A call keeps the game open, as an overlay would.
                assert post("/chat", messages=[] if channel else batch) == 200
        assert time.monotonic() - began < 1.1 * _SECONDS


def _stream(game: str) -> Figures:
    figures, minute = {}, 0
    messages = _messages(game, lambda: minute * _NEW_VIEWERS_A_MINUTE)
    with crowdwords() as server:
        rules = {"vote_seconds": 300} if game == "wordle" else {}
        post = _hosted(server, game, chat_relay=True, **rules)
        for minute in range(1, _MINUTES + 1):
            for _ in range(6):
                assert post("/chat", messages=list(islice(messages, 500))) == 200
                if game == "wordle":
                    post("/actions/close")
            post("/actions/end")
            post("/actions/next")
            if minute % 60 == 0:
                figures[f"memory after hour {minute // 60}, MB"] = server.resident_kb() / 1000
    return figures
