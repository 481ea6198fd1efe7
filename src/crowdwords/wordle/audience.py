"""A room's sockets in one process: takes their votes, and passes on what the referee says."""

import time
from collections.abc import Iterator

from msgspec.structs import replace

from crowdwords.places import Access
from crowdwords.realtime import Socket, Topic, frame
from crowdwords.services import Services
from crowdwords.wordle import messages as m
from crowdwords.wordle.ballots import COUNTED, Ballots, Reporter
from crowdwords.wordle.board import wire_board, wire_live
from crowdwords.wordle.game import final_counts
from crowdwords.wordle.packing import pack
from crowdwords.wordle.relay import Announcement, Cause, Echo, Phase, Relay, StartAfresh, Tick
from crowdwords.wordle.words import RoomWords

_RESPONSES = [frame(m.encode(m.Response(reason), 0)) for reason in m.Reason]
_HEARTBEAT = frame(m.encode(m.Heartbeat(), 0))
_CLEAR_STREAM = frame(m.encode(m.VoteStream(()), 0))
_QUIET_SECONDS = 15
_TABS_TOLD = 32  # Without a bound, each vote of one token could cost thousands of writes.
_A_RUSH = 100
_SHARED_GREETING_SECONDS = 0.02


class Audience:
    """The room's SocketHandler."""

    most_unsent_bytes = 32 * 1024

    def __init__(
        self,
        access: Access,
        relay: Relay,
        words: RoomWords,
        services: Services,
        stored: Announcement,
    ) -> None:
        self.sockets = RoomSockets()
        self.ballots = Ballots(words, services, access.place.key)
        self.reporter = Reporter(relay, self.ballots, self.sockets.of_player)
        self.heard_at = time.monotonic()
        """When the referee last spoke."""
        self._access = access
        self._listed = words.listed
        self._bans = len(access.banned)
        self._counts_version = self._echoes = 0
        self._board: m.Board
        self._take(stored)

    def board(self) -> m.Board:
        """The room as it is at this moment."""
        timer = self._board.timer
        if not self.news.room.paused:
            passed_ms = round((time.monotonic() - self._received_at) * 1000)
            timer = m.Timer(max(0, timer.left_ms - passed_ms), timer.total_ms)
        return replace(self._board, timer=timer, live=self.live)

    def join(self, socket: Socket) -> None:
        self._access.admit(socket)
        player = socket.player
        if self.sockets.add(socket) and player is not None:
            self.reporter.moved(player)
        socket.send(self._greeting(None if player is None else self.ballots.votes.get(player)))

    def leave(self, socket: Socket) -> None:
        if self.sockets.remove(socket) and socket.player is not None:
            self.reporter.moved(socket.player)

    def receive(self, socket: Socket, message: bytes) -> None:
        if len(message) == 1:
            self._set_visible(socket, message[0] != 0)
            return
        player = socket.player
        reason = self.ballots.cast(player, socket.address, message)
        self.sockets.send(socket, _RESPONSES[reason])
        if reason is COUNTED and player is not None:
            if len(self.ballots.stamps) == 1:  # It may be the vote that starts the timer.
                self.reporter.report()
            else:
                self.reporter.report_soon()
            if len(self.sockets.of_player[player]) > 1:
                self._show_vote(player, besides=socket)

    def receive_text(self, socket: Socket, message: str) -> None:
        self.receive(socket, b"")  # It counts as a malformed vote.

    def pace(self, socket: Socket) -> None:
        if self.sockets.regroup(socket):
            self.sockets.send(socket, self._framed(m.LiveData(self._board.state, self.live)))
        elif time.monotonic() - self.sockets.watching.published_at > 4:
            self.sockets.send(socket, _HEARTBEAT)  # Its next one may now be up to 20 s away.

    def hear(self, note: Announcement | Tick | Echo | StartAfresh) -> None:
        if isinstance(note, Echo):
            self._hear_echo(note)
        elif isinstance(note, StartAfresh):
            if note.audience == self.reporter.name:
                self.reporter.asked_to_start_afresh()
        elif note.fence >= self.news.fence:
            self.heard_at, self.ballots.referee_missing = time.monotonic(), False
            newer = (note.fence, note.version) > (self.news.fence, self.news.version)
            if isinstance(note, Announcement):
                if newer:
                    self._hear_announcement(note)
            elif newer:
                self.reporter.report(behind=True)
            elif note.version == self.news.version:
                self._hear_tick(note)

    def access_changed(self) -> None:
        access = self._access
        access.eject(self.sockets)
        for player in access.banned:
            self.ballots.votes.pop(player, None)
        bans_before, self._bans = self._bans, len(access.banned)
        if self._bans > bans_before:
            self.sockets.watching.publish(_CLEAR_STREAM)
        before, self._board = self._board, wire_board(self.news, access.place, self._listed)
        # Pages fetch a finished list's summary again after a Sync, since it names players.
        if self._board != before or self.news.room.finished:
            self.sockets.publish(self._framed(m.Sync(self.board())))

    def send_heartbeats(self) -> None:
        for topic in self.sockets.watching, self.sockets.away:
            if time.monotonic() - topic.published_at >= _QUIET_SECONDS:
                topic.publish(_HEARTBEAT)

    def _set_visible(self, socket: Socket, visible: bool) -> None:
        (self.sockets.hidden.discard if visible else self.sockets.hidden.add)(socket)
        self.pace(socket)
        if visible and self._board.timer.total_ms:  # A phone's clock stops while it sleeps.
            self.sockets.send(socket, self._framed(m.Sync(self.board())))

    def _take(self, news: Announcement) -> set[str]:
        self.news, self.counts, self._received_at = news, news.counts, time.monotonic()
        self._board = wire_board(news, self._access.place, self._listed)
        self.live = self._board.live
        self._last_greeting: tuple[object, bytes] = None, b""
        self.reporter.stopped = Phase.CHAT <= news.phase <= Phase.STORING
        return self.ballots.follow(news)

    def _greeting(self, vote: str | None) -> bytes:
        """The framed Initial. A rush of joins shares one, since the next LiveData corrects it."""
        here = len(self.sockets.of_player)
        moment = time.monotonic() // _SHARED_GREETING_SECONDS
        key = moment, min(here, _A_RUSH), vote, self._board, self.live
        if key != self._last_greeting[0]:
            # The referee may have yet to hear of the newest players.
            live = replace(self.live, players=max(self.live.players, here))
            initial = m.Initial(replace(self.board(), live=live), pack(vote) if vote else None)
            self._last_greeting = key, self._framed(initial)
        return self._last_greeting[1]

    def _hear_announcement(self, news: Announcement) -> None:
        before, struck = self.news, self._take(news)
        if news.fence != before.fence:
            self._counts_version = self._echoes = 0
            self.reporter.start_afresh()
        elif self.reporter.stopped:
            self.reporter.report()
        if not self.sockets:
            return
        consecutive = (news.fence, news.version) == (before.fence, before.version + 1)
        cause = news.cause if consecutive else Cause.OTHER
        told = [self._message_for(cause, before), *(m.Struck(pack(word)) for word in struck)]
        if cause is Cause.ROW_PLAYED and news.room.game.clue != before.room.game.clue:
            told.append(m.Sync(self._board))  # The game is over, so the clue has lost its blank.
        framed = b"".join(self._framed(each) for each in told if each is not None)
        if cause is Cause.ROW_PLAYED:
            # The last votes may have changed the lead since the last LiveData.
            final = final_counts(news.room.game.boards[0][-1], news.counts.players)
            last_count = self._framed(m.LiveData(m.State.VOTING, wire_live(final)))
            self.sockets.watching.publish(last_count + framed)
            self.sockets.away.publish(framed)
        elif framed:
            self.sockets.publish(framed)

    def _message_for(self, cause: Cause, before: Announcement) -> m.Message | None:
        board = self._board
        if cause is Cause.VOTING_STARTED and board.live.top:
            return m.VotingStarted(board.timer, board.live.top[0].word)
        if cause is Cause.ROW_PLAYED:
            row = board.rows[-1]
            return m.GameUpdate(board.state, board.tag, board.hold, board.timer, row, board.ending)
        if cause is Cause.CLOSING:
            return None
        return (m.Sync if board.game == before.room.game.number else m.GameStart)(board)

    def _hear_tick(self, tick: Tick) -> None:
        self.ballots.set_clock(tick.clock)
        self._expect_echoes(tick.echoes)
        changed, framed = tick.counts_version > self._counts_version, b""
        if changed:
            self._counts_version, self.counts = tick.counts_version, tick.counts
            self.live = wire_live(tick.counts)
            framed = self._framed(m.LiveData(self._board.state, self.live))
        if tick.stream:
            framed += self._framed(m.VoteStream(tuple(map(pack, tick.stream))))
        if framed:
            self.sockets.watching.publish(framed, replaces=(changed, bool(tick.stream)))

    def _hear_echo(self, echo: Echo) -> None:
        ballots = self.ballots
        self._expect_echoes(echo.number - 1)
        self._echoes = max(self._echoes, echo.number)
        for player, word, stamp in echo.votes if echo.tag == ballots.tag else ():
            here = player in self.sockets.of_player or player in ballots.votes
            if here and ballots.note(player, word, stamp):
                self._show_vote(player, besides=None)

    def _expect_echoes(self, how_many: int) -> None:
        if self._echoes < how_many:
            self._echoes = how_many
            self.reporter.report(behind=True)

    def _show_vote(self, player: int, besides: Socket | None) -> None:
        framed = self._framed(m.YourVote(self.ballots.tag, pack(self.ballots.votes[player])))
        for socket in self.sockets.of_player.get(player, ())[-_TABS_TOLD:]:
            if socket is not besides:
                self.sockets.send(socket, framed)

    def _framed(self, message: m.Message) -> bytes:
        return frame(m.encode(message, self._board.length))


