"""The filter for short typed text that others will see, such as a nickname.

It stops the obvious, and errs towards letting real names through. Hosts can remove the rest.
"""

import re
from functools import cache, lru_cache
from itertools import groupby

from crowdwords.words.folding import fold
from crowdwords.words.language import ENGLISH, Language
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
    prat prats randy sissy stoner thong toker virgin wang willie willy
    depp hurst hurt jodi mead mee mohr mose penner peta peter xana""".split()  # noqa: SIM905
)
# Surnames of several words, one of which would be refused by itself.
_SURNAMES = re.compile(r"\b(?:van ?(?:de[nr]? )?d[iy]ke?|de cock)\b", re.IGNORECASE)
_SLANG = frozenset({"fck", "fuk", "fuq", "fcuk", "phuck", "fvck", "btch", "biatch", "kkk"})

# What a digit or a symbol passes for. A 1 may also be an l.
_LOOK_ALIKES = str.maketrans("01345789@$!|+", "oieastbgasiit")
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z])")
_LATIN = re.compile("[a-z]+")
_LETTERS = re.compile(r"[^\W\d_]+")


def is_decent(text: str, language: Language = ENGLISH) -> bool:
    """False if `text` holds a blocked or unsuitable word, however it is spelled or spaced.

    English ones count in every language, except where they are ordinary words of that language.
    """
    text = _SURNAMES.sub("name", text)
    return not any(
        _offends(words.findall(spelling), checked, language)
        for checked, words in ({language: _LETTERS} | {ENGLISH: _LATIN}).items()
        for spelling in _spellings(text, checked)
    )


@lru_cache(maxsize=64)
def rude_words(language: Language, strict: bool = False) -> frozenset[str]:
    """What must not hide inside a made-up word. Short English ones would hide there by chance."""
    english = (word for word in ENGLISH.blocked if len(word) > 3)
    own = language.offensive | language.blocked if strict else language.blocked
    return own.union(word for word in english if word not in language.dictionary)


def _spellings(text: str, language: Language) -> set[str]:
    spellings = {language.fold(text), language.fold(_CAMEL_CASE.sub(" ", text))}
    if (latin := fold(as_latin(text))).isascii() or _LATIN.search(fold(text)):
        # A name that is plainly in another script is not read as Latin.
        spellings.add(latin if language is ENGLISH else language.fold(as_latin(text)))
    for spelling in list(spellings):
        # Digits on their own are a number, so "Sam 455" hides no word.
        lettered = " ".join(
            part for part in spelling.split() if len(part) < 2 or not part.isdigit()
        )
        for disguised in (lettered, lettered.replace("1", "l"), lettered.rstrip("0123456789!")):
            spellings.add(disguised.translate(_LOOK_ALIKES))
    return spellings


def _offends(parts: list[str], checked: Language, spoken: Language) -> bool:
    def is_ordinary(word: str) -> bool:
        return any(
            word in each.dictionary and word not in each.unsuitable for each in (checked, spoken)
        )

    def is_blocked(word: str) -> bool:
        return word not in _NAMES and not is_ordinary(word) and _stretches_blocked(word, checked)

    def hides_root(word: str) -> bool:
        unknown = checked is ENGLISH and word not in checked.dictionary and not is_ordinary(word)
        return unknown and _roots().search(_INNOCENT.sub(" ", word)) is not None

    spelled_out = ("".join(run) for short, run in groupby(parts, lambda p: len(p) == 1) if short)
    if any(is_blocked(word) or hides_root(word) for word in (*parts, *spelled_out)):
        return True
    # One word split by spaces. Short ones arise by chance, as in "Ana L", so only roots count.
    whole = "".join(parts)
    is_root = len(parts) > 1 and _roots().fullmatch(whole) is not None
    if all(len(part) > 2 for part in parts):
        return is_root
    return is_blocked(whole) and (len(whole) > 4 or is_root)


def _stretches_blocked(word: str, language: Language) -> bool:
    runs = _runs(word)
    # "asss" stretches "ass", while "as" does not. One doubled letter is common in real names.
    stretched = max(runs, default=0) > 2
    return any(
        runs == plain or (stretched and all(map(int.__ge__, runs, plain)))
        for plain in _blocked_runs(language).get(_squeezed(word), ())
    )


@cache
def _roots() -> re.Pattern[str]:
    stretchy = ("".join(f"{letter}{{1,9}}" for letter in root) for root in _ROOTS.split())
    return re.compile("|".join(stretchy))


@lru_cache(maxsize=64)
def _blocked_runs(language: Language) -> dict[str, list[list[int]]]:
    index: dict[str, list[list[int]]] = {}
    for word in language.offensive | _SLANG:
        index.setdefault(_squeezed(word), []).append(_runs(word))
    return index


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _runs(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]
