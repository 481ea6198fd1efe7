"""How rooms, their votes, their ended games and their points are stored.

The JSON that is written here is a storage format: a change to it needs a migration.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Raw, Struct, json
from msgspec.structs import asdict, astuple
from sqlalchemy import (
    Column,
    Connection,
    ForeignKey,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from crowdwords.places import Participant, lessons, participants, standings, streams
from crowdwords.places.match import Match
from crowdwords.places.store import not_found
from crowdwords.places.tables import lesson_words, places
from crowdwords.storage import Lease, metadata, put, upsert
from crowdwords.wordle.game import (
    Game,
    Highlight,
    MatchProgress,
    Record,
    RoomState,
    Row,
    WordVotes,
    without_players,
)
from crowdwords.wordle.options import Options
from crowdwords.wordle.points import PlayerPoints, VotePoints, ranker
from crowdwords.wordle.relay import Vote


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
# The lists are apart from the room, whose row is rewritten in every round.
room_lists = _table(
    "room_lists",
    Column("number", Integer, primary_key=True),
    Column("words", Text, nullable=False),  # Separated by spaces.
    Column("clues", Text, nullable=False),  # A JSON object.
    Column("spellings", Text, nullable=False),  # A JSON object.
    Column("alphabet", Text, nullable=False),  # Only for the language "other".
    Column("edited_from", Integer, nullable=False),
)
# The votes of the game in play, in batches. They restore an open round, and give the points.
votes = _table(
    "votes",
    Column("number", Integer, primary_key=True),
    Column("game", Integer, nullable=False),
    Column("tag", Integer, nullable=False),
    Column("votes", Text, nullable=False),  # A JSON list of [voter, word, stamp, board].
)
# What each player is told of their points in the room's latest game.
game_points = _table(
    "game_points",
    Column("part", Integer, primary_key=True),
    Column("game", Integer, nullable=False),
    Column("players", Text, nullable=False),  # A JSON object of PlayerPoints, by participant.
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
    votes: dict[int, list[Vote]]
    """Those of each round of the game in play, by tag."""
    last_batch: int
    solvers: list[Participant]
    interrupted: bool = False
    """The last referee stopped or died with the room open, so players may be on their way back."""


class VoteBatch(NamedTuple):
    number: int
    game: int
    tag: int
    votes: list[Vote]
    replaces_earlier: bool = False
    """These are all the votes of their round."""


class Save(NamedTuple):
    """It is stored only if `fence` is still the room's."""

    place: int
    fence: int
    room: RoomState | None = None
    ended: Game | None = None
    batch: VoteBatch | None = None
    scored: Mapping[int, list[VotePoints]] = {}
    """The points of the `ended` game."""
    closed: lessons.Round | None = None


class BriefRow(Struct, gc=False):
    word: str
    marks: str
    votes: int
    total: int
    remaining: int


class BriefGame(Struct, gc=False):
    """The part of a stored game that an export shows. It is read far faster than a whole Game."""

    number: int
    answer: str
    crowd: int
    outcome: str
    ended_at: float
    boards: list[list[BriefRow]]
    solvers: list[int]
    spelling: str | None = None


def add_room(connection: Connection, place: int, room: RoomState) -> None:
    """Does nothing if the room exists."""
    adding = upsert(connection.dialect.name, rooms).values(place=place, saved=_room_json(room))
    connection.execute(adding.on_conflict_do_nothing())


def read_room(connection: Connection, place: int) -> tuple[int, RoomState]:
    """Returns the fence too."""
    found = connection.execute(select(rooms).where(rooms.c.place == place)).first()
    if found is None:
        raise not_found("wordle")
    return found.fence, _room_from(found.saved)


