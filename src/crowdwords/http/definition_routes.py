"""What words mean."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel

from crowdwords.words.definitions import define


class Meaning(BaseModel):
    word: str
    base: str
    definition: str | None


def definition_routes() -> APIRouter:
    router = APIRouter(tags=["Server"])

    @router.get("/api/definitions/en/{word}")
    async def definition(word: Annotated[str, Path(max_length=40)], response: Response) -> Meaning:
        """One short sense of an English word, or null. `base` is the form that it defines."""
        response.headers["Cache-Control"] = "public, max-age=86400"
        word = word.lower()
        if found := await asyncio.to_thread(define, word):
            return Meaning(word=word, base=found.base, definition=found.text)
        return Meaning(word=word, base=word, definition=None)

    return router
