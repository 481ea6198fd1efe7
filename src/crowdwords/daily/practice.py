"""The words that a page needs in order to run practice games by itself.

Practice draws from all the answers and knows nothing of the day's, so it cannot give that away.
"""

import asyncio
import gzip
from functools import cache

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from crowdwords.daily.dailies import DailyLanguage
from crowdwords.words.language import language


class PracticeWords(BaseModel):
    language: str
    alphabet: str
    keyboard: list[str]
    answers: list[str]
    """As they are spelled."""
    guesses: list[str]


def practice_routes() -> APIRouter:
    router = APIRouter(tags=["Daily games"])

    @router.get("/api/practice", response_model=PracticeWords)
    async def read_practice_words(request: Request, language: DailyLanguage = "en") -> Response:
        """A language's five-letter answers, and every word that may be guessed."""
        body, packed = await asyncio.to_thread(_bodies, language)
        headers = {"Cache-Control": "public, max-age=3600", "Vary": "accept-encoding"}
        if "gzip" in request.headers.get("accept-encoding", "").replace(",", " ").split():
            body, headers["Content-Encoding"] = packed, "gzip"
        return Response(body, headers=headers, media_type="application/json")

    return router


@cache
def _bodies(code: str) -> tuple[bytes, bytes]:
    spoken = language(code)
    length = len(spoken.answers[0])
    words = PracticeWords(
        language=code,
        alphabet=spoken.alphabet,
        keyboard=list(spoken.keyboard),
        answers=[spoken.spellings.get(word, word) for word in spoken.answers],
        guesses=sorted(word for word in spoken.dictionary if len(word) == length),
    )
    body = words.model_dump_json().encode()
    return body, gzip.compress(body)
