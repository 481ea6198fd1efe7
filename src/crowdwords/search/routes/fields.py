"""What the calls have in common: their prefix, their inputs, and who may make them."""

from typing import Annotated, Any, NamedTuple, Self

import msgspec
from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field, model_validator

from crowdwords.errors import TooMuch
from crowdwords.http.callers import HostKey, address_of, player_of, secret_of
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.paths import MAX_COORDINATE, MIN_COORDINATE, WHOLE_GRID, Box
from crowdwords.services import Services
from crowdwords.text import t

PREFIX = "/api/search/{world}"
LARGEST_VIEW = 256

Coordinate = Annotated[int, Field(ge=MIN_COORDINATE, le=MAX_COORDINATE)]
Serial = Annotated[int, Field(ge=0, lt=2**53)]


class AnyBox(BaseModel):
    x: Coordinate
    y: Coordinate
    width: int = Field(ge=1, lt=2**53)
    height: int = Field(ge=1, lt=2**53)

    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)


class BoxInGrid(AnyBox):
    @model_validator(mode="after")
    def _within_grid(self) -> Self:
        if not WHOLE_GRID.holds(self.box().right, self.box().bottom):
            raise ValueError("the box leaves the grid")
        return self


class SmallBox(BoxInGrid):
    width: int = Field(ge=1, le=LARGEST_VIEW)
    height: int = Field(ge=1, le=LARGEST_VIEW)


class Binary(Response):
    media_type = "application/octet-stream"


def acting_player(services: Services, world: OpenWorld, request: Request, token: str | None) -> int:
    """Returns the player, once their access is checked and the call is counted as a claim."""
    player = player_of(services, token)
    world.access.check(player)
    if not world.within_limits(player, address_of(services, request)):
        raise TooMuch(t("That was too fast. Wait a second, and try again."), 1)
    return player


def hosted_world(services: Services, worlds: Worlds) -> Any:
    """Returns a dependency, which refuses a caller without the key before any other check."""

    async def hosted(world: str, key: HostKey) -> OpenWorld:
        return await worlds.open((await services.places.authorize("search", world, key)).id)

    return Depends(hosted)


class Sight(NamedTuple):
    """Whose letters and finds a caller may see. Only a puzzle hides any."""

    everyone: bool
    player: int = 0
    """The caller, or 0, which is nobody's id."""

    @property
    def only(self) -> int | None:
        return None if self.everyone else self.player


async def sight_of(services: Services, world: OpenWorld, request: Request) -> Sight:
    secret = secret_of(request)
    if not world.puzzle or not secret:
        return Sight(everyone=not world.puzzle)
    if (player := services.tokens.player_of(secret)) is not None:
        return Sight(everyone=False, player=player)
    return Sight(everyone=await services.places.is_host(world.access.place, secret))


def json_reply(content: object, status: int = 200) -> Response:
    """Encodes a large or frequent reply, since FastAPI's own encoding is many times slower."""
    return Response(msgspec.json.encode(content), status, media_type="application/json")
