"""The calls about the people in a room or a world: their names, bans, and the lock."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from crowdwords.errors import Refusal
from crowdwords.http.callers import HostKey, Token, admitted, player_of
from crowdwords.http.fields import PlayerId, Title
from crowdwords.places import Game, Participant, Place, Registry, participants
from crowdwords.players.names import may_be_shown
from crowdwords.players.typed import one_line
from crowdwords.services import Services
from crowdwords.text import t

_MOST_LISTED = 5000

_LONGEST_NICKNAME = 20


class Me(BaseModel):
    id: int
    name: str
    nickname: str | None
    team: int | None


class Nickname(BaseModel):
    nickname: Annotated[str, AfterValidator(one_line)] = Field(
        json_schema_extra={"maxLength": _LONGEST_NICKNAME}
    )


class ListedParticipant(BaseModel):
    id: int
    name: str
    source: str
    team: int | None
    present: bool
    removed: bool


class Participants(BaseModel):
    participants: list[ListedParticipant]
    teams: int


class BanLabel(BaseModel):
    name: Title = ""


class Ban(BaseModel):
    id: int
    name: str


class Bans(BaseModel):
    bans: list[Ban]


def participant_routes(services: Services, games: Mapping[str, Registry[Any]]) -> APIRouter:
    router = APIRouter(prefix="/api/{game}/{place}", tags=["Rooms and worlds"])
    places, database = services.places, services.database

    @router.get("/me")
    async def me(game: Game, place: str, token: Token) -> Me:
        player, found = player_of(services, token), await places.find(game, place)
        record = (await database.read(participants.read, found.key, [player]))[player]
        return Me(
            id=player,
            name=record.public_name(found.nicknames),
            nickname=record.own_name,
            team=record.team,
        )

    @router.put("/me")
    async def set_nickname(game: Game, place: str, token: Token, body: Nickname) -> Me:
        """Choose a nickname, in a game that asks for them."""
        player, access = await admitted(services, games[game], place, token)
        found, nickname = access.place, body.nickname
        if not found.nicknames:
            raise Refusal(409, "no_nicknames", t("This game does not use nicknames."))
        if len(nickname) > _LONGEST_NICKNAME:
            message = t(
                "A name can have up to {most} characters, and this has {count}.",
                most=_LONGEST_NICKNAME,
                count=len(nickname),
            )
            raise Refusal(422, "bad_nickname", message)
        if not any(map(str.isalnum, nickname)):
            raise Refusal(422, "bad_nickname", t("A name needs a letter or a digit."))
        # A process's first check builds the tables of look-alike letters.
        if not await asyncio.to_thread(may_be_shown, nickname, found.spoken):
            raise Refusal(422, "bad_nickname", t("Please choose a different name."))
        try:
            await places.change(
                found, lambda link: participants.set_nickname(link, found, player, nickname)
            )
        except IntegrityError:
            message = t("Someone here has that name. Add an initial?")
            raise Refusal(409, "nickname_taken", message) from None
        await access.give_team(player)
        return Me(id=player, name=nickname, nickname=nickname, team=access.teams.get(player))

    @router.get("/participants")
    async def list_participants(game: Game, place: str, key: HostKey) -> Participants:
        """The newest 5,000 who have taken part, up to 5,000 who are here, and all the banned."""
        found = await places.authorize(game, place, key)
        present = await (await games[game].open(found.id)).present()
        return await database.read(_list_participants, found, set(present))

    @router.get("/bans")
    async def list_bans(game: Game, place: str, key: HostKey) -> Bans:
        found = await places.authorize(game, place, key)
        bans = await database.read(participants.bans, found.key)
        return Bans(bans=[Ban(id=each.id, name=each.name_for_host) for each in bans])

    @router.put("/bans/{player}", status_code=204)
    async def ban(
        game: Game, place: str, player: PlayerId, key: HostKey, body: BanLabel | None = None
    ) -> None:
        """Remove a player, and keep them out."""
        found, who = await places.authorize(game, place, key), Participant.with_id(player)
        name = body.name if body else ""

        def store(connection: Connection) -> None:
            if clear_up := places.before_ban.get(game):
                clear_up(connection, found.key, who.id)
            participants.ban(connection, found, who, name)

        await places.change(found, store)

    @router.delete("/bans/{player}", status_code=204)
    async def let_in(game: Game, place: str, player: PlayerId, key: HostKey) -> None:
        """Lift any ban on a player, and let them past the lock."""
        found, who = await places.authorize(game, place, key), Participant.with_id(player)
        await places.change(found, lambda link: participants.let_in(link, found, who))

    @router.put("/lock", status_code=204)
    async def lock(game: Game, place: str, key: HostKey) -> None:
        """Keep newcomers out."""
        await places.configure(await places.authorize(game, place, key), {"locked": True})

    @router.delete("/lock", status_code=204)
    async def unlock(game: Game, place: str, key: HostKey) -> None:
        await places.configure(await places.authorize(game, place, key), {"locked": False})

    return router


def _list_participants(connection: Connection, found: Place, present: set[int]) -> Participants:
    place = found.key
    listed = participants.newest(connection, place, _MOST_LISTED)
    others = [each for each in present if each not in listed][:_MOST_LISTED]
    listed |= participants.read(connection, place, others)
    listed |= {each.id: each for each in participants.bans(connection, place)}
    return Participants(
        teams=found.teams,
        participants=[
            ListedParticipant(
                id=each.id,
                name=each.name_for_host,
                source=each.source,
                team=each.team,
                present=each.id in present and not each.removed,
                removed=each.removed,
            )
            for each in listed.values()
        ],
    )
