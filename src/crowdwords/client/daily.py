"""The daily games. docs/protocol-daily.md describes the replies."""

from typing import Any
from urllib.parse import urlencode

from crowdwords.client.api import Api, Player


class _DailyGame:
    """One player's game in one language. Every call returns it as it stands, or raises ClientError.

    Give the `date` of an earlier reply to stay with that day's game past midnight.
    """

    _path: str

    def __init__(self, api: Api, player: Player, language: str) -> None:
        self._api = api
        self._player = player
        self._language = language

    async def read(self, date: str | None = None) -> Any:
        query = urlencode({"language": self._language} | ({"date": date} if date else {}))
        return await self._api.call("GET", f"{self._path}?{query}", secret=self._player.token)

    async def _post(self, call: str, **fields: object) -> Any:
        body = {"language": self._language, **fields}
        return await self._api.call("POST", self._path + call, body, secret=self._player.token)


class DailyWord(_DailyGame):
    _path = "/api/daily/wordle"

    async def guess(self, word: str, date: str | None = None) -> Any:
        """Raises ClientError, with the code `not_a_word`, `finished` or `day_over`."""
        return await self._post("", word=word, date=date)


class DailyPuzzle(_DailyGame):
    _path = "/api/daily/search"

    async def start(self) -> Any:
        return await self._post("/start")

    async def find(self, x: int, y: int, steps: str, date: str | None = None) -> Any:
        """Raises ClientError, with the code `not_hidden`, `not_started` or `day_over`."""
        return await self._post("/finds", x=x, y=y, steps=steps, date=date)

    async def hint(self, word: int, hints: int = 1, date: str | None = None) -> Any:
        """Takes the first hint, or both, for the word at this place in `words`."""
        return await self._post("/hints", word=word, hints=hints, date=date)
