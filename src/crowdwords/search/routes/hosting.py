"""Calls that create a world, change it, export it and delete it."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, BaseModel
from sqlalchemy import Connection

from crowdwords.http.callers import HostKey
from crowdwords.http.fields import Title
from crowdwords.http.lists import Created, allow_creation
from crowdwords.http.spreadsheets import csv_download, csv_lines
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.records import finds
from crowdwords.search.records.worlds import set_frozen
from crowdwords.search.routes.fields import PREFIX, hosted_world
from crowdwords.search.views import HostStatus, WorldStatus
from crowdwords.services import Services
from crowdwords.words.folding import fold

_CSV_HEADER = ("word", "x", "y", "steps", "finder", "player", "points", "first", "found_at")
_CSV_PAGE = 1000


class NewWorld(BaseModel):
    title: Title | None = None
    words: str | None = None


class WorldChanges(BaseModel):
    title: Title | None = None
    frozen: bool | None = None


class Reveal(BaseModel):
    revealed: bool = True
    words: list[Annotated[str, AfterValidator(fold)]] | None = None


def hosting_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(tags=["Hosting a word search"])
    hosted = hosted_world(services, worlds)

    @router.post("/api/search", status_code=201)
    async def create_world(request: Request, key: HostKey, body: NewWorld | None = None) -> Created:
        body = body or NewWorld()
        listed = await allow_creation(services, request, key, "search", body.words)
        place, host_key = await worlds.create(body.title or "", listed)
        return Created(id=place.id, host_key=host_key, words=listed.words, skipped=listed.skipped)

    @router.get(f"{PREFIX}/host")
    async def world_for_host(opened: OpenWorld = hosted) -> HostStatus:
        await opened.refresh()
        clues, _ = await opened.read(finds.read_clues)
        return HostStatus(**vars(opened.status()), clues=clues)

    @router.patch(PREFIX)
    async def change_world(changes: WorldChanges, opened: OpenWorld = hosted) -> WorldStatus:
        """Rename, freeze or thaw."""
        if changes.title is not None:
            await services.places.rename(opened.access.place, changes.title)
        if changes.frozen is not None:
            await opened.write(set_frozen, changes.frozen)
        await opened.announce()
        return opened.status()

    @router.delete(PREFIX, status_code=204)
    async def delete_world(opened: OpenWorld = hosted) -> None:
        await worlds.delete(opened.access.place)

    @router.put(f"{PREFIX}/clues", status_code=204)
    async def reveal_clues(body: Reveal, opened: OpenWorld = hosted) -> None:
        """Show or hide the clues of some words, or of all."""
        await opened.write(finds.reveal_clues, body.words, body.revealed)
        await opened.announce()

    @router.get(f"{PREFIX}/claims.csv", response_class=_Csv)
    async def export_claims(opened: OpenWorld = hosted) -> StreamingResponse:
        return csv_download(f"claims-{opened.access.place.id}", _CSV_HEADER, _csv_pages(opened))

    return router


class _Csv(StreamingResponse):
    media_type = "text/csv"


async def _csv_pages(world: OpenWorld) -> AsyncIterator[bytes]:
    after: int | None = 0
    while after is not None:
        page, after = await world.read(_csv_page, after)
        yield page


def _csv_page(connection: Connection, world: int, after: int) -> tuple[bytes, int | None]:
    found = [finds.as_find(claim) for claim in finds.oldest(connection, world, _CSV_PAGE, after)]
    lines = csv_lines(
        # A player's id is text: a spreadsheet would round a number of 16 digits.
        (f.word, f.x, f.y, f.steps, f.name, f"#{f.player}", f.points, int(f.first), _utc(f.at))
        for f in found
    )
    return lines, found[-1].serial if len(found) == _CSV_PAGE else None


def _utc(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
