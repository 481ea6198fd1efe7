"""How rooms, their open votes and their ended games are stored.

The JSON that is written here is a storage format: a change to it needs a migration.
"""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import (
    Column,
    Connection,
    ForeignKey,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    or_,
    select,
    update,
)

from crowdwords.places import Participant, participants
from crowdwords.places.store import not_found
from crowdwords.places.tables import places
from crowdwords.storage import Lease, metadata, upsert
from crowdwords.wordle.game import Game, Record, RoomState, Row, WordVotes, first_game
from crowdwords.wordle.options import Options
from crowdwords.wordle.relay import Vote
from crowdwords.wordle.words import RoomWords
from crowdwords.words.reader import WordList


def _table(name: str, *columns: Column[Any]) -> Table:
    place: Column[int] = Column(
        "place", ForeignKey(places.c.key, ondelete="CASCADE"), primary_key=True
    )
    return Table(name, metadata, place, *columns)


rooms = _table(
    "rooms",
    Column("referee", Text),  # The holder of a lease.
    Column("fence", Integer, nullable=False, server_default="1"),
    Column("saved", Text, nullable=False),
)
# The list is apart from the room, whose row is rewritten in every round.
room_lists = _table(
    "room_lists",
    Column("words", Text, nullable=False),  # Separated by spaces.
    Column("clues", Text, nullable=False),  # A JSON object.
)
open_votes = _table(
    "open_votes",
    Column("number", Integer, primary_key=True),
    Column("tag", Integer, nullable=False),
    Column("votes", Text, nullable=False),  # A JSON list of [voter, word, stamp].
)
games = _table(
    "games",
    Column("number", Integer, primary_key=True),
    Column("answer", Text, nullable=False),
    Column("game", Text, nullable=False),
)


class Handover(NamedTuple):
    """All that a new referee starts from."""

    fence: int
    room: RoomState
    used_answers: set[str]
    votes: list[Vote]
    last_batch: int
    solvers: list[Participant]


class VoteBatch(NamedTuple):
    number: int
    tag: int
    votes: list[Vote]
    replaces_earlier: bool


class Save(NamedTuple):
    """It is stored only if `fence` is still the room's."""

    place: int
    fence: int
    room: RoomState | None = None
    ended: Game | None = None
    batch: VoteBatch | None = None


def add_room(connection: Connection, place: int, options: Options, listed: WordList | None) -> None:
    """Does nothing if the room exists."""
    words = listed.words if listed else []
    room = first_game(options, secrets.choice(words or RoomWords().answers()))
    adding = upsert(connection, rooms).values(place=place, saved=_room_json(room))
    connection.execute(adding.on_conflict_do_nothing())
    if listed and words:
        connection.execute(
            insert(room_lists).values(place=place, words=" ".join(words), clues=_json(listed.clues))
        )


def read_room(connection: Connection, place: int) -> tuple[int, RoomState]:
    """Returns the fence too."""
    found = connection.execute(select(rooms).where(rooms.c.place == place)).first()
    if found is None:
        raise not_found("wordle")
    return found.fence, _room_from(found.saved)


def read_words(connection: Connection, place: int) -> RoomWords:
    listed = connection.execute(select(room_lists).where(room_lists.c.place == place)).first()
    return RoomWords(listed.words, listed.clues) if listed else RoomWords()


def read_handover(connection: Connection, place: int) -> Handover:
    fence, room = read_room(connection, place)
    this_cycle = games.c.place == place, games.c.number >= room.cycle_start
    used = set(connection.scalars(select(games.c.answer).where(*this_cycle)))
    query = select(open_votes).where(open_votes.c.place == place).order_by(open_votes.c.number)
    votes, last_batch = [], 0
    for batch in connection.execute(query):
        votes += json.decode(batch.votes, type=list[Vote]) if batch.tag == room.tag else []
        last_batch = batch.number
    solvers = read_solvers(connection, place, [room.game])[0]
    return Handover(fence, room, used, votes, last_batch, solvers)


def read_solvers(
    connection: Connection, place: int, of_games: Sequence[Game]
) -> list[list[Participant]]:
    """For each game, those who voted for its answer and have not been removed, earliest first."""
    found = participants.read(connection, place, {each for g in of_games for each in g.solvers})
    return [[found[each] for each in g.solvers if not found[each].removed] for g in of_games]


def take_over(connection: Connection, place: int, holder: str) -> Handover | None:
    """None if another process has the room. Once this commits, no earlier referee can save."""
    free = or_(rooms.c.referee == holder, Lease.is_free(connection, rooms.c.referee))
    taking = update(rooms).where(rooms.c.place == place, free)
    taken = connection.execute(taking.values(referee=holder, fence=rooms.c.fence + 1)).rowcount
    return read_handover(connection, place) if taken else None


