"""The words that bots know, and which of them could still be a Wordle's answer. Pure.

Results are cached, so the work is done once for the whole crowd.
"""

from collections import Counter
from functools import lru_cache
from itertools import accumulate
from random import Random

from crowdwords.client import Row, fits
from crowdwords.words.language import ENGLISH, Language

_EVERYDAY_TIER = 2
_TRIES = 20


@lru_cache(maxsize=8)
def known_words(language: Language = ENGLISH) -> list[str]:
    """Returns the words that bots play, which are those that suit a class."""
    return [word for word in language.dictionary if word not in language.unsuitable]


def is_everyday(word: str, language: Language = ENGLISH) -> bool:
    return language.dictionary[word] <= _EVERYDAY_TIER


_HOW_FAMILIAR = (12, 5, 1, 0.2, 0.1)


def think_of(
    rows: tuple[Row, ...], length: int, random: Random, language: Language = ENGLISH
) -> str:
    """Returns a word that fits the rows, and most likely a familiar one."""
    words, cumulative = _candidates(rows, length, language)
    return random.choices(words, cum_weights=cumulative)[0]


def make_up(rows: tuple[Row, ...], length: int, random: Random, alphabet: str) -> str:
    """Returns letters that fit the rows, or nearly, for a room that takes any guess."""
    allowed = [set(alphabet) for _ in range(length)]
    needed: Counter[str] = Counter()
    for word, marks in rows:
        found = Counter(letter for letter, mark in zip(word, marks, strict=True) if mark != "a")
        needed |= found
        for at, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            allowed[at] = {letter} if mark == "c" else allowed[at] - {letter}
        allowed = [each - set(word).difference(found) for each in allowed]
    for _ in range(_TRIES):
        letters, missing = [""] * length, needed.copy()
        for at in sorted(range(length), key=lambda at: (len(allowed[at]) > 1, random.random())):
            letters[at] = random.choice(sorted(allowed[at] & set(+missing) or allowed[at]))
            missing[letters[at]] -= 1
        if fits("".join(letters), rows):
            break
    return "".join(letters)


@lru_cache(maxsize=64)
def _candidates(
    rows: tuple[Row, ...], length: int, language: Language
) -> tuple[list[str], list[float]]:
    words = _fitting(rows, length, False, language) or _fitting(rows, length, True, language)
    if not words:  # A host's own word need not be in the dictionary.
        return _candidates(rows[:-1], length, language)
    return words, list(accumulate(_appeal(word, language) for word in words))


@lru_cache(maxsize=128)
def _fitting(rows: tuple[Row, ...], length: int, rare: bool, language: Language) -> list[str]:
    if rows:
        return [
            word for word in _fitting(rows[:-1], length, rare, language) if fits(word, rows[-1:])
        ]
    of_length = (word for word in known_words(language) if len(word) == length)
    return [word for word in of_length if is_everyday(word, language) != rare]


def _appeal(word: str, language: Language) -> float:
    """Weighs a word as people do: plurals, past tenses and repeated letters count against it."""
    inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "eed"))
    repeats = len(word) - len(set(word))
    return _HOW_FAMILIAR[language.dictionary[word]] * (0.05 if inflected else 1) * 0.5**repeats
