"""Stores a host's erasures, and the reports in which players ask the host to look at a spot.

An erasure is made and undone a slice at a time, so that other writers get their turns.
"""

from operator import attrgetter

import msgspec
from sqlalchemy import Connection, func, select

from crowdwords.errors import Refusal
from crowdwords.places import Participant, participants
from crowdwords.search.chunks import SIDE_BITS, cell_at, cell_key, column_span, path_keys
from crowdwords.search.messages import Changes
from crowdwords.search.paths import WHOLE_GRID, Box
from crowdwords.search.records.bulk import CLAIMS, ERASURES, REMOVED, REPORTS
from crowdwords.search.records.claims import writing_claims
from crowdwords.search.records.tables import (
    ClaimRecord,
    ErasureRecord,
    ReportRecord,
    claims,
    erasures,
    removed,
    reports,
)
from crowdwords.search.records.worlds import WorldRef, changing, to_json
from crowdwords.search.views import Area, Erasure, Report

SLICE = 500
_LISTED = 100

Target = Box | int
"""What an erasure removes: all that touches a box, or all of one player's."""


def slice_of_box(
    connection: Connection, world: int, box: Box, start: int | None
) -> tuple[list[ClaimRecord], int | None]:
    """Returns some claims that touch a box, and the `start` for the rest, or None at the end."""
    reach = box.within_reach()
    last = cell_key(reach.right, reach.bottom)
    start = cell_key(reach.x, reach.y) if start is None else start
    # A box can span millions of columns of chunks, so skip to the next one that holds a claim.
    ahead = claims.c.world == world, claims.c.key.between(start, last)
    following = connection.scalar(select(func.min(claims.c.key)).where(*ahead))
    if following is None:
        return [], None
    column = cell_at(following)[0] >> SIDE_BITS
    top, bottom = column_span(column, reach)
    query = CLAIMS.select(world).where(claims.c.key.between(max(start, top), bottom))
    rows = CLAIMS.read(connection, query.order_by(claims.c.key).limit(SLICE))
    done = (
        max(row.key for row in rows) if len(rows) == SLICE else column_span(column, WHOLE_GRID)[1]
    )
    touching = [row for row in rows if box.touches(*cell_at(row.key), row.shape)]
    return touching, done + 1 if done < last else None


def erase(
    connection: Connection,
    world: WorldRef,
    erasure: int | None,
    target: Target,
    chosen: list[ClaimRecord],
    now: int,
) -> tuple[ErasureRecord, list[Changes]]:
    """Removes the chosen claims that still exist. If `erasure` is None, it starts one."""
    with writing_claims(connection, world) as writer:
        if erasure is None:
            writer.world.serial += 1
            row = ErasureRecord(writer.world.serial, now, to_json(target))
        else:
            row = _read_erasure(connection, world.key, erasure)
        serials = {claim.serial for claim in chosen}
        standing = CLAIMS.fetch(connection, world.key, [claim.key for claim in chosen])
        doomed = [claim for claim in standing if claim.serial in serials]
        writer.remove(doomed, row.key)
        writer.world.moderated += 1
        row.erased += len(doomed)
        row.undone = False  # An undo that overtook this erasure has not seen these.
        ERASURES.put(connection, world.key, [row])
    return row, writer.changes


def check_undoable(connection: Connection, world: int, erasure: int) -> None:
    if _read_erasure(connection, world, erasure).undone:
        raise Refusal(409, "undone", "That erasure has been undone already.")


def restore(
    connection: Connection, world: WorldRef, erasure: int, after: int
) -> tuple[tuple[ErasureRecord, int | None], list[Changes]]:
    """Brings back a slice. Also returns the `after` for the next one, or None after the last."""
    with writing_claims(connection, world) as writer:
        query = REMOVED.select(world.key).where(
            removed.c.erasure == erasure, removed.c.serial > after
        )
        gone = REMOVED.read(connection, query.order_by(removed.c.serial).limit(SLICE))
        gone.sort(key=attrgetter("serial"))
        paths = [path_keys(each.key, each.shape) for each in gone]
        taken = writer.taken([key for path in paths for key in path])
        back, back_paths = [], []
        for each, path in zip(gone, paths, strict=True):
            if taken.isdisjoint(path):
                taken.update(path)
                back.append(each.claim())
                back_paths.append(path)
        writer.credit(back)
        writer.add(back, back_paths)
        REMOVED.drop(connection, world.key, [claim.serial for claim in back], by="serial")
        writer.world.moderated += 1
        row = _read_erasure(connection, world.key, erasure)
        row.restored += len(back)
        row.undone = len(gone) < SLICE
        ERASURES.put(connection, world.key, [row])
    return (row, None if row.undone else gone[-1].serial), writer.changes


def list_erasures(connection: Connection, world: int) -> list[Erasure]:
    query = ERASURES.select(world).order_by(erasures.c.key.desc()).limit(_LISTED)
    rows = sorted(ERASURES.read(connection, query), key=attrgetter("key"), reverse=True)
    targets = [msgspec.json.decode(row.target) for row in rows]
    names = participants.public_names(connection, world, [t for t in targets if isinstance(t, int)])
    return [_show(row, target, names) for row, target in zip(rows, targets, strict=True)]


def _read_erasure(connection: Connection, world: int, erasure: int) -> ErasureRecord:
    for row in ERASURES.fetch(connection, world, [erasure]):
        return row
    raise Refusal(404, "no_erasure", "There is no such erasure.")


def _show(row: ErasureRecord, target: int | list[int], names: dict[int, str]) -> Erasure:
    outcome = row.erased, row.undone, row.restored
    if isinstance(target, int):
        return Erasure(row.key, row.at, None, target, names[target], *outcome)
    return Erasure(row.key, row.at, Area(*target), None, None, *outcome)


MOST_OF_A_PLAYER = 10
MOST_OF_A_WORLD = 500


def add_report(
    connection: Connection, world: int, x: int, y: int, note: str, player: int, at: int
) -> None:
    """Stores a report. A player's second report of one cell replaces the first."""
    with changing(connection, world) as row:
        theirs = REPORTS.read(connection, REPORTS.select(world).where(reports.c.player == player))
        key = next((each.key for each in theirs if (each.x, each.y) == (x, y)), None)
        if key is None:
            if len(theirs) >= MOST_OF_A_PLAYER or row.reports >= MOST_OF_A_WORLD:
                message = "The host has many reports to look at already. Try again later."
                raise Refusal(429, "too_many_reports", message)
            row.reports += 1
            key = row.serial = row.serial + 1
        participants.add(connection, [(world, Participant(player))])
        REPORTS.put(connection, world, [ReportRecord(key, x, y, note, player, at)])


def dismiss_report(connection: Connection, world: int, report: int) -> None:
    with changing(connection, world) as row:
        row.reports -= len(REPORTS.fetch(connection, world, [report]))
        REPORTS.drop(connection, world, [report])


def list_reports(connection: Connection, world: int) -> list[Report]:
    rows = sorted(REPORTS.read(connection, REPORTS.select(world)), key=lambda row: -row.key)
    names = participants.public_names(connection, world, [row.player for row in rows])
    return [Report(r.key, r.x, r.y, r.note, r.player, names[r.player], r.at) for r in rows]
