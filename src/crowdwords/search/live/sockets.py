"""Handles the messages of one world's sockets, and keeps them told of its status."""

import asyncio
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import json

from crowdwords.chat import ChatEvent, ChatSource, relay_refusal
from crowdwords.errors import Refusal, TooMuch
from crowdwords.places.match import MatchStatus
from crowdwords.players.limits import Cost, Rate
from crowdwords.realtime import CloseCode, Socket, SocketRefusal, frame
from crowdwords.search.chunks import CHUNK_LIMIT, chunk_key
from crowdwords.search.live.chat import LiveChat
from crowdwords.search.live.claim_queue import ClaimQueue
from crowdwords.search.live.match import LiveMatch, board_frame
from crowdwords.search.live.watching import Broadcaster, Viewer, WatchedChunks
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.messages import (
    Claim,
    Outcome,
    OverlayNews,
    Ping,
    Pong,
    Result,
    Snapshot,
    Status,
    Unwatch,
    Watch,
    decode_request,
)
from crowdwords.search.paths import NotAPath
from crowdwords.search.records import lesson_claims, worlds
from crowdwords.search.rules import NotAWord
from crowdwords.search.views import MatchBoard
from crowdwords.services import Services
from crowdwords.storage import Database
from crowdwords.tasks import spawn

_PONG = frame(Pong().encode())
_HEARTBEAT_SECONDS = 15
_WATCHES_PER_SECOND = 1000
_WATCH_BURST = 5000
_POLL_SECONDS = 1
_LISTED_WORD_BYTES = 500  # In the grid, and in the checklist with its clue and its find.


