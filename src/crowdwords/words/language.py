"""All that differs between the games' languages. Each is a folder of `data/`, read when used.

`docs/contributing.md` describes a folder, and `wordlists/README.md` how its lists are made.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from threading import Lock
from types import MappingProxyType

from crowdwords.words.folding import fold
from crowdwords.words.starters import Starter, read_starters

TIERS = 5
OTHER = "other"
MOST_LETTERS = 32

_DATA = files("crowdwords.words") / "data"
_BATCH_CHARACTERS = 1 << 15


@dataclass(frozen=True)
class NameWords:
    """The words of generated names. Changing them, or their order, renames every player."""

    viewer: str
    """Stands for someone in chat whose own name cannot be shown."""
    pattern: str
    """The order of the two words, such as "{animal} {adjective}"."""
    adjectives: tuple[tuple[str, ...], ...]
    """Each adjective's forms: one for each gender, or one for all."""
    animals: tuple[tuple[str, int], ...]
    """Each animal, with the number of its gender."""

    def __len__(self) -> int:
        return len(self.adjectives) * len(self.animals)

    def __getitem__(self, number: int) -> str:
        """One of the `len(self)` names, with the adjective in the animal's gender."""
        row, column = divmod(number, len(self.adjectives))
        (animal, gender), forms = self.animals[row], self.adjectives[column]
        return self.pattern.format(animal=animal, adjective=forms[gender % len(forms)])


class Language:
    """One language's letters and words. Get one from `language`, so that its lists are shared.

    Every word is folded, unless it is called a spelling. Each list is read when first used.
    """

    def __init__(self, folder: Traversable) -> None:
        self._folder, self._loading = folder, Lock()
        described = tomllib.loads((folder / "language.toml").read_text("utf-8"))
        names = described["names"]
        self.code = folder.name
        self.name: str = described["name"]
        """What its speakers call it."""
        self.alphabet: str = described["alphabet"]
        """At most 32 letters. A letter's place here is its number on the wire."""
        self.keyboard: tuple[str, ...] = tuple(described["keyboard"])
        """The rows of letter keys, from the top."""
        self.articles: tuple[str, ...] = tuple(described["articles"])
        """Spellings that may come before a listed word, to be shown but not typed."""
        self.planets = {self.fold(each): each for each in described["planets"].split()}
        """The eight planets from the sun outwards, each with its spelling."""
        self.name_words = NameWords(
            names["viewer"],
            names["pattern"],
            tuple(tuple(forms.split("/")) for forms in names["adjectives"].split()),
            tuple(
                (animal, gender)
                for gender, animals in enumerate(names["animals"])
                for animal in animals.split()
            ),
        )

    def fold(self, text: str) -> str:
        """Lower-cases `text`, and drops every accent that does not make a letter of its own."""
        return fold(text, self.alphabet)

    def can_spell(self, word: str) -> bool:
        """Whether `word` is one or more letters of the alphabet."""
        return bool(word) and not word.strip(self.alphabet)

    def split_article(self, entry: str) -> tuple[str, str]:
        """Parts "la casa" into "la " and "casa". The first is empty if there is no article."""
        for article in self.articles:
            lead = article if article.endswith("'") else f"{article} "
            start, rest = entry[: len(lead)], entry[len(lead) :].lstrip()
            if rest and start.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'") == lead:
                return start, rest
        return "", entry

    def load(self) -> None:
        """Reads every list now. In a thread, this lets other threads run every few milliseconds."""
        with self._loading:
            _ = self.dictionary, self.answers, self.spellings
            _ = self.blocked, self.unsuitable, self.weights, self.starters

    @cached_property
    def dictionary(self) -> Mapping[str, int]:
        """Every playable word (3-12 letters) with its tier, from 0 (commonest) to 4."""
        tiers: dict[str, int] = {}
        for tier in range(TIERS):
            for batch in self.batches(f"dictionary-{tier}"):
                tiers.update(dict.fromkeys(batch, tier))
        return MappingProxyType(tiers)

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The everyday five-letter words that Crowd Wordle draws from, in sorted order."""
        return tuple(map(self.fold, self._read("answers")))

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """How to show each answer that is not written as it is played: "arbol" is "árbol"."""
        pairs = zip(self.answers, self._read("answers"), strict=True)
        return MappingProxyType({word: spelling for word, spelling in pairs if word != spelling})

    @cached_property
    def blocked(self) -> frozenset[str]:
        """Slurs and obscenities. Match them as whole words: "grape" and "cockpit" are fine."""
        return frozenset(self._read("blocked"))

    @cached_property
    def unsuitable(self) -> frozenset[str]:
        """The dictionary's sexual, drug and insulting terms, which do not suit a class."""
        return frozenset(self._read("unsuitable"))

    @cached_property
    def offensive(self) -> frozenset[str]:
        """What may not be a word of a nickname."""
        return self.blocked | self.unsuitable

    @cached_property
    def weights(self) -> tuple[int, ...]:
        """How often each letter of the alphabet occurs, out of 1,024."""
        return tuple(map(int, self._read("weights")))

    @cached_property
    def starters(self) -> Mapping[str, Starter]:
        """The themed lists with clues, by id."""
        return read_starters((self._folder / "starters.toml").read_text("utf-8"), self.fold)

    def _read(self, name: str) -> list[str]:
        return [line for batch in self.batches(name) for line in batch]

    def batches(self, name: str) -> Iterator[list[str]]:
        """Yields a file's lines a few thousand at a time, since one long call keeps the GIL."""
        with (self._folder / f"{name}.txt").open("r", encoding="utf-8") as file:
            while text := file.read(_BATCH_CHARACTERS) + file.readline():
                yield text.split()


class _OtherLanguage(Language):
    """A language that is known only by a host's list. It has no dictionary and no answers.

    Generated names are English, and so are the blocked words, with a few of other languages.
    """

    def __init__(self, alphabet: str) -> None:
        self._folder, self._loading = _DATA / OTHER, Lock()
        self.code, self.name, self.alphabet = OTHER, "", alphabet
        keys = max(9, -(-len(alphabet) // 3))
        self.keyboard = tuple(alphabet[at : at + keys] for at in range(0, len(alphabet), keys))
        self.articles = ()
        self.planets = {}
        self.name_words = ENGLISH.name_words
        self.dictionary, self.answers, self.spellings = {}, (), {}
        self.unsuitable = frozenset()
        self.starters = {}
        share, rest = divmod(1024, len(alphabet) or 1)
        self.weights = tuple(share + (number < rest) for number in range(len(alphabet)))

    @cached_property
    def blocked(self) -> frozenset[str]:
        return frozenset(filter(self.can_spell, ENGLISH.blocked | self.offensive))

    @cached_property
    def offensive(self) -> frozenset[str]:
        return frozenset(map(self.fold, self._read("blocked")))


@cache
def language_codes() -> tuple[str, ...]:
    """The codes of the built-in languages, such as "en", in alphabetical order."""
    return tuple(
        sorted(each.name for each in _DATA.iterdir() if (each / "language.toml").is_file())
    )


def language(code: str, alphabet: str = "") -> Language:
    """The language with this code. Raises LookupError if there is none.

    Only "other" takes its `alphabet` from the caller.
    """
    return _other(alphabet) if code == OTHER else _built_in(code)


@cache
def _built_in(code: str) -> Language:
    if code not in language_codes():
        raise LookupError(f"The language must be one of {', '.join(language_codes())} or {OTHER}.")
    return Language(_DATA / code)


_other = lru_cache(maxsize=256)(_OtherLanguage)

ENGLISH = language("en")
