"""Writes the same bytes to many sockets, a few sockets at a time."""

import asyncio
import time
from collections.abc import Hashable, Iterator

from crowdwords.realtime.sockets import Socket

SOCKETS_PER_TURN = 32


async def close_all(sockets: list[Socket], code: int, reason: str) -> None:
    for count, socket in enumerate(sockets, 1):
        socket.close(code, reason)
        if count % SOCKETS_PER_TURN == 0:
            await asyncio.sleep(0)


class _PendingWrite:
    """Sockets that are all owed the same frames."""

    __slots__ = ("frames", "sockets")

    def __init__(self, sockets: dict[Socket, None]) -> None:
        self.sockets = sockets
        self.frames: dict[Hashable, bytes] = {}

    def owed(self) -> bytes:
        return b"".join(self.frames.values())


class Topic:
    """Each member gets, in order, what is published while it is a member.

    A large topic is written over several turns of the event loop. A socket whose turn has not come
    gets all that it is owed in one write. To write to a member without overtaking that, use `send`.
    """

    __slots__ = ("_members", "_pending", "published_at")

    def __init__(self) -> None:
        self._members: dict[Socket, None] = {}
        self._pending: list[_PendingWrite] = []
        self.published_at = time.monotonic()

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, socket: Socket) -> bool:
        return socket in self._members

    def __iter__(self) -> Iterator[Socket]:
        return iter(self._members)

    def add(self, socket: Socket) -> None:
        self._members[socket] = None

    def discard(self, socket: Socket) -> None:
        """Writes what the socket is still owed, and nothing after that."""
        self._members.pop(socket, None)
        if self._pending:
            self.send(socket, b"")

    def send(self, socket: Socket, framed: bytes) -> None:
        for pending in self._pending:
            if socket in pending.sockets:
                del pending.sockets[socket]
                framed = pending.owed() + framed
                break
        if framed:
            socket.send(framed)

    def publish(self, framed: bytes, replaces: Hashable = None) -> None:
        """A socket that is still owed an older message with the same `replaces` skips that one."""
        self.published_at = time.monotonic()
        if not self._pending:
            if len(self._members) <= SOCKETS_PER_TURN:
                for socket in self._members:
                    socket.send(framed)
                return
            asyncio.get_running_loop().call_soon(self._take_turn)
        if sum(len(pending.sockets) for pending in self._pending) < len(self._members):
            self._pending.append(_PendingWrite(self._up_to_date()))
        key = object() if replaces is None else replaces
        for pending in self._pending:
            pending.frames.pop(key, None)
            pending.frames[key] = framed

    def _up_to_date(self) -> dict[Socket, None]:
        sockets = self._members.copy()
        for pending in self._pending:
            for socket in pending.sockets:
                del sockets[socket]
        return sockets

    def _take_turn(self) -> None:
        pending = self._pending[0]
        owed, next_socket = pending.owed(), pending.sockets.popitem
        turn = range(min(SOCKETS_PER_TURN, len(pending.sockets)))
        # Fetching the writers before calling any lets the CPU overlap their cache misses.
        for write in [next_socket()[0].write for _ in turn]:
            try:  # noqa: SIM105 (Socket.send, inlined for speed)
                write(owed)
            except RuntimeError:
                pass
        if not pending.sockets:
            del self._pending[0]
        if self._pending:
            asyncio.get_running_loop().call_soon(self._take_turn)
