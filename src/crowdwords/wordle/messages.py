"""What the server says to a socket, and its bytes. docs/protocol-wordle.md gives the layouts.

Words and marks are packed integers here. board.py makes these structs from the model in game.py.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import ClassVar

from msgspec import Struct

from crowdwords.bits import BitReader, BitWriter
from crowdwords.players.tokens import PLAYER_ID_BITS
from crowdwords.wordle.options import ROWS
from crowdwords.wordle.packing import LETTER_BITS, MARK_BITS, TAG_BITS
from crowdwords.wordle.words import Reason as Reason

TYPE_BITS = 3
KIND_BITS = 5
ROOM_TYPE = 7


class State(IntEnum):
    WAITING = 0
    VOTING = 1
    WON = 2
    LOST = 3


class Hold(IntEnum):
    NONE = 0
    LOBBY = 1
    PAUSED = 2
    CHAT = 3
    NEXT = 4
    FINISHED = 5


class Part(Struct, frozen=True, gc=False):
    """Parts hold only numbers, text and other parts, so the collector can ignore them."""


class Timer(Part, frozen=True):
    left_ms: int = 0
    total_ms: int = 0


class Count(Part, frozen=True):
    word: int
    votes: int


class Row(Part, frozen=True):
    word: int
    marks: int
    votes: int
    total: int


class Live(Part, frozen=True):
    players: int = 0
    votes: int = 0
    top: tuple[Count, ...] = ()


class Recap(Part, frozen=True):
    remaining: int
    runners_up: tuple[Count, ...]


class Record(Part, frozen=True):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    largest_crowd: int = 0
    distribution: tuple[int, ...] = (0,) * ROWS


class Ending(Part, frozen=True):
    answer: int
    proposer: str
    proposer_id: int
    recaps: tuple[Recap, ...]
    record: Record


class Info(Part, frozen=True):
    hard_mode: bool = False
    instant: bool = False
    nicknames: bool = False
    chat_only: bool = False
    chat_command: bool = False
    hide_code: bool = False
    locked: bool = False
    listed_used: int = 0
    listed: int = 0
    title: str = ""
    clue: str = ""
    channel: str = ""


INFO_FLAGS = Info.__struct_fields__[:7]


class Board(Part, frozen=True):
    state: State
    tag: int
    hold: Hold
    length: int
    game: int
    timer: Timer
    rows: tuple[Row, ...]
    ending: Ending | None
    live: Live
    info: Info


class Message(Part, frozen=True):
    code: ClassVar[int]
    """The type, and for a Room message its kind too."""


class Initial(Message, frozen=True):
    code = 0
    board: Board
    vote: int | None


class VotingStarted(Message, frozen=True):
    code = 1
    timer: Timer
    word: int


class GameUpdate(Message, frozen=True):
    code = 2
    state: State
    tag: int
    hold: Hold
    timer: Timer
    row: Row
    ending: Ending | None


class LiveData(Message, frozen=True):
    code = 3
    state: State
    live: Live


class GameStart(Message, frozen=True):
    code = 4
    board: Board


class VoteStream(Message, frozen=True):
    code = 5
    words: tuple[int, ...]


class Response(Message, frozen=True):
    code = 6
    reason: Reason


class Heartbeat(Message, frozen=True):
    code = ROOM_TYPE | 0 << TYPE_BITS


class Sync(Message, frozen=True):
    code = ROOM_TYPE | 1 << TYPE_BITS
    board: Board


class YourVote(Message, frozen=True):
    code = ROOM_TYPE | 2 << TYPE_BITS
    tag: int
    vote: int | None


class Struck(Message, frozen=True):
    code = ROOM_TYPE | 3 << TYPE_BITS
    word: int


class MatchUpdate(Message, frozen=True):
    code = ROOM_TYPE | 4 << TYPE_BITS
    json: bytes


class YourPoints(Message, frozen=True):
    code = ROOM_TYPE | 5 << TYPE_BITS
    json: bytes


class SecretBallot(Message, frozen=True):
    code = ROOM_TYPE | 6 << TYPE_BITS
    on: bool


class Spelling(Message, frozen=True):
    code = ROOM_TYPE | 7 << TYPE_BITS
    json: bytes


class OverlayNews(Message, frozen=True):
    code = ROOM_TYPE | 12 << TYPE_BITS
    json: bytes


def encode(message: Message, length: int) -> bytes:
    """`length` is that of the game's words."""
    out = _Writer(length)
    out.write(message.code, TYPE_BITS + (KIND_BITS if message.code >= ROOM_TYPE else 0))
    match message:
        case LiveData(state, live):
            out.write(state, 2).live(live)
        case VoteStream(words):
            out.write(len(words), 4)
            for word in words:
                out.word(word)
        case Initial(board, vote):
            out.board(board)
            out.vote(vote)
        case VotingStarted(timer, word):
            out.timer(timer)
            out.word(word)
        case GameUpdate(state, tag, hold, timer, row, ending):
            out.write(state, 2).write(tag, TAG_BITS).write(hold, 3).timer(timer)
            out.row(row)
            out.ending(ending)
        case GameStart(board) | Sync(board):
            out.board(board)
        case Response(reason):
            out.write(reason, 5)
        case YourVote(tag, vote):
            out.write(tag, TAG_BITS).vote(vote)
        case Struck(word):
            out.word(word)
        case SecretBallot(on):
            out.write(on, 1)
        case MatchUpdate(json) | OverlayNews(json) | Spelling(json) | YourPoints(json):
            return out.finish() + json
    return out.finish()


