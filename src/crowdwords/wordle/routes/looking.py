"""The calls that show a room: as it is now, and its ended games as JSON and as a spreadsheet."""

from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal, get_args
from zlib import crc32

from fastapi import APIRouter, Path, Query
from fastapi.responses import StreamingResponse
from msgspec.structs import asdict
from pydantic import BaseModel
from sqlalchemy import Connection

from crowdwords.errors import Refusal
from crowdwords.http.callers import HostKey
from crowdwords.http.spreadsheets import csv_download, csv_lines, csv_times, defused
from crowdwords.places import Place
from crowdwords.services import Services
from crowdwords.text import t
from crowdwords.wordle import store
from crowdwords.wordle.board import RoomMatch, counts_shown, match_shown, rows_shown, runners_up
from crowdwords.wordle.game import Game, Outcome, Record, Row, WordVotes
from crowdwords.wordle.marks import mark
from crowdwords.wordle.rooms import Rooms

StateName = Literal["waiting", "voting", "won", "lost"]
HoldName = Literal["none", "lobby", "paused", "chat", "next", "finished"]
_GAME_COLUMNS = [t("game"), t("ended_at"), t("outcome"), t("answer"), t("proposer"), t("crowd")]
_ROW_COLUMNS = [
    t("row"),
    t("word"),
    t("marks"),
    t("votes"),
    t("total_votes"),
    t("answers_left"),
    t("marks_in_words"),
    t("team"),
]
_MARK_NAMES = {"a": "absent", "p": "present", "c": "correct"}
_GAMES_IN_A_PAGE = 500


class RankedWord(BaseModel):
    word: str
    votes: int


class PlayedRow(BaseModel):
    word: str
    marks: str
    votes: int
    total: int
    remaining: int | None = None
    runners_up: list[RankedWord] | None = None


class RoomRecord(BaseModel):
    games: int
    wins: int
    win_rate: float
    streak: int
    best_streak: int
    largest_crowd: int
    distribution: list[int]


class RoomNow(BaseModel):
    id: str
    title: str
    language: str
    alphabet: str
    game: int
    state: StateName
    hold: HoldName
    tag: int
    length: int
    ms_left: int
    rows: list[PlayedRow]
    players: int
    votes: int
    top: list[RankedWord]
    answer: str | None
    spelling: str | None
    proposer: str | None
    clue: str | None
    hard_mode: bool
    secret_ballot: bool
    any_guess: bool
    record: RoomRecord
    match: RoomMatch | None


class EndedGame(BaseModel):
    number: int
    outcome: Outcome
    answer: str
    spelling: str | None
    struck: bool
    proposer: str | None
    proposer_number: int | None
    ended_at: datetime
    crowd: int
    rows: list[PlayedRow]


class History(BaseModel):
    title: str
    language: str
    alphabet: str
    record: RoomRecord
    games: list[EndedGame]
    next: int | None


class MarkedWord(RankedWord):
    marks: str


class RoundVotes(BaseModel):
    team: int | None
    row: int
    total: int
    words: list[MarkedWord]


class GameVotes(BaseModel):
    rounds: list[RoundVotes]


def looking_routes(services: Services, rooms: Rooms) -> APIRouter:
    router = APIRouter(prefix="/api/wordle/{room}", tags=["Crowd Wordle"])

    @router.get("")
    async def room_now(room: str) -> RoomNow:
        """The room as it is now. The answer is null until the game ends."""
        found = await rooms.room(room)
        every_count, news = await found.counts(), found.audience.news
        board, state = found.audience.board(), news.room
        counts = counts_shown(state.game, every_count, None)
        return RoomNow(
            id=found.access.place.id,
            title=board.info.title,
            language=found.words.language.code,
            alphabet=found.words.language.alphabet,
            game=board.game,
            state=get_args(StateName)[board.state],
            hold=get_args(HoldName)[board.hold],
            tag=board.tag,
            length=board.length,
            ms_left=board.timer.left_ms,
            rows=_played_rows(state.game),
            players=counts.players,
            votes=counts.votes,
            top=ranked(counts.top),
            answer=state.game.answer if board.ending else None,
            proposer=board.ending.proposer or None if board.ending else None,
            spelling=state.game.spelling,
            clue=state.game.clue,
            hard_mode=board.info.hard_mode,
            secret_ballot=state.game.secret,
            any_guess=state.options.any_guess,
            record=_record(state.record),
            match=match_shown(news, every_count, found.access.place, found.words.listed, None),
        )

    @router.get("/history")
    async def history(
        room: str,
        before: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
        limit: Annotated[int, Query(ge=1, le=100)] = 20,
    ) -> History:
        """Ended games, newest first. `next` is the `before` of the following page."""
        place = await services.places.find("wordle", room)
        return await services.database.read(_history_page, place, before, limit)

    @router.get("/history/{game}/votes")
    async def votes_of_game(room: str, game: Annotated[int, Path(ge=1, lt=2**31 - 1)]) -> GameVotes:
        """The words voted for in each round of an ended game. The first of each was played."""
        place = await services.places.find("wordle", room)
        return await services.database.read(_votes_of_game, place, game)

    @router.get("/history.csv", response_class=StreamingResponse)
    async def export_history(room: str, key: HostKey) -> StreamingResponse:
        """Every ended game, newest first, with a line for each row."""
        place = await services.places.authorize("wordle", room, key)

        async def pages() -> AsyncIterator[bytes]:
            before = None
            while before != 1:
                lines, before = await services.database.read(_csv_page, place, before)
                yield lines

        return csv_download(
            f"wordle-{place.id}", [*_GAME_COLUMNS, *_ROW_COLUMNS, "spelling"], pages()
        )

    return router


