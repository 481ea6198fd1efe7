"""The calls that only puzzles have: a first letter, the class's progress, and a worksheet."""

import asyncio
from dataclasses import dataclass
from random import Random
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from crowdwords.errors import Refusal
from crowdwords.http.callers import Token, spend
from crowdwords.search import puzzles
from crowdwords.search.assignments import Assignment, PuzzleRules
from crowdwords.search.live.puzzle import LivePuzzle
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.records.worlds import read_list
from crowdwords.search.routes.fields import PREFIX, acting_player, hosted_world, json_reply
from crowdwords.search.views import Claimed, MatchBoard, PupilProgress
from crowdwords.services import Services
from crowdwords.text import t
from crowdwords.words.language import Language
from crowdwords.words.reader import WordList

_MOST_PRINTED = 200


class Hint(BaseModel):
    board: int = Field(description="The board's `number`.")
    word: int = Field(ge=0, description="The word's position in the board's list, from 0.")


@dataclass
class ClassProgress:
    match: int
    pupils: list[PupilProgress]


@dataclass
class PrintedWord(Claimed):
    spelling: str
    clue: str | None
    whole_clue: str | None


@dataclass
class PrintedBoard:
    rows: list[str]
    words: list[PrintedWord]


@dataclass
class Worksheet:
    difficulty: puzzles.Difficulty
    clues_only: bool
    versions: list[list[PrintedBoard]]


def puzzle_of(world: OpenWorld) -> LivePuzzle:
    if world.puzzle is None:
        raise Refusal(409, "no_puzzle", t("This world is not a puzzle."))
    return world.puzzle


def puzzle_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Puzzles"])
    hosted = hosted_world(services, worlds)

    @router.post("/hints", response_model=MatchBoard)
    async def ask_for_hint(request: Request, world: str, token: Token, hint: Hint) -> Response:
        """Be shown a word's first letter. The word is then worth less, however often you ask."""
        opened = await worlds.open(world)
        puzzle, player = puzzle_of(opened), acting_player(services, opened, request, token)
        await puzzle.change(lambda writer: writer.give_hint(player, hint.board, hint.word))
        return json_reply(await puzzle.board_for(player))

    @router.get("/progress", response_model=ClassProgress)
    async def progress(opened: OpenWorld = hosted) -> Response:
        """How far each pupil is, with the shapes of their finds and no letters."""
        puzzle = puzzle_of(opened)
        pupils = await puzzle.progress(set(opened.presence.players()))
        return json_reply(ClassProgress(puzzle.state.match.number, pupils))

    @router.get("/worksheet", response_model=Worksheet)
    async def worksheet(
        versions: Annotated[int, Query(ge=1, le=40)] = 1, opened: OpenWorld = hosted
    ) -> Response:
        """Newly dealt boards of the whole list, with their answers, for printing."""
        puzzle = puzzle_of(opened)
        spend(services.limits.address_previews, "lists")
        await puzzle.refresh()
        listed, rules = await opened.read(read_list), puzzle.rules
        dealt = await asyncio.to_thread(_print, opened.checker.language, listed, rules, versions)
        return json_reply(Worksheet(rules.difficulty, rules.clues_only, dealt))

    return router


def _print(
    language: Language, listed: WordList, rules: PuzzleRules, versions: int
) -> list[list[PrintedBoard]]:
    batches, random = puzzles.split(listed.words), Random()  # Paper has room for more clues.
    if len(batches) * versions > _MOST_PRINTED:
        message = t(
            "That is too many boards to print. Ask for fewer versions, or shorten the list."
        )
        raise Refusal(422, "too_many_boards", message)

    def board(batch: list[str]) -> PrintedBoard:
        its = Assignment(puzzles.deal(random, language, batch, rules.difficulty), rules)
        its.explain(language, listed.clues, listed.spellings)
        words = [
            PrintedWord(
                *(h.x, h.y, h.steps, h.word),
                spelling=its.spellings.get(h.word, h.word),
                clue=its.clues.get(h.word) or None,
                whole_clue=listed.clues.get(h.word),
            )
            for h in its.puzzle.words
        ]
        return PrintedBoard(its.puzzle.rows, words)

    return [list(map(board, batches)) for _ in range(versions)]
