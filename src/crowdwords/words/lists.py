"""The built-in English lists, each read once. `wordlists/README.md` says how they are made."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType

PLANETS = ("mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune")

# The highest SCOWL level in each tier of commonness.
TIER_LEVELS = (20, 35, 50, 70, 80)


@cache
def dictionary() -> Mapping[str, int]:
    """Every playable word (3-12 letters, a-z) with its tier, from 0 (commonest) to 4.

    The first call reads 2 MB, so a server makes it before it accepts players.
    """
    tiers: dict[str, int] = {}
    for tier, level in enumerate(TIER_LEVELS):
        tiers.update(dict.fromkeys(_read(f"dictionary-{level}"), tier))
    return MappingProxyType(tiers)


@cache
def answers() -> tuple[str, ...]:
    """The everyday five-letter words that Crowd Wordle draws from, in alphabetical order."""
    return tuple(_read("answers"))


@cache
def blocked() -> frozenset[str]:
    """Slurs and obscenities. Match them as whole words: "grape" and "cockpit" are fine."""
    return frozenset(_read("blocked"))


@cache
def unsuitable() -> frozenset[str]:
    """The dictionary's sexual, drug and insulting terms, which do not suit a class."""
    return frozenset(_read("unsuitable"))


def _read(name: str) -> list[str]:
    return files("crowdwords.words").joinpath("data", f"{name}.txt").read_text("ascii").split()
