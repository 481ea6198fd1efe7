"""Keeps a set of channels connected, through one session after another."""

import asyncio
import logging
import random
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from crowdwords.chat.twitch.channel import Channel, ChatStatus
from crowdwords.chat.twitch.pacing import JoinPacer, Pacing
from crowdwords.chat.twitch.session import Account, LoginRefused, Reconnect, Session

logger = logging.getLogger(__name__)

# At DEBUG, websockets logs every frame, and one of them holds the token.
_socket_logger = logger.getChild("socket")
_socket_logger.setLevel(logging.INFO)


class Link:
    def __init__(self, url: str, account: Account | None, pacing: Pacing, pacer: JoinPacer) -> None:
        self.channels: dict[str, Channel] = {}
        self._url = url
        self._account = account
        self._pacing = pacing
        self._pacer = pacer
        self._session: Session | None = None
        self._status = ChatStatus.CONNECTING

    def add(self, name: str) -> Channel:
        channel = self.channels[name] = Channel(name)
        if self._session:
            self._session.follow_channels()
        else:
            channel.report(self._status)
        return channel

    def remove(self, name: str) -> None:
        del self.channels[name]
        if self._session:
            self._session.follow_channels()

    async def run(self) -> None:
        """Runs until it is cancelled."""
        first, slowest = self._pacing.first_retry_seconds, self._pacing.slow_retry_seconds
        backoff = first
        while True:
            await self._pacer.turn()
            started = monotonic()
            try:
                await self._connect()
            except Reconnect:
                self._report(ChatStatus.CONNECTING)
            except LoginRefused:
                if self._status is not ChatStatus.REFUSED:
                    logger.warning("Twitch refused the login. A token needs the scope chat:read.")
                self._report(ChatStatus.REFUSED)
                await asyncio.sleep(slowest)
            except (OSError, EOFError, ValueError, WebSocketException) as error:
                # Only a connection that lasted resets the backoff, or flapping would never slow.
                backoff = first if monotonic() - started > slowest else backoff
                if backoff == first:
                    logger.warning("No connection to Twitch chat (%s)", type(error).__name__)
                self._report(ChatStatus.CONNECTING)
                await asyncio.sleep(backoff * random.uniform(0.5, 1))
                backoff = min(backoff * 2, slowest)

    async def _connect(self) -> None:
        async with connect(
            self._url,
            open_timeout=self._pacing.answer_seconds,
            close_timeout=1,
            ping_interval=None,  # The session tests the link with IRC's own PING.
            logger=_socket_logger,
        ) as socket:
            self._session = Session(socket, self.channels, self._pacing, self._pacer)
            try:
                await self._session.run(self._account)
            finally:
                self._session = None

    def _report(self, status: ChatStatus) -> None:
        self._status = status
        for channel in list(self.channels.values()):
            channel.report(status)
