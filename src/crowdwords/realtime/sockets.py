"""One open WebSocket, with no task, timer or queue of its own."""

import asyncio
import time
from collections.abc import Callable
from enum import IntEnum
from typing import Protocol

from websockets.frames import DATA_OPCODES, Close, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from crowdwords import metrics
from crowdwords.realtime.reading import BYTES_PER_TURN, SharedReader

_BINARY = Opcode.BINARY
_SMALL_FRAME_OVERHEAD = 6  # A client's shortest header: two bytes and the mask.
_CONGESTED_BYTES = 4096
_CLOSING_SECONDS = 5
_FLOOD_FRAMES = 5000
_FLOOD_SECONDS = 10


class CloseCode(IntEnum):
    NORMAL = 1000
    NOT_UTF8 = 1007
    FLOOD = 1008
    RESTART = 1012
    TRY_LATER = 1013
    BAD_TOKEN = 4401
    KEPT_OUT = 4403
    NOT_FOUND = 4404


class SocketRefusal(Exception):
    """Closes a socket that is not let in."""

    def __init__(self, code: CloseCode, reason: str) -> None:
        self.code = code
        self.reason = reason


def frame(payload: bytes) -> bytes:
    """Frames a binary message for the wire. The result can be written to many sockets."""
    return Frame(_BINARY, payload).serialize(mask=False)


class SocketHandler(Protocol):
    """The room or world that a socket is in. None of these calls may block."""

    most_unsent_bytes: int
    """A socket that falls further behind is cut off, to reconnect and start afresh."""

    def join(self, socket: "Socket") -> None:
        """Writes the first message, or raises SocketRefusal."""

    def receive(self, socket: "Socket", message: bytes) -> None:
        """Handles a whole binary message."""

    def receive_text(self, socket: "Socket", message: str) -> None: ...

    def pace(self, socket: "Socket") -> None:
        """Is called when `socket.congested` has changed."""

    def leave(self, socket: "Socket") -> None:
        """Called once for each socket that joined, and never from inside its `write`."""