def read_handover(connection: Connection, place: int) -> Handover:
    fence, room = read_room(connection, place)
    this_cycle = games.c.place == place, games.c.number >= room.cycle_start
    used = set(connection.scalars(select(games.c.answer).where(*this_cycle)))
    rounds: dict[int, list[Vote]] = {}
    last_batch = 0
    for batch in connection.execute(select(votes).where(votes.c.place == place).order_by("number")):
        if batch.game == room.game.number and room.game.outcome is None:
            rounds.setdefault(batch.tag, []).extend(json.decode(batch.votes, type=list[Vote]))
        last_batch = batch.number
    solvers = read_solvers(connection, place, [room.game])[0]
    return Handover(fence, room, used, rounds, last_batch, solvers)


def read_points(connection: Connection, place: int, game: int) -> dict[int, Raw]:
    """Each player's PlayerPoints, still as JSON. It is empty unless that game was the latest."""
    query = select(game_points.c.players).where(
        game_points.c.place == place, game_points.c.game == game
    )
    found: dict[int, Raw] = {}
    for part in connection.scalars(query):
        found |= json.decode(part, type=dict[int, Raw])
    return found


def shown_period(room: RoomState) -> standings.Period:
    """The standings by which players are told their rank, once the room's game has ended."""
    span: standings.Span = "match" if room.options.match_games else "today"
    return standings.Period.at(span, room.game.ended_at, room.match.number)


def rank_points_again(
    connection: Connection, place: int, game: int, period: standings.Period
) -> dict[int, Raw]:
    """Like `read_points`, with the ranks of those who are in the standings now."""
    told = {
        player: json.decode(text, type=PlayerPoints)
        for player, text in read_points(connection, place, game).items()
    }
    after = standings.totals(connection, place, period)
    before = dict(after)
    for player in told.keys() & after.keys():
        before[player] -= told[player].points
        if told[player].rank_before is None:
            del before[player]
    rank_before, rank = ranker(before), ranker(after)

    def ranked(player: int) -> Raw:
        points = told[player]
        points.rank, points.size = rank(after[player]), len(after)
        points.rank_before = rank_before(before[player]) if player in before else None
        return Raw(json.encode(points))

    return {player: ranked(player) for player in told if player in after}


def read_solvers(
    connection: Connection, place: int, of_games: Sequence[Game | BriefGame]
) -> list[list[Participant]]:
    """For each game, those who voted for its answer and have not been removed, earliest first."""
    found = participants.read(connection, place, {each for g in of_games for each in g.solvers})
    return [[found[each] for each in g.solvers if not found[each].removed] for g in of_games]


def take_over(connection: Connection, place: int, holder: str) -> Handover | None:
    """None if another process has the room. Once this commits, no earlier referee can save."""
    free = or_(rooms.c.referee == holder, Lease.is_free(connection, rooms.c.referee))
    taking = update(rooms).where(rooms.c.place == place, free)
    before = connection.scalar(select(rooms.c.referee).where(rooms.c.place == place))
    taken = connection.execute(taking.values(referee=holder, fence=rooms.c.fence + 1)).rowcount
    return (
        read_handover(connection, place)._replace(interrupted=before is not None) if taken else None
    )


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
_FORGET_GAME = delete(votes).where(
    votes.c.place == bindparam("key"), votes.c.game <= bindparam("ended")
)
_FORGET_ROUND = delete(votes).where(
    votes.c.place == bindparam("key"),
    votes.c.tag == bindparam("round"),
    votes.c.number < bindparam("before"),
)
_IS_STORED = select(games.c.number).where(
    games.c.place == bindparam("key"), games.c.number == bindparam("ended")
)
_PLAYERS_IN_A_PART = 2000


