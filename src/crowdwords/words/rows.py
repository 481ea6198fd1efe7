"""Finds the rude words that a rectangle of letters spells by chance. Pure."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from crowdwords.words.language import ENGLISH, Language

_Path = tuple[tuple[int, int], ...]


def rude_words(language: Language) -> frozenset[str]:
    """The blocked words and most unsuitable ones. Short, mild ones arise too often to avoid.

    English's longer blocked words count in every language, since children everywhere know them.
    """
    english = {word for word in ENGLISH.blocked if len(word) > 3}
    unsuitable = {word for word in language.unsuitable if len(word) > 4}
    return language.blocked | english | unsuitable | {"sex"}


def rude_words_in(
    rows: Sequence[str], language: Language, listed: Collection[str] = ()
) -> Iterator[str]:
    """Yields each of the `rude_words` that reads straight across or down in `rows`.

    The rows are in lower case and of one length. A match is left out if it is part of a `listed`
    word, straight or bent, as the last letters of "class" are. The work is done lazily, so
    `any(rude_words_in(rows, language))` stops at the first.
    """
    for across in True, False:
        lines = rows if across else map("".join, zip(*rows, strict=True))
        for number, line in enumerate(lines):
            for match in rude_pattern(language).finditer(line):
                cells = tuple(
                    (at, number) if across else (number, at) for at in range(*match.span(1))
                )
                if not _is_part_of(listed, match[1], cells, rows):
                    yield match[1]


def _is_part_of(listed: Collection[str], part: str, cells: _Path, rows: Sequence[str]) -> bool:
    return any(
        any(_continued(path[::-1], word[:at][::-1], rows))
        for word in listed
        if part in word
        for at in range(len(word))
        if word.startswith(part, at)
        for path in _continued(cells, word[at + len(part) :], rows)
    )


def _continued(path: _Path, letters: str, rows: Sequence[str]) -> Iterator[_Path]:
    """Yields each way in which a path can go on through `letters`."""
    if not letters:
        yield path
        return
    left, top = path[-1]
    for x, y in (left + 1, top), (left, top + 1), (left - 1, top), (left, top - 1):
        is_free = 0 <= y < len(rows) and 0 <= x < len(rows[y]) and (x, y) not in path
        if is_free and rows[y][x] == letters[0]:
            yield from _continued((*path, (x, y)), letters[1:], rows)


@lru_cache(maxsize=64)
def rude_pattern(language: Language) -> re.Pattern[str]:
    """Captures the longest rude word that starts at each position, even where they overlap.

    A language's first call is slow, so a server makes it in a thread.
    """
    spellable = sorted(filter(language.can_spell, rude_words(language)))
    return re.compile(f"(?=({_any_of(spellable) if spellable else '(?!)'}))")


def _any_of(words: Iterable[str]) -> str:
    """Nests sorted words by their first letters, which is far faster than a flat alternation."""
    branches = [
        first and first + _any_of([word[1:] for word in group])
        for first, group in groupby(words, lambda word: word[:1])
    ]
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(reversed(branches))})"
