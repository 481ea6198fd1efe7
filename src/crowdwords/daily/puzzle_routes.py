"""The daily puzzle's calls. Each may be repeated, and answers with the player's whole game."""

import datetime
from collections.abc import Callable

from fastapi import APIRouter
from msgspec import json
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from crowdwords.daily import puzzle, store
from crowdwords.daily.dailies import Dailies, DailyLanguage, day_is_over
from crowdwords.daily.moves import Move, Moves, Played
from crowdwords.daily.puzzle import CLUE, WORD, Progress, Themed
from crowdwords.daily.store import Day, Finish, Play
from crowdwords.errors import Refusal
from crowdwords.http.callers import Token, player_of
from crowdwords.search.puzzles import Puzzle
from crowdwords.text import t

_MOST_AT_ONCE = 50
_PAUSE_SECONDS = 0.01


class WhichPuzzle(BaseModel):
    language: DailyLanguage | None = None
    date: datetime.date | None = None


class PuzzlePath(WhichPuzzle):
    x: int
    y: int
    steps: str = Field(pattern="^[urdl]{2,11}$")


class WantedHint(WhichPuzzle):
    word: int = Field(ge=0, lt=puzzle.WORDS, description="Its place in `words`, from 0.")
    hints: int = Field(ge=CLUE, le=WORD, description="How many it is then to have.")


class DailyPuzzleWord(BaseModel):
    length: int
    hints: int
    found: bool
    clue: str | None = None
    """This, `x` and `y` come with the first hint, or when the word is found."""
    x: int | None = None
    y: int | None = None
    word: str | None = None
    """This and `spelling` come with the second hint, or when the word is found."""
    spelling: str | None = None
    steps: str | None = None


class PuzzleCrowd(BaseModel):
    date: datetime.date
    players: int
    usual_seconds: int


class DailyPuzzle(BaseModel):
    date: datetime.date
    language: str
    theme: str
    words: list[DailyPuzzleWord]
    rows: list[str] | None
    """Null until the player has started."""
    seconds: float
    """The player's time so far, with their hints."""
    hint_seconds: int
    finished: bool
    streak: int
    seconds_left: float
    """Until the next day begins."""
    unfinished: datetime.date | None = None
    """Yesterday, if this player's game of that day can still be finished."""
    crowd: PuzzleCrowd | None = None
    """Null until the player has finished. It counts them too."""
    earlier: PuzzleCrowd | None = None
    """While nobody else has finished: yesterday's crowd, or the last that there was."""


_Change = Callable[[Progress, Puzzle], None]
"""Changes a player's progress, or raises Refusal. Their finds are marked on the puzzle."""


def puzzle_routes(dailies: Dailies) -> APIRouter:
    router = APIRouter(prefix="/api/daily/search", tags=["Daily games"])
    services = dailies.services
    moves = Moves(dailies, _play_each, _MOST_AT_ONCE, _PAUSE_SECONDS)

    async def act(token: str | None, which: WhichPuzzle, change: _Change | None) -> DailyPuzzle:
        """With no `change`, it starts the game."""
        player = player_of(services, token)
        services.limits.claims.spend(player, t("That was too fast. Wait a second, and try again."))
        day = dailies.day("search", which.language or "en", which.date)
        content = await dailies.content(day, puzzle.deal)
        no_start = Refusal(409, "not_started", t("Start the puzzle first.")) if change else None
        return await moves.make(day, content, player, change, no_start)

    @router.get("")
    async def read_daily_puzzle(
        token: Token, language: DailyLanguage = "en", date: datetime.date | None = None
    ) -> DailyPuzzle:
        """Your game of today, or of yesterday if you played then. This starts no clock."""
        player, day = player_of(services, token), dailies.day("search", language, date)
        content = await dailies.content(day, puzzle.deal)
        return await services.database.read(_read, dailies, day, content, player)

    @router.post("/start")
    async def start_daily_puzzle(token: Token, body: WhichPuzzle | None = None) -> DailyPuzzle:
        """See the letters, and start your clock unless it has started already."""
        return await act(token, body or WhichPuzzle(), None)

    @router.post("/finds")
    async def find_daily_word(token: Token, body: PuzzlePath) -> DailyPuzzle:
        """Trace a word. One that you have found already changes nothing."""

        def find(progress: Progress, board: Puzzle) -> None:
            if (hidden := board.traced(body.x, body.y, body.steps)) is None:
                raise Refusal(422, "not_hidden", t("That is not one of the hidden words."))
            if not hidden.found:
                progress.finds.append((body.x, body.y, body.steps))

        return await act(token, body, find)

    @router.post("/hints")
    async def take_daily_hint(token: Token, body: WantedHint) -> DailyPuzzle:
        """Each hint adds to your time. One that you have, or no longer need, changes nothing."""

        def hint(progress: Progress, board: Puzzle) -> None:
            if not board.words[body.word].found:
                progress.hints[body.word] = max(progress.hints[body.word], body.hints)

        return await act(token, body, hint)

    return router


