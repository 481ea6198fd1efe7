"""A host's word list, as it arrives over HTTP."""

import asyncio
from dataclasses import replace
from typing import Self

from fastapi import APIRouter, Request
from pydantic import BaseModel

from crowdwords.errors import Refusal, Unavailable
from crowdwords.http.callers import spend
from crowdwords.http.fields import LanguageCode
from crowdwords.places import Game, Place
from crowdwords.players.limits import Cost, caller
from crowdwords.services import Services
from crowdwords.storage.disk import disk_full
from crowdwords.text import t, worded
from crowdwords.words.definitions import borrowed_clue
from crowdwords.words.language import OTHER
from crowdwords.words.reader import Reading, Role, Skipped, WordList, read_list, text_of

_SHORTEST, _LONGEST = 3, 12
_FILE_SCHEMA = {"schema": {"type": "string", "format": "binary"}}
_FILE_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE_SCHEMA}}}


class Created(BaseModel):
    id: str
    host_key: str
    words: list[str]
    skipped: list[Skipped]
    notes: list[str]
    language: str
    spellings: dict[str, str]

    @classmethod
    def of(cls, place: Place, host_key: str, listed: WordList) -> Self:
        return cls(
            id=place.id,
            host_key=host_key,
            words=listed.words,
            skipped=listed.skipped,
            notes=listed.notes,
            language=place.language,
            spellings=listed.spellings,
        )


class Pasted(BaseModel):
    game: Game
    words: str
    language: LanguageCode | None = None
    roles: list[Role] | None = None
    borrow_clues: bool = False
    phrases: bool = False


class Replacement(BaseModel):
    words: str
    new_lesson: bool = False


async def allow_replacement(services: Services, place: Place, body: Replacement) -> Reading:
    """Returns the place's next list, which is read in the place's own language."""
    spend(services.limits.address_previews, "lists")
    if services.database.full:
        raise disk_full()
    # To `_usable`, no text at all would mean a game without a list.
    return await _usable(services, body.words or " ", place.language)


async def allow_creation(
    services: Services,
    key: str | None,
    game: Game,
    pasted: str | None,
    language: str | None,
    solo: bool = False,
) -> Reading:
    """Returns the new place's list. A list that is refused counts only as a preview."""
    limits, address, disk = services.limits, caller.get(), services.database.disk
    disk.measure()
    if disk.low:
        message = t("The server's disk is full, or nearly so. It takes no new games for now.")
        raise Unavailable(message, "disk_full")
    if await services.places.is_operator(key):
        return await _usable(services, pasted, language)
    if services.settings.no_creation:
        raise Refusal(403, "creation_off", t("This server's operator has turned off new games."))
    spend(limits.address_solos if solo and not pasted else limits.address_creations, "new games")
    try:
        return await _usable(services, pasted, language)
    except Refusal:
        if limits.address_previews.allow(address):
            limits.address_creations.refund(address)
        raise


def list_routes(services: Services) -> APIRouter:
    router = APIRouter(tags=["Rooms and worlds"])

    @router.post("/api/lists/preview")
    async def preview_list(body: Pasted) -> Reading:
        """The list as it would be read. With no `language`, it may be recognised as another's."""
        cost = 1 if body.borrow_clues else min(1, 0.05 + len(body.words) / 20_000)
        spend(services.limits.address_previews, "lists", cost)
        read = await _read(services, body.words, body.language, body.roles, True, body.phrases)
        return await asyncio.to_thread(_with_borrowed_clues, read) if body.borrow_clues else read

    @router.post("/api/lists/upload", openapi_extra=_FILE_BODY)
    async def upload_list(
        request: Request, game: Game, language: LanguageCode | None = None
    ) -> Reading:
        """As the preview, for a text file or a spreadsheet whose bytes are the body."""
        spend(services.limits.address_previews, "lists", 2)
        text, sheet = await asyncio.to_thread(text_of, await request.body())
        read = await _read(services, text, language, None, True)
        note = worded(t("Only the sheet “{name}” was read. Paste any other.", name=sheet))
        notes = [note, *read.notes] if sheet else read.notes
        return replace(read, text=text, sheet=sheet, notes=notes)

    return router


def _with_borrowed_clues(read: Reading) -> Reading:
    if read.language != "en":
        raise Refusal(422, "english_only", t("Only English words have definitions to borrow."))
    found = ((word, read.clues.get(word) or borrowed_clue(word)) for word in read.words)
    clues = {word: clue for word, clue in found if clue}
    for row in read.rows:
        row.clue = row.clue if row.fault else clues.get(row.word, "")
    return replace(read, clues=clues)


async def _usable(services: Services, pasted: str | None, language: str | None) -> Reading:
    """No text is no list. Any text must hold a usable word."""
    if not pasted and language != OTHER:
        return Reading(words=[], clues={}, skipped=[], language=language or "en")
    read = await _read(services, pasted or "", language)
    if not read.words:
        reasons = [f"“{each.text[:40]}”: {each.reason}." for each in read.skipped[:3]]
        message = t(
            "The list has no usable word of {shortest} to {longest} letters. {reasons}",
            shortest=_SHORTEST,
            longest=_LONGEST,
            reasons=" ".join(reasons),
        )
        raise Refusal(422, "no_usable_word", message)
    services.budget.count_stored(caller.get(), Cost.LESSON_WORD * len(read.words))
    return read


async def _read(
    services: Services,
    pasted: str,
    language: str | None,
    roles: list[Role] | None = None,
    recognise: bool = False,
    phrases: bool = False,
) -> Reading:
    return await asyncio.to_thread(
        read_list,
        pasted,
        _SHORTEST,
        _LONGEST,
        most_words=services.settings.list_words,
        code=language,
        recognise=recognise,
        roles=roles,
        phrases=phrases,
    )
