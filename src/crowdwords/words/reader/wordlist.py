"""Judges each entry of a list in its language, and gathers the result."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import zip_longest

from pydantic import ConfigDict

from crowdwords.errors import Refusal
from crowdwords.text import t, worded
from crowdwords.words.language import MOST_LETTERS, OTHER, TIERS, Language, language, language_codes
from crowdwords.words.reader import cells
from crowdwords.words.reader.cells import bare, is_playable, is_prose, is_single
from crowdwords.words.reader.columns import choose_columns
from crowdwords.words.reader.evidence import SAMPLE_ROWS, Sample, owner_of_lost_letter, tiers_of
from crowdwords.words.reader.tables import Role, Table, table_of

CLUE_CHARACTERS = 200
CLUE_BYTES = 600

_BETWEEN_WORDS = re.compile(
    rf"[,;|\t](?![^()]{{0,40}}\))|(?<!\w)[{cells.BULLETS}]| / | {cells.NUMBERING}"
)
_BETWEEN_SPACES = re.compile(r'"[^"]{1,40}"|“[^”]{1,40}”|\S+(?: \([^()]{1,40}\))?')
# UTF-8, or another script's encoding, that was read as Windows-1252 and would give a wrong word.
_GARBLED = re.compile("[ÂÃ][\x80-\xbf]|\ufffd|[À-ÿ]{4}")
# Accents are letters of their own in an unknown language, except Greek's and those on Russian ё.
_MARKED_LETTER = re.compile("[\u00e0-\u024f\u1e00-\u1effйїўѓќ]")
_PHRASE = re.compile(r"[^\W\d_]+(?:[- '\u2010\u2011\u2019][^\W\d_]+){1,3}")
# The first that matches is why an entry is not just letters.
_FAULTS = [
    (r"^$", t("a definition with no word beside it")),
    (r" ", t("more than one word")),
    (r"\d", t("has digits")),
    (r"[-\u2010-\u2015'\u2019\u02bc]", t("has a hyphen or an apostrophe")),
    (r"", t("has symbols or punctuation")),
]


@dataclass(frozen=True)
class Skipped:
    """Part of a list that was not used. `reason` is a short phrase for a person."""

    text: str
    reason: str


@dataclass(frozen=True)
class WordList:
    words: list[str]
    """In the order given, in the language's letters, without repeats."""
    clues: dict[str, str]
    """For the words that came with a definition. Each is one printable line."""
    skipped: list[Skipped]
    notes: list[str] = field(default_factory=list)
    """Sentences for the host, about what is doubtful in the list as a whole."""
    language: str = "en"
    alphabet: str = ""
    """The letters of a list whose language is "other"."""
    spellings: dict[str, str] = field(default_factory=dict)
    """Words as the host wrote them, where that differs: "cancion" is "la canción"."""

    def place_settings(self) -> dict[str, str]:
        """What a place that is created from this list keeps of it."""
        return {"language": self.language, "alphabet": self.alphabet}


@dataclass(slots=True)
class Row:
    """An entry as it was written. It plays as `word`, unless it has a `fault`."""

    text: str
    clue: str
    word: str = ""
    fault: str = ""
    unknown: bool = False
    """Whether the dictionary lacks the word, which plays all the same."""


@dataclass(frozen=True)
class Column:
    name: str
    sample: list[str]
    role: Role


@dataclass(frozen=True)
class Reading(WordList):
    """A list, with the table that it was read from."""

    # Every field is in every reply, though most have defaults.
    __pydantic_config__ = ConfigDict(json_schema_serialization_defaults_required=True)

    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    question: str = ""
    """The note that asks whether the columns were chosen rightly, if that is doubtful."""
    text: str = ""
    """An uploaded file's text, which the other calls take as `words`."""
    sheet: str = ""
    """The sheet that was read, if the file has several. The first note then says so."""


