"""The starter lists, for a host who has nothing to paste."""

import asyncio
from collections.abc import Mapping

from fastapi import APIRouter
from pydantic import BaseModel

from crowdwords.errors import Refusal
from crowdwords.http.fields import LanguageCode
from crowdwords.text import t
from crowdwords.words import language as languages
from crowdwords.words.starters import Starter


class StarterTitle(BaseModel):
    id: str
    title: str
    count: int


class Starters(BaseModel):
    language: str
    lists: list[StarterTitle]


class StarterText(BaseModel):
    id: str
    title: str
    language: str
    words: str


def starter_routes() -> APIRouter:
    router = APIRouter(tags=["Rooms and worlds"])

    @router.get("/api/lists/starters")
    async def list_starters(language: LanguageCode = "en") -> Starters:
        """The themed lists that come with a language."""
        titles = [
            StarterTitle(id=each.id, title=each.title, count=len(each.entries))
            for each in (await _starters(language)).values()
        ]
        return Starters(language=language, lists=titles)

    @router.get("/api/lists/starters/{starter}")
    async def read_starter(starter: str, language: LanguageCode = "en") -> StarterText:
        """One list. `words` can be sent as it is wherever a pasted list is taken."""
        found = (await _starters(language)).get(starter)
        if found is None:
            raise Refusal(404, "not_found", t("There is no such list."))
        return StarterText(id=found.id, title=found.title, language=language, words=found.text)

    return router


async def _starters(code: str) -> Mapping[str, Starter]:
    return await asyncio.to_thread(lambda: languages.language(code).starters)
