"""Lets sockets in: checks their token and address, and hands each to its room or world."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from typing import Protocol
from urllib.parse import unquote

from crowdwords import metrics
from crowdwords.errors import Refusal
from crowdwords.players.addresses import Addresses
from crowdwords.players.limits import caller
from crowdwords.players.tokens import Tokens
from crowdwords.realtime.handshake import Handshake
from crowdwords.realtime.reading import SharedReader
from crowdwords.realtime.sockets import CloseCode, Socket, SocketHandler, SocketRefusal
from crowdwords.realtime.topic import close_all
from crowdwords.settings import Settings
from crowdwords.tasks import spawn

_LINGERING = 50  # This many refused sockets of one address may close gracefully.


class SocketHandlers(Protocol):
    def get(self, place_id: str, player: int | None) -> SocketHandler | None:
        """Returns the handler, if it is open already."""

    async def open(self, place_id: str, player: int | None) -> SocketHandler:
        """Returns the handler, opening it if need be. Raises Refusal if it cannot."""


class Gateway:
    """Serves /ws/{game}/{id}. These sockets never pass through ASGI."""

    def __init__(
        self,
        settings: Settings,
        tokens: Tokens,
        addresses: Addresses,
        games: Mapping[str, SocketHandlers],
        capacity: int,
    ) -> None:
        self._tokens = tokens
        self._addresses = addresses
        self._games = games
        self._capacity = capacity
        self._per_address = capacity if settings.no_rate_limits else settings.address_sockets
        self._reader = SharedReader(settings.message_bytes, not settings.no_rate_limits)
        self._from_address: Counter[str] = Counter()
        self._on_lost = self._forget  # All sockets share this bound method, to save memory.
        self.sockets: set[Socket] = set()
        metrics.SOCKETS.set_function(self.sockets.__len__)

    def admit(
        self, transport: asyncio.Transport, peer: str, path: str, handshake: Handshake
    ) -> None:
        token = handshake.token
        player = None if token is None else self._tokens.player_of(token)
        address = self._addresses.of(peer, handshake.forwarded_for)
        socket = Socket(transport, self._reader, self._on_lost, player, address)
        socket.write(handshake.response)
        self.sockets.add(socket)
        if address is not None:
            self._from_address[address] += 1
        try:
            self._check_room_for(address)
            if token is not None and player is None:
                raise SocketRefusal(CloseCode.BAD_TOKEN, "bad_token")
            handlers, place_id = self._route(path)
        except SocketRefusal as refusal:
            socket.close(refusal.code, refusal.reason)
            if address is not None and self._from_address[address] > self._per_address + _LINGERING:
                transport.abort()
            return
        if (handler := handlers.get(place_id, player)) is not None:
            socket.enter(handler)
        else:
            transport.pause_reading()
            spawn(_enter_when_open(socket, transport, handlers, place_id))

    async def close(self) -> None:
        """Tells every socket to reconnect, and waits up to a second for them to close."""
        await close_all(list(self.sockets), CloseCode.RESTART, "restart")
        for _ in range(20):
            if self.sockets:
                await asyncio.sleep(0.05)

    def _check_room_for(self, address: str | None) -> None:
        if len(self.sockets) > self._capacity:
            reason = "full"
        elif address is not None and self._from_address[address] > self._per_address:
            reason = "address_full"
        else:
            return
        metrics.CUT_OFF.labels(reason).inc()
        raise SocketRefusal(CloseCode.TRY_LATER, reason)

    def _route(self, path: str) -> tuple[SocketHandlers, str]:
        match path.partition("?")[0].split("/"):
            case ["", "ws", game, place_id] if game in self._games:
                return self._games[game], unquote(place_id)
        raise SocketRefusal(CloseCode.NOT_FOUND, "not_found")

    def _forget(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        if socket.address is not None:
            self._from_address[socket.address] -= 1
            if not self._from_address[socket.address]:
                del self._from_address[socket.address]


async def _enter_when_open(
    socket: Socket, transport: asyncio.Transport, handlers: SocketHandlers, place_id: str
) -> None:
    caller.set(socket.address)
    try:
        handler = await handlers.open(place_id, socket.player)
    except Refusal as refusal:
        if refusal.status == 404:
            socket.close(CloseCode.NOT_FOUND, "not_found")
        else:
            reason = "address_full" if refusal.status == 429 else "unavailable"
            socket.close(CloseCode.TRY_LATER, reason)
        return
    except BaseException:
        socket.close(CloseCode.TRY_LATER, "unavailable")
        raise
    if not socket.closing:
        transport.resume_reading()
        socket.enter(handler)
