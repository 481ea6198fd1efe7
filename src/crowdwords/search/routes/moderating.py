"""A host's calls for erasing words, undoing that, and reading players' reports.

Each slice of an erasure is a transaction of its own, which viewers see at once. If the server stops
part of the way through, what was done is consistent, and the host can undo it or ask again.
"""

import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from fastapi import APIRouter

from crowdwords.http.fields import PlayerId
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.paths import Box
from crowdwords.search.records import finds, moderation
from crowdwords.search.records.moderation import SLICE, Target
from crowdwords.search.records.tables import ClaimRecord, ErasureRecord
from crowdwords.search.routes.fields import PREFIX, AnyBox, Serial, hosted_world
from crowdwords.search.views import Erasure, Report
from crowdwords.services import Services


@dataclass
class Erased:
    erased: int
    id: int | None


@dataclass
class Undone:
    restored: int
    skipped: int


@dataclass
class Erasures:
    erasures: list[Erasure]


@dataclass
class Reports:
    reports: list[Report]


def moderating_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Hosting a word search"])
    hosted = hosted_world(services, worlds)

    @router.post("/erase")
    async def erase_box(box: AnyBox, opened: OpenWorld = hosted) -> Erased:
        """Remove every claim with a cell in the box."""
        return await _erase(opened, box.box())

    @router.post("/players/{player}/erase")
    async def erase_player(player: PlayerId, opened: OpenWorld = hosted) -> Erased:
        """Remove all of one player's words."""
        return await _erase(opened, player)

    @router.get("/erasures")
    async def list_erasures(opened: OpenWorld = hosted) -> Erasures:
        return Erasures(await opened.read(moderation.list_erasures))

    @router.post("/erasures/{erasure}/undo")
    async def undo_erasure(erasure: Serial, opened: OpenWorld = hosted) -> Undone:
        """Bring words back, where their cells are still free."""
        return await _undo(opened, erasure)

    @router.get("/reports")
    async def list_reports(opened: OpenWorld = hosted) -> Reports:
        return Reports(await opened.read(moderation.list_reports))

    @router.delete("/reports/{report}", status_code=204)
    async def dismiss_report(report: Serial, opened: OpenWorld = hosted) -> None:
        await opened.write(moderation.dismiss_report, report)
        await opened.announce()

    return router


async def _erase(world: OpenWorld, target: Target) -> Erased:
    row: ErasureRecord | None = None
    slices = _in_box(world, target) if isinstance(target, Box) else _by_player(world, target)
    async for chosen in slices:
        erasure = row.key if row else None
        row = await world.change_claims(moderation.erase, erasure, target, chosen, int(time.time()))
    await world.announce()
    return Erased(row.erased, row.key) if row else Erased(0, None)


async def _undo(world: OpenWorld, erasure: int) -> Undone:
    await world.read(moderation.check_undoable, erasure)
    row, after = await world.change_claims(moderation.restore, erasure, 0)
    while after is not None:
        row, after = await world.change_claims(moderation.restore, erasure, after)
    await world.announce()
    return Undone(row.restored, row.erased - row.restored)


async def _in_box(world: OpenWorld, box: Box) -> AsyncIterator[list[ClaimRecord]]:
    start = None
    while True:
        chosen, start = await world.read(moderation.slice_of_box, box, start)
        if chosen:
            yield chosen
        if start is None:
            return


async def _by_player(world: OpenWorld, player: int) -> AsyncIterator[list[ClaimRecord]]:
    after = 0
    while chosen := await world.read(finds.oldest, SLICE, after, player):
        yield chosen
        if len(chosen) < SLICE:
            return
        after = chosen[-1].serial
