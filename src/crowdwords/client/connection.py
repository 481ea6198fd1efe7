"""A socket to a room or a world that stays connected, and the waiting that both games share."""

import asyncio
import logging
import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Self
from urllib.parse import quote

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.typing import Subprotocol

from crowdwords.client.api import Api, ClientError, Player, tls_context
from crowdwords.realtime.handshake import SUBPROTOCOL
from crowdwords.realtime.sockets import CloseCode

log = logging.getLogger("crowdwords.client")

_SILENT_SECONDS = 35  # The server sends something every 25.
_FIRST_RETRY_SECONDS = 1.0
_SLOWEST_RETRY_SECONDS = 15.0


class Connection(ABC):
    """Enter it with `async with`. It reconnects by itself, and its state is always the latest.

    Once the server turns it away for good, whatever waits on it raises ClientError.
    """

    def __init__(self, api: Api, path: str, player: Player | None) -> None:
        self.player = player
        self.connected = False
        self._api = api
        self._path = path
        self._socket: ClientConnection | None = None
        self._changed = asyncio.Event()
        self._retry_seconds = _FIRST_RETRY_SECONDS

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        self._task.add_done_callback(lambda _: self._announce())
        try:
            await self.until(lambda: self.connected)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits until `condition()` is true. It is tried now, and after each message."""
        while not condition():
            self._raise_if_ended()
            await self._changed.wait()

    @abstractmethod
    async def _receive(self, message: bytes, first: bool) -> None:
        """Applies a message to the state. `first`: it is the first since connecting."""

    async def _send(self, message: bytes) -> None:
        """Whatever is sent on a broken link is lost, so each game sends again what matters."""
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(message)

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _raise_if_ended(self) -> None:
        if self._task.cancelled():
            raise ClientError("closed", "This connection has been closed.")
        if self._task.done():
            self._task.result()

    async def _stay_connected(self) -> None:
        reached = False
        while True:
            try:
                await self._listen()
            except ConnectionClosed as closed:
                reached = True
                await self._follow_advice(closed)
            except (OSError, EOFError, WebSocketException) as error:
                if not (reached := reached or self.connected):
                    raise self._api.unreachable(error) from None
                log.warning("Lost the connection to %s. Trying again.", self._api.url)
            self.connected = False
            self._announce()
            await asyncio.sleep(self._retry_seconds * random.uniform(0.2, 1.5))
            self._retry_seconds = min(self._retry_seconds * 2, _SLOWEST_RETRY_SECONDS)

    async def _listen(self) -> None:
        secure = self._api.url.scheme == "https"
        token = [Subprotocol(f"token.{self.player.token}")] if self.player else []
        async with connect(
            str(self._api.url.copy_with(scheme="wss" if secure else "ws", path=quote(self._path))),
            subprotocols=[SUBPROTOCOL, *token],
            ssl=tls_context() if secure else None,
            compression=None,
            ping_interval=None,
            close_timeout=1,
        ) as self._socket:
            while True:
                async with asyncio.timeout(_SILENT_SECONDS):
                    message = await self._socket.recv(decode=False)
                await self._receive(message, first=not self.connected)
                self.connected = True
                self._retry_seconds = _FIRST_RETRY_SECONDS
                self._announce()

    async def _follow_advice(self, closed: ConnectionClosed) -> None:
        code, reason = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (None, "")
        place = self._path.removeprefix("/ws/")
        if code == CloseCode.NOT_FOUND:
            raise ClientError("not_found", f"There is no {place} on this server.")
        if code == CloseCode.KEPT_OUT:
            raise ClientError(reason, f"The host of {place} keeps this player out ({reason}).")
        if code == CloseCode.TRY_LATER:
            log.warning("The server has no place just now (%s). Trying again.", reason)
        if code == CloseCode.BAD_TOKEN and self.player:
            with suppress(ClientError):  # The next attempt comes back here.
                renewed = await self._api.new_player()
                self.player.token, self.player.name = renewed.token, renewed.name
