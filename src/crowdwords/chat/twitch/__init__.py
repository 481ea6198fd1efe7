"""Reads Twitch chat over its IRC WebSocket. It only listens, and knows nothing of rooms."""

from crowdwords.chat.twitch.channel import ChatMessage, ChatStatus
from crowdwords.chat.twitch.chat import TwitchChat
from crowdwords.chat.twitch.typed import channel_name, guess_in

__all__ = ["ChatMessage", "ChatStatus", "TwitchChat", "channel_name", "guess_in"]
