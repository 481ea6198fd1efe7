"""The first step: any text becomes rows of cells, and the lines that are no part of them."""

import csv
import html
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from crowdwords.words.reader.cells import DASHES, MARKER, bare, heading, is_prose, is_single

Role = Literal["word", "clue", "unused"]
DELIMITERS = ("\t", ";", ",", "|")

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile(r"[^\S\t\n ]|[\x01-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_ACCENTED = re.compile(r".[\u0300-\u036f]{1,3}")
_QUOTED = re.compile(r'(?<![^\n\t,;|]) ?"(?:[^"]|"")*+"(?![^\n\t,;|])')
_EXACT = re.compile(r"#word(?: \((\w+)\))?\t#clue\n")
# Anki's header lines, Excel's note of its delimiter, and the fence around a list from a chat.
_DIRECTIVE = re.compile(
    r'(?m)^(?:#([a-z]+(?: column| matches)?):((?:[\t,; ]*+[^\t,; \n])*+)[\t,; ]*|"?sep=.*|```.*)\n'
)
_HTML = re.compile(r"&nbsp;|<br ?/?>|</div>|\[sound:")
_TAG = re.compile(
    r"(?i)(</?(?:br|div|p|li)\b[^<>]*>|&nbsp;)|<[^<>]*>|\[sound:[^][]*\]|\{\{c\d+::|\}\}"
)
_MARKDOWN = re.compile(r"\*\*|`(?!s\b)|\[(?=[^][]*\]\(http)|\]\(http[^()\s]*\)")
_CONTENT = re.compile(r"[^\W_]|[\u2728-\u2767\U0001f000-\U0001faff]")

# What parts a word from its definition. A hyphen needs a space, or it would cut "well-known".
_MARK = re.compile(
    rf"""(?: (?<=\s)[{DASHES}] | -(?=[\s>-]) | [\u2013\u2014=→] | :(?!//) ) [{DASHES}>=:]*+
    | (?<![:/])[/\\\#~@^<>%$+]{{2,}}+ | \.{{4,}}+
    | (?<=\w\ )(?:\((?:n|v|adj|adv|noun|verb)\.?\) | (?:n|v|adj|adv)\.)(?=\ \w[^()]*+$)""",
    re.VERBOSE,
)
_SEPARATOR = re.compile(rf"[\t;,|] | {_MARK.pattern}", re.VERBOSE)
_AFTER_WORD = re.compile(r"\w++( ?[/\\~^*#@%$+>]++ ?|-(?=\w++ )|  ) *+\w[^/]{2,}$")
_IN_BRACKETS = re.compile(r"^([^(),;:\t=-]++)\(([^() ]++ [^()]++)\)$")
_NUMBER = re.compile(r"\d{1,5} +(?=[^\W\d])")
_LABEL = re.compile(rf"(?i)(\w+ \d{{1,3}}|(?:\w+ )?words)(?:[\t,;]*$| ?[:{DASHES}] +(.*))")
_TITLE = re.compile(r"(?i)\d|\b(?:words?|terms?|vocab\w*|spellings?|list[ae]?)\b")
_HEADING = re.compile(r"#{1,6} |// |[^,;\t]*:[,;\t]*$|(?i:name|date|class) ?:? ?__")


@dataclass
class Table:
    rows: list[list[str]] = field(default_factory=list)
    separator: str = "\t"
    """One of the CSV delimiters, or else the commonest mark, such as a colon, or else empty."""
    aside: list[str] = field(default_factory=list)
    """Titles, headings and remarks."""
    exact: bool = False
    """Whether the form wrote it, so that each row is one word and its clue, as they stand."""
    language: str | None = None
    header: list[str] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    """What each column holds, from the second step. With none, every cell holds words."""
    question: str = ""
    """What to ask the host, if the roles are doubtful."""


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
    if "separator" in told:  # Anki writes nothing but cards below its header.
        above, _, text = text.partition("#separator:")
        table.aside += filter(_CONTENT.search, _DIRECTIVE.sub("", above).split("\n"))
        text = text.partition("\n")[2]
    text = _MARKDOWN.sub("", _DIRECTIVE.sub("", text))
    text = text.translate(str.maketrans("，、；：", ",,;:"))  # noqa: RUF001
    lines = [line.strip(" ") if _CONTENT.search(line) else "" for line in text.split("\n")]
    if "separator" in told:
        lines = list(filter(None, [told.get("columns"), *lines]))
    else:
        lines = _without_headings(_joined(_unfolded(lines), table.aside), table.aside)
        lines = _with_tabs([_IN_BRACKETS.sub(r"\1- \2", line) for line in lines])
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


def _unfolded(lines: list[str]) -> list[str]:
    """Quizlet can put all cards on one line, with a separator of the host's choice after each."""
    line, *others = list(filter(None, lines)) or [""]
    found = [] if others else _SEPARATOR.findall(line)
    for mark, _ in Counter(found).most_common(4):
        cards = [card.strip() for card in line.split(mark) if card.strip()]
        if mark != found[0] and len(cards) > 1 and all(found[0] in card for card in cards):
            return cards
    return lines


def _joined(lines: list[str], aside: list[str]) -> list[str]:
    """Brings each definition that has a line of its own up to its word."""
    filled = list(filter(None, lines))
    blocks = [block.split("\n") for block in "\n".join(lines).strip().split("\n\n")]
    if len(blocks) > 2 and {*map(len, blocks)} == {2} and not any(map(_SEPARATOR.search, filled)):
        return [f"{word.lstrip('# ')}\t{clue}" for word, clue in blocks]
    # Lines may be labelled, as in "Word: otter". A label that comes once may be a word.
    parts = [MARKER.sub("", line, count=1).partition(":") for line in lines]
    uses = Counter(label for label, _, rest in parts if rest)
    kinds = {label: heading(label) if label else "clue" for label in uses if uses[label] > 1}
    order = [kinds[label] for label, _, _ in parts if kinds.get(label) in ("word", "clue")]
    step = -1 if order[:1] + order[-1:] == ["clue", "word"] else 1
    below = [under for line, under in pairwise(filled[:60]) if is_single(line.lstrip("# "))]
    defined = sum(is_prose(line) and not is_single(_SEPARATOR.split(line)[0]) for line in below)
    alternates = defined > 1 and defined * 2 > len(below)

    joined: list[str] = []
    waits = False  # Whether the last line is a word with no definition yet.
    for line, (label, colon, rest) in list(zip(lines, parts, strict=True))[::step]:
        kind = colon and kinds.get(label, "" if label else "clue")
        is_text = alternates and not kind and not line.startswith("#")
        defines = is_text and (is_prose(line) or (waits and " " in bare(line)))
        if waits and (kind == "clue" or defines):
            clue = rest if kind else label + colon + rest
            joined[-1], waits = f"{joined[-1].lstrip('# ').rstrip(':')}: {clue}", False
        elif defines or (kind and kind != "word"):
            aside.append(line)
        elif line or not (waits and (alternates or order)):
            joined.append(rest.strip() if kind == "word" else line)
            waits = bool(line) and not _SEPARATOR.search(bare(joined[-1].lstrip("#")))
    return joined[::step]


def _without_headings(lines: list[str], aside: list[str]) -> list[str]:
    """Sets titles aside, and takes the bullets and numbers off the other lines."""
    filled = list(filter(None, lines))
    numbered = sum(bool(_NUMBER.match(line)) for line in filled) > 1
    rests = [MARKER.sub("", line, count=1) for line in filled]
    rests = [rest[n.end() :] if numbered and (n := _NUMBER.match(rest)) else rest for rest in rests]
    marked = [at for at, line in enumerate(filled) if rests[at] != line]
    last_marked = marked[-1] if len(marked) > 1 and len(marked) * 5 >= len(filled) * 2 else -1
    # In a list in small letters, capitals that come only beside blank lines start its sections.
    apart = {line for pair in pairwise(lines) if "" in pair for line in pair} | {*filled[:1]}
    capitals = {line for line in filled if line[0].isupper()}
    has_sections = capitals <= apart and len(capitals) * 3 <= len(filled) and "" in lines[1:-2]
    kept = []
    for at, (line, below) in enumerate(pairwise([*filled, ""])):
        rest, label = rests[at], _LABEL.fullmatch(line)
        label = label if label and heading(label[1]) else None
        alone = below and rest == line and not _SEPARATOR.search(line.rstrip("\t,;"))
        if label and label[2] and not (label[2].istitle() and "," not in label[2]):
            aside.append(line if is_prose(label[2]) else label[1])
            kept += [] if is_prose(label[2]) else [label[2]]
        elif (
            label
            or (
                rest == line
                and (_HEADING.match(line) or _is_remark(line, aside[-1:] == [filled[at - 1]]))
            )
            or (rest == line and at < last_marked and (alone or at or not _names_columns(line)))
            or (alone and has_sections and line in capitals)
            or (alone and at == 0 and _is_title(line, below))
        ):
            aside.append(line.strip("\t,;"))
        else:
            kept.append(rest)
    return kept


def _is_remark(line: str, is_below_heading: bool) -> bool:
    """Whether a line is a sentence, or a subtitle such as "Short vowels, blends"."""
    start = line.partition(",")[0]
    if not line[0].isupper() or " " not in start or _SEPARATOR.search(start) or is_single(start):
        return False
    return (is_below_heading and ", " in line) or (
        start.count(" ") > 3 and line.endswith((".", "!"))
    )


def _is_title(line: str, below: str) -> bool:
    """Whether a first line is like "Words", "Spanish" or "Year 5 spellings"."""
    if " " in line:
        return line[0].isupper() and _TITLE.search(line) is not None
    return heading(line) not in (None, "clue", "unused") and line != "answer" and not heading(below)


def _names_columns(line: str) -> bool:
    cells = [cell for cell in _SEPARATOR.split(line, maxsplit=40) if cell.strip()]
    return len(cells) > 1 and all(map(heading, cells))


def _with_tabs(lines: list[str]) -> list[str]:
    """Puts a tab for a separator of the host's own, which follows the first word of most lines."""
    found = Counter(first[1] for first in map(_AFTER_WORD.match, lines[:200]) if first)
    for mark, count in found.most_common(1):
        if count > max(1, len(lines[:200]) * 0.7) and not _SEPARATOR.search(mark):
            return [re.sub(re.escape(mark) + " *", "\t", line, count=mark == "-") for line in lines]
    return lines


def _separator(lines: list[str]) -> str:
    """The separator that most lines reach first, so that commas in definitions do not count."""
    lines = [re.sub(r'"[^"]*"|\([^()]*\)(?= ?[-:\t,;])', "x", line) for line in lines[:200]]
    lines = next(([line] for line in lines[:1] if _names_columns(line)), lines)
    if sum("\t" in line.strip() for line in lines) * 4 > len(lines) * 3:
        return "\t"
    votes = Counter(first[0] for first in map(_SEPARATOR.search, lines) if first)
    delimiter = max(DELIMITERS, key=votes.__getitem__)
    marks = Counter({mark: count for mark, count in votes.items() if mark not in DELIMITERS})
    if marks.total() > votes[delimiter]:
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
    mark = _MARK.search(line, 1)
    if not mark or line[: mark.start()].rstrip().endswith((",", ";")):
        return [line]
    return [line[: mark.start()].strip(), line[mark.end() :].strip()]
