"""A puzzle: one player's board, with the words of a list hidden among random letters. Pure.

Cells are counted from the puzzle's own top left corner. Words never cross or share a letter.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import Literal

from msgspec import Struct

from crowdwords.search.finder import Finder
from crowdwords.search.paths import MAX_LETTERS, MOVES, Cell, walk
from crowdwords.words.language import Language
from crowdwords.words.rows import rude_words_in

Difficulty = Literal["straight", "bends", "winding"]

LARGEST_SIDE = MAX_LETTERS
MOST_WORDS = 12
MOST_CLUES = 8
"""Clues take more of a phone's screen than words do."""

_MOST_LETTERS = 66
_SIDES = 8, 9, 10
_FULLEST = 0.62
_BENDS = ("r", "d"), ("d", "r"), ("r", "u"), ("d", "l")
_TRIES_FOR_A_WORD = 12
_TRIES_FOR_A_SIZE = 25
_MOST_FILLINGS = 200
_MOST_REPAIRS = 10
_LONGEST_BY_CHANCE = 5


class Hidden(Struct):
    """A word and its path. It is stored as JSON, so its fields are a storage format."""

    word: str
    x: int
    y: int
    steps: str
    found: bool = False
    hinted: bool = False

    @property
    def cells(self) -> list[Cell]:
        return _cells(self.x, self.y, self.steps)


class Puzzle(Struct):
    """It is stored as JSON, so its fields are a storage format."""

    rows: list[str]
    words: list[Hidden]

    @property
    def solved(self) -> bool:
        return all(each.found for each in self.words)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y])

    def traced(self, x: int, y: int, steps: str) -> Hidden | None:
        """The hidden word that a path spells, wherever on the board the path lies."""
        cells = _cells(x, y, steps)
        if len(set(cells)) < len(cells) or not all(self.holds(*cell) for cell in cells):
            return None
        spelled = "".join(self.rows[down][across] for across, down in cells)
        return next((each for each in self.words if each.word == spelled), None)

    def find(self, x: int, y: int, steps: str) -> Hidden | None:
        """Marks the word that a path spells as found, and returns it.

        The word moves to that path, unless it would take a letter from another word, as "cat"
        would from "catalog". Then it stays where it was hidden.
        """
        hidden = self.traced(x, y, steps)
        if hidden and not hidden.found:
            others = {cell for each in self.words if each is not hidden for cell in each.cells}
            if others.isdisjoint(_cells(x, y, steps)):
                hidden.x, hidden.y, hidden.steps = x, y, steps
            hidden.found = True
        return hidden


def split(words: Sequence[str], most: int = MOST_WORDS) -> list[list[str]]:
    """Shares words, in order, among boards of about equal size that each fit a phone."""
    fewest = len(_batches(words, most))
    for size in range(ceil(len(words) / (fewest or 1)), most):
        if len(batches := _batches(words, size)) == fewest:
            return batches
    return _batches(words, most)


def deal(
    random: Random,
    language: Language,
    words: Sequence[str],
    difficulty: Difficulty,
    others: Iterable[str] = (),
) -> Puzzle:
    """Hides every one of `words`, which are one batch from `split`.

    No row or column spells a rude word. As far as the random letters can prevent it, no word can
    be traced in a second place, and none of `others`, the rest of the list, at all.
    """
    if len(split(words)) != 1:
        raise ValueError("These words are not one board's worth.")
    short = Finder(word for word in {*words, *others} if len(word) <= _LONGEST_BY_CHANCE)
    repairs, dealt = _MOST_REPAIRS, []
    for filling in range(_MOST_FILLINGS):
        if filling % 4 == 0:  # The words themselves may be what spells something rude.
            width, height, hidden = _lay_out(random, words, difficulty)
        fixed = {c: letter for h in hidden for c, letter in zip(h.cells, h.word, strict=True)}
        letters = dict(fixed)
        blank = [(x, y) for y in range(height) for x in range(width) if (x, y) not in fixed]
        while blank:
            drawn = random.choices(language.alphabet, language.weights, k=len(blank))
            letters.update(zip(blank, drawn, strict=True))
            rows = ["".join(letters[x, y] for x in range(width)) for y in range(height)]
            rude = len(list(rude_words_in(rows, language, words)))
            stray = short.find(letters) if repairs and not rude else ()
            blank = sorted({cell for find in stray for cell in find.cells} - fixed.keys())
            repairs -= bool(blank)
        dealt.append((rude, Puzzle(rows, hidden)))
        if not rude:
            break
    return min(dealt, key=lambda each: each[0])[1]


