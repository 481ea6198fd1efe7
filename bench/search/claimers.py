"""Players who claim as fast as they are answered."""

import json
import re
import selectors
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice, repeat

from bench.harness import Figures
from bench.search.data import MAIN, SOCKET, Claims
from bench.servers import Running
from bench.swarm import Client, Swarm, client_frame, dial, new_tokens
from crowdwords.search.messages import OUTCOME, Claim, Result
from crowdwords.search.paths import unpack_steps

_SOCKETS = 100
_UNANSWERED_ON_A_SOCKET = 20
_CONNECTIONS = 64
_RESULT_BYTE = 5
_REPLY = re.compile(rb"HTTP/1.1 (\d+).*?content-length: (\d+).*?\r\n\r\n", re.DOTALL)


def over_sockets(server: Running, claims: Claims) -> Figures:
    frames = iter(
        [client_frame(Claim(id, x, y, s).encode()) for id, (x, y, s) in enumerate(claims, 1)]
    )
    results: Counter[int] = Counter()
    answered: Counter[Client] = Counter()

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] == OUTCOME:
            results[message[_RESULT_BYTE]] += 1
            answered[client] += 1

    def send_more() -> bool:
        for client, how_many in answered.items():
            client.link.sendall(b"".join(islice(frames, how_many)))
        answered.clear()
        return results.total() == len(claims)

    def claim_all() -> int:
        answered.update(dict.fromkeys(swarm.clients, _UNANSWERED_ON_A_SOCKET))
        swarm.pump_until(send_more, hear, seconds=300)
        return results[Result.CLAIMED]

    with Swarm(server.port) as swarm:
        swarm.join((SOCKET, token) for token in new_tokens(server.port, _SOCKETS))
        return _measure(server, len(claims), claim_all)


def over_json(server: Running, claims: Claims) -> Figures:
    bodies = iter([json.dumps(as_body(claim)) for claim in claims])

    def claim_all() -> int:
        statuses: Counter[bytes] = Counter()
        for key in list(poller.get_map().values()):
            next(key.data)
        while statuses.total() < len(claims):
            for key, _ in poller.select():
                if status := next(key.data):
                    statuses[status] += 1
        return statuses[b"201"]

    with ExitStack() as stack, selectors.DefaultSelector() as poller:
        for number, token in enumerate(new_tokens(server.port, _CONNECTIONS)):
            link = stack.enter_context(dial(server.port, number))
            poller.register(link, selectors.EVENT_READ, _post_each(link, token, bodies))
        return _measure(server, len(claims), claim_all)


def as_body(claim: list[int]) -> dict[str, object]:
    x, y, shape = claim
    return {"x": x, "y": y, "steps": unpack_steps(shape)}


def _post_each(link: socket.socket, token: str, bodies: Iterator[str]) -> Iterator[bytes | None]:
    """Resume it when the link is readable. It yields a status for each whole reply."""
    head = (
        f"POST {MAIN}/claims HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        "Content-Type: application/json\r\nContent-Length: "
    )
    status = None
    for body in bodies:
        link.sendall(f"{head}{len(body)}\r\n\r\n{body}".encode())
        reply = b""
        while not (whole := _REPLY.match(reply)) or len(reply) < whole.end() + int(whole[2]):
            yield status
            status, more = None, link.recv(65536)
            if not more:
                raise ConnectionError("the server dropped a connection")
            reply += more
        status = whole[1]
    yield status
    yield from repeat(None)  # The server may close an idle link before the others are done.


def _measure(server: Running, claims: int, claim_all: Callable[[], int]) -> Figures:
    began, cpu = time.monotonic(), server.cpu_seconds()
    won = claim_all()
    seconds, cpu = time.monotonic() - began, server.cpu_seconds() - cpu
    if not won == claims == server.http.get(MAIN).json()["totals"]["words"]:
        raise SystemExit("Not every claim was stored, which is less work: no figures.")
    return {"durable claims a second": claims / seconds, "CPU for a claim, µs": cpu / claims * 1e6}
