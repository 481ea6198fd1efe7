"""A room on a real server, and raw sockets to it, for tests of what the server sends and when."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from crowdwords.client import Client, Player, RoomHost
from crowdwords.client.wordle import apply
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import vote_frame
from tests.hosted import Hosted, with_client
from tests.servers import PATIENCE, wait_until


class RoomSocket:
    """`seen` is every message so far."""

    def __init__(self, socket, player):
        self.socket = socket
        self.player = player
        self.board = None
        self.seen = []
        self._unread = []

    async def receive(self):
        data = await self.socket.recv()
        assert len(data) < 1500
        message = m.decode(data, self.board)
        self.board = getattr(message, "board", None) or (self.board and apply(self.board, message))
        self.seen.append(message)
        self._unread.append(message)

    async def expect(self, kind, where=lambda _: True):
        """The first such message that has not been returned yet."""
        async with asyncio.timeout(PATIENCE):
            while True:
                for index, message in enumerate(self._unread):
                    if isinstance(message, kind) and where(message):
                        return self._unread.pop(index)
                await self.receive()

    def forget(self):
        """From now on, `expect` passes over the messages received so far."""
        self._unread.clear()

    async def send(self, frame):
        await self.socket.send(frame)
        return (await self.expect(m.Response)).reason

    async def vote(self, word, tag=0):
        return await self.send(vote_frame(word, tag))

    async def play(self, word):
        assert await self.vote(word) is m.Reason.COUNTED
        return await self.expect(m.GameUpdate)

    async def closed(self):
        with pytest.raises(ConnectionClosed) as caught:
            await self.expect(type(None))
        return caught.value.rcvd.code, caught.value.rcvd.reason


class Room(Hosted):
    host_class, creates = RoomHost, Client.create_room

    _stack = None

    def closing_with(self, stack):
        """Call this before opening sockets, which then last as long as the stack."""
        self._stack = stack
        return self

    def on(self, server):
        return super().on(server).closing_with(self._stack)

    def now(self):
        return self.get()

    def vote(self, *words):
        """Each word is voted for by a new player, who then leaves."""

        async def cast(client):
            for word in words:
                async with client.wordle(self.id, Player(self.server.token())) as room:
                    assert await room.vote(word) is m.Reason.COUNTED, word

        with_client(self.server, lambda client: asyncio.wait_for(cast(client), PATIENCE))

    def play(self, *words):
        for word in words:
            self.vote(word)
            wait_until(lambda: self.now()["state"] == "voting")
            self.host.act("close")

    async def connect(self, player=None, address=None):
        """Opens a socket, which the server may be about to turn away."""
        token = player and player["token"]
        connecting = self.server.connect(f"/ws{self.path}", token, address, close_timeout=1)
        return RoomSocket(await self._stack.enter_async_context(connecting), player)

    async def watch(self, player=None, address=None):
        tab = await self.connect(player, address)
        await tab.receive()
        tab.server, tab.initial = self.server, await tab.expect(m.Initial)
        assert tab.seen[0] is tab.initial
        return tab

    async def join(self, player=None, address=None):
        return await self.watch(player or self.server.player(), address)

    async def crowd(self, size, address=None):
        return [await self.join(address=address) for _ in range(size)]


@pytest.fixture
async def room_at():
    """`room_at(server)` is its room main; `room_at(server, words="...")` creates a room."""
    async with AsyncExitStack() as stack:

        def at(server, **settings):
            room = Room.create(server, **settings) if settings else Room(server)
            return room.closing_with(stack)

        yield at
