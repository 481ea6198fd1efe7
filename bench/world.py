"""Builds a data folder whose world `main` is full of real claims.

    python -m bench.world DATA_DIR --claims 1000000

It has a dense centre, a cat drawn to the right of that, and scattered outskirts. Every word has an
ink. The claims go through the server's own checker and records, so scores, counts and overview
tiles are all true.
"""

import asyncio
import math
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from msgspec.structs import replace
from PIL import Image, ImageDraw
from rich.progress import track

from bench.packing import Paths, pack
from crowdwords.app import open_database
from crowdwords.places import MAIN, store
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.messages import LAST_INK
from crowdwords.search.overview import TileRedrawer
from crowdwords.search.paths import COUNT_MASK, Box
from crowdwords.search.records import worlds
from crowdwords.search.records.claims import store_claims
from crowdwords.search.rules import WordChecker
from crowdwords.settings import Settings
from crowdwords.storage import Database
from crowdwords.words.language import ENGLISH

SPEC = GridSpec.create(seed=2024)
_CELLS_FOR_A_WORD = 8.5  # In a packed box, with some to spare.
_PIECE = 250  # No multiple of a chunk's side, so that words cross the chunks' edges.
_HAMLET = 24
_GROUP = 5000
_CLAIMS_FOR_A_PLAYER = 100
_SECONDS_PLAYED = 30 * 24 * 3600


def main(
    data: Annotated[Path, typer.Argument(help="A folder that does not exist yet, or is empty.")],
    claims: Annotated[int, typer.Option(min=1000)] = 100_000,
) -> None:
    if data.exists() and any(data.iterdir()):
        raise typer.BadParameter(f"{data} is not empty")
    random = np.random.default_rng(1)
    paths = lay_out(Grid(SPEC), claims, random)
    with open_database(Settings(data=data, database=None)) as database:
        asyncio.run(_store(database, paths, random))
    print(f"{len(paths):,} claims are in {data}")


def lay_out(grid: Grid, claims: int, random: np.random.Generator) -> Paths:
    """Exactly that many paths. The last are at the rim of the centre, as they would be in play."""
    radius = _radius(claims)
    cat = Box(radius + _HAMLET, -radius // 2, radius, radius)
    outer = [*_draw_cat(grid, cat, random), *_scatter(grid, claims // 10, radius, cat, random)]
    disc = np.hypot(*np.ogrid[-radius:radius, -radius:radius]) < radius
    square = Box(-radius, -radius, 2 * radius, 2 * radius)
    centre = np.concatenate(list(_fill(grid, square, disc, random, range(3, 10))))
    distances = np.hypot(centre[:, 0], centre[:, 1]) * random.uniform(1, 1.25, len(centre))
    return np.concatenate([*outer, centre[np.argsort(distances)]])[:claims]


def _fill(
    grid: Grid, box: Box, mask: np.ndarray, random: np.random.Generator, lengths: range
) -> Iterator[Paths]:
    for top, left in product(range(0, box.height, _PIECE), range(0, box.width, _PIECE)):
        allowed = mask[top : top + _PIECE, left : left + _PIECE]
        if allowed.any():
            piece = Box(box.x + left, box.y + top, allowed.shape[1], allowed.shape[0])
            yield pack(grid, piece, random, allowed, lengths)


def _draw_cat(grid: Grid, box: Box, random: np.random.Generator) -> Iterator[Paths]:
    """Each part is drawn in words of one length, which gives it a colour."""
    fur, eyes, lines = 4, 5, 3
    picture = Image.new("L", (1000, 1000))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((130, 240, 870, 900), fur)
    for side in (-1, 1):
        draw.polygon([(500 + side * 340, 450), (500 + side * 330, 60), (500 + side * 60, 270)], fur)
        middle = 500 + side * 150
        draw.ellipse((middle - 95, 420, middle + 95, 600), 0)
        draw.ellipse((middle - 75, 440, middle + 75, 580), eyes)
        draw.ellipse((middle - 22, 445, middle + 22, 575), 0)
        draw.arc((440 + side * 55, 660, 560 + side * 55, 790), 0, 180, 0, 20)
        for tip in (620, 720, 820):
            draw.line((500 + side * 170, 540 + tip // 4, 500 + side * 495, tip), lines, 16)
    draw.polygon([(440, 630), (560, 630), (500, 720)], 0)
    parts = np.asarray(picture.resize((box.width, box.height), Image.Resampling.NEAREST))
    for length in (fur, eyes, lines):
        yield from _fill(grid, box, parts == length, random, range(length, length + 1))


def _scatter(
    grid: Grid, claims: int, radius: int, cat: Box, random: np.random.Generator
) -> Iterator[Paths]:
    """Hamlets of a few dozen words, thinning out to six times the radius."""
    around_cat = Box(cat.x - _HAMLET, cat.y - _HAMLET, cat.width + _HAMLET, cat.height + _HAMLET)
    settled = set()
    while claims > 0:
        spot = (radius + 2 * _HAMLET) * 6 ** random.random() * np.exp(2j * np.pi * random.random())
        x, y = int(spot.real // _HAMLET) * _HAMLET, int(spot.imag // _HAMLET) * _HAMLET
        if (x, y) not in settled and not around_cat.holds(x, y):
            settled.add((x, y))
            paths = pack(grid, Box(x, y, _HAMLET, _HAMLET), random)[: random.integers(1, 60)]
            claims -= len(paths)
            yield paths


def _inks(paths: Paths, random: np.random.Generator) -> np.ndarray:
    """The centre has all inks at random, which is the most to send and to paint."""
    in_centre = np.hypot(paths[:, 0], paths[:, 1]) < _radius(len(paths))
    of_length = (paths[:, 2] & COUNT_MASK) + 1
    return np.where(in_centre, random.integers(1, LAST_INK + 1, len(paths)), of_length)


def _radius(claims: int) -> int:
    return math.ceil(math.sqrt(claims * _CELLS_FOR_A_WORD / math.pi))


async def _store(database: Database, paths: Paths, random: np.random.Generator) -> None:
    place = await database.read(store.find, "search", MAIN)
    assert place is not None
    await database.write(worlds.create, place.key, SPEC, {})
    # Even ids are people's. A few of them find most of the words.
    ids = 2 * random.integers(1, 2**52, len(paths) // _CLAIMS_FOR_A_PLAYER)
    players = ids[(len(ids) * random.random(len(paths)) ** 3).astype(int)]
    rows, checker, now = (
        np.column_stack([paths, players, _inks(paths, random)]),
        WordChecker(SPEC, ENGLISH),
        int(time.time()),
    )
    for start in track(range(0, len(rows), _GROUP), "Claiming"):
        attempts = [
            replace(checker.check(x, y, shape, player), ink=ink)
            for x, y, shape, player, ink in rows[start : start + _GROUP].tolist()
        ]
        at = now - _SECONDS_PLAYED * (len(rows) - start - len(attempts)) // len(rows)
        _, changes = await database.write(store_claims, worlds.WorldRef(place.key), attempts, at)
        assert sum(len(each.added) for each in changes) == len(attempts)
    await TileRedrawer(database, place.key).redraw_if_due()


if __name__ == "__main__":
    typer.run(main)
