"""Judges the entries of a list, and gathers the result."""

import re
import unicodedata
from dataclasses import dataclass, field

from crowdwords.words.folding import fold
from crowdwords.words.language import OTHER, Language, language
from crowdwords.words.reader.entries import Entry, Note, Skipped, bare, has_content
from crowdwords.words.reader.lines import read_lines
from crowdwords.words.reader.tables import read_table

__all__ = ["ListError", "Skipped", "WordList", "read_list"]

CLUE_CHARACTERS = 200
CLUE_BYTES = 600
_SKIPPED_CHARACTERS = 80

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_SYLLABLE_DOT = re.compile(r"(?<=\w)[·\u2027](?=\w)")
_ODD_SPACE = re.compile(r"[^\S\t\n]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_WIDE_PUNCTUATION = str.maketrans("，、；：", ",,;:")  # noqa: RUF001
# Excel's note of its delimiter, and the fence around a list copied from a chat.
_WRAPPER_LINE = re.compile(r'^(?:"?sep=."?|```\w*)$', re.MULTILINE)

# The first that matches the folded text is the reason.
_FAULTS = [
    (r"\s", "more than one word; if these are separate words, put commas between them"),
    (r"\d", "has digits"),
    (r"[-\u2010-\u2015]", "has a hyphen"),
    (r"['\u2019\u02bc]", "has an apostrophe"),
    (r"[^\W_a-z]", "has letters outside A-Z"),
    (r"", "has symbols or punctuation"),
]
# UTF-8 that some program once read as Latin-1, which would fold into a wrong word.
_GARBLED = re.compile("[ÂÃ][\x80-\xbf]")


class ListError(ValueError):
    """The text as a whole cannot be read. `message` tells a person how to fix it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


@dataclass(frozen=True)
class WordList:
    words: list[str]
    """In the order given: lower-case a-z, without repeats."""
    clues: dict[str, str]
    """For the words that came with a definition. Each is one printable line."""
    skipped: list[Skipped]
    notes: list[str] = field(default_factory=list)
    """Sentences for the host, when the list as a whole could be read in two ways."""
    language: str = "en"
    alphabet: str = ""
    """The letters of a list whose language is "other"."""
    spellings: dict[str, str] = field(default_factory=dict)
    """Words as the host wrote them, where that differs: "cancion" is "la canción"."""

    def place_settings(self) -> dict[str, str]:
        """What a place that is created from this list keeps of it."""
        return {"language": self.language, "alphabet": self.alphabet}


def read_list(
    text: str, shortest: int, longest: int, *, most_words: int = 5000, code: str = "en"
) -> WordList:
    """Reads the words of `shortest` to `longest` letters from a list as people really have it.

    Raises ListError if `text` was not UTF-8, or has more than `most_words` words or unusable
    entries. Time is linear, but a long list needs a thread if it is read beside an event loop.
    """
    if "\ufffd" in text or "\0" in text:
        raise ListError(
            "not_utf8",
            'This file is not UTF-8 text. Save it again as "CSV UTF-8", or as text with the '
            "encoding UTF-8, or copy the words and paste them here.",
        )
    text = _tidy(text)
    alphabet = "".join(sorted(set(filter(str.isalpha, fold(text, "й"))))) if code == OTHER else ""
    spoken = language(code, alphabet)
    spellings: dict[str, str] = {}
    table = read_table(text)
    clues: dict[str, str] = {}
    skipped: dict[Skipped, None] = {}
    notes = []
    for item in read_lines(text) if table is None else table:
        match item:
            case Note():
                notes.append(item.text)
            case Skipped() if has_content(item.text):
                skipped[Skipped(_line(item.text, _SKIPPED_CHARACTERS), item.reason)] = None
            case Entry() if has_content(item.text):
                typed = bare(item.text) or item.text
                word = spoken.fold(spoken.split_article(typed)[1])
                if fault := _fault(spoken, typed, word, shortest, longest):
                    skipped[Skipped(_line(typed, _SKIPPED_CHARACTERS), fault)] = None
                elif not clues.get(word):
                    clues[word] = _clue(item.clue)
                    if typed.lower() != word:
                        spellings[word] = typed
        if max(len(clues), len(skipped)) > most_words:
            raise ListError(
                "too_many_words",
                f"This list has more than {most_words:,} words. Shorten it, or split it in parts.",
            )
    given = {word: clue for word, clue in clues.items() if clue}
    alphabet = "".join(sorted(set("".join(clues)))) if code == OTHER else ""
    return WordList(list(clues), given, list(skipped), notes, code, alphabet, spellings)


def _tidy(text: str) -> str:
    """Leaves one kind of line break and one kind of space, and nothing invisible."""
    text = "\n".join(_SYLLABLE_DOT.sub("", _INVISIBLE.sub("", text)).splitlines())
    return _WRAPPER_LINE.sub("", _ODD_SPACE.sub(" ", text).translate(_WIDE_PUNCTUATION))


def _fault(spoken: Language, typed: str, word: str, shortest: int, longest: int) -> str | None:
    if _GARBLED.search(typed):
        return "has a garbled accent; type it again"
    if not spoken.can_spell(word):
        return next(reason for pattern, reason in _FAULTS if re.search(pattern, word))
    if word in spoken.blocked:
        return "not allowed in this game"
    if len(word) < shortest:
        return f"too short: fewer than {shortest} letters"
    if len(word) > longest:
        return f"too long: more than {longest} letters"
    return None


def _clue(text: str) -> str:
    # Markdown's bold, and a blank to fill in.
    text = text.replace("**", "").strip().removeprefix("- ") if text.strip("_. ") else ""
    if text[:1] + text[-1:] in ('""', "“”") and '"' not in text[1:-1]:
        text = text[1:-1]
    clue = _line(text, CLUE_CHARACTERS)
    if len(clue.encode()) > CLUE_BYTES:
        clue = clue.encode()[: CLUE_BYTES - len("…".encode())].decode(errors="ignore") + "…"
    return clue


def _line(text: str, most: int) -> str:
    """`text` as one printable line of up to `most` characters."""
    line = " ".join(_UNPRINTABLE.sub(" ", text).split())
    line = unicodedata.normalize("NFC", line[: most * 4])
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"
