"""Deletes a lesson from a world, with the claims that would still say who had its words."""

import time
from math import floor

from sqlalchemy import ColumnElement, Connection, Table, delete, select

from crowdwords.places import lessons
from crowdwords.places.tables import lesson_results
from crowdwords.search.messages import Changes
from crowdwords.search.records.bulk import CLAIMS
from crowdwords.search.records.claims import writing_claims
from crowdwords.search.records.matches import MatchWriter
from crowdwords.search.records.tables import claims, removed
from crowdwords.search.records.worlds import WorldRef

_SLICE = 500


def delete_some(
    connection: Connection, world: WorldRef, lesson: int, present: list[int]
) -> tuple[bool, list[Changes]]:
    """Removes a slice of its claims, and with the last the lesson. Returns whether it is gone."""
    with writing_claims(connection, world) as writer:
        _, ended_at = lessons.span_of(connection, world.key, lesson)
        its_claims = CLAIMS.select(world.key).where(_made_in(claims, world.key, lesson, ended_at))
        doomed = CLAIMS.read(connection, its_claims.order_by(claims.c.serial.desc()).limit(_SLICE))
        if (match := writer.match) and world.plays_puzzles:
            in_this_match = any(claim.serial > match.state.after_serial for claim in doomed)
            if in_this_match and (not ended_at or match.state.match.phase(match.now) == "podium"):
                _clear_puzzles(match, present)
                return False, []
        if doomed:
            writer.forget(doomed)
            writer.world.moderated += 1
        if is_last := len(doomed) < _SLICE:
            kept = removed.c.world == world.key, _made_in(removed, world.key, lesson, ended_at)
            connection.execute(delete(removed).where(*kept))
            lessons.remove(connection, world.key, lesson, time.time())
    return is_last, writer.changes


def _made_in(table: Table, world: int, lesson: int, ended_at: float | None) -> ColumnElement[bool]:
    """Matches each pupil's first claim of a word in the lesson, and any more before it ended."""
    result, claim = lesson_results.c, table.c
    later = (claim.at > result.at) & (claim.at < floor(ended_at or 2**31 - 1))
    same = result.participant == claim.player, result.word == claim.word
    query = select(result.word).where(*lessons.of_lesson(lesson_results, world, lesson), *same)
    return query.where((claim.at == result.at) | later).exists()


def _clear_puzzles(puzzle: MatchWriter, present: list[int]) -> None:
    """A pupil's board holds their finds, so everyone starts again. A podium stays a podium."""
    is_over = puzzle.state.match.phase(puzzle.now) == "podium"
    puzzle.act("next", () if is_over else present)
    if is_over:
        puzzle.act("end", ())
