"""Sockets that look at a world."""

import math
import multiprocessing
import time
from collections.abc import Sequence
from functools import cache

from bench.harness import Figures, percentile
from bench.search.data import MAIN, SOCKET, Claims
from bench.servers import Running
from bench.swarm import Client, Swarm, new_tokens
from crowdwords.search.chunks import SIDE
from crowdwords.search.messages import (
    CHANGES,
    SNAPSHOT,
    WATCHES_PER_MESSAGE,
    Claim,
    Watch,
    decode_changes,
)
from crowdwords.search.tiles import SIDE as TILE_SIDE

Chunks = Sequence[tuple[int, int]]
READABLE_VIEW = [(cx, cy) for cx in (-1, 0) for cy in (-1, 0)]
WIDEST_VIEW = [(cx, cy) for cx in range(-8, 9) for cy in range(-5, 5)]
_SCREEN_HEIGHT = 1080


def watch(swarm: Swarm, chunks: Chunks) -> None:
    """Has every client watch the chunks, and waits for all their snapshots."""
    left = len(chunks) * len(swarm.clients)

    def hear(client: Client, message: bytes, arrived: float) -> None:
        nonlocal left
        left -= message[0] == SNAPSHOT

    asked = [(cx, cy, 0) for cx, cy in chunks]
    for client in swarm.clients:
        for start in range(0, len(asked), WATCHES_PER_MESSAGE):
            client.send(Watch(asked[start : start + WATCHES_PER_MESSAGE]).encode())
    swarm.pump_until(lambda: not left, hear)


def see_whole_world(server: Running) -> None:
    """Fetches the overview tiles that show all found words on a 1080p screen, one by one."""
    x, y, width, height = server.http.get(f"{MAIN}/overview").json()["bounds"].values()
    level = max(0, math.ceil(math.log2(max(width, height) / _SCREEN_HEIGHT)))
    span = TILE_SIDE << level
    for tx in range(x // span, (x + width) // span + 1):
        for ty in range(y // span, (y + height) // span + 1):
            server.http.get(f"{MAIN}/overview/{level}/{tx}/{ty}").raise_for_status()


def fan_out(server: Running, claims: Claims, viewers: int, per_second: int) -> Figures:
    """Times every claim's way to every viewer, from when it was due to be sent."""
    numbers = {(x, y): number for number, (x, y, _) in enumerate(claims)}
    waits: list[float] = []

    @cache
    def numbers_in(message: bytes) -> list[int]:
        changes = decode_changes(message)
        cells = (divmod(cell, SIDE) for cell, _ in changes.added)
        return [numbers[changes.cx * SIDE + x, changes.cy * SIDE + y] for y, x in cells]

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == CHANGES:
            waits.extend([arrived - began - n / per_second for n in numbers_in(message)])

    def claim_all() -> None:
        for number, claim in enumerate(claims):
            time.sleep(max(0, began + number / per_second - time.time()))
            claimer.clients[0].send(Claim(number + 1, claim[0], claim[1], claim[2]).encode())

    with Swarm(server.port) as swarm, Swarm(server.port) as claimer:
        swarm.join((SOCKET, token) for token in new_tokens(server.port, viewers))
        claimer.join([(SOCKET, new_tokens(server.port, 1)[0])])
        watch(swarm, sorted({(x // SIDE, y // SIDE) for x, y, _ in claims}))
        began, cpu = time.time() + 0.2, server.cpu_seconds()
        # A process of its own, so that reading a thousand sockets never makes a claim late.
        sending = multiprocessing.get_context("fork").Process(target=claim_all)
        sending.start()
        swarm.pump_until(lambda: len(waits) == len(claims) * viewers, hear)
        busy = (server.cpu_seconds() - cpu) / (time.time() - began)
        sending.join()
    return {
        "a claim reaches a viewer, median, ms": percentile(waits, 0.5) * 1e3,
        "a claim reaches a viewer, p99, ms": percentile(waits, 0.99) * 1e3,
        "the server's CPU, %": busy * 100,
    }
