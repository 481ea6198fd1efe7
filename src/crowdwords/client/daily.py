"""The daily word. docs/protocol-daily.md describes the replies."""

from typing import Any
from urllib.parse import urlencode

from crowdwords.client.api import Api, Player


class DailyWord:
    """One player's daily word in one language. Both calls return their game as it stands.

    Give the `date` of an earlier reply to stay with that day's game past midnight.
    """

    def __init__(self, api: Api, player: Player, language: str) -> None:
        self._api = api
        self._player = player
        self._language = language

    async def read(self, date: str | None = None) -> Any:
        query = urlencode({"language": self._language} | ({"date": date} if date else {}))
        return await self._api.call("GET", f"/api/daily/wordle?{query}", secret=self._player.token)

    async def guess(self, word: str, date: str | None = None) -> Any:
        """Raises ClientError, with the code `not_a_word`, `finished` or `day_over`."""
        body = {"word": word, "language": self._language, "date": date}
        return await self._api.call("POST", "/api/daily/wordle", body, secret=self._player.token)
