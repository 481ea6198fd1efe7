"""Lets a stream's chat play a world's matches, in this process.

Relayed chat is played by whichever process takes the call. A Twitch channel is heard by one process
at a time, which the database picks.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import json

from crowdwords.chat import ChatEvent, ChatSource, ChatStatus
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import Participant, streams
from crowdwords.places.match import PODIUM_SECONDS
from crowdwords.players.limits import Cost
from crowdwords.search import boards
from crowdwords.search.finder import Find, Finder
from crowdwords.search.live.claim_queue import ClaimQueue
from crowdwords.search.live.match import LiveMatch
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.messages import Result
from crowdwords.search.paths import Cell, pack_steps, trace
from crowdwords.search.records.matches import MatchWriter
from crowdwords.search.rules import Attempt, NotAWord
from crowdwords.search.views import Claimed, MatchBoard
from crowdwords.services import Services
from crowdwords.streams.viewers import ChatGame, Viewers
from crowdwords.tasks import spawn, weakly
from crowdwords.text import t

_CHECK_SECONDS = 0.5


class LiveChat:
    """It exists while the world has a chat. Call `follow_match` whenever the match has changed."""

    def __init__(
        self,
        services: Services,
        twitch: ChatSource,
        queue: ClaimQueue,
        world: OpenWorld,
        match: LiveMatch[MatchWriter],
        on_news: Callable[[bytes], None],
    ) -> None:
        self._services = services
        self._queue = queue
        self._world = world
        self._match = match
        self._on_news = on_news
        self._status = ChatStatus.OFF
        self._holder: str | None = None
        self._board: MatchBoard | None = None
        self._opens_at = 0.0
        self._free: dict[Cell, str] = {}
        self._used: set[str] = set()
        self._waiting: dict[Find, asyncio.Task[None]] = {}
        self._unstored = 0
        """How many good words could not be stored."""
        bus, subject = services.bus, f"search.{world.key}.overlay"
        game = ChatGame(
            weakly(self._play), lambda viewer: None, lambda news: bus.publish(subject, news)
        )
        self.viewers = Viewers(services, world.access, twitch, game)
        self._unsubscribe = bus.subscribe(subject, self._hear_news)
        self._running = spawn(self._run())

    @property
    def status(self) -> ChatStatus:
        """Of the Twitch channel, as the process that hears it last told."""
        if not self._match.state.chat.twitch_channel:
            return ChatStatus.OFF
        return ChatStatus.CONNECTING if self._status is ChatStatus.OFF else self._status

    def follow_match(self) -> None:
        match, board, before = self._match, self._match.shared_board(), self._board
        self.viewers.command_only = match.state.chat.chat_command
        self.viewers.language = self._world.checker.language  # A new list can change the alphabet.
        if board is None or board is before:
            return
        if before is not None and board.number != before.number:
            # Viewers see a new board only after the stream's delay.
            starts_in = (match.clock().ms_left or 0) / 1000 if match.phase == "countdown" else 0
            self._opens_at = time.monotonic() + starts_in + match.state.chat.stream_delay_seconds
        self._board = board
        self._work_out_free_letters(board)

    async def hear(self, events: Sequence[ChatEvent], address: str | None) -> None:
        """Refresh the match first. On return, the words are claimed and the bans are stored.

        It raises Unavailable if a word could not be stored, so that the relay sends it again.
        """
        await self._go_on()
        unstored = self._unstored
        await self.viewers.hear_relayed(events, address)
        if self._waiting:
            await asyncio.wait(self._waiting.values())
        if self._unstored != unstored:
            raise Unavailable(t("That claim could not be stored."))

    def repeat_status(self) -> None:
        if self.viewers.listener.status is not ChatStatus.OFF:
            self.viewers.tell_status()

    def close(self) -> None:
        self._running.cancel()
        self._unsubscribe()
        self.viewers.close()
        self._on_news = lambda news: None
        if self._holder is not None:
            spawn(self._give_up_channel(self._holder))

    def _work_out_free_letters(self, board: MatchBoard) -> None:
        """Words that are still on their way to the database already hold their cells."""
        waiting = [
            each for each in self._waiting if boards.board_at(each.x, each.y) == board.number
        ]
        finds: list[Claimed | Find] = [*board.finds, *waiting]
        taken = {cell for each in finds for cell in trace(each.x, each.y, pack_steps(each.steps))}
        self._free = boards.free_letters(board.number, "".join(board.rows), taken)
        self._used = {each.word for each in finds}

    def _play(self, viewer: Participant, word: str, address: str | None) -> None:
        """A word is claimed once on a board, so that neither a copy nor a repeated call scores."""
        world, services = self._world, self._services
        is_open = self._match.phase == "play" and time.monotonic() >= self._opens_at
        is_word = word in world.checker.language.dictionary or word in self._match.hosts_words()
        if not (is_open and is_word) or word in self._used or world.state.row.frozen:
            return
        starts = [cell for cell, letter in self._free.items() if letter == word[0]]
        find = next(Finder([word]).find(self._free, starts), None)
        if find is None:
            return
        if self._queue.full or services.budget.disk.full:
            self._unstored += 1
            return
        try:
            where = find.x, find.y, pack_steps(find.steps)
            attempt = world.checker.check(*where, viewer.id, strict=world.state.row.strict_words)
        except NotAWord:
            return
        if services.limits.claims.allow(viewer.id):
            services.budget.count_stored(address, Cost.CLAIM)
            # Another process may have stored their removal, which a new message undoes.
            self.viewers.store(viewer, address, again=True)
            self._used.add(word)
            for cell in find.cells:
                del self._free[cell]
            self._waiting[find] = spawn(self._claim(find, attempt, viewer, address))

    async def _claim(
        self, find: Find, attempt: Attempt, viewer: Participant, address: str | None
    ) -> None:
        was_beaten = False
        try:
            await self.viewers.stored()
            answer = await self._queue.submit(self._world, attempt)
            self._unstored += isinstance(answer, Refusal)
            was_beaten = not isinstance(answer, Refusal) and answer.outcome.result is Result.TAKEN
            with suppress(Refusal):
                await self._match.refresh()
        finally:
            del self._waiting[find]
        board = self._board
        if board and not any(each.word == find.word for each in board.finds):
            self._work_out_free_letters(board)
            if was_beaten and not self._free.keys() >= set(find.cells):
                self._play(viewer, find.word, address)  # Another path may spell it.

    def _hear_news(self, news: bytes) -> None:
        self._status = ChatStatus(json.decode(news).get("twitch", self._status))
        self._on_news(news)

    async def _run(self) -> None:
        while True:
            with suppress(Refusal):  # The next check tries again.
                await self._follow_channel()
                await self._go_on()
            await asyncio.sleep(_CHECK_SECONDS)

    async def _go_on(self) -> None:
        """Deals the first board, and starts the next match once the podium has had its time."""
        match = self._match
        is_due = match.seconds_since_end() >= PODIUM_SECONDS and not self._world.state.row.frozen
        if is_due or (match.phase == "play" and match.shared_board() is None):
            present = list(self._world.presence.players())
            await match.change(lambda writer: writer.go_on(present))

    async def _follow_channel(self) -> None:
        lease, channel = self._services.lease, self._match.state.chat.twitch_channel
        if self._holder is not None and not lease.holds(self._holder):
            self._holder = None
            self.viewers.listener.set_channel("")
        if channel and lease.contested and self._holder is None and self._services.bus.connected:
            holder = lease.holder
            if lease.holds(holder) and await self._world.write(streams.take_chat, holder):
                self._holder = holder
        if self._holder is not None or not lease.contested:
            self.viewers.listener.set_channel(channel)

    async def _give_up_channel(self, holder: str) -> None:
        while self._services.lease.holds(holder):
            with suppress(Refusal):
                await self._world.write(streams.give_up_chat, holder)
                return
            await asyncio.sleep(1)
