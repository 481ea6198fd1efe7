"""Stores a host's erasures, and the reports in which players ask the host to look at a spot.

An erasure first hides its claims, so that viewers lose them at once, and then removes them.
Both steps, and undoing, go a slice at a time, so that other writers get their turns.
"""

from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, select

from crowdwords.errors import Refusal
from crowdwords.places import Participant, participants
from crowdwords.search.chunks import cell_key, path_keys
from crowdwords.search.messages import Changes
from crowdwords.search.paths import Box
from crowdwords.search.records.bulk import (
    CLAIMS,
    ERASURES,
    HIDDEN,
    REMOVED,
    REPORTS,
    SCORES,
    WORLD,
    BulkTable,
)
from crowdwords.search.records.claims import writing_claims
from crowdwords.search.records.tables import (
    ErasureRecord,
    ReportRecord,
    WorldRecord,
    claims,
    erasures,
    hidden,
    removed,
    reports,
)
from crowdwords.search.records.timelapse import read_slice
from crowdwords.search.records.worlds import WorldRef, changing, to_json
from crowdwords.search.views import Area, Erasure, SpotReport
from crowdwords.text import t
from crowdwords.words.decency import is_decent
from crowdwords.words.language import language

SLICE = 12_000
"""A slice rewrites index pages all over the world, so small ones would do that again and again."""
_LISTED = 100
_PAIRS = BulkTable(claims, tuple[int, int])
_ANY_HIDDEN = HIDDEN.select(WORLD).limit(1)

Target = Box | int
"""What an erasure removes: all that touches a box, or all of one player's."""


class Hiding(NamedTuple):
    """How far an erasure has got with hiding its claims."""

    erasure: int | None = None
    """None until it has found something."""
    start: int | None = None
    """Where the next slice begins. It is None before the first and after the last."""


def hide_some(
    connection: Connection, world: WorldRef, target: Target, so_far: Hiding, now: int
) -> tuple[Hiding, list[Changes]]:
    """Hides a slice of the target's claims, of those that are older than the erasure."""
    erasure, start = so_far
    with writing_claims(connection, world) as writer:
        until = erasure or writer.world.serial
        if isinstance(target, Box):
            paths, start = read_slice(connection, world.key, target, until, start)
            keys = cell_key(paths[:, 1], paths[:, 2]).tolist()  # type: ignore[arg-type, attr-defined]
        else:
            keys, start = _slice_of_player(connection, world.key, target, until, start)
        if shown := writer.unhidden(keys):
            if erasure is None:
                erasure = writer.world.serial = writer.world.serial + 1
                ERASURES.add(connection, world.key, [ErasureRecord(erasure, now, to_json(target))])
            writer.hide(shown, erasure)
            writer.world.moderated += 1
    return Hiding(erasure, start), writer.changes


def _slice_of_player(
    connection: Connection, world: int, player: int, until: int, start: int | None
) -> tuple[list[int], int | None]:
    theirs = claims.c.player == player, claims.c.serial.between(start or 0, until)
    query = select(claims.c.serial, claims.c.key).where(claims.c.world == world, *theirs)
    keys = dict(_PAIRS.read(connection, query.order_by(claims.c.serial).limit(SLICE)))
    return list(keys.values()), max(keys) + 1 if len(keys) == SLICE else None


def has_hidden(connection: Connection, world: int) -> bool:
    return connection.scalar(_ANY_HIDDEN, {"of_world": world}) is not None


def remove_some(connection: Connection, world: WorldRef) -> tuple[bool, list[Changes]]:
    """Removes a slice of the hidden claims, of any erasure. Returns whether there may be more."""
    with writing_claims(connection, world) as writer:
        some = HIDDEN.read(connection, HIDDEN.select(world.key).order_by(hidden.c.key).limit(SLICE))
        keys = defaultdict(list)
        for key, erasure in some:
            keys[erasure].append(key)
        for row in ERASURES.fetch(connection, world.key, keys):
            writer.remove(CLAIMS.fetch(connection, world.key, keys[row.key]), row.key)
            writer.world.moderated += 1
            row.erased += len(keys[row.key])
            row.undone = False  # An undo that overtook this erasure has not seen these.
            ERASURES.put(connection, world.key, [row])
    return len(some) == SLICE, writer.changes


