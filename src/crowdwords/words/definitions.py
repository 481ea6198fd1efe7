"""Short definitions of English words. `wordlists/README.md` says how they are chosen.

The first call reads a file of 6 MB, so an event loop makes every call in a thread.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock

_READING = Lock()


@dataclass(frozen=True)
class Definition:
    base: str
    """The form that is defined: "goose" for "geese", and otherwise the word itself."""
    text: str


def define(word: str) -> Definition | None:
    """Looks up a lower-case word. Blocked and unsuitable words have no definition."""
    with _READING:
        lines = _lines()

    def fields_at(offset: int) -> list[str]:
        start = lines.rfind(b"\n", 0, offset) + 1
        return lines[start : lines.index(b"\n", offset)].decode().split("\t")

    offset = bisect_left(range(len(lines) - 1), word, key=lambda at: fields_at(at)[0])
    found, text, *base = fields_at(offset)
    return Definition(base[0] if base else word, text) if found == word else None


def borrowed_clue(word: str) -> str | None:
    """A word's definition with its relatives blanked, if that leaves enough to go on."""
    if not (found := define(word)):
        return None

    def shown(match: re.Match[str]) -> str:
        other = match[0].lower()
        return "____" if _is_related(other, word) or _is_related(other, found.base) else match[0]

    clue = re.sub("[A-Za-z]+", shown, found.text)
    left = re.findall("[A-Za-z]{4,}", clue)
    return clue if clue == found.text or len(left) > 1 else None


def _is_related(one: str, other: str) -> bool:
    """Whether one holds the other, or they start alike, as "bakes" and "baker" do."""
    short, long = sorted((one, other), key=len)
    if len(short) < 3 or (short in ("the", "and", "for") and short != long):
        return False
    stem = short[:-1] if len(short) > 3 and short.endswith(("e", "y")) else short
    return short in long or long.startswith(stem[:4])


@cache
def _lines() -> bytes:
    """Sorted lines of a word, its definition and any base form. They are searched unparsed."""
    return (files("crowdwords.words") / "data/en/definitions.txt").read_bytes()
