"""What the daily games share in a running server: the clock, each day's content, and pruning."""

import asyncio
import hmac
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from random import Random
from typing import Annotated, get_args

from pydantic import AfterValidator

from crowdwords.daily import store
from crowdwords.daily.store import Day
from crowdwords.days import day_at, start_of
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import Game
from crowdwords.services import Services
from crowdwords.storage.secrets import read_secret
from crowdwords.text import t
from crowdwords.words.language import language_codes

Deal = Callable[[Day, Random, dict[int, str]], str]
"""Makes a day's content, in a thread. It is given the content of every other day within a year."""

_PRUNE_SECONDS = 600


def _built_in(code: str) -> str:
    if code not in language_codes():
        raise ValueError(f"must be one of {', '.join(language_codes())}")
    return code


DailyLanguage = Annotated[str, AfterValidator(_built_in)]


def day_is_over() -> Refusal:
    return Refusal(409, "day_over", t("That day's game is over. Play today's."))


class Dailies:
    def __init__(self, services: Services, clock: Callable[[], float] = time.time) -> None:
        self.services = services
        self.clock = clock
        self._contents: dict[Day, str] = {}
        self._dealing = asyncio.Lock()

    def today(self) -> int:
        return day_at(self.clock())

    def seconds_left(self, day: int) -> float:
        """How long until the day after it begins, or 0."""
        return max(0, round(start_of(day + 1) - self.clock(), 3))

    def day(self, game: Game, language: str, asked: date | None = None) -> Day:
        """Today, or yesterday if that is asked for. Any other day is refused.

        Yesterday is only for finishing a game that was under way at midnight.
        """
        today = self.today()
        number = asked.toordinal() if asked else today
        if number > today:
            raise Refusal(409, "day_to_come", t("That day has not begun. Play today's game."))
        if number < today - 1:
            raise day_is_over()
        return Day(game, language, number)

    async def content(self, day: Day, deal: Deal) -> str:
        """The day's word or puzzle. It is dealt once and stored, so no later edit changes it.

        The randomness comes from the installation's secret, so nobody else can repeat it.
        """
        if day not in self._contents:
            async with self._dealing:
                if day not in self._contents:
                    self._contents[day] = await self._open(day, deal)
        return self._contents[day]

    async def keep_pruned(self) -> None:
        while True:
            with suppress(Unavailable):  # Players' own calls report the fault.
                await self.prune()
            await asyncio.sleep(_PRUNE_SECONDS)

    async def prune(self) -> None:
        today = self.today()
        self._contents = {day: it for day, it in self._contents.items() if day.number >= today - 1}
        for game in get_args(Game):
            for code in language_codes():
                while await self.services.database.write(store.prune_some, Day(game, code, today)):
                    pass

    async def _open(self, day: Day, deal: Deal) -> str:
        database = self.services.database
        while day.number not in (near := await database.read(store.contents_near, day)):
            secret = await database.read(read_secret, "daily")
            seed = hmac.digest(secret.encode(), " ".join(map(str, day)).encode(), "sha256")
            content = await asyncio.to_thread(deal, day, Random(seed), near)
            await database.write(store.open_day, day, content, near)
        return near[day.number]
