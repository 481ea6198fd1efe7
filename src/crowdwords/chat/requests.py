"""Reads what a viewer asks of the game from what they typed. Pure."""

import re

from crowdwords.words.language import Language

RANK = "!rank"
LONGEST_MESSAGE = 120

# A leading "!" is left on, since it marks a command to some other bot.
_DECORATED = re.compile(r"[^\w!]*(!?\w+)\W*")
# YouTube and Kick write emotes as ":face-blue-smiling:" and "[emote:37226:KEKW]".
_EMOTE = re.compile(r":[\w-]+:|\[emote:[^\]]*\]")
_ANY_LETTER_OR_DIGIT = re.compile(r"\w")


def request_in(text: str, language: Language, command_only: bool) -> str | None:
    """RANK, or the folded word of a message that is one word or `!guess word`, or else None.

    Mentions, emoji, emotes, and punctuation around a word are ignored.
    """
    if len(text) > LONGEST_MESSAGE:
        return None
    words = [
        bare[1] if (bare := _DECORATED.fullmatch(each)) else each
        for each in language.fold(_EMOTE.sub(" ", text)).split()
        if not each.startswith("@") and _ANY_LETTER_OR_DIGIT.search(each)
    ]
    match words:
        case ["!rank"]:
            return RANK
        case ["!guess", word] if language.can_spell(word):
            return word
        case [word] if language.can_spell(word) and not command_only:
            return word
    return None
