"""The calls of a world that plays matches: its boards, its missed words, and the host's actions."""

from dataclasses import dataclass, replace
from operator import attrgetter

from fastapi import APIRouter, Request, Response

from crowdwords.errors import Refusal
from crowdwords.http.callers import Token, player_of, secret_of
from crowdwords.places import lessons
from crowdwords.players.limits import Cost, caller
from crowdwords.search.live.match import LiveMatch
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.live.worlds import Worlds
from crowdwords.search.records.matches import MatchAction, MatchWriter
from crowdwords.search.routes.fields import PREFIX, hosted_world, json_reply, sight_of
from crowdwords.search.views import MatchBoard, MissedWord, WorldStatus
from crowdwords.services import Services
from crowdwords.text import t


@dataclass
class MatchBoards:
    boards: list[MatchBoard]


@dataclass
class MissedWords:
    words: list[MissedWord]


def match_of(world: OpenWorld) -> LiveMatch[MatchWriter]:
    if world.match is None:
        raise Refusal(409, "endless", t("This world is endless, and has no matches or boards."))
    return world.match


def seat_cost(world: OpenWorld) -> int:
    return Cost.PUZZLE if world.puzzle else Cost.SEAT


def _without_scores(board: MatchBoard) -> MatchBoard:
    """Together, the boards' scores are the whole standings, which only the host may see."""
    return replace(board, players=[replace(each, points=None) for each in board.players])


def board_routes(services: Services, worlds: Worlds) -> APIRouter:
    router = APIRouter(prefix=PREFIX, tags=["Matches"])
    hosted = hosted_world(services, worlds)

    @router.get("/board", response_model=MatchBoard)
    async def my_board(world: str, token: Token) -> Response:
        """The board that this player plays on, which is dealt if need be."""
        opened, player = await worlds.open(world), player_of(services, token)
        match = match_of(opened)
        opened.access.check(player)
        await opened.access.give_team(player)
        return json_reply(await match.board_for(player))

    @router.get("/boards", response_model=MatchBoards)
    async def all_boards(request: Request, world: str) -> Response:
        """This match's boards, oldest first. In a puzzle, a pupil gets only their own."""
        opened = await worlds.open(world)
        match, sight = match_of(opened), await sight_of(services, opened, request)
        await match.refresh()
        shown = list(match.boards.values())
        if opened.puzzle:
            shown = [board for who, board in match.board_of.items() if sight.only in (None, who)]
        elif not await services.places.is_host(opened.access.place, secret_of(request) or ""):
            shown = [_without_scores(board) for board in shown]
        return json_reply(MatchBoards(sorted(shown, key=attrgetter("number"))))

    @router.get("/missed")
    async def missed_words(world: str) -> MissedWords:
        """After a match, the best common words that nobody found."""
        return MissedWords(await match_of(await worlds.open(world)).missed_words())

    @router.post("/actions/{action}")
    async def act(action: MatchAction, opened: OpenWorld = hosted) -> WorldStatus:
        present = list(opened.presence.players())
        new_lesson = await opened.read(lessons.list_bytes) if action in ("rematch", "next") else 0
        services.budget.count_stored(caller.get(), seat_cost(opened) * len(present) + new_lesson)
        await match_of(opened).change(lambda writer: writer.act(action, present))
        await opened.refresh()
        return opened.status()

    return router
