"""A world's match as it is stored: its clock, its boards, and which group each player is in.

Up to six players form a group, which plays on one board after another. Times are on the database's
clock, so that every process agrees on when a match ends.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import attrgetter
from random import Random
from typing import Literal

from msgspec import Struct, json
from sqlalchemy import Connection, delete, func, insert, select, update

from crowdwords.errors import Refusal
from crowdwords.places import lessons, participants, standings
from crowdwords.places.match import Honour, Match
from crowdwords.places.store import Place, not_found
from crowdwords.search import boards
from crowdwords.search.chunks import cell_at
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

MatchAction = Literal["start", "end", "rematch", "next"]
FINISHED_BOARDS_SHOWN = 200
_CANDIDATES = 5


class WorldMatch(Struct):
    """It is stored as JSON, so its fields are a storage format."""

    match: Match
    seconds: int
    lobby: bool
    first_board: int = 0
    next_board: int = 0
    after_serial: int = 0
    """This match's claims are those with a higher serial."""


class MatchWriter:
    """Changes the match of a world that is locked in this transaction."""

    def __init__(self, connection: Connection, world: WorldRef, row: WorldRecord) -> None:
        self.state, self.now = read(connection, world.key)
        self._connection = connection
        self._world = world
        self._row = row

    def objections(self, attempts: Sequence[Attempt]) -> list[Result | None]:
        """For each attempt, why the match does not allow it, or None if it does."""
        if self.state.match.phase(self.now) != "play":
            return [Result.NOT_NOW] * len(attempts)
        connection, world = self._connection, self._world.key
        numbers = [boards.board_at(*cell_at(each.key)) for each in attempts]
        named = BOARDS.fetch(connection, world, {each for each in numbers if each is not None})
        live = {b.key: b.group for b in named if b.key >= self.state.first_board and not b.done}
        seats = dict(SEATS.fetch(connection, world, {each.player for each in attempts}))
        return [
            None if number in live and live[number] == seats.get(each.player) else Result.OFF_BOARD
            for each, number in zip(attempts, numbers, strict=True)
        ]

    def follow_claims(self, changed: Collection[ClaimRecord]) -> None:
        """Starts a clock that was waiting, and replaces each board that is used up."""
        if changed and self.state.match.ends_at is None and not self.state.match.in_lobby:
            self._set_match(self.state.match.ending(self.now + self.state.seconds))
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
        SEATS.add(connection, world, chosen)
        if chosen:  # Those who find nothing are still in the standings.
            participants.add_browsers(connection, world, chosen)
            lessons.attend(connection, world, chosen, self.now)
            this_match = standings.Period("match", self.state.match.number)
            standings.add(connection, world, [this_match], dict.fromkeys(chosen, 0))
        live = {board.group: board for board in self._live_boards()} if chosen else {}
        for group in sorted(set(chosen.values())):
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
            match = state.match.started(now, countdown=True)
        else:
            match = state.match.rematch(now, countdown=state.lobby)
            lessons.start_again(self._connection, self._world.key, now)
            # Each match starts a new row of boards.
            state.next_board += -state.next_board % boards.BOARDS_ACROSS
            state.first_board, state.after_serial = state.next_board, self._row.serial
            seats = tables.seats
            self._connection.execute(delete(seats).where(seats.c.world == self._world.key))
        self._set_match(match.ending(match.starts_at + state.seconds) if state.lobby else match)
        self.seat(present)

    def set_seconds(self, seconds: int) -> None:
        self.state.seconds = seconds
        self._set_match(self.state.match)

    def _is_used_up(self, board: BoardRecord) -> bool:
        found = claims_touching(self._connection, self._world.key, boards.box_of(board.key))
        taken = {cell for x, y, claim in found for cell in trace(x, y, claim.shape)}
        free = boards.free_letters(board.key, board.letters, taken)
        return boards.is_used_up(free, self._world.language, self._world.listed)

    def _live_boards(self) -> list[BoardRecord]:
        table = tables.boards
        query = BOARDS.select(self._world.key).where(table.c.key >= self.state.first_board)
        return BOARDS.read(self._connection, query.where(~table.c.done))

    def _deal(self, group: int) -> None:
        letters = boards.deal(Random(), self._world.language, sorted(self._world.listed))
        self._put(BoardRecord(self.state.next_board, group, letters))
        self.state.next_board += 1
        self._set_match(self.state.match)

    def _put(self, board: BoardRecord) -> None:
        self._row.boards_version += 1
        board.version = self._row.boards_version
        BOARDS.put(self._connection, self._world.key, [board])

    def _set_match(self, match: Match) -> None:
        self.state.match = match
        self._row.boards_version += 1
        this = update(tables.matches).where(tables.matches.c.world == self._world.key)
        self._connection.execute(this.values(state=worlds.to_json(self.state)))


