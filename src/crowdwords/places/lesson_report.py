"""Reads what lessons.py records: a lesson's report for its host, and a pupil's own words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, func, select

from crowdwords.errors import Refusal
from crowdwords.places import lessons, participants, tables
from crowdwords.places.lessons import of_lesson
from crowdwords.places.store import Place
from crowdwords.places.tables import lesson_pupils, lesson_results, lesson_words
from crowdwords.text import t

MOST_PUPILS = 2000
_MOST_LESSONS = 500
_AnyRow = Row[*tuple[Any, ...]]


@dataclass
class Solve:
    player: int
    at: float
    round: int | None
    hinted: bool


@dataclass
class WordResult:
    word: str
    spelling: str
    clue: str
    played: bool
    solved_by: list[int]
    solves: list[Solve]
    away: list[int]
    missed: int


@dataclass
class PupilResult:
    id: int
    name: str
    attended: bool
    answered: bool
    present: bool
    removed: bool
    had: int = 0
    missed: int = 0


@dataclass
class LessonReport:
    lesson: int
    started_at: float
    ended_at: float | None
    words: list[WordResult]
    players: list[PupilResult]
    complete: bool


@dataclass
class LessonSummary:
    lesson: int
    started_at: float
    ended_at: float | None
    words: int
    first_word: str
    answered: int


@dataclass
class OwnWord:
    word: str
    spelling: str
    clue: str
    had: bool


@dataclass
class PupilWords:
    words: list[OwnWord]
    total: int
    """This also counts the words that they missed and may not be told yet."""


def read(
    connection: Connection, place: Place, lesson: int | None, present: Collection[int]
) -> LessonReport:
    """Without `lesson`, this reads the current one.

    A word is missed only by pupils who answered at some point, were there for it, and have not
    been removed. So latecomers, and those who only watched, do not make it look harder.
    """
    if (lesson := lesson or lessons.current(connection, place.key)) is None:
        raise Refusal(404, "no_lesson", t("A report needs a game with your own list of words."))
    started_at, ended_at = lessons.span_of(connection, place.key, lesson)
    query = select(lesson_pupils).where(*of_lesson(lesson_pupils, place.key, lesson))
    query = query.order_by(lesson_pupils.c.answered.desc(), lesson_pupils.c.first_seen)
    seen = {row.participant: row for row in connection.execute(query.limit(MOST_PUPILS + 1))}
    here = set() if ended_at else set(present)
    joined = _joined_before(connection, place.key, ended_at)
    everyone = [*dict.fromkeys([*seen, *here, *joined])]
    people = participants.read(connection, place.key, everyone[:MOST_PUPILS])
    people |= {p.id: p for p in participants.bans(connection, place.key) if p.id in people}
    pupils = {
        who: PupilResult(
            id=who,
            name=person.name_for_host,
            attended=who in seen or who in here or joined[who] >= started_at,
            answered=who in seen and seen[who].answered,
            present=who in here and not person.removed,
            removed=person.removed,
        )
        for who, person in people.items()
    }
    took_part = [seen[who] for who, pupil in pupils.items() if pupil.answered]
    words = _word_results(connection, place, lesson, took_part, pupils)
    by_name = sorted(pupils.values(), key=lambda pupil: pupil.name.casefold())
    return LessonReport(lesson, started_at, ended_at, words, by_name, len(everyone) <= MOST_PUPILS)


def summaries(connection: Connection, place: int) -> list[LessonSummary]:
    """Newest first."""
    table = tables.lessons

    def of_each(other: Table, value: ColumnElement[Any], *where: ColumnElement[bool]) -> Any:
        same = other.c.place == place, other.c.lesson == table.c.lesson
        return select(value).where(*same, *where).scalar_subquery()

    query = select(
        table.c.lesson,
        table.c.started_at,
        table.c.ended_at,
        of_each(lesson_words, func.count()),
        of_each(lesson_words, lesson_words.c.spelling, lesson_words.c.position == 0),
        of_each(lesson_pupils, func.count(), lesson_pupils.c.answered),
    ).where(table.c.place == place)
    rows = connection.execute(query.order_by(table.c.lesson.desc()).limit(_MOST_LESSONS))
    return [LessonSummary(*row) for row in rows]


def own_words(connection: Connection, place: Place, pupil: int, over: bool) -> PupilWords:
    """Those of the current lesson that a pupil may know by now, starting with the ones they missed.

    A word that is asked in turn waits for the end of its game. Any other waits until the pupil has
    found it or play is `over`, and then must have been on the list when they last played.
    """
    their_last = select(func.max(lesson_pupils.c.lesson)).where(
        lesson_pupils.c.place == place.key, lesson_pupils.c.participant == pupil
    )
    # They keep their words if the host replaces the list when play is over.
    last = connection.scalar(their_last) if over else None
    if (lesson := last or lessons.current(connection, place.key)) is None:
        return PupilWords([], 0)

    def theirs(table: Table, column: str) -> Any:
        this = *of_lesson(table, place.key, lesson), table.c.participant == pupil
        return connection.scalars(select(table.c[column]).where(*this))

    had, last_seen = set(theirs(lesson_results, "word")), theirs(lesson_pupils, "last_seen").first()

    def was_asked(word: _AnyRow) -> bool:
        if _asks_in_turn(place):
            return word.closed_at is not None
        return word.word in had or word.added_at <= (last_seen or -inf)

    asked = list(filter(was_asked, _words(connection, place.key, lesson)))
    known = [each for each in asked if over or _asks_in_turn(place) or each.word in had]
    own = [OwnWord(each.word, each.spelling, each.clue, each.word in had) for each in known]
    return PupilWords(sorted(own, key=lambda each: each.had), len(asked))


def _word_results(
    connection: Connection,
    place: Place,
    lesson: int,
    took_part: Sequence[_AnyRow],
    pupils: dict[int, PupilResult],
) -> list[WordResult]:
    """Hardest first, and then those that were not played. This fills in the pupils' totals too."""
    solves: dict[str, list[Solve]] = defaultdict(list)
    query = select(lesson_results).where(*of_lesson(lesson_results, place.key, lesson))
    for row in connection.execute(query.order_by("at", "participant")):
        if row.participant in pupils:
            solves[row.word].append(Solve(row.participant, row.at, row.round, row.hinted))
            pupils[row.participant].had += 1
    counted = {each.participant for each in took_part if not pupils[each.participant].removed}
    last_to_come = max((each.first_seen for each in took_part), default=-inf)
    first_to_go = min((each.last_seen for each in took_part), default=inf)
    ranked, absences = [], Counter[int]()
    for word in _words(connection, place.key, lesson):
        opens = word.asked_at if _asks_in_turn(place) else word.added_at
        closes, solved_by = word.closed_at or inf, [each.player for each in solves[word.word]]
        away: set[int] = set()
        if opens is not None and (first_to_go < opens or last_to_come > closes):
            away = {
                p.participant for p in took_part if p.last_seen < opens or p.first_seen > closes
            }
            absences.update(away := away.difference(solved_by))
        asked = 0 if opens is None else len(counted) - len(counted & away)
        missed = asked - len(counted.intersection(solved_by))
        about = word.word, word.spelling, word.clue, opens is not None
        result = WordResult(*about, solved_by, solves[word.word], sorted(away), missed)
        ranked.append((-missed / asked if asked else 1, result))
    played = sum(result.played for _, result in ranked)
    for each in took_part:
        pupil = pupils[each.participant]
        pupil.missed = played - pupil.had - absences[pupil.id]
    return [result for _, result in sorted(ranked, key=lambda each: each[0])]


def _asks_in_turn(place: Place) -> bool:
    return place.game == "wordle"


def _words(connection: Connection, place: int, lesson: int) -> Sequence[_AnyRow]:
    query = select(lesson_words).where(*of_lesson(lesson_words, place, lesson))
    return connection.execute(query.order_by(lesson_words.c.position.nulls_last(), "word")).all()


def _joined_before(connection: Connection, place: int, time: float | None) -> dict[int, float]:
    """When each of the newest participants first came."""
    table = tables.participants
    query = select(table.c.id, table.c.joined_at).where(table.c.place == place)
    if time is not None:
        query = query.where(table.c.joined_at < time)
    newest = query.order_by(table.c.joined_at.desc()).limit(MOST_PUPILS + 1)
    return dict(connection.execute(newest).all())