def check_undoable(connection: Connection, world: int, erasure: int) -> None:
    if read_erasure(connection, world, erasure).undone:
        raise Refusal(409, "undone", t("That erasure has been undone already."))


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
        row = read_erasure(connection, world.key, erasure)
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


def read_erasure(connection: Connection, world: int, erasure: int) -> ErasureRecord:
    for row in ERASURES.fetch(connection, world, [erasure]):
        return row
    raise Refusal(404, "no_erasure", t("There is no such erasure."))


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
        if participants.read(connection, world, [player])[player].removed:
            return  # They were banned while this waited for the lock.
        theirs = _reports_of(connection, world, player)
        replaced = [each for each in theirs if (each.x, each.y) == (x, y)]
        if not replaced and len(theirs) >= MOST_OF_A_PLAYER:
            message = t("The host has many of your reports to look at already. Try again later.")
            raise Refusal(429, "too_many_reports", message)
        if not replaced and row.reports >= MOST_OF_A_WORLD:
            replaced = [_least_trusted_report(connection, world)]
        _drop_reports(connection, world, row, replaced)
        row.serial += 1
        row.reports += 1
        row.reports_version += 1
        participants.add(connection, [(world, Participant(player))])
        REPORTS.add(connection, world, [ReportRecord(row.serial, x, y, note, player, at)])


def dismiss_report(connection: Connection, world: int, report: int) -> None:
    with changing(connection, world) as row:
        _drop_reports(connection, world, row, REPORTS.fetch(connection, world, [report]))


def dismiss_reports_of(connection: Connection, world: int, player: int) -> None:
    with changing(connection, world) as row:
        _drop_reports(connection, world, row, _reports_of(connection, world, player))


def list_reports(connection: Connection, world: int) -> list[SpotReport]:
    """An offensive note is given as `rude_note`, so that nothing shows it unasked."""
    rows = sorted(REPORTS.read(connection, REPORTS.select(world)), key=lambda row: -row.key)
    names = participants.public_names(connection, world, [row.player for row in rows])

    spoken = language(*participants.language_of(connection, world))

    def show(row: ReportRecord) -> SpotReport:
        note, rude_note = (row.note, None) if is_decent(row.note, spoken) else ("", row.note)
        who = row.player, names[row.player]
        return SpotReport(row.key, row.x, row.y, note, rude_note, *who, row.at)

    return [show(row) for row in rows]


def _reports_of(connection: Connection, world: int, player: int) -> list[ReportRecord]:
    return REPORTS.read(connection, REPORTS.select(world).where(reports.c.player == player))


def _least_trusted_report(connection: Connection, world: int) -> ReportRecord:
    """Returns the report that gives way when a world has no room for another.

    It is from whoever has the most open, where a player with no word on the board counts double.
    Among equals it is the one in the middle by age, so that a flood replaces its own reports, and
    neither those from before it nor one that has only just come.
    """
    rows = sorted(REPORTS.read(connection, REPORTS.select(world)), key=attrgetter("key"))
    counts = Counter(row.player for row in rows)
    playing = {score.key for score in SCORES.fetch(connection, world, counts) if score.words}
    weights = {player: n if player in playing else 2 * n for player, n in counts.items()}
    most = max(weights.values())
    heaviest = [row for row in rows if weights[row.player] == most]
    return heaviest[len(heaviest) // 2]


def _drop_reports(
    connection: Connection, world: int, row: WorldRecord, dropped: list[ReportRecord]
) -> None:
    REPORTS.drop(connection, world, [each.key for each in dropped])
    row.reports -= len(dropped)
    row.reports_version += len(dropped)