def _history_page(connection: Connection, place: Place, before: int | None, limit: int) -> History:
    _, room = store.read_room(connection, place.key)
    ended = store.history(connection, place.key, before, limit)
    games = [
        EndedGame(
            number=game.number,
            outcome=game.outcome or "skipped",
            answer=game.answer,
            spelling=game.spelling,
            struck=game.answer in room.struck,
            proposer=proposer,
            proposer_number=number,
            ended_at=datetime.fromtimestamp(round(game.ended_at), UTC),
            crowd=game.crowd,
            rows=_played_rows(game),
        )
        for game, (proposer, number) in zip(
            ended, _proposers(connection, place, ended), strict=True
        )
    ]
    return History(
        title=place.title,
        language=place.language,
        alphabet=place.spoken.alphabet,
        record=_record(room.record),
        games=games,
        next=games[-1].number if games and games[-1].number > 1 else None,
    )


def _votes_of_game(connection: Connection, place: Place, number: int) -> GameVotes:
    found = store.history(connection, place.key, number + 1, 1)
    if not found or (game := found[0]).number != number:
        raise Refusal(404, "no_game", t("That game has not ended."))
    struck = set(store.read_room(connection, place.key)[1].struck)

    def words_of(row: Row) -> list[MarkedWord]:
        others = (each for each in row.runners_up if each.word not in struck)
        return [
            MarkedWord(word=each.word, votes=each.votes, marks=mark(each.word, game.answer))
            for each in (WordVotes(row.word, row.votes), *others)
        ]

    has_teams = len(game.boards) > 1
    rounds = [
        RoundVotes(team=team if has_teams else None, row=n, total=row.total, words=words_of(row))
        for team, rows in enumerate(game.boards, 1)
        for n, row in enumerate(rows, 1)
    ]
    return GameVotes(rounds=sorted(rounds, key=lambda each: each.row))


def _csv_page(connection: Connection, place: Place, before: int | None) -> tuple[bytes, int]:
    games = store.brief_history(connection, place.key, before, _GAMES_IN_A_PAGE)
    times = csv_times([game.ended_at for game in games])
    proposers = [defused(name or "") for name, _ in _proposers(connection, place, games)]
    lines: list[list[object]] = []
    for game, proposer, when in zip(games, proposers, times, strict=True):
        about = [game.number, when, game.outcome, game.answer, proposer, game.crowd]
        played: list[list[object]] = [
            [n, *_cells(row), team if len(game.boards) > 1 else ""]
            for team, rows in enumerate(game.boards, 1)
            for n, row in enumerate(rows, 1)
        ]
        spelling = defused(game.spelling or game.answer)
        lines += [[*about, *row, spelling] for row in played or [[""] * len(_ROW_COLUMNS)]]
    return csv_lines(lines), games[-1].number if games else 1


def _proposers(
    connection: Connection, place: Place, games: Sequence[Game | store.BriefGame]
) -> list[tuple[str | None, int | None]]:
    """Each game's proposer has a name, and a number that tells namesakes apart."""
    solvers = store.read_solvers(connection, place.key, games)
    names = [each[0].public_name(place.nicknames) if each else None for each in solvers]
    numbers = [
        crc32(f"{place.key} {each[0].id}".encode()) + 1 if each else None for each in solvers
    ]
    return list(zip(names, numbers, strict=True))


def _played_rows(game: Game) -> list[PlayedRow]:
    over = game.outcome is not None
    return [
        PlayedRow(
            word=row.word,
            marks=row.marks,
            votes=row.votes,
            total=row.total,
            remaining=row.remaining if over else None,
            runners_up=ranked(runners_up(row)) if over else None,
        )
        for row in rows_shown(game, None)
    ]


def _cells(row: store.BriefRow) -> list[object]:
    in_words = " ".join([_MARK_NAMES[each] for each in row.marks])
    return [row.word, row.marks, row.votes, row.total, row.remaining, in_words]


def ranked(top: Iterable[WordVotes]) -> list[RankedWord]:
    return [RankedWord(word=each.word, votes=each.votes) for each in top]


def _record(record: Record) -> RoomRecord:
    return RoomRecord(**asdict(record), win_rate=round(record.wins / (record.games or 1), 3))
