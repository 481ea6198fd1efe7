"""Calls about the server as a whole."""

import asyncio
from datetime import UTC, datetime
from importlib.metadata import version

from fastapi import APIRouter, Request
from pydantic import BaseModel

from crowdwords.errors import Refusal, Unavailable
from crowdwords.http.callers import HostKey, spend
from crowdwords.places import Game, store
from crowdwords.players.names import generated_name
from crowdwords.players.tokens import new_player
from crowdwords.services import Services

VERSION = version("crowdwords")
_HEALTH_SECONDS = 2


class Health(BaseModel):
    status: str = "ok"


class About(BaseModel):
    version: str
    creation: bool


class Applicant(BaseModel):
    bot: bool = False


class Identity(BaseModel):
    token: str
    name: str
    id: int


class Listed(BaseModel):
    game: Game
    id: str
    title: str
    created_at: datetime


class Listing(BaseModel):
    places: list[Listed]


def server_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/api", tags=["Server"])

    @router.post("/auth")
    async def new_token(request: Request, body: Applicant | None = None) -> Identity:
        """Become a player."""
        spend(services, request, services.limits.address_tokens, "new players")
        player = new_player(bot=body is not None and body.bot)
        return Identity(token=services.tokens.issue(player), name=generated_name(player), id=player)

    @router.get("/health")
    async def health() -> Health:
        """200 while the database and the bus both answer."""
        try:
            async with asyncio.timeout(_HEALTH_SECONDS):
                await services.database.read(store.newest, 1)
        except (Unavailable, TimeoutError):
            raise Unavailable("The database is not answering.", "database_down") from None
        if not services.bus.connected:
            raise Unavailable("NATS is not answering.", "nats_down")
        return Health()

    @router.get("/server")
    async def about() -> About:
        return About(version=VERSION, creation=not services.settings.no_creation)

    @router.get("/operator")
    async def newest_places(key: HostKey) -> Listing:
        """The newest 200 rooms and worlds. Needs the operator's key."""
        if not key:
            raise Refusal(401, "no_key", "This needs the operator's key.")
        if not await services.places.is_operator(key):
            raise Refusal(403, "wrong_key", "That is not the operator's key.")
        return Listing(
            places=[
                Listed(
                    game=place.game,
                    id=place.id,
                    title=place.title,
                    created_at=datetime.fromtimestamp(place.created_at, UTC),
                )
                for place in await services.database.read(store.newest, 200)
            ]
        )

    return router
