"""The bus between processes."""

import asyncio
import logging
from contextlib import suppress
from typing import Self

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.aio.transport import TcpTransport
from nats.errors import Error as NatsError

from crowdwords.bus import LocalBus
from crowdwords.bus.base import Handler, Unsubscribe
from crowdwords.errors import SetupError
from crowdwords.tasks import spawn

log = logging.getLogger(__name__)
_PREFIX = "crowdwords."
_FIRST_CONNECT_SECONDS = 5


class _Client(Client):
    async def _attempt_reconnect(self) -> None:
        """Drops the old link's unsent bytes, since nats-py would wait for ever on a frozen server.

        nats-py has no public way to abort a link, so pyproject.toml bounds its version.
        """
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
        await super()._attempt_reconnect()


class NatsBus:
    """Holds one NATS subscription for each subject, and shares it within the process."""

    shared = True

    def __init__(self, urls: str) -> None:
        self._urls = [url.strip() for url in urls.split(",")]
        self._client = _Client()
        self._local = LocalBus()
        self._subscriptions: dict[str, Subscription] = {}
        # A payload to publish, or None to bring the subject's subscription up to date.
        self._unsent: asyncio.Queue[tuple[str, bytes | None]] = asyncio.Queue()
        self._sending = spawn(self._send())
        self._closing = False

    @classmethod
    async def connect(cls, urls: str) -> Self:
        bus = cls(urls)
        try:
            async with asyncio.timeout(_FIRST_CONNECT_SECONDS):
                await bus._connect()
        except (TimeoutError, NatsError, OSError, ValueError):
            bus._closing = True
            bus._sending.cancel()
            raise SetupError("Cannot reach NATS. Check --nats, and that it is running.") from None
        return bus

    @property
    def connected(self) -> bool:
        return self._client.is_connected

    def publish(self, subject: str, payload: bytes) -> None:
        if self.connected:
            self._unsent.put_nowait((subject, payload))

    def subscribe(self, subject: str, handler: Handler) -> Unsubscribe:
        unsubscribe_here = self._local.subscribe(subject, handler)
        self._unsent.put_nowait((subject, None))

        def unsubscribe() -> None:
            unsubscribe_here()
            self._unsent.put_nowait((subject, None))

        return unsubscribe

    async def close(self) -> None:
        self._closing = True
        with suppress(TimeoutError, NatsError, OSError):
            async with asyncio.timeout(2):
                await self._unsent.join()
                await self._client.close()
        self._sending.cancel()

    async def _connect(self) -> None:
        self._client = _Client()
        await self._client.connect(
            self._urls,
            # nats-py's defaults give up after 60 tries, and notice a dead link only after minutes.
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=1,
            max_outstanding_pings=3,
            error_cb=self._on_error,
            disconnected_cb=self._on_disconnected,
            reconnected_cb=self._on_reconnected,
            closed_cb=self._on_closed,
        )
        lost, self._subscriptions = self._subscriptions, {}
        for subject in lost:
            self._unsent.put_nowait((subject, None))

    async def _send(self) -> None:
        while not self._sending.cancelling():  # nats-py swallows a cancellation during a flush.
            subject, payload = await self._unsent.get()
            try:
                if self._client.is_closed and not self._closing:
                    await self._connect()
                if payload is None:
                    await self._update_subscription(subject)
                elif self.connected:
                    await self._client.publish(_PREFIX + subject, payload)
            except (NatsError, OSError) as error:
                await self._on_error(error)
            self._unsent.task_done()

    async def _update_subscription(self, subject: str) -> None:
        wanted = self._local.has_subscribers(subject)
        if wanted and subject not in self._subscriptions:
            subscription = await self._client.subscribe(_PREFIX + subject, cb=self._receive)
            self._subscriptions[subject] = subscription
        elif not wanted and subject in self._subscriptions:
            await self._subscriptions.pop(subject).unsubscribe()

    async def _receive(self, message: Msg) -> None:
        self._local.publish(message.subject.removeprefix(_PREFIX), message.data)

    async def _on_error(self, error: Exception) -> None:
        if self.connected:
            log.warning("NATS: %s", type(error).__name__)

    async def _on_disconnected(self) -> None:
        if not self._closing:
            log.warning("Lost the link to NATS")

    async def _on_closed(self) -> None:
        # nats-py stops for good after most errors that a server reports. Wake `_send` to reconnect.
        if not self._closing:
            self._unsent.put_nowait(("", None))

    async def _on_reconnected(self) -> None:
        log.info("The link to NATS is back")
