"""A local server that speaks Streamer.bot's WebSocket API, as far as its client needs."""

import base64
import hashlib
import json
from contextlib import suppress

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

INFO = {"instanceId": "1", "name": "Stand-in", "os": "windows", "version": "1.0.0"}
EVENTS = {
    "YouTube": ["Message", "UserBanned"],
    "Kick": ["ChatMessage", "UserBanned", "UserTimedOut"],
}
CHALLENGE = {"salt": "c2FsdA==", "challenge": "Y2hhbGxlbmdl"}


def _digest(text):
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


class FakeStreamerBot:
    def __init__(self, password=None):
        self.password = password
        self.subscriptions = {}
        """The events that each connection has asked for."""

    async def __aenter__(self):
        self._server = await serve(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self._server.wait_closed()

    def is_followed(self):
        return any(events == EVENTS for events in list(self.subscriptions.values()))

    async def emit(self, event, **data):
        source, kind = event.split(".")
        for socket, events in list(self.subscriptions.items()):
            if kind in events.get(source, ()):
                body = {"event": {"source": source, "type": kind}, "data": data}
                await socket.send(json.dumps(body))

    def drop(self):
        for socket in self.subscriptions:
            socket.transport.abort()
        self.subscriptions.clear()

    async def _serve(self, socket):
        is_allowed = self.password is None
        hello = {"request": "Hello", "info": INFO}
        await socket.send(
            json.dumps(hello if is_allowed else hello | {"authentication": CHALLENGE})
        )
        with suppress(ConnectionClosed):
            async for request in (json.loads(text) async for text in socket):
                if request["request"] == "Authenticate":
                    secret = _digest(self.password + CHALLENGE["salt"])
                    is_allowed = request["authentication"] == _digest(
                        secret + CHALLENGE["challenge"]
                    )
                elif request["request"] == "Subscribe" and is_allowed:
                    self.subscriptions[socket] = request["events"]
                reply = (
                    {"status": "ok", "info": INFO, "events": EVENTS}
                    if is_allowed
                    else {"status": "error"}
                )
                await socket.send(json.dumps({"id": request["id"], **reply}))
        self.subscriptions.pop(socket, None)
