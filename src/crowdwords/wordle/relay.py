"""What a room's audiences and its referee say to each other over the bus.

Any of these can be lost. Reports, announcements and echoes are numbered, so the receiver notices,
and asks for everything again.
"""

import time
from enum import IntEnum
from typing import Any, Literal

from msgspec import Struct, msgpack

from crowdwords.bus import Bus, Subject
from crowdwords.wordle.messages import Board, Live, Record
from crowdwords.wordle.options import Options

Action = Literal["start", "pause", "resume", "close", "skip", "next", "clue"]
Vote = tuple[int, int, int]
"""Player, word and stamp."""

MOST_IN_A_REPORT = 5000  # Keeps a report far below NATS's 1 MB, and its counting brief.
_EPOCH_NS = time.time_ns() - time.monotonic_ns()


def stamp() -> int:
    """Orders one player's votes across processes. It follows the wall clock, but never jumps."""
    return _EPOCH_NS + time.monotonic_ns()


class _Note(Struct, tag=True, array_like=True, gc=False):
    pass


class Report(_Note):
    """An audience's news since its last report."""

    audience: str
    number: int
    tag: int
    joined: list[int] = []
    left: list[int] = []
    votes: list[Vote] = []
    stopped: bool = False
    """It takes no more votes for this round, and this report has the last of them."""
    behind: bool = False
    """It has missed an announcement or an echo."""
    afresh: bool = False
    """Forget what it said before. Its numbers run on, so that losing this one leaves a gap."""


class Farewell(_Note):
    audience: str


class Request(_Note):
    """Sent again until it is answered, and carried out once."""

    id: str
    verb: Literal["look", "roster", "act", "configure", "strike", "allow"]
    game: int
    """The game that the asker had in mind."""
    action: Action | None = None
    word: str = ""
    changes: dict[str, Any] = {}


class Cause(IntEnum):
    OTHER = 0
    VOTING_STARTED = 1
    CLOSING = 2
    ROW_PLAYED = 3
    GAME_STARTED = 4


class Announcement(_Note):
    """All that an audience needs to know."""

    fence: int
    """Higher for each new referee of the room."""
    version: int
    cause: Cause
    board: Board
    closing: bool
    options: Options
    struck: tuple[str, ...]
    record: Record


class Tick(_Note):
    fence: int
    version: int
    """Of the latest announcement."""
    echoes: int
    """The number of the latest echo."""
    live_version: int
    live: Live
    stream: tuple[int, ...]


class Echo(_Note):
    """The standing votes of players who are, or were, in more than one audience."""

    number: int
    tag: int
    votes: list[Vote]


class StartAfresh(_Note):
    audience: str


class Present(Struct, array_like=True):
    id: int
    word: int | None
    chat_name: str | None


class Reply(_Note):
    id: str
    refusal: tuple[int, str, str] | None = None
    live: Live = Live()
    roster: list[Present] = []
    chat_status: str = "off"


Upward = Report | Farewell | Request
Downward = Announcement | Tick | Echo | StartAfresh | Reply
_UPWARD = msgpack.Decoder(Upward)
_DOWNWARD = msgpack.Decoder(Downward)


class Relay:
    __slots__ = ("bus", "down", "up")

    def __init__(self, bus: Bus, place_key: int) -> None:
        self.bus = bus
        self.up = Subject[Upward](bus, f"wordle.{place_key}.up", _UPWARD)
        self.down = Subject[Downward](bus, f"wordle.{place_key}.down", _DOWNWARD)
