"""The words that a room plays with, and which of them may be voted for in a round. Pure."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from random import Random
from sys import getsizeof

from msgspec import json

from crowdwords.wordle.marks import HardMode, PackedWords, pack_all
from crowdwords.wordle.packing import SHORTEST
from crowdwords.words.decency import rude_words
from crowdwords.words.language import ENGLISH, Language


class Reason(IntEnum):
    """The answer to a vote. The protocol sends these numbers."""

    COUNTED = 0
    NOT_A_WORD = 1
    ALREADY_PLAYED = 2
    TOO_LATE = 3
    GAME_OVER = 4
    TOO_FAST = 5
    SPECTATOR = 6
    MALFORMED = 7
    HARD_MODE = 8
    ADDRESS_FULL = 9
    ON_HOLD = 10
    STRUCK = 11
    CHAT_ONLY = 12
    TRY_AGAIN = 13


class RoomWords:
    """A host's list, or without one the language's own answers.

    A list stays in the form in which it is stored, which takes a tenth of the memory of a set.
    """

    def __init__(
        self,
        spaced_words: str = "",
        clues_json: str = "{}",
        spellings_json: str = "{}",
        language: Language = ENGLISH,
        number: int = 0,
        edited_from: int = 0,
    ) -> None:
        self.language = language
        self.number = number
        self.edited_from = edited_from
        """The number of the list that this one is an edit of, or else its own."""
        self.listed = spaced_words.count(" ") + 1 if spaced_words else 0
        """How many words the host's list has."""
        self.has_clues = clues_json != "{}"
        self._spaced = f" {spaced_words} "
        self._clues_json = clues_json
        self._spellings_json = spellings_json
        self._dictionary = language.dictionary
        self.bytes = 3 * getsizeof(spaced_words) + getsizeof(clues_json) + getsizeof(spellings_json)
        """Its memory, with the packed answers that a game makes from it."""

    def is_known(self, word: str, any_guess: bool = False, strict: bool = False) -> bool:
        """Whether it is a valid guess even if the host's list lacks it."""
        if word in self._dictionary:
            return not (strict and word in self.language.unsuitable)
        if not (any_guess and self.language.can_spell(word)):
            return False
        ends = range(SHORTEST, len(word) + 1)
        inside = (word[start:end] for end in ends for start in range(end - SHORTEST + 1))
        return rude_words(self.language, strict).isdisjoint(inside)

    def is_listed(self, word: str) -> bool:
        return f" {word} " in self._spaced

    def answers(self) -> Sequence[str]:
        return self._spaced.split() or self.language.answers

    def listed_among(self, words: Collection[str]) -> set[str]:
        """Those of `words` that are on the host's list."""
        return set(words).intersection(self._spaced.split()) if words else set()

    def clues(self) -> dict[str, str]:
        return json.decode(self._clues_json, type=dict[str, str])

    def spellings(self) -> Mapping[str, str]:
        """How to show each answer that is not written as it is played."""
        if not self.listed:
            return self.language.spellings
        return json.decode(self._spellings_json, type=dict[str, str])

    def packed_answers(self, length: int) -> PackedWords:
        if not self.listed:
            return _packed_standard_answers(self.language)
        fitting = (word for word in self.answers() if len(word) == length)
        return pack_all(fitting, self.language.alphabet)

    def draw(self, barred: Collection[str], random: Random) -> str | None:
        """A random answer, or None if all are barred."""
        answers = self.answers()
        if (word := random.choice(answers)) not in barred:
            return word
        left = [word for word in answers if word not in barred]
        return random.choice(left) if left else None


class Guesses:
    """What may be voted for on one board in one round. It needs no answer."""

    def __init__(
        self,
        words: RoomWords,
        played: Sequence[tuple[str, str]],
        struck: Iterable[str],
        hard_mode: bool,
        strict: bool = False,
        any_guess: bool = False,
    ) -> None:
        """`played` has the word and the marks of each row."""
        self._words = words
        self._strict = strict
        self._any_guess = any_guess
        self._barred = {word: Reason.ALREADY_PLAYED for word, _ in played}
        self._barred |= dict.fromkeys(struck, Reason.STRUCK)
        self._hard_mode = HardMode(played) if hard_mode else None

    def objection(self, word: str) -> Reason | None:
        words = self._words
        if not words.is_known(word, self._any_guess, self._strict) and not words.is_listed(word):
            return Reason.NOT_A_WORD
        if self._hard_mode is None or word in self._barred or self._hard_mode.allows(word):
            return self._barred.get(word)
        return Reason.HARD_MODE


@cache
def _packed_standard_answers(language: Language) -> PackedWords:
    return pack_all(language.answers, language.alphabet)
