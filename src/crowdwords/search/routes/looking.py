"""Calls that anyone may make, to look at a world and its overview tiles.

In a puzzle, letters and finds are shown only to their own pupil and the host. Others get counts.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any

import mmh3
from fastapi import APIRouter, Path, Query, Request, Response

from crowdwords.errors import Refusal
from crowdwords.http.callers import spend
from crowdwords.search import overview
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.records import finds, puzzles
from crowdwords.search.routes.fields import (
    PREFIX,
    Binary,
    Coordinate,
    Serial,
    SmallBox,
    json_reply,
    sight_of,
)
from crowdwords.search.tiles import TOP_LEVEL, Tile
from crowdwords.search.views import (
    Area,
    Checklist,
    Description,
    Drawn,
    Find,
    FindInDetail,
    Leaderboard,
)
from crowdwords.services import Services
from crowdwords.text import t

Limit = Annotated[int, Query(ge=1, le=100)]
_SMALL_VIEW_CELLS = 64 * 64


@dataclass
class Letters:
    rows: list[str]


@dataclass
class Claims:
    claims: list[Drawn]


@dataclass
class Finds:
    finds: list[Find]


_TILE_REPLIES: dict[int | str, dict[str, Any]] = {
    204: {"description": "No word is found there"},
    304: {"description": "Unchanged"},
}


@dataclass
class Extent:
    bounds: Area | None


@dataclass
class Point:
    x: int
    y: int


def looking_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Word search"])

    @router.get("", response_model=Description)
    async def describe_world(world: str) -> Response:
        opened = await worlds.open(world)
        await opened.refresh()
        spellings, checker = {} if opened.puzzle else await opened.spellings(), opened.checker
        grid, planets = checker.grid.spec, list(checker.language.planets)
        if opened.puzzle:
            grid = replace(grid, words=(), density=0, gathered=False)
        status = vars(opened.status())
        return json_reply(Description(**status, grid=grid, spellings=spellings, planets=planets))

    @router.get("/letters")
    async def letters(request: Request, world: str, view: Annotated[SmallBox, Query()]) -> Letters:
        opened, box = await worlds.open(world), view.box()
        if opened.puzzle:
            sight = await sight_of(services, opened, request)
            return Letters(await opened.read(puzzles.rows_in, box, sight.only))
        return Letters(
            await opened.match.rows(box) if opened.match else opened.checker.grid.rows(box)
        )

    @router.get("/claims", response_model=Claims)
    async def claims(request: Request, world: str, view: Annotated[SmallBox, Query()]) -> Response:
        """Every claim with a cell in the box."""
        if view.width * view.height > _SMALL_VIEW_CELLS:
            spend(services.limits.address_large_views, "large views")
        opened = await worlds.open(world)
        only = (await sight_of(services, opened, request)).only
        return await opened.read(
            lambda link, key: json_reply(Claims(finds.claimed_in(link, key, view.box(), only)))
        )

    @router.get("/claims/{x}/{y}")
    async def claim_at(request: Request, world: str, x: Coordinate, y: Coordinate) -> FindInDetail:
        """The word that covers a cell."""
        opened = await worlds.open(world)
        sight = await sight_of(services, opened, request)
        return await opened.read(finds.detail, x, y, sight.only)

    @router.get("/recent")
    async def recent_finds(request: Request, world: str, limit: Limit = 20) -> Finds:
        opened = await worlds.open(world)
        sight = await sight_of(services, opened, request)
        return Finds(await opened.read(finds.newest, limit, sight.only))

    @router.get("/leaderboard")
    async def leaderboard(world: str, limit: Limit = 20) -> Leaderboard:
        opened = await worlds.open(world)
        return await opened.read(finds.leaderboard, min(limit, 10) if opened.match else limit)

    @router.get("/checklist", response_model=Checklist)
    async def read_checklist(
        request: Request, world: str, since: Serial = 0, names: bool = False
    ) -> Response:
        """The host's words, and which are found. `since` asks for those changed after a version."""
        opened = await worlds.open(world)
        if not opened.checker.listed:
            raise Refusal(404, "no_checklist", t("This world has no list of words to find."))
        if not (await sight_of(services, opened, request)).everyone:
            await opened.refresh()
            row, total = opened.state.row, len(opened.checker.listed)
            return json_reply(
                Checklist(row.ticked, total, row.checklist_version, [], None, 0, None)
            )
        return Response(await opened.checklist_json(since, names), media_type="application/json")

    async def freshly_drawn(request: Request, world: str) -> OpenWorld | None:
        """None if the caller may not see where words lie."""
        opened = await worlds.open(world)
        if not (await sight_of(services, opened, request)).everyone:
            return None
        await opened.redrawer.wait_briefly()
        return opened

    @router.get("/overview")
    async def extent(request: Request, world: str) -> Extent:
        """A box around all found words."""
        opened = await freshly_drawn(request, world)
        box = await opened.read(overview.bounds) if opened else None
        return Extent(Area(*box) if box else None)

    @router.get("/overview/{level}/{tx}/{ty}", response_class=Binary, responses=_TILE_REPLIES)
    async def overview_tile(
        request: Request,
        world: str,
        level: Annotated[int, Path(ge=0, le=TOP_LEVEL)],
        tx: Coordinate,
        ty: Coordinate,
    ) -> Response:
        """256 x 256 bytes, each showing the words in a square of 2^level cells."""
        opened, tile = await freshly_drawn(request, world), Tile(level, tx, ty)
        pixels = await opened.read(overview.read_compressed, tile) if opened else None
        headers = {"Cache-Control": "no-cache"}
        if pixels is None:
            return Response(status_code=204, headers=headers)
        headers["ETag"] = f'"{mmh3.hash_bytes(pixels).hex()}"'
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Binary(pixels, headers=headers | {"Content-Encoding": "gzip"})

    @router.get("/free")
    async def free_letters(
        request: Request, world: str, x: Coordinate = 0, y: Coordinate = 0
    ) -> Point:
        """The middle of mostly free letters near a cell."""
        opened = await freshly_drawn(request, world)
        return Point(*await opened.read(overview.free_spot, x, y)) if opened else Point(x, y)

    return router
