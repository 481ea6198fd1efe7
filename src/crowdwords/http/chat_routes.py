"""The calls that bring any service's chat into a game, and that start a stream's standings anew."""

import time
from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, Field, StringConstraints
from typing_extensions import TypedDict

from crowdwords.chat import ChatBan, ChatEvent, ChatMessage
from crowdwords.chat.twitch import channel_name
from crowdwords.http.callers import HostKey
from crowdwords.places import Game, Registry, streams
from crowdwords.places.participants import BROWSER
from crowdwords.players.host_keys import hash_key, key_matches, new_host_key
from crowdwords.players.limits import caller
from crowdwords.services import Services

MOST_RELAYED = 5000

TwitchChannel = Annotated[
    str, Field(max_length=300), AfterValidator(lambda text: text.strip() and channel_name(text))
]


class ChatChanges(BaseModel):
    """The settings of a game's chat. What is missing or null stays as it is."""

    twitch_channel: TwitchChannel | None = None
    chat_relay: bool | None = None
    chat_command: bool | None = None
    stream_delay_seconds: float | None = Field(None, ge=0, le=60)

    def chat_settings(self) -> dict[str, Any]:
        return self.model_dump(include=set(ChatChanges.model_fields), exclude_none=True)


def _a_chat(source: str) -> str:
    if source == BROWSER:
        raise ValueError(f'"{BROWSER}" is not the name of a chat')
    return source


class Viewer(TypedDict):
    source: Annotated[
        str, StringConstraints(pattern=r"^[\w.-]{1,32}$", to_lower=True), AfterValidator(_a_chat)
    ]
    user: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,100}$", coerce_numbers_to_str=True)]


# A relay that cuts a text short can leave half of a surrogate pair, which the bus cannot carry.
_WholeCharacters = Annotated[
    str, AfterValidator(lambda text: text.encode(errors="ignore").decode())
]


class Said(Viewer):
    name: _WholeCharacters
    text: _WholeCharacters


class Relayed(BaseModel):
    messages: list[Said] = Field([], max_length=MOST_RELAYED)
    bans: list[Viewer] = Field([], max_length=MOST_RELAYED)


class Heard(BaseModel):
    messages: int
    bans: int


class ChatKey(BaseModel):
    key: str


def chat_routes(services: Services, games: Mapping[str, Registry[Any]]) -> APIRouter:
    router = APIRouter(prefix="/api/{game}/{place}", tags=["Chat"])
    places, database = services.places, services.database

    @router.post("/chat")
    async def relay_chat(game: Game, place: str, key: HostKey, body: Relayed) -> Heard:
        """Pass on a chat's messages, and then its bans. The host's key or the chat key opens it."""
        found = await places.find(game, place)
        if not key or not key_matches(key, await database.read(streams.key_hash, found.key)):
            await places.authorize(game, place, key)
        services.budget.check_storing(caller.get(), host=not body.messages)
        events: list[ChatEvent] = [ChatMessage(**each) for each in body.messages]
        events += [ChatBan(**each) for each in body.bans]
        await (await games[game].open(found.id)).hear_chat(events, caller.get())
        return Heard(messages=len(body.messages), bans=len(body.bans))

    @router.post("/chat-key")
    async def renew_chat_key(game: Game, place: str, key: HostKey) -> ChatKey:
        """A key that can only relay chat. It replaces any earlier one."""
        found, chat_key = await places.authorize(game, place, key), new_host_key()
        await database.write(streams.set_key_hash, found.key, hash_key(chat_key))
        return ChatKey(key=chat_key)

    @router.post("/stream", status_code=204)
    async def begin_stream(game: Game, place: str, key: HostKey) -> None:
        """Start the standings of the period `stream` from nothing."""
        found = await places.authorize(game, place, key)
        await places.change(found, lambda link: streams.begin(link, found, time.time()))

    return router
