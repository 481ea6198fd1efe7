"""A world's match as it is stored: its clock, its boards, and which group each player is in.

Up to six players form a group, which plays on one board after another. Times are on the database's
clock, so that every process agrees on when a match ends.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from math import inf
from operator import attrgetter
from random import Random
from typing import Any, Literal

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import Connection, delete, func, insert, select, update

from crowdwords.errors import Refusal
from crowdwords.places import lessons, participants, standings
from crowdwords.places.match import PODIUM_SECONDS, Honour, Match
from crowdwords.places.store import Place, not_found
from crowdwords.search import boards
from crowdwords.search.assignments import PuzzleRules
from crowdwords.search.chunks import cell_at
from crowdwords.search.finder import Finder
from crowdwords.search.grid import GridSpec
from crowdwords.search.levels import ChatRules, Level
from crowdwords.search.messages import Result
from crowdwords.search.paths import trace, unpack_steps
from crowdwords.search.records import tables, worlds
from crowdwords.search.records.bulk import BOARDS, CLAIMS, SEATS
from crowdwords.search.records.finds import claims_touching
from crowdwords.search.records.tables import BoardRecord, ClaimRecord, WorldRecord
from crowdwords.search.records.worlds import WorldRef
from crowdwords.search.rules import Attempt
from crowdwords.search.views import BoardFind, BoardPlayer, MatchBoard
from crowdwords.storage.tables import database_time
from crowdwords.text import t
from crowdwords.words.language import language
from crowdwords.words.reader import WordList

MatchAction = Literal["start", "end", "rematch", "next", "homework", "answers"]
FINISHED_BOARDS_SHOWN = 200
_CANDIDATES = 5
_EVERYONE = 0  # The one group of a match that chat plays.


class WorldMatch(Struct):
    """It is stored as JSON, so its fields are a storage format."""

    match: Match
    seconds: int
    lobby: bool
    first_board: int = 0
    next_board: int = 0
    after_serial: int = 0
    """This match's claims are those with a higher serial."""
    list_version: int = 0
    """It rises each time that the host replaces the list."""
    earlier_words: list[str] = []
    """Words of earlier lists that are still on the boards of this match."""
    puzzle: PuzzleRules | None = None
    homework: bool = False
    """This puzzle has no clock, and stays open until the host ends it."""
    lesson_serial: int = 0
    """A puzzle's finds up to this serial were made before the list was replaced."""
    answers_shown: bool = False
    chat: ChatRules = ChatRules()
    level: Level = Level()
    overtime: float = 0
    """The last seconds of this match, in which only chat may claim."""

    def closes_at(self, player: int) -> float:
        return (self.match.ends_at or inf) - self.overtime * (player >= 0)


