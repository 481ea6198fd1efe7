"""Every connection starts as HTTP. This bounds what it can cost, and passes upgrades on."""

import asyncio
import json
import time
from collections import Counter
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from crowdwords import metrics
from crowdwords.players.addresses import Addresses
from crowdwords.realtime.gateway import Gateway
from crowdwords.realtime.handshake import read_handshake
from crowdwords.settings import Settings

_MOST_HEADER_BYTES = 32 * 1024
_MOST_PIPELINED = 16


def _refusal(status: str, code: str, message: str) -> bytes:
    body = json.dumps({"error": code, "message": message})
    head = f"content-type: application/json\r\ncontent-length: {len(body)}\r\nconnection: close"
    return f"HTTP/1.1 {status}\r\n{head}\r\n\r\n{body}".encode()


_REFUSALS = {
    "full": _refusal("503 Service Unavailable", "full", "The server is full. Try again soon."),
    "address_full": _refusal(
        "429 Too Many Requests\r\nretry-after: 5",
        "address_full",
        "Your network has too many connections open.",
    ),
    "headers": _refusal(
        "431 Request Header Fields Too Large", "too_large", "The request's headers are too large."
    ),
    "bad_handshake": _refusal(
        "400 Bad Request\r\nsec-websocket-version: 13",
        "bad_handshake",
        "That is not a WebSocket handshake of version 13.",
    ),
    "upgrade": _refusal(
        "400 Bad Request", "bad_request", "Send this as HTTP/1.1, with no Upgrade header."
    ),
    "bad_request": _refusal("400 Bad Request", "bad_request", "That is not an HTTP request."),
}


class Connections:
    """All HTTP connections of a process."""

    def __init__(
        self, settings: Settings, addresses: Addresses, gateway: Gateway, capacity: int
    ) -> None:
        self.gateway = gateway
        self._settings = settings
        self._addresses = addresses
        self._capacity = capacity
        self._open: dict[HttpConnection, str | None] = {}
        self._from_address: Counter[str | None] = Counter()

    def add(self, connection: "HttpConnection") -> str | None:
        """Counts a new connection. If there is no room for it, returns the reason."""
        address = self._open[connection] = self._addresses.of(connection.peer)
        self._from_address[address] += 1
        if len(self._open) + len(self.gateway.sockets) > self._capacity:
            return "full"
        # A browser opens up to six connections to load a page.
        crowded = self._from_address[address] > 2 * self._settings.address_sockets
        exempt = address is None or self._settings.no_rate_limits
        if crowded and not exempt and not self._addresses.is_proxy(connection.peer):
            return "address_full"
        return None

    def discard(self, connection: "HttpConnection") -> None:
        if connection in self._open:
            address = self._open.pop(connection)
            self._from_address[address] -= 1
            if not self._from_address[address]:
                del self._from_address[address]

    def cut_off_slow_requests(self) -> None:
        too_early = time.monotonic() - self._settings.request_seconds
        for connection in [each for each in self._open if each.waiting_since < too_early]:
            metrics.CUT_OFF.labels("slow request").inc()
            connection.abort()


class HttpConnection(HttpToolsProtocol):
    """Adds limits that uvicorn has no options for, and hands upgrades straight to the gateway.

    uvicorn does not document this base class, so pyproject.toml bounds its version, and
    tests/realtime/ has a test for each method that is overridden here.
    """

    def __init__(self, connections: Connections, **uvicorn_arguments: Any) -> None:
        super().__init__(**uvicorn_arguments)
        self._all = connections
        self._header_bytes = 0
        """Counted since the last piece of a body, so that a chunked body's trailers count too."""
        self._requests: list[RequestResponseCycle] = []
        self.peer = ""
        self.waiting_since = time.monotonic()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.peer = self.client[0] if self.client else ""
        if reason := self._all.add(self):
            self._refuse(reason)

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.discard(self)
        self._end_requests()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.waiting_since = min(self.waiting_since, time.monotonic())
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > _MOST_HEADER_BYTES:
            self._refuse("headers")

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            metrics.CUT_OFF.labels("flood").inc()
            self.abort()
            raise ConnectionAbortedError  # Stops the parser, which reports a bad request.
        if self.parser.should_upgrade() and self._has_body():
            self._refuse("upgrade")  # The parser would skip the body.
            raise ConnectionAbortedError
        self._header_bytes = 0
        super().on_headers_complete()
        if self.cycle is not None:
            self._requests = [r for r in (*self._requests, self.cycle) if not r.response_complete]

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self.waiting_since = float("inf")
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse("bad_request")

    def handle_websocket_upgrade(self) -> None:
        handshake = read_handshake(self.headers) if self.scope["method"] == "GET" else None
        if self.cycle is not None and not self.cycle.response_complete:
            self.abort()  # An earlier reply would land among the socket's frames.
        elif handshake is None:
            self._refuse("bad_handshake")
        else:
            self._all.discard(self)
            self.connections.discard(self)
            self._all.gateway.admit(
                self.transport, self.peer, self.url.decode("latin-1"), handshake
            )
            # The parser refers back to this object, which would then wait for the collector.
            self.parser = None  # type: ignore[assignment]

    def abort(self) -> None:
        self._end_requests()
        self.transport.abort()

    def _end_requests(self) -> None:
        """uvicorn tells only the last pipelined request of a disconnect, so this tells them all."""
        for request in self._requests:
            if not request.response_complete:
                request.disconnected = True
                request.message_event.set()

    def _has_body(self) -> bool:
        headers = dict(self.headers)
        return b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > 0

    def _refuse(self, reason: str) -> None:
        if not self.transport.is_closing():
            metrics.CUT_OFF.labels(reason).inc()
            self._end_requests()
            self.transport.write(_REFUSALS[reason])
            self.transport.close()
