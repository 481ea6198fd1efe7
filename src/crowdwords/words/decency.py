"""The filter for short typed text that others will see, such as a nickname.

It stops the obvious, and errs towards letting real names through. Hosts can remove the rest.
"""

import re
from functools import cache
from itertools import groupby

from crowdwords.words.folding import fold
from crowdwords.words.lists import blocked, dictionary, unsuitable
from crowdwords.words.look_alikes import as_latin

# These count even inside a longer word, unless that word is in the dictionary or is listed below.
_ROOTS = """fuck shit cunt bitch whore nigger nigga faggot asshole arsehole cocksuck dickhead wanker
    blowjob handjob dildo penis vagina pussy slut porn jizz retard dumbass bastard hitler"""
_INNOCENT = re.compile(
    "scunthorpe|penistone?|shii(?:te|take)|cushit|peshitta|shittu|[kc]shit|[ai]shit[ah]|[ou]shit[ao]|shital|slutsk"
    "|(?:har|ak|dik|dak|rak|an|ni|ru|pa)shit$|^(?:har|ak|dik|rak)shit|shitric|dildor"
    "|porn(?:cha|thip|tip|pan|sak|siri)|(?:[aei]|run|tom)porn|wankel"
)
# Blocked or unsuitable as words, but people's names.
_NAMES = frozenset(
    """nance cooly hebe lez mong poon boong gipsy gypsy cumming hore
    berk bong bonk butt dickey dickie dicky dong fanny hooker lech lust lynch mick ponce poo
    prat prats randy sissy stoner thong toker virgin wang willie willy""".split()  # noqa: SIM905
)
# Surnames of several words, one of which would be refused by itself.
_SURNAMES = re.compile(r"\b(?:van ?(?:de[nr]? )?d[iy]ke?|de cock)\b", re.IGNORECASE)
_SLANG = frozenset({"fck", "fuk", "fuq", "fcuk", "phuck", "fvck", "btch", "biatch", "kkk"})

# What a digit or a symbol passes for. A 1 may also be an l.
_LOOK_ALIKES = str.maketrans("01345789@$!|+", "oieastbgasiit")
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z])")
_LETTERS = re.compile("[a-z]+")


def is_decent(text: str) -> bool:
    """False if `text` holds a blocked or unsuitable word, however it is spelled or spaced."""
    text = _SURNAMES.sub("name", text)
    spellings = {fold(text), fold(_CAMEL_CASE.sub(" ", text))}
    if (latin := fold(as_latin(text))).isascii() or re.search("[a-z]", fold(text)):
        spellings.add(latin)  # A name that is plainly in another script is not read as Latin.
    for spelling in list(spellings):
        # Digits on their own are a number, so "Sam 455" hides no word.
        lettered = " ".join(
            part for part in spelling.split() if len(part) < 2 or not part.isdigit()
        )
        for disguised in (lettered, lettered.replace("1", "l"), lettered.rstrip("0123456789!")):
            spellings.add(disguised.translate(_LOOK_ALIKES))
    return not any(_offends(_LETTERS.findall(spelling)) for spelling in spellings)


def _offends(parts: list[str]) -> bool:
    spelled_out = ("".join(run) for short, run in groupby(parts, lambda p: len(p) == 1) if short)
    if any(_is_blocked(word) or _hides_root(word) for word in (*parts, *spelled_out)):
        return True
    # One word split by spaces. Short ones arise by chance, as in "Ana L", so only roots count.
    whole = "".join(parts)
    if all(len(part) > 2 for part in parts):
        return _roots().fullmatch(whole) is not None
    return _is_blocked(whole) and (len(whole) > 4 or _roots().fullmatch(whole) is not None)


def _is_blocked(word: str) -> bool:
    if word in _NAMES or (word in dictionary() and word not in unsuitable()):
        return False
    runs = _runs(word)
    # "asss" stretches "ass", while "as" does not. One doubled letter is common in real names.
    stretched = max(runs, default=0) > 2
    return any(
        runs == plain or (stretched and all(map(int.__ge__, runs, plain)))
        for plain in _blocked_runs().get(_squeezed(word), ())
    )


def _hides_root(word: str) -> bool:
    return word not in dictionary() and _roots().search(_INNOCENT.sub(" ", word)) is not None


@cache
def _roots() -> re.Pattern[str]:
    stretchy = ("".join(f"{letter}{{1,9}}" for letter in root) for root in _ROOTS.split())
    return re.compile("|".join(stretchy))


@cache
def _blocked_runs() -> dict[str, list[list[int]]]:
    index: dict[str, list[list[int]]] = {}
    for word in blocked() | unsuitable() | _SLANG:
        index.setdefault(_squeezed(word), []).append(_runs(word))
    return index


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _runs(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]
