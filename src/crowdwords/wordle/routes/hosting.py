"""The calls that create a room and run it."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from crowdwords.chat import ChatStatus
from crowdwords.errors import Refusal
from crowdwords.http.callers import HostKey
from crowdwords.http.chat_routes import ChatChanges
from crowdwords.http.fields import LanguageCode, PlaceChanges
from crowdwords.http.lists import Created, Replacement, allow_creation, allow_replacement
from crowdwords.http.match_routes import allow_team_change
from crowdwords.places import participants
from crowdwords.services import Services
from crowdwords.text import t
from crowdwords.wordle.game import starts_afresh
from crowdwords.wordle.options import PRESETS, Options, Preset
from crowdwords.wordle.packing import LONGEST, SHORTEST
from crowdwords.wordle.relay import Action
from crowdwords.wordle.rooms import Room, Rooms
from crowdwords.wordle.routes.looking import RankedWord, ranked
from crowdwords.words.language import OTHER
from crowdwords.words.reader import Reading


class RoomChanges(PlaceChanges, ChatChanges):
    """What is missing or null stays as it is."""

    vote_seconds: float | None = Field(None, ge=1, le=300)
    cooldown_seconds: float | None = Field(None, ge=0, le=300)
    hard_mode: bool | None = None
    strict_words: bool | None = None
    any_guess: bool | None = None
    close_early: bool | None = None
    voters_per_address: int | None = Field(None, ge=0, le=1_000_000)
    instant: bool | None = None
    lobby: bool | None = None
    wait_for_next: bool | None = None
    match_games: int | None = Field(None, ge=0, le=50)
    secret_ballot: bool | None = None
    clue_at_start: bool | None = None
    chat_only: bool | None = None

    def options(self, language: str) -> dict[str, Any]:
        """A language that has no dictionary always takes any guess."""
        given = self.model_dump(include={each.name for each in fields(Options)}, exclude_none=True)
        return given | ({"any_guess": True} if language == OTHER else {})


class NewRoom(RoomChanges):
    words: str | None = None
    language: LanguageCode | None = None
    preset: Preset | None = None


@dataclass(frozen=True)
class RoomSettings(Options):
    nicknames: bool = False
    hide_code: bool = False
    teams: int = 0


class RosterEntry(BaseModel):
    id: int
    name: str
    team: int | None
    word: str | None


class HostView(BaseModel):
    title: str
    language: str
    settings: RoomSettings
    listed_words: int
    has_clues: bool
    list_waits: bool
    struck: list[str]
    struck_from_list: list[str]
    locked: bool
    chat_status: ChatStatus
    players: list[RosterEntry]
    top: list[RankedWord]


class OwnWords(BaseModel):
    words: list[str]
    clues: dict[str, str]
    spellings: dict[str, str]
    language: str


def hosting_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api/wordle", tags=["Hosting Crowd Wordle"])

    async def hosted(room: str, key: str | None) -> Room:
        return await rooms.room((await services.places.authorize("wordle", room, key)).id)

    async def command(found: Room, votes: bool = True, **what: Any) -> HostView:
        await found.command(**what)
        return await _host_view(services, found, votes)

    @router.post("", status_code=201)
    async def create_room(key: HostKey, body: NewRoom | None = None) -> Created:
        """Create a room. Keep its `host_key`: it cannot be asked for again."""
        body = body or NewRoom.model_validate({})
        listed = await allow_creation(
            services, key, "wordle", body.words, body.language, body.preset == "solo"
        )
        preset = RoomChanges(**PRESETS[body.preset or "friends"])
        settings = preset.place_settings() | body.place_settings() | listed.place_settings()
        implied: dict[str, Any] = {"clue_at_start": bool(body.secret_ballot)}
        options = Options(
            **implied | preset.options(listed.language) | body.options(listed.language)
        )
        place, host_key = await rooms.create(settings, options, listed)
        return Created.of(place, host_key, listed)

    @router.get("/{room}/host")
    async def host_view(room: str, key: HostKey, votes: bool = True) -> HostView:
        """Without `votes`, it has nobody's word, which suits a page that everyone can see."""
        return await _host_view(services, await hosted(room, key), votes)

    @router.get("/{room}/words")
    async def own_words(room: str, key: HostKey) -> OwnWords:
        """The host's newest list."""
        words = (await hosted(room, key)).newest_words
        return OwnWords(
            words=list(words.answers()) if words.listed else [],
            clues=words.clues(),
            spellings=dict(words.spellings()) if words.listed else {},
            language=words.language.code,
        )

    @router.put("/{room}/words")
    async def replace_words(room: str, key: HostKey, body: Replacement) -> Reading:
        """Replace the list. The new one serves from the next game."""
        found = await hosted(room, key)
        listed = await allow_replacement(services, found.access.place, body)
        await found.replace_list(listed, body.new_lesson)
        return listed

    @router.patch("/{room}")
    async def change_room(room: str, key: HostKey, body: RoomChanges) -> HostView:
        found = await hosted(room, key)
        if body.teams not in (None, found.access.place.teams):
            await allow_team_change(services, found.access.place, await found.match_status())
        if changes := body.options(found.access.place.language):
            await found.command(verb="configure", changes=changes)
        await services.places.configure(found.access.place, body.place_settings())
        return await _host_view(services, found)

    @router.post("/{room}/actions/{action}")
    async def act(room: str, action: Action, key: HostKey, votes: bool = True) -> HostView:
        return await command(await hosted(room, key), votes, verb=action)

    @router.put("/{room}/struck/{word}")
    async def strike(room: str, word: str, key: HostKey) -> HostView:
        """Bar a word, and drop its votes."""
        found = await hosted(room, key)
        return await command(found, verb="strike", word=_guessable(found, word))

    @router.delete("/{room}/struck/{word}")
    async def allow(room: str, word: str, key: HostKey) -> HostView:
        found = await hosted(room, key)
        return await command(found, verb="allow", word=_guessable(found, word))

    @router.delete("/{room}", status_code=204)
    async def delete_room(room: str, key: HostKey) -> None:
        await services.places.delete(await services.places.authorize("wordle", room, key))

    return router


