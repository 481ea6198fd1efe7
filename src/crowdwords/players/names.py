"""Friendly names. A name follows from a player's id and the language's `name_words`."""

import re
from functools import cache

from crowdwords.players.tokens import is_bot
from crowdwords.words.decency import is_decent
from crowdwords.words.language import ENGLISH, Language, NameWords
from crowdwords.words.look_alikes import as_latin, prototype, visible

# Some numbers read as a joke or a slogan beside a name.
_NUMBERS = [number for number in range(2, 100) if number not in (14, 18, 69, 88)]


def generated_name(player: int, language: Language = ENGLISH) -> str:
    rest, number = divmod(player >> 1, len(language.name_words))
    ending = "Bot" if is_bot(player) else _NUMBERS[rest % len(_NUMBERS)]
    return f"{language.name_words[number]} {ending}"


def comparable_name(name: str) -> str:
    """The same for names that differ only in letter case, invisible characters or look-alikes.

    It is stored, so a change to it needs a migration. Since "I" passes for "l", so does "i".
    """
    latin = as_latin(name)
    if any(each.isalpha() and not each.isascii() for each in latin):
        # A Greek capital and its small letter can pass for different Latin ones.
        latin = as_latin(visible(name).casefold())
    shapes = "".join(map(prototype, latin.casefold().replace("i", "l"))).casefold()
    return " ".join(shapes.replace("l\N{COMBINING DOT ABOVE}", "l").split())


def may_be_shown(name: str, language: Language = ENGLISH) -> bool:
    """False for a rude name, and for one that passes for a name that the server gives."""
    given = _given_names(language.name_words)
    return is_decent(name, language) and not given.fullmatch(comparable_name(name))


@cache
def _given_names(words: NameWords) -> re.Pattern[str]:
    def any_of(*names: object) -> str:
        return f"(?:{'|'.join(comparable_name(str(name)) for name in names)})"

    pair = words.pattern.format(
        adjective=any_of(*(form for forms in words.adjectives for form in forms)),
        animal=any_of(*(animal for animal, _ in words.animals)),
    )
    generated = f"{pair} {any_of('Bot', *range(100))}"
    return re.compile(rf"\W*(?:{generated}|{any_of(words.viewer)})\W*")
