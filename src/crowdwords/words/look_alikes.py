"""Replaces characters with the ones that they pass for, by Unicode's table of confusables."""

import json
import re
from functools import cache
from importlib.resources import files
from unicodedata import category, normalize

# Besides the format characters, Unicode's default ignorable ones, and the blank Braille pattern.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def visible(text: str) -> str:
    """Drops what takes no space, and separates each letter from its accents."""
    shown = "".join(each for each in _INVISIBLE.sub("", text) if category(each) != "Cf")
    return normalize("NFKD", shown)


def prototype(character: str) -> str:
    """What stands for all that look like `character`: "l" for "1" and "I", and "rn" for "m"."""
    # The table lists each pair in both directions, so a prototype is known by its many partners.
    partners = _confusables().get(character, ())
    if len(partners) != 1:
        return character
    partner: str = partners[0]["c"]
    if len(_confusables().get(partner, ())) == 1 and len(partner) == 1:
        partner = min(partner, character)
    return visible(partner)


def as_latin(text: str) -> str:
    """Replaces each character that passes for ASCII in either letter case. ASCII stays."""
    return text if text.isascii() else "".join(_latin_table().get(c, c) for c in visible(text))


@cache
def _confusables() -> dict[str, list[dict[str, str]]]:
    """The library's own loader reads this at import, and in the system's encoding."""
    table = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    return dict(json.loads(table))


@cache
def _latin_table() -> dict[str, str]:
    table = {}
    for character in _confusables():
        passes_for = prototype(character)
        if len(character) == 1 and not character.isascii() and passes_for.isascii():
            table[character] = "I" if passes_for == "l" and character.isupper() else passes_for
    other_case = {each.swapcase(): latin.swapcase() for each, latin in table.items()}
    return {each: latin for each, latin in other_case.items() if not each.isascii()} | table
