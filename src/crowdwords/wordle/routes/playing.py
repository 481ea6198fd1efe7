"""The calls that players use."""

from typing import Annotated, Literal, get_args

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy.exc import IntegrityError

from crowdwords.errors import Refusal
from crowdwords.http.callers import Token, player_of
from crowdwords.http.fields import one_line
from crowdwords.places import guests
from crowdwords.players.names import name_of
from crowdwords.services import Services
from crowdwords.wordle.packing import unpack
from crowdwords.wordle.rooms import Rooms
from crowdwords.wordle.routes.replies import (
    PlayedRow,
    RoomRecord,
    WordVotes,
    played_rows,
    room_record,
    word_votes,
)
from crowdwords.words.decency import is_decent

StateName = Literal["waiting", "voting", "won", "lost"]


class RoomNow(BaseModel):
    id: str
    title: str
    game: int
    state: StateName
    hold: str
    tag: int
    length: int
    ms_left: int
    rows: list[PlayedRow]
    players: int
    votes: int
    top: list[WordVotes]
    answer: str | None
    proposer: str | None
    clue: str | None
    hard_mode: bool
    record: RoomRecord


class Me(BaseModel):
    id: int
    name: str
    nickname: str | None


class Nickname(BaseModel):
    nickname: Annotated[str, Field(max_length=20), AfterValidator(one_line)]


def playing_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api/wordle/{room}", tags=["Crowd Wordle"])

    @router.get("")
    async def room_now(room: str) -> RoomNow:
        """The room as it is now. The answer is null until the game ends."""
        found = await rooms.room(room)
        live = await found.look()
        board = found.audience.view.board(live)
        ending, length = board.ending, board.length
        return RoomNow(
            id=found.access.place.id,
            title=board.info.title,
            game=board.game,
            state=get_args(StateName)[board.state],
            hold=board.hold.name.lower(),
            tag=board.tag,
            length=length,
            ms_left=board.timer.left_ms,
            rows=played_rows(board.rows, ending.recaps if ending else (), length),
            players=live.players,
            votes=live.votes,
            top=word_votes(live.top, length),
            answer=unpack(ending.answer, length) if ending else None,
            proposer=ending.proposer or None if ending else None,
            clue=board.info.clue or None,
            hard_mode=board.info.hard_mode,
            record=room_record(found.audience.view.news.record),
        )

    @router.get("/me")
    async def me(room: str, token: Token) -> Me:
        player, place = player_of(services, token), await services.places.find("wordle", room)
        nicknames = await services.database.read(guests.nicknames, place.key, [player])
        nickname = nicknames.get(player)
        return Me(id=player, name=nickname or name_of(player), nickname=nickname)

    @router.put("/me")
    async def set_nickname(room: str, token: Token, body: Nickname) -> Me:
        """Choose a nickname, in a room that asks for them."""
        player, found, nickname = player_of(services, token), await rooms.room(room), body.nickname
        found.access.check(player)
        if not found.audience.view.news.options.nicknames:
            raise Refusal(409, "no_nicknames", "This room does not use nicknames.")
        if not services.limits.votes.allow(player):
            raise Refusal(429, "too_fast", "Too many tries. Wait a moment.")
        if not any(map(str.isalnum, nickname)):
            raise Refusal(422, "bad_nickname", "A name needs a letter or a digit.")
        if not is_decent(nickname):
            raise Refusal(422, "bad_nickname", "Please choose a different name.")
        try:
            await services.database.write(guests.set_nickname, found.access.place, player, nickname)
        except IntegrityError:
            message = "Someone here has that name. Add an initial?"
            raise Refusal(409, "nickname_taken", message) from None
        return Me(id=player, name=nickname, nickname=nickname)

    return router
