"""Brings a typed or copied list to one entry on each line, with no bullets and no headings."""

import re
from collections import Counter
from itertools import pairwise

from crowdwords.words.reader.cells import DASHES, MARKER, bare, heading, is_prose, is_single

# What parts a word from its definition. A hyphen needs a space, or it would cut "well-known".
MARK = re.compile(
    rf"""(?: (?<=\s)[{DASHES}] | -(?=[\s>-]) | [\u2013\u2014=→] | :(?!//) ) [{DASHES}>=:]*+
    | (?<![:/])[/\\\#~@^>%$+]{{2,}}+ | \.{{4,}}+  # Quizlet's custom separators, and leaders.
    | (?<=[\w\]/]\ )(?:\((?:n|v|adj|adv|noun|verb)\.?\) | (?:[nva]|v[ti]|adj|adv|prep)\.)
      (?=\ \w[^()]{{0,300}}+$)  # A part of speech, as in a dictionary.""",
    re.VERBOSE,
)
SEPARATOR = re.compile(rf"[\t;,|] | {MARK.pattern}", re.VERBOSE)
# These count only if most lines have the same one after their first word.
_WEAK_MARK = re.compile(
    r"""\w++ ( \ ?[/\\~^*\#@%$+>]++\ ? | -(?=\w++\ ) | \.\ (?=[A-Z]) | [ ]{2}
             | (?<=[a-z])\ (?=[^\0-\u036f])  # A space before another script.
             ) \ *+\w[^/]++$""",
    re.VERBOSE,
)
# An ending before the mark, as in "der Tisch, -e: table", whose comma would part the line.
_ENDING = re.compile(rf"(?<=\w), ?¨?-¨?\w{{0,3}}(?= ?[:=] | [{DASHES}] )")
_IN_BRACKETS = re.compile(r"^([^(),;:\t=-]++)\(([^()]++)\)$")
# A pronunciation or a part of speech, on a line between a word and its definition.
_BELOW_WORD = re.compile(r"(?m)^(\S++\n)(?:(?:/\S+/|noun|verb|adjective)\n){1,2}(?=\S++ \S++ )")
_NUMBER = re.compile(r"\d{1,5} +(?=[^\W\d])")
_LABEL = re.compile(rf"(?i)(\w+ \d{{1,3}}|(?:\w+ )?words)(?:[\t,;]*$| ?[{DASHES}:] +(.*))")
_TITLE = re.compile(r"(?i)\d|\b(?:words?|terms?|vocab\w*|spellings?|list[ae]?)\b")
# Markdown's heading, a comment, a line that ends in a colon, or a worksheet's blank.
_HEADING = re.compile(r"#{1,6} |// |[^,;\t]*:[,;\t]*$|(?i:name|date|class) ?:? ?__")


def entry_lines(lines: list[str], aside: list[str]) -> list[str]:
    """Blank lines come as empty strings. What is left out is added to `aside`."""
    lines = _without_headings(_joined(_unfolded(lines), aside), aside)
    lines = [_IN_BRACKETS.sub(r"\1- \2", _ENDING.sub("", line)) for line in lines]
    found = Counter(first[1] for first in map(_WEAK_MARK.match, lines[:200]) if first)
    for mark, count in found.most_common(1):
        if count > max(1, len(lines[:200]) * 0.7) and not SEPARATOR.search(mark):
            once = mark in ("-", " ", ". ")  # A definition may hold these too.
            return [re.sub(f"{re.escape(mark)} *", "\t", line, count=once) for line in lines]
    return lines


def names_columns(line: str) -> bool:
    cells = [cell for cell in SEPARATOR.split(line, maxsplit=40) if cell.strip()]
    return len(cells) > 1 and all(map(heading, cells))


def _unfolded(lines: list[str]) -> list[str]:
    """Quizlet can put all cards on one line, with a separator of the host's choice after each."""
    line, *others = list(filter(None, lines)) or [""]
    found = [] if others else SEPARATOR.findall(line)
    for mark, _ in Counter(found).most_common(4):
        cards = [card.strip() for card in line.split(mark) if card.strip()]
        if mark != found[0] and len(cards) > 1 and all(found[0] in card for card in cards):
            return cards
    return lines


