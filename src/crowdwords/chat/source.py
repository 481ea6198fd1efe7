"""What any chat service gives a game: messages, bans, and the state of the connection."""

import re
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from crowdwords.errors import Refusal
from crowdwords.text import t

TWITCH = "twitch"
TWITCH_USER = re.compile("[1-9][0-9]{0,14}")


class ChatStatus(StrEnum):
    OFF = auto()
    CONNECTING = auto()
    CONNECTED = auto()
    NOT_FOUND = auto()
    """The service does not know the channel. It is tried again, slowly."""
    REFUSED = auto()
    """The login failed. It is tried again, slowly."""
    UNREACHABLE = auto()
    """The last attempt to connect failed. It is tried again."""


class ChatMessage(Struct, frozen=True, tag=True, array_like=True, gc=False):
    source: str
    user: str
    """The service's own id for the sender, which stays when they change their name."""
    name: str
    text: str


class ChatBan(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """The channel's moderators have banned a viewer, or timed them out."""

    source: str
    user: str


ChatEvent = ChatMessage | ChatBan


class ChatSource(Protocol):
    def listen(
        self,
        channel: str,
        on_event: Callable[[ChatEvent], None],
        on_status: Callable[[ChatStatus], None],
    ) -> Callable[[], None]:
        """Starts listening, and returns the function that stops.

        `on_status` hears the present status before this returns, and then each change.
        """


class ChatListener:
    """Listens to whichever channel a game's settings name."""

    def __init__(
        self,
        source: ChatSource,
        on_event: Callable[[ChatEvent], None],
        on_status: Callable[[], None],
    ) -> None:
        self.status = ChatStatus.OFF
        self._source = source
        self._on_event = on_event
        self._on_status = on_status
        self._channel = ""
        self._stop: Callable[[], None] | None = None

    def set_channel(self, channel: str) -> None:
        """An empty name stops listening."""
        if channel != self._channel:
            if self._stop is not None:
                self._stop()
            self._channel, self._stop = channel, None
            if channel:
                self._stop = self._source.listen(channel, self._on_event, self._set_status)
            else:
                self._set_status(ChatStatus.OFF)

    def _set_status(self, status: ChatStatus) -> None:
        self.status = status
        self._on_status()


def relay_refusal() -> Refusal:
    return Refusal(
        409, "no_relay", t("This game takes no relayed chat. Its host can turn that on.")
    )
