"""Builds English definitions from WordNet 3.0, by the recipe in wordlists/README.md."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from crowdwords.words.language import ENGLISH
from words import files
from words.english import plurals

WORDNET = Path("/usr/share/wordnet")
LONGEST = 90
# The digits that stand for each part of speech in a sense key. 5 is a "satellite" adjective.
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
# A sense is left out if it is filed under one of these usages or topics.
BAD_LABELS = {"ethnic_slur", "disparagement", "obscenity", "slang", "street_name", "trade_name"}
SHORT_BASES = {("be", "verb"), ("do", "verb"), ("go", "verb"), ("ox", "noun"), ("ax", "noun")}
# The words that would make a gloss unsuitable, though they are innocent in the dictionary.
BAD_GLOSS = re.compile(
    r"\b(?:offensive (?:term|name|word)|derogatory|disparag|pejorative|slur|slang|vulgar|obscen"
    r"|sex|homosex|intercourse|genital|copulat|erotic|promiscu|prostitut|street name|racial"
    r"|negro|caucas|mongol|retard|subnormal|effeminate|illicit|narcotic|marijuana|suicid"
    r"|(?:black|white) (?:person|people|man|men|woman|race)|(?:dark|light)-skinned"
    r"|(?:ugly|unattractive|unpleasant|attractive|loose|immoral|old|fat) (?:\w+ )?(?:woman|girl))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sense:
    part: str
    uses: int
    """How often it occurs in WordNet's tagged texts."""
    text: str


def rows(name: str) -> Iterator[str]:
    """A file's lines, without the licence at its top."""
    lines = (WORDNET / name).read_text("utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def shortened(gloss: str) -> str:
    """The first clause, without asides or examples. It is empty if it cannot be made short."""
    text = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0])
    text = re.split("[;:]|--| - ", text)[0].replace("`", "'").strip(" ,.")
    text = re.sub(r",? e\.g\.?(?= |$)", "", text)
    # What follows these words adds detail, so the sentence can end before them.
    for cut in reversed([*re.finditer(r",? (?:especially|usually|typically|such as) ", text)]):
        if len(text) > LONGEST and cut.start() > 25:
            text = re.sub(r" (?:and|or|but|that|is|are|with|of|a|an)$", "", text[: cut.start()])
    return text if len(text) <= 2 * LONGEST and not re.search("[()]", text) else ""


def is_clean(gloss: str) -> bool:
    words = set(re.findall("[a-z]+", gloss.lower()))
    return not (words & ENGLISH.blocked or words & ENGLISH.unsuitable or BAD_GLOSS.search(gloss))


def read_senses() -> dict[str, list[Sense]]:
    """Each word's senses in WordNet's order. One that must not be shown has no text."""
    synsets = {
        (part, line[:8]): line.partition(" | ") for part in PARTS for line in rows(f"data.{part}")
    }
    bad = {
        offset
        for (part, offset), (head, _, _) in synsets.items()
        if part == "noun" and BAD_LABELS & set(head.split())
    }
    uses = {}
    for key, rank, tagged in map(str.split, rows("cntlist.rev")):
        word, _, kind = key.partition("%")
        part = next(part for part, digits in PARTS.items() if kind[0] in digits)
        uses[word, part, int(rank)] = int(tagged)

    senses = defaultdict(list)
    for part in PARTS:
        for word, _, count, *rest in map(str.split, rows(f"index.{part}")):
            for number, offset in enumerate(rest[-int(count) :], 1):
                head, _, gloss = synsets[part, offset]
                # A proper name is capitalised here, or is an instance ("@i") of something.
                if " @i " in head or not re.search(rf" {re.escape(word)}[ (]", head[14:]):
                    continue
                is_labelled = bad & set(re.findall(r";[uc] (\d{8}) n", head))
                is_fit = not is_labelled and is_clean(gloss.partition('"')[0])
                text = shortened(gloss) if is_fit else ""
                if text and part == "verb":
                    text = "to " + text.removeprefix("to ")
                senses[word].append(Sense(part, uses.get((word, part, number), 0), text))
    return senses


def commonest(senses: list[Sense]) -> Sense | None:
    """The most used of those that may be shown. WordNet's order settles a tie."""
    return max((sense for sense in senses if sense.text), key=lambda s: s.uses, default=None)


def parts_of(written: str) -> tuple[str, ...]:
    """The parts of speech that a written definition may have, by its first word."""
    first = written.partition(" ")[0]
    if first == "to":
        return ("verb",)
    return ("noun",) if first in ("a", "an", "the") else ("noun", "adj")


def regular_forms(word: str, part: str) -> Iterator[str]:
    """WordNet lists the others, such as those that double a letter, as exceptions."""
    if part in ("noun", "verb"):
        yield from plurals(word)
    if part == "noun" and word.endswith("man"):
        yield word[:-3] + "men"
    for ending in {"verb": ("ed", "ing"), "adj": ("er", "est")}.get(part, ()):
        yield word.removesuffix("e") + ending
        if word.endswith(("ee", "oe", "ye")) and ending == "ing":
            yield word + ending


def build() -> None:
    if not (WORDNET / "data.noun").exists():
        sys.exit("Definitions are built from WordNet 3.0: install Debian's wordnet-base package.")
    senses = read_senses()
    lines = (files.CURATED / "en/definitions.txt").read_text("utf-8").splitlines()
    written = {word: text.strip() for word, _, text in (line.partition(":") for line in lines)}
    unfit = ENGLISH.blocked | ENGLISH.unsuitable

    bases: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for part in PARTS:
        for form, *words in map(str.split, rows(f"{part}.exc")):
            bases[form] += [(word, part) for word in words]
    for word, its in senses.items():
        for part in dict.fromkeys(sense.part for sense in its):
            for form in regular_forms(word, part):
                bases[form].append((word, part))

    def inherited(base: str, part: str) -> Sense | None:
        if base in unfit or not (base in ENGLISH.dictionary or (base, part) in SHORT_BASES):
            return None
        if base in written and part in parts_of(written[base]):
            return Sense(part, sys.maxsize, f"{written[base]}\t{base}")
        best = commonest([sense for sense in senses.get(base, []) if sense.part == part])
        return best and Sense(part, best.uses, f"{best.text}\t{base}")

    def definition(word: str) -> str:
        if word in written:
            return written[word]
        own = commonest(senses.get(word, []))
        borrowed = commonest([sense for base in bases[word] if (sense := inherited(*base))])
        # The own senses of a plural such as "dogs" are rare ones, unless the texts use them.
        is_plural = word.endswith("s") and not word.endswith("ss") and word not in answers
        if own and borrowed and is_plural and borrowed.uses and not own.uses:
            own = None
        chosen = own or borrowed
        return chosen.text if chosen else ""

    answers = set(ENGLISH.answers)
    defined = ((word, definition(word)) for word in sorted(ENGLISH.dictionary.keys() - unfit))
    files.write(files.DATA / "en/definitions.txt", (f"{w}\t{text}" for w, text in defined if text))
