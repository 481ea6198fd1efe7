"""The bounded boards of a match: where they lie, how one is dealt, and who shares it. Pure.

A board's letters are stored, as one string in reading order. Its place in the world follows from
its number, so these sizes are a storage format.
"""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from random import Random

from crowdwords.search.finder import Find, Finder
from crowdwords.search.paths import MIN_LETTERS, MOVES, Box, Cell
from crowdwords.words.language import Language
from crowdwords.words.rows import rude_words_in

WIDTH, HEIGHT = 8, 10
BOARDS_ACROSS = 12
MOST_SHARING = 6
_FEWEST_WORDS_LEFT = 6
_GAP = 2
_LENGTH_WEIGHTS = {3: 2, 4: 7, 5: 6, 6: 3, 7: 2, 8: 1}
_SHUFFLES_FOR_A_CELL = 6
_MOST_DEALS = 30


Size = tuple[int, int]
USUAL: Size = WIDTH, HEIGHT
FOR_CHAT: Size = 14, HEIGHT
"""Boards of this size lie above the origin, so that a world can have both kinds."""


def size_of(letters: str) -> Size:
    return len(letters) // HEIGHT, HEIGHT


def box_of(number: int, size: Size = USUAL) -> Box:
    (row, column), (width, height) = divmod(number, BOARDS_ACROSS), size
    row = ~row if size == FOR_CHAT else row
    return Box(column * (width + _GAP), row * (height + _GAP), width, height)


def board_at(x: int, y: int, size: Size = USUAL) -> int | None:
    """The number of the board that would hold this cell, whether or not it has been dealt."""
    width, height = size = FOR_CHAT if y < 0 and size == USUAL else size
    (column, across), (row, down) = divmod(x, width + _GAP), divmod(y, height + _GAP)
    row = ~row if size == FOR_CHAT else row
    inside = 0 <= column < BOARDS_ACROSS and row >= 0 and across < width and down < height
    return row * BOARDS_ACROSS + column if inside else None


