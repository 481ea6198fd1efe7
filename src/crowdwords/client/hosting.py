"""A host's calls. Each returns the reply that the protocol pages describe."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from crowdwords.client.api import Api
from crowdwords.search.paths import Box


class Host:
    """Runs one room or world. `key` is its host's key, or the operator's."""

    game: str
    _spreadsheet: str

    def __init__(self, api: Api, id: str, key: str) -> None:
        self._api, self.id, self.key = api, id, key

    async def view(self) -> Any:
        return await self._call("GET", "/host")

    async def change(self, **settings: Any) -> Any:
        return await self._call("PATCH", "", settings)

    async def act(self, action: str) -> Any:
        return await self._call("POST", f"/actions/{_segment(action)}")

    async def replace_words(self, words: str, new_lesson: bool = False) -> Any:
        return await self._call("PUT", "/words", {"words": words, "new_lesson": new_lesson})

    async def standings(self, period: str = "") -> Any:
        return await self._call(
            "GET", f"/standings?period={_segment(period)}" if period else "/standings"
        )

    async def move(self, player: int, team: int) -> None:
        await self._call("PUT", f"/participants/{player}/team", {"team": team})

    async def participants(self) -> Any:
        return (await self._call("GET", "/participants"))["participants"]

    async def bans(self) -> Any:
        return (await self._call("GET", "/bans"))["bans"]

    async def ban(self, player: int, name: str = "") -> None:
        await self._call("PUT", f"/bans/{player}", {"name": name})

    async def unban(self, player: int) -> None:
        await self._call("DELETE", f"/bans/{player}")

    async def lock(self) -> None:
        await self._call("PUT", "/lock")

    async def unlock(self) -> None:
        await self._call("DELETE", "/lock")

    async def relay_chat(
        self, messages: Sequence[Mapping[str, str]], bans: Sequence[Mapping[str, str]] = ()
    ) -> None:
        """This call alone also works when `key` is the chat key."""
        await self._call("POST", "/chat", {"messages": messages, "bans": bans})

    async def renew_chat_key(self) -> str:
        return str((await self._call("POST", "/chat-key"))["key"])

    async def begin_stream(self) -> None:
        await self._call("POST", "/stream")

    async def export(self) -> list[dict[str, str]]:
        """The lines of the spreadsheet of ended games, or of claims."""
        return list(csv.DictReader(io.StringIO(await self._call("GET", self._spreadsheet))))

    async def report(self, lesson: int | None = None) -> Any:
        """Who had each word in a lesson, which by default is the current one."""
        return await self._call("GET", f"/report?lesson={lesson}" if lesson else "/report")

    async def report_file(self, lesson: int | None = None) -> bytes:
        """The same, as the bytes of an .xlsx file."""
        path = f"/report.xlsx?lesson={lesson}" if lesson else "/report.xlsx"
        content: bytes = await self._call("GET", path)
        return content

    async def lessons(self) -> Any:
        return (await self._call("GET", "/lessons"))["lessons"]

    async def delete_lesson(self, lesson: int) -> None:
        await self._call("DELETE", f"/lessons/{lesson}")

    async def delete(self) -> None:
        await self._call("DELETE", "")

    async def _call(self, method: str, path: str, body: Any = None) -> Any:
        path = f"/api/{self.game}/{_segment(self.id)}{path}"
        return await self._api.call(method, path, body, secret=self.key)


class RoomHost(Host):
    game, _spreadsheet = "wordle", "/history.csv"

    async def strike(self, word: str) -> Any:
        return await self._call("PUT", f"/struck/{_segment(word)}")

    async def allow(self, word: str) -> Any:
        return await self._call("DELETE", f"/struck/{_segment(word)}")


class WorldHost(Host):
    game, _spreadsheet = "search", "/claims.csv"

    async def reveal_clues(self, words: list[str] | None = None, revealed: bool = True) -> None:
        await self._call("PUT", "/clues", {"words": words, "revealed": revealed})

    async def progress(self) -> Any:
        return (await self._call("GET", "/progress"))["pupils"]

    async def worksheet(self, versions: int = 1) -> Any:
        return await self._call("GET", f"/worksheet?versions={versions}")

    async def erase(self, box: Box) -> Any:
        return await self._call("POST", "/erase", box._asdict())

    async def erase_player(self, player: int) -> Any:
        return await self._call("POST", f"/players/{player}/erase")

    async def erasures(self) -> Any:
        return (await self._call("GET", "/erasures"))["erasures"]

    async def undo(self, erasure: int) -> Any:
        return await self._call("POST", f"/erasures/{erasure}/undo")

    async def reports(self) -> Any:
        return (await self._call("GET", "/reports"))["reports"]

    async def dismiss(self, report: int) -> None:
        await self._call("DELETE", f"/reports/{report}")


def _segment(text: str) -> str:
    """Escapes dots too, or allowing the word ".." would be a call to delete the room."""
    return quote(text, safe="").replace(".", "%2E")
