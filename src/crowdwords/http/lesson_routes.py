"""The calls about lessons, in both games: the host's reports, and each pupil's own words."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response

from crowdwords.http.callers import HostKey, Token, admitted, spend
from crowdwords.http.spreadsheets import Cell, Workbook, workbook_bytes
from crowdwords.places import Game, Place, Registry, lesson_report
from crowdwords.places.lesson_report import LessonReport, LessonSummary, PupilResult, PupilWords
from crowdwords.services import Services
from crowdwords.text import t

_MINUTES_IN_A_DAY = 24 * 60
_MOST_ZEROS = 200_000  # In a larger grid a miss is left blank, which takes no time to write.
Lesson = Annotated[int | None, Query(ge=1, lt=2**31)]


@dataclass
class Lessons:
    lessons: list[LessonSummary]


def lesson_routes(services: Services, games: Mapping[str, Registry[Any]]) -> APIRouter:
    router = APIRouter(prefix="/api/{game}/{place}", tags=["Lessons"])
    places, database = services.places, services.database

    async def report_of(found: Place, lesson: int | None) -> LessonReport:
        present = await (await games[found.game].open(found.id)).present()
        return await database.read(lesson_report.read, found, lesson, list(present))

    @router.get("/report")
    async def report(game: Game, place: str, key: HostKey, lesson: Lesson = None) -> LessonReport:
        """Who had each word, hardest words first. Without `lesson`, it is the current one."""
        return await report_of(await places.authorize(game, place, key), lesson)

    @router.get("/report.xlsx", response_class=Workbook)
    async def export_report(
        game: Game,
        place: str,
        key: HostKey,
        lesson: Lesson = None,
        utc_offset: Annotated[int, Query(gt=-_MINUTES_IN_A_DAY, lt=_MINUTES_IN_A_DAY)] = 0,
    ) -> Response:
        """The report as a spreadsheet. Its times are `utc_offset` minutes ahead of UTC."""
        found = await places.authorize(game, place, key)
        spend(services.limits.address_large_views, "large views", 5)
        read = await report_of(found, lesson)
        sheets = {
            t("Pupils"): _pupils_by_words(read),
            t("Words"): _words(read),
            t("Answers"): _answers(read, utc_offset),
        }
        content = await asyncio.to_thread(workbook_bytes, sheets)
        return Workbook(content, f"report-{found.id}-{read.lesson}")

    @router.get("/lessons")
    async def list_lessons(game: Game, place: str, key: HostKey) -> Lessons:
        """Newest first, so the first is the current one."""
        found = await places.authorize(game, place, key)
        return Lessons(await database.read(lesson_report.summaries, found.key))

    @router.delete("/lessons/{lesson}", status_code=204)
    async def delete_lesson(
        game: Game, place: str, lesson: Annotated[int, Path(ge=1, lt=2**31)], key: HostKey
    ) -> None:
        """Delete a lesson, and its pupils' results."""
        found = await places.authorize(game, place, key)
        await (await games[game].open(found.id)).delete_lesson(lesson)

    @router.get("/me/words")
    async def own_words(game: Game, place: str, token: Token) -> PupilWords:
        """The words of this lesson that the caller may know by now, and whether they had each."""
        player, access = await admitted(services, games[game], place, token)
        match = await (await games[game].open(place)).match_status()
        over = (match.phase == "podium" and not match.keeps_words) or match.list_found
        return await database.read(lesson_report.own_words, access.place, player, over)

    return router


def _pupils_by_words(report: LessonReport) -> Iterator[list[Cell]]:
    """A word's cell is 1 if the pupil had it, 0 if they missed it, and blank if they were away."""
    words = [word for word in report.words if word.played]
    yield [t("Pupil"), t("Note"), t("Had"), t("Missed"), *(word.spelling for word in words)]
    missed = 0 if len(words) * len(report.players) <= _MOST_ZEROS else None
    marks = [dict.fromkeys(word.away) | dict.fromkeys(word.solved_by, 1) for word in words]
    for pupil in sorted(report.players, key=lambda each: (not each.answered, not each.attended)):
        cells = [pupil.had, pupil.missed, *(each.get(pupil.id, missed) for each in marks)]
        yield [pupil.name, _note(pupil, report), *(cells if pupil.answered else [])]


def _note(pupil: PupilResult, report: LessonReport) -> str | None:
    if pupil.removed:
        return t("Banned")
    if not pupil.answered:
        return t("Never answered") if pupil.attended else t("Absent")
    return None if pupil.present or report.ended_at else t("Has left")


def _words(report: LessonReport) -> Iterator[list[Cell]]:
    yield [t("Word"), t("Meaning"), t("Had"), t("Missed")]
    for word in report.words:
        counts: list[Cell] = [len(word.solved_by), word.missed]
        yield [word.spelling, word.clue, *(counts if word.played else [t("Not played")])]


def _answers(report: LessonReport, utc_offset: int) -> Iterator[list[Cell]]:
    yield [t("Pupil"), t("Word"), t("When"), t("Round"), t("With a hint")]
    names = {pupil.id: pupil.name for pupil in report.players}
    epoch = datetime(1970, 1, 1) + timedelta(minutes=utc_offset)
    for word in report.words:
        for solve in word.solves:
            when = epoch + timedelta(seconds=round(solve.at))
            yield [names[solve.player], word.spelling, when, solve.round, int(solve.hinted)]
