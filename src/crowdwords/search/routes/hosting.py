"""A host's calls: creating, changing and exporting a world, erasing words, and reading reports."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, model_validator

from crowdwords.chat import ChatStatus
from crowdwords.errors import Refusal
from crowdwords.http.callers import HostKey
from crowdwords.http.chat_routes import ChatChanges
from crowdwords.http.fields import LanguageCode, PlaceChanges, PlayerId
from crowdwords.http.lists import Created, Replacement, allow_creation, allow_replacement
from crowdwords.http.match_routes import allow_team_change
from crowdwords.places.match import Match
from crowdwords.players.limits import caller
from crowdwords.search.assignments import PuzzleRules
from crowdwords.search.levels import ChatRules, Level
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds, loaded
from crowdwords.search.puzzles import Difficulty
from crowdwords.search.records import checklist, moderation
from crowdwords.search.records.matches import WorldMatch
from crowdwords.search.records.moderation import Target
from crowdwords.search.records.worlds import read_list, set_frozen, set_strict_words
from crowdwords.search.routes.export import claims_csv
from crowdwords.search.routes.fields import AnyBox, Serial, hosted_world
from crowdwords.search.routes.matches import match_of, seat_cost
from crowdwords.search.routes.puzzles import puzzle_of
from crowdwords.search.views import Erasure, HostStatus, SpotReport, WorldStatus
from crowdwords.services import Services
from crowdwords.text import t
from crowdwords.words.language import language
from crowdwords.words.reader import Reading

_MATCH_SECONDS = 180
_NO_CHAT_HERE = t("Chat can play only in a match.")


Seconds = Annotated[int, Field(ge=0, le=3600, description="0 is no clock, in a puzzle.")]


class NewWorld(PlaceChanges, ChatChanges):
    words: str | None = None
    language: LanguageCode | None = None
    strict_words: bool | None = None
    mode: Literal["endless", "match", "puzzle"] | None = None
    seconds: Seconds | None = None
    lobby: bool | None = None
    difficulty: Difficulty | None = None
    clues_only: bool | None = None

    @model_validator(mode="after")
    def _suits_the_mode(self) -> Self:
        if self.chat_rules().is_on:
            self.mode = self.mode or "match"
            if self.mode != "match":
                raise ValueError(_NO_CHAT_HERE)
        if self.mode in (None, "endless") and (self.teams or self.lobby):
            raise ValueError(t('teams and a lobby need the mode "match" or "puzzle"'))
        if self.mode != "puzzle" and (self.clues_only or self.seconds == 0):
            raise ValueError(t('clues only, and 0 seconds, need the mode "puzzle"'))
        if self.mode == "puzzle" and not self.words:
            raise ValueError(t("a puzzle needs a list of words"))
        return self

    def chat_rules(self) -> ChatRules:
        return ChatRules(**self.chat_settings())

    def first_match(self) -> WorldMatch | None:
        match, lobby = Match(in_lobby=bool(self.lobby)), bool(self.lobby)
        if self.mode == "puzzle":
            rules = PuzzleRules(self.difficulty or "straight", bool(self.clues_only))
            return WorldMatch(
                match, self.seconds or 0, lobby, puzzle=rules, homework=not self.seconds
            )
        if self.mode == "match":
            seconds = self.seconds or _MATCH_SECONDS
            return WorldMatch(
                match, seconds, lobby, chat=self.chat_rules(), level=Level(seconds=seconds)
            )
        return None


class WorldChanges(PlaceChanges, ChatChanges):
    frozen: bool | None = None
    strict_words: bool | None = None
    seconds: Seconds | None = None
    difficulty: Difficulty | None = None
    clues_only: bool | None = None


class Reveal(BaseModel):
    revealed: bool = True
    words: list[str] | None = None


@dataclass
class Erased:
    erased: int
    id: int | None


@dataclass
class Undone:
    restored: int
    skipped: int


@dataclass
class Erasures:
    erasures: list[Erasure]


@dataclass
class Reports:
    reports: list[SpotReport]


class _Csv(StreamingResponse):
    media_type = "text/csv"


def hosting_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix="/api/search", tags=["Hosting a word search"])
    hosted = hosted_world(services, worlds)

    @router.post("", status_code=201)
    async def create_world(key: HostKey, body: NewWorld | None = None) -> Created:
        body = body or NewWorld()
        listed = await allow_creation(services, key, "search", body.words, body.language)
        match = body.first_match()
        place, host_key = await worlds.create(
            body.place_settings()
            | listed.place_settings()
            | {"chat_team": body.chat_rules().is_on},
            listed,
            bool(body.strict_words),
            match,
        )
        return Created.of(place, host_key, listed)

    @router.get("/{world}/host")
    async def world_for_host(opened: OpenWorld = hosted) -> HostStatus:
        await opened.refresh()
        listed = await opened.read(read_list)
        chat = (await worlds.registry.open(opened.access.place.id)).chat
        return HostStatus(
            **vars(opened.status()),
            chat_status=chat.status if chat else ChatStatus.OFF,
            words=listed.words,
            clues=listed.clues,
            spellings=listed.spellings,
        )

    @router.put("/{world}/words")
    async def replace_words(body: Replacement, opened: OpenWorld = hosted) -> Reading:
        """Replace the list of a match or a puzzle. It serves from the next board."""
        if opened.match is None:
            message = t("An endless world's letters follow from its list, which cannot be changed.")
            raise Refusal(409, "endless", message)
        place, present = opened.access.place, list(opened.presence.players())
        listed = await allow_replacement(services, place, body)
        await loaded(language(place.language, listed.alphabet))
        services.budget.count_stored(caller.get(), seat_cost(opened) * len(present))
        await match_of(opened).change(
            lambda writer: writer.replace_list(listed, body.new_lesson, present)
        )
        await services.places.configure(place, listed.place_settings())
        await opened.announce()
        return listed

    @router.patch("/{world}")
    async def change_world(changes: WorldChanges, opened: OpenWorld = hosted) -> WorldStatus:
        """Change settings, freeze or thaw. If one change is refused, none is made."""
        chat = changes.chat_settings()
        if chat and (opened.match is None or opened.puzzle):
            raise Refusal(409, "no_chat", _NO_CHAT_HERE)
        if changes.teams not in (None, opened.access.place.teams):
            place, status = opened.access.place, await match_of(opened).status()
            await allow_team_change(services, place, status, in_play_too=place.chat_team)
        given = changes.model_dump(include={"difficulty", "clues_only"}, exclude_none=True)
        if given or changes.seconds == 0:
            await puzzle_of(opened).change(lambda writer: writer.change_rules(**given))
        if (seconds := changes.seconds) is not None:
            await match_of(opened).change(lambda writer: writer.set_seconds(seconds))
        settings = changes.place_settings()
        if chat:
            match, present = match_of(opened), list(opened.presence.players())
            await match.change(lambda writer: writer.set_chat(present, **chat))
            settings["chat_team"] = match.state.chat.is_on
        await services.places.configure(opened.access.place, settings)
        if changes.frozen is not None:
            await opened.write(set_frozen, changes.frozen)
        if changes.strict_words is not None:
            await opened.write(set_strict_words, changes.strict_words)
        await opened.announce()
        return opened.status()

    @router.delete("/{world}", status_code=204)
    async def delete_world(world: str, key: HostKey) -> None:
        await worlds.delete(await services.places.authorize("search", world, key))

    @router.put("/{world}/clues", status_code=204)
    async def reveal_clues(body: Reveal, opened: OpenWorld = hosted) -> None:
        """Show or hide the clues of some words, or of all."""
        words = body.words and list(map(opened.checker.language.fold, body.words))
        await opened.write(checklist.reveal_clues, words, body.revealed)
        await opened.announce()

    @router.get("/{world}/claims.csv", response_class=_Csv)
    async def export_claims(opened: OpenWorld = hosted) -> StreamingResponse:
        return await claims_csv(opened)

    @router.post("/{world}/erase")
    async def erase_box(box: AnyBox, opened: OpenWorld = hosted) -> Erased:
        """Remove every claim with a cell in the box."""
        return await _erase(opened, box.box())

    @router.post("/{world}/players/{player}/erase")
    async def erase_player(player: PlayerId, opened: OpenWorld = hosted) -> Erased:
        """Remove all of one player's words."""
        return await _erase(opened, player)

    @router.get("/{world}/erasures")
    async def list_erasures(opened: OpenWorld = hosted) -> Erasures:
        return Erasures(await opened.read(moderation.list_erasures))

    @router.post("/{world}/erasures/{erasure}/undo")
    async def undo_erasure(erasure: Serial, opened: OpenWorld = hosted) -> Undone:
        """Bring words back, where their cells are still free."""
        row = await opened.undo(erasure)
        return Undone(row.restored, row.erased - row.restored)

    @router.get("/{world}/reports")
    async def list_reports(opened: OpenWorld = hosted) -> Reports:
        return Reports(await opened.read(moderation.list_reports))

    @router.delete("/{world}/reports/{report}", status_code=204)
    async def dismiss_report(report: Serial, opened: OpenWorld = hosted) -> None:
        await opened.write(moderation.dismiss_report, report)
        await opened.announce()

    return router


async def _erase(world: OpenWorld, target: Target) -> Erased:
    if world.puzzle:
        raise Refusal(
            409, "puzzle", t("Only its finder sees a word in a puzzle, so none is erased.")
        )
    row = await world.erase(target)
    return Erased(row.erased, row.key) if row else Erased(0, None)
