"""What goes into a room's RoundMachine, and what comes out of it."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from crowdwords.errors import Refusal
from crowdwords.places.lessons import Round
from crowdwords.wordle.game import Game, RoomState
from crowdwords.wordle.points import ClosedRound
from crowdwords.wordle.relay import Cause, Command, Report, Vote


class Now(Struct, frozen=True, gc=False):
    steady: float
    """Seconds on a clock that never jumps, for timers."""
    unix: float


# These are the events, together with an audience's Report and a host's Command.


class ChatVote(Struct):
    voter: int
    word: str
    team: int = 1


class Withdrawal(Struct):
    """A voter's vote no longer counts, though they may vote again."""

    voter: int


class BansChanged(Struct):
    banned: Collection[int]


class TeamsChanged(Struct):
    count: int
    teams: Mapping[int, int]


class AudienceLeft(Struct):
    audience: str


class BusDown(Struct):
    """Votes may be stuck in other processes. This is repeated for as long as it lasts."""


class Stored(Struct):
    """The answer to a Store."""

    failure: Refusal | None = None


class TimePassed(Struct):
    """The time is now `wake_at`, or later."""


# These are the effects.


class Store(Struct):
    """Store this state, and answer with Stored. The machine takes the state up only then."""

    room: RoomState
    ended: Game | None = None
    must_succeed: bool = True
    """Try until it does. A commit that seemed to fail may have put an answer in the history."""
    rounds: Sequence[ClosedRound] = ()
    """The rounds of the `ended` game, if its votes earn points."""
    closed: Round | None = None
    """The round that has just closed, if the room has a list and so a lesson."""


class Announce(Struct):
    cause: Cause


class Counted(Struct):
    """These votes changed the tally. Given to a new machine in order, they restore the round."""

    votes: list[Vote]


class ReportMissed(Struct):
    audience: str


class RoundClosed(Struct):
    votes: ClosedRound


class Answer(Struct):
    command: str
    refusal: Refusal | None = None


Event = (
    (Report | Command | ChatVote | Withdrawal | BansChanged | AudienceLeft | BusDown | Stored)
    | TeamsChanged
    | TimePassed
)
Effect = Store | Announce | Counted | ReportMissed | RoundClosed | Answer