def resign(connection: Connection, place: int, holder: str) -> None:
    mine = update(rooms).where(rooms.c.place == place, rooms.c.referee == holder)
    connection.execute(mine.values(referee=None))


_FENCES = (
    select(rooms.c.place, rooms.c.fence)
    .where(rooms.c.place.in_(bindparam("places", expanding=True)))
    .order_by(rooms.c.place)
    .with_for_update()
)
_SAVE = update(rooms).where(rooms.c.place == bindparam("key")).values(saved=bindparam("state"))
_FORGET_VOTES = delete(open_votes).where(
    open_votes.c.place == bindparam("key"), open_votes.c.number < bindparam("before")
)


def save_all(connection: Connection, saves: list[Save]) -> list[bool]:
    """Gives False for a save whose room is gone, or has a newer referee."""
    fences = dict(connection.execute(_FENCES, {"places": [save.place for save in saves]}).all())
    allowed = [fences.get(save.place) == save.fence for save in saves]
    states, ended, batches, forgotten = [], [], [], []
    for (place, _, room, game, batch), is_allowed in zip(saves, allowed, strict=True):
        if is_allowed and room:
            states.append({"key": place, "state": _room_json(room)})
        if is_allowed and game:
            ended.append((place, game.number, game.answer, _json(_game_json(game))))
        if is_allowed and batch and batch.votes:
            batches.append((place, batch.number, batch.tag, _json(batch.votes)))
        if is_allowed and batch and batch.replaces_earlier:
            forgotten.append({"key": place, "before": batch.number})
    _put(connection, games, ended)
    _put(connection, open_votes, batches)
    for statement, values in (_SAVE, states), (_FORGET_VOTES, forgotten):
        if values:
            connection.execute(statement, values)
    return allowed


def history(connection: Connection, place: int, before: int | None, limit: int) -> list[Game]:
    """Newest first."""
    query = select(games.c.game).where(games.c.place == place)
    if before is not None:
        query = query.where(games.c.number < before)
    found = connection.scalars(query.order_by(games.c.number.desc()).limit(limit))
    return [_game_from(json.decode(text)) for text in found]


def _put(connection: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    """Adds or replaces, since a save whose outcome was unknown may have been stored already."""
    if values := [dict(zip(table.c.keys(), row, strict=True)) for row in rows]:
        adding = upsert(connection, table)
        again = {each.name: adding.excluded[each.name] for each in table.c if not each.primary_key}
        statement = adding.on_conflict_do_update(index_elements=table.primary_key, set_=again)
        connection.execute(statement, values)


_ROOM_FIELDS = "tag", "in_lobby", "paused", "finished", "hard_mode_waits", "cycle_start"
_GAME_FIELDS = "number", "answer", "crowd", "clue", "outcome", "ended_at"
_ROW_FIELDS = "word", "marks", "votes", "total", "remaining"


def _room_json(room: RoomState) -> str:
    return _json(
        {name: getattr(room, name) for name in (*_ROOM_FIELDS, "struck", "server_options")}
        | {"game": _game_json(room.game), "record": asdict(room.record)}
        | {"options": vars(room.options)}
    )


def _room_from(text: str) -> RoomState:
    stored = json.decode(text)
    record = stored["record"] | {"distribution": tuple(stored["record"]["distribution"])}
    return RoomState(
        _game_from(stored["game"]),
        Options(**stored["options"]),
        record=Record(**record),
        struck=tuple(stored["struck"]),
        **{name: stored[name] for name in (*_ROOM_FIELDS, "server_options")},
    )


def _game_json(game: Game) -> dict[str, Any]:
    def row_json(row: Row) -> dict[str, Any]:
        runners_up = {each.word: each.votes for each in row.runners_up}
        return {name: getattr(row, name) for name in _ROW_FIELDS} | {"runners_up": runners_up}

    boards = [list(map(row_json, rows)) for rows in game.boards]
    return {name: getattr(game, name) for name in (*_GAME_FIELDS, "solvers")} | {"boards": boards}


def _game_from(stored: dict[str, Any]) -> Game:
    def row_from(row: dict[str, Any]) -> Row:
        runners_up = tuple(WordVotes(*each) for each in row["runners_up"].items())
        return Row(runners_up=runners_up, **{name: row[name] for name in _ROW_FIELDS})

    return Game(
        boards=tuple(tuple(map(row_from, rows)) for rows in stored["boards"]),
        solvers=tuple(stored["solvers"]),
        **{name: stored[name] for name in _GAME_FIELDS},
    )


def _json(value: object) -> str:
    return json.encode(value).decode()