class MatchWriter:
    """Changes the match of a world that is locked in this transaction."""

    def __init__(self, connection: Connection, world: WorldRef, row: WorldRecord) -> None:
        self.state, self.now = read(connection, world.key)
        self._connection = connection
        self._world = world
        self._row = row
        if (version := self.state.list_version) != world.list_version:
            self._world = world.with_list(worlds.read_grid(connection, world.key), version)

    @property
    def listed(self) -> frozenset[str]:
        """The host's words as they are stored, which this process may have yet to hear of."""
        return self._world.listed

    def judge(self, attempts: Sequence[Attempt]) -> list[tuple[Attempt, Result | None]]:
        """Each attempt as it is to be stored, with why the match does not allow it, or None."""
        if self.state.match.phase(self.now) != "play":
            return [(each, Result.NOT_NOW) for each in attempts]
        connection, world = self._connection, self._world.key
        numbers = [boards.board_at(*cell_at(each.key)) for each in attempts]
        named = BOARDS.fetch(connection, world, {each for each in numbers if each is not None})
        live = {b.key: b.group for b in named if b.key >= self.state.first_board and not b.done}
        seats = dict(SEATS.fetch(connection, world, {each.player for each in attempts}))

        def objection(player: int, number: int | None) -> Result | None:
            if self.now >= self.state.closes_at(player):
                return Result.NOT_NOW
            group = _EVERYONE if self.state.chat.is_on else seats.get(player)
            return None if number in live and live[number] == group else Result.OFF_BOARD

        return [
            (each, objection(each.player, n)) for each, n in zip(attempts, numbers, strict=True)
        ]

    def follow_claims(self, changed: Collection[ClaimRecord]) -> None:
        """Starts a clock that was waiting, and replaces each board that is used up."""
        self._start_clock(changed)
        numbers = {boards.board_at(*cell_at(claim.key)) for claim in changed}
        touched = BOARDS.fetch(self._connection, self._world.key, numbers - {None})
        playing = self.state.match.phase(self.now) == "play"
        for board in [each for each in touched if each.key >= self.state.first_board]:
            if playing and not board.done and self._is_used_up(board):
                board.done = True
                self._deal(board.group)
            self._put(board)

    def seat(self, players: Collection[int]) -> None:
        """Gives a group to each player who has none, and a board to each new group."""
        connection, world = self._connection, self._world.key
        seated = dict(SEATS.read(connection, SEATS.select(world)))
        chosen = boards.group_players(seated, players, participants.teams(connection, world))
        if self.state.chat.is_on:
            chosen = dict.fromkeys(chosen, _EVERYONE)
        SEATS.add(connection, world, chosen)
        self._enter(chosen)
        groups = {_EVERYONE} if self.state.chat.is_on else set(chosen.values())
        live = {board.group: board for board in self._live_boards()} if groups else {}
        for group in sorted(groups):
            if group in live:
                self._put(live[group])  # It now has another player to show.
            else:
                self._deal(group)

    def act(self, action: MatchAction, present: Collection[int]) -> None:
        state, now = self.state, self.now
        if action == "end":
            if state.match.phase(now) in ("lobby", "podium"):
                raise Refusal(409, "not_now", t("No match is being played."))
            self._set_match(state.match.ending(now))
            return
        if action == "start":
            self._begin(state.match.started(now, countdown=True), present)
        elif action in ("rematch", "next"):
            self._rematch(state.match, present)
        else:
            raise Refusal(409, "no_puzzle", t("This world is not a puzzle."))

    def go_on(self, present: Collection[int]) -> None:
        """Does a host's work for chat. Every process may ask, and it happens once."""
        match = self.state.match
        if self.state.chat.is_on and self.now >= (match.ends_at or inf) + PODIUM_SECONDS:
            self._rematch(match, present, unattended=True)
        elif match.phase(self.now) == "play":
            self.seat(present)

    def set_chat(self, present: Collection[int], **changes: Any) -> None:
        """When chat comes or goes, the boards change size, and everyone keeps their points."""
        state = self.state
        was_on, state.chat = state.chat.is_on, replace(state.chat, **changes)
        if state.chat.is_on != was_on and state.match.phase(self.now) != "podium":
            after_serial = state.after_serial
            self._clear_boards()
            state.after_serial = after_serial
            state.level = replace(state.level, seconds=state.seconds)
            if not state.match.in_lobby:
                self.seat(present)
        self._set_match(state.match)

    def set_seconds(self, seconds: int) -> None:
        """0 is no clock, which only a puzzle may have. Play that has begun keeps its clock."""
        self.state.seconds = seconds
        if self.state.match.ends_at is None:
            self.state.level = replace(self.state.level, seconds=seconds)
        if self.state.match.in_lobby:
            self.state.homework = not seconds
        self._set_match(self.state.match)

    def replace_list(self, listed: WordList, at_once: bool, present: Collection[int]) -> None:
        """The list serves from the next board, unless a new match is to start with it `at_once`."""
        connection, state, before = self._connection, self.state, self._world
        grid = GridSpec.create(0, listed.words, language(before.language.code, listed.alphabet))
        worlds.replace_list(connection, before.key, self._row, grid, listed)
        is_new_lesson = lessons.set_list(connection, before.key, listed, self.now, afresh=at_once)
        state.list_version += 1
        self._world = before.with_list(grid, state.list_version)
        if state.match.in_lobby:
            self._clear_boards()
        elif at_once:
            self._start_again(present)
        else:
            self._follow_list(is_new_lesson, present)
        self._set_match(state.match)

    def _follow_list(self, is_new_lesson: bool, present: Collection[int]) -> None:
        in_play = {word for board in self._live_boards() for word in board.listed.split()}
        self.state.earlier_words = sorted(in_play - self.listed)

    def _start_again(self, present: Collection[int]) -> None:
        self._rematch(self.state.match.ending(self.now), present)

    def _rematch(self, last: Match, present: Collection[int], unattended: bool = False) -> None:
        """An `unattended` match's clock waits for a claim, so a quiet chat loses no level."""
        state = self.state
        match = last.rematch(self.now, countdown=state.lobby and not unattended)
        if state.chat.is_on:
            points = chats_points(self._connection, self._world.key, state)
            state.level = replace(state.level.after(points), seconds=state.seconds)
        lessons.start_again(self._connection, self._world.key, self.now)
        self._clear_boards()
        self._begin(match, present, unattended)

    def _begin(self, match: Match, present: Collection[int], unattended: bool = False) -> None:
        state = self.state
        state.homework, state.answers_shown = not state.seconds, False
        runs_now = state.lobby and not state.homework and not unattended
        self._set_match(self._timed(match, match.starts_at) if runs_now else match)
        self.seat(present)

    def _timed(self, match: Match, start: float) -> Match:
        state = self.state
        state.overtime = state.chat.stream_delay_seconds if state.chat.is_on else 0
        return match.ending(start + state.seconds + state.overtime)

    def _clear_boards(self) -> None:
        """The next boards start a new row."""
        state, seats = self.state, tables.seats
        state.next_board += -state.next_board % boards.BOARDS_ACROSS
        state.first_board, state.after_serial = state.next_board, self._row.serial
        state.earlier_words = []
        self._connection.execute(delete(seats).where(seats.c.world == self._world.key))

    def _enter(self, players: Collection[int]) -> None:
        """Those who find nothing are still in the standings and the report."""
        if players:
            connection, world = self._connection, self._world.key
            participants.add_browsers(connection, world, players)
            lessons.attend(connection, world, players, self.now)
            this_match = standings.Period("match", self.state.match.number)
            standings.add(connection, world, [this_match], dict.fromkeys(players, 0))

    def _start_clock(self, changed: Collection[ClaimRecord]) -> None:
        state, match = self.state, self.state.match
        # The host may have erased or restored a word of an earlier match.
        has_begun = any(claim.serial > state.after_serial for claim in changed)
        if has_begun and match.ends_at is None and not (match.in_lobby or state.homework):
            state.homework = not state.seconds
            self._set_match(self._timed(match, self.now) if state.seconds else match)

    def _is_used_up(self, board: BoardRecord) -> bool:
        found = claims_touching(
            self._connection,
            self._world.key,
            boards.box_of(board.key, boards.size_of(board.letters)),
        )
        taken = {cell for x, y, claim in found for cell in trace(x, y, claim.shape)}
        free = boards.free_letters(board.key, board.letters, taken)
        barred = {claim.word for _, _, claim in found} if self.state.chat.is_on else ()
        return boards.is_used_up(free, self._world.language, board.listed.split(), barred)

    def _live_boards(self) -> list[BoardRecord]:
        table = tables.boards
        query = BOARDS.select(self._world.key).where(table.c.key >= self.state.first_board)
        return BOARDS.read(self._connection, query.where(~table.c.done))

    @cached_property
    def _random(self) -> Random:
        return Random()

    def _deal(self, group: int) -> None:
        size = boards.FOR_CHAT if self.state.chat.is_on else boards.USUAL
        letters = boards.deal(self._random, self._world.language, sorted(self._world.listed), size)
        held = Finder(self.listed).find(boards.free_letters(0, letters))
        listed = " ".join(sorted({find.word for find in held}))
        self._put(BoardRecord(self.state.next_board, group, letters, listed=listed))

    def _put(self, *changed: BoardRecord) -> None:
        """Stores boards. New ones are numbered on from `next_board`."""
        for board in changed:
            self._row.boards_version += 1
            board.version = self._row.boards_version
        BOARDS.put(self._connection, self._world.key, list(changed))
        if (last := max((board.key for board in changed), default=-1)) >= self.state.next_board:
            self.state.next_board = last + 1
            self._set_match(self.state.match)

    def _set_match(self, match: Match) -> None:
        self.state.match = match
        self._row.boards_version += 1
        this = update(tables.matches).where(tables.matches.c.world == self._world.key)
        self._connection.execute(this.values(state=worlds.to_json(self.state)))


