"""Records lessons. A lesson is one pass through a host's list: its pupils, and who had each word.

A new lesson begins when the list is replaced or is played again. A small edit stays in the same
lesson, and a lesson in which nobody answered is reused, so neither splits the results.

Each function runs in the game's own transaction, under its lock on the room or world, and is safe
to repeat. In a place that has no list they do nothing. lesson_report.py reads what they write.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import floor
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Table,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    true,
    update,
)

from crowdwords.errors import Refusal
from crowdwords.places.tables import lesson_pupils, lesson_results, lesson_words, lessons
from crowdwords.players.limits import Cost
from crowdwords.storage import upsert
from crowdwords.storage.tables import given_pairs
from crowdwords.text import t
from crowdwords.words.reader import WordList

_Entry = tuple[str, str, str]
"""A word, its spelling and its clue."""
WORD_BYTES = func.length(lesson_words.c.clue) + Cost.LESSON_WORD.value


class Had(NamedTuple):
    """A pupil had a word."""

    participant: int
    word: str
    hinted: bool = False


class Round(NamedTuple):
    """A closed round, in a game that asks everyone for the same word."""

    word: str
    number: int
    at: float
    present: Collection[int]
    votes: Mapping[int, str]


def current(connection: Connection, place: int) -> int | None:
    query = select(func.max(lessons.c.lesson)).where(lessons.c.place == place)
    latest: int | None = connection.scalar(query)
    return latest


def set_list(
    connection: Connection, place: int, listed: WordList, now: float, afresh: bool = False
) -> bool:
    """Returns True if a new lesson begins, and False if this is a small edit of the current one.

    An edit is small if it drops one word, or at most a quarter of them. It may add any number.
    """
    entries = [(w, listed.spellings.get(w, w), listed.clues.get(w, "")) for w in listed.words]
    lesson = current(connection, place)
    before = {word for word, _, _ in _listed(connection, place, lesson)} if lesson else set()
    dropped = len(before.difference(listed.words))
    if lesson and not afresh and dropped < len(before) and dropped <= max(1, len(before) // 4):
        _edit(connection, place, lesson, entries, now)
        return False
    if lesson and not _is_answered(connection, place, lesson):
        connection.execute(delete(lesson_words).where(*of_lesson(lesson_words, place, lesson)))
        _edit(connection, place, lesson, entries, now)
    elif entries:
        _begin(connection, place, lesson, entries, now)
    return True


def start_again(connection: Connection, place: int, now: float) -> None:
    """Begins a new lesson with the same list."""
    if (lesson := current(connection, place)) and _is_answered(connection, place, lesson):
        _begin(connection, place, lesson, _listed(connection, place, lesson), now)


def attend(
    connection: Connection, place: int, ids: Iterable[int], now: float, answered: bool = False
) -> None:
    if (seen := dict.fromkeys(ids, answered)) and (lesson := current(connection, place)):
        _note_pupils(connection, place, lesson, seen, now)


def reach(connection: Connection, place: int, shown: Mapping[int, Collection[str]]) -> None:
    """Pupils have these words before them, so they can miss those, and any that were added earlier.

    Where each has a board of their own, this is what moves `last_seen`, and a find does not.
    """
    if not shown or (lesson := current(connection, place)) is None:
        return
    query = select(lesson_words.c.word, lesson_words.c.added_at).where(
        *of_lesson(lesson_words, place, lesson),
        lesson_words.c.word.in_(set().union(*shown.values())),
    )
    added_at = dict(connection.execute(query).all())
    rows = [
        {"pupil": pupil, "newest": max((added_at.get(word, 0) for word in words), default=0)}
        for pupil, words in shown.items()
    ]
    behind = update(lesson_pupils).where(
        *of_lesson(lesson_pupils, place, lesson),
        lesson_pupils.c.participant == bindparam("pupil"),
        lesson_pupils.c.last_seen < bindparam("newest"),
    )
    connection.execute(behind.values(last_seen=bindparam("newest")), rows)


def record(
    connection: Connection, place: int, finds: Sequence[Had], now: float, sees_list: bool = True
) -> None:
    """Notes finds. Words that are not the lesson's are ignored, and a pupil's first find stands."""
    lesson_of = _lessons_with(connection, place, {each.word for each in finds}) if finds else {}
    for lesson in sorted(set(lesson_of.values())):
        its_finds = [each for each in finds if lesson_of.get(each.word) == lesson]
        finders = {each.participant: True for each in its_finds}
        _note_pupils(connection, place, lesson, finders, now, sees_list)
        _add_results(connection, place, lesson, its_finds, now, None)


def record_round(connection: Connection, place: int, closed: Round) -> None:
    """A pupil had the word if it was their standing vote, whether or not it was played."""
    word, number, now, present, votes = closed
    if (lesson := _lessons_with(connection, place, [word]).get(word)) is None:
        return
    this = *of_lesson(lesson_words, place, lesson), lesson_words.c.word == word
    asked_at = func.coalesce(lesson_words.c.asked_at, now)
    connection.execute(update(lesson_words).where(*this).values(asked_at=asked_at, closed_at=None))
    seen = dict.fromkeys(present, False) | dict.fromkeys(votes, True)
    _note_pupils(connection, place, lesson, seen, now)
    right = [Had(voter, word) for voter, vote in votes.items() if vote == word]
    _add_results(connection, place, lesson, right, now, number)


def close_word(connection: Connection, place: int, word: str, now: float) -> None:
    """Its game has ended, so pupils may now be told it."""
    this = lesson_words.c.place == place, lesson_words.c.word == word, _BEING_ASKED
    connection.execute(update(lesson_words).where(*this).values(closed_at=now))


def span_of(connection: Connection, place: int, lesson: int) -> tuple[float, float | None]:
    """When it started and ended. Raises Refusal if there is no such lesson."""
    query = select(lessons.c.started_at, lessons.c.ended_at)
    found = connection.execute(query.where(*of_lesson(lessons, place, lesson))).first()
    if found is None:
        raise Refusal(404, "no_lesson", t("There is no such lesson. It may have been deleted."))
    return found.started_at, found.ended_at


def list_bytes(connection: Connection, place: int) -> int:
    """About how much each new lesson with the current list takes on the disk."""
    these = of_lesson(lesson_words, place, current(connection, place) or 0)
    return connection.scalar(select(func.sum(WORD_BYTES)).where(*these)) or 0


def remove(connection: Connection, place: int, lesson: int, now: float) -> None:
    """The current lesson gives way to an empty one with the same list, and a new number."""
    span_of(connection, place, lesson)
    if lesson == current(connection, place):
        _begin(connection, place, lesson, _listed(connection, place, lesson), now)
    for table in lesson_results, lesson_pupils, lesson_words, lessons:
        connection.execute(delete(table).where(*of_lesson(table, place, lesson)))


def of_lesson(table: Table, place: int, lesson: int) -> tuple[ColumnElement[bool], ...]:
    return table.c.place == place, table.c.lesson == lesson


_BEING_ASKED = lesson_words.c.asked_at.is_not(None) & lesson_words.c.closed_at.is_(None)


def _lessons_with(connection: Connection, place: int, words: Collection[str]) -> dict[str, int]:
    """A game or a board that began before the list was replaced belongs to the lesson before."""
    latest = select(lessons.c.lesson).where(lessons.c.place == place)
    query = select(lesson_words.c.word, lesson_words.c.lesson).where(
        lesson_words.c.place == place,
        lesson_words.c.lesson.in_(latest.order_by(lessons.c.lesson.desc()).limit(2)),
        lesson_words.c.word.in_(words),
    )
    return dict(connection.execute(query.order_by(_BEING_ASKED, lesson_words.c.lesson)).all())


def _is_answered(connection: Connection, place: int, lesson: int) -> bool:
    query = select(lesson_pupils.c.participant).where(*of_lesson(lesson_pupils, place, lesson))
    return connection.scalar(query.where(lesson_pupils.c.answered).limit(1)) is not None


def _listed(connection: Connection, place: int, lesson: int) -> list[_Entry]:
    words = lesson_words.c
    query = select(words.word, words.spelling, words.clue).where(
        *of_lesson(lesson_words, place, lesson), words.position.is_not(None)
    )
    return [(w.word, w.spelling, w.clue) for w in connection.execute(query.order_by("position"))]


def _begin(
    connection: Connection, place: int, last: int | None, entries: list[_Entry], now: float
) -> None:
    lesson = (last or 0) + 1
    if last:
        ending = update(lessons).where(*of_lesson(lessons, place, last))
        connection.execute(ending.values(ended_at=now))
    connection.execute(insert(lessons).values(place=place, lesson=lesson, started_at=now))
    _edit(connection, place, lesson, entries, now)


def _edit(
    connection: Connection, place: int, lesson: int, entries: list[_Entry], now: float
) -> None:
    """A word that leaves the list stays in the lesson if it has been played."""
    these = of_lesson(lesson_words, place, lesson)
    connection.execute(update(lesson_words).where(*these).values(position=None))
    # Finds are timed in whole seconds, and none must seem to come before its word.
    shared = {"place": place, "lesson": lesson, "added_at": floor(now)}
    rows: list[dict[str, Any]] = [
        shared | {"word": word, "position": position, "spelling": spelling, "clue": clue}
        for position, (word, spelling, clue) in enumerate(entries)
    ]
    adding = upsert(connection.dialect.name, lesson_words)
    changes = {name: adding.excluded[name] for name in ("position", "spelling", "clue")}
    connection.execute(
        adding.on_conflict_do_update(index_elements=lesson_words.primary_key, set_=changes), rows
    )
    had = select(lesson_results.c.word).where(*of_lesson(lesson_results, place, lesson))
    unplayed = lesson_words.c.asked_at.is_(None), lesson_words.c.word.not_in(had)
    connection.execute(
        delete(lesson_words).where(*these, lesson_words.c.position.is_(None), *unplayed)
    )


def _note_pupils(
    connection: Connection,
    place: int,
    lesson: int,
    answered: Mapping[int, bool],
    now: float,
    sees_list: bool = True,
) -> None:
    participant, flag = given_pairs(connection.dialect.name)
    when = literal(now, Double)
    rows = select(literal(place), literal(lesson), participant, flag > 0, when, when).where(true())
    adding = upsert(connection.dialect.name, lesson_pupils).from_select(list(lesson_pupils.c), rows)
    changes = {
        "answered": lesson_pupils.c.answered | adding.excluded.answered,
        "last_seen": now if sees_list else lesson_pupils.c.last_seen,
    }
    connection.execute(
        adding.on_conflict_do_update(index_elements=lesson_pupils.primary_key, set_=changes),
        {"given": json.encode({each: int(answered[each]) for each in answered}).decode()},
    )


def _add_results(
    connection: Connection,
    place: int,
    lesson: int,
    results: Sequence[Had],
    now: float,
    round_number: int | None,
) -> None:
    shared = {"place": place, "lesson": lesson, "at": now, "round": round_number}
    if rows := [shared | each._asdict() for each in results]:
        connection.execute(
            upsert(connection.dialect.name, lesson_results).on_conflict_do_nothing(), rows
        )
