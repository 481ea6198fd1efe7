"""The second step: which columns of a table hold the words, and which their clues."""

import re

from crowdwords.text import t
from crowdwords.words.language import OTHER
from crowdwords.words.reader.cells import WEAK, bare, heading, is_prose, is_single, without_articles
from crowdwords.words.reader.evidence import SAMPLE_ROWS, Sample
from crowdwords.words.reader.tables import DELIMITERS, Table

_MOST_COLUMNS = 40
# A pronunciation, a link or a file's name.
_NO_CLUE = re.compile(
    r"[\u0250-\u02ff]|(?:^| )/[^/]+/|^\[.*\]$|^https?://|[{}]|\.(?:mp3|png|jpe?g)$"
)


def choose_columns(table: Table, code: str | None) -> None:
    """Takes out the table's header, and gives it roles. `code` is the game's language, if known."""
    if (at := _header_row(table)) >= 0:
        table.aside += [", ".join(filter(None, row)) for row in table.rows[:at]]
        table.header = table.rows[at]
        table.rows = [row for row in table.rows[at:] if row != table.header]
    if not 1 < max(map(len, [table.header, *table.rows[:SAMPLE_ROWS]])) <= _MOST_COLUMNS:
        return
    columns = [
        Sample(
            without_articles(cells, OTHER if heading(name) == OTHER else code),
            None if name.lower() in WEAK else heading(name),
            at,
        )
        for at, (name, *cells) in enumerate(table.columns(SAMPLE_ROWS))
    ]
    words, clues = _choose(table, columns, code)
    leading = filter(None, table.header[: words[0].at + 1])
    if table.header and not (any(c.kind for c in words + clues) and all(map(heading, leading))):
        table.aside.append(", ".join(filter(None, table.header)))
    if table.header or table.question or clues or len(table.rows) > 1:
        table.roles = [
            "word" if c in words else "clue" if c in clues else "unused" for c in columns
        ]


def _choose(table: Table, columns: list[Sample], code: str | None) -> tuple[list[Sample], ...]:
    """The columns of words, and those of their clues."""
    named, named_clues = ([c for c in columns if c.kind == kind] for kind in ("word", "clue"))
    if named and (named_clues or len(named) > 1):
        return named[: len(named_clues) or None], named_clues[: len(named)]
    live = [each for each in columns if each.variety]
    live = live if any(each.singles for each in live) else columns  # A list may be of grammar.
    word = _word_column(named or [each for each in live if each.kind != "clue"] or live, code)
    others = [each for each in live if each is not word and each.share(_NO_CLUE.search) < 0.5]
    if not others:
        return [word], []
    scores = {each: _clue_score(each, word) for each in others}
    clue = max(others, key=scores.__getitem__)
    if table.separator == ":" and _are_groups(word, clue):
        table.question = t("The words after each colon were read as the list. Is that right?")
        table.aside += [row[0] for row in table.rows if len(row) > 1]
        table.rows = [row if len(row) > 1 else ["", *row] for row in table.rows]
        return [clue], []

    many = len(table.rows) > 1
    is_marked = table.separator not in DELIMITERS and len(columns) == 2
    is_told = clue.kind or table.are_cards or is_marked
    are_words = word.singles and clue.singles * clue.variety > 0.35
    translates = are_words and (many or is_told) and word.differs_from(clue)
    is_wordier = many and clue.phrases > word.phrases + 0.5
    defines = is_wordier or clue.share(is_prose) * clue.variety > 0.3
    if translates or is_told or (defines and (many or len(live) == 2 or not live[-1].singles)):
        if translates:
            is_chosen = code and code in (word.kind, word.language)
            may_swap = not is_chosen and any(each.playable for each in others)
        else:
            may_swap = clue.at < word.at and clue.playable > 0 and not clue.kind
        has_rival = not clue.kind and sum(scores[c] > scores[clue] - 0.15 for c in others) > 1
        if has_rival or (may_swap and not named):
            table.question = t("Are these the words to play, with the other column as clues?")
        return [word], [clue]
    # Repeats are usual among words, so only a column of few values is left out.
    listed = [c for c in live if len(c.filled) < 3 or len(set(c.filled)) * 2 > len(c.filled)]
    listed = [word] if table.header else listed or live
    if many and (len(listed) < len(live) or (len(live) == 2 and all(clue.cells))):
        table.question = t("No column was read as clues. Is that right?")
    return listed, []


