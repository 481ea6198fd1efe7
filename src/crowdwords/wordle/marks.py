"""Marks a guess against an answer, and says what the marks require in hard mode. Pure.

Marks are spelled with one letter each: (a)bsent, (p)resent or (c)orrect.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from crowdwords.wordle.packing import (
    LETTER_BITS,
    LONGEST,
    MARK_BITS,
    letters_of,
    pack,
    pack_marks,
    spell_marks,
)

PackedWords = NDArray[np.int64]

# The lowest bit of each letter, for each length of word.
_ONES = [sum(1 << LETTER_BITS * index for index in range(length)) for length in range(LONGEST + 1)]


def mark(guess: str, answer: str) -> str:
    """The answer serves as the alphabet, since all letters that it lacks are marked alike."""
    length = len(answer)
    return spell_marks(mark_packed(pack(guess, answer), pack(answer, answer), length), length)


def pack_all(words: Iterable[str], alphabet: str) -> PackedWords:
    return np.fromiter((pack(word, alphabet) for word in words), np.int64)


def still_possible(answers: PackedWords, guess: str, marks: str, alphabet: str) -> PackedWords:
    """Those of the answers for which the guess would have had these marks."""
    fitting: PackedWords = answers[
        mark_packed(pack(guess, alphabet), answers, len(guess)) == pack_marks(marks)
    ]
    return fitting


@overload
def mark_packed(guess: int, answer: int, length: int) -> int: ...
@overload
def mark_packed(guess: int, answer: PackedWords, length: int) -> PackedWords: ...
def mark_packed(guess: int, answer: Any, length: int) -> Any:
    """Two bits a letter: 0 absent, 1 present, 2 correct.

    This works on all of a word's letters at once and never branches on the answer, so the answer
    can also be an array of answers.
    """
    ones = _ONES[length]
    low_bits, top_bits = ones * 15, ones * 16

    def differs(word: int) -> Any:
        """The top bit of each letter of the answer that is not the same in `word`."""
        unlike = answer ^ word
        # Adding 15 to a letter's four low bits carries into its fifth unless all four are 0.
        return ((unlike & low_bits) + low_bits | unlike) & top_bits

    wrong = unspent = differs(guess)
    marks = 0
    for index, letter in enumerate(letters_of(guess, length)):
        missed = wrong >> LETTER_BITS * index + 4 & 1
        elsewhere = unspent & ~differs(letter * ones) & -missed
        # Each letter of the answer accounts for one mark only.
        unspent = unspent ^ elsewhere & -elsewhere
        marks = marks | (2 - 2 * missed | (elsewhere != 0)) << MARK_BITS * index
    return marks


class HardMode:
    """A correct letter must stay in place, and a found one be used as often as it was found."""

    def __init__(self, played: Iterable[tuple[str, str]]) -> None:
        self._placed: dict[int, str] = {}
        self._needed: Counter[str] = Counter()
        for word, marks in played:
            self._placed |= {at: word[at] for at, each in enumerate(marks) if each == "c"}
            self._needed |= Counter(word[at] for at, each in enumerate(marks) if each != "a")

    def allows(self, word: str) -> bool:
        placed = all(word[at] == letter for at, letter in self._placed.items())
        return placed and all(word.count(letter) >= n for letter, n in self._needed.items())
