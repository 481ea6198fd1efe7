"""Queries that every daily game shares: its days, each player's play and streak, and the crowd.

A series is one game in one language. Every write to it starts with `lock`.

The crowd is kept as tallies, each of which counts players by some name. Tally 0 is a histogram,
and is kept whole. The others may have any number of names, and old days keep only their leaders.
"""

import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Select,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    tuple_,
    union_all,
    update,
)

from crowdwords.daily.tables import counts, days, plays, streaks
from crowdwords.places import Game
from crowdwords.storage import put, upsert

YEAR = 365
LEADERS = 8
"""How many names of a tally are read, and kept for old days."""
CROWD_DAYS = 30
"""How long a day's crowd is kept."""
_REMOVED_AT_ONCE = 2000


class Day(NamedTuple):
    game: Game
    language: str
    number: int

    def earlier(self, by: int = 1) -> "Day":
        return self._replace(number=self.number - by)


@dataclass(slots=True)
class Play:
    """One player's game on one day."""

    state: str = ""
    """Whatever the game needs in order to carry on."""
    result: int | None = None
    """None until it is finished. Then it is 0 for a loss, or else the game's own measure."""
    place: int | None = None
    """1 for the first to finish that day, and so on."""


class Streak(NamedTuple):
    day: int = 0
    """The last day that the player finished."""
    length: int = 0
    """How many days in a row they had won by then."""

    def on(self, day: int) -> int:
        """Its length as it stands on that day, which may be still to play."""
        return self.length if self.day >= day - 1 else 0

    def after(self, day: int, won: bool) -> "Streak":
        return self if day <= self.day else Streak(day, self.on(day) + 1 if won else 0)


class Finish(NamedTuple):
    player: int
    play: Play
    counted: Iterable[tuple[int, str]]
    """The tally and the name of each count that the player adds to, with no repeats."""


Tally = list[tuple[str, int]]
"""Names with their players, the most first. Of equals, the one counted first leads."""


def lock(connection: Connection, day: Day) -> None:
    """Makes the series' writes take turns, as all writes do on SQLite."""
    if connection.dialect.name == "postgresql":
        key = zlib.crc32(f"daily {day.game} {day.language}".encode())
        connection.execute(select(func.pg_advisory_xact_lock(key)))


def open_day(connection: Connection, day: Day, content: str, near: dict[int, str]) -> None:
    """Stores the day's content, unless another process has added a day since `near` was read."""
    lock(connection, day)
    if contents_near(connection, day).keys() <= near.keys():
        connection.execute(insert(days), {**_row(day), "content": content, "finishers": 0})


def contents_near(connection: Connection, day: Day) -> dict[int, str]:
    """The series' days within a year. Later ones exist only after the clock has been set back."""
    near = days.c.day.between(day.number - YEAR, day.number + YEAR)
    query = select(days.c.day, days.c.content).where(*_of_series(days), near)
    return dict(connection.execute(query, _named(day)).all())


def plays_of(connection: Connection, day: Day, players: Collection[int]) -> dict[int, Play]:
    rows = connection.execute(_PLAYS, _named(day, players=list(players))).all()
    return {player: Play(*rest) for player, *rest in rows}


def streaks_of(connection: Connection, day: Day, players: Collection[int]) -> dict[int, Streak]:
    """Every one of the players has an entry."""
    rows = connection.execute(_STREAKS, _named(day, players=list(players))).all()
    return dict.fromkeys(players, Streak()) | {player: Streak(*rest) for player, *rest in rows}


def save_plays(connection: Connection, day: Day, changed: dict[int, Play]) -> None:
    rows = [
        {**_row(day), "player": player, "state": it.state, "result": it.result, "place": it.place}
        for player, it in changed.items()
    ]
    put(connection, plays, rows)


def finish(connection: Connection, day: Day, finished: Sequence[Finish]) -> None:
    """Adds players to the crowd, moves their streaks on, and gives each play its place.

    Each play has its `result` already, and the caller saves it afterwards.
    """
    if not finished:
        return
    total = connection.execute(_MORE_FINISHERS, _named(day, more=len(finished))).scalar_one()
    before = streaks_of(connection, day, [each.player for each in finished])
    added: dict[tuple[int, str], dict[str, Any]] = {}
    moved = []
    for place, (player, play, counted) in enumerate(finished, total - len(finished) + 1):
        play.place = place
        streak = before[player].after(day.number, won=bool(play.result))
        moved.append({**_row(day), "player": player, **streak._asdict()})
        for tally, name in counted:
            new = {**_row(day), "tally": tally, "name": name, "players": 0, "earliness": -place}
            added.setdefault((tally, name), new)["players"] += 1
    put(connection, streaks, moved)
    if added:
        connection.execute(_counting(connection.dialect.name), list(added.values()))


