"""English's lists, for the code that plays only in English. `Language` describes each."""

from collections.abc import Mapping

from crowdwords.words.language import ENGLISH


def dictionary() -> Mapping[str, int]:
    """The first call reads 2 MB, so a server makes it before it accepts players."""
    return ENGLISH.dictionary


def answers() -> tuple[str, ...]:
    return ENGLISH.answers


def blocked() -> frozenset[str]:
    return ENGLISH.blocked


def unsuitable() -> frozenset[str]:
    return ENGLISH.unsuitable
