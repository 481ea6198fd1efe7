"""What one cell holds: a word with decoration around it, a heading, or prose."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from crowdwords.words.folding import fold
from crowdwords.words.language import OTHER, language, language_codes

_LABELS = tomllib.loads((files(__package__) / "labels.toml").read_text("utf-8"))
_LITTLE, _FILLERS, WEAK, _CLASSES, _GROUPS = (
    set(_LABELS[name].split()) for name in ("little", "fillers", "weak", "classes", "groups")
)
_KINDS = {name: kind for kind, names in _LABELS["headings"].items() for name in names.split()}
_PLAYABLE_SCRIPTS = ("", "LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN")
_AFTER_SHORT_WORD = re.compile(r"([^\W\d_]{1,3}) ([^\W\d_]+)")

# U+F0B7 and its neighbours are the bullets that Word copies from its symbol fonts.
BULLETS = "•◦‣⁃∙·▪▫■□●○◆◇★☆►▶➢➤✓✔☐☑\uf0a7\uf0b7\uf0d8\uf0fc"  # noqa: RUF001
DASHES = "-\N{EN DASH}\N{EM DASH}"
NUMBERING = r"(?:\(?\d{1,5}(?:\.\d{1,3})?[.)]|\#\d{1,5}[.):]?|\[\d{1,5}\])(?!\d)"
MARKER = re.compile(
    rf"""^(?:(?: {NUMBERING} | \d{{1,5}}\ ?[{DASHES}:](?=\s) | \(?(?:[a-z]|[ivx]{{2,5}})[.)](?=\s)
              | \[[ x]\] | o(?=\t) | \*(?=\s) | [{DASHES}{BULLETS}→+>] ) \s*)*+""",
    re.VERBOSE | re.IGNORECASE,
)
_WRAPPING = f" \t\"'`´“”„‘’‚«»‹›「」{BULLETS}{DASHES}[]{{}}*_.,;:…!?¡¿"  # noqa: RUF001
# Pictures, tags and syllable dots; a remark or a pronunciation; an ending or a part of speech.
_DECORATION = re.compile(
    r"""[™®\u2600-\u27bf\u2b50\ufe0f\u200d\U0001f000-\U0001faff] | </?\w+> | (?<=\w)[·\u2027](?=\w)
    | (?<=[^\s(])\ ?(?:\([^()]*\)|\[[^][]*\]) | \ /[^/]+/ | ^\(\w{1,4}\)\ (?=\w)
    | (?<=\w{3})(?:/[aeo]s?|,\ ?[-¨]\w{0,3}|,\ d(?:er|ie|as)|\ (?:n|v|adj|adv|n?[mf])\.)$
    """,
    re.VERBOSE,
)


def bare(cell: str) -> str:
    """`cell` without bullets, numbering, quotes, emoji, remarks in brackets or punctuation."""
    text, cell = "", cell[:120]
    while not cell.isalpha() and cell != text:
        text = cell
        cell = MARKER.sub("", _DECORATION.sub("", text)).strip(_WRAPPING)
        cell = cell[1:-1] if re.fullmatch(r"\([^()]*\)", cell) else cell
    return cell


def is_single(cell: str) -> bool:
    """Whether `cell` is one word in any script, after any language's article."""
    return _single().fullmatch(bare(cell)) is not None


@cache
def _single() -> re.Pattern[str]:
    articles = "|".join(each for code in language_codes() for each in language(code).articles)
    return re.compile(rf"(?:(?:{articles}) )?[^\W\d_]++(?:['’-][^\W\d_]++)*", re.I)  # noqa: RUF001


def without_articles(texts: Sequence[str], code: str | None) -> list[str]:
    """Drops what are evidently articles, if the texts are in a language that has no list of them.

    One is a short first word that leads many of the texts, or a very short one among many such.
    """
    if code != OTHER and sum(script(text) in ("", "LATIN") for text in texts) * 2 >= len(texts):
        return list(texts)
    found = [_AFTER_SHORT_WORD.fullmatch(bare(text)) if " " in text else None for text in texts]
    leads = Counter(each[1].lower() for each in found if each)
    many = max(2, len(texts) / 10)
    articles = {
        lead for lead, n in leads.items() if (leads.total() if len(lead) < 3 else n) >= many
    }
    return [
        each[2] if each and each[1].lower() in articles else text
        for text, each in zip(texts, found, strict=True)
    ]


def script(word: str) -> str:
    """The script of the word's first letter, such as "GREEK", or empty."""
    return unicodedata.name(word[0], "").partition(" ")[0] if word[:1].isalpha() else ""


def is_playable(word: str) -> bool:
    """Whether the word's script has separate letters that run from left to right."""
    return word.isascii() or script(word) in _PLAYABLE_SCRIPTS


def is_prose(cell: str) -> bool:
    """Whether `cell` reads as part of a sentence, and not as a few words of a list."""
    words = cell[:200].lower().split()
    little = sum(word in _LITTLE for word in words)
    return 0 < little <= len(words) * 0.7 and not is_single(cell)


def is_class(cell: str) -> bool:
    """Whether `cell` gives only a word's part of speech, gender or level."""
    return _CLASSES.issuperset(re.findall(r"\w+", cell.lower()))


def heading(cell: str) -> str | None:
    """What a usual heading says of its column: "word", "clue", "unused" or a language's code."""
    names = re.findall(r"[^\W\d_]+", fold(cell[:60].partition(" (")[0]))
    names = [name for name in names if name not in _FILLERS] if len(names) > 1 else names
    group = "word" if re.search(r"\d", cell) else "unused"
    kinds = {
        group if n in _GROUPS else _KINDS.get(n, _KINDS.get(n.removesuffix("s"))) for n in names
    }
    known = (kind for kind in _LABELS["headings"] if kind in kinds and None not in kinds)
    return next(known, "unused" if cell == "#" else None)