class Socket(asyncio.Protocol):
    """`write` takes framed bytes, keeps their order, and does nothing once the socket is closing.

    The one exception: between a network error and `SocketHandler.leave`, uvloop may raise
    RuntimeError. `send` and Topic allow for that.
    """

    __slots__ = (
        "_counting_since",
        "_frames",
        "_handler",
        "_on_lost",
        "_parser",
        "_parts",
        "_reader",
        "_transport",
        "address",
        "congested",
        "player",
        "write",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        reader: SharedReader,
        on_lost: Callable[["Socket"], None],
        player: int | None,
        address: str | None,
    ) -> None:
        self.player = player
        self.address = address
        self.congested = False
        self.write: Callable[[bytes], None] = transport.write
        self._transport = transport
        self._reader = reader
        self._on_lost = on_lost
        self._handler: SocketHandler | None = None
        self._parser: ServerProtocol | None = None
        self._parts: tuple[Opcode, bytes] | None = None
        self._frames = 0
        self._counting_since = time.monotonic()
        transport.set_protocol(self)
        transport.set_write_buffer_limits(_CONGESTED_BYTES)

    @property
    def closing(self) -> bool:
        return self.write is _discard or self._transport.is_closing()

    def enter(self, handler: SocketHandler) -> None:
        self._handler = handler
        try:
            handler.join(self)
        except SocketRefusal as refusal:
            self._handler = None
            self.close(refusal.code, refusal.reason)

    def send(self, framed: bytes) -> None:
        try:  # noqa: SIM105 (suppress() costs more than the write)
            self.write(framed)
        except RuntimeError:
            pass

    def close(self, code: int, reason: str = "") -> None:
        self._hang_up(Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False))

    def data_received(self, data: bytes) -> None:
        if self.write is _discard:
            return
        if len(data) > BYTES_PER_TURN:
            self._transport.pause_reading()
            self._reader.backlog.add(self, data)
            return
        parser = self._parser or self._reader.idle_parser
        parser.receive_data(data)
        frames: list[Frame] = parser.events_received()  # type: ignore[assignment]
        self._frames += len(frames)
        if self._frames > _FLOOD_FRAMES and self._is_flooding():
            self._parser = self._parser or self._reader.take_parser()
            self.cut_off_flood()
            return

        unexplained = len(data)
        for each in frames:
            if each.opcode is _BINARY and each.fin:
                unexplained -= _SMALL_FRAME_OVERHEAD + len(each.data)
        if self._parser is None and not unexplained:
            for each in frames:
                self._deliver(bytes(each.data))
        else:
            self._parser = self._parser or self._reader.take_parser()
            self._receive_anything(self._parser, frames)

    def caught_up(self) -> None:
        self._transport.resume_reading()

    def cut_off_flood(self) -> None:
        metrics.CUT_OFF.labels("flood").inc()
        self.close(CloseCode.FLOOD, "too many messages")

    def pause_writing(self) -> None:
        self._set_congested(True, self._write_within_bound)

    def resume_writing(self) -> None:
        self._set_congested(False, self._transport.write)

    def connection_lost(self, exc: Exception | None) -> None:
        self.write = _discard
        if self._parser is not None:
            self._parser.parser.close()  # Its generator refers to it, so it would not be freed.
        self._leave()
        self._on_lost(self)

    def _deliver(self, message: bytes) -> None:
        if self._handler is not None and self.write is not _discard:
            self._handler.receive(self, message)

    def _deliver_text(self, data: bytes) -> None:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            self.close(CloseCode.NOT_UTF8)
            return
        if self._handler is not None and self.write is not _discard:
            self._handler.receive_text(self, text)

    def _receive_anything(self, parser: ServerProtocol, frames: list[Frame]) -> None:
        replies = iter(parser.data_to_send())  # A pong for each ping, then perhaps a close.
        for each in frames:
            if each.opcode is Opcode.PING:
                self.send(next(replies))
            elif each.opcode in DATA_OPCODES:
                opcode, data = self._parts or (each.opcode, b"")
                data += each.data
                self._parts = None if each.fin else (opcode, data)
                if each.fin and opcode is _BINARY:
                    self._deliver(data)
                elif each.fin:
                    self._deliver_text(data)
        if parser.close_rcvd is not None and parser.parser_exc is not None:
            self.close(CloseCode.NORMAL)  # The parser rejects a valid close in mid-message.
        elif parser.state is not State.OPEN:
            self._hang_up(b"".join(replies))

    def _is_flooding(self) -> bool:
        since, self._counting_since, self._frames = self._counting_since, time.monotonic(), 0
        return self._reader.limits_floods and self._counting_since - since < _FLOOD_SECONDS

    def _set_congested(self, congested: bool, write: Callable[[bytes], None]) -> None:
        if self.write is not _discard:
            self.congested, self.write = congested, write
            asyncio.get_running_loop().call_soon(self._tell_pace)

    def _tell_pace(self) -> None:
        if self._handler is not None:
            self._handler.pace(self)

    def _write_within_bound(self, framed: bytes) -> None:
        handler = self._handler
        if (
            handler is not None
            and self._transport.get_write_buffer_size() > handler.most_unsent_bytes
        ):
            metrics.CUT_OFF.labels("not reading").inc()
            self.write = _discard
            self._transport.abort()
        else:
            self._transport.write(framed)

    def _hang_up(self, closing_frames: bytes) -> None:
        if self.closing:
            return
        self._transport.write(closing_frames)
        self.write = _discard
        # Closing with input unread would reset the link, and the close code could be lost. So the
        # client gets an end of stream, and a moment to answer in kind.
        self._transport.write_eof()
        self._transport.resume_reading()
        loop = asyncio.get_running_loop()
        loop.call_soon(self._leave)
        loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    def _leave(self) -> None:
        handler, self._handler = self._handler, None
        if handler is not None:
            handler.leave(self)


def _discard(framed: bytes) -> None:
    pass
