"""The calls that create a room and run it."""

import dataclasses
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import AfterValidator, BaseModel, Field

from crowdwords.chat.twitch import channel_name
from crowdwords.http.callers import HostKey
from crowdwords.http.fields import Title
from crowdwords.http.lists import Created, allow_creation
from crowdwords.places import guests
from crowdwords.players.names import name_of
from crowdwords.services import Services
from crowdwords.wordle.options import PRESETS, Options, Preset
from crowdwords.wordle.packing import VOTE_BYTES, unpack
from crowdwords.wordle.relay import Action
from crowdwords.wordle.room import Room
from crowdwords.wordle.rooms import Rooms
from crowdwords.words.folding import fold, is_plain


def _guessable(typed: str) -> str:
    if not (is_plain(word := fold(typed)) and len(word) in VOTE_BYTES):
        raise ValueError("Give a word of 4 to 8 letters.")
    return word


Word = Annotated[str, AfterValidator(_guessable)]
Channel = Annotated[
    str, Field(max_length=300), AfterValidator(lambda text: text.strip() and channel_name(text))
]


class Changes(BaseModel):
    """What is missing or null stays as it is."""

    title: Title | None = None
    vote_seconds: float | None = Field(None, ge=1, le=300)
    cooldown_seconds: float | None = Field(None, ge=0, le=300)
    hard_mode: bool | None = None
    close_early: bool | None = None
    voters_per_address: int | None = Field(None, ge=0, le=1_000_000)
    instant: bool | None = None
    lobby: bool | None = None
    wait_for_next: bool | None = None
    nicknames: bool | None = None
    hide_code: bool | None = None
    twitch_channel: Channel | None = None
    chat_only: bool | None = None
    chat_command: bool | None = None
    stream_delay_seconds: float | None = Field(None, ge=0, le=60)

    def to_options(self) -> dict[str, Any]:
        names = {field.name for field in dataclasses.fields(Options)}
        return self.model_dump(include=names, exclude_none=True)


class NewRoom(Changes):
    words: str | None = None
    preset: Preset | None = None


class Attendee(BaseModel):
    id: int
    name: str
    word: str | None


class HostView(BaseModel):
    title: str
    settings: Options
    listed_words: int
    has_clues: bool
    struck: list[str]
    locked: bool
    chat_status: str
    players: list[Attendee]


class OwnWords(BaseModel):
    words: list[str]
    clues: dict[str, str]


def hosting_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api/wordle", tags=["Hosting Crowd Wordle"])

    async def hosted(room: str, key: str | None) -> Room:
        return await rooms.room((await services.places.authorize("wordle", room, key)).id)

    async def ask(room: str, key: str | None, **request: Any) -> HostView:
        found = await hosted(room, key)
        await found.ask(**request)
        return await _host_view(services, found)

    @router.post("", status_code=201)
    async def create_room(request: Request, key: HostKey, body: NewRoom | None = None) -> Created:
        """Create a room. Keep its `host_key`: it cannot be asked for again."""
        body = body or NewRoom.model_validate({})
        listed = await allow_creation(services, request, key, "wordle", body.words)
        options = dataclasses.replace(PRESETS[body.preset or "friends"], **body.to_options())
        place, host_key = await rooms.create(body.title or "", options, listed)
        return Created(id=place.id, host_key=host_key, words=listed.words, skipped=listed.skipped)

    @router.get("/{room}/host")
    async def host_view(room: str, key: HostKey) -> HostView:
        return await _host_view(services, await hosted(room, key))

    @router.get("/{room}/words")
    async def own_words(room: str, key: HostKey) -> OwnWords:
        bank = (await hosted(room, key)).bank
        return OwnWords(words=list(bank.answers) if bank.listed else [], clues=dict(bank.clues))

    @router.patch("/{room}")
    async def change_room(room: str, key: HostKey, body: Changes) -> HostView:
        found = await hosted(room, key)
        if changes := body.to_options():
            await found.ask(verb="configure", changes=changes)
        if body.title is not None:
            await services.places.rename(found.access.place, body.title)
        return await _host_view(services, found)

    @router.post("/{room}/actions/{action}")
    async def act(room: str, action: Action, key: HostKey) -> HostView:
        return await ask(room, key, verb="act", action=action)

    @router.put("/{room}/struck/{word}")
    async def strike(room: str, word: Word, key: HostKey) -> HostView:
        """Bar a word, and drop its votes."""
        return await ask(room, key, verb="strike", word=word)

    @router.delete("/{room}/struck/{word}")
    async def allow(room: str, word: Word, key: HostKey) -> HostView:
        return await ask(room, key, verb="allow", word=word)

    @router.delete("/{room}", status_code=204)
    async def delete_room(room: str, key: HostKey) -> None:
        await services.places.delete(await services.places.authorize("wordle", room, key))

    return router


async def _host_view(services: Services, room: Room) -> HostView:
    reply = await room.ask(verb="roster")
    place, news = room.access.place, room.audience.view.news
    ids = [each.id for each in reply.roster]
    nicknames = await services.database.read(guests.nicknames, place.key, ids) if ids else {}
    return HostView(
        title=place.title,
        settings=news.options,
        listed_words=news.board.info.listed,
        has_clues=bool(room.bank.clues),
        struck=list(news.struck),
        locked=place.locked,
        chat_status=reply.chat_status,
        players=[
            Attendee(
                id=each.id,
                name=each.chat_name or nicknames.get(each.id) or name_of(each.id),
                word=None if each.word is None else unpack(each.word, news.board.length),
            )
            for each in reply.roster
        ],
    )
