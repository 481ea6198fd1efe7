"""Keeps a clue from giving its own word away, in both games."""

import re
from functools import cache

from crowdwords.words.language import ENGLISH, Language, language, language_codes

BLANK = "____"

_LETTERS = re.compile(r"[^\W\d_]+")
_ENDINGS = "s|es|d|ed|ing|ings|r|rs|er|ers|st|est|y|ly|ies|ied|ier|iest|ily|ful|less|ness|ish"
_PREFIXES = "un", "re", "pre", "dis", "mis", "non"
# Articles of Dutch, Italian and Swedish, and marks of grammar, as in "hotel (noun)".
_OTHER_LITTLE_WORDS = "het", "een", "gli", "uno", "ett", "noun", "verb", "adj", "adv"


def with_blanks(clue: str, word: str, spoken: Language = ENGLISH) -> str:
    """Blanks the word in all its forms, but not "during" for RING or "Pinguin" for PINGÜINO.

    A clue that would be left with no content, as "das Hotel" would, is a translation and is kept.
    """

    def shown(match: re.Match[str]) -> str:
        return BLANK if _is_form_of(word, spoken.fold(match[0]), spoken) else match[0]

    blanked = _LETTERS.sub(shown, _without_phrase(clue, word, spoken))
    left = re.findall(r"[^\W_]+", blanked.lower())
    return clue if all(map(_says_nothing, left)) else blanked


def _without_phrase(clue: str, word: str, spoken: Language) -> str:
    """Blanks a run of words that together spell the word, as "ice cream" does ICECREAM."""
    parts = [(each, spoken.fold(each[0])) for each in _LETTERS.finditer(clue)]
    for at, (first, letters) in enumerate(parts):
        for last, more in parts[at + 1 : at + 4] if word[:-1].startswith(letters) else ():
            if (letters := letters + more) in (word, f"{word}s"):
                rest = _without_phrase(clue[last.end() :], word, spoken)
                return f"{clue[: first.start()]}{BLANK}{rest}"
    return clue


def _is_form_of(word: str, other: str, spoken: Language) -> bool:
    if other in (word, f"{word}s", f"{word}es"):
        return True
    if word in other and _is_compound(other, word, spoken):
        return True
    if spoken is ENGLISH:
        stem = word[:-1] if word.endswith(("e", "y")) else word
        return bool(re.fullmatch(f"(?:{word}{word[-1]}?|{stem})(?:{_ENDINGS})", other))
    # Other languages have too many endings to list, and most replace the last letter or two.
    stem = word[: max(4, len(word) - 2)]
    is_alike = len(word) > 3 and other.startswith(stem) and len(other) <= len(stem) + 5
    return is_alike and other in spoken.dictionary


def _is_compound(word: str, part: str, spoken: Language) -> bool:
    """Whether the rest of it is a common word or prefix, as in "earring" and "preheated"."""
    before, _, after = word.partition(part)
    rest = before or after
    return rest in _PREFIXES or spoken.dictionary.get(rest, 4) <= 1


def _says_nothing(word: str) -> bool:
    return word in _little_words() or bool(re.fullmatch("[a-z]{1,2}", word))


@cache
def _little_words() -> frozenset[str]:
    articles = (each for code in language_codes() for each in language(code).articles)
    return frozenset((*articles, *_OTHER_LITTLE_WORDS))
