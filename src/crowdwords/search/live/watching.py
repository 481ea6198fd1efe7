"""Sends each viewer the chunks that it watches, and then every change to them.

Changes come over the bus, which may lose, repeat or reorder them. So a chunk is loaded from the
database after subscribing, compared with it whenever the world has changed, and loaded again if it
stays behind.
"""

import asyncio
import time
from array import array
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from crowdwords.bus import Unsubscribe
from crowdwords.errors import TooMuch, Unavailable
from crowdwords.players.limits import Release
from crowdwords.realtime import CloseCode, Socket, SocketRefusal, frame
from crowdwords.realtime.topic import SOCKETS_PER_TURN
from crowdwords.search.chunks import chunk_at
from crowdwords.search.messages import (
    ENTRY_SHIFT,
    MOST_WATCHED,
    Changes,
    Unchanged,
    decode_changes,
    encode_snapshot,
)
from crowdwords.search.records.finds import chunk_entries, chunk_versions
from crowdwords.services import Services
from crowdwords.tasks import spawn

UNLOADED = -1
_LONGEST_REST = 0.02
_LOADED_AT_ONCE = 16
_ANSWERED_AT_ONCE = 8
_SECONDS_PER_TURN = 0.003
_GRACE_SECONDS = 0.25  # A committed change gets this long to arrive over the bus.
_RETRY_SECONDS = 1


@dataclass(eq=False, slots=True)
class Viewer:
    """One socket in a world."""

    socket: Socket
    owed: list[bytes] = field(default_factory=list)
    watched: set[int] = field(default_factory=set)
    waiting: dict[int, int] = field(default_factory=dict)
    """The watched chunks that it has had no answer for, each with the version that it holds."""

    def flush(self) -> None:
        if self.owed:
            self.socket.send(b"".join(self.owed))
            self.owed.clear()


class Broadcaster:
    """Sweeps through the viewers that are owed something, a few at each turn of the event loop.

    After a sweep it rests as long as the sweep took. So a small audience hears at once, while a
    large one gets fewer and fuller writes, and leaves the process time to store more claims.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: deque[Viewer] = deque()
        self._busy = False

    def post(self, viewers: Iterable[Viewer], framed: bytes) -> None:
        due = self._due
        for viewer in viewers:
            if not viewer.owed:
                due.append(viewer)
            viewer.owed.append(framed)
        if due and not self._busy:
            self._busy = True
            self._loop.call_soon(self._begin_sweep)

    def _begin_sweep(self) -> None:
        self._busy = bool(self._due)
        if self._busy:
            self._take_turn(len(self._due), time.monotonic())

    def _take_turn(self, left: int, began: float) -> None:
        for _ in range(min(left, SOCKETS_PER_TURN)):
            self._due.popleft().flush()
        if left > SOCKETS_PER_TURN:
            self._loop.call_soon(self._take_turn, left - SOCKETS_PER_TURN, began)
        else:
            self._loop.call_later(min(time.monotonic() - began, _LONGEST_REST), self._begin_sweep)


class StoredChunk(NamedTuple):
    version: int
    entries: "array[int]"
    snapshot: bytes


def load_chunks(connection: Connection, world: int, keys: list[int]) -> list[StoredChunk]:
    versions = chunk_versions(connection, world, keys)
    loaded = []
    for key in keys:
        version = versions.get(key, 0)
        entries = array("q", chunk_entries(connection, world, key).tobytes() if version else b"")
        loaded.append(StoredChunk(version, entries, _framed_snapshot(key, version, entries)))
    return loaded


def _framed_snapshot(key: int, version: int, entries: "array[int]") -> bytes:
    return b"".join(map(frame, encode_snapshot(*chunk_at(key), version, entries)))


@dataclass(eq=False, slots=True)
class ChunkCopy:
    """Takes a chunk's changes in any order, repeated or not, and passes each on once, in order."""

    key: int
    release: Release
    unsubscribe: Unsubscribe = field(init=False)
    version: int = UNLOADED
    checked_at: int = UNLOADED
    """The world's revision when `version` was last compared with the database."""
    viewers: set[Viewer] = field(default_factory=set)
    """The viewers that have had their answer, and now get changes."""
    waiting: set[Viewer] = field(default_factory=set)
    _entries: "array[int]" = field(default_factory=lambda: array("q"))
    _snapshot: bytes | None = None
    _early: dict[int, Changes] = field(default_factory=dict)

    def answer(self, held: int) -> bytes:
        """Returns the frames for a new viewer, which holds this version of the chunk, or 0."""
        if held and held == self.version:
            return frame(Unchanged(*chunk_at(self.key), held).encode())
        if self._snapshot is None:
            self._snapshot = _framed_snapshot(self.key, self.version, self._entries)
        return self._snapshot

    def replace(self, stored: StoredChunk) -> None:
        self.version, self._entries, self._snapshot = stored
        self._early = {v: change for v, change in self._early.items() if v > self.version}

    def hear(self, message: bytes) -> None:
        changes = decode_changes(message)
        if changes.version > self.version:
            self._early[changes.version] = changes

    def advance(self) -> Iterator[bytes]:
        """Applies the changes that are next in line, and yields the frames of each."""
        while changes := self._early.pop(self.version + 1, None):
            for cell in changes.removed:
                del self._entries[bisect_left(self._entries, cell << ENTRY_SHIFT)]
            for cell, shape in changes.added:
                insort(self._entries, cell << ENTRY_SHIFT | shape)
            self.version, self._snapshot = changes.version, None
            yield b"".join(map(frame, changes.for_viewers()))


def chunk_subject(world: int, chunk: int) -> str:
    return f"search.{world}.{chunk}"


