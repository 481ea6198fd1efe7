"""The daily puzzle's rules: a day's theme and board, a player's progress, and their time. Pure."""

from collections.abc import Iterable, Mapping
from math import ceil
from random import Random
from statistics import mean

from msgspec import Struct, json

from crowdwords.daily.store import Day, Tally
from crowdwords.search import puzzles
from crowdwords.search.puzzles import Puzzle
from crowdwords.words.language import language
from crowdwords.words.starters import Entry, Starter

WORDS = 6
HINT_SECONDS = 15
CLUE, WORD = 1, 2
"""A word's hints. The first gives its clue and where it starts, and the second gives the word."""

_MOST_LETTERS = 39  # These fit the smallest board, of 8 x 8.
_LONGEST_COUNTED = 3600


class Themed(Struct):
    """A day's puzzle. It is stored as JSON, so its fields are a storage format."""

    theme: str
    title: str
    puzzle: Puzzle
    spellings: list[str]
    clues: list[str]
    """These two are in the order of the puzzle's words."""


class Progress(Struct):
    """One player's game. It is stored as JSON, so its fields are a storage format."""

    started_at: float
    hints: list[int]
    """For each word, the last hint that was taken, or 0."""
    finds: list[tuple[int, int, str]] = []

    def seconds(self, now: float) -> float:
        return max(0, now - self.started_at) + HINT_SECONDS * sum(self.hints)

    def result(self, now: float) -> int | None:
        """The whole seconds that the game took, if every word is found. It is never 0."""
        return max(1, int(self.seconds(now))) if len(self.finds) == len(self.hints) else None


def deal(day: Day, random: Random, others: dict[int, str]) -> str:
    """Takes one of the themes that have waited longest, and its words that have waited longest."""
    spoken = language(day.language)
    themes_seen: dict[str, int] = {}
    words_seen: dict[tuple[str, str], int] = {}
    for number, content in sorted(others.items()):
        themed = json.decode(content, type=Themed)
        themes_seen[themed.theme] = number
        words_seen |= {(themed.theme, each.word): number for each in themed.puzzle.words}
    waiting = sorted(
        spoken.starters.values(), key=lambda each: (themes_seen.get(each.id, 0), random.random())
    )
    starter = random.choice(waiting[: ceil(len(waiting) / 3)])
    chosen = sorted(_choose(starter, words_seen, random), key=lambda each: len(each.word))
    words, rest = [each.word for each in chosen], [each.word for each in starter.entries]
    puzzle = puzzles.deal(random, spoken, words, "bends", rest)
    spellings, clues = [each.spelling for each in chosen], [each.clue for each in chosen]
    return json.encode(Themed(starter.id, starter.title, puzzle, spellings, clues)).decode()


def played(content: str, progress: Progress | None) -> Themed:
    """The day's puzzle, with one player's finds marked on it."""
    themed = json.decode(content, type=Themed)
    for path in progress.finds if progress else ():
        themed.puzzle.find(*path)
    return themed


def counted(seconds: int) -> list[tuple[int, str]]:
    """What a time adds to the crowd. Long ones are rounded, so a day has at most 220 counts."""
    step = 1 if seconds <= 120 else 5 if seconds <= 360 else 60
    return [(0, str(min(step * round(seconds / step), _LONGEST_COUNTED)))]


def usual_seconds(times: Tally) -> int:
    """The median, which a game that was left open for hours does not move far."""
    ordered = sorted((int(name), players) for name, players in times)
    total = sum(players for _, players in ordered)
    return round(mean(_at(ordered, place) for place in ((total - 1) // 2, total // 2)))


def _at(ordered: Iterable[tuple[int, int]], place: int) -> int:
    for seconds, players in ordered:
        if (place := place - players) < 0:
            return seconds
    raise IndexError(place)


def _choose(starter: Starter, seen: Mapping[tuple[str, str], int], random: Random) -> list[Entry]:
    """No word is part of another, and together they fit the smallest board if any six can."""
    waiting = sorted(
        starter.entries, key=lambda each: (seen.get((starter.id, each.word), 0), random.random())
    )
    chosen: list[Entry] = []
    while len(chosen) < WORDS:
        shortest = sorted(len(each.word) for each in waiting)
        still_needed = sum(shortest[: WORDS - len(chosen) - 1])
        room = _MOST_LETTERS - sum(len(each.word) for each in chosen) - still_needed
        entry = next(each for each in waiting if len(each.word) <= max(room, shortest[0]))
        chosen.append(entry)
        waiting = [e for e in waiting if e.word not in entry.word and entry.word not in e.word]
    return chosen
