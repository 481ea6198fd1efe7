"""A room's settings. docs/protocol-wordle.md says what each means."""

from dataclasses import dataclass
from typing import Any, Literal

ROWS = 6
Preset = Literal["friends", "classroom", "stream", "solo"]


@dataclass(frozen=True, slots=True)
class Options:
    """Those that only Crowd Wordle has. The rest belong to the room's Place."""

    vote_seconds: float = 10
    cooldown_seconds: float = 10
    hard_mode: bool = False
    strict_words: bool = False
    any_guess: bool = False
    close_early: bool = True
    voters_per_address: int = 0
    instant: bool = False
    lobby: bool = False
    wait_for_next: bool = False
    match_games: int = 0
    secret_ballot: bool = False
    clue_at_start: bool = False
    twitch_channel: str = ""
    chat_relay: bool = False
    chat_only: bool = False
    chat_command: bool = False
    stream_delay_seconds: float = 0

    @property
    def has_chat(self) -> bool:
        return bool(self.twitch_channel) or self.chat_relay


PRESETS: dict[Preset, dict[str, Any]] = {
    "friends": {},
    "classroom": {
        "lobby": True,
        "wait_for_next": True,
        "nicknames": True,
        "strict_words": True,
        "secret_ballot": True,
        "clue_at_start": True,
        "vote_seconds": 45,
    },
    "stream": {"voters_per_address": 5, "vote_seconds": 20, "hide_code": True},
    "solo": {"instant": True, "cooldown_seconds": 6},
}
