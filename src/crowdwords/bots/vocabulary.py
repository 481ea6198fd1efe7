"""The words that bots know, and which of them could still be a Wordle's answer. Pure.

Results are cached, so the work is done once for the whole crowd.
"""

from functools import cache, lru_cache
from itertools import accumulate
from random import Random

from crowdwords.client import Row, dictionary, fits, unsuitable

_EVERYDAY_TIER = 2


@cache
def known_words() -> list[str]:
    """Returns the words that bots play, which are those that suit a class."""
    return [word for word in dictionary() if word not in unsuitable()]


def is_everyday(word: str) -> bool:
    return dictionary()[word] <= _EVERYDAY_TIER


_HOW_FAMILIAR = (12, 5, 1, 0.2, 0.1)


def think_of(rows: tuple[Row, ...], length: int, random: Random) -> str:
    """Returns a word that fits the rows, and most likely a familiar one."""
    words, cumulative = _candidates(rows, length)
    return random.choices(words, cum_weights=cumulative)[0]


@lru_cache(maxsize=64)
def _candidates(rows: tuple[Row, ...], length: int) -> tuple[list[str], list[float]]:
    words = _fitting(rows, length, rare=False) or _fitting(rows, length, rare=True)
    if not words:  # A host's own word need not be in the dictionary.
        return _candidates(rows[:-1], length)
    return words, list(accumulate(map(_appeal, words)))


@lru_cache(maxsize=128)
def _fitting(rows: tuple[Row, ...], length: int, rare: bool) -> list[str]:
    if rows:
        return [word for word in _fitting(rows[:-1], length, rare) if fits(word, rows[-1:])]
    return [word for word in known_words() if len(word) == length and is_everyday(word) != rare]


def _appeal(word: str) -> float:
    """Weighs a word as people do: plurals, past tenses and repeated letters count against it."""
    inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "eed"))
    repeats = len(word) - len(set(word))
    return _HOW_FAMILIAR[dictionary()[word]] * (0.05 if inflected else 1) * 0.5**repeats
