"""A room's ear on its Twitch channel. Someone in chat is the voter with minus their user id."""

import time
from collections.abc import Callable

from crowdwords.chat.twitch import ChatMessage, ChatStatus, TwitchChat, guess_in
from crowdwords.wordle.options import Options
from crowdwords.words.decency import is_decent

_MOST_NAMES = 100_000


class Chat:
    def __init__(self, twitch: TwitchChat, on_guess: Callable[[int, str], bool]) -> None:
        """`on_guess` returns whether the guess was counted."""
        self.status = "off"
        self.voters: dict[int, str] = {}
        """The name of each who has voted in this game."""
        self._twitch = twitch
        self._on_guess = on_guess
        self._options = Options()
        self._stop: Callable[[], None] | None = None
        self._deaf_until = 0.0

    def follow(self, options: Options) -> None:
        channel, before = options.twitch_channel, self._options.twitch_channel
        self._options = options
        if channel != before:
            self.close()
            if channel:
                self.status = ChatStatus.CONNECTING.value
                self._stop = self._twitch.listen(channel, self._on_message, self._on_status)

    def board_changed(self) -> None:
        """Viewers will not see the change until the stream's delay has passed."""
        self._deaf_until = time.monotonic() + self._options.chat_delay

    def public_name(self, voter: int) -> str:
        name = self.voters.get(voter, "")
        return name if name and is_decent(name) else "Someone in chat"

    def close(self) -> None:
        if self._stop is not None:
            self._stop()
        self._stop, self.status = None, "off"

    def _on_status(self, status: ChatStatus) -> None:
        self.status = status.value

    def _on_message(self, message: ChatMessage) -> None:
        if time.monotonic() < self._deaf_until:
            return
        guess, voter = guess_in(message.text, self._options.chat_command), -message.user_id
        if guess is not None and self._on_guess(voter, guess) and len(self.voters) < _MOST_NAMES:
            self.voters[voter] = message.name[:25]
