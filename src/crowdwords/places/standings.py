"""Each participant's points in a place: in this match or stream, today, this week and in all.

Only the current match, day and week are kept. Days follow the server's time zone, and weeks start
on Monday. Removed participants keep their points, but are left out of everything that is read here.
"""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Final, Literal, NamedTuple

from msgspec import json
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Text,
    bindparam,
    cast,
    delete,
    func,
    select,
    true,
    update,
)

from crowdwords.days import day_at
from crowdwords.places.tables import participants, points
from crowdwords.storage.tables import given_pairs, upsert

Span = Literal["match", "stream", "today", "week", "all"]


class Period(NamedTuple):
    span: Span | Literal["teams"]
    number: int
    """Which match, day or week it is."""

    @classmethod
    def at(cls, span: Span, unix_time: float, match: int = 0) -> "Period":
        day = day_at(unix_time)
        return cls(span, {"match": match, "today": day, "week": (day - 1) // 7, "all": 0}[span])


class Standing(NamedTuple):
    participant: int
    points: int
    rank: int
    """Equal points share a rank."""
    team: int | None


def periods_at(unix_time: float, match: int | None) -> list[Period]:
    """Those that points scored at that moment count for."""
    spans: list[Span] = ["today", "week", "all"]
    if match is not None:
        spans.append("match")
    return [Period.at(span, unix_time, match or 0) for span in spans]


_TEAM_COUNT: Final = "teams"  # The span of one row that holds a number of teams, and no points.
_PRESENT_TEAM = (
    select(participants.c.team)
    .where(participants.c.place == points.c.place, participants.c.id == points.c.participant)
    .scalar_subquery()
)
_TEAM = func.nullif(func.coalesce(points.c.team, _PRESENT_TEAM), 0)
_FORGET = delete(points).where(
    points.c.place == bindparam("of_place"),
    points.c.span == bindparam("of_span"),
    points.c.period < bindparam("of_period"),
)


def add(
    connection: Connection, place: int, periods: list[Period], gains: Mapping[int, int]
) -> None:
    """A gain of 0 still puts its participant in the standings, and a negative one takes away."""
    given = json.encode(gains).decode()
    each = [{"of_place": place, "of_span": span, "of_period": number} for span, number in periods]
    connection.execute(_FORGET, each)
    connection.execute(_adding(connection.dialect.name), [one | {"given": given} for one in each])


def totals(connection: Connection, place: int, period: Period) -> dict[int, int]:
    """Everyone's points. They are read as one text, since each row would take the GIL in turn."""
    pair = '"' + cast(points.c.participant, Text) + '":' + cast(points.c.points, Text)
    text = connection.scalar(select(func.aggregate_strings(pair, ",")).where(*_in(place, period)))
    return json.decode(f"{{{text or ''}}}", type=dict[int, int])


def leaders(connection: Connection, place: int, period: Period, limit: int) -> list[Standing]:
    query = select(points.c.participant, points.c.points, _TEAM).where(*_in(place, period))
    query = query.order_by(points.c.points.desc(), points.c.participant.desc()).limit(limit)
    ranks: dict[int, int] = {}
    return [
        Standing(participant, total, ranks.setdefault(total, position), team)
        for position, (participant, total, team) in enumerate(connection.execute(query), 1)
    ]


def standing_of(connection: Connection, place: int, period: Period, player: int) -> Standing | None:
    theirs = select(points.c.points, _TEAM).where(
        *_in(place, period), points.c.participant == player
    )
    if (found := connection.execute(theirs).first()) is None:
        return None
    total, team = found
    ahead = select(func.count()).where(*_in(place, period), points.c.points > total)
    return Standing(player, total, 1 + connection.execute(ahead).scalar_one(), team)


def points_of(
    connection: Connection, place: int, period: Period, ids: Collection[int]
) -> dict[int, int]:
    query = select(points.c.participant, points.c.points).where(*_in(place, period))
    return dict(connection.execute(query.where(points.c.participant.in_(ids))).all())


def chats_points(connection: Connection, place: int, period: Period) -> int:
    query = select(func.sum(points.c.points)).where(*_in(place, period), points.c.participant < 0)
    return int(connection.scalar(query) or 0)


def size(connection: Connection, place: int, period: Period) -> int:
    return connection.execute(select(func.count()).where(*_in(place, period))).scalar_one()


def team_points(connection: Connection, place: int, period: Period) -> dict[int, int]:
    rows = select(_TEAM.label("team"), points.c.points).where(*_in(place, period)).subquery()
    sums = connection.execute(select(rows.c.team, func.sum(rows.c.points)).group_by(rows.c.team))
    return {team: int(total) for team, total in sums if team is not None}


def keep_teams(connection: Connection, place: int, match: int, count: int) -> None:
    """Fixes who was in which team in a finished match, whatever the teams become for the next."""
    this = points.c.place == place, points.c.span == "match", points.c.period == match
    keeping = update(points).where(*this, points.c.team.is_(None))
    connection.execute(keeping.values(team=func.coalesce(_PRESENT_TEAM, 0)))
    if kept_team_count(connection, place, match) is None:
        add(connection, place, [Period(_TEAM_COUNT, match)], {0: count})


def kept_team_count(connection: Connection, place: int, match: int) -> int | None:
    """How many teams a finished match had, or None if no team has changed since."""
    return points_of(connection, place, Period(_TEAM_COUNT, match), [0]).get(0)


def is_ranked(place: int, participant: ColumnElement[int]) -> ColumnElement[bool]:
    """The condition that leaves removed participants out of a ranking."""
    others = participants.alias()
    removed = select(others.c.id).where(others.c.place == place, others.c.removed == true())
    return participant.not_in(removed)


def _in(place: int, period: Period) -> list[ColumnElement[bool]]:
    this = points.c.place == place, points.c.span == period.span, points.c.period == period.number
    return [*this, is_ranked(place, points.c.participant)]


@cache
def _adding(dialect: str) -> Executable:
    place, period = bindparam("of_place", type_=Integer), bindparam("of_period", type_=BigInteger)
    # Without a WHERE, SQLite would read the ON of an upsert as a join's.
    rows = select(place, bindparam("of_span", type_=Text), period, *given_pairs(dialect))
    adding = upsert(dialect, points).from_select(list(points.c)[:-1], rows.where(true()))
    summed = {"points": points.c.points + adding.excluded.points}
    return adding.on_conflict_do_update(index_elements=points.primary_key, set_=summed)