@contextmanager
def changing(connection: Connection, world: WorldRef) -> Iterator[MatchWriter]:
    with worlds.changing(connection, world.key) as row:
        yield MatchWriter(connection, world, row)


def create(connection: Connection, world: int, seconds: int, lobby: bool) -> None:
    state = worlds.to_json(WorldMatch(Match(in_lobby=lobby), seconds, lobby))
    connection.execute(insert(tables.matches).values(world=world, state=state))


def exists(connection: Connection, world: int) -> bool:
    query = select(tables.matches.c.world).where(tables.matches.c.world == world)
    return connection.scalar(query) is not None


def read(connection: Connection, world: int) -> tuple[WorldMatch, float]:
    """Returns the time too."""
    query = select(tables.matches.c.state, database_time(connection))
    found = connection.execute(query.where(tables.matches.c.world == world)).first()
    if found is None:
        raise not_found("search")
    return json.decode(found[0], type=WorldMatch), found[1]


def letters(connection: Connection, world: int, numbers: Collection[int]) -> dict[int, str]:
    return {board.key: board.letters for board in BOARDS.fetch(connection, world, numbers)}


def changed_boards(
    connection: Connection, place: Place, state: WorldMatch, since: int
) -> list[tuple[MatchBoard, list[int]]]:
    """This match's boards that have changed after a version, in order, each with its players."""
    world, table = place.key, tables.boards
    recent = table.c.key >= state.next_board - FINISHED_BOARDS_SHOWN
    query = BOARDS.select(world).where(table.c.key >= state.first_board, table.c.version > since)
    changed = sorted(
        BOARDS.read(connection, query.where(recent | ~table.c.done)), key=attrgetter("key")
    )
    members: dict[int, list[int]] = {board.group: [] for board in changed}
    group_of = dict(SEATS.fetch(connection, world, members, by="group"))
    people = participants.read(connection, world, group_of)
    for player in people:
        members[group_of[player]].append(player)
    names = {each.id: each.public_name(place.nicknames) for each in people.values()}
    period = standings.Period("match", state.match.number)
    points = standings.points_of(connection, world, period, group_of)

    def shown(board: BoardRecord) -> MatchBoard:
        box = boards.box_of(board.key)
        claims = sorted(claims_touching(connection, world, box), key=lambda each: each[2].serial)
        finds = [
            BoardFind(
                x,
                y,
                unpack_steps(c.shape),
                c.word,
                names[c.player],
                people[c.player].team,
                c.points,
            )
            for x, y, c in claims
        ]
        players = [
            BoardPlayer(names[each], people[each].team, points.get(each, 0))
            for each in members[board.group]
            if not people[each].removed
        ]
        where = board.key, state.match.number, board.group, box.x, box.y
        return MatchBoard(*where, boards.rows_of(board.letters), board.done, finds, players)

    return [(shown(board), members[board.group]) for board in changed]


def words_found(connection: Connection, world: int, state: WorldMatch) -> set[str]:
    claims = tables.claims
    query = select(claims.c.word).where(
        claims.c.world == world, claims.c.serial > state.after_serial
    )
    return set(connection.scalars(query.distinct()))


def honours(connection: Connection, world: int, state: WorldMatch) -> list[Honour]:
    claims = tables.claims
    this_match = CLAIMS.select(world).where(claims.c.serial > state.after_serial)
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