def read_list(
    text: str,
    shortest: int,
    longest: int,
    *,
    most_words: int = 5000,
    code: str | None = None,
    recognise: bool = False,
    roles: list[Role] | None = None,
    phrases: bool = False,
) -> Reading:
    """Reads the words of `shortest` to `longest` letters from a list as people really have it.

    With no `code` the list is English, unless `recognise` is set and it clearly is not. `roles`
    overrules the choice of columns. "ice cream" plays as ICECREAM in an exact table, and elsewhere
    only with `phrases`, since somebody must check that it is no heading.
    Raises Refusal past `most_words` words or unusable entries.
    Time is linear, but a long list needs a thread if it is read beside an event loop.
    """
    if len(text.splitlines()) > most_words * 8 + 1000:
        raise _too_many(most_words)
    table = table_of(text)
    if not table.exact:
        choose_columns(table, code)
    if roles and len(roles) == len(table.roles):
        table.roles, table.question = roles, ""
    notes = [table.question] if table.question else []
    pairs = (
        list(_pairs(table)) if table.exact else list(dict.fromkeys(_entries(table, code, notes)))
    )
    if len(pairs) > most_words * 2:
        raise _too_many(most_words)
    rows = [Row(_line(bare(text) or text), _clue(clue)) for text, clue in pairs]
    sample = Sample([row.text for row in rows[:SAMPLE_ROWS]])
    code = code or (recognise and (_named_language(table) or sample.language)) or "en"
    kept = _judge(rows, code, range(shortest, longest + 1), notes, phrases or table.exact)
    notes += _doubts(list(kept.values()), language(code), sample, table.exact)

    say = cache(worded)
    for row in rows:
        row.fault = row.fault and say(row.fault)
    headings = [Skipped(_line(each), say(t("read as a heading"))) for each in table.aside]
    faults = [Skipped(row.text or _line(row.clue), row.fault) for row in rows if row.fault]
    skipped = list(dict.fromkeys(headings + faults))
    if max(len(kept), len(skipped)) > most_words:
        raise _too_many(most_words)
    return Reading(
        words=list(kept),
        clues={word: row.clue for word, row in kept.items() if row.clue},
        skipped=skipped,
        notes=list(map(say, notes)),
        language=code,
        alphabet="".join(sorted(set("".join(kept)))) if code == OTHER else "",
        spellings={word: row.text for word, row in kept.items() if _is_respelled(row, code)},
        rows=[row for row in rows if table.exact or row.fault or kept[row.word] is row],
        columns=[
            Column(_line(name), list(map(_line, top)), role)
            for role, (name, *top) in zip(table.roles, table.columns(3), strict=False)
        ],
        question=say(table.question),
    )


def _named_language(table: Table) -> str | None:
    """The language that a saved list states, or that heads the column of words."""
    headings = zip(map(cells.heading, table.header), table.roles, strict=False)
    names = [table.language, *(name for name, role in headings if role == "word")]
    return next((name for name in names if name in (*language_codes(), OTHER)), None)


def _pairs(table: Table) -> Iterator[tuple[str, str]]:
    """Each cell of words, with its clue. The first column of clues serves the first of words."""
    words = [n for n, role in enumerate(table.roles) if role == "word"]
    clues = [n for n, role in enumerate(table.roles) if role == "clue"]
    width = len(table.header) or min((len(row) for row in table.rows if len(row) > 1), default=0)
    # A last column of clues is split wherever nobody quoted the commas inside it.
    is_split = clues[-1:] == [width - 1] and table.separator in (",", ";")
    for row in table.rows:
        found = dict(enumerate(row))
        if is_split:
            found[width - 1] = f"{table.separator} ".join(filter(None, row[width - 1 :]))
        chosen = words if clues else [n for n in found if n in words or n >= len(table.roles)]
        columns = zip_longest(chosen, clues, fillvalue=-1)
        pairs = [(found.get(word, ""), found.get(clue, "")) for word, clue in columns]
        yield from pairs if table.exact else filter(any, pairs)
        if not any(map(any, pairs)):
            table.aside += [cell for cell in row if any(map(str.isalpha, cell))][:1]


