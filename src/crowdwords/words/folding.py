"""Brings typed text to a game's alphabet."""

import unicodedata
from functools import lru_cache

# Latin letters that Unicode does not decompose, as people write them without the letter.
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ħ": "h", "ŧ": "t"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "\N{LATIN SMALL LETTER ENG}": "ng"}
)
_MARKS_AND_INVISIBLES = frozenset({"Mn", "Me", "Cf"})


def fold(text: str, alphabet: str = "") -> str:
    """Lower-case `text` and drop its accents and invisible characters. All else stays.

    A letter of `alphabet`, such as ñ, keeps its accent, even one typed as a separate character.
    """
    if text.isascii():
        return text.lower()
    # One character at a time, since sorting a long run of marks into order takes quadratic time.
    decomposed = "".join(unicodedata.normalize("NFKD", c) for c in text)
    decomposed = decomposed.casefold().translate(_spelled_out(alphabet))
    kept: list[str] = []
    for character in decomposed:
        if unicodedata.category(character) not in _MARKS_AND_INVISIBLES:
            kept.append(character)
        elif kept and (letter := unicodedata.normalize("NFC", kept[-1] + character)) in alphabet:
            kept[-1] = letter
    return "".join(kept)


@lru_cache(maxsize=64)
def _spelled_out(alphabet: str) -> dict[int, str]:
    return {code: plain for code, plain in _SPELLED_OUT.items() if chr(code) not in alphabet}
