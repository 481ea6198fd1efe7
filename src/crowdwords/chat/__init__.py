"""Reads the chats of streaming services. It knows nothing of rooms or worlds."""

from crowdwords.chat.requests import RANK, request_in
from crowdwords.chat.source import (
    TWITCH,
    TWITCH_USER,
    ChatBan,
    ChatEvent,
    ChatListener,
    ChatMessage,
    ChatSource,
    ChatStatus,
    relay_refusal,
)

__all__ = [
    "RANK",
    "TWITCH",
    "TWITCH_USER",
    "ChatBan",
    "ChatEvent",
    "ChatListener",
    "ChatMessage",
    "ChatSource",
    "ChatStatus",
    "relay_refusal",
    "request_in",
]