def _entries(table: Table, code: str | None, notes: list[str]) -> list[tuple[str, str]]:
    """The table's words and clues, with any cell that holds several words split up."""
    pairs = list(_pairs(table))
    defined = [text for text, clue in pairs if clue]
    are_small = sum(text[:1].islower() for text in defined) * 2 > len(defined)
    entries = []
    for at, (text, clue) in enumerate(pairs):
        # Among words with clues, a title or a section's name has none, and a capital.
        stands_out = are_small or (at == 0 and len(defined) == len(pairs) - 1) or text == "Total"
        if clue:
            clue = clue.strip().removeprefix("- ") if clue.strip("_.- ") else ""
            entries.append((text, clue[1:-1] if re.fullmatch(r'"[^"]*"|“[^”]*”', clue) else clue))
        elif text[:1].isupper() and stands_out and len(defined) > max(1, len(pairs) / 2):
            table.aside.append(text)
        else:
            entries += [(each, "") for each in _BETWEEN_WORDS.split(text) if each.strip(" .\"'-")]
    if defined or table.separator in (",", ";"):
        return entries
    texts = [text for text, _ in entries]
    if code in (None, OTHER) and cells.without_articles(texts, code) != texts:
        return entries
    return [(text, "") for text in _split_at_spaces(texts, notes)]


def _split_at_spaces(texts: list[str], notes: list[str]) -> list[str]:
    """Splits the texts if most are words between spaces, and not phrases or sentences."""
    spaced = [text for text in texts if " " in bare(text) and not is_single(text)]
    most, prose = max((len(text.split()) for text in spaced), default=0), sum(map(is_prose, spaced))
    if len(spaced) * (2 if most > 2 else 1) < len(texts) or prose * 2 >= max(len(spaced), 3):
        return texts
    if most == 2 or prose:
        notes.append(t("Spaces were read as separators, so any phrase became several words."))
    return [each for text in texts for each in _BETWEEN_SPACES.findall(text) if bare(each)]


def _judge(
    rows: list[Row], code: str, lengths: range, notes: list[str], phrases: bool
) -> dict[str, Row]:
    """Fills in each row's verdict, and returns the rows that play, by their words."""
    marked = set(_MARKED_LETTER.findall("".join(row.text for row in rows).lower()))
    spoken = language(code, "".join(sorted(marked)))
    texts = [row.text for row in rows]
    typed = cells.without_articles(texts, code) if code == OTHER else texts
    joined: list[Row] = []
    for row, text in zip(rows, typed, strict=True):
        row.word = spoken.fold(text if text.isalpha() else spoken.split_article(text)[1])
        if phrases and _PHRASE.fullmatch(row.word):
            row.word = "".join(filter(str.isalpha, row.word))
            joined.append(row)
    if code == OTHER:
        spoken = language(code, _alphabet([row.word for row in rows], lengths, notes))
    for row in rows:
        row.fault = _fault(spoken, row, lengths)
    usable = [row for row in rows if not row.fault]
    tiers = tiers_of(code, [row.word for row in usable], 0 if code == OTHER else TIERS)
    kept: dict[str, Row] = {}
    for row, tier in zip(usable, tiers, strict=True):
        row.unknown = tier == TIERS
        # "piñata" is English too, but "años" without its ñ is another word.
        owner = owner_of_lost_letter(row.text, spoken) if row.unknown else None
        if owner and Sample([row.text]).fits[owner.code] > 0.5:
            row.fault = t("would lose a letter: choose {name} as the language", name=owner.name)
        elif (first := kept.setdefault(row.word, row)).text.lower() != row.text.lower():
            row.fault = t("is typed the same as “{word}”", word=first.text)
        elif first.clue and row.clue and first.clue != row.clue:
            row.fault = t("is listed twice, and its first clue is used")
        else:
            first.clue = first.clue or row.clue
    for row in joined:
        row.unknown = False
    if shown := ", ".join([row.text for row in joined if not row.fault][:5]):
        notes.append(t("These are played with their letters run together: {words}.", words=shown))
    return kept


