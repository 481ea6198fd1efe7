"""The rules of a word search that a stream's chat plays. Pure."""

from msgspec import Struct
from msgspec.structs import replace

_FIRST_POINTS_A_MINUTE = 10
_GROWTH = 1.35
_HIGHEST_TARGET = 1_000_000


class ChatRules(Struct, frozen=True):
    """It is stored as JSON, so its fields are a storage format."""

    twitch_channel: str = ""
    chat_relay: bool = False
    chat_command: bool = False
    stream_delay_seconds: float = 0

    @property
    def is_on(self) -> bool:
        return bool(self.twitch_channel) or self.chat_relay


class Level(Struct, frozen=True):
    """What chat plays for in one match. It is stored as JSON too."""

    number: int = 1
    best: int = 1
    seconds: int = 180
    """The length of the match, which the target follows."""

    @property
    def target(self) -> int:
        """Chat clears the level with this many points, which is always more than for the last."""
        first = _FIRST_POINTS_A_MINUTE * self.seconds / 60
        grown = min(first * _GROWTH ** (self.number - 1), _HIGHEST_TARGET)
        return 5 * (max(1, round(grown / 5)) + self.number - 1)

    def after(self, points: int) -> "Level":
        """Chat goes up a level if it reached the target, and otherwise starts again."""
        number = self.number + 1 if points >= self.target else 1
        return replace(self, number=number, best=max(self.best, number))
