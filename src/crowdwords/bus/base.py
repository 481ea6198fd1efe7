"""What a bus promises, typed subjects on one, and the bus of a process that runs alone."""

import asyncio
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from msgspec import msgpack

Message = TypeVar("Message")
Handler = Callable[[bytes], None]
Unsubscribe = Callable[[], None]

_encode = msgpack.Encoder().encode


class Bus(Protocol):
    """Publish and subscribe, by exact subject.

    - A message goes to each subscriber, the publisher's process included, and never before
      `publish` has returned.
    - One publisher's messages on one subject keep their order. Nothing else is ordered.
    - A `shared` bus may lose any message, or deliver it late, and tells nobody. A subscription
      there takes a moment to reach other processes. Users must check now and then that they are
      up to date. A bus that is not shared loses nothing, and needs no such checks.
    - A message is at most 1 MB.
    """

    @property
    def shared(self) -> bool:
        """Whether other processes may be listening."""

    @property
    def connected(self) -> bool:
        """While false, what is published is dropped."""

    def publish(self, subject: str, payload: bytes) -> None: ...

    def subscribe(self, subject: str, handler: Handler) -> Unsubscribe:
        """`handler` is not called again once the returned function has been."""

    async def close(self) -> None: ...


class Subject(Generic[Message]):
    """One subject of a bus, with the type of its messages.

    Messages are encoded even within one process, so that every deployment runs the same code.
    """

    __slots__ = ("_bus", "_decode", "_subject")

    def __init__(self, bus: Bus, subject: str, decoder: msgpack.Decoder[Any]) -> None:
        self._bus = bus
        self._subject = subject
        self._decode = decoder.decode

    def publish(self, message: Message) -> None:
        self._bus.publish(self._subject, _encode(message))

    def subscribe(self, handler: Callable[[Message], None]) -> Unsubscribe:
        decode = self._decode
        return self._bus.subscribe(self._subject, lambda payload: handler(decode(payload)))


class LocalBus:
    shared = False
    connected = True

    def __init__(self) -> None:
        self._call_soon = asyncio.get_running_loop().call_soon
        self._subscribers: dict[str, dict[object, Handler]] = {}

    def has_subscribers(self, subject: str) -> bool:
        return subject in self._subscribers

    def publish(self, subject: str, payload: bytes) -> None:
        subscribers = self._subscribers.get(subject, {})
        for key in subscribers:
            self._call_soon(_deliver, subscribers, key, payload)

    def subscribe(self, subject: str, handler: Handler) -> Unsubscribe:
        key = object()
        subscribers = self._subscribers.setdefault(subject, {})
        subscribers[key] = handler

        def unsubscribe() -> None:
            if subscribers.pop(key, None) is not None and not subscribers:
                del self._subscribers[subject]

        return unsubscribe

    async def close(self) -> None:
        pass


def _deliver(subscribers: dict[object, Handler], key: object, payload: bytes) -> None:
    if (handler := subscribers.get(key)) is not None:
        handler(payload)
