"""What all sockets share for reading: a parser, and a queue for input that comes too fast."""

import asyncio
from typing import Protocol

from websockets.protocol import State
from websockets.server import ServerProtocol

BYTES_PER_TURN = 1024
_MOST_BYTES = 16 * 1024 * 1024


class Sender(Protocol):
    @property
    def closing(self) -> bool: ...

    def data_received(self, data: bytes) -> None: ...

    def caught_up(self) -> None:
        """Is called when all of its input has been read."""

    def cut_off_flood(self) -> None: ...


class Backlog:
    """Each turn of the event loop reads one slice, however many senders are waiting."""

    def __init__(self) -> None:
        self._unread: dict[Sender, bytearray] = {}
        self._bytes = 0
        self._reading = False

    def add(self, sender: Sender, data: bytes) -> None:
        """Queues input, once until `caught_up`. If the queue is full, cuts off its largest user."""
        self._put(sender, bytearray(data))
        while self._bytes > _MOST_BYTES:
            worst = max(self._unread, key=lambda each: len(self._unread[each]))
            self._take(worst)
            worst.cut_off_flood()
        self._read_soon()

    def _read_soon(self) -> None:
        if self._unread and not self._reading:
            self._reading = True
            asyncio.get_running_loop().call_soon(self._read_a_slice)

    def _read_a_slice(self) -> None:
        self._reading = False
        self._read_soon()  # This comes first, so that an error below cannot stop the queue.
        if not self._unread:
            return
        sender = next(iter(self._unread))
        unread = self._take(sender)
        if sender.closing:
            return
        piece = bytes(unread[:BYTES_PER_TURN])
        del unread[:BYTES_PER_TURN]
        if unread:
            self._put(sender, unread)
        else:
            sender.caught_up()
        sender.data_received(piece)

    def _put(self, sender: Sender, unread: bytearray) -> None:
        self._unread[sender] = unread
        self._bytes += len(unread)

    def _take(self, sender: Sender) -> bytearray:
        unread = self._unread.pop(sender)
        self._bytes -= len(unread)
        return unread


class SharedReader:
    """Between whole messages a parser remembers nothing, so all sockets take turns with one.

    That saves half of a socket's memory, and keeps the parser in the CPU's cache. A socket whose
    input is anything but whole, small binary frames keeps that parser for itself.
    """

    def __init__(self, most_bytes: int, limits_floods: bool) -> None:
        self._most_bytes = most_bytes
        self.limits_floods = limits_floods
        self.idle_parser = self._new_parser()
        self.backlog = Backlog()

    def take_parser(self) -> ServerProtocol:
        taken, self.idle_parser = self.idle_parser, self._new_parser()
        return taken

    def _new_parser(self) -> ServerProtocol:
        return ServerProtocol(state=State.OPEN, max_size=self._most_bytes)
