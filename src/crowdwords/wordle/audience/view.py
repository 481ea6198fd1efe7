"""The room as this process last heard of it."""

import time

from msgspec.structs import replace

from crowdwords.places import Access
from crowdwords.realtime import frame
from crowdwords.wordle.messages import (
    Board,
    GameStart,
    GameUpdate,
    Hold,
    Initial,
    Live,
    Message,
    Sync,
    Timer,
    VotingStarted,
    encode,
)
from crowdwords.wordle.relay import Announcement, Cause

_A_RUSH = 100
_SHARED_SECONDS = 0.02


class View:
    def __init__(self, access: Access, news: Announcement) -> None:
        self._access = access
        self.take(news)

    def take(self, news: Announcement) -> None:
        self.news = news
        self.live = news.board.live
        self._received_at = time.monotonic()
        self._greeting: tuple[object, bytes] = None, b""

    def is_older_than(self, fence: int, version: int) -> bool:
        return (self.news.fence, self.news.version) < (fence, version)

    def board(self, live: Live | None = None) -> Board:
        board, place = self.news.board, self._access.place
        info = replace(board.info, title=place.title, locked=place.locked)
        return replace(board, timer=self._timer(), live=live or self.live, info=info)

    def greeting(self, players_here: int, vote: int | None) -> bytes:
        """The framed Initial. A rush of joins shares one, since the next LiveData corrects it."""
        rough_count = players_here if players_here < _A_RUSH else None
        moment = (
            time.monotonic() // _SHARED_SECONDS,
            rough_count,
            vote,
            self._access.place,
            self.live,
        )
        if moment != self._greeting[0]:
            # The referee may have yet to hear of the newest players.
            live = replace(self.live, players=max(self.live.players, players_here))
            board = self.board(live)
            self._greeting = moment, frame(encode(Initial(board, vote), board.length))
        return self._greeting[1]

    def message_since(self, before: Announcement) -> Message | None:
        """What tells a socket that knew `before` of the latest news."""
        news, board = self.news, self.news.board
        consecutive = (news.fence, news.version) == (before.fence, before.version + 1)
        match news.cause if consecutive else Cause.OTHER:
            case Cause.VOTING_STARTED:
                return VotingStarted(board.timer, board.live.top[0].word)
            case Cause.CLOSING:
                return None
            case Cause.ROW_PLAYED:
                row = board.rows[-1]
                return GameUpdate(
                    board.state, board.tag, board.hold, board.timer, row, board.ending
                )
        return (Sync if board.game == before.board.game else GameStart)(self.board())

    def _timer(self) -> Timer:
        timer = self.news.board.timer
        if self.news.board.hold is Hold.PAUSED:
            return timer
        passed_ms = round((time.monotonic() - self._received_at) * 1000)
        return Timer(max(0, timer.left_ms - passed_ms), timer.total_ms)
