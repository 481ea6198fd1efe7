"""Shares connections to Twitch among everyone in this process who listens to a channel."""

import asyncio
from collections.abc import Callable

from crowdwords.chat.twitch.channel import Channel, ChatMessage, ChatStatus, Listener
from crowdwords.chat.twitch.link import Link
from crowdwords.chat.twitch.pacing import JoinPacer, Pacing
from crowdwords.chat.twitch.session import Account
from crowdwords.chat.twitch.typed import channel_name


class TwitchChat:
    """Connects only while someone listens. Messages sent during a reconnection are lost.

    Without a `login` and its `token` it reads anonymously, with a connection for each 100 channels.
    With them, channels past the account's 100 stay `connecting` until a place is free.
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
        on_message: Callable[[ChatMessage], None],
        on_status: Callable[[ChatStatus], None],
    ) -> Callable[[], None]:
        """Starts listening, and returns the function that stops. Call it on the event loop.

        `on_status` hears the present status before this returns, and then each change.
        """
        name = channel_name(channel)
        link = self._link_for(name)
        shared = link.channels.get(name) or link.add(name)
        listener = Listener(on_message, on_status)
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
