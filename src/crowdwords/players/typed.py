"""Cleans the short texts that people type, such as names and titles."""

import unicodedata

# These turn the text around them backwards.
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
_UNWANTED = frozenset(_DIRECTION_OVERRIDES + _BLANK_LETTERS)


def one_line(text: str) -> str:
    """Single spaces, and no control characters: PostgreSQL, for one, cannot store NUL."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    shown = (
        " " if unicodedata.category(each) in ("Cc", "Cs") or each in _UNWANTED else each
        for each in text
    )
    return " ".join("".join(shown).split())
