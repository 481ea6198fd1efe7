"""A player's or a spectator's view of a Crowd Wordle room."""

import asyncio
import json
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed

from crowdwords.client.api import Api, Player
from crowdwords.client.connection import Connection
from crowdwords.wordle import messages as m
from crowdwords.wordle.marks import mark
from crowdwords.wordle.packing import spell_marks, unpack, vote_frame
from crowdwords.words.language import ENGLISH, language


class Row(NamedTuple):
    word: str
    marks: str
    """For each letter: (c)orrect, (p)resent or (a)bsent."""


class Leader(NamedTuple):
    word: str
    votes: int


def fits(word: str, rows: Iterable[Row]) -> bool:
    """Whether `word` could be the answer after these rows."""
    length = len(word)
    return all(len(guess) == length and mark(guess, word) == marks for guess, marks in rows)


def apply(board: m.Board, message: m.Message | None) -> m.Board:
    """The board after one more message. web/src/wordle/room.ts does the same for the pages."""
    live = board.live
    match message:
        case m.Initial(board) | m.GameStart(board) | m.Sync(board):
            return _with_final_count(board)
        case m.VotingStarted(timer, word):
            live = live if live.top else m.Live(live.players, 1, (m.Count(word, 1),))
            return replace(board, state=m.State.VOTING, timer=timer, live=live)
        case m.GameUpdate(state, tag, hold, timer, row, ending):
            board = replace(board, state=state, tag=tag, hold=hold, timer=timer, ending=ending)
            board = replace(board, rows=(*board.rows, row), live=m.Live(live.players))
            return _with_final_count(board)
        case m.LiveData(state, live):
            return replace(board, state=state, live=live)
        case m.Struck(word):
            top = tuple(count for count in live.top if count.word != word)
            return replace(board, live=replace(live, top=top))
    return board


def _with_final_count(board: m.Board) -> m.Board:
    """An ended game shows its last round's result, which may be newer than the last LiveData."""
    if not (board.ending and board.rows):
        return board
    last, recap = board.rows[-1], board.ending.recaps[-1]
    top = (m.Count(last.word, last.votes), *recap.runners_up)[:3]
    return replace(board, live=m.Live(board.live.players, last.total, top))


@dataclass
class _Ballot:
    word: str
    round: tuple[int, int]
    reason: m.Reason | None = None