def finishers(connection: Connection, day: Day) -> int:
    return connection.scalar(_FINISHERS, _named(day)) or 0


def tallies(connection: Connection, day: Day, last: int = 0) -> list[Tally]:
    """Tally 0 whole, and the leaders of tallies 1 to `last`. A larger crowd costs no more."""
    found: list[Tally] = [[] for _ in range(last + 1)]
    rows = connection.execute(_reading_tallies(last), _named(day)).all()
    for tally, name, players, _ in sorted(rows, key=lambda row: row[2:], reverse=True):
        found[tally].append((name, players))
    return found


def last_crowd_before(connection: Connection, day: Day) -> tuple[Day, str] | None:
    """Yesterday and its content or, if nobody finished then, the last day on which someone did."""
    recent = days.c.day.between(day.number - CROWD_DAYS, day.number - 1)
    query = select(days.c.day, days.c.content).where(
        *_of_series(days), recent, days.c.finishers > 0
    )
    row = connection.execute(query.order_by(days.c.day.desc()).limit(1), _named(day)).first()
    return row and (day._replace(number=row.day), row.content)


def prune_some(connection: Connection, series: Day) -> bool:
    """Removes a slice of what is too old on the day `series.number`. False once nothing is."""
    lock(connection, series)
    today, named = series.number, _named(series)

    def remove(table: Table, keys: Select[*tuple[Any, ...]]) -> bool:
        some = tuple_(*table.primary_key).in_(keys.limit(_REMOVED_AT_ONCE).correlate(None))
        return connection.execute(delete(table).where(some), named).rowcount > 0

    def keys_of(table: Table) -> Select[*tuple[Any, ...]]:
        return select(*table.primary_key).where(*_of_series(table))

    # A streak is kept for a day longer, since a game that is under way can still add to it.
    for table, age in (plays, 1), (streaks, 2), (counts, CROWD_DAYS), (days, YEAR):
        if remove(table, keys_of(table).where(table.c.day < today - age)):
            return True
    closed = *_of_series(counts), counts.c.day < today - 1, counts.c.tally > 0
    each = select(counts.c.day, counts.c.tally).where(*closed).group_by(*counts.c["day", "tally"])
    if long := connection.execute(each.having(func.count() > LEADERS).limit(1), named).first():
        names = keys_of(counts).where(counts.c.day == long.day, counts.c.tally == long.tally)
        return remove(counts, names.order_by(*_BEST_FIRST).offset(LEADERS))
    return False


def _of_series(table: Table) -> list[ColumnElement[bool]]:
    return [table.c.game == bindparam("of_game"), table.c.language == bindparam("of_language")]


def _of_day(table: Table) -> list[ColumnElement[bool]]:
    return [*_of_series(table), table.c.day == bindparam("of_day")]


def _named(day: Day, **more: object) -> dict[str, object]:
    return {"of_game": day.game, "of_language": day.language, "of_day": day.number, **more}


def _row(day: Day) -> dict[str, object]:
    return {"game": day.game, "language": day.language, "day": day.number}


_BEST_FIRST = counts.c.players.desc(), counts.c.earliness.desc()
_PLAYERS: Any = bindparam("players", expanding=True)
_PLAYS = select(*plays.c["player", "state", "result", "place"]).where(
    *_of_day(plays), plays.c.player.in_(_PLAYERS)
)
_STREAKS = select(*streaks.c["player", "day", "length"]).where(
    *_of_series(streaks), streaks.c.player.in_(_PLAYERS)
)
_FINISHERS = select(days.c.finishers).where(*_of_day(days))
_MORE_FINISHERS = (
    update(days)
    .where(*_of_day(days))
    .values(finishers=days.c.finishers + bindparam("more"))
    .returning(days.c.finishers)
)


@cache
def _reading_tallies(last: int) -> Executable:
    of_day = select(*counts.c["tally", "name", "players", "earliness"]).where(*_of_day(counts))
    leaders = of_day.order_by(*_BEST_FIRST).limit(LEADERS)
    others = (leaders.where(counts.c.tally == tally).subquery() for tally in range(1, last + 1))
    return union_all(of_day.where(counts.c.tally == 0), *map(select, others))


@cache
def _counting(dialect: str) -> Executable:
    adding = upsert(dialect, counts)
    summed = {"players": counts.c.players + adding.excluded.players}
    return adding.on_conflict_do_update(index_elements=counts.primary_key, set_=summed)
