"""Where the bots draw pictures, and which words they claim to fill them in. Pure."""

from collections import defaultdict, deque
from collections.abc import Iterable, Set
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from crowdwords.bots.vocabulary import known_words
from crowdwords.client import Box, Cell, Find, Finder, Grid, free_letters
from crowdwords.words.language import Language

_SCALE = 2
"""Each character of pictures.txt is a square with this many cells on a side."""
_SIDE = 18 * _SCALE
_MARGIN = 3
"""The margin is measured in characters of pictures.txt."""
_SPACING = 50
_RINGS = 3
_INKS = {
    "K": 1,
    "W": 2,
    "Y": 5,
    "O": 6,
    "P": 7,
    "S": 9,
    "R": 11,
    "E": 12,
    "N": 13,
    "G": 14,
    "B": 15,
}
"""The characters of pictures.txt: K is black, S sky blue, E grey and N brown. A dot is blank."""

Stroke = tuple[Find, int]
"""A word, and the ink to claim it in."""


class Picture(NamedTuple):
    box: Box
    stencil: dict[int, frozenset[Cell]]
    """The cells to paint in each ink."""
    cells: frozenset[Cell]
    margin: frozenset[Cell]
    """The blank cells around the picture that let it stand out."""


@cache
def pictures() -> list[Picture]:
    """Returns the pictures, nearest the origin first. They never move, so drawing can resume."""
    span = range(-_RINGS, _RINGS + 1)
    squares = [(i, j) for i in span for j in span if (i + j) % 2]
    squares.sort(
        key=lambda square: (square[0] ** 2 + square[1] ** 2, -abs(square[1]), square[::-1])
    )
    drawings = files(__package__).joinpath("pictures.txt").read_text("ascii").split("\n\n")
    return [
        _place_picture(
            drawings[number % len(drawings)], i * _SPACING - _SIDE // 2, j * _SPACING - _SIDE // 2
        )
        for number, (i, j) in enumerate(squares)
    ]


@cache
def reserved_cells() -> frozenset[Cell]:
    """Returns the cells that only painters touch."""
    return frozenset().union(*(picture.cells | picture.margin for picture in pictures()))


def cover(finds: Iterable[Find]) -> list[Find]:
    """Returns words that share no cell and leave few gaps, from the top down.

    The cell with the fewest words left goes first, and takes the word that rules out fewest others.
    """
    through: defaultdict[Cell, set[Find]] = defaultdict(set)
    for find in {frozenset(find.cells): find for find in finds}.values():
        for cell in find.cells:
            through[cell].add(find)

    def rivals(find: Find) -> set[Find]:
        return set().union(*(through[cell] for cell in find.cells))

    chosen = []
    while open_cells := [cell for cell, left in through.items() if left]:
        scarcest = min(open_cells, key=lambda cell: len(through[cell]))
        best = min(through[scarcest], key=lambda f: (len(rivals(f)) / len(f.cells) ** 2, f))
        chosen.append(best)
        for rival in rivals(best):
            for cell in rival.cells:
                through[cell].remove(rival)
    return sorted(chosen, key=lambda find: (find.y, find.x))


def _place_picture(drawing: str, left: int, top: int) -> Picture:
    _, *rows = drawing.split()
    parts: defaultdict[int, set[Cell]] = defaultdict(set)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                parts[_INKS[mark]].add((x, y))
    marks: set[Cell] = set().union(*parts.values())
    span = range(-_MARGIN, _MARGIN + 1)
    near = {(x + dx, y + dy) for x, y in marks for dx in span for dy in span}

    def enlarged(points: set[Cell]) -> frozenset[Cell]:
        corners = ((left + x * _SCALE, top + y * _SCALE) for x, y in points)
        within = range(_SCALE)
        return frozenset((x + dx, y + dy) for x, y in corners for dx in within for dy in within)

    stencil = {ink: enlarged(points) for ink, points in parts.items()}
    return Picture(Box(left, top, _SIDE, _SIDE), stencil, enlarged(marks), enlarged(near - marks))


_MOST_CLUTTER = 0.15


@cache
def _finder(language: Language) -> Finder:
    # Filling a shape takes rare words. People who draw get those from stencils too.
    return Finder(known_words(language))


class WordsToDraw:
    """Hands the drawing bots the words of one picture after another."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._pictures = deque(pictures())
        self._words: deque[Stroke] = deque()

    def next_word(self, grid: Grid, taken: Set[Cell]) -> Stroke | None:
        """Returns None once every picture is drawn, or is too full of other people's words."""
        while self._words or self._pictures:
            if not self._words:
                self._words.extend(plan(self._pictures.popleft(), grid, taken, self._language))
            elif taken.isdisjoint((stroke := self._words.popleft())[0].cells):
                return stroke
        return None


def plan(picture: Picture, grid: Grid, taken: Set[Cell], language: Language) -> list[Stroke]:
    """Returns words that each stay inside one ink, or none if the picture's plot is crowded."""
    if sum(cell in taken for cell in picture.margin) > len(picture.margin) * _MOST_CLUTTER:
        return []
    free = free_letters(grid, picture.box, taken)
    return [
        (find, ink)
        for ink, cells in picture.stencil.items()
        for find in cover(_finder(language).find({c: free[c] for c in free if c in cells}))
    ]
