"""Joins a room's sockets in this process to its referee."""

import time

from crowdwords.places import Access
from crowdwords.players.limits import Limits
from crowdwords.realtime import Socket, frame
from crowdwords.wordle import messages as m
from crowdwords.wordle.audience.ballots import COUNTED, Ballots
from crowdwords.wordle.audience.reporter import Reporter
from crowdwords.wordle.audience.seats import Seats
from crowdwords.wordle.audience.view import View
from crowdwords.wordle.bank import Bank
from crowdwords.wordle.relay import Announcement, Echo, Relay, StartAfresh, Tick

_RESPONSES = [frame(m.encode(m.Response(reason), 0)) for reason in m.Reason]
_HEARTBEAT = frame(m.encode(m.Heartbeat(), 0))
_CLEAR_STREAM = frame(m.encode(m.VoteStream(()), 0))
_QUIET_SECONDS = 15
_TABS_TOLD = 32  # The newest. Or one token's votes could each cost thousands of writes.


class Audience:
    most_unsent_bytes = 32 * 1024

    def __init__(
        self, access: Access, relay: Relay, bank: Bank, limits: Limits, stored: Announcement
    ) -> None:
        self.view = View(access, stored)
        self.seats = Seats()
        self.ballots = Ballots(bank, limits, relay.bus)
        self.reporter = Reporter(relay, self.ballots, self.seats.tabs)
        self.heard_at = time.monotonic()
        """When the referee last spoke."""
        self._access = access
        self._shown_place = access.place
        self._bans = len(access.banned)
        self._live_version = self._echoes = 0
        self.ballots.follow(stored)

    def join(self, socket: Socket) -> None:
        self._access.admit(socket)
        player = socket.player
        if self.seats.add(socket) and player is not None:
            self.reporter.moved(player)
        vote = None if player is None else self.ballots.votes.get(player)
        socket.send(self.view.greeting(len(self.seats.tabs), vote))

    def leave(self, socket: Socket) -> None:
        if self.seats.remove(socket) and socket.player is not None:
            self.reporter.moved(socket.player)

    def receive(self, socket: Socket, message: bytes) -> None:
        if len(message) == 1:
            self.seats.set_hidden(socket, message[0] == 0)
            self.pace(socket)
            if message[0] and self.view.news.board.timer.total_ms:  # A sleeping phone loses time.
                self.seats.send(socket, self._framed(m.Sync(self.view.board())))
            return
        player = socket.player
        reason = self.ballots.cast(player, socket.address, message)
        self.seats.send(socket, _RESPONSES[reason])
        if reason is COUNTED and player is not None:
            if len(self.ballots.stamps) == 1:  # It may be the vote that starts the timer.
                self.reporter.report()
            else:
                self.reporter.report_soon()
            if len(self.seats.tabs[player]) > 1:
                self._show_vote(player, besides=socket)

    def receive_text(self, socket: Socket, message: str) -> None:
        self.receive(socket, b"")  # A malformed vote.

    def pace(self, socket: Socket) -> None:
        if self.seats.reseat(socket):
            self.seats.send(socket, self._live_data())
        elif time.monotonic() - self.seats.watching.published_at > 4:
            self.seats.send(socket, _HEARTBEAT)  # Its next one may now be up to 20 s away.

    def hear(self, note: Announcement | Tick | Echo | StartAfresh) -> None:
        if isinstance(note, Echo):
            self._hear_echo(note)
        elif isinstance(note, StartAfresh):
            if note.audience == self.reporter.name:
                self.reporter.asked_to_start_afresh()
        elif note.fence >= self.view.news.fence:
            self.heard_at, self.ballots.referee_missing = time.monotonic(), False
            if isinstance(note, Tick):
                self._hear_tick(note)
            elif self.view.is_older_than(note.fence, note.version):
                self._hear_announcement(note)

    def access_changed(self) -> None:
        self._access.eject(self.seats)
        for player in self._access.banned:
            self.ballots.votes.pop(player, None)
        bans_before, self._bans = self._bans, len(self._access.banned)
        if self._bans > bans_before:
            self.seats.watching.publish(_CLEAR_STREAM)
        before, place = self._shown_place, self._access.place
        self._shown_place = place
        if (before.title, before.locked) != (place.title, place.locked):
            self.seats.publish(self._framed(m.Sync(self.view.board())))

    def send_heartbeats(self) -> None:
        self.seats.publish_if_quiet(_HEARTBEAT, _QUIET_SECONDS)

    def _hear_announcement(self, news: Announcement) -> None:
        before = self.view.news
        self.view.take(news)
        struck = self.ballots.follow(news)
        self.reporter.stopped = news.closing
        if news.fence != before.fence:
            self._live_version = self._echoes = 0
            self.reporter.start_afresh()
        elif news.closing:
            self.reporter.report()
        if self.seats:
            told = [self.view.message_since(before), *map(m.Struck, struck)]
            if framed := b"".join(self._framed(each) for each in told if each is not None):
                self.seats.publish(framed)

    def _hear_tick(self, tick: Tick) -> None:
        if self.view.is_older_than(tick.fence, tick.version):
            self.reporter.report(behind=True)
        elif tick.version == self.view.news.version:
            self._expect_echoes(tick.echoes)
            changed, framed = tick.live_version > self._live_version, b""
            if changed:
                self._live_version, self.view.live = tick.live_version, tick.live
                framed = self._live_data()
            if tick.stream:
                framed += self._framed(m.VoteStream(tick.stream))
            if framed:
                self.seats.watching.publish(framed, replaces=(changed, bool(tick.stream)))

    def _hear_echo(self, echo: Echo) -> None:
        ballots = self.ballots
        self._expect_echoes(echo.number - 1)
        self._echoes = max(self._echoes, echo.number)
        for player, word, when in echo.votes if echo.tag == ballots.tag else ():
            here = player in self.seats.tabs or player in ballots.votes
            if here and ballots.note(player, word, when):
                self._show_vote(player, besides=None)

    def _expect_echoes(self, how_many: int) -> None:
        if self._echoes < how_many:
            self._echoes = how_many
            self.reporter.report(behind=True)

    def _show_vote(self, player: int, besides: Socket | None) -> None:
        framed = self._framed(m.YourVote(self.ballots.tag, self.ballots.votes[player]))
        for socket in self.seats.tabs.get(player, ())[-_TABS_TOLD:]:
            if socket is not besides:
                self.seats.send(socket, framed)

    def _live_data(self) -> bytes:
        return self._framed(m.LiveData(self.view.news.board.state, self.view.live))

    def _framed(self, message: m.Message) -> bytes:
        return frame(m.encode(message, self.view.news.board.length))
