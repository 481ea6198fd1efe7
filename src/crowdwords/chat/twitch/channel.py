"""A Twitch channel: its name as hosts type it, its listeners, and what they are told."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import parse_qs, urlsplit

from crowdwords.chat.source import TWITCH, TWITCH_USER, ChatBan, ChatEvent, ChatMessage, ChatStatus
from crowdwords.chat.twitch.irc import Line, unescape
from crowdwords.text import t

logger = logging.getLogger(__name__)
T = TypeVar("T")

_LOGIN = re.compile("[a-z0-9_]{1,25}")
# Parts of a path that come before the channel, as in /popout/moderator/{channel}/chat.
_PATH_PREFIXES = frozenset({"", "popout", "embed", "moderator", "u"})
_NOT_CHANNELS = frozenset({"videos", "directory", "search", "settings", "team", "collections"})
_CHANNEL_HOSTS = re.compile(r"(?:(?:www|m|go|player|dashboard)\.)?twitch\.tv")


def channel_name(text: str) -> str:
    """The channel's login, from a name, @name, #name or a pasted link. Else a ValueError."""
    text = text.strip().lower()
    name = _channel_in_link(text) if "/" in text else text.lstrip("@#")
    if not _LOGIN.fullmatch(name):
        raise ValueError(
            t(
                "That is not a Twitch channel. Type its name (letters, digits and underscores), "
                "or paste a link such as https://www.twitch.tv/name."
            )
        )
    return name


def _channel_in_link(link: str) -> str:
    try:
        url = urlsplit(link if "://" in link else f"//{link}")
    except ValueError:
        return ""
    if not _CHANNEL_HOSTS.fullmatch(url.hostname or ""):
        return ""
    candidates = [part for part in url.path.split("/") if part not in _PATH_PREFIXES]
    name = next(iter(candidates or parse_qs(url.query).get("channel", [])), "")
    return "" if name in _NOT_CHANNELS else name


@dataclass(eq=False)
class Listener:
    on_event: Callable[[ChatEvent], None]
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
        """Passes on a PRIVMSG or a CLEARCHAT, unless shared chat repeated it from a partner."""
        tags = line.tags()
        user = tags.get("user-id" if line.command == "PRIVMSG" else "target-user-id", "")
        origin = tags.get("source-room-id")
        if not TWITCH_USER.fullmatch(user) or (origin and origin != tags.get("room-id")):
            return
        event: ChatEvent = ChatBan(TWITCH, user)
        if line.command == "PRIVMSG":
            name = unescape(tags.get("display-name", "")).strip() or line.nick
            text = line.text.removeprefix("\x01ACTION ").removesuffix("\x01")  # Sent with /me.
            event = ChatMessage(TWITCH, user, name, text)
        for listener in tuple(self.listeners):
            self._tell(listener, listener.on_event, event)

    def _tell(self, listener: Listener, callback: Callable[[T], None], news: T) -> None:
        try:
            if listener in self.listeners:  # An earlier callback may have stopped it.
                callback(news)
        except Exception:
            # The connection is shared, so one listener's fault must not end it.
            logger.exception("A listener to the Twitch channel %s failed", self.name)