class RevisionPoller:
    """Once a second, reads the revisions of all worlds that have viewers, in one query."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._viewed: dict[int, WorldSockets] = {}
        self._polling: asyncio.Task[None] | None = None

    def add(self, key: int, world: "WorldSockets") -> None:
        self._viewed[key] = world
        if self._polling is None or self._polling.done():
            self._polling = spawn(self._poll())

    def discard(self, key: int) -> None:
        self._viewed.pop(key, None)

    def close(self) -> None:
        if self._polling:
            self._polling.cancel()

    async def _poll(self) -> None:
        while self._viewed:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(Refusal):
                revisions = await self._database.read(worlds.revisions, list(self._viewed))
                for key, revision in revisions.items():
                    if world := self._viewed.get(key):
                        await world.catch_up(revision)
                        await asyncio.sleep(0)


class WorldSockets:
    """Handles one world's sockets. It is also what the registry keeps for an open world."""

    most_unsent_bytes = 1024 * 1024

    def __init__(
        self,
        services: Services,
        queue: ClaimQueue,
        poller: RevisionPoller,
        world: OpenWorld,
        twitch: ChatSource,
    ) -> None:
        self.world = world
        self.list_bytes = _LISTED_WORD_BYTES * len(world.checker.listed)
        self._budget = services.budget
        self._queue = queue
        self._poller = poller
        self._viewers: dict[Socket, Viewer] = {}
        self._broadcaster = Broadcaster()
        self._watching = WatchedChunks(services, world.key, self._broadcaster)
        self._watches = None if services.limits.lifted else Rate(_WATCHES_PER_SECOND, _WATCH_BURST)
        self._told = b""
        self._told_at = time.monotonic()
        world.on_change = self._tell_status
        world.access.on_change = self._access_changed
        self._of_player: dict[int, list[Viewer]] = {}
        """It is kept only in a match, whose boards each go to a few players."""
        self._spectators: set[Viewer] = set()
        self.chat: LiveChat | None = None
        self._start_chat = partial(LiveChat, services, twitch, queue, world)
        if world.match:
            world.match.on_change, world.match.on_board = self._match_changed, self._tell_board
            world.match.on_shared_board = self._tell_shared_board
            self._match_changed()

    def join(self, socket: Socket) -> None:
        self.world.access.admit(socket)
        if socket.player is not None:
            self.world.presence.enter(socket.player)
        status = self._status()
        if not self._viewers:
            self._told = status
            self._poller.add(self.world.key, self)
            self.world.refresh_soon()  # Nothing has kept the status current.
        elif status != self._told:
            self._told = b""  # Even if it changes back, this viewer must be told.
        viewer = self._viewers[socket] = Viewer(socket)
        socket.send(self._status(with_time=True) if self.world.match else status)
        if (match := self.world.match) and socket.player is not None:
            self._of_player.setdefault(socket.player, []).append(viewer)
            match.greet(socket.player)
            if socket.player in match.board_of:
                socket.send(board_frame(match.board_of[socket.player]))
        elif match:
            self._spectators.add(viewer)
            if self.chat:
                socket.send(frame(OverlayNews(json.encode({"twitch": self.chat.status})).encode()))
            if shared := match.shared_board():
                socket.send(board_frame(shared))

    def receive(self, socket: Socket, message: bytes) -> None:
        try:
            request = decode_request(message)
        except ValueError as error:
            socket.close(CloseCode.FLOOD, str(error))
            return
        match request:
            case Claim(x=x, y=y) if (match := self.world.match) and not match.knows_board_at(x, y):
                spawn(self._claim_once_loaded(match, socket, request))
            case Claim():
                self._answer(socket, request, self._claim(socket, request))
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
        self._spectators.discard(viewer)
        self._watching.unwatch(viewer, viewer.watched)
        if socket.player is not None:
            self.world.presence.leave(socket.player)
            if others := [
                each for each in self._of_player.pop(socket.player, ()) if each is not viewer
            ]:
                self._of_player[socket.player] = others
        if not self._viewers:
            self._poller.discard(self.world.key)

    async def present(self) -> Collection[int]:
        in_browsers = self.world.presence.players()
        return [*in_browsers, *self.chat.viewers.active()] if self.chat else in_browsers

    async def match_status(self) -> MatchStatus:
        if match := self.world.match:
            return await match.status()
        progress = self.world.status().checklist
        list_found = progress is not None and progress.found == progress.total
        return MatchStatus(1, "play", is_match=False, list_found=list_found)

    async def hear_chat(self, events: Sequence[ChatEvent], address: str | None) -> None:
        if self.world.match:
            await self.world.match.refresh()
        if not (self.chat and self.world.match and self.world.match.state.chat.chat_relay):
            raise relay_refusal()
        await self.chat.hear(events, address)

    async def delete_lesson(self, lesson: int) -> None:
        world, present = self.world, list(self.world.presence.players())
        while not await world.change_claims(lesson_claims.delete_some, lesson, present):
            pass
        if world.match:
            world.match.tell_others()
            await world.match.refresh()
        await world.announce()

    async def catch_up(self, revision: int) -> None:
        self.world.presence.announce_if_due()
        if revision > self.world.state.row.revision:
            await self.world.refresh()
        self._tell_status()
        await self._watching.check(revision)

    def keep_alive(self) -> bool:
        if self.chat:
            self.chat.repeat_status()
        if time.monotonic() - self._told_at > _HEARTBEAT_SECONDS:
            self._tell_all(_PONG)
        return bool(self._viewers) or self.world.redrawer.busy

    def close(self) -> None:
        self._poller.discard(self.world.key)
        self._stop_chat()
        self.world.close()

    async def _claim_once_loaded(self, match: LiveMatch[Any], socket: Socket, claim: Claim) -> None:
        refused: Result | None = Result.TOO_FAST
        if self.world.within_limits(socket.player or 0, socket.address):
            try:
                await match.load_board_at(claim.x, claim.y)
                refused = self._claim(socket, claim)
            except Refusal:
                refused = Result.UNAVAILABLE
        self._answer(socket, claim, refused)

    def _answer(self, socket: Socket, claim: Claim, refused: Result | None) -> None:
        if refused is not None:
            socket.send(frame(Outcome(claim.id, refused).encode()))

    def _claim(self, socket: Socket, claim: Claim) -> Result | None:
        """Queues the claim and returns None, or returns the reason for refusing it."""
        world, player = self.world, socket.player
        if player is None:
            return Result.NO_TOKEN
        if not world.within_limits(player, socket.address):
            return Result.TOO_FAST
        try:
            attempt = world.check(socket.address, player, claim)
            if self._queue.full or self._budget.disk.full:
                return Result.UNAVAILABLE
            self._budget.store(socket.address, Cost.CLAIM)
        except TooMuch:
            return Result.TOO_FAST
        except NotAPath:
            return Result.NOT_A_PATH
        except NotAWord:
            return Result.NOT_A_WORD
        self._queue.submit(world, attempt, socket)
        return None

    def _watch(self, viewer: Viewer, request: Watch) -> None:
        for cx, cy, held in request.chunks:
            if self._watches is not None and not self._watches.allow(viewer):
                raise SocketRefusal(CloseCode.FLOOD, "too many chunks a second")
            if self.world.puzzle:  # Each pupil's finds go to them alone, with their board.
                self._broadcaster.post([viewer], frame(Snapshot(cx, cy, 0, []).encode()))
            elif _in_grid(cx, cy):
                self._watching.watch(viewer, chunk_key(cx, cy), held)

    def _access_changed(self) -> None:
        self.world.access.eject(self._viewers)
        if self.chat:
            self.chat.viewers.access_changed()
        self.world.refresh_soon()  # The recent finds may have new names.
        self._tell_status()

    def _status(self, with_time: bool = False) -> bytes:
        """Without the time left, it is the same for as long as there is nothing new to tell."""
        status = self.world.status()
        if status.match and status.match.ms_left and not with_time:
            status.match.ms_left = 0
        return frame(Status(vars(status)).encode())

    def _tell_board(self, players: list[int], framed: bytes) -> None:
        viewers = [viewer for player in players for viewer in self._of_player.get(player, ())]
        self._broadcaster.post(viewers, framed)

    def _tell_shared_board(self, board: MatchBoard) -> None:
        self._broadcaster.post(self._spectators, board_frame(board))
        if self.chat:
            self.chat.follow_match()

    def _tell_overlays(self, news: bytes) -> None:
        self._broadcaster.post(self._spectators, frame(OverlayNews(news).encode()))

    def _match_changed(self) -> None:
        match = self.world.match
        if match and match.state.chat.is_on and not self.world.access.gone:
            self.chat = self.chat or self._start_chat(match, self._tell_overlays)
            self.chat.follow_match()
        else:
            self._stop_chat()
        self._tell_status()

    def _stop_chat(self) -> None:
        if self.chat:
            self.chat.close()
        self.chat = None

    def _tell_status(self) -> None:
        if self._viewers and (status := self._status()) != self._told:
            self._told = status
            self._tell_all(self._status(with_time=True) if self.world.match else status)

    def _tell_all(self, framed: bytes) -> None:
        self._told_at = time.monotonic()
        self._broadcaster.post(self._viewers.values(), framed)


def _in_grid(cx: int, cy: int) -> bool:
    return -CHUNK_LIMIT <= cx < CHUNK_LIMIT and -CHUNK_LIMIT <= cy < CHUNK_LIMIT
