"""Paths through the grid, and boxes of cells. Pure.

A path is a start cell and a *shape*: its number of steps in the low four bits, then two bits for
each step (0 up, 1 right, 2 down, 3 left). The same integer is stored and sent.
"""

from functools import lru_cache
from typing import NamedTuple

from crowdwords.text import t

MIN_COORDINATE = -(2**31)
MAX_COORDINATE = 2**31 - 1
MIN_LETTERS = 3
MAX_LETTERS = 12
REACH = MAX_LETTERS - 1
"""How far from its start a path can get."""

COUNT_BITS = 4
COUNT_MASK = (1 << COUNT_BITS) - 1
DIRECTIONS = "urdl"
MOVES = {"u": (0, -1), "r": (1, 0), "d": (0, 1), "l": (-1, 0)}

Cell = tuple[int, int]


class NotAPath(ValueError):
    """The error's text tells a player what is wrong with the path."""


def walk(steps: str) -> tuple[Cell, ...]:
    """Returns the cells that the steps visit from (0, 0), that one included."""
    x = y = 0
    cells = [(x, y)]
    for step in steps:
        dx, dy = MOVES[step]
        x, y = x + dx, y + dy
        cells.append((x, y))
    return tuple(cells)


def pack_steps(steps: str) -> int:
    _check_step_count(len(steps))
    if not set(steps) <= MOVES.keys():
        raise NotAPath(t("Steps are u, r, d and l."))
    moves = sum(DIRECTIONS.index(step) << 2 * i for i, step in enumerate(steps))
    return moves << COUNT_BITS | len(steps)


@lru_cache(maxsize=4096)
def unpack_steps(shape: int) -> str:
    return "".join(DIRECTIONS[shape >> COUNT_BITS + 2 * i & 3] for i in range(shape & COUNT_MASK))


@lru_cache(maxsize=4096)
def offsets(shape: int) -> tuple[Cell, ...]:
    """Returns a shape's cells, relative to its start. Raises NotAPath if no word may take it."""
    count = shape & COUNT_MASK
    _check_step_count(count)
    if shape >> COUNT_BITS + 2 * count:
        raise NotAPath(t("The path has more steps than it says."))
    cells = walk(unpack_steps(shape))
    if len(set(cells)) < len(cells):
        raise NotAPath(t("A word cannot use a letter twice."))
    return cells


def trace(x: int, y: int, shape: int) -> list[Cell]:
    """Returns the cells of a path, in order. Raises NotAPath."""
    cells = [(x + dx, y + dy) for dx, dy in offsets(shape)]
    near_edge = max(abs(x), abs(y)) > MAX_COORDINATE - REACH
    if near_edge and not all(WHOLE_GRID.holds(*cell) for cell in cells):
        raise NotAPath(t("The path leaves the grid."))
    return cells


def _check_step_count(count: int) -> None:
    if not MIN_LETTERS <= count + 1 <= MAX_LETTERS:
        raise NotAPath(
            t("A word has {least} to {most} letters.", least=MIN_LETTERS, most=MAX_LETTERS)
        )


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The last column inside."""
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        """The last row inside."""
        return self.y + self.height - 1

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def touches(self, x: int, y: int, shape: int) -> bool:
        """Returns whether a path has a cell in the box."""
        return self.holds(x, y) or any(self.holds(x + dx, y + dy) for dx, dy in offsets(shape))

    def within_reach(self) -> "Box":
        """Returns the part of the grid where the paths that touch this box can start."""
        x, y = max(self.x - REACH, MIN_COORDINATE), max(self.y - REACH, MIN_COORDINATE)
        right = min(self.right + REACH, MAX_COORDINATE)
        bottom = min(self.bottom + REACH, MAX_COORDINATE)
        return Box(x, y, right - x + 1, bottom - y + 1)


WHOLE_GRID = Box(MIN_COORDINATE, MIN_COORDINATE, 2**32, 2**32)