class WatchedChunks:
    """One world's watched chunks. A chunk is in memory only while someone watches it."""

    def __init__(self, services: Services, world: int, broadcaster: Broadcaster) -> None:
        self._services = services
        self._world = world
        self._broadcaster = broadcaster
        self._chunks: dict[int, ChunkCopy] = {}
        self._to_load: dict[ChunkCopy, None] = {}
        self._loading = False
        self._to_answer: dict[Viewer, None] = {}
        self._answering = False

    def watch(self, viewer: Viewer, key: int, held: int) -> None:
        """Subscribes a viewer to a chunk. Raises SocketRefusal if that exceeds a limit."""
        if len(viewer.watched) >= MOST_WATCHED and key not in viewer.watched:
            raise SocketRefusal(CloseCode.FLOOD, "too many chunks")
        chunk = self._chunks.get(key) or self._open(key, viewer.socket)
        chunk.viewers.discard(viewer)
        chunk.waiting.add(viewer)
        viewer.watched.add(key)
        viewer.waiting[key] = held
        if chunk.version != UNLOADED:
            self.answer_soon([viewer])

    def unwatch(self, viewer: Viewer, keys: Iterable[int]) -> None:
        for key in viewer.watched.intersection(keys):
            chunk = self._chunks[key]
            viewer.watched.remove(key)
            viewer.waiting.pop(key, None)
            chunk.viewers.discard(viewer)
            chunk.waiting.discard(viewer)
            if not chunk.viewers and not chunk.waiting:
                self._close(chunk)

    def answer_soon(self, viewers: Iterable[Viewer]) -> None:
        self._to_answer |= dict.fromkeys(viewers)
        if self._to_answer and not self._answering:
            self._answering = True
            asyncio.get_running_loop().call_soon(self._answer_some)

    async def check(self, revision: int) -> None:
        """Catches up with all that was committed by that revision. Raises Unavailable."""
        due = [
            c for c in self._chunks.values() if c.checked_at < revision and c.version != UNLOADED
        ]
        if not due:
            return
        keys = [chunk.key for chunk in due]
        stored = await self._services.database.read(chunk_versions, self._world, keys)
        for chunk in due:
            chunk.checked_at = revision
        behind = [(c, stored[c.key]) for c in due if c.version < stored.get(c.key, 0)]
        if behind:
            asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._reload, behind)

    def _open(self, key: int, socket: Socket) -> ChunkCopy:
        try:
            release = self._services.budget.hold_chunk(socket.address, socket.player)
        except TooMuch as refusal:
            raise SocketRefusal(CloseCode.TRY_LATER, refusal.code) from None
        chunk = self._chunks[key] = ChunkCopy(key, release)
        subject, hear = chunk_subject(self._world, key), partial(self._hear, chunk)
        chunk.unsubscribe = self._services.bus.subscribe(subject, hear)
        self._load_soon(chunk)
        return chunk

    def _close(self, chunk: ChunkCopy) -> None:
        del self._chunks[chunk.key]
        self._to_load.pop(chunk, None)
        chunk.unsubscribe()
        del chunk.unsubscribe  # It refers back to the chunk, which would wait for the collector.
        chunk.release()

    def _reload(self, behind: list[tuple[ChunkCopy, int]]) -> None:
        for chunk, version in behind:
            if chunk.version < version and self._chunks.get(chunk.key) is chunk:
                self._load_soon(chunk)

    def _hear(self, chunk: ChunkCopy, message: bytes) -> None:
        chunk.hear(message)
        self._pass_on(chunk)

    def _pass_on(self, chunk: ChunkCopy) -> None:
        for framed in chunk.advance():
            self._broadcaster.post(chunk.viewers, framed)

    def _load_soon(self, chunk: ChunkCopy) -> None:
        self._to_load[chunk] = None
        if not self._loading:
            self._loading = True
            spawn(self._load_all())

    async def _load_all(self) -> None:
        try:
            while self._to_load:
                with suppress(Unavailable):
                    await self._load(list(islice(self._to_load, _LOADED_AT_ONCE)))
                    continue
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._loading = False

    async def _load(self, chunks: list[ChunkCopy]) -> None:
        keys = [chunk.key for chunk in chunks]
        loaded = await self._services.database.read(load_chunks, self._world, keys)
        for chunk, stored in zip(chunks, loaded, strict=True):
            self._to_load.pop(chunk, None)
            chunk.checked_at = UNLOADED  # More may have been lost while this was read.
            if stored.version > chunk.version:
                for viewer in list(chunk.viewers):
                    self.watch(viewer, chunk.key, 0)
                chunk.replace(stored)
                self._pass_on(chunk)
                self.answer_soon(chunk.waiting)

    def _answer_some(self) -> None:
        deadline = time.monotonic() + _SECONDS_PER_TURN
        while self._to_answer and time.monotonic() < deadline:
            viewer = next(iter(self._to_answer))
            del self._to_answer[viewer]
            # A slow link gets the rest once it has drained, so that its backlog stays small.
            if not viewer.socket.congested and self._answer(viewer) == _ANSWERED_AT_ONCE:
                self._to_answer[viewer] = None
        self._answering = False
        self.answer_soon([])

    def _answer(self, viewer: Viewer) -> int:
        watched = (self._chunks[key] for key in viewer.waiting)
        ready = list(islice((c for c in watched if c.version != UNLOADED), _ANSWERED_AT_ONCE))
        for chunk in ready:
            viewer.owed.append(chunk.answer(viewer.waiting.pop(chunk.key)))
            chunk.waiting.remove(viewer)
            chunk.viewers.add(viewer)
        viewer.flush()
        return len(ready)
