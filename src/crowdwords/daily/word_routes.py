"""The daily word's calls."""

import asyncio
import datetime
from functools import cache

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from crowdwords.daily import store, word
from crowdwords.daily.dailies import Dailies, DailyLanguage, day_is_over
from crowdwords.daily.moves import Move, Moves, Played
from crowdwords.daily.store import Day, Finish, Play
from crowdwords.daily.word import Crowd, MarkedWord, Verdict
from crowdwords.errors import Refusal
from crowdwords.http.callers import Token, player_of
from crowdwords.text import t
from crowdwords.words.language import Language, language

_MOST_AT_ONCE = 500
_PAUSE_SECONDS = 0.002


class DailyGuess(BaseModel):
    word: str = Field(max_length=40)
    language: DailyLanguage | None = None
    date: datetime.date | None = None


class EarlierCrowd(BaseModel):
    date: datetime.date
    answer: str
    spelling: str
    crowd: Crowd


class DailyWord(BaseModel):
    date: datetime.date
    language: str
    alphabet: str
    keyboard: list[str]
    length: int
    rows: list[MarkedWord]
    streak: int
    seconds_left: float
    """Until the next day begins."""
    unfinished: datetime.date | None = None
    """Yesterday, if this player's game of that day can still be finished."""
    answer: str | None = None
    """This and all that follows are null until the player has finished."""
    spelling: str | None = None
    crowd: Crowd | None = None
    verdict: Verdict | None = None
    place: int | None = None
    """1 for the first to finish that day."""
    earlier: EarlierCrowd | None = None
    """For the first to finish: yesterday's crowd, or the last that there was."""


def word_routes(dailies: Dailies) -> APIRouter:
    router = APIRouter(prefix="/api/daily/wordle", tags=["Daily games"])
    services = dailies.services
    guesses = Moves(dailies, _play, _MOST_AT_ONCE, _PAUSE_SECONDS)

    @cache
    def loaded(code: str) -> asyncio.Task[None]:
        return asyncio.create_task(asyncio.to_thread(language(code).load))

    @router.get("")
    async def read_daily_word(
        token: Token, language: DailyLanguage = "en", date: datetime.date | None = None
    ) -> DailyWord:
        """Your game of today, or of yesterday if you played then."""
        player, day = player_of(services, token), dailies.day("wordle", language, date)
        spelling = await dailies.content(day, word.draw)
        await asyncio.shield(loaded(language))
        return await services.database.read(_read, dailies, day, spelling, player)

    @router.post("", response_model=DailyWord)
    async def guess_daily_word(token: Token, body: DailyGuess) -> Response:
        """Guess. A word that you have guessed already changes nothing."""
        player = player_of(services, token)
        day = dailies.day("wordle", body.language or "en", body.date)
        spelling = await dailies.content(day, word.draw)
        await asyncio.shield(loaded(day.language))
        guessed = _playable(body.word, spelling, language(day.language))
        view = await guesses.make(day, spelling, player, guessed)
        return Response(view.model_dump_json(), media_type="application/json")

    return router


def _playable(typed: str, spelling: str, spoken: Language) -> str:
    """The day's answer is always a word, even if it has since left the dictionary."""
    guessed, answer = spoken.fold(typed.strip()), spoken.fold(spelling)
    if len(guessed) != len(answer) or (guessed != answer and guessed not in spoken.dictionary):
        raise Refusal(422, "not_a_word", t("That is not a five-letter word of the dictionary."))
    return guessed


def _read(link: Connection, dailies: Dailies, day: Day, spelling: str, player: int) -> DailyWord:
    plays = store.plays_of(link, day, [player])
    if not plays and day.number < dailies.today():
        raise day_is_over()
    return _views(link, dailies, day, spelling, {player: Play()} | plays)[player]


def _play(
    link: Connection, dailies: Dailies, guesses: list[Move[str]]
) -> list[Played[DailyWord] | Refusal]:
    day, spelling = guesses[0].day, guesses[0].content
    answer, players = language(day.language).fold(spelling), {each.player for each in guesses}
    plays = store.plays_of(link, day, players)
    # Whoever has finished a later day may have been shown this day's answer.
    closed = {
        player
        for player, streak in store.streaks_of(link, day, players).items()
        if streak.day > day.number and day.number < dailies.today()
    }
    changed: dict[int, Play] = {}
    finished: list[Finish] = []

    def take(guess: Move[str]) -> bool | Refusal:
        """Returns whether the guess started a game."""
        before = plays.get(guess.player)
        if before is None and guess.no_start:
            return guess.no_start
        try:
            play = word.guess(before or Play(), guess.action, answer)
        except Refusal as refusal:
            return refusal
        if play is not before:
            if guess.player in closed:
                return day_is_over()
            plays[guess.player] = changed[guess.player] = play
            if play.result is not None:
                finished.append(Finish(guess.player, play, word.counted(play)))
        return before is None

    taken = [take(each) for each in guesses]
    store.finish(link, day, finished)
    store.save_plays(link, day, changed)
    views = _views(link, dailies, day, spelling, plays)
    return [
        outcome if isinstance(outcome, Refusal) else Played(views[guess.player], outcome)
        for guess, outcome in zip(guesses, taken, strict=True)
    ]


def _views(
    link: Connection, dailies: Dailies, day: Day, spelling: str, plays: dict[int, Play]
) -> dict[int, DailyWord]:
    spoken = language(day.language)
    answer = spoken.fold(spelling)
    streaks = store.streaks_of(link, day, plays)
    is_today = day.number >= dailies.today()
    before = store.plays_of(link, day.earlier(), plays) if is_today else {}
    date, seconds_left = datetime.date.fromordinal(day.number), dailies.seconds_left(day.number)
    crowd, views = None, {}
    for player, play in plays.items():
        view = views[player] = DailyWord(
            date=date,
            language=day.language,
            alphabet=spoken.alphabet,
            keyboard=list(spoken.keyboard),
            length=len(answer),
            rows=word.rows_of(play, answer),
            streak=streaks[player].on(day.number),
            seconds_left=seconds_left,
        )
        if play.result is None:
            if player in before and before[player].result is None:
                view.unfinished = date - datetime.timedelta(1)
            continue
        crowd = crowd or _crowd(link, day, answer)
        view.answer, view.spelling, view.crowd = answer, spelling, crowd
        view.verdict, view.place = word.verdict(play.result, crowd), play.place
        view.earlier = _earlier(link, day) if play.place == 1 else None
    return views


def _crowd(link: Connection, day: Day, answer: str) -> Crowd:
    return word.crowd_of(store.tallies(link, day, word.ROWS), answer, language(day.language))


def _earlier(link: Connection, day: Day) -> EarlierCrowd | None:
    if (found := store.last_crowd_before(link, day)) is None:
        return None
    earlier, spelling = found
    answer = language(day.language).fold(spelling)
    return EarlierCrowd(
        date=datetime.date.fromordinal(earlier.number),
        answer=answer,
        spelling=spelling,
        crowd=_crowd(link, earlier, answer),
    )
