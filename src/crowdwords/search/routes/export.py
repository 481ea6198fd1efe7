"""A world's claims as a CSV file, which is read and sent a page at a time."""

from collections.abc import AsyncIterator, Mapping

import numpy as np
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from crowdwords.http.spreadsheets import csv_download, csv_lines, csv_times, defused
from crowdwords.places.participants import public_names
from crowdwords.search.chunks import cell_at
from crowdwords.search.live.world import OpenWorld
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
    """Keeps finders' names, since most of them come again on later pages."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._names: dict[int, str] = {}
        self._spellings = {word: defused(spelling) for word, spelling in spellings.items()}

    def page(self, connection: Connection, world: int, after: int) -> tuple[bytes, int | None]:
        """Also returns the next page's `after`, or None after the last."""
        claims = finds.oldest(connection, world, _PAGE, after)
        self._look_up(connection, world, {claim.player for claim in claims})
        keys = np.array([claim.key for claim in claims], np.int64)
        xs, ys = np.array(cell_at(keys)).tolist()  # type: ignore[arg-type]
        times = csv_times([claim.at for claim in claims])
        names, spellings = self._names, self._spellings
        rows = [
            (
                each.word,
                x,
                y,
                unpack_steps(each.shape),
                names[each.player],
                f"#{each.player}",  # As text, since a spreadsheet would round 16 digits.
                each.points,
                int(each.first),
                at,
                *((spellings.get(each.word, each.word),) if spellings else ()),
                each.ink or "",
                int(each.hinted),
            )
            for each, x, y, at in zip(claims, xs, ys, times, strict=True)
        ]
        return csv_lines(rows), claims[-1].serial if len(claims) == _PAGE else None

    def _look_up(self, connection: Connection, world: int, players: set[int]) -> None:
        if len(self._names) > _MOST_FINDERS_KEPT:
            self._names.clear()
        if new := players.difference(self._names):
            for player, name in public_names(connection, world, new).items():
                self._names[player] = defused(name)
