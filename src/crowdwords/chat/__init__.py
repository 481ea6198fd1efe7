"""Reads the chats of streaming services. It knows nothing of rooms or worlds."""

from crowdwords.chat.source import (
    ChatBan,
    ChatEvent,
    ChatListener,
    ChatMessage,
    ChatSource,
    ChatStatus,
    guess_in,
)

__all__ = [
    "ChatBan",
    "ChatEvent",
    "ChatListener",
    "ChatMessage",
    "ChatSource",
    "ChatStatus",
    "guess_in",
]
