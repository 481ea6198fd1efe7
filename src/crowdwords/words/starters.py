"""The themed lists that come with each language. `docs/contributing.md` describes their file."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    word: str
    """Folded, as it is played."""
    spelling: str
    clue: str


@dataclass(frozen=True)
class Starter:
    """One list. Its `id` is unique in its language, and its title is in that language."""

    id: str
    title: str
    entries: tuple[Entry, ...]

    @property
    def text(self) -> str:
        """The list as a host would paste it: a spelling, a tab and a clue on each line."""
        return "\n".join(f"{entry.spelling}\t{entry.clue}" for entry in self.entries)


def read_starters(toml: str, fold: Callable[[str], str]) -> Mapping[str, Starter]:
    """The lists of a `starters.toml` by id, in the file's order."""
    starters = {}
    for name, table in tomllib.loads(toml).items():
        pairs = (line.split(": ", 1) for line in table["words"].splitlines())
        entries = tuple(Entry(fold(spelling), spelling, clue) for spelling, clue in pairs)
        starters[name] = Starter(name, table["title"], entries)
    return starters