def save_all(connection: Connection, saves: list[Save]) -> list[bool]:
    """Gives False for a save whose room is gone, or has a newer referee."""
    fences = dict(connection.execute(_FENCES, {"places": [save.place for save in saves]}).all())
    allowed = [fences.get(save.place) == save.fence for save in saves]
    states, ended, batches, over, replaced = [], [], [], [], []
    for place, _, room, game, batch, scored, closed in compress(saves, allowed):
        if room:
            _follow_lesson(connection, place, room, game, closed)
            states.append({"key": place, "state": _room_json(room)})
        if room and game:
            ended.append((place, game.number, game.answer, _json(_game_json(game))))
            over.append({"key": place, "ended": game.number})
            # A save whose outcome was unknown may have given the points already.
            if scored and connection.scalar(_IS_STORED, over[-1]) is None:
                _add_points(connection, place, room, scored)
        if batch and batch.votes:
            batches.append((place, batch.number, batch.game, batch.tag, _json(batch.votes)))
        if batch and batch.replaces_earlier:
            replaced.append({"key": place, "round": batch.tag, "before": batch.number})
    _put(connection, games, ended)
    _put(connection, votes, batches)
    for statement, values in (_SAVE, states), (_FORGET_GAME, over), (_FORGET_ROUND, replaced):
        if values:
            connection.execute(statement, values)
    return allowed


def _follow_lesson(
    connection: Connection,
    place: int,
    room: RoomState,
    ended: Game | None,
    closed: lessons.Round | None,
) -> None:
    if closed:
        lessons.record_round(connection, place, closed)
    if ended and (closed or ended.outcome == "skipped"):
        lessons.close_word(connection, place, ended.answer, ended.ended_at)
    game = room.game
    if game.number == room.cycle_start and game.outcome is None and not any(game.boards):
        lessons.start_again(connection, place, time.time())  # The words are coming round again.


def _add_points(
    connection: Connection, place: int, room: RoomState, scored: Mapping[int, list[VotePoints]]
) -> None:
    """Adds the game's points to the standings, and writes down what each player is to be told."""
    shown = shown_period(room)
    match = shown.number if shown.span == "match" else None
    periods = standings.periods_at(room.game.ended_at, match)
    gains = {voter: sum(vote.points for vote in cast) for voter, cast in scored.items()}
    before = standings.totals(connection, place, shown)
    participants.add_browsers(connection, place, (voter for voter in gains if gains[voter]))
    if room.options.has_chat:
        periods.append(streams.scoring(connection, place, room.game.ended_at))
    standings.add(connection, place, periods, gains)
    after = standings.totals(connection, place, shown)
    rank_before, rank = ranker(before), ranker(after)

    def told(voter: int) -> PlayerPoints:
        earlier = rank_before(before[voter]) if voter in before else None
        ranking = shown.span, after[voter], rank(after[voter]), earlier, len(after)
        return PlayerPoints(room.game.number, scored[voter], gains[voter], *ranking)

    connection.execute(delete(game_points).where(game_points.c.place == place))
    voters = [voter for voter in scored if voter in after]
    for part, start in enumerate(range(0, len(voters), _PLAYERS_IN_A_PART)):
        players = _json(
            {voter: told(voter) for voter in voters[start : start + _PLAYERS_IN_A_PART]}
        )
        row = {"place": place, "part": part, "game": room.game.number, "players": players}
        connection.execute(insert(game_points), row)


def lock_room(connection: Connection, place: int) -> None:
    """Makes this transaction take turns with the referee's saves."""
    connection.execute(_FENCES, {"places": [place]})


def delete_lesson(connection: Connection, place: int, lesson: int) -> list[int]:
    """Returns the numbers of its games, which stay in the history with no player's name."""
    lock_room(connection, place)
    of_word = *lessons.of_lesson(lesson_words, place, lesson), lesson_words.c.word == games.c.answer
    query = select(games.c.game, lesson_words.c.asked_at, lesson_words.c.closed_at)
    query = query.where(games.c.place == place, *of_word, lesson_words.c.closed_at.is_not(None))
    its_games = [
        without_players(game)
        for text, asked_at, closed_at in connection.execute(query)
        if asked_at <= (game := _game_from(json.decode(text))).ended_at <= closed_at
    ]
    _put(connection, games, [(place, g.number, g.answer, _json(_game_json(g))) for g in its_games])
    numbers = [game.number for game in its_games]
    told = game_points.c.place == place, game_points.c.game.in_(numbers)
    connection.execute(delete(game_points).where(*told))
    lessons.remove(connection, place, lesson, time.time())
    return numbers


