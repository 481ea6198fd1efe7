"""The daily word's rules: how an answer is drawn, a guess is judged, and the crowd is shown. Pure.

In the crowd's tallies, number 0 counts results, and 1 to 6 count the words of each row.
"""

from functools import cache
from random import Random
from typing import Literal

from pydantic import BaseModel

from crowdwords.daily.store import Day, Play, Tally
from crowdwords.errors import Refusal
from crowdwords.text import t
from crowdwords.wordle.marks import mark
from crowdwords.words.language import ENGLISH, Language, language

ROWS = 6
_SHOWN_IN_A_ROW = 5


class MarkedWord(BaseModel):
    word: str
    marks: str


class CrowdWord(BaseModel):
    word: str | None
    """Null for a word that is not fit to show."""
    marks: str
    players: int


class CrowdRow(BaseModel):
    players: int
    """How many played this row."""
    words: list[CrowdWord]
    """The commonest guesses."""


class Crowd(BaseModel):
    players: int
    """How many have finished."""
    solved_in: list[int]
    """How many needed one row, two rows, and so on."""
    lost: int
    rows: list[CrowdRow]
    board: list[CrowdWord]
    """In each row, the commonest guess that is not on the board yet."""
    board_solved: bool


Verdict = Literal["beat", "tied", "behind"]


def draw(day: Day, random: Random, near: dict[int, str]) -> str:
    """An answer, as it is spelled, that no day within a year has had."""
    spoken = language(day.language)
    used = set(map(spoken.fold, near.values()))
    answer = random.choice([word for word in spoken.answers if word not in used])
    return spoken.spellings.get(answer, answer)


def guess(play: Play, word: str, answer: str) -> Play:
    """Returns the play with one more row, or the same play for a repeat. Raises Refusal."""
    words = play.state.split()
    if word in (words if play.result is None else words[-1:]):
        return play
    if play.result is not None:
        raise Refusal(409, "finished", t("You have finished this day's word."))
    words.append(word)
    result = len(words) if word == answer else 0 if len(words) == ROWS else None
    return Play(" ".join(words), result)


def counted(play: Play) -> list[tuple[int, str]]:
    """What a finished play adds to the crowd's tallies."""
    return [(0, str(play.result)), *enumerate(play.state.split(), 1)]


def rows_of(play: Play, answer: str) -> list[MarkedWord]:
    return [MarkedWord(word=word, marks=mark(word, answer)) for word in play.state.split()]


def crowd_of(tallies: list[Tally], answer: str, spoken: Language) -> Crowd:
    results = {int(result): players for result, players in tallies[0]}
    solved_in = [results.get(rows, 0) for rows in range(1, ROWS + 1)]
    players = sum(results.values())

    def shown(word: str, count: int) -> CrowdWord:
        fit = word == answer or _fit_to_show(word, count, spoken)
        return CrowdWord(word=word if fit else None, marks=mark(word, answer), players=count)

    rows, board = [], dict[str, int]()
    for row, tally in enumerate(filter(None, tallies[1:])):
        words = [shown(*each) for each in tally[:_SHOWN_IN_A_ROW]]
        rows.append(CrowdRow(players=players - sum(solved_in[:row]), words=words))
        if answer not in board:
            board.update([each for each in tally if each[0] not in board][:1])
    return Crowd(
        players=players,
        solved_in=solved_in,
        lost=results.get(0, 0),
        rows=rows,
        board=[shown(*each) for each in board.items()],
        board_solved=answer in board,
    )


def verdict(result: int, crowd: Crowd) -> Verdict:
    """Compares a player's result with the board that the majority would have played."""
    own, theirs = result or ROWS + 1, len(crowd.board) if crowd.board_solved else ROWS + 1
    return "beat" if own < theirs else "tied" if own == theirs else "behind"


def _fit_to_show(word: str, players: int, spoken: Language) -> bool:
    """One player alone can show others only everyday words, since rarer ones include names.

    English slurs are hidden in every language, even where they spell a harmless word.
    """
    if word in spoken.unsuitable or word in ENGLISH.blocked or word not in spoken.dictionary:
        return False
    return players > 1 or spoken.dictionary[word] == 0 or word in _answers(spoken)


@cache
def _answers(spoken: Language) -> frozenset[str]:
    return frozenset(spoken.answers)
