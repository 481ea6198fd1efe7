"""A world's match in this process: follows its stored state, and tells sockets of their boards.

The bus carries only a hint that something has changed. Every process then reads the changes from
the database, so a lost hint costs no more than the wait for the next poll.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Collection
from contextlib import suppress
from math import inf
from typing import Generic, NamedTuple, TypeVar, cast

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection

from crowdwords.errors import Refusal
from crowdwords.places import Access, Place
from crowdwords.places.match import Honour, MatchPhase, MatchStatus
from crowdwords.realtime import frame
from crowdwords.search import boards
from crowdwords.search.grid import GridSpec
from crowdwords.search.messages import BoardUpdate
from crowdwords.search.paths import WHOLE_GRID, Box, Cell
from crowdwords.search.records import matches, worlds
from crowdwords.search.records.matches import MatchWriter, WorldMatch
from crowdwords.search.records.worlds import WorldRef
from crowdwords.search.rules import RAREST_TIER, worth
from crowdwords.search.views import ChatPlay, MatchBoard, MatchClock, MissedWord
from crowdwords.services import Services
from crowdwords.storage import Batcher
from crowdwords.tasks import spawn, weakly
from crowdwords.text import t

_BOARDS_REMEMBERED = 2000
_BOARDS_SEARCHED = 12
_MISSED_SHOWN = 8


Writer = TypeVar("Writer", bound=MatchWriter)


class Summary(NamedTuple):
    """What the podium shows besides the standings."""

    honours: list[Honour]
    missed: list[MissedWord]


class _Changes(NamedTuple):
    state: WorldMatch
    clock_offset: float
    """The database's time, less this machine's steady clock."""
    version: int
    boards: list[tuple[MatchBoard, list[int], bytes]]
    """Each comes with its players and its frame."""
    chats_points: int
    grid: GridSpec | None
    """It is read only if the host has replaced the list."""


class LiveMatch(Generic[Writer]):
    """WorldSockets sets `on_change` to hear of the clock, and `on_board` to hear of boards.

    OpenWorld sets `on_list`, to hear that the host has replaced the list.
    """

    _writer: type[MatchWriter] = MatchWriter
    _changed_boards = staticmethod(matches.changed_boards)
    _shows_names = True
    _seating_pause = 0.05

    def __init__(self, services: Services, access: Access, world: WorldRef) -> None:
        self.state: WorldMatch
        self.boards: dict[int, MatchBoard] = {}
        """This match's boards by number, less the oldest finished ones."""
        self.board_of: dict[int, MatchBoard] = {}
        """The board that each player is on."""
        self.on_change: Callable[[], None] = lambda: None
        self.on_board: Callable[[list[int], bytes], None] = lambda players, framed: None
        self.on_shared_board: Callable[[MatchBoard], None] = lambda board: None
        self.on_list: Callable[[WorldRef, GridSpec], None] = lambda world, grid: None
        self._database = services.database
        self._bus = services.bus
        self._access = access
        self._world = world
        self._letters: OrderedDict[int, str] = OrderedDict()
        self._version = self._names_version = -1
        self._clock_offset = 0.0
        self._chats_points = 0
        self._closed = False
        self._alarm: asyncio.TimerHandle | None = None
        self._summary: tuple[int, asyncio.Task[Summary]] | None = None
        self._reading = Batcher(weakly(self._read), most=100_000, pause=0.005)
        self._seating = Batcher(weakly(self._seat), most=600, pause=self._seating_pause)
        self._subject = f"search.{world.key}.match"
        self._unsubscribe = services.bus.subscribe(self._subject, lambda _: self.refresh_soon())

    @property
    def phase(self) -> MatchPhase:
        return self.state.match.phase(self._now())

    def clock(self) -> MatchClock:
        match, phase = self.state.match, self.phase
        ends_at = match.ends_at and self.state.closes_at(player=0)
        until = {"countdown": match.starts_at, "play": ends_at}.get(phase)
        ms_left = None if until is None else max(0, round((until - self._now()) * 1000))
        return MatchClock(match.number, phase, self.state.seconds, ms_left)

    def chat(self) -> ChatPlay | None:
        rules, level = self.state.chat, self.state.level
        if not rules.is_on:
            return None
        is_overtime = self.phase == "play" and self.clock().ms_left == 0
        return ChatPlay(
            **asdict(rules),
            level=level.number,
            best_level=level.best,
            target=level.target,
            points=self._chats_points,
            is_overtime=is_overtime,
        )

    def shared_board(self) -> MatchBoard | None:
        """The board that everyone is on, in a match that chat plays."""
        return self.boards[max(self.boards)] if self.boards and self.state.chat.is_on else None

    def hosts_words(self) -> Collection[str]:
        return board.listed if (board := self.shared_board()) else ()

    def seconds_since_end(self) -> float:
        return self._now() - (self.state.match.ends_at or inf)

    async def status(self) -> MatchStatus:
        await self.refresh()
        number, phase = self.state.match.number, self.phase
        honours = (await self._summarise()).honours if phase == "podium" else []
        return MatchStatus(number, phase, is_match=True, honours=honours)

    async def missed_words(self) -> list[MissedWord]:
        await self.refresh()
        if self.phase != "podium":
            raise Refusal(409, "not_now", t("The match is not over yet."))
        return (await self._summarise()).missed

    async def refresh(self) -> None:
        await self._reading.submit(None)

    def refresh_soon(self) -> None:
        async def refresh() -> None:
            with suppress(Refusal):  # The next poll tries again.
                await self.refresh()

        if not self._reading:
            spawn(refresh())

    def tell_others(self) -> None:
        """Has every process, this one included, read what has changed."""
        self._bus.publish(self._subject, b"")

    async def change(self, work: Callable[[Writer], None]) -> None:
        def write(connection: Connection) -> None:
            with worlds.changing(connection, self._world.key) as row:
                work(cast(Writer, self._writer(connection, self._world, row)))

        await self._database.write(write)
        self.tell_others()
        await self.refresh()

    async def board_for(self, player: int) -> MatchBoard:
        """Deals one if need be."""
        if player in self.board_of:  # Seating anyone else ends with a refresh.
            await self.refresh()
        while player not in self.board_of:  # A rematch can come between the two steps.
            await self._seating.submit(player)
        return self.board_of[player]

    def greet(self, player: int) -> None:
        """They have opened a socket."""
        self.seat_soon([player])

    def seat_soon(self, players: Collection[int]) -> None:
        """Gives a board to each of these players who needs one now."""

        async def seat(waiting: list[int]) -> None:
            await asyncio.gather(*map(self._seating.submit, waiting), return_exceptions=True)

        waiting = [each for each in players if each not in self.board_of]
        if waiting and self.phase in ("countdown", "play"):
            spawn(seat(waiting))

    def knows_board_at(self, x: int, y: int) -> bool:
        number = boards.board_at(x, y) if WHOLE_GRID.holds(x, y) else None
        return number is None or number in self._letters

    async def load_board_at(self, x: int, y: int) -> None:
        if not self.knows_board_at(x, y):
            wanted = _boards_in(Box(x, y, 1, 1))
            found = await self._database.read(matches.letters, self._world.key, wanted)
            for number, letters in found.items():
                self._remember(number, letters)

    def spell(self, cells: Collection[Cell]) -> str:
        """Has a space for each cell that is on no board that this process knows."""
        return "".join(boards.letter_at(self._letters, x, y) for x, y in cells)

    async def rows(self, box: Box) -> list[str]:
        def read(connection: Connection) -> list[str]:
            dealt = matches.letters(connection, self._world.key, _boards_in(box))
            xs, ys = range(box.x, box.right + 1), range(box.y, box.bottom + 1)
            return ["".join(boards.letter_at(dealt, x, y) for x in xs) for y in ys]

        return await self._database.read(read)

    def close(self) -> None:
        self._unsubscribe()
        self._closed = True
        self.on_change, self.on_board = lambda: None, lambda players, framed: None
        self.on_list, self.on_shared_board = lambda world, grid: None, lambda board: None
        if self._alarm is not None:
            self._alarm.cancel()

    def _now(self) -> float:
        return time.monotonic() + self._clock_offset

    def _remember(self, number: int, letters: str) -> None:
        self._letters[number] = letters
        if len(self._letters) > _BOARDS_REMEMBERED:
            self._letters.popitem(last=False)

    async def _seat(self, players: list[int]) -> list[None]:
        if waiting := set(players) - self.board_of.keys():
            await self.change(lambda writer: writer.seat(waiting))
        return [None] * len(players)

    async def _read(self, callers: list[None]) -> list[None]:
        place = self._access.place
        renamed = self._shows_names and place.revision != self._names_version
        since = -1 if renamed else self._version
        changes = await self._database.read(self._read_changes, place, since)
        self.state = state = changes.state
        self._version, self._names_version = changes.version, place.revision
        self._clock_offset, self._chats_points = changes.clock_offset, changes.chats_points
        if changes.grid:
            self._world = self._world.with_list(changes.grid, state.list_version)
            self.on_list(self._world, changes.grid)
        if self.boards and next(iter(self.boards)) < state.first_board:
            self.boards, self.board_of = {}, {}
        self._watch_clock()
        for board, players, framed in changes.boards:
            self._remember(board.number, "".join(board.rows))
            self.boards[board.number] = board
            # A finished board is shown once more, with its last word, to those who are still on it.
            shown_to = [p for p in players if board.number >= self.board_of.get(p, board).number]
            self.board_of |= dict.fromkeys(shown_to, board)
            self.on_board(shown_to, framed)
        oldest = state.next_board - matches.FINISHED_BOARDS_SHOWN
        self.boards = {n: each for n, each in self.boards.items() if n >= oldest or not each.done}
        if changes.boards and (shared := self.shared_board()):
            self.on_shared_board(shared)
        self.seat_soon(list(self._access.connected()))
        return callers

    def _read_changes(self, connection: Connection, place: Place, since: int) -> _Changes:
        version = worlds.read(connection, place.key).boards_version
        state, now = matches.read(connection, place.key)
        offset = now - time.monotonic()
        changed = self._changed_boards(connection, place, state, since) if version > since else []
        relisted = state.list_version != self._world.list_version
        grid = worlds.read_grid(connection, place.key) if relisted else None
        chats_points = matches.chats_points(connection, place.key, state) if state.chat.is_on else 0
        framed = [(board, players, board_frame(board)) for board, players in changed]
        return _Changes(state, offset, version, framed, chats_points, grid)

    def _watch_clock(self) -> None:
        """Tells of the phase now, and again when the time changes it."""
        if self._alarm is not None:
            self._alarm.cancel()
        if (ms_left := self.clock().ms_left) is not None and not self._closed:
            seconds = ms_left / 1000 or (self.phase == "play") * -self.seconds_since_end()
            self._alarm = asyncio.get_running_loop().call_later(seconds + 0.002, self._watch_clock)
        self.on_change()

    async def _summarise(self) -> Summary:
        """Everyone at the podium asks at once, so it is worked out once for each version."""
        if self._summary is None or self._summary[0] != self._version:
            played = [board for board in self.boards.values() if board.finds]
            newest = (played or list(self.boards.values()))[-_BOARDS_SEARCHED:]
            reading = self._database.read(_read_summary, self._world, self.state, newest)
            self._summary = self._version, asyncio.create_task(reading)
        try:
            return await asyncio.shield(self._summary[1])
        except Refusal:
            self._summary = None
            raise


def _boards_in(box: Box) -> list[int]:
    return boards.boards_in(box) + boards.boards_in(box, boards.FOR_CHAT)


def board_frame(board: MatchBoard) -> bytes:
    return frame(BoardUpdate(msgspec.to_builtins(board)).encode())


def _read_summary(
    connection: Connection, world: WorldRef, state: WorldMatch, played: list[MatchBoard]
) -> Summary:
    found, missed = matches.words_found(connection, world.key, state), {}
    honours = matches.honours(connection, world.key, state)
    for board in played:
        letters = boards.free_letters(board.number, "".join(board.rows))
        for word, x, y, steps, _ in boards.words_to_find(letters, world.language, world.listed):
            if word not in found:
                points = worth(word, RAREST_TIER if word in world.listed else 0)
                missed[word] = MissedWord(x, y, steps, word, points, board.number)
    best = sorted(
        missed.values(), key=lambda each: (each.word not in world.listed, -each.points, each.word)
    )
    # A longer word has usually brought its own beginning with it, as "planets" brings "planet".
    distinct = [w for n, w in enumerate(best[:50]) if not any(w.word in b.word for b in best[:n])]
    return Summary(honours, distinct[:_MISSED_SHOWN])