def bends_in(steps: str) -> int:
    return sum(before != after for before, after in pairwise(steps))


def _cells(x: int, y: int, steps: str) -> list[Cell]:
    return [(x + dx, y + dy) for dx, dy in walk(steps)]


def _batches(words: Sequence[str], most: int) -> list[list[str]]:
    batches: list[list[str]] = []
    letters = 0
    for word in words:
        letters += len(word)
        if not batches or len(batches[-1]) == most or letters > _MOST_LETTERS:
            batches.append([])
            letters = len(word)
        batches[-1].append(word)
    return batches


def _sizes(words: Sequence[str], difficulty: Difficulty) -> Iterator[tuple[int, int]]:
    """The smallest board that has room, and then larger ones. A phone has more width to spare."""
    letters = sum(map(len, words))
    height = next((side for side in _SIDES if letters <= _FULLEST * side * side), _SIDES[-1])
    width = max(height, *map(len, words)) if difficulty == "straight" else height
    while True:
        yield from [(width, height)] * _TRIES_FOR_A_SIZE
        if width < LARGEST_SIDE:
            width += 1
        else:
            height = min(height + 1, LARGEST_SIDE)


def _lay_out(
    random: Random, words: Sequence[str], difficulty: Difficulty
) -> tuple[int, int, list[Hidden]]:
    """Places the longest words first, and starts again whenever one has no room."""
    sizes = _sizes(words, difficulty)
    while True:
        width, height = next(sizes)
        free = {(x, y) for y in range(height) for x in range(width)}
        placed: dict[str, Hidden] = {}
        for word in sorted(words, key=len, reverse=True):
            if (hidden := _place(random, word, difficulty, free)) is None:
                break
            placed[word] = hidden
            free.difference_update(hidden.cells)
        else:
            return width, height, [placed[word] for word in words]


def _place(random: Random, word: str, difficulty: Difficulty, free: set[Cell]) -> Hidden | None:
    starts, count = sorted(free), len(word) - 1
    random.shuffle(starts)
    if difficulty == "winding":
        for x, y in starts:
            steps = _wander(random, (x, y), count, free)
            if len(steps) == count and bends_in(steps) >= min(count - 1, 2):
                return Hidden(word, x, y, steps)
        return None
    if difficulty == "straight":
        shapes = ["r" * count, "d" * count]
    else:
        shapes = [a * leg + b * (count - leg) for a, b in _BENDS for leg in range(1, count)]
    for steps in random.sample(shapes, min(len(shapes), _TRIES_FOR_A_WORD)):
        offsets = walk(steps)[::-1]
        for x, y in starts:
            if all((x + dx, y + dy) in free for dx, dy in offsets):
                return Hidden(word, x, y, steps)
    return None


def _wander(random: Random, start: Cell, count: int, free: Container[Cell]) -> str:
    """Up to `count` random steps through free cells. Going straight on is the likeliest."""
    visited, steps = [start], ""
    while len(steps) < count:
        x, y = visited[-1]
        ahead = {step: (x + dx, y + dy) for step, (dx, dy) in MOVES.items()}
        ways = [step for step, cell in ahead.items() if cell in free and cell not in visited]
        if not ways:
            break
        steps += random.choices(ways, [1 + (step == steps[-1:]) for step in ways])[0]
        visited.append(ahead[steps[-1]])
    return steps
