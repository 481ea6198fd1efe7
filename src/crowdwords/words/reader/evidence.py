"""What some cells look like, and what the dictionaries say of them.

No dictionary is loaded for this. A tier that has been asked about is kept as sorted checksums,
at four bytes a word.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from crowdwords.words.language import OTHER, TIERS, Language, language, language_codes
from crowdwords.words.reader.cells import bare, heading, is_class, is_playable, is_single, script

SAMPLE_ROWS = 100
COMMON_TIERS = 3


@dataclass(eq=False)
class Sample:
    """The top of one column. Its measures run from 0 to 1."""

    cells: list[str]
    kind: str | None = None
    """What its heading says."""
    at: int = 0

    def __post_init__(self) -> None:
        self.filled = [cell[:200] for cell in self.cells if cell]
        self.singles = self.share(is_single)
        self.playable = self.share(lambda cell: is_single(cell) and is_playable(bare(cell)))
        self.phrases = self.share(lambda cell: " " in bare(cell))
        texts = {bare(cell) for cell in self.filled if any(map(str.isalpha, cell))}
        is_dull = self.kind == "unused" or all(
            is_class(text) or (text[-1:].isdigit() and heading(text)) for text in texts
        )
        self.variety = 0 if is_dull else len(texts) / max(len(self.cells), 1)
        """Low for a column of numbers, categories or parts of speech, or one with many gaps."""

    def share(self, holds: Callable[[str], object]) -> float:
        return sum(bool(holds(cell)) for cell in self.filled) / max(len(self.filled), 1)

    @cached_property
    def fits(self) -> dict[str, float]:
        """How well the single words fit each language."""
        words = [bare(cell).lower() for cell in self.filled if is_single(cell)]
        foreign = self.share(lambda cell: script(bare(cell)) not in ("LATIN", ""))
        return {code: _fit(language(code), words) for code in language_codes()} | {OTHER: foreign}

    @property
    def language(self) -> str | None:
        """The language that the column clearly belongs to."""
        (second, _), (best, code) = sorted((fit, code) for code, fit in self.fits.items())[-2:]
        if self.fits["en"] >= max(0.55, best - 0.25):
            return "en"
        return code if best >= 0.6 and (best - second > 0.2 or len(self.filled) > 2) else None

    def differs_from(self, other: "Sample") -> bool:
        """Whether the two columns are in different languages."""
        pairs = [(fit, other.fits[code]) for code, fit in self.fits.items()]
        return min(max(pairs, key=sum)) < 0.6 and any(abs(a - b) >= 0.5 for a, b in pairs)


def tiers_of(code: str, words: Sequence[str], tiers: int = TIERS) -> list[int]:
    """Each folded word's tier, or `tiers` if it is in none of the first `tiers`."""
    sums, found = _sums(words), np.full(len(words), tiers)
    for tier in range(tiers):
        if (found == tiers).any():
            known = _tier(code, tier)
            found[known[np.searchsorted(known, sums) % len(known)] == sums] = tier
    return list(found.tolist())


def owner_of_lost_letter(written: str, spoken: Language) -> Language | None:
    """A language with a letter of its own, such as ñ, that `written` has and `spoken` lacks."""
    lost = set() if written.isascii() else set(written.lower()) - set(spoken.alphabet)
    owners = map(language, language_codes() if lost else ())
    return next((owner for owner in owners if not lost.isdisjoint(owner.alphabet)), None)


def _fit(spoken: Language, cells: list[str]) -> float:
    parts = [spoken.split_article(cell) for cell in cells]
    tiers = tiers_of(spoken.code, [spoken.fold(rest) for _, rest in parts], COMMON_TIERS)
    total = 0.0
    for (article, rest), tier in zip(parts, tiers, strict=True):
        # Portuguese has "anos", but "años" is no word of it. English has hardly any accents.
        is_odd = not rest.isascii() and (spoken.code == "en" or owner_of_lost_letter(rest, spoken))
        total += (1, 0.9, 0.6, 0.7 if article else 0)[tier] / (2 if is_odd else 1)
    return total / max(len(cells), 1)


def _sums(words: Sequence[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32, len(words))


@cache
def _tier(code: str, tier: int) -> NDArray[np.uint32]:
    return np.sort(np.concatenate(list(map(_sums, language(code).batches(f"dictionary-{tier}")))))
