"""The first step: any text becomes rows of cells, and the lines that are no part of them."""

import csv
import html
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal

from crowdwords.words.reader.lines import MARK, SEPARATOR, entry_lines, names_columns

Role = Literal["word", "clue", "unused"]
DELIMITERS = ("\t", ";", ",", "|")

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile(r"[^\S\t\n ]|[\x01-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_ACCENTED = re.compile(r".[\u0300-\u036f]{1,3}")
# A CSV cell in quotes, which may span lines.
_QUOTED = re.compile(r'(?<![^\n\t,;|]) ?"(?:[^"]|"")*+"(?![^\n\t,;|])')
_EXACT = re.compile(r"#word(?: \((\w+)\))?\t#clue\n")
# Anki's header lines, Excel's note of its delimiter, and the fence around a list from a chat.
_DIRECTIVE = re.compile(
    r'(?m)^(?:#([a-z]+(?: column| matches)?):((?:[\t,; ]*+[^\t,; \n])*+)[\t,; ]*|"?sep=.*|```.*)\n'
)
_HTML = re.compile(r"&nbsp;|<br ?/?>|</div>|\[sound:")
# Its first group is the markup that stands for a space.
_TAG = re.compile(
    r"(?i)(</?(?:br|div|p|li)\b[^<>]*>|&nbsp;)|<[^<>]*>|\[sound:[^][]*\]|\{\{c\d+::|\}\}"
)
_MARKDOWN = re.compile(r"\*\*|`(?!s\b)|\[(?=[^][]*\]\(http)|\]\(http[^()\s]*\)")
# A letter, a digit or an emoji, as a ruled line has none.
_CONTENT = re.compile(r"[^\W_]|[\u2728-\u2767\U0001f000-\U0001faff]")


@dataclass
class Table:
    rows: list[list[str]] = field(default_factory=list)
    separator: str = "\t"
    """One of the CSV delimiters, or else the commonest mark, such as a colon, or else empty."""
    aside: list[str] = field(default_factory=list)
    """Titles, headings and remarks."""
    are_cards: bool = False
    """Whether it is Anki's, in which each word has a clue."""
    exact: bool = False
    """Whether the form wrote it, so that each row is one word and its clue, as they stand."""
    language: str | None = None
    header: list[str] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    """What each column holds, from the second step. With none, every cell holds words."""
    question: str = ""
    """What to ask the host, if the roles are doubtful."""

    def columns(self, depth: int) -> list[list[str]]:
        """Each column's heading and its first cells, with empty strings for what is missing."""
        columns = zip_longest(self.header, *self.rows[:depth], self.roles, fillvalue="")
        return [list(column[:-1]) for column in columns]


def table_of(text: str) -> Table:
    text = _ODD_SPACE.sub(" ", "\n".join(_INVISIBLE.sub("", text).splitlines()))
    text = _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", " "), text) + "\n"
    if exact := _EXACT.match(text):
        rows = [_cells(line, "\t") for line in text[exact.end() :].split("\n") if line.strip()]
        # A saved list has an apostrophe before whatever a spreadsheet would take for a formula.
        rows = [[re.sub(r"^'(?='*[-=+@])", "", cell) for cell in row] for row in rows]
        return Table(rows, exact=True, language=exact[1], roles=["word", "clue"])

    table, told = Table(), dict(_DIRECTIVE.findall(text))
    table.are_cards = "separator" in told
    if table.are_cards:  # Anki writes nothing but cards below its header.
        above, _, text = text.partition("#separator:")
        table.aside += filter(_CONTENT.search, _DIRECTIVE.sub("", above).split("\n"))
        text = text.partition("\n")[2]
    text = _MARKDOWN.sub("", _DIRECTIVE.sub("", text))
    text = text.translate(str.maketrans("，、；：", ",,;:"))  # noqa: RUF001
    lines = [line.strip(" ") if _CONTENT.search(line) else "" for line in text.split("\n")]
    if table.are_cards:
        lines = list(filter(None, [told.get("columns"), *lines]))
    else:
        lines = entry_lines(lines, table.aside)
    table.separator = _separator(lines)
    table.rows = _rows(lines, table.separator)
    # Ids have no spaces, so a space shows that the columns have been moved since the export.
    is_moved = told.get("guid column") == "1" and any(" " in row[0] for row in table.rows)
    if not is_moved and (unused := {at for name, at in told.items() if name.endswith(" column")}):
        table.rows = [[c for at, c in enumerate(r, 1) if str(at) not in unused] for r in table.rows]
    if told["html"] == "true" if "html" in told else _HTML.search(text):
        table.rows = [list(map(_without_html, row)) for row in table.rows]
    return table


def _without_html(cell: str) -> str:
    return " ".join(html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)).split())


def _separator(lines: list[str]) -> str:
    """The separator that most lines reach first, so that commas in definitions do not count."""
    lines = [re.sub(r'"[^"]*"|\([^()]*\)(?= ?[-:\t,;])', "x", line) for line in lines[:200]]
    lines = next(([line] for line in lines[:1] if names_columns(line)), lines)
    if sum("\t" in line.strip() for line in lines) * 4 > len(lines) * 3:
        return "\t"
    votes = Counter(first[0] for first in map(SEPARATOR.search, lines) if first)
    delimiter = max(DELIMITERS, key=votes.__getitem__)
    marks = Counter({mark: count for mark, count in votes.items() if mark not in DELIMITERS})
    if marks and marks.total() + all(map(MARK.search, lines)) > votes[delimiter]:
        return marks.most_common(1)[0][0]
    # Words that were typed with commas and semicolons between them are in no columns.
    text = "\n".join(lines)
    is_typed = delimiter == "," and ", " in text and "; " in text and not re.search(r"\w \w", text)
    return delimiter if votes and not is_typed else ""


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    if separator in DELIMITERS:
        rows = [_cells(line, separator) for line in lines]
        return [row if len(row) > 1 else _defined(row[0]) for row in rows]
    rows = [line.split(f" {separator} ") for line in lines]
    widths = set(map(len, rows))
    return rows if len(widths) == 1 and min(widths) > 2 else list(map(_defined, lines))


def _cells(line: str, delimiter: str) -> list[str]:
    """Each line is parsed alone, so that a stray quote cannot swallow the next."""
    cells = line.split(delimiter)
    if '"' in line and len(line) < csv.field_size_limit() and not re.match(r'"[^"]*" +\w', line):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _defined(line: str) -> list[str]:
    """Splits "word - definition". After a comma, a dash is the next word's bullet."""
    mark = MARK.search(line, 1)
    if not mark or line[: mark.start()].rstrip().endswith((",", ";")):
        return [line]
    return [line[: mark.start()].strip(), line[mark.end() :].strip()]