def boards_in(box: Box, size: Size = USUAL) -> list[int]:
    across, down = size[0] + _GAP, size[1] + _GAP
    first, last = box.y // down, box.bottom // down
    first, last = (~last, ~first) if size == FOR_CHAT else (first, last)
    rows = range(max(0, first), last + 1)
    columns = range(max(0, box.x // across), min(BOARDS_ACROSS, box.right // across + 1))
    return [row * BOARDS_ACROSS + column for row in rows for column in columns]


def rows_of(letters: str) -> list[str]:
    width, _ = size_of(letters)
    return [letters[start : start + width] for start in range(0, len(letters), width)]


def letter_at(boards: Mapping[int, str], x: int, y: int) -> str:
    """A space, unless the cell is on one of the given boards."""
    letters = None if (number := board_at(x, y)) is None else boards.get(number)
    width, height = size = FOR_CHAT if y < 0 else USUAL
    if not letters or size_of(letters) != size:
        return " "
    return letters[y % (height + _GAP) * width + x % (width + _GAP)]


def free_letters(number: int, letters: str, taken: Container[Cell] = ()) -> dict[Cell, str]:
    left, top, width, _ = box_of(number, size_of(letters))
    cells = ((left + at % width, top + at // width) for at in range(len(letters)))
    return {cell: letter for cell, letter in zip(cells, letters, strict=True) if cell not in taken}


@lru_cache(maxsize=64)
def common_words(language: Language) -> Finder:
    """Finds the words that everybody knows, and that suit a class."""
    return Finder(word for words in _common_by_length(language).values() for word in words)


def words_to_find(
    letters: dict[Cell, str], language: Language, listed: Collection[str]
) -> Iterator[Find]:
    """The common words among these letters, and then the host's."""
    yield from common_words(language).find(letters)
    yield from Finder(listed).find(letters)


def is_used_up(
    letters: dict[Cell, str],
    language: Language,
    listed: Collection[str],
    barred: Collection[str] = (),
) -> bool:
    """Whether a board with these free letters should give way to the next.

    A board's last few common words are those that everybody has overlooked, so it does not wait
    for them. It does wait for the host's words. The `barred` words cannot be claimed again.
    """
    common: set[str] = set()
    for find in common_words(language).find(letters):
        if find.word not in barred:
            common.add(find.word)
        if len(common) == _FEWEST_WORDS_LEFT:
            return False
    return not any(Finder(set(listed).difference(barred)).find(letters))


def deal(random: Random, language: Language, listed: Sequence[str] = (), size: Size = USUAL) -> str:
    """Lays words end to end along a winding trail, so that every letter is in a common word.

    Up to half of the board is given to words from the host's list. In a language with no dictionary
    they may take all of it, and random letters fill the gaps.
    """
    trail, dealt = _trail(random, *size), []
    for _ in range(_MOST_DEALS):
        words = _words(random, language, listed, len(trail))
        spare = len(trail) - sum(map(len, words))
        pieces = [*words, *random.choices(language.alphabet, language.weights, k=spare)]
        random.shuffle(pieces)
        spelled = "".join(piece if random.random() < 0.5 else piece[::-1] for piece in pieces)
        placed = sorted(zip(((y, x) for x, y in trail), spelled, strict=True))
        letters = "".join(letter for _, letter in placed)
        dealt.append((len(list(rude_words_in(rows_of(letters), language, words))), letters))
        if not dealt[-1][0]:
            break
    return min(dealt)[1]


def group_players(
    seated: Mapping[int, int], newcomers: Iterable[int], teams: Mapping[int, int]
) -> dict[int, int]:
    """Gives each newcomer a group, from 0. Groups are even in size, and mix the teams."""
    waiting = sorted(set(newcomers) - seated.keys(), key=lambda player: teams.get(player, 0))
    sizes = Counter(seated.values())
    mates = Counter((group, teams.get(player)) for player, group in seated.items())
    groups = range(max(len(sizes), ceil((len(seated) + len(waiting)) / MOST_SHARING)))
    chosen = {}
    for player in waiting:
        team = teams.get(player)
        chosen[player] = group = min(groups, key=lambda each: (sizes[each], mates[each, team]))
        sizes[group] += 1
        mates[group, team] += 1
    return chosen


@lru_cache(maxsize=64)
def _common_by_length(language: Language) -> dict[int, list[str]]:
    by_length: dict[int, list[str]] = {}
    for word, tier in language.dictionary.items():
        if tier == 0 and word not in language.unsuitable:
            by_length.setdefault(len(word), []).append(word)
    return by_length


def _words(random: Random, language: Language, listed: Collection[str], cells: int) -> list[str]:
    """Different words. If the language has common words, their letters exactly fill a board."""
    words: list[str] = []
    left, common = cells, _common_by_length(language)
    most_listed = cells // 2 if common else left
    for word in random.sample(list(listed), min(len(listed), most_listed // MIN_LETTERS)):
        if cells - left + len(word) <= most_listed:
            words.append(word)
            left -= len(word)
    while left and common:
        lengths = [n for n in _LENGTH_WEIGHTS if n == left or n <= left - MIN_LETTERS]
        (length,) = random.choices(lengths, [_LENGTH_WEIGHTS[n] for n in lengths])
        if (word := random.choice(common[length])) not in words:
            words.append(word)
            left -= length
    return words


def _trail(random: Random, width: int, height: int) -> list[Cell]:
    """A random path through every cell.

    It starts as rows. Each shuffle joins one end to a neighbour on the path, and cuts the loop that
    this makes, which leaves another path through every cell.
    """
    trail = [(x if y % 2 else width - 1 - x, y) for y in range(height) for x in range(width)]
    for dx, dy in random.choices(list(MOVES.values()), k=_SHUFFLES_FOR_A_CELL * len(trail)):
        if random.random() < 0.5:
            trail.reverse()
        x, y = trail[0][0] + dx, trail[0][1] + dy
        if 0 <= x < width and 0 <= y < height:
            cut = trail.index((x, y))
            trail[:cut] = reversed(trail[:cut])
    return trail