class _Writer(BitWriter):
    __slots__ = ("_length",)

    def __init__(self, length: int) -> None:
        super().__init__()
        self._length = length

    def word(self, word: int) -> None:
        self.write(word, LETTER_BITS * self._length)

    def vote(self, vote: int | None) -> None:
        self.write(vote is not None, 1)
        if vote is not None:
            self.word(vote)

    def timer(self, timer: Timer) -> None:
        self.counts(timer.left_ms, timer.total_ms)

    def row(self, row: Row) -> None:
        self.word(row.word)
        self.write(row.marks, MARK_BITS * self._length).counts(row.votes, row.total)

    def live(self, live: Live) -> None:
        self._ranking(live.top, live.players, live.votes)

    def ending(self, ending: Ending | None) -> None:
        if ending is None:
            return
        self.word(ending.answer)
        self.text(ending.proposer).write(ending.proposer_id, PLAYER_ID_BITS)
        for recap in ending.recaps:
            self._ranking(recap.runners_up, recap.remaining)
        record = ending.record
        totals = record.games, record.wins, record.streak, record.best_streak, record.largest_crowd
        self.counts(*totals, *record.distribution)

    def board(self, board: Board) -> None:
        self.write(board.state, 2).write(board.tag, TAG_BITS).write(board.hold, 3)
        self.write(board.length, 4).counts(board.game).timer(board.timer)
        self.write(len(board.rows), 3)
        for row in board.rows:
            self.row(row)
        self.ending(board.ending)
        self.live(board.live)
        info = board.info
        for flag in INFO_FLAGS:
            self.write(getattr(info, flag), 1)
        self.counts(info.listed_used, info.listed)
        self.text(info.title).text(info.clue).text(info.channel)

    def _ranking(self, ranked: Sequence[Count], *totals: int) -> None:
        self.write(len(ranked), 2).counts(*totals, *[each.votes for each in ranked])
        for each in ranked:
            self.word(each.word)


def decode(data: bytes, board: Board | None) -> Message | None:
    """`board` is the room before this message, which sizes its words and its recap.

    Returns None for a kind that this version does not know. Raises ValueError for nonsense.
    """
    source = _Reader(data, board.length if board else 0)
    code = source.read(TYPE_BITS)
    if code == ROOM_TYPE:
        code |= source.read(KIND_BITS) << TYPE_BITS
    match code:
        case LiveData.code:
            return LiveData(State(source.read(2)), source.live())
        case Initial.code:
            return Initial(source.board(), source.vote())
        case VotingStarted.code:
            return VotingStarted(source.timer(), source.word())
        case GameUpdate.code:
            state, tag, hold = source.phase()
            timer, row, rows = source.timer(), source.row(), len(board.rows) + 1 if board else 1
            return GameUpdate(state, tag, hold, timer, row, source.ending(state, rows))
        case GameStart.code:
            return GameStart(source.board())
        case VoteStream.code:
            return VoteStream(tuple(source.word() for _ in range(source.read(4))))
        case Response.code:
            return Response(Reason(source.read(5)))
        case Heartbeat.code:
            return Heartbeat()
        case Sync.code:
            return Sync(source.board())
        case YourVote.code:
            return YourVote(source.read(TAG_BITS), source.vote())
        case MatchUpdate.code:
            return MatchUpdate(data[1:])
        case OverlayNews.code:
            return OverlayNews(data[1:])
        case YourPoints.code:
            return YourPoints(data[1:])
        case Spelling.code:
            return Spelling(data[1:])
        case Struck.code:
            return Struck(source.word())
        case SecretBallot.code:
            return SecretBallot(bool(source.read(1)))
    return None


class _Reader(BitReader):
    __slots__ = ("_length",)

    def __init__(self, data: bytes, length: int) -> None:
        super().__init__(data)
        self._length = length

    def word(self) -> int:
        return self.read(LETTER_BITS * self._length)

    def vote(self) -> int | None:
        return self.word() if self.read(1) else None

    def phase(self) -> tuple[State, int, Hold]:
        return State(self.read(2)), self.read(TAG_BITS), Hold(self.read(3))

    def timer(self) -> Timer:
        return Timer(*self.counts(2))

    def row(self) -> Row:
        return Row(self.word(), self.read(MARK_BITS * self._length), *self.counts(2))

    def live(self) -> Live:
        (players, votes), top = self._ranking(totals=2)
        return Live(players, votes, top)

    def ending(self, state: State, rows: int) -> Ending | None:
        if state < State.WON:
            return None
        answer, proposer, proposer_id = self.word(), self.text(), self.read(PLAYER_ID_BITS)
        rankings = [self._ranking(totals=1) for _ in range(rows)]
        recaps = tuple(Recap(remaining, runners_up) for (remaining,), runners_up in rankings)
        games, wins, streak, best_streak, crowd, *distribution = self.counts(5 + ROWS)
        record = Record(games, wins, streak, best_streak, crowd, tuple(distribution))
        return Ending(answer, proposer, proposer_id, recaps, record)

    def board(self) -> Board:
        state, tag, hold = self.phase()
        self._length = self.read(4)
        (game,), timer = self.counts(1), self.timer()
        rows = tuple(self.row() for _ in range(self.read(3)))
        ending, live = self.ending(state, len(rows)), self.live()
        flags = {flag: bool(self.read(1)) for flag in INFO_FLAGS}
        used, listed = self.counts(2)
        title, clue, channel = self.text(), self.text(), self.text()
        info = Info(
            **flags, listed_used=used, listed=listed, title=title, clue=clue, channel=channel
        )
        return Board(state, tag, hold, self._length, game, timer, rows, ending, live, info)

    def _ranking(self, totals: int) -> tuple[list[int], tuple[Count, ...]]:
        counts = self.counts(totals + self.read(2))
        return counts[:totals], tuple(Count(self.word(), votes) for votes in counts[totals:])
