"""The operator's list of every room and world, with what each of them holds."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, case, func, or_, select

from crowdwords.places.lessons import WORD_BYTES
from crowdwords.places.tables import (
    lesson_pupils,
    lesson_results,
    lesson_words,
    participants,
    places,
)
from crowdwords.players.limits import Cost

Order = Literal["newest", "size", "played", "reports"]
_PLACE_BYTES = 1000
_PARTICIPANT_BYTES = 110


class Usage(NamedTuple):
    """A game's expressions about the place `places.c.key`. Any of them may give NULL."""

    size: ColumnElement[Any]
    played_at: ColumnElement[Any]
    reports: ColumnElement[Any]


def list_places(
    connection: Connection,
    games: Mapping[str, Usage],
    search: str,
    order: Order,
    offset: int,
    limit: int,
) -> tuple[Sequence[Row[*tuple[Any, ...]]], int]:
    """Returns a page of the places whose title or code holds `search`, and how many do."""

    def of_its_game(field: str) -> ColumnElement[Any]:
        choices = {game: getattr(usage, field) for game, usage in games.items()}
        return func.coalesce(case(choices, value=places.c.game), 0)

    def total_of(table: Table, value: ColumnElement[Any]) -> ColumnElement[Any]:
        return (
            select(func.coalesce(value, 0)).where(table.c.place == places.c.key).scalar_subquery()
        )

    people = total_of(participants, func.count()) * _PARTICIPANT_BYTES
    results = total_of(lesson_results, func.count()) + total_of(lesson_pupils, func.count())
    lessons = total_of(lesson_words, func.sum(WORD_BYTES)) + results * Cost.RESULT.value
    size = (of_its_game("size") + people + lessons + _PLACE_BYTES).label("size")
    played, reports = (of_its_game(field).label(field) for field in ("played_at", "reports"))
    first = {"newest": places.c.key, "size": size, "played": played, "reports": reports}[order]
    code = search.replace("-", "").replace(" ", "") or search
    matches = or_(
        places.c.title.icontains(search, autoescape=True),
        places.c.id.icontains(code, autoescape=True),
    )
    about = places.c.game, places.c.id, places.c.title, places.c.created_at
    query = select(*about, size, played, reports).where(matches)
    page = query.order_by(first.desc(), places.c.key.desc()).offset(offset).limit(limit)
    total = connection.execute(select(func.count()).select_from(places).where(matches))
    return connection.execute(page).all(), total.scalar_one()
