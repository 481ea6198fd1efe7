"""Crowds that all come back at once, and crowds that come and go for a long time."""

import asyncio
import random
import resource
import time
from itertools import cycle, islice
from pathlib import Path

import pytest

from bench.swarm import Swarm, new_tokens
from crowdwords.search import messages as search
from crowdwords.serving.lifetime import raise_file_limit
from crowdwords.wordle.packing import vote_frame
from tests.servers import bearer
from tests.survival.load import MISSES, SOAK, free_words

pytestmark = pytest.mark.unforked


def resident_mb(server):
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 2**20


def test_a_whole_crowd_gets_back_in_at_once_after_a_restart(serve):
    size, server = 15_000 if SOAK else 400, serve()
    raise_file_limit()
    seats = [("/ws/wordle/main", token) for token in new_tokens(server.port, size)]
    with Swarm(server.port) as before:
        before.join(seats)
        assert server.stop() == 0
    server.start()
    with Swarm(server.port) as after:
        after.join(seats, at_once=size)
        assert server.http.get("/api/wordle/main").json()["players"] == size


async def test_churn_leaves_memory_flat(serve):
    server, chance = serve(vote_seconds=0.5, cooldown_seconds=0), random.Random(3)
    # A bounded world, or SQLite's caches filling up would look like a leak.
    words, samples, visits = cycle(islice(free_words(server), 2000)), [], 0

    async def visit(room):
        address = f"198.51.{chance.randrange(256)}.{chance.randrange(256)}"
        token, (x, y, shape) = server.token(), next(words)
        async with (
            server.connect(f"/ws/wordle/{room}", token, address) as wordle,
            server.connect("/ws/search/main", token, address) as world,
        ):
            await wordle.send(vote_frame(chance.choice(MISSES)))
            await world.send(search.Watch([(x >> 7, y >> 7, 0)]).encode())
            await world.send(search.Claim(1, x, y, shape).encode())
            while not isinstance(search.decode_event(await world.recv()), search.Outcome):
                pass
            if chance.random() < 0.5:  # As a phone does in a tunnel.
                wordle.transport.abort()
                world.transport.abort()

    for _ in range(20 if SOAK else 4):
        until = time.monotonic() + (60 if SOAK else 0)
        while True:
            made = server.http.post("/api/wordle", json={"preset": "solo"}).json()
            for _ in range(5):
                await asyncio.gather(*map(visit, ["main", made["id"]] * 10))
            server.http.delete(f"/api/wordle/{made['id']}", headers=bearer(made["host_key"]))
            visits += 100
            if time.monotonic() > until:
                break
        samples.append(resident_mb(server))
    print(f"{visits:,} visits; MB in memory:", *(f"{each:.0f}" for each in samples))
    assert samples[-1] - samples[len(samples) // 4] < 5