def _read(link: Connection, dailies: Dailies, day: Day, content: str, player: int) -> DailyPuzzle:
    play = store.plays_of(link, day, [player]).get(player)
    if play is None and day.number < dailies.today():
        raise day_is_over()
    return _view(link, dailies, day, content, player, play)


def _play_each(
    link: Connection, dailies: Dailies, moves: list[Move[_Change | None]]
) -> list[Played[DailyPuzzle] | Refusal]:
    outcomes: list[Played[DailyPuzzle] | Refusal] = []
    for move in moves:
        try:
            outcomes.append(_play(link, dailies, move))
        except Refusal as refusal:
            outcomes.append(refusal)
    return outcomes


def _play(link: Connection, dailies: Dailies, move: Move[_Change | None]) -> Played[DailyPuzzle]:
    """It writes nothing before it raises Refusal."""
    day, content, player, change, now, no_start = move
    play = before = store.plays_of(link, day, [player]).get(player)
    if before is None and no_start:
        raise no_start
    progress = _progress(before) or Progress(now, [0] * puzzle.WORDS)
    if change:
        change(progress, puzzle.played(content, progress).puzzle)
    if progress != _progress(before):
        play = Play(json.encode(progress).decode(), progress.result(now))
        if play.result:
            store.finish(link, day, [Finish(player, play, puzzle.counted(play.result))])
        store.save_plays(link, day, {player: play})
    return Played(_view(link, dailies, day, content, player, play), started=before is None)


def _progress(play: Play | None) -> Progress | None:
    return json.decode(play.state, type=Progress) if play else None


def _view(
    link: Connection, dailies: Dailies, day: Day, content: str, player: int, play: Play | None
) -> DailyPuzzle:
    progress, result = _progress(play), play.result if play else None
    themed = puzzle.played(content, progress)
    hints = progress.hints if progress else [0] * puzzle.WORDS
    view = DailyPuzzle(
        date=datetime.date.fromordinal(day.number),
        language=day.language,
        theme=themed.title,
        words=[_word(themed, at, taken) for at, taken in enumerate(hints)],
        rows=themed.puzzle.rows if progress else None,
        seconds=result or (round(progress.seconds(dailies.clock()), 3) if progress else 0),
        hint_seconds=puzzle.HINT_SECONDS,
        finished=result is not None,
        streak=store.streaks_of(link, day, [player])[player].on(day.number),
        seconds_left=dailies.seconds_left(day.number),
    )
    if result:
        view.crowd = _crowd(link, day)
        if view.crowd.players == 1 and (last := store.last_crowd_before(link, day)):
            view.earlier = _crowd(link, last[0])
    elif day.number >= dailies.today():
        yesterdays = store.plays_of(link, day.earlier(), [player]).get(player)
        if yesterdays and yesterdays.result is None:
            view.unfinished = view.date - datetime.timedelta(1)
    return view


def _word(themed: Themed, at: int, hints: int) -> DailyPuzzleWord:
    hidden = themed.puzzle.words[at]
    shown = DailyPuzzleWord(length=len(hidden.word), hints=hints, found=hidden.found)
    if hidden.found or hints >= CLUE:
        shown.clue, shown.x, shown.y = themed.clues[at], hidden.x, hidden.y
    if hidden.found or hints >= WORD:
        shown.word, shown.spelling = hidden.word, themed.spellings[at]
    if hidden.found:
        shown.steps = hidden.steps
    return shown


def _crowd(link: Connection, day: Day) -> PuzzleCrowd:
    [times] = store.tallies(link, day)
    return PuzzleCrowd(
        date=datetime.date.fromordinal(day.number),
        players=sum(players for _, players in times),
        usual_seconds=puzzle.usual_seconds(times),
    )