def _guessable(room: Room, typed: str) -> str:
    """A word that is already struck may be in the alphabet of an earlier list."""
    if typed in room.audience.news.room.struck:
        return typed
    for language in room.words.language, room.newest_words.language:
        word = language.fold(typed)
        if language.can_spell(word) and SHORTEST <= len(word) <= LONGEST:
            return word
    raise Refusal(422, "invalid", t("Give a word of 3 to 12 letters of the alphabet."))


async def _host_view(services: Services, room: Room, votes: bool = True) -> HostView:
    roster = await room.roster()
    place, state = room.access.place, room.audience.news.room
    people = await services.database.read(participants.read, place.key, dict(roster.players))
    people |= {each.id: each for each in roster.viewers}
    # The host may be on a team. A secret ballot is for a host who oversees, and does not play.
    has_teams = len(state.game.boards) > 1
    shows_words = votes and (state.game.secret or not has_teams)
    hidden = "" if shows_words else "?" * len(state.game.answer)
    is_edited = not starts_afresh(state, room.newest_words)
    shared: dict[str, Any] = {
        "nicknames": place.nicknames,
        "hide_code": place.hide_code,
        "teams": place.teams,
    }
    return HostView(
        title=place.title,
        language=place.language,
        settings=RoomSettings(**asdict(state.options) | shared),
        listed_words=room.newest_words.listed,
        has_clues=room.words.has_clues or (is_edited and room.newest_words.has_clues),
        list_waits=state.next_list != state.list_number,
        struck=list(state.struck),
        struck_from_list=sorted(room.newest_words.listed_among(state.struck)),
        locked=place.locked,
        chat_status=roster.chat_status,
        top=[] if has_teams or not votes else ranked(roster.counts[0].top),
        players=[
            RosterEntry(
                id=people[each].id,
                name=people[each].name_for_host,
                team=people[each].team,
                word=word and (hidden or word),
            )
            for each, word in roster.players
        ],
    )