def create(connection: Connection, world: int, state: WorldMatch) -> None:
    connection.execute(insert(tables.matches).values(world=world, state=worlds.to_json(state)))


def find(connection: Connection, world: int) -> WorldMatch | None:
    state = connection.scalar(select(tables.matches.c.state).where(tables.matches.c.world == world))
    return None if state is None else json.decode(state, type=WorldMatch)


def read(connection: Connection, world: int) -> tuple[WorldMatch, float]:
    """Returns the time too."""
    query = select(tables.matches.c.state, database_time(connection))
    found = connection.execute(query.where(tables.matches.c.world == world)).first()
    if found is None:
        raise not_found("search")
    return json.decode(found[0], type=WorldMatch), found[1]


def chats_points(connection: Connection, world: int, state: WorldMatch) -> int:
    return standings.chats_points(connection, world, standings.Period("match", state.match.number))


def letters(connection: Connection, world: int, numbers: Collection[int]) -> dict[int, str]:
    return {board.key: board.letters for board in BOARDS.fetch(connection, world, numbers)}


def changed_records(
    connection: Connection, world: int, state: WorldMatch, since: int
) -> list[BoardRecord]:
    """This match's boards that have changed after a version, in order."""
    table = tables.boards
    recent = table.c.key >= state.next_board - FINISHED_BOARDS_SHOWN
    query = BOARDS.select(world).where(table.c.key >= state.first_board, table.c.version > since)
    changed = BOARDS.read(connection, query.where(recent | ~table.c.done))
    return sorted(changed, key=attrgetter("key"))


