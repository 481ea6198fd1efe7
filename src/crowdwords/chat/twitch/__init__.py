"""The chat source for Twitch, which reads its IRC WebSocket and never writes to a chat."""

from crowdwords.chat.twitch.channel import channel_name
from crowdwords.chat.twitch.chat import TwitchChat

__all__ = ["TwitchChat", "channel_name"]
