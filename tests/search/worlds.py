"""A world on a real server, and raw sockets to it, for tests of what the server sends."""

import asyncio
from contextlib import asynccontextmanager
from functools import cache

from crowdwords.client import Client, Finder, WorldHost
from crowdwords.search.messages import (
    WATCHES_PER_MESSAGE,
    Changes,
    Claim,
    Outcome,
    Snapshot,
    Status,
    Unchanged,
    Watch,
    decode_event,
)
from crowdwords.search.paths import Box, pack_steps, unpack_steps
from crowdwords.words.language import ENGLISH
from tests.hosted import Hosted
from tests.search.finding import Letters, apart

AROUND_ORIGIN = Box(-64, -64, 128, 128)
ORIGIN_CHUNKS = [(-1, -1), (-1, 0), (0, -1), (0, 0)]


@cache
def everyday_words():
    return frozenset(
        word for word, tier in ENGLISH.dictionary.items() if tier == 0 and len(word) <= 5
    )


def paths_of(claims):
    return {(claim["x"], claim["y"], claim["steps"]) for claim in claims}


def paths_on(board, words):
    """A path for each of the words that a board spells, in their order."""
    letters = {
        (x, y): letter
        for y, row in enumerate(board["rows"], board["y"])
        for x, letter in enumerate(row, board["x"])
    }
    found = {f.word: {"x": f.x, "y": f.y, "steps": f.steps} for f in Finder(words).find(letters)}
    return {word: found[word] for word in words if word in found}


class World(Hosted):
    host_class, creates = WorldHost, Client.create_world

    def words(self, x=-16, y=-16, width=32, height=32, among=None):
        """Every path in the box that spells an everyday word, or one of `among`."""
        rows = self.get("/letters", x=x, y=y, width=width, height=height)["rows"]
        return list(Letters(rows, x, y).find(*among or everyday_words()))

    def free_words(self, *box, **options):
        return apart(self.words(*box, **options))

    def claim(self, token, found, **extra):
        return self.call("POST", "/claims", token, found | extra)

    def claim_all(self, token, words):
        return [self.claim(token, found).raise_for_status().json() for found in words]

    def claims(self, **box):
        """Returns each claim's path and word."""
        claims = self.get("/claims", **box or AROUND_ORIGIN._asdict())["claims"]
        return [{name: each[name] for name in ("x", "y", "steps", "word")} for each in claims]

    @asynccontextmanager
    async def view(self, token=None, chunks=(), **options):
        async with self.server.connect(f"/ws{self.path}", token, **options) as socket:
            viewer = Viewer(socket)
            assert isinstance(await viewer.next(), Status)
            await viewer.watch(chunks)
            yield viewer


class Viewer:
    """Keeps chunks as a page does, and fails on any change that does not follow on."""

    def __init__(self, socket):
        self.socket = socket
        self.status = None
        self.versions, self.chunks, self.outcomes = {}, {}, {}
        self.heard = []

    @property
    def paths(self):
        return {
            (cx * 128 + cell % 128, cy * 128 + cell // 128, unpack_steps(shape))
            for (cx, cy), chunk in self.chunks.items()
            for cell, shape in chunk.items()
        }

    async def send(self, message):
        await self.socket.send(message.encode())

    async def next(self):
        event = decode_event(await asyncio.wait_for(self.socket.recv(), 30))
        self.heard.append(event)
        match event:
            case Status():
                self.status = event.fields
            case Snapshot(cx=cx, cy=cy):
                self.versions[cx, cy], self.chunks[cx, cy] = event.version, dict(event.paths)
            case Unchanged(cx=cx, cy=cy):
                assert event.version == self.versions[cx, cy]
            case Changes(cx=cx, cy=cy):
                self.versions[cx, cy] += 1
                assert event.version == self.versions[cx, cy]
                for cell in event.removed:
                    del self.chunks[cx, cy][cell]
                self.chunks[cx, cy] |= dict(event.added)
            case Outcome():
                self.outcomes[event.id] = event
        return event

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await self.next()

    async def until_it_sees(self, claims):
        wanted = paths_of(claims)
        await self.until(lambda: self.paths == wanted)

    async def watch(self, chunks):
        """Returns the answers."""
        asked = [(*chunk, self.versions.get(chunk, 0)) for chunk in chunks]
        for start in range(0, len(asked), WATCHES_PER_MESSAGE):
            await self.send(Watch(asked[start : start + WATCHES_PER_MESSAGE]))
        answers = []
        while len(answers) < len(asked):
            if isinstance(event := await self.next(), Snapshot | Unchanged):
                answers.append(event)
        return answers

    async def claim_all(self, words, first_id=1):
        """Sends them all without waiting, and returns their outcomes."""
        ids = range(first_id, first_id + len(words))
        for id, found in zip(ids, words, strict=True):
            await self.send(Claim(id, found["x"], found["y"], pack_steps(found["steps"])))
        await self.until(lambda: all(id in self.outcomes for id in ids))
        return [self.outcomes.pop(id) for id in ids]

    async def claim(self, found, id=1):
        return (await self.claim_all([found], id))[0]
