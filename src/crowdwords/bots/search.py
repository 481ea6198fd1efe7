"""How bots play the word search: a few draw pictures, and the rest look for words."""

import asyncio
import logging
import math
from collections.abc import Container
from functools import cache, partial
from random import Random

from crowdwords.bots.drawing import WordsToDraw, reserved_cells
from crowdwords.bots.vocabulary import is_everyday, known_words
from crowdwords.client import Box, Cell, Find, Finder, Grid, Result, World, free_letters
from crowdwords.words.language import Language

RANGE = 360
"""How far from the origin bots go."""

_LOOK_SIDE = 10
_LOOKS_PER_TURN = 8


@cache
def _finder(planted: tuple[str, ...], language: Language) -> Finder:
    everyday = (word for word in known_words(language) if is_everyday(word, language))
    return Finder([*planted, *everyday])


class Seeker:
    """Chooses one bot's words. Most bots stay near the origin, and the rest wander outwards."""

    def __init__(self, random: Random, language: Language) -> None:
        self._random = random
        self._language = language
        self._wanders = random.random() < 0.15
        self._liking_for_length = random.uniform(1.5, 5)
        self._heading = random.uniform(0, math.tau)
        self._radius = random.uniform(15, 70) if self._wanders else random.uniform(8, 24)

    def choose(self, grid: Grid, taken: Container[Cell]) -> Find | None:
        finder = _finder(grid.spec.words, self._language)
        for _ in range(_LOOKS_PER_TURN):
            if finds := list(finder.find(self._look_around(grid, taken))):
                self._radius = self._radius + 4 if self._wanders else self._radius * 0.97
                return self._random.choices(finds, list(map(self._appeal, finds)))[0]
            self._radius *= 1.25
        return None

    def _look_around(self, grid: Grid, taken: Container[Cell]) -> dict[Cell, str]:
        if self._radius > RANGE - _LOOK_SIDE:
            self._radius = self._random.uniform(_LOOK_SIDE, RANGE - _LOOK_SIDE)
        if self._wanders:
            self._heading += self._random.gauss(0, 4 / self._radius)
            distance = self._radius
        else:
            self._heading = self._random.uniform(0, math.tau)
            distance = self._radius * math.sqrt(self._random.random())
        x = round(distance * math.cos(self._heading)) - _LOOK_SIDE // 2
        y = round(distance * math.sin(self._heading)) - _LOOK_SIDE // 2
        letters = free_letters(grid, Box(x, y, _LOOK_SIDE, _LOOK_SIDE), taken)
        return {cell: letter for cell, letter in letters.items() if cell not in reserved_cells()}

    def _appeal(self, find: Find) -> float:
        tier = self._language.dictionary.get(find.word, 0)
        return self._liking_for_length ** len(find.word) / (1 + tier) ** 2


log = logging.getLogger(__name__)

PLAYED_AREA = Box(-RANGE, -RANGE, 2 * RANGE, 2 * RANGE)

# Together these stay under the default limits: a claim a second each, and ten from one address.
_MOST_PAINTERS = 6
_DRAWING_SECONDS = 1.05
_SEEKERS_CLAIMS_PER_SECOND = 3.5
_FEWEST_SEEKING_SECONDS = 5

_COMPLAINTS = {
    Result.TOO_FAST: "The server limits how fast words are claimed, so the bots are slowing down.",
    Result.FROZEN: "The world is frozen. The bots will wait.",
    Result.UNAVAILABLE: "The server cannot store words just now. The bots will wait.",
}


class SearchBots:
    """Runs all the bots in one world. They share a spectator's view, and the words to draw."""

    def __init__(self, view: World, size: int) -> None:
        self._view = view
        self._to_draw = WordsToDraw(view.language)
        # A host's list alone has too few words to fill a picture.
        self._painters = min(_MOST_PAINTERS, (size + 1) // 3) if view.language.dictionary else 0
        seekers = size - self._painters
        self._seeking_seconds = max(_FEWEST_SEEKING_SECONDS, seekers / _SEEKERS_CLAIMS_PER_SECOND)

    async def play(self, world: World, number: int, random: Random) -> None:
        view = self._view
        if number < self._painters:
            while stroke := self._to_draw.next_word(view.grid, view.taken):
                word, ink = stroke
                await _claim(world, word, random, ink)
                await asyncio.sleep(_DRAWING_SECONDS * random.uniform(0.8, 1.2))
        seeker = Seeker(random, view.language)
        await asyncio.sleep(self._seeking_seconds * random.random())
        while True:
            if find := seeker.choose(view.grid, view.taken):
                await _claim(world, find, random)
            await asyncio.sleep(self._seeking_seconds * random.uniform(0.4, 1.6))


async def _claim(world: World, find: Find, random: Random, ink: int | None = None) -> None:
    """Claims a word, or finds it taken. While the server takes none, it backs off.

    A word with an ink comes from a stencil, so it counts as hinted, as a person's would.
    """
    claim = partial(world.claim, find.x, find.y, find.steps, ink=ink, hinted=ink is not None)
    seconds = 2.0
    while complaint := _COMPLAINTS.get((await claim()).result):
        log.warning(complaint)
        await asyncio.sleep(seconds * random.uniform(0.5, 1.5))
        seconds = min(seconds * 2, 20)
