"""One connection to Twitch, from the login until it ends, within Twitch's limits."""

import asyncio
import random
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from time import monotonic

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast

from crowdwords.chat.source import ChatStatus
from crowdwords.chat.twitch.channel import Channel
from crowdwords.chat.twitch.irc import Line, parse

_LINES_PER_TURN = 25


@dataclass(frozen=True)
class Pacing:
    channels: int = 100
    """Joined at once by one account."""
    joins: int = 20
    """In each window. Logins are counted with them."""
    window_seconds: float = 11
    """Twitch's 10, and a margin for joins that the network bunches together."""
    answer_seconds: float = 10
    """For a handshake, a login or a PING, before the link is given up."""
    join_seconds: float = 10
    """For a join, before the channel counts as missing; and at most, to rejoin after a PART."""
    quiet_seconds: float = 30
    """Of silence, before a PING tests the link."""
    first_retry_seconds: float = 1
    slow_retry_seconds: float = 60
    """The longest backoff, and the wait after an ignored join or a failed login."""


class JoinPacer:
    """Hands out turns in order, and never more than `joins` within any window."""

    def __init__(self, pacing: Pacing) -> None:
        self._window = pacing.window_seconds
        self._turns: deque[float] = deque(maxlen=pacing.joins)
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        async with self._queue:
            if len(self._turns) == self._turns.maxlen:
                await asyncio.sleep(self._turns[0] + self._window - monotonic())
            self._turns.append(monotonic())


class LoginRefused(Exception):
    """Twitch will not take this login, or will not say who sent each message."""


class Reconnect(Exception):
    """Twitch is about to restart this server."""


@dataclass(frozen=True)
class Account:
    login: str
    token: str = field(repr=False)


class Session:
    def __init__(
        self,
        socket: ClientConnection,
        channels: Mapping[str, Channel],
        pacing: Pacing,
        pacer: JoinPacer,
    ) -> None:
        self._socket = socket
        self._channels = channels
        self._pacing = pacing
        self._pacer = pacer
        self._nick = ""
        self._logged_in = False
        self._joins: dict[str, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(pacing.channels)

    async def run(self, account: Account | None) -> None:
        """Ends only by raising: LoginRefused, Reconnect, TimeoutError or ConnectionClosed."""
        # Twitch lets "justinfan" and any digits read without a password, but does not document it.
        self._nick = account.login if account else f"justinfan{random.randrange(10**4, 10**5)}"
        self._send("CAP REQ :twitch.tv/tags twitch.tv/commands")
        if account:
            self._send(f"PASS oauth:{account.token}")
        self._send(f"NICK {self._nick}")
        try:
            async with asyncio.timeout(self._pacing.answer_seconds):
                while not self._logged_in:
                    await self._read()
            while True:
                await self._read_or_ping()
        finally:
            self._logged_in = False
            for join in self._joins.values():
                join.cancel()

    def follow_channels(self) -> None:
        """Joins and leaves channels until it is in those that are wanted."""
        if not self._logged_in:
            return
        for name in self._joins.keys() - self._channels.keys():
            self._joins.pop(name).cancel()
            self._send(f"PART #{name}")
        for name, channel in self._channels.items():
            if name not in self._joins:
                self._joins[name] = asyncio.create_task(self._stay_in(channel))

    async def _stay_in(self, channel: Channel) -> None:
        channel.report(ChatStatus.CONNECTING)
        async with self._slots:
            while True:
                if joining := channel.status is not ChatStatus.CONNECTED:
                    await self._pacer.turn()
                    self._send(f"JOIN #{channel.name}")
                await asyncio.sleep(self._pacing.join_seconds)
                if joining and channel.status is not ChatStatus.CONNECTED:
                    channel.report(ChatStatus.NOT_FOUND)
                    await asyncio.sleep(self._pacing.slow_retry_seconds)

    async def _read_or_ping(self) -> None:
        try:
            async with asyncio.timeout(self._pacing.quiet_seconds):
                await self._read()
        except TimeoutError:
            self._send("PING :tmi.twitch.tv")
            async with asyncio.timeout(self._pacing.answer_seconds):
                await self._read()

    async def _read(self) -> None:
        frame = await self._socket.recv(decode=False)
        for count, line in enumerate(parse(frame.decode(errors="replace")), 1):
            self._handle(line)
            if count % _LINES_PER_TURN == 0:
                await asyncio.sleep(0)
        await asyncio.sleep(0)  # `recv` does not yield while a busy chat has frames waiting.

    def _handle(self, line: Line) -> None:
        channel = self._channels.get(line.params[0].removeprefix("#")) if line.params else None
        match line.command:
            case "PRIVMSG" | "CLEARCHAT" if channel:
                channel.deliver(line)
            case "PING":
                self._send(f"PONG :{line.text or ' '.join(line.params)}")
            case "001":
                self._logged_in = True
                self.follow_channels()
            case "JOIN" if channel and line.nick == self._nick:
                channel.report(ChatStatus.CONNECTED)
            case "ROOMSTATE" if channel:
                channel.report(ChatStatus.CONNECTED)
            case "PART" if channel and line.nick == self._nick:
                channel.report(ChatStatus.CONNECTING)
            case "NOTICE" if not self._logged_in:
                raise LoginRefused
            case "CAP" if "NAK" in line.params:
                raise LoginRefused
            case "RECONNECT":
                raise Reconnect

    def _send(self, line: str) -> None:
        # `broadcast` is the library's way to send without waiting. These few lines need no queue.
        broadcast([self._socket], f"{line}\r\n")
