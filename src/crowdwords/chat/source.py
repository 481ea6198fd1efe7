"""What any chat service gives a game: messages, bans, and the state of the connection."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from crowdwords.words.folding import fold, is_plain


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


class ChatMessage(NamedTuple):
    source: str
    user: str
    """The service's own id for the sender, which stays when they change their name."""
    name: str
    text: str


class ChatBan(NamedTuple):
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

    def __init__(self, source: ChatSource, on_event: Callable[[ChatEvent], None]) -> None:
        self.status = ChatStatus.OFF
        self._source = source
        self._on_event = on_event
        self._channel = ""
        self._stop: Callable[[], None] | None = None

    def set_channel(self, channel: str) -> None:
        """An empty name stops listening."""
        if channel != self._channel:
            if self._stop is not None:
                self._stop()
            self._channel, self._stop, self.status = channel, None, ChatStatus.OFF
            if channel:
                self._stop = self._source.listen(channel, self._on_event, self._set_status)

    def _set_status(self, status: ChatStatus) -> None:
        self.status = status


def guess_in(text: str, command_only: bool) -> str | None:
    """The word, in lower-case a-z, of a message that is one word or `!guess word`."""
    # Chat clients append U+E0000 or U+034F, which `fold` drops, to get a repeat past Twitch.
    match fold(text.replace("\U000e0000", "")).split():
        case ["!guess", word] if is_plain(word):
            return word
        case [word] if is_plain(word) and not command_only:
            return word
    return None
