"""A match, in either game: a lobby, a countdown, play, a podium, and then a rematch. Pure.

The phase follows from stored times, so a match needs no timer to outlast a restart or a failover.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from crowdwords.errors import Refusal
from crowdwords.text import t

MatchPhase = Literal["lobby", "countdown", "play", "podium"]
COUNTDOWN_SECONDS = 3
PODIUM_SECONDS = 12
"""In a game that chat plays, the next match starts by itself after this long."""


class Match(Struct, frozen=True):
    """Times are Unix seconds. Endless play is a match that is never given an end."""

    number: int = 1
    in_lobby: bool = False
    starts_at: float = 0
    ends_at: float | None = None

    def phase(self, now: float) -> MatchPhase:
        if self.in_lobby:
            return "lobby"
        if self.ends_at is not None and now >= self.ends_at:
            return "podium"
        return "countdown" if now < self.starts_at else "play"

    def started(self, now: float, countdown: bool) -> "Match":
        if not self.in_lobby:
            raise Refusal(409, "not_now", t("The game has already started."))
        return replace(self, in_lobby=False, starts_at=now + COUNTDOWN_SECONDS * countdown)

    def ending(self, at: float | None) -> "Match":
        return replace(self, ends_at=at)

    def rematch(self, now: float, countdown: bool) -> "Match":
        if self.phase(now) != "podium":
            raise Refusal(409, "not_now", t("The match is not over yet."))
        return Match(self.number + 1, in_lobby=True).started(now, countdown)


class Honour(NamedTuple):
    """Something that one player did best in a match."""

    kind: str
    participant: int
    word: str | None
    value: int


class MatchStatus(NamedTuple):
    """What a game tells the calls that both games share."""

    number: int
    phase: MatchPhase
    is_match: bool
    """False for endless play, which may still have a lobby and teams."""
    team_wins: Sequence[int] = ()
    """Where teams are ranked by something other than points, each team's number of those."""
    honours: Sequence[Honour] = ()
    """Candidates, best first. The podium shows the first of each kind who is not removed."""
    list_found: bool = False
    """Outside a match, every word of the host's list has been found or played."""
    keeps_words: bool = False
    """True if a player must not be told the listed words that they lack, even at the podium."""