def changed_boards(
    connection: Connection, place: Place, state: WorldMatch, since: int
) -> list[tuple[MatchBoard, list[int]]]:
    """The `changed_records` as they are shown, each with its players."""
    world = place.key
    changed = changed_records(connection, world, state, since)
    members: dict[int, list[int]] = {board.group: [] for board in changed}
    group_of = dict(SEATS.fetch(connection, world, members, by="group"))
    people = participants.read(connection, world, group_of)
    for player in people:
        members[group_of[player]].append(player)
    period = standings.Period("match", state.match.number)
    points = standings.points_of(connection, world, period, group_of)

    def shown(board: BoardRecord) -> MatchBoard:
        box = boards.box_of(board.key, boards.size_of(board.letters))
        claims = sorted(claims_touching(connection, world, box), key=lambda each: each[2].serial)
        viewers = {claim.player for _, _, claim in claims} - people.keys()
        people.update(participants.read(connection, world, viewers))
        finds = [
            BoardFind(
                x,
                y,
                unpack_steps(c.shape),
                c.word,
                people[c.player].public_name(place.nicknames),
                people[c.player].team,
                c.points,
            )
            for x, y, c in claims
        ]
        players = [
            BoardPlayer(
                people[each].public_name(place.nicknames), people[each].team, points.get(each, 0)
            )
            for each in members[board.group]
            if not people[each].removed
        ]
        where = board.key, state.match.number, board.group, box.x, box.y
        rows, listed = boards.rows_of(board.letters), board.listed.split()
        return MatchBoard(*where, rows, board.done, finds, players, listed, None)

    return [(shown(board), members[board.group]) for board in changed]


def words_found(connection: Connection, world: int, state: WorldMatch) -> set[str]:
    claims = tables.claims
    query = select(claims.c.word).where(
        claims.c.world == world, claims.c.serial > state.after_serial
    )
    return set(connection.scalars(query.distinct()))


def honours(connection: Connection, world: int, state: WorldMatch) -> list[Honour]:
    claims = tables.claims
    this_match = CLAIMS.select(world).where(claims.c.serial > state.after_serial, ~claims.c.hinted)
    longest = this_match.order_by(func.length(claims.c.word).desc(), claims.c.serial)
    ranked = CLAIMS.read(connection, longest.limit(_CANDIDATES))
    ranked.sort(key=lambda claim: (-len(claim.word), claim.serial))
    first = CLAIMS.read(connection, this_match.order_by(claims.c.serial).limit(_CANDIDATES))
    first.sort(key=attrgetter("serial"))
    counting = this_match.with_only_columns(claims.c.player, func.count()).group_by(claims.c.player)
    most: Mapping[int, int] = dict(
        connection.execute(counting.order_by(func.max(claims.c.serial))).all()
    )
    return [
        *(Honour("longest_word", each.player, each.word, len(each.word)) for each in ranked),
        *(
            Honour("most_words", player, None, n)
            for player, n in Counter(most).most_common(_CANDIDATES)
        ),
        *(Honour("first_word", each.player, each.word, each.points) for each in first),
    ]
