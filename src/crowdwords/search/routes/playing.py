"""A player's calls: claiming a word, taking it back, their own score, and reporting a spot."""

import time
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import AfterValidator, BaseModel, Field

from crowdwords.errors import Refusal, Unavailable
from crowdwords.http.callers import Token, player_of
from crowdwords.players.limits import caller
from crowdwords.players.typed import one_line
from crowdwords.search import rules
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.messages import LAST_INK, Claim, Result
from crowdwords.search.paths import NotAPath, pack_steps
from crowdwords.search.records import claims, finds, moderation
from crowdwords.search.records.worlds import frozen_refusal
from crowdwords.search.routes.fields import PREFIX, Coordinate, Serial, acting_player, json_reply
from crowdwords.search.rules import NotAWord
from crowdwords.search.views import Find, Scorecard
from crowdwords.services import Services
from crowdwords.text import t


class NewClaim(BaseModel):
    x: int
    y: int
    steps: str
    id: int = Field(0, ge=0, lt=2**32, description="Keep it when retrying, to count once.")
    ink: int | None = Field(None, ge=1, le=LAST_INK, description="Without it, its length's colour.")
    hinted: bool = Field(False, description="A hinted word earns nothing.")


@dataclass
class Holdings:
    score: int
    words: int


@dataclass
class Won(Holdings):
    word: str
    first: bool
    points: int
    version: int
    achievements: list[dict[str, str]]


class Spot(BaseModel):
    x: Coordinate
    y: Coordinate
    note: Annotated[str, Field(max_length=200), AfterValidator(one_line)] = ""


@dataclass
class Page:
    finds: list[Find]
    next: int | None


def playing_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Word search"])

    @router.post("/claims", status_code=201, response_model=Won, responses={200: {"model": Won}})
    async def claim(request: Request, world: str, token: Token, path: NewClaim) -> Response:
        """Claim a word. 200 means that this player already holds this very path."""
        opened = await worlds.open(world)
        player = acting_player(services, opened, request, token)
        if opened.match:
            await opened.match.load_board_at(path.x, path.y)
        try:
            shape = pack_steps(path.steps)
            asked = Claim(path.id, path.x, path.y, shape, path.ink or 0, path.hinted)
            attempt = opened.check(caller.get(), player, asked)
        except NotAPath as error:
            raise Refusal(422, "not_a_path", error.args[0]) from None
        except NotAWord as error:
            raise Refusal(422, "not_a_word", error.args[0]) from None
        if worlds.claim_queue.full:
            raise Unavailable(t("The server is busy. Try again in a moment."))
        answer = await worlds.claim_queue.submit(opened, attempt)
        if isinstance(answer, Refusal):
            raise Refusal(answer.status, answer.code, answer.message)
        outcome = answer.outcome
        match outcome.result:
            case Result.TAKEN:
                raise Refusal(409, "taken", t("One of those letters is already in another word."))
            case Result.GONE:
                raise Refusal(409, "gone", t("That word was claimed, and has since been removed."))
            case Result.NOT_NOW:
                raise Refusal(409, "not_now", t("The match has not started, or is over."))
            case Result.OFF_BOARD:
                raise Refusal(409, "off_board", t("That is not the board that you are playing on."))
            case Result.NOT_A_WORD:
                raise Refusal(422, "not_a_word", t("That is not one of this board's words."))
            case Result.FROZEN:
                raise frozen_refusal()
        won = {
            "word": answer.word,
            "first": outcome.first,
            "points": outcome.points,
            "score": outcome.score,
            "words": outcome.words,
            "version": outcome.version,
            "achievements": rules.achievements_in(answer.earned),
        }
        return json_reply(won, 201 if outcome.result is Result.CLAIMED else 200)

    @router.delete("/claims/{x}/{y}")
    async def take_back(
        request: Request, world: str, x: Coordinate, y: Coordinate, token: Token
    ) -> Holdings:
        """Take back your word that covers this cell, and its points."""
        opened = await worlds.open(world)
        player = acting_player(services, opened, request, token)
        left = await opened.change_claims(claims.take_back, player, x, y)
        return Holdings(left.score, left.words)

    @router.get("/score")
    async def my_score(world: str, token: Token) -> Scorecard:
        opened, player = await worlds.open(world), player_of(services, token)
        return await opened.read(finds.scorecard, player, opened.checker.language)

    @router.get("/words")
    async def my_words(
        world: str,
        token: Token,
        before: Serial | None = None,
        limit: Annotated[int, Query(ge=1, le=200)] = 50,
    ) -> Page:
        opened, player = await worlds.open(world), player_of(services, token)
        found = await opened.read(finds.newest, limit + 1, player, before)
        return Page(found[:limit], found[limit - 1].serial if len(found) > limit else None)

    @router.post("/reports", status_code=204)
    async def report(request: Request, world: str, token: Token, spot: Spot) -> None:
        """Ask the host to look at a spot."""
        opened = await worlds.open(world)
        player = acting_player(services, opened, request, token)
        await opened.write(
            moderation.add_report, spot.x, spot.y, spot.note, player, int(time.time())
        )

    return router
