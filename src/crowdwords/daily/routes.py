"""The call that sums up today's games, for the home page and for each daily's link to the other."""

import datetime
from typing import get_args

from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import Connection

from crowdwords.daily import store
from crowdwords.daily.dailies import Dailies, DailyLanguage
from crowdwords.daily.store import Day, Play
from crowdwords.http.callers import Token, player_of
from crowdwords.places import Game


class DailyStatus(BaseModel):
    players: int
    """How many have finished."""
    started: bool
    result: int | None
    """The word's rows or the puzzle's seconds. It is 0 for a loss, and null until the end."""
    streak: int


class Today(BaseModel):
    date: datetime.date
    seconds_left: float
    wordle: DailyStatus
    search: DailyStatus


def today_routes(dailies: Dailies) -> APIRouter:
    router = APIRouter(tags=["Daily games"])

    @router.get("/api/daily")
    async def read_today(token: Token, language: DailyLanguage = "en") -> Today:
        """Today's games in one language. A player's token adds how they have done."""
        player = player_of(dailies.services, token) if token else 0
        today = dailies.today()
        statuses = await dailies.services.database.read(_statuses, language, today, player)
        date = datetime.date.fromordinal(today)
        return Today(date=date, seconds_left=dailies.seconds_left(today), **statuses)

    return router


def _statuses(link: Connection, language: str, today: int, player: int) -> dict[str, DailyStatus]:
    def status(day: Day) -> DailyStatus:
        plays = store.plays_of(link, day, [player])
        return DailyStatus(
            players=store.finishers(link, day),
            started=bool(plays),
            result=plays.get(player, Play()).result,
            streak=store.streaks_of(link, day, [player])[player].on(today),
        )

    return {game: status(Day(game, language, today)) for game in get_args(Game)}
