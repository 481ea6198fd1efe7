"""One channel's listeners, and what they are told."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from crowdwords.chat.twitch.irc import Line, unescape

logger = logging.getLogger(__name__)
T = TypeVar("T")

_USER_ID = re.compile("[1-9][0-9]{0,14}")


class ChatStatus(StrEnum):
    CONNECTING = auto()
    CONNECTED = auto()
    """Twitch has confirmed the join."""
    NOT_FOUND = auto()
    """Twitch ignored the join, as it does for a missing channel. It is tried again, slowly."""
    REFUSED = auto()
    """The login failed. It is tried again, slowly."""


@dataclass(frozen=True, slots=True)
class ChatMessage:
    user_id: int
    """Positive, and the same whatever the user is called."""
    name: str
    text: str


@dataclass(eq=False)
class Listener:
    on_message: Callable[[ChatMessage], None]
    on_status: Callable[[ChatStatus], None]


class Channel:
    def __init__(self, name: str) -> None:
        self.name = name
        self.status = ChatStatus.CONNECTING
        self.listeners: list[Listener] = []

    def report(self, status: ChatStatus) -> None:
        if status is not self.status:
            self.status = status
            for listener in tuple(self.listeners):
                self._tell(listener, listener.on_status, status)

    def deliver(self, line: Line) -> None:
        """Passes on a PRIVMSG, unless shared chat repeated it from a partner's channel."""
        tags = line.tags()
        user_id = tags.get("user-id", "")
        source = tags.get("source-room-id")
        if not _USER_ID.fullmatch(user_id) or (source and source != tags.get("room-id")):
            return
        name = unescape(tags.get("display-name", "")).strip() or line.nick
        text = line.text.removeprefix("\x01ACTION ").removesuffix("\x01")  # Sent with /me.
        message = ChatMessage(int(user_id), name, text)
        for listener in tuple(self.listeners):
            self._tell(listener, listener.on_message, message)

    def _tell(self, listener: Listener, callback: Callable[[T], None], news: T) -> None:
        try:
            if listener in self.listeners:  # An earlier callback may have stopped it.
                callback(news)
        except Exception:
            # The connection is shared, so one listener's fault must not end it.
            logger.exception("A listener to the Twitch channel %s failed", self.name)
