"""The sockets in one world: what they ask for, and what they are told."""

import time
from collections import Counter

from crowdwords.players.limits import Rate
from crowdwords.realtime import CloseCode, Socket, SocketRefusal, frame
from crowdwords.search.chunks import CHUNK_LIMIT, chunk_key
from crowdwords.search.judge import NotAWord
from crowdwords.search.live.pulse import Pulse
from crowdwords.search.live.viewers import Outbox, Viewer
from crowdwords.search.live.watching import Watching
from crowdwords.search.live.world import World
from crowdwords.search.messages import (
    Claim,
    Outcome,
    Ping,
    Pong,
    Result,
    Status,
    Unwatch,
    Watch,
    decode_request,
)
from crowdwords.search.paths import NotAPath
from crowdwords.services import Services

_PONG = frame(Pong().encode())
_HEARTBEAT_SECONDS = 15
_WATCHES_PER_SECOND = 1000
_WATCH_BURST = 5000


class Audience:
    """The world's SocketHandler, and its OpenPlace in the registry."""

    most_unsent_bytes = 1024 * 1024

    def __init__(
        self, services: Services, pulse: Pulse, world: World, opened: Counter[str | None]
    ) -> None:
        self.world = world
        self._pulse = pulse
        self._viewers: dict[Socket, Viewer] = {}
        self._outbox = Outbox()
        self._watching = Watching(services, world.key.key, self._outbox, opened)
        self._watches = None if services.limits.lifted else Rate(_WATCHES_PER_SECOND, _WATCH_BURST)
        self._told = b""
        self._told_at = time.monotonic()
        world.on_change = self._tell_status
        world.access.on_change = self._access_changed

    def join(self, socket: Socket) -> None:
        self.world.access.admit(socket)
        if socket.player is not None:
            self.world.presence.enter(socket.player)
        status = self._status()
        if not self._viewers:
            self._told = status
            self._pulse.add(self.world.key.key, self)
            self.world.refresh_soon()  # Nothing has kept the status current.
        elif status != self._told:
            self._told = b""  # Even if it changes back, this viewer must be told.
        self._viewers[socket] = Viewer(socket)
        socket.send(status)

    def receive(self, socket: Socket, message: bytes) -> None:
        try:
            request = decode_request(message)
        except ValueError as error:
            socket.close(CloseCode.FLOOD, str(error))
            return
        match request:
            case Claim():
                if (refused := self._claim(socket, request)) is not None:
                    socket.send(frame(Outcome(request.id, refused).encode()))
            case Watch():
                try:
                    self._watch(self._viewers[socket], request)
                except SocketRefusal as refusal:
                    socket.close(refusal.code, refusal.reason)
            case Unwatch():
                keys = [chunk_key(cx, cy) for cx, cy in request.chunks if _in_grid(cx, cy)]
                self._watching.unwatch(self._viewers[socket], keys)
            case Ping():
                socket.send(_PONG)

    def receive_text(self, socket: Socket, message: str) -> None:
        socket.close(CloseCode.FLOOD, "messages are binary")

    def pace(self, socket: Socket) -> None:
        if not socket.congested:
            self._watching.answer_soon([self._viewers[socket]])

    def leave(self, socket: Socket) -> None:
        viewer = self._viewers.pop(socket)
        self._watching.unwatch(viewer, viewer.watched)
        if socket.player is not None:
            self.world.presence.leave(socket.player)
        if not self._viewers:
            self._pulse.discard(self.world.key.key)

    async def pulse(self, revision: int) -> None:
        self.world.presence.pulse()
        if revision > self.world.state.row.revision:
            await self.world.refresh()
        self._tell_status()
        await self._watching.check(revision)

    def keep_alive(self) -> bool:
        if time.monotonic() - self._told_at > _HEARTBEAT_SECONDS:
            self._tell_all(_PONG)
        return bool(self._viewers) or self.world.overview.busy

    def close(self) -> None:
        self._pulse.discard(self.world.key.key)
        self.world.close()

    def _claim(self, socket: Socket, claim: Claim) -> Result | None:
        """Queues the claim, or says why not."""
        world, player = self.world, socket.player
        if player is None:
            return Result.NO_TOKEN
        if not world.within_limits(player, socket.address):
            return Result.TOO_FAST
        try:
            attempt = world.judge.attempt(claim.x, claim.y, claim.shape, player, claim.id)
        except NotAPath:
            return Result.NOT_A_PATH
        except NotAWord:
            return Result.NOT_A_WORD
        if world.desk.full:
            return Result.UNAVAILABLE
        world.desk.submit(world, attempt, socket)
        return None

    def _watch(self, viewer: Viewer, request: Watch) -> None:
        for cx, cy, held in request.chunks:
            if self._watches is not None and not self._watches.allow(viewer):
                raise SocketRefusal(CloseCode.FLOOD, "too many chunks a second")
            if _in_grid(cx, cy):
                self._watching.watch(viewer, chunk_key(cx, cy), held)

    def _access_changed(self) -> None:
        self.world.access.eject(self._viewers)
        self._tell_status()

    def _status(self) -> bytes:
        return frame(Status(vars(self.world.status())).encode())

    def _tell_status(self) -> None:
        if self._viewers and (status := self._status()) != self._told:
            self._told = status
            self._tell_all(status)

    def _tell_all(self, framed: bytes) -> None:
        self._told_at = time.monotonic()
        self._outbox.post(self._viewers.values(), framed)


def _in_grid(cx: int, cy: int) -> bool:
    return -CHUNK_LIMIT <= cx < CHUNK_LIMIT and -CHUNK_LIMIT <= cy < CHUNK_LIMIT