class Room(Connection):
    board: m.Board
    """Everything that the server has said, with words packed as on the wire."""

    def __init__(self, api: Api, room: str, player: Player | None) -> None:
        super().__init__(api, f"/ws/wordle/{room}", player)
        self.stream: list[str] = []
        """A sample of the words most recently voted for in this round."""
        self.match: dict[str, Any] | None = None
        """The latest MatchUpdate, in a room with matches or teams."""
        self.points: dict[str, Any] | None = None
        """The latest YourPoints."""
        self.secret_ballot = False
        """Whether this game has one, in which case `top` and `stream` are empty until it ends."""
        self.language = ENGLISH
        """The room's letters and words: its `code`, `alphabet` and `dictionary`."""
        self.any_guess = False
        """Whether any letters are a valid guess."""
        self._spellings: dict[str, str] = {}
        self._standing: int | None = None
        self._room = room
        self._vote: _Ballot | None = None
        self._unanswered: deque[_Ballot] = deque()
        self._timer_heard_at = 0.0
        self._last_round: tuple[int, int] | None = None

    async def __aenter__(self) -> Self:
        """The room's language follows its first message, and so arrives before a ping's answer."""
        await super().__aenter__()
        assert self._socket is not None
        try:
            with suppress(ConnectionClosed):
                await (await self._socket.ping())
        except asyncio.CancelledError:
            await self.__aexit__()
            raise
        return self

    @property
    def round(self) -> tuple[int, int]:
        """Differs for every round: the game's number, and the round's tag."""
        return self.board.game, self.board.tag

    @property
    def is_open(self) -> bool:
        """Whether a vote would count now."""
        board = self.board
        playing = board.state < m.State.WON and board.hold is m.Hold.NONE
        return self.connected and playing and not board.info.chat_only

    @property
    def rows(self) -> list[Row]:
        length = self.board.length
        return [Row(self._spell(r.word), spell_marks(r.marks, length)) for r in self.board.rows]

    @property
    def top(self) -> list[Leader]:
        """Up to three words. The first would win now."""
        return [Leader(self._spell(each.word), each.votes) for each in self.board.live.top]

    @property
    def answer(self) -> str | None:
        """None until the game is over."""
        return self._spell(self.board.ending.answer) if self.board.ending else None

    @property
    def spelling(self) -> str | None:
        """The answer as it is written, such as "la canción" for "cancion"."""
        return self.answer and self._spellings.get(self.answer, self.answer)

    @property
    def my_vote(self) -> str | None:
        return self._vote.word if self._vote and self._vote.round == self.round else None

    @property
    def seconds_left(self) -> float:
        """Of the vote, or of the wait for the next game. 0 when no timer runs."""
        passed = 0 if self.board.hold is m.Hold.PAUSED else monotonic() - self._timer_heard_at
        return max(0, self.board.timer.left_ms / 1000 - passed)

    async def next_round(self) -> None:
        """Waits for an open round other than the one at which this last returned."""
        await self.until(lambda: self.is_open and self.round != self._last_round)
        self._last_round = self.round

    async def vote(self, word: str) -> m.Reason:
        """Votes in this round, or changes the vote. Returns COUNTED, or why not."""
        ballot = _Ballot(self.language.fold(word), self.round)
        if not self.language.can_spell(ballot.word) or len(ballot.word) != self.board.length:
            return m.Reason.NOT_A_WORD
        await self.until(lambda: self.connected)
        await self._cast(ballot)
        await self.until(lambda: ballot.reason is not None)
        assert ballot.reason is not None
        return ballot.reason

    async def set_nickname(self, nickname: str) -> None:
        """Names this player in a room that has nicknames on. It needs no open connection."""
        path, token = f"/api/wordle/{quote(self._room)}/me", self.player and self.player.token
        await self._api.call("PUT", path, {"nickname": nickname}, secret=token or None)

    async def _cast(self, ballot: _Ballot) -> None:
        if ballot.round == self.round:
            self._unanswered.append(ballot)
            await self._send(vote_frame(ballot.word, self.board.tag, self.language.alphabet))
        else:
            ballot.reason = m.Reason.TOO_LATE

    async def _receive(self, message: bytes, first: bool) -> None:
        event = m.decode(message, None if first else self.board)
        self.board = apply(event.board if isinstance(event, m.Initial) else self.board, event)
        if isinstance(event, m.Initial | m.GameStart | m.Sync | m.VotingStarted | m.GameUpdate):
            self._timer_heard_at = monotonic()
            if self.board.state is m.State.WAITING:
                self.stream = []
        if not isinstance(event, m.Spelling):
            self._standing = None
        match event:
            case m.Initial(_, vote):
                self.secret_ballot = self.any_guess = False
                self._standing = vote
                await self._resume(vote)
            case m.SecretBallot(on):
                self.secret_ballot = on
            case m.Spelling(body):
                self._follow_spelling(json.loads(body))
            case m.MatchUpdate(body):
                self.match = json.loads(body)
            case m.YourPoints(body):
                self.points = json.loads(body)
            case m.VoteStream(words):
                self.stream = list(map(self._spell, words))
            case m.Response(reason):
                ballot = self._unanswered.popleft()
                ballot.reason = reason
                if reason is m.Reason.COUNTED:
                    self._vote = ballot
            case m.YourVote(tag, vote) if tag == self.board.tag:
                self._vote = None if vote is None else _Ballot(self._spell(vote), self.round)
            case m.Struck(word) if self._spell(word) == self.my_vote:
                self._vote = None

    def _follow_spelling(self, said: dict[str, Any]) -> None:
        self.language = language(said["language"], said["alphabet"])
        self.any_guess = said["any_guess"]
        self._spellings = dict([said["answer"]] if said["answer"] else [])
        if self._standing is not None:  # It came with Initial, before the alphabet.
            self._vote = _Ballot(self._spell(self._standing), self.round)

    async def _resume(self, standing: int | None) -> None:
        """Casts again the votes that went unanswered, or one that a restarted server has lost."""
        ballots, self._unanswered = list(self._unanswered), deque()
        if standing is None and self._vote and not ballots:
            ballots = [self._vote]
        self._vote = None if standing is None else _Ballot(self._spell(standing), self.round)
        for ballot in ballots:
            await self._cast(ballot)

    def _spell(self, word: int) -> str:
        return unpack(word, self.board.length, self.language.alphabet)