def _is_respelled(row: Row, code: str) -> bool:
    """Whether a word is shown as it was written. In German, a noun's capital is part of that."""
    return row.text.lower() != row.word or (code == "de" and row.text.istitle())


def _alphabet(words: list[str], lengths: range, notes: list[str]) -> str:
    """The commonest letters of a list in another language, as many as a game can have."""
    letters = Counter("".join(word for word in words if word.isalpha() and len(word) in lengths))
    # Pages take a letter to be one UTF-16 unit.
    playable = [each for each, _ in letters.most_common() if is_playable(each) and each < "\uffff"]
    if sum(not is_playable(word) for word in words) * 2 > len(words):
        notes.append(
            t("The games cannot play this script. They need an alphabet such as Latin or Greek.")
        )
    elif len(playable) > MOST_LETTERS:
        many = t(
            "This list has {count} letters, and a game takes 32. The rarest were left out.",
            count=len(playable),
        )
        notes.append(many)
    return "".join(sorted(playable[:MOST_LETTERS]))


def _fault(spoken: Language, row: Row, lengths: range) -> str:
    word = row.word
    if _GARBLED.search(row.text):
        return t("has a garbled accent; type it again")
    if not is_playable(word):
        return t("is in a script that the games cannot play")
    if not word.isalpha():
        return next(reason for pattern, reason in _FAULTS if re.search(pattern, word))
    if re.search("[a-z][A-Z].*[a-z][A-Z]", row.text):
        return t("looks like an id, with capitals inside it")
    if word in spoken.blocked:
        return t("not allowed in this game")
    if len(word) < lengths[0]:
        return t("too short: fewer than {count} letters", count=lengths[0])
    if len(word) > lengths[-1]:
        return t("too long: more than {count} letters", count=lengths[-1])
    return "" if spoken.can_spell(word) else t("has letters outside this game's alphabet")


def _doubts(rows: list[Row], spoken: Language, sample: Sample, exact: bool) -> Iterator[str]:
    """Notes on words that play, but may not be what the host meant."""
    is_foreign = spoken.code != OTHER and sample.language and sample.fits[spoken.code] < 0.5
    if is_foreign or sum(row.unknown for row in rows) > max(2, len(rows) * 0.6):
        yield t("Few of these words are in the dictionary. Is the game's language right?")
    lost = ", ".join([row.text for row in rows if owner_of_lost_letter(row.text, spoken)][:5])
    if lost and spoken.code == "en":
        yield t("In English, these are typed without ñ or umlauts: {words}.", words=lost)
    plain = [row.text for row in rows if not row.clue]
    if plain and len(plain) * 3 <= len(rows) and not exact:
        first = ", ".join(plain[:5])
        yield t("These have no clue. Remove any that is a heading: {words}.", words=first)
    if any(_GARBLED.search(row.clue) for row in rows):
        yield t("Some clues have garbled accents. Upload the file itself, or type them again.")


def _too_many(most: int) -> Refusal:
    message = t("This list has more than {most:,} words. Shorten it, or split it up.", most=most)
    return Refusal(422, "too_many_words", message)


def _clue(text: str) -> str:
    clue = _line(text, CLUE_CHARACTERS)
    if len(clue.encode()) > CLUE_BYTES:
        clue = clue.encode()[: CLUE_BYTES - len("…".encode())].decode(errors="ignore") + "…"
    return clue


def _line(text: str, most: int = 80) -> str:
    """`text` as one line of up to `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"
