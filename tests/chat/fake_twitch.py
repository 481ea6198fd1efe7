"""A local server that speaks Twitch's IRC over WebSocket.

async with FakeTwitch("streamer") as twitch:
    ...  # Have something connect to twitch.url.
    await twitch.joined("streamer")
    await twitch.say("streamer", "crane", user_id=7)
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tests.servers import eventually

ROOM_ID = 1000

# Its frames hold the token, and a test searches the log for that.
_logger = logging.getLogger(__name__)
_logger.setLevel(logging.INFO)


def privmsg(channel, text, user_id=1, name="Viewer", **more_tags):
    """A chat line. `source_room_id=5` adds the tag source-room-id."""
    tags = {"badges": "", "display_name": name, "room_id": ROOM_ID, "user_id": user_id} | more_tags
    written = ";".join(f"{key.replace('_', '-')}={value}" for key, value in tags.items())
    login = f"user{user_id}"
    return f"@{written} :{login}!{login}@{login}.tmi.twitch.tv PRIVMSG #{channel} :{text}"


def clearchat(channel, user_id):
    """What Twitch sends when a moderator bans a viewer."""
    tags = f"room-id={ROOM_ID};target-user-id={user_id}"
    return f"@{tags} :tmi.twitch.tv CLEARCHAT #{channel} :user{user_id}"


@dataclass(eq=False)
class Client:
    socket: ServerConnection
    nick: str = ""
    password: str = ""
    tags: bool = False
    silent: bool = False
    """Set it to act as a dead link: the client is sent nothing more."""
    channels: set = field(default_factory=set)

    @property
    def source(self):
        return f":{self.nick}!{self.nick}@{self.nick}.tmi.twitch.tv"

    async def part(self, channel):
        self.channels.remove(channel)
        await self.send(f"{self.source} PART #{channel}")

    async def send(self, *lines):
        """Sends all the lines in one frame."""
        if not self.tags:
            lines = [line.split(" ", 1)[1] if line.startswith("@") else line for line in lines]
        if not self.silent:
            with suppress(ConnectionClosed):
                await self.socket.send("".join(f"{line}\r\n" for line in lines))


class FakeTwitch:
    def __init__(self, *channels, tokens=None, port=0, tls=None):
        self.channels = set(channels)
        """Those that exist. A join to any other is ignored."""
        self.tokens = dict(tokens or {})
        """The token of each login."""
        self.anonymous = True
        """Whether it lets anyone read without a token."""
        self.port = port
        self._tls = tls
        self.clients = []
        self.connections = 0
        self.heard = []
        self.join_times = []

    async def __aenter__(self):
        self._server = await serve(
            self._serve, "127.0.0.1", self.port, logger=_logger, ssl=self._tls
        )
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"{'wss' if self._tls else 'ws'}://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self._server.wait_closed()

    def members(self, channel):
        return [client for client in self.clients if channel in client.channels]

    async def joined(self, channel):
        await eventually(lambda: self.members(channel))

    async def say(self, channel, text, **tags):
        for client in self.members(channel):
            await client.send(privmsg(channel, text, **tags))

    async def send(self, *lines):
        for client in list(self.clients):
            await client.send(*lines)

    def drop(self):
        """Cuts every connection, with no closing handshake."""
        for client in self.clients:
            client.channels.clear()
            client.socket.transport.abort()

    async def _serve(self, socket):
        client = Client(socket)
        self.clients.append(client)
        self.connections += 1
        try:
            with suppress(ConnectionClosed):
                async for frame in socket:
                    for line in frame.splitlines():
                        self.heard.append(line)
                        await self._answer(client, *line.split(" ", 1))
        finally:
            self.clients.remove(client)

    async def _answer(self, client, command, rest):
        match command:
            case "CAP":
                client.tags = "twitch.tv/tags" in rest
                await client.send(f":tmi.twitch.tv CAP * ACK {rest.removeprefix('REQ ')}")
            case "PASS":
                client.password = rest
            case "NICK":
                await self._log_in(client, rest)
            case "PING":
                await client.send(f":tmi.twitch.tv PONG tmi.twitch.tv {rest}")
            case "JOIN" if client.nick:
                self.join_times.append(monotonic())
                if rest[1:] in self.channels:
                    client.channels.add(rest[1:])
                    await client.send(
                        f"{client.source} JOIN {rest}",
                        f":tmi.twitch.tv 366 {client.nick} {rest} :End of /NAMES list",
                        f"@room-id={ROOM_ID};slow=0 :tmi.twitch.tv ROOMSTATE {rest}",
                    )
            case "PART" if rest[1:] in client.channels:
                await client.part(rest[1:])

    async def _log_in(self, client, nick):
        anonymous = self.anonymous and nick.startswith("justinfan")
        if anonymous or client.password == f"oauth:{self.tokens.get(nick)}":
            client.nick = nick
            await client.send(
                f":tmi.twitch.tv 001 {nick} :Welcome, GLHF!", f":tmi.twitch.tv 376 {nick} :>"
            )
        else:
            await client.send(":tmi.twitch.tv NOTICE * :Login authentication failed")
            await client.socket.close()
