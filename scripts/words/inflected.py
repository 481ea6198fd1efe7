"""Builds a language from a spelling dictionary and wordfreq. English has its own recipe."""

import math
import re
import tomllib
from collections import Counter
from collections.abc import Container, Iterable
from itertools import islice

import simplemma
from wordfreq import get_frequency_dict

from crowdwords.words.folding import fold
from crowdwords.words.language import Language
from words import sources
from words.files import CURATED, DATA, curated, write

# The rank at which each tier ends. Past 349,525 words, the dictionary's table would grow once more,
# in a single step that keeps the GIL for twice as long.
_TIER_ENDS = (6_000, 25_000, 50_000, 100_000, 340_000)
# Words up to this length are never cut, since they are what Wordle's players guess.
_SHORT = 5
# A word that is this many times commoner in English owes its rank to English text.
_FOREIGN_RATIO = 8
# Such words, and names, count as no commoner than this, so that boards and hints pass them over.
_DEMOTED = 1e-6
_NEVER_SEEN = 1e-9


class Vocabulary:
    """Every word that a language's sources know, before any is cut or blocked."""

    def __init__(self, language: Language, families: Iterable[tuple[str, set[str]]]) -> None:
        self.language = language
        self._frequencies = get_frequency_dict(language.code)
        self.bases: dict[str, set[str]] = {}
        """The base forms of each spelling."""
        extra = self.curated("extra-words")
        for source in families, ((word, {word}) for word in extra):
            for base, forms in source:
                for form in forms:
                    if len(form) <= 12:
                        self.bases.setdefault(form, set()).add(base)
        self.spellings: dict[str, list[str]] = {}
        """The spellings of each folded word."""
        for spelling in sorted(self.bases):
            word = language.fold(spelling)
            # What has no vowel is an abbreviation.
            if language.can_spell(word) and re.search("[aeiouy]", fold(word)):
                self.spellings.setdefault(word, []).append(spelling)

    def curated(self, name: str) -> set[str]:
        return curated(self.language.code, name)

    def frequency(self, spelling: str) -> float:
        return float(self._frequencies.get(spelling.casefold(), 0))

    def grown_list(self, name: str) -> set[str]:
        """A curated list's stems, their forms, and the words that match its parts, all folded."""
        stems = self.curated(f"{name}-stems")
        parts = re.compile("|".join(sorted(self.curated(f"{name}-parts"))) or "^$")
        forms = {
            spelling
            for spelling, bases in self.bases.items()
            if not stems.isdisjoint(bases) or parts.search(spelling)
        }
        return set(filter(self.language.can_spell, map(self.language.fold, stems | forms)))

    def blocked(self) -> set[str]:
        """Also holds "moese" and "mose" for "möse", unless such a form is a word of its own."""
        blocked = self.grown_list("block") - self.curated("allow")
        digraphs = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ñ": "ny"})
        retyped = {form for word in blocked for form in (fold(word), word.translate(digraphs))}
        return blocked | (retyped - self.spellings.keys() - self.curated("allow"))

    def ranked(self, words: Iterable[str], names: Container[str] = ()) -> list[str]:
        """Commonest first. Words that wordfreq lacks follow, by length and their base's rank."""
        english = get_frequency_dict("en")

        def rank(word: str) -> tuple[int, float, str]:
            spellings = self.spellings[word]
            if seen := sum(map(self.frequency, spellings)):
                borrowed = sum(english.get(each, 0) for each in spellings) > _FOREIGN_RATIO * seen
                return 0, -(min(seen, _DEMOTED) if borrowed or word in names else seen), word
            base = max(self.frequency(base) for each in spellings for base in self.bases[each])
            rarity = len(word) / 2 - math.log10(base or _NEVER_SEEN)
            return (1 if len(word) <= _SHORT else 2), round(rarity, 6), word

        return sorted(words, key=rank)

    def answer_candidates(self) -> Iterable[tuple[str, str]]:
        """Yields the five-letter base forms, commonest first, each folded and as it is spelled."""
        for word in self.ranked(word for word in self.spellings if len(word) == 5):
            spelling = max(self.spellings[word], key=self.frequency)
            base = simplemma.lemmatize(spelling, self.language.code)
            if base.lower() == spelling and spelling in self.bases[spelling]:
                yield word, base


def letter_weights(alphabet: str, words: Iterable[str]) -> list[int]:
    """Shares 1,024 among the letters by how often `words` use them. Each gets at least one."""
    counts = Counter("".join(words))
    weights = dict.fromkeys(alphabet, 1)
    for _ in range(1024 - len(alphabet)):
        weights[max(alphabet, key=lambda letter: counts[letter] / (weights[letter] + 0.5))] += 1
    return list(weights.values())


def build(language: Language) -> None:
    code, folder = language.code, DATA / language.code
    recipe = tomllib.loads((CURATED / code / "sources.toml").read_text("utf-8"))
    packages = recipe["hunspell"]
    vocabulary = Vocabulary(language, sources.families(code, packages))
    blocked = vocabulary.blocked()
    playable = {word for word in vocabulary.spellings if 3 <= len(word) <= 12}
    playable -= blocked | curated(code, "junk")
    ranked = vocabulary.ranked(playable, curated(code, "names"))[: _TIER_ENDS[-1]]
    unsuitable = (vocabulary.grown_list("unsuitable") & set(ranked)) - curated(code, "suitable")

    # Counted before the exclusions, so that excluding a word never admits one that is unread.
    answers = dict(islice(vocabulary.answer_candidates(), recipe["answer_candidates"]))
    answers |= {language.fold(spelling): spelling for spelling in curated(code, "extra-answers")}
    everyday = set(ranked[: _TIER_ENDS[2]]) - unsuitable
    everyday -= curated(code, "not-answers") | curated(code, "names")

    for tier, (start, end) in enumerate(zip((0, *_TIER_ENDS), _TIER_ENDS, strict=False)):
        write(folder / f"dictionary-{tier}.txt", sorted(ranked[start:end]))
    write(folder / "answers.txt", (answers[word] for word in sorted(answers.keys() & everyday)))
    write(folder / "blocked.txt", sorted(blocked))
    write(folder / "unsuitable.txt", sorted(unsuitable))
    write(folder / "weights.txt", letter_weights(language.alphabet, ranked[: _TIER_ENDS[0]]))
    sources.write_notices(packages, recipe.get("licences", []))
