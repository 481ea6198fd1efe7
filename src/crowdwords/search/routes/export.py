"""A world's claims as a CSV file, which is read and sent a page at a time."""

from collections.abc import AsyncIterator, Mapping
from functools import cache

import numpy as np
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from crowdwords.http.spreadsheets import csv_download, csv_text, csv_times
from crowdwords.places.participants import public_names
from crowdwords.search.chunks import cell_at
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.messages import LAST_INK
from crowdwords.search.paths import unpack_steps
from crowdwords.search.records import finds
from crowdwords.text import t

_HEADER = (
    t("word"),
    "x",
    "y",
    t("steps"),
    t("finder"),
    t("player"),
    t("points"),
    t("first"),
    t("found_at"),
)
_FLAGS = "0", "1"
_INKS = csv_text(""), *map(str, range(1, LAST_INK + 1))
_PAGE = 4000
_MOST_FINDERS_KEPT = 50_000


async def claims_csv(world: OpenWorld) -> StreamingResponse:
    spellings = await world.spellings()
    writer = _PageWriter(spellings)

    async def pages() -> AsyncIterator[bytes]:
        after: int | None = 0
        while after is not None:
            page, after = await world.read(writer.page, after)
            yield page

    header = (*_HEADER, *(("spelling",) if spellings else ()), "ink", "hinted")
    return csv_download(f"claims-{world.access.place.id}", header, pages())


class _PageWriter:
    """Keeps the cells of words and of finders, since most of them come again on later pages."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._finders: dict[int, str] = {}
        self._word = cache(csv_text)
        self._spelling = cache(
            lambda word: f"{csv_text(spellings.get(word, word))}," if spellings else ""
        )

    def page(self, connection: Connection, world: int, after: int) -> tuple[bytes, int | None]:
        """Also returns the next page's `after`, or None after the last."""
        claims = finds.oldest(connection, world, _PAGE, after)
        self._look_up(connection, world, {claim.player for claim in claims})
        keys = np.array([claim.key for claim in claims], np.int64)
        xs, ys = np.array(cell_at(keys)).tolist()  # type: ignore[arg-type]
        times = csv_times([claim.at for claim in claims])
        word, spelling, finders = self._word, self._spelling, self._finders
        lines = [
            f'{word(c.word)},{x},{y},"{unpack_steps(c.shape)}",{finders[c.player]},{c.points},'
            f"{_FLAGS[c.first]},{at},{spelling(c.word)}{_INKS[c.ink]},{_FLAGS[c.hinted]}\r\n"
            for c, x, y, at in zip(claims, xs, ys, times, strict=True)
        ]
        return "".join(lines).encode(), claims[-1].serial if len(claims) == _PAGE else None

    def _look_up(self, connection: Connection, world: int, players: set[int]) -> None:
        if len(self._finders) > _MOST_FINDERS_KEPT:
            self._finders.clear()
        if new := players.difference(self._finders):
            for player, name in public_names(connection, world, new).items():
                # A player's id is text: a spreadsheet would round a number of 16 digits.
                self._finders[player] = f"{csv_text(name)},{csv_text(f'#{player}')}"