def history(connection: Connection, place: int, before: int | None, limit: int) -> list[Game]:
    """Newest first."""
    found = map(_game_from, json.decode(_games_json(connection, place, before, limit)))
    return sorted(found, key=attrgetter("number"), reverse=True)


def brief_history(
    connection: Connection, place: int, before: int | None, limit: int
) -> list[BriefGame]:
    """Newest first."""
    found = json.decode(_games_json(connection, place, before, limit), type=list[BriefGame])
    return sorted(found, key=attrgetter("number"), reverse=True)


def _games_json(connection: Connection, place: int, before: int | None, limit: int) -> str:
    """The games are read as one text, since each row would take the GIL in turn."""
    query = select(games.c.game).where(games.c.place == place)
    if before is not None:
        query = query.where(games.c.number < before)
    newest = query.order_by(games.c.number.desc()).limit(limit).subquery()
    text = connection.scalar(select(func.aggregate_strings(newest.c.game, ",")))
    return f"[{text or ''}]"


def _put(connection: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    """Adds or replaces, since a save whose outcome was unknown may have been stored already."""
    names = table.c.keys()
    put(connection, table, [dict(zip(names, row, strict=True)) for row in rows])


_ROOM_FIELDS = "tag", "paused", "finished", "hard_mode_waits", "cycle_start"
_GAME_FIELDS = "number", "answer", "crowd", "clue", "outcome", "ended_at"
_ROW_FIELDS = "word", "marks", "votes", "total", "remaining"


def _room_json(room: RoomState) -> str:
    return _json(
        {name: getattr(room, name) for name in (*_ROOM_FIELDS, "struck", "server_options")}
        | {"game": _game_json(room.game), "record": asdict(room.record)}
        | {"match": asdict(room.match), "progress": asdict(room.progress)}
        | {"list_number": room.list_number, "next_list": room.next_list}
        | {"options": room.options}
    )


def _room_from(text: str) -> RoomState:
    stored = json.decode(text)
    record = stored["record"] | {"distribution": tuple(stored["record"]["distribution"])}
    return RoomState(
        _game_from(stored["game"]),
        Options(**stored["options"]),
        record=Record(**record),
        match=Match(**stored["match"]),
        progress=MatchProgress(**stored["progress"] | {"wins": tuple(stored["progress"]["wins"])}),
        struck=tuple(stored["struck"]),
        list_number=stored.get("list_number", 0),
        next_list=stored.get("next_list", 0),
        **{name: stored[name] for name in (*_ROOM_FIELDS, "server_options")},
    )


def _game_json(game: Game) -> dict[str, Any]:
    def row_json(row: Row) -> dict[str, Any]:
        runners_up = {each.word: each.votes for each in row.runners_up}
        return {name: getattr(row, name) for name in _ROW_FIELDS} | {"runners_up": runners_up}

    lists = {
        "boards": [list(map(row_json, rows)) for rows in game.boards],
        "highlights": list(map(astuple, game.highlights)),
    }
    return {
        name: getattr(game, name) for name in (*_GAME_FIELDS, "solvers", "secret", "spelling")
    } | lists


def _game_from(stored: dict[str, Any]) -> Game:
    def row_from(row: dict[str, Any]) -> Row:
        runners_up = tuple(WordVotes(*each) for each in row["runners_up"].items())
        return Row(runners_up=runners_up, **{name: row[name] for name in _ROW_FIELDS})

    return Game(
        boards=tuple(tuple(map(row_from, rows)) for rows in stored["boards"]),
        solvers=tuple(stored["solvers"]),
        spelling=stored.get("spelling"),
        highlights=tuple(Highlight(*each) for each in stored.get("highlights", ())),
        secret=stored.get("secret", False),
        **{name: stored[name] for name in _GAME_FIELDS},
    )


def _json(value: object) -> str:
    return json.encode(value).decode()
