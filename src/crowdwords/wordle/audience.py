"""A room's sockets in one process: takes their votes, and passes on what the referee says."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from msgspec import json
from msgspec.structs import replace

from crowdwords.errors import Unavailable
from crowdwords.places import Access
from crowdwords.realtime import Socket, Topic, frame
from crowdwords.services import Services
from crowdwords.tasks import spawn, weakly
from crowdwords.wordle import messages as m
from crowdwords.wordle.ballots import COUNTED, Ballots, Reporter
from crowdwords.wordle.board import (
    RoomSpelling,
    counts_shown,
    match_shown,
    spelling_shown,
    wire_board,
    wire_live,
)
from crowdwords.wordle.game import final_counts
from crowdwords.wordle.lists import RoomLists
from crowdwords.wordle.packing import pack
from crowdwords.wordle.points_sender import PointsSender
from crowdwords.wordle.relay import (
    Announcement,
    Cause,
    Echo,
    OverlayNews,
    Phase,
    Relay,
    Reply,
    StartAfresh,
    Tick,
    ToAudiences,
)
from crowdwords.words.language import ENGLISH

_RESPONSES = [frame(m.encode(m.Response(reason), 0)) for reason in m.Reason]
_HEARTBEAT = frame(m.encode(m.Heartbeat(), 0))
_CLEAR_STREAM = frame(m.encode(m.VoteStream(()), 0))
_NO_MATCH = frame(m.encode(m.MatchUpdate(b"null"), 0))
_SECRET_BALLOT = {on: frame(m.encode(m.SecretBallot(on), 0)) for on in (False, True)}
_PLAIN_ENGLISH = RoomSpelling(ENGLISH.code, ENGLISH.alphabet, ENGLISH.keyboard)
_HAS_CHAT = [frame(m.encode(m.OverlayNews(json.encode({"chat": on})), 0)) for on in (False, True)]
_QUIET_SECONDS = 15
_TABS_TOLD = 32  # Without a bound, each vote of one token could cost thousands of writes.
_A_RUSH = 100
_SHARED_GREETING_SECONDS = 0.02


class BoardSockets:
    """The sockets that see one board, and what they were last told.

    Those `watching` get every message. Hidden and congested ones are `away`, and get only results.
    """

    def __init__(self, number: int | None, board: m.Board) -> None:
        self.number = number
        """None for the spectators of teams."""
        self.board = board
        self.live = board.live
        self.ticked: m.Live | None = None
        """The count that the latest tick sent, unless a Sync or the like has come since."""
        self.match = b""
        """The latest MatchUpdate, framed."""
        self.greeting: tuple[object, bytes] = None, b""
        self.watching = Topic()
        self.away = Topic()

    def __iter__(self) -> Iterator[Socket]:
        yield from self.watching
        yield from self.away

    def discard(self, socket: Socket) -> None:
        self.watching.discard(socket)
        self.away.discard(socket)

    def send(self, socket: Socket, framed: bytes) -> None:
        (self.away if socket in self.away else self.watching).send(socket, framed)

    def publish(self, framed: bytes, first_for_watchers: bytes = b"") -> None:
        if framed:
            self.watching.publish(first_for_watchers + framed)
            self.away.publish(framed)

    def framed(self, message: m.Message) -> bytes:
        return frame(m.encode(message, self.board.length))


class Audience:
    """The room's SocketHandler."""

    most_unsent_bytes = 32 * 1024

    def __init__(
        self,
        access: Access,
        relay: Relay,
        lists: RoomLists,
        services: Services,
        stored: Announcement,
    ) -> None:
        self.tabs: dict[int, tuple[Socket, ...]] = {}
        """Each player's sockets."""
        self.ballots = Ballots(access, services)
        self.reporter = Reporter(relay, self.ballots, self.tabs)
        self.heard_at = time.monotonic()
        """When the referee last spoke."""
        self._access = access
        self._lists = lists
        self._loading: asyncio.Task[None] | None = None
        self._bans = len(access.banned)
        self._counts_version = self._echoes = 0
        self._hidden: set[Socket] = set()
        self._spectators = Topic()
        self._take(stored)
        self._spelling, self._spelling_frame = _PLAIN_ENGLISH, b""
        self._spelling_if_changed()
        self._groups: dict[int | None, BoardSockets] = {}
        self._first = self._group(0)
        self._elsewhere: dict[Socket, BoardSockets] = {}  # Only rooms with teams pay for this.
        self._points = PointsSender(access, services.database, self.tabs, weakly(self._send_to))
        self.on_reply: Callable[[Reply], None] = lambda reply: None
        self._unsubscribe = relay.to_audiences.subscribe(self._hear)

    def close(self) -> None:
        if self._loading is not None:
            self._loading.cancel()
        self._loading = None
        self.reporter.close()
        self._unsubscribe()

    def sockets(self) -> Iterator[Socket]:
        return (socket for group in self._groups.values() for socket in group)

    def board(self) -> m.Board:
        """The room as a spectator sees it at this moment."""
        return self._now(self._group(self.ballots.board_of(None)))

    def join(self, socket: Socket) -> None:
        self._access.admit(socket)
        player, group = socket.player, self._put_in_group(socket)
        vote, extra = None, self._spelling_frame + group.match
        if self.news.room.game.secret:
            extra += _SECRET_BALLOT[True]
        if player is None:
            self._spectators.add(socket)
            extra += _HAS_CHAT[True] if self.news.room.options.has_chat else b""
        else:
            others = self.tabs.get(player, ())
            self.tabs[player] = (*others, socket)
            if not others:
                self.reporter.moved(player)
            vote = self.ballots.votes.get(player)
            extra += self._points.greeting(player)
        socket.send(self._greeting(group, vote) + extra)

    def leave(self, socket: Socket) -> None:
        self._elsewhere.pop(socket, self._first).discard(socket)
        self._hidden.discard(socket)
        if (player := socket.player) is None:
            self._spectators.discard(socket)
        elif others := tuple(each for each in self.tabs.pop(player) if each is not socket):
            self.tabs[player] = others
        else:
            self.reporter.moved(player)

    def receive(self, socket: Socket, message: bytes) -> None:
        if len(message) == 1:
            self._set_visible(socket, message[0] != 0)
            return
        player = socket.player
        reason = self.ballots.cast(player, socket.address, message)
        self._elsewhere.get(socket, self._first).send(socket, _RESPONSES[reason])
        if reason is COUNTED and player is not None:
            if len(self.ballots.stamps) == 1:  # It may be the vote that starts the timer.
                self.reporter.report()
            else:
                self.reporter.report_soon()
            if len(self.tabs[player]) > 1:
                self._show_vote(player, besides=socket)

    def receive_text(self, socket: Socket, message: str) -> None:
        self.receive(socket, b"")  # It counts as a malformed vote.

    def pace(self, socket: Socket) -> None:
        group = self._elsewhere.get(socket, self._first)
        away = socket.congested or socket in self._hidden
        (group.watching if away else group.away).discard(socket)
        (group.away if away else group.watching).add(socket)
        if not away:
            group.send(
                socket, group.framed(m.LiveData(group.board.state, group.live)) + group.match
            )
        elif time.monotonic() - group.watching.published_at > 4:
            group.send(socket, _HEARTBEAT)  # Its next one may now be up to 20 s away.

    def _hear(self, note: ToAudiences) -> None:
        match note:
            case Tick() | Announcement():
                self._hear_referee(note)
            case Reply():
                self.on_reply(note)
            case OverlayNews():
                self._spectators.publish(frame(m.encode(m.OverlayNews(note.json), 0)))
            case Echo():
                self._hear_echo(note)
            case StartAfresh() if note.audience == self.reporter.name:
                self.reporter.asked_to_start_afresh()

    def _hear_referee(self, note: Tick | Announcement) -> None:
        known = self.news
        if isinstance(note, Announcement) and not self._has_lists_of(note):
            self.heard_at = time.monotonic()
        elif note.fence >= known.fence:
            self.heard_at, self.ballots.referee_missing = time.monotonic(), False
            newer = note.fence > known.fence or note.version > known.version
            if isinstance(note, Announcement):
                if newer:
                    self._hear_announcement(note)
            elif newer:
                self.reporter.report(behind=True)
            elif note.version == known.version:
                self._hear_tick(note)
            if Phase.OVER in (known.phase, self.news.phase):
                self._points.follow(self.news.room)

    def access_changed(self) -> None:
        access = self._access
        access.eject(self.sockets())
        for player in access.banned:
            self.ballots.votes.pop(player, None)
        bans_before, self._bans = self._bans, len(access.banned)
        if self._bans != bans_before:
            self._points.bans_changed()
        for group in self._groups.values():
            if self._bans > bans_before:
                group.watching.publish(_CLEAR_STREAM)
            before, group.board = group.board, self._wire_board(group.number)
            # Pages fetch a finished list's summary again after a Sync, since it names players.
            if group.board != before or self.news.room.finished:
                group.publish(group.framed(m.Sync(self._now(group))))
            if match := self._match_if_changed(group):
                group.watching.publish(match, replaces=m.MatchUpdate)
        if len(self.news.room.game.boards) > 1:
            self._regroup()

    def _has_lists_of(self, news: Announcement) -> bool:
        """If another process has replaced the list, this reads it and then asks for news again."""
        numbers = news.room.list_number, news.room.next_list
        has_them = numbers[0] in self._lists and numbers[1] in self._lists
        if not has_them and (self._loading is None or self._loading.done()):
            self._loading = spawn(self._load_lists(numbers))
        return has_them

    async def _load_lists(self, numbers: tuple[int, int]) -> None:
        with suppress(Unavailable):  # The referee's next message brings another try.
            await self._lists.load(*numbers)
            self.reporter.report(behind=True)

    def send_heartbeats(self) -> None:
        for group in self._groups.values():
            for topic in group.watching, group.away:
                if time.monotonic() - topic.published_at >= _QUIET_SECONDS:
                    topic.publish(_HEARTBEAT)

    def _group(self, number: int | None) -> BoardSockets:
        if number not in self._groups:
            group = self._groups[number] = BoardSockets(number, self._wire_board(number))
            group.live = wire_live(
                counts_shown(self.news.room.game, self.counts, number), self._alphabet
            )
            self._match_if_changed(group)
        return self._groups[number]

    def _put_in_group(self, socket: Socket) -> BoardSockets:
        group = self._group(self.ballots.board_of(socket.player))
        if group is not self._first:
            self._elsewhere[socket] = group
        (group.away if socket.congested or socket in self._hidden else group.watching).add(socket)
        return group

    def _regroup(self) -> None:
        """Moves each socket whose board is now another, and shows it that board."""
        for group in list(self._groups.values()):
            for socket in [s for s in group if self.ballots.board_of(s.player) != group.number]:
                group.discard(socket)
                self._elsewhere.pop(socket, None)
                self._show_new_board(socket)

    def _show_new_board(self, socket: Socket) -> None:
        group = self._put_in_group(socket)
        told = group.framed(m.Sync(self._now(group))) + _CLEAR_STREAM
        if socket.player is not None:
            self.ballots.votes.pop(socket.player, None)
            told += group.framed(m.YourVote(self.ballots.tag, None))
        group.send(socket, told + (group.match or _NO_MATCH))

    def _set_visible(self, socket: Socket, visible: bool) -> None:
        (self._hidden.discard if visible else self._hidden.add)(socket)
        self.pace(socket)
        group = self._elsewhere.get(socket, self._first)
        if visible and group.board.timer.total_ms:  # A phone's clock stops while it sleeps.
            group.send(socket, group.framed(m.Sync(self._now(group))))

    def _take(self, news: Announcement) -> dict[str, list[int]]:
        self.news, self.counts, self._received_at = news, news.counts, time.monotonic()
        self.reporter.stopped = Phase.CHAT <= news.phase <= Phase.STORING
        self.words = self._lists[news.room.list_number]
        self._alphabet = self.words.language.alphabet
        self._lists.forget_unused(news.room)
        return self.ballots.follow(news, self.words)

    def _wire_board(self, number: int | None) -> m.Board:
        return wire_board(self.news, self._access.place, self.words, number)

    def _now(self, group: BoardSockets) -> m.Board:
        timer = group.board.timer
        if not self.news.room.paused:
            passed_ms = round((time.monotonic() - self._received_at) * 1000)
            timer = m.Timer(max(0, timer.left_ms - passed_ms), timer.total_ms)
        return replace(group.board, timer=timer, live=group.live)

    def _match_if_changed(self, group: BoardSockets) -> bytes:
        match = match_shown(
            self.news, self.counts, self._access.place, self.words.listed, group.number
        )
        if match is None and not group.match:
            return b""
        before, group.match = group.match, frame(m.encode(m.MatchUpdate(json.encode(match)), 0))
        return group.match if group.match != before else b""

    def _spelling_if_changed(self) -> bytes:
        spelling = spelling_shown(self.news.room, self.words.language)
        if spelling == self._spelling:
            return b""
        self._spelling = spelling
        self._spelling_frame = frame(m.encode(m.Spelling(json.encode(spelling)), 0))
        return self._spelling_frame

    def _greeting(self, group: BoardSockets, vote: str | None) -> bytes:
        """The framed Initial. A rush of joins shares one, since the next LiveData corrects it."""
        here, moment = len(self.tabs), time.monotonic() // _SHARED_GREETING_SECONDS
        key = moment, min(here, _A_RUSH), vote, group.board, group.live
        if key != group.greeting[0]:
            # The referee may have yet to hear of the newest players.
            live = replace(group.live, players=max(group.live.players, here))
            initial = m.Initial(
                replace(self._now(group), live=live), pack(vote, self._alphabet) if vote else None
            )
            group.greeting = key, group.framed(initial)
        return group.greeting[1]

    def _hear_announcement(self, news: Announcement) -> None:
        before, struck = self.news, self._take(news)
        if news.fence != before.fence:
            self._counts_version = self._echoes = 0
            self.reporter.start_afresh()
        elif self.reporter.stopped:
            self.reporter.report()
        if news.room.options.has_chat != before.room.options.has_chat:
            self._spectators.publish(_HAS_CHAT[news.room.options.has_chat])
        consecutive = (news.fence, news.version) == (before.fence, before.version + 1)
        game = news.room.game
        boards, struck_for_all = len(game.boards), () if game.hides_votes else struck
        if spelling := self._spelling_if_changed():
            for group in self._groups.values():
                group.publish(spelling)  # It comes before the board that it applies to.
        if boards == len(before.room.game.boards):
            for group in self._groups.values():
                self._tell(group, news.cause if consecutive else Cause.OTHER, struck_for_all)
        else:  # The number of teams has changed.
            sockets = list(self.sockets())
            for socket in sockets:
                self._elsewhere.pop(socket, self._first).discard(socket)
            self._groups = {}
            self._first = self._group(0)
            for socket in sockets:
                self._show_new_board(socket)
        if game.secret != before.room.game.secret:
            for group in self._groups.values():
                group.publish(_SECRET_BALLOT[game.secret])
        for word, voters in struck.items() if game.hides_votes else ():
            for voter in voters:
                self._send_to(voter, self._first.framed(m.Struck(pack(word, self._alphabet))))

    def _tell(self, group: BoardSockets, cause: Cause, struck: Iterable[str]) -> None:
        before, board = group.board, self._wire_board(group.number)
        group.board, group.live, last_count = board, board.live, b""
        told: list[m.Message] = [(m.Sync if board.game == before.game else m.GameStart)(board)]
        if cause is Cause.VOTING_STARTED and board.live.top:
            told = [m.VotingStarted(board.timer, board.live.top[0].word)]
        elif cause is Cause.CLOSING:
            told = []
        elif cause is Cause.ROW_PLAYED and group.number is not None and board.rows != before.rows:
            row = board.rows[-1]
            told = [
                m.GameUpdate(board.state, board.tag, board.hold, board.timer, row, board.ending)
            ]
            # The last votes may have changed the lead since the last LiveData.
            final = final_counts(self.news.room.game.boards[group.number][-1], board.live.players)
            if (live := wire_live(final, self._alphabet)) != group.ticked:
                last_count = group.framed(m.LiveData(m.State.VOTING, live))
            if board.info != before.info:  # The clue has got its blanks back.
                told.append(m.Sync(board))
        told += [m.Struck(pack(word, self._alphabet)) for word in struck]
        if told:
            group.ticked = None
        match = self._match_if_changed(group)
        if (told or match) and (group.watching or group.away):
            group.publish(b"".join(map(group.framed, told)) + match, last_count)

    def _hear_tick(self, tick: Tick) -> None:
        self.ballots.set_clock(tick.clock)
        self._expect_echoes(tick.echoes)
        if changed := tick.counts_version > self._counts_version:
            self._counts_version, self.counts = tick.counts_version, tick.counts
        for number, group in self._groups.items():
            framed = match = b""
            if changed:
                group.live = group.ticked = wire_live(
                    counts_shown(self.news.room.game, tick.counts, number), self._alphabet
                )
                framed = group.framed(m.LiveData(group.board.state, group.live))
                if group.match:
                    match = self._match_if_changed(group)
            stream = (
                tick.streams[number] if number is not None and number < len(tick.streams) else ()
            )
            if stream:
                framed += group.framed(
                    m.VoteStream(tuple(pack(word, self._alphabet) for word in stream))
                )
            if framed:
                group.watching.publish(
                    framed + match, replaces=(changed, bool(stream), bool(match))
                )

    def _hear_echo(self, echo: Echo) -> None:
        ballots = self.ballots
        self._expect_echoes(echo.number - 1)
        self._echoes = max(self._echoes, echo.number)
        for player, word, stamp, board in echo.votes if echo.tag == ballots.tag else ():
            here = player in self.tabs or player in ballots.votes
            if here and board == ballots.board_of(player) and ballots.note(player, word, stamp):
                self._show_vote(player, besides=None)

    def _expect_echoes(self, how_many: int) -> None:
        if self._echoes < how_many:
            self._echoes = how_many
            self.reporter.report(behind=True)

    def _show_vote(self, player: int, besides: Socket | None) -> None:
        vote = m.YourVote(self.ballots.tag, pack(self.ballots.votes[player], self._alphabet))
        self._send_to(player, self._first.framed(vote), besides)

    def _send_to(self, player: int, framed: bytes, besides: Socket | None = None) -> None:
        for socket in self.tabs.get(player, ())[-_TABS_TOLD:]:
            if socket is not besides:
                self._elsewhere.get(socket, self._first).send(socket, framed)
