"""Keeps each viewer right about the chunks that it watches.

Changes come over the bus, which may lose, repeat or reorder them. The database is the truth: a
chunk is loaded from it after subscribing, checked against it whenever the world has changed, and
loaded again if it stays behind.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from crowdwords.bus import Unsubscribe
from crowdwords.errors import Unavailable
from crowdwords.realtime import CloseCode, SocketRefusal
from crowdwords.search.live.chunk import UNLOADED, Chunk, load_chunks
from crowdwords.search.live.viewers import Outbox, Viewer
from crowdwords.search.messages import MOST_WATCHED
from crowdwords.search.records.finds import chunk_versions
from crowdwords.services import Services
from crowdwords.tasks import spawn

_LOADED_AT_ONCE = 16
_ANSWERED_AT_ONCE = 8
_SECONDS_PER_TURN = 0.003
_GRACE_SECONDS = 0.25  # For a change that is committed, but still on its way.
_RETRY_SECONDS = 1


def chunk_subject(world: int, chunk: int) -> str:
    return f"search.{world}.{chunk}"


class Watching:
    """One world's watched chunks. A chunk is in memory only while someone watches it."""

    def __init__(
        self, services: Services, world: int, outbox: Outbox, opened: Counter[str | None]
    ) -> None:
        """`opened` counts the chunks that each address has brought into memory, in any world."""
        self._opened = opened
        self._services = services
        self._world = world
        self._outbox = outbox
        self._chunks: dict[int, Chunk] = {}
        self._unsubscribe: dict[int, Unsubscribe] = {}
        self._to_load: dict[Chunk, None] = {}
        self._loading = False
        self._to_answer: dict[Viewer, None] = {}
        self._answering = False

    def watch(self, viewer: Viewer, key: int, held: int) -> None:
        """Raises SocketRefusal."""
        if len(viewer.watched) >= MOST_WATCHED and key not in viewer.watched:
            raise SocketRefusal(CloseCode.FLOOD, "too many chunks")
        chunk = self._chunks.get(key) or self._open(key, viewer.socket.address)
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

    def _open(self, key: int, address: str | None) -> Chunk:
        limited = address is not None and not self._services.limits.lifted
        if limited and self._opened[address] >= self._services.settings.address_chunks:
            raise SocketRefusal(CloseCode.TRY_LATER, "address_full")
        self._opened[address] += 1
        chunk = self._chunks[key] = Chunk(key, address)
        subject, hear = chunk_subject(self._world, key), partial(self._hear, chunk)
        self._unsubscribe[key] = self._services.bus.subscribe(subject, hear)
        self._load_soon(chunk)
        return chunk

    def _close(self, chunk: Chunk) -> None:
        del self._chunks[chunk.key]
        self._to_load.pop(chunk, None)
        self._unsubscribe.pop(chunk.key)()
        self._opened[chunk.opened_by] -= 1
        if not self._opened[chunk.opened_by]:
            del self._opened[chunk.opened_by]

    def _reload(self, behind: list[tuple[Chunk, int]]) -> None:
        for chunk, version in behind:
            if chunk.version < version and self._chunks.get(chunk.key) is chunk:
                self._load_soon(chunk)

    def _hear(self, chunk: Chunk, message: bytes) -> None:
        chunk.hear(message)
        self._pass_on(chunk)

    def _pass_on(self, chunk: Chunk) -> None:
        for framed in chunk.advance():
            self._outbox.post(chunk.viewers, framed)

    def _load_soon(self, chunk: Chunk) -> None:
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

    async def _load(self, chunks: list[Chunk]) -> None:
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
