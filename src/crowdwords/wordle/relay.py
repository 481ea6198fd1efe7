"""What a room's audiences and its referee say to each other over the bus.

Any of these can be lost. Reports, announcements and echoes are numbered, so the receiver notices,
and asks for everything again.
"""

from enum import IntEnum
from typing import Any, Literal

from msgspec import Struct, msgpack

from crowdwords.bus import Bus, Subject
from crowdwords.chat import ChatEvent, ChatStatus
from crowdwords.places import Participant
from crowdwords.wordle.game import Counts, RoomState

Action = Literal["start", "pause", "resume", "close", "skip", "next", "end", "rematch", "clue"]
Vote = tuple[int, str, int, int]
"""A voter, their word, its stamp (milliseconds on the referee's clock) and their board."""

MOST_IN_A_REPORT = 5000  # This keeps a report far below NATS's 1 MB, and its counting brief.
CLOCK_STEP = 1 << 40
"""A referee's clock starts at this many times its fence, and so after all earlier referees'."""


class Phase(IntEnum):
    """Where a round is. The lobby and a pause are not phases: they stop the clock in any."""

    COUNTDOWN = -1
    """A match is about to start."""
    WAITING = 0
    """Nobody has voted, so no timer runs."""
    VOTING = 1
    CHAT = 2
    """Time is up for browsers, while chat has the stream's delay still to come."""
    CLOSING = 3
    """The audiences have been told to stop, and their last votes are on the way."""
    STORING = 4
    """The row is decided, and is announced once it is stored."""
    OVER = 5
    """The game has ended."""


class Cause(IntEnum):
    """Why there is an announcement, which decides the message that sockets get."""

    OTHER = 0
    VOTING_STARTED = 1
    CLOSING = 2
    ROW_PLAYED = 3
    GAME_STARTED = 4


class _Note(Struct, tag=True, array_like=True, gc=False):
    pass


class Report(_Note):
    """What has happened in an audience since its last report."""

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
    """This replaces all that it said before. Its numbers run on, so a lost one leaves a gap."""


class Farewell(_Note):
    audience: str


class Question(_Note):
    id: str
    about: Literal["counts", "roster", "present"]


class Command(_Note):
    """A host's wish. It is sent again until it is answered, and carried out once."""

    id: str
    verb: Action | Literal["configure", "strike", "allow", "use_list", "forget_players"]
    game: int
    """The number of the game that the host had in mind."""
    word: str = ""
    changes: dict[str, Any] = {}
    list_number: int = 0


class Relayed(_Note):
    """Chat from the JSON call. It is sent again until it is answered, and heard once."""

    id: str
    events: list[ChatEvent]
    address: str | None


class OverlayNews(_Note):
    json: bytes


class Announcement(_Note):
    """All that an audience needs to know."""

    fence: int
    """This is higher for each new referee of the room."""
    version: int
    clock: int
    cause: Cause
    phase: Phase
    room: RoomState
    """As `board.without_secrets` leaves it."""
    counts: list[Counts]
    """For each board."""
    timer_ms: tuple[int, int] = (0, 0)
    """The time left, and the whole time."""
    proposer: Participant | None = None
    left_out: int = 0
    """How many listed words are struck and unplayed, less the played ones no longer listed."""


class Tick(_Note):
    """The counts, about once a second while they change."""

    fence: int
    version: int
    """The version of the latest announcement."""
    clock: int
    echoes: int
    """The number of the latest echo."""
    counts_version: int
    counts: list[Counts]
    """For each board."""
    streams: list[tuple[str, ...]]


class Echo(_Note):
    """The standing votes of players who are, or were, in more than one audience."""

    number: int
    tag: int
    votes: list[Vote]


class StartAfresh(_Note):
    audience: str


class Reply(_Note):
    id: str
    refusal: tuple[int, str, str] | None = None
    """The status, the code and the message in English."""
    wording: tuple[tuple[str, ...], dict[str, int | str]] | None = None
    """What makes that message a `Text` again, for the caller's process to translate."""
    counts: list[Counts] = []
    players: list[tuple[int, str | None]] = []
    """Ids, each with its vote."""
    viewers: list[Participant] = []
    """Those of `players` who are in chat, and may not be stored yet."""
    chat_status: ChatStatus = ChatStatus.OFF


ToReferee = Report | Farewell | Question | Command | Relayed
ToAudiences = Announcement | Tick | Echo | StartAfresh | Reply | OverlayNews
_TO_REFEREE = msgpack.Decoder(ToReferee)
_TO_AUDIENCES = msgpack.Decoder(ToAudiences)


class Relay:
    """One room's two subjects on the bus."""

    __slots__ = ("bus", "to_audiences", "to_referee")

    def __init__(self, bus: Bus, place_key: int) -> None:
        self.bus = bus
        self.to_referee = Subject[ToReferee](bus, f"wordle.{place_key}.up", _TO_REFEREE)
        self.to_audiences = Subject[ToAudiences](bus, f"wordle.{place_key}.down", _TO_AUDIENCES)
