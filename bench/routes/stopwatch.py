"""Times calls, and what a voter in another room has to wait meanwhile."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any, Self

import httpx

from bench.harness import Figures
from bench.servers import Running
from bench.swarm import Client, Swarm, new_tokens
from crowdwords.wordle.messages import Response
from crowdwords.wordle.packing import vote_frame
from tests.servers import bearer

_SECONDS_BETWEEN_VOTES = 0.002


class Stopwatch:
    """Its voter votes from `__enter__` to `__exit__`, in a process of its own."""

    def __init__(self, server: Running) -> None:
        self.server = server
        self.routes: set[str] = set()
        self.messages: set[type] = set()
        """The kinds of message that the word search's socket has been sent."""
        self.values: dict[str, object] = {}
        """What to put for each `{name}` in a route."""
        self._spans: dict[str, tuple[float, float]] = {}
        self._votes: list[tuple[float, float]] = []

    def __enter__(self) -> Self:
        (room,) = self.server.create_rooms(1, vote_seconds=300, close_early=False)
        self._pipe, theirs = multiprocessing.Pipe()
        self._voter = multiprocessing.get_context("fork").Process(
            target=_vote, args=(self.server.port, room, theirs), daemon=True
        )
        self._voter.start()
        theirs.close()
        self._pipe.recv()
        return self

    def __exit__(self, *_: object) -> None:
        self._pipe.send("stop")
        self._votes = self._pipe.recv()
        self._voter.join()

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        began = time.time()
        yield
        self._spans[name] = began, time.time()

    def call(
        self,
        route: str,
        secret: str | None = None,
        body: object = None,
        note: str = "",
        **query: Any,
    ) -> httpx.Response:
        """`route` is a method and a path, as the OpenAPI description has them."""
        method, path = route.format_map(self.values).split()
        self.routes.add(route)
        headers = bearer(secret) if secret else None
        sent: dict[str, Any] = {"content" if isinstance(body, bytes) else "json": body}
        with self.timing(f"{route} {note}".strip()):
            reply = self.server.http.request(method, path, headers=headers, params=query, **sent)
        return reply.raise_for_status()

    def figures(self) -> Figures:
        figures = {}
        for name, (began, ended) in self._spans.items():
            during = (got - sent for sent, got in self._votes if sent <= ended and got >= began)
            figures[f"{name}, ms"] = (ended - began) * 1e3
            figures[f"{name}: worst vote, ms"] = max(during, default=0) * 1e3
        return figures


def _vote(port: int, room: str, pipe: Connection) -> None:
    sent: list[float] = []
    answered: list[float] = []

    def hear(client: Client, message: bytes, arrived: float) -> None:
        if message[0] & 7 == Response.code:
            answered.append(arrived)

    with Swarm(port) as swarm:
        swarm.join([(f"/ws/wordle/{room}", new_tokens(port, 1)[0])])
        pipe.send("ready")
        while not pipe.poll(_SECONDS_BETWEEN_VOTES):
            sent.append(time.time())
            swarm.clients[0].send(vote_frame("crane"))
            swarm.pump_until(lambda: len(answered) == len(sent), hear)
    pipe.send(list(zip(sent, answered, strict=True)))
