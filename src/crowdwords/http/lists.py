"""A host's word list, as it arrives over HTTP."""

import asyncio
from dataclasses import replace
from typing import Self

from fastapi import APIRouter
from pydantic import BaseModel

from crowdwords.errors import Refusal, Unavailable
from crowdwords.http.callers import spend
from crowdwords.http.fields import LanguageCode
from crowdwords.places import Game, Place
from crowdwords.players.limits import caller
from crowdwords.services import Services
from crowdwords.storage.disk import disk_full
from crowdwords.text import t
from crowdwords.words.definitions import borrowed_clue
from crowdwords.words.language import OTHER
from crowdwords.words.reader import ListError, Skipped, WordList, read_list

_WORD_LENGTHS = {"wordle": (3, 12), "search": (3, 12)}


class Created(BaseModel):
    id: str
    host_key: str
    words: list[str]
    skipped: list[Skipped]
    language: str
    spellings: dict[str, str]

    @classmethod
    def of(cls, place: Place, host_key: str, listed: WordList) -> Self:
        return cls(
            id=place.id,
            host_key=host_key,
            words=listed.words,
            skipped=listed.skipped,
            language=place.language,
            spellings=listed.spellings,
        )


class Pasted(BaseModel):
    game: Game
    words: str
    language: LanguageCode | None = None
    borrow_clues: bool = False


class Replacement(BaseModel):
    words: str
    new_lesson: bool = False


async def allow_replacement(services: Services, place: Place, body: Replacement) -> WordList:
    """Returns the place's next list, which is read in the place's own language."""
    spend(services.limits.address_previews, "lists")
    if services.database.full:
        raise disk_full()
    # To `_usable`, no text at all would mean a game without a list.
    return await _usable(services, place.game, body.words or " ", place.language)


async def allow_creation(
    services: Services,
    key: str | None,
    game: Game,
    pasted: str | None,
    language: str,
    solo: bool = False,
) -> WordList:
    """Returns the new place's list. A list that is refused counts only as a preview."""
    limits, address, disk = services.limits, caller.get(), services.database.disk
    disk.measure()
    if disk.low:
        message = t("The server's disk is full, or nearly so. It takes no new games for now.")
        raise Unavailable(message, "disk_full")
    if await services.places.is_operator(key):
        return await _usable(services, game, pasted, language)
    if services.settings.no_creation:
        raise Refusal(403, "creation_off", t("This server's operator has turned off new games."))
    spend(limits.address_solos if solo and not pasted else limits.address_creations, "new games")
    try:
        return await _usable(services, game, pasted, language)
    except Refusal:
        if limits.address_previews.allow(address):
            limits.address_creations.refund(address)
        raise


def list_routes(services: Services) -> APIRouter:
    router = APIRouter(tags=["Rooms and worlds"])

    @router.post("/api/lists/preview")
    async def preview_list(body: Pasted) -> WordList:
        """The list as it would be read. With `borrow_clues`, definitions stand in for clues."""
        cost = 1 if body.borrow_clues else min(1, 0.02 + len(body.words) / 20_000)
        spend(services.limits.address_previews, "lists", cost)
        read = await _read(services, body.game, body.words, body.language or "en")
        return await asyncio.to_thread(_with_borrowed_clues, read) if body.borrow_clues else read

    return router


def _with_borrowed_clues(read: WordList) -> WordList:
    clues = ((word, read.clues.get(word) or borrowed_clue(word)) for word in read.words)
    return replace(read, clues={word: clue for word, clue in clues if clue})


async def _usable(services: Services, game: Game, pasted: str | None, language: str) -> WordList:
    """No text is no list. Any text must hold a usable word."""
    if not pasted and language != OTHER:
        return WordList(words=[], clues={}, skipped=[], language=language)
    read = await _read(services, game, pasted or "", language)
    if not read.words:
        shortest, longest = _WORD_LENGTHS[game]
        examples = "".join(f" “{each.text[:40]}”: {each.reason}." for each in read.skipped[:3])
        message = f"The list has no usable word of {shortest} to {longest} letters.{examples}"
        raise Refusal(422, "no_usable_word", message)
    return read


async def _read(services: Services, game: Game, pasted: str, language: str) -> WordList:
    most = services.settings.list_words
    try:
        return await asyncio.to_thread(
            read_list, pasted, *_WORD_LENGTHS[game], most_words=most, code=language
        )
    except ListError as error:
        raise Refusal(422, error.code, error.message) from None