class RoomSockets:
    """Those `watching` get every message. Hidden and congested ones are `away`, and get results."""

    def __init__(self) -> None:
        self.of_player: dict[int, tuple[Socket, ...]] = {}
        self.watching = Topic()
        self.away = Topic()
        self.hidden: set[Socket] = set()

    def __len__(self) -> int:
        return len(self.watching) + len(self.away)

    def __iter__(self) -> Iterator[Socket]:
        yield from self.watching
        yield from self.away

    def add(self, socket: Socket) -> bool:
        """True for a player's first socket."""
        self.watching.add(socket)
        if socket.player is None:
            return False
        others = self.of_player.get(socket.player, ())
        self.of_player[socket.player] = (*others, socket)
        return not others

    def remove(self, socket: Socket) -> bool:
        """True for a player's last socket."""
        self.watching.discard(socket)
        self.away.discard(socket)
        self.hidden.discard(socket)
        if socket.player is None:
            return False
        others = tuple(each for each in self.of_player.pop(socket.player) if each is not socket)
        if others:
            self.of_player[socket.player] = others
        return not others

    def regroup(self, socket: Socket) -> bool:
        """Moves the socket to the group where it now belongs. True if that is `watching`."""
        away = socket.congested or socket in self.hidden
        (self.watching if away else self.away).discard(socket)
        (self.away if away else self.watching).add(socket)
        return not away

    def send(self, socket: Socket, framed: bytes) -> None:
        (self.away if socket in self.away else self.watching).send(socket, framed)

    def publish(self, framed: bytes) -> None:
        self.watching.publish(framed)
        self.away.publish(framed)
