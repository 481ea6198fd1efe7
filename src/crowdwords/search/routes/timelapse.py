"""The call that gives a time-lapse its words."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from crowdwords.errors import Refusal
from crowdwords.http.callers import spend
from crowdwords.players.limits import caller
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.records import timelapse
from crowdwords.search.routes.fields import PREFIX, Binary, BoxInGrid, Serial
from crowdwords.services import Services
from crowdwords.text import t

MOST_WORDS = 200_000
_MOST_SLICES = 200
"""A long, thin box can make a call pass over many more claims than it holds."""


class Replayed(BoxInGrid):
    until: Serial = 2**53 - 1


def timelapse_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Word search"])
    # Time-lapses take turns at a slice each, so together they never use more than one reader.
    turn = asyncio.Lock()

    @router.get("/timelapse", response_class=Binary)
    async def replay(world: str, view: Annotated[Replayed, Query()]) -> Response:
        """The paths and inks of the claims that touch a box, oldest first, up to serial `until`."""
        rate = services.limits.address_large_views
        spend(rate, "large views")
        opened = await worlds.open(world)
        if opened.match:  # This also keeps a puzzle's finds from those who may not see them.
            raise Refusal(409, "not_now", t("Only an endless world has a time-lapse."))
        slices, words, start = [], 0, None
        for _ in range(_MOST_SLICES):
            async with turn:
                paths, start = await opened.read(
                    timelapse.read_slice, view.box(), view.until, start
                )
            slices.append(paths)
            words += len(paths)
            if words > MOST_WORDS:
                break
            if start is None:
                body = await asyncio.to_thread(timelapse.encode, slices)
                headers = {"Content-Encoding": "gzip", "Cache-Control": "no-store"}
                return Binary(body, headers=headers)
            rate.charge(caller.get())
        message = t(
            "That is too much for one time-lapse, which shows up to {most:,} words."
            " Zoom in, and try again.",
            most=MOST_WORDS,
        )
        raise Refusal(422, "too_many_words", message)

    return router
