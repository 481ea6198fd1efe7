"""Calls about the server as a whole."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import AfterValidator, BaseModel

from crowdwords.errors import Refusal, Unavailable
from crowdwords.http.callers import HostKey, spend
from crowdwords.places import MAIN, Game, store
from crowdwords.places.usage import Order, Usage, list_places
from crowdwords.players.names import generated_name
from crowdwords.players.tokens import new_player
from crowdwords.players.typed import one_line
from crowdwords.services import Services
from crowdwords.storage.disk import disk_full
from crowdwords.words.language import language

VERSION = version("crowdwords")
_HEALTH_SECONDS = 2


class Health(BaseModel):
    status: str = "ok"


class About(BaseModel):
    version: str
    creation: bool
    language: str
    name: str
    welcome: str | None


class Applicant(BaseModel):
    bot: bool = False


class Identity(BaseModel):
    token: str
    name: str
    id: int
    language: str
    """That of `name`. A game in another language calls the player something else."""


class Listed(BaseModel):
    game: Game
    id: str
    title: str
    created_at: datetime
    size: int
    played_at: datetime | None
    reports: int


class Listing(BaseModel):
    places: list[Listed]
    total: int
    free_bytes: int | None


def server_routes(services: Services, usage: Mapping[str, Usage]) -> APIRouter:
    router = APIRouter(prefix="/api", tags=["Server"])
    settings = services.settings

    @router.post("/auth")
    async def new_token(body: Applicant | None = None) -> Identity:
        """Become a player."""
        spend(services.limits.address_tokens, "new players")
        player = new_player(bot=body is not None and body.bot)
        name = generated_name(player, language(settings.language))
        return Identity(
            token=services.tokens.issue(player), name=name, id=player, language=settings.language
        )

    @router.get("/health")
    async def health() -> Health:
        """200 while the database and the bus both answer, and the disk is not full."""
        try:
            async with asyncio.timeout(_HEALTH_SECONDS):
                await services.database.read(store.find, None, MAIN)
        except (Unavailable, TimeoutError):
            raise Unavailable("The database is not answering.", "database_down") from None
        if not services.bus.connected:
            raise Unavailable("NATS is not answering.", "nats_down")
        if services.database.full:
            raise disk_full()
        return Health(status="disk_low" if services.database.disk.low else "ok")

    @router.get("/server")
    async def about() -> About:
        return About(
            version=VERSION,
            creation=not settings.no_creation,
            language=settings.language,
            name=settings.site_name,
            welcome=settings.welcome,
        )

    @router.get("/operator")
    async def all_places(
        key: HostKey,
        search: Annotated[str, Query(max_length=100), AfterValidator(one_line)] = "",
        order: Order = "newest",
        offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
        limit: Annotated[int, Query(ge=1, le=1000)] = 200,
    ) -> Listing:
        """A page of all the rooms and worlds. Needs the operator's key."""
        if not key:
            raise Refusal(401, "no_key", "This needs the operator's key.")
        if not await services.places.is_operator(key):
            raise Refusal(403, "wrong_key", "That is not the operator's key.")
        database, disk = services.database, services.database.disk
        page, total = await database.read(list_places, usage, search, order, offset, limit)
        return Listing(
            places=[
                Listed(
                    game=place.game,
                    id=place.id,
                    title=place.title,
                    created_at=datetime.fromtimestamp(place.created_at, UTC),
                    size=round(place.size),
                    played_at=datetime.fromtimestamp(place.played_at, UTC)
                    if place.played_at
                    else None,
                    reports=place.reports,
                )
                for place in page
            ],
            total=total,
            free_bytes=int(max(0, disk.room)) if disk.file else None,
        )

    return router