def _joined(lines: list[str], aside: list[str]) -> list[str]:
    """Brings each definition that has a line of its own up to its word."""
    lines = _BELOW_WORD.sub(r"\1", "\n".join(lines)).split("\n")
    filled = list(filter(None, lines))
    blocks = [block.split("\n") for block in "\n".join(lines).strip().split("\n\n")]
    if len(blocks) > 2 and {*map(len, blocks)} == {2} and not any(map(SEPARATOR.search, filled)):
        return [f"{word.lstrip('# ')}\t{clue}" for word, clue in blocks]
    # Lines may be labelled, as in "Word: otter". A label that comes once may be a word.
    parts = [MARKER.sub("", line).partition(":") for line in lines]
    uses = Counter(label for label, _, rest in parts if rest)
    kinds = {label: heading(label) if label else "clue" for label in uses if uses[label] > 1}
    order = [kinds[label] for label, _, _ in parts if kinds.get(label) in ("word", "clue")]
    step = -1 if order[:1] + order[-1:] == ["clue", "word"] else 1
    below = [under for line, under in pairwise(filled[:60]) if is_single(line.lstrip("# "))]
    defined = [line for line in below if " " in bare(SEPARATOR.split(line.lstrip("-* "))[0])]
    alternates = len(defined) > max(1, len(below) / 2) and any(map(is_prose, defined))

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
            waits = bool(line) and not SEPARATOR.search(bare(joined[-1].lstrip("#")))
    return joined[::step]


def _without_headings(lines: list[str], aside: list[str]) -> list[str]:
    """Sets titles aside, and takes the bullets and numbers off the other lines."""
    filled = list(filter(None, lines))
    numbered = sum(bool(_NUMBER.match(line)) for line in filled) > 1
    rests = [MARKER.sub("", line) for line in filled]
    rests = [rest[n.end() :] if numbered and (n := _NUMBER.match(rest)) else rest for rest in rests]
    marked = [at for at, line in enumerate(filled) if rests[at] != line]
    last_marked = marked[-1] if len(marked) > 1 and len(marked) * 5 >= len(filled) * 2 else -1
    # In a list in small letters, capitals that come only beside blank lines start its sections.
    apart = {line for pair in pairwise(lines) if "" in pair for line in pair} | {*filled[:1]}
    capitals = {line for line in filled if line[0].isupper()}
    has_sections = capitals <= apart and len(capitals) * 3 <= len(filled) and "" in lines[1:-2]
    kept = []
    for at, (line, below) in enumerate(pairwise([*filled, ""])):
        label = _LABEL.fullmatch(line)
        name, after = label.groups("") if label and heading(label[1]) else ("", "")
        alone = below and not SEPARATOR.search(line.rstrip("\t,;"))
        if rests[at] != line:
            kept.append(rests[at])
        elif after and not is_prose(after) and ("," in after or not after.istitle()):
            aside.append(name)  # As in "Week 1: otter, heron".
            kept.append(after)
        elif (
            name
            or _HEADING.match(line)
            or _is_remark(line, is_below_heading=aside[-1:] == [filled[at - 1]])
            or (at < last_marked and (at or not names_columns(line)))
            or (at < 4 and re.match("(?:Name|Date|Class|Teacher):", line) and ":" not in filled[-1])
            or (alone and has_sections and line in capitals)
            or (alone and at == 0 and _is_title(line, below))
        ):
            aside.append(line.strip("\t,;"))
        else:
            kept.append(line)
    return kept


def _is_remark(line: str, is_below_heading: bool) -> bool:
    """Whether a line is a sentence, or a subtitle such as "Short vowels, blends"."""
    start = line.partition(",")[0]
    if not line[0].isupper() or " " not in start or SEPARATOR.search(start) or is_single(start):
        return False
    is_sentence = start.count(" ") > 3 and line.endswith((".", "!"))
    return is_sentence or (is_below_heading and ", " in line)


def _is_title(line: str, below: str) -> bool:
    """Whether a first line is like "Words", "Spanish" or "Year 5 spellings"."""
    if " " in line:
        return line[0].isupper() and _TITLE.search(line) is not None
    return heading(line) not in (None, "clue", "unused") and line != "answer" and not heading(below)
