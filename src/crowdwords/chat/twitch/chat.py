"""Keeps connections to Twitch open, and shares them among all listeners in this process."""

import asyncio
import logging
import random
import ssl
from collections.abc import Callable
from time import monotonic

import certifi
from websockets.asyncio.client import connect
from websockets.proxy import get_proxy
from websockets.uri import parse_uri

from crowdwords.chat.source import ChatEvent, ChatStatus
from crowdwords.chat.twitch.channel import Channel, Listener, channel_name
from crowdwords.chat.twitch.session import (
    Account,
    JoinPacer,
    LoginRefused,
    Pacing,
    Reconnect,
    Session,
)

logger = logging.getLogger(__name__)

# At DEBUG, websockets logs every frame, and one of them holds the token.
_socket_logger = logger.getChild("socket")
_socket_logger.setLevel(logging.INFO)

_TOKEN_REFUSED = "Twitch refused the login, whose token may have expired. Reading anonymously."
_ANONYMOUS_REFUSED = "Twitch refused anonymous reading. Set --twitch-login and --twitch-token."


def _tls() -> ssl.SSLContext:
    """Trusts the system's roots and certifi's, since python.org's Python for macOS has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Link:
    """Keeps a set of channels connected, through one session after another."""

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
        backoff, account = first, self._account
        while True:
            await self._pacer.turn()
            started = monotonic()
            try:
                await self._connect(account)
            except Reconnect:
                self._report(ChatStatus.CONNECTING)
            except LoginRefused:
                if self._status is not ChatStatus.REFUSED:
                    logger.warning(_TOKEN_REFUSED if account else _ANONYMOUS_REFUSED)
                if not account:
                    self._report(ChatStatus.REFUSED)
                    await asyncio.sleep(slowest)
                account = None if account else self._account
            except Exception as error:  # Its text is not logged: it can quote a proxy's password.
                # Only a connection that lasted resets the backoff, or flapping would never slow.
                backoff = first if monotonic() - started > slowest else backoff
                lost = any(each.status is ChatStatus.CONNECTED for each in self.channels.values())
                if not lost and self._status is not ChatStatus.UNREACHABLE:
                    logger.warning("Cannot reach Twitch chat (%s)", type(error).__name__)
                self._report(ChatStatus.CONNECTING if lost else ChatStatus.UNREACHABLE)
                await asyncio.sleep(backoff * random.uniform(0.5, 1))
                backoff = min(backoff * 2, slowest)

    async def _connect(self, account: Account | None) -> None:
        uri = parse_uri(self._url)
        proxy = await asyncio.to_thread(get_proxy, uri)
        async with connect(
            self._url,
            # Python gives Windows' own SOCKS setting as socks://, which there means version 4.
            proxy=proxy and proxy.replace("socks://", "socks4://"),
            ssl=await asyncio.to_thread(_tls) if uri.secure else None,
            open_timeout=self._pacing.answer_seconds,
            close_timeout=1,
            ping_interval=None,  # The session tests the link with IRC's own PING.
            logger=_socket_logger,
        ) as socket:
            self._session = Session(socket, self.channels, self._pacing, self._pacer)
            try:
                await self._session.run(account)
            finally:
                self._session = None

    def _report(self, status: ChatStatus) -> None:
        self._status = status
        for channel in list(self.channels.values()):
            channel.report(status)


class TwitchChat:
    """Connects only while someone listens. Messages sent during a reconnection are lost.

    Without a `login` and its `token` it reads anonymously, with a connection for each 100 channels.
    With them, channels past the account's 100 stay `connecting` until another is left.
    """

    def __init__(
        self,
        url: str,
        login: str | None = None,
        token: str | None = None,
        *,
        pacing: Pacing = Pacing(),  # noqa: B008  It is frozen.
    ) -> None:
        self._url = url
        self._account = None
        if login and token:
            self._account = Account(login.strip().lower(), token.strip().removeprefix("oauth:"))
        self._pacing = pacing
        self._pacer = JoinPacer(pacing)
        self._links: dict[Link, asyncio.Task[None]] = {}
        self._running: set[asyncio.Task[None]] = set()

    def listen(
        self,
        channel: str,
        on_event: Callable[[ChatEvent], None],
        on_status: Callable[[ChatStatus], None],
    ) -> Callable[[], None]:
        name = channel_name(channel)
        link = self._link_for(name)
        shared = link.channels.get(name) or link.add(name)
        listener = Listener(on_event, on_status)
        shared.listeners.append(listener)
        on_status(shared.status)
        return lambda: self._stop(link, shared, listener)

    async def close(self) -> None:
        """Stops every listener, and waits for the connections to close."""
        for link in list(self._links):
            for channel in list(link.channels.values()):
                for listener in list(channel.listeners):
                    self._stop(link, channel, listener)
        await asyncio.gather(*self._running, return_exceptions=True)

    def _link_for(self, name: str) -> Link:
        for link in self._links:
            if name in link.channels:
                return link
        for link in self._links:
            if self._account or len(link.channels) < self._pacing.channels:
                return link
        link = Link(self._url, self._account, self._pacing, self._pacer)
        task = self._links[link] = asyncio.create_task(link.run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return link

    def _stop(self, link: Link, channel: Channel, listener: Listener) -> None:
        if listener not in channel.listeners:
            return
        channel.listeners.remove(listener)
        if not channel.listeners:
            link.remove(channel.name)
        if not link.channels:
            self._links.pop(link).cancel()