def _word_column(columns: list[Sample], code: str | None) -> Sample:
    """The first column that holds words, unless a later one is in the game's language."""
    scores = [each.playable * each.variety**2 * (2 + max(each.fits.values())) for each in columns]
    good = [c for c, score in zip(columns, scores, strict=True) if score >= max(scores) * 0.55]
    if titled := [each for each in (columns if code else good) if each.kind == (code or "en")]:
        return titled[0]
    if code == OTHER and (foreign := [each for each in good if each.language == OTHER]):
        return foreign[0]
    # A column that no dictionary knows may hold names, or be in a language that has none here.
    wanted = (code, None) if code in ("en", OTHER) else (code,)
    return next((each for each in good if code and each.language in wanted), good[0])


def _clue_score(column: Sample, word: Sample) -> float:
    """Prefers varied text beside the words that does not give them away, as examples do."""
    pairs = zip(word.cells, column.cells, strict=True)
    telling = sum(bool(text) and bare(text).lower()[:5] in clue.lower() for text, clue in pairs)
    translates = column.singles > 0.5 and column.differs_from(word)
    says_more = column.kind or column.phrases > 0.5 or translates
    distance = column.at - word.at if column.at > word.at else 3 + word.at - column.at
    score = column.variety * (1 - 0.7 * telling / max(len(word.cells), 1))
    headed = 1 if column.kind == "clue" else 0.3 if column.kind else 0
    return score * (1 if says_more else 0.5) + headed - 0.03 * distance


def _are_groups(labels: Sample, rest: Sample) -> bool:
    """Whether the lines are like "Animals: horse, sheep, tiger"."""
    counts = [cell.count(",") + 1 for cell in rest.filled]
    pieces = Sample([piece for cell in rest.filled for piece in cell.split(",")])
    are_lists = max(counts, default=0) > 2 and counts.count(1) * 2 < len(counts)
    return are_lists and pieces.singles >= 0.75 and labels.share(str.istitle) > 0


def _header_row(table: Table) -> int:
    """The row that names the columns, or -1."""
    rows = [[cell for cell in row[:_MOST_COLUMNS] if cell] for row in table.rows[:20]]
    best, most, is_sheet = -1, 0, table.separator in DELIMITERS
    for at, cells in enumerate(rows[:12]):
        named = sum(heading(cell) is not None for cell in cells)
        body = [cell for row in rows[at + 1 : at + 6] for cell in row]
        if len(cells) > 1 and named > most and _is_header(cells, body, is_sheet):
            best, most = at, named
        if len(cells) > 1 and cells[0].islower() and is_single(cells[0]):
            break  # Titles have capitals, so the list has begun.
    return 0 if best < 0 and is_sheet and _has_own_labels(rows) else best


def _has_own_labels(rows: list[list[str]]) -> bool:
    """Whether labels such as "Planet, Fact" stand above numbers or definitions."""
    if len(rows) < 3 or len(rows[0]) < 2 or not all(map(str.isalpha, rows[0])):
        return False
    are_titles = all(cell[0].isupper() for cell in rows[0])
    return all(
        any(c.isdigit() or (are_titles and (is_prose(c) or row[0].islower())) for c in row)
        for row in rows[1:]
    )


def _is_header(cells: list[str], body: list[str], is_sheet: bool) -> bool:
    if sum(heading(cell) not in (None, "word", "clue", "unused") for cell in body) * 2 > len(body):
        return False  # It is a list of the names of languages.
    kinds = list(map(heading, cells))
    telling = [c for c in cells if c.lower() not in WEAK and not c[-1].isdigit()]
    strong = sum(heading(cell) not in (None, "unused") for cell in telling)
    alike = all(is_single(c) and c[0].isupper() == cells[0][0].isupper() for c in cells + body)
    if not (unknown := kinds.count(None)):
        is_clear = not alike or len(cells) == 2 or strong > 1 or "word" in cells
        return is_clear and set(kinds) != {"unused"}
    few_unknown = unknown * 2 < len(cells) or (not alike and unknown < strong * 4)
    # A row such as "term, a part of the school year" is an entry.
    is_entry = any(map(is_prose, cells)) and cells[0][0].isupper() == "".join(body)[:1].isupper()
    return is_sheet and few_unknown and bool(body) and strong >= (2 if is_entry else 1)
