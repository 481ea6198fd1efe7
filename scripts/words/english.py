"""Builds English from SCOWL. Its letter weights are fixed, and are not built."""

import gzip
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from crowdwords.words.folding import fold
from crowdwords.words.language import ENGLISH
from words import files

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
SCOWL_VERSION = "2020.12.07"

# The highest SCOWL level in each tier of commonness.
TIER_LEVELS = (20, 35, 50, 70, 80)
ANSWER_LEVEL = 40
# Where the curated additions rank, unless SCOWL finds them commoner.
EXTRA_LEVEL = 50
INNOCENT_PARTS = ("swank", "twank")


def curated(name: str) -> set[str]:
    return files.curated("en", name)


def scowl_levels(*spellings: str) -> dict[str, int]:
    """The lowest level at which each word appears in one of `spellings` (glob patterns)."""
    levels: dict[str, int] = {}
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            level = int(path.suffix[1:])
            if level > TIER_LEVELS[-1]:
                continue
            for entry in path.read_text("utf-8").split():
                if entry.islower() and ENGLISH.can_spell(word := fold(entry)):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def plurals(stem: str) -> Iterator[str]:
    yield stem + "s"
    if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield stem + "es"
    if stem.endswith("y"):
        yield stem[:-1] + "ies"


def inflections(stem: str) -> Iterator[str]:
    """Every regular form that `stem` could take, whether or not it is a word."""
    yield from plurals(stem)
    bases = {stem, stem + stem[-1], stem.removesuffix("e")}
    if stem.endswith("y"):
        bases.add(stem[:-1].removesuffix("e") + "i")
    for base in bases:
        for ending in ("es", "ed", "er", "ers", "est", "ing", "ings"):
            yield base + ending


def grown_list(name: str, words: set[str]) -> set[str]:
    """A curated list's stems, their forms among `words`, and the words that hold its parts."""
    stems, parts = curated(f"{name}-stems"), curated(f"{name}-parts")
    inflected = {form for stem in stems for form in inflections(stem)} & words
    containing = {
        word
        for word in words
        if any(part in word for part in parts) and not any(part in word for part in INNOCENT_PARTS)
    }
    return stems | inflected | containing


def answer_words() -> set[str]:
    levels = scowl_levels("english", "american")
    everyday = {word for word, level in levels.items() if level <= ANSWER_LEVEL}
    known = {word for word, level in levels.items() if level <= 60 and len(word) > 1}
    inflected = {form for word in known for form in plurals(word) if not form.endswith("ss")}
    for word in known:
        inflected |= {word.removesuffix("e") + "ed", word + word[-1] + "ed"}
        if word.endswith("y"):
            inflected.add(word[:-1] + "ied")
    fives = {word for word in everyday - inflected if len(word) == 5}
    return (fives | curated("extra-answers")) - curated("not-answers")


def write(name: str, words: Iterable[str]) -> None:
    files.write(files.DATA / "en" / f"{name}.txt", sorted(words))


def build() -> None:
    readme = gzip.decompress(SCOWL_README.read_bytes()).decode() if SCOWL_README.exists() else ""
    if f"Version {SCOWL_VERSION}" not in readme:
        sys.exit(f"English is built from SCOWL {SCOWL_VERSION}: install Debian's scowl package.")
    levels = scowl_levels("*")
    for word in curated("extra-words") | curated("extra-answers") | set(ENGLISH.planets):
        levels[word] = min(EXTRA_LEVEL, levels.get(word, EXTRA_LEVEL))
    blocked = grown_list("block", set(levels)) - curated("allow")
    playable = {word for word in levels if 3 <= len(word) <= 12} - curated("junk") - blocked
    unsuitable = (grown_list("unsuitable", playable) & playable) - curated("suitable")

    for tier, (below, level) in enumerate(zip((0, *TIER_LEVELS), TIER_LEVELS, strict=False)):
        write(f"dictionary-{tier}", (word for word in playable if below < levels[word] <= level))
    write("answers", (answer_words() & playable) - unsuitable)
    write("blocked", blocked)
    write("unsuitable", unsuitable)
    notice = readme[readme.index("COPYRIGHT, SOURCES") : readme.index("FUTURE PLANS")]
    files.write(files.DATA / "notices/scowl.txt", [notice.rstrip()])
