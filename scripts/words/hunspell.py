"""Lists the words of a Hunspell dictionary, with their inflections."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary


def families(folder: Path) -> Iterator[tuple[str, set[str]]]:
    """Yields each base form with all of its forms. Names and unit symbols are left out."""
    dictionary = Dictionary.from_files(str(folder / "index"))
    aff = dictionary.aff
    # Affixes with a hyphen or an apostrophe join two words.
    prefixes, suffixes = (
        {flag: [each for each in rules if _is_letters(each.add)] for flag, rules in table.items()}
        for table in (aff.PFX, aff.SFX)
    )

    @cache
    def grouped(flag: str) -> list[list[Any]]:
        """A flag's suffixes, grouped so that each condition is tested once."""
        groups: dict[tuple[str, str], list[Any]] = {}
        for suffix in suffixes.get(flag, ()):
            groups.setdefault((suffix.strip, suffix.condition), []).append(suffix)
        return list(groups.values())

    def suffixed(word: str, flags: Collection[str], depth: int = 2) -> Iterator[str]:
        if aff.NEEDAFFIX not in flags:
            yield word
        for flag in flags if depth else ():
            for group in grouped(flag):
                if word.endswith(group[0].strip) and group[0].cond_regexp.search(word):
                    root = word.removesuffix(group[0].strip)
                    for suffix in group:
                        yield from suffixed(root + suffix.add, suffix.flags, depth - 1)

    for entry in dictionary.dic.words:
        stem, flags = entry.stem, set(entry.flags)
        if not (stem.isalpha() and stem.islower()) or flags & {aff.FORBIDDENWORD, aff.KEEPCASE}:
            continue
        yield stem, set(suffixed(stem, flags))
        for prefix in (each for flag in sorted(flags) for each in prefixes.get(flag, ())):
            if stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                longer = prefix.add + stem.removeprefix(prefix.strip)
                inherited = flags - {aff.NEEDAFFIX} if prefix.crossproduct else set()
                yield longer, set(suffixed(longer, inherited | set(prefix.flags)))


def _is_letters(affix: str) -> bool:
    return not affix or (affix.isalpha() and affix.islower())
