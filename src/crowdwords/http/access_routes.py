"""A host's say over who plays: bans and the lock."""

from fastapi import APIRouter
from pydantic import BaseModel

from crowdwords.http.callers import HostKey
from crowdwords.http.fields import PlayerId, Title
from crowdwords.places import Game, guests, store
from crowdwords.services import Services


class Named(BaseModel):
    name: Title = ""


class Banned(BaseModel):
    id: int
    name: str


class Bans(BaseModel):
    bans: list[Banned]


def access_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/api/{game}/{place}", tags=["Rooms and worlds"])
    places = services.places

    @router.get("/bans")
    async def list_bans(game: Game, place: str, key: HostKey) -> Bans:
        bans = await services.database.read(guests.bans, await places.authorize(game, place, key))
        return Bans(bans=[Banned(id=player, name=name) for player, name in bans.items()])

    @router.put("/bans/{player}", status_code=204)
    async def ban(
        game: Game, place: str, player: PlayerId, key: HostKey, body: Named | None = None
    ) -> None:
        """Remove a player, and keep them out."""
        found, name = await places.authorize(game, place, key), body.name if body else ""
        await places.change(found, lambda link: guests.ban(link, found, player, name))

    @router.delete("/bans/{player}", status_code=204)
    async def unban(game: Game, place: str, player: PlayerId, key: HostKey) -> None:
        found = await places.authorize(game, place, key)
        await places.change(found, lambda link: guests.unban(link, found, player))

    @router.put("/lock", status_code=204)
    async def lock(game: Game, place: str, key: HostKey) -> None:
        """Keep newcomers out."""
        found = await places.authorize(game, place, key)
        await places.change(found, lambda link: store.revise(link, found, locked=True))

    @router.delete("/lock", status_code=204)
    async def unlock(game: Game, place: str, key: HostKey) -> None:
        found = await places.authorize(game, place, key)
        await places.change(found, lambda link: store.revise(link, found, locked=False))

    return router
