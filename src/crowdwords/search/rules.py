"""Which paths count as words, what they are worth, and which achievements they earn. Pure.

A player's achievements are stored as a bit mask, by their position in ACHIEVEMENTS, so new ones
must be added at the end.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from crowdwords.search.chunks import cell_key
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.messages import Achievement
from crowdwords.search.paths import MIN_LETTERS, Cell, NotAPath, offsets, trace, unpack_steps
from crowdwords.text import t
from crowdwords.words.language import Language

_BY_LENGTH = (1, 2, 4, 6, 9, 12, 16, 20, 25, 30)
RAREST_TIER = 4
FIRST_FINDER_BONUS = 5
LONGEST_PAUSE = 30 * 60


def worth(word: str, tier: int) -> int:
    """Returns the points before any bonus. The rarest words score three times the commonest."""
    return (_BY_LENGTH[len(word) - MIN_LETTERS] * (2 + tier) + 1) // 2


def points(base: int, first: bool) -> int:
    return base + FIRST_FINDER_BONUS * first


def seconds_played(claims: Iterable[tuple[int, int]]) -> int:
    """Returns how long play took, from one or more pairs of a claim's time and its player.

    Pauses longer than LONGEST_PAUSE are left out. So are the sittings that one player had alone
    before anybody else came, since that is a host trying the world out.
    """
    ordered = sorted(claims)
    opener, alone, seconds = ordered[0][1], True, 0
    trial = 0
    for (before, _), (at, player) in pairwise(ordered):
        if at - before <= LONGEST_PAUSE:
            seconds += at - before
        elif alone:
            trial = seconds
        alone = alone and player == opener
    return seconds if alone else seconds - trial


class NotAWord(ValueError):
    """The error's text is for a player. It leaves out the letters, which may be offensive."""


class Attempt(Struct, frozen=True, gc=False):
    """A claim whose path and word have been checked. Its cells may still turn out to be taken."""

    key: int
    shape: int
    word: str
    player: int
    retry_id: int
    worth: int
    achievements: int
    """The achievements that it earns by itself."""
    planet: int = 0
    """The bit of the planet that it names, or 0."""
    hinted: bool = False
    ink: int = 0


class WordChecker:
    def __init__(self, spec: GridSpec, language: Language, also: Iterable[str] = ()) -> None:
        """`also` has words of an earlier list, which still count as listed words do."""
        self.language = language
        self.grid = Grid(spec)
        self.spell: Callable[[list[Cell]], str] = self.grid.spell
        """Reads the letters along a path. A world that plays matches reads its boards instead."""
        self.listed = frozenset(spec.words if spec.gathered else ())
        self._hosts = self.listed.union(also)
        self._tiers = language.dictionary
        self._planet_bits = {planet: 1 << at for at, planet in enumerate(language.planets)}

    def check(
        self, x: int, y: int, shape: int, player: int, retry_id: int = 0, strict: bool = False
    ) -> Attempt:
        """Reads the word along a path, and scores it. Raises NotAPath or NotAWord."""
        word = self.spell(trace(x, y, shape))
        if " " in word:
            raise NotAPath(t("The path leaves the board."))
        tier = self._tiers.get(word)
        planet = self._planet_bits.get(word, 0)
        # A dictionary may lack a planet, which is a name.
        rarity = RAREST_TIER if word in self._hosts or (planet and tier is None) else tier
        if rarity is None:
            raise NotAWord(t("That is not in the dictionary."))
        if strict and word in self.language.unsuitable and word not in self._hosts:
            raise NotAWord(t("That word is not allowed in this world."))
        achievements = earned_by_find(x, y, shape, word, tier)
        return Attempt(
            cell_key(x, y), shape, word, player, retry_id, worth(word, rarity), achievements, planet
        )


ACHIEVEMENTS = (
    Achievement("first_word", "First word", "Claim a word."),
    Achievement("collector", "Collector", "Hold 25 words."),
    Achievement("lexicon", "Walking dictionary", "Hold 500 words."),
    Achievement("pioneer", "Pioneer", "Be the first to find 10 different words."),
    Achievement("long_word", "Mouthful", "Claim a word of 8 letters or more."),
    Achievement("rare_word", "Rare bird", "Claim one of the rarest words in the dictionary."),
    Achievement("explorer", "Explorer", "Claim a word 10,000 cells from the centre."),
    Achievement("astronomer", "Astronomer", "Find all eight planets."),
    Achievement("arrow", "Straight as an arrow", "Claim a word of 5 or more with no bend."),
    Achievement("corkscrew", "Corkscrew", "Claim a word of 7 or more that turns at every letter."),
    Achievement("full_circle", "Full circle", "Claim a word of 6 or more that ends by its start."),
    Achievement("palindrome", "Both ways", "Claim a palindrome of 4 letters or more."),
    Achievement("edge", "Edge of the world", "Claim a word two billion cells from the centre."),
)
HIDDEN_ACHIEVEMENTS = frozenset({"astronomer", "corkscrew", "full_circle", "palindrome", "edge"})

_BIT = {achievement.id: 1 << position for position, achievement in enumerate(ACHIEVEMENTS)}
_ALL_PLANETS = 0b1111_1111


def earned_by_find(x: int, y: int, shape: int, word: str, tier: int | None) -> int:
    """Returns what one claim earns by itself. `tier` is None if the dictionary lacks the word."""
    distance = max(abs(x), abs(y))
    return (
        _earned_by_shape(shape)
        | _BIT["rare_word"] * (tier == RAREST_TIER)
        | _BIT["palindrome"] * (len(word) >= 4 and word == word[::-1])
        | _BIT["explorer"] * (distance >= 10_000)
        | _BIT["edge"] * (distance >= 2_000_000_000)
    )


def earned_by_totals(words: int, firsts: int, planets: int) -> int:
    return (
        _BIT["first_word"] * (words >= 1)
        | _BIT["collector"] * (words >= 25)
        | _BIT["lexicon"] * (words >= 500)
        | _BIT["pioneer"] * (firsts >= 10)
        | _BIT["astronomer"] * (planets == _ALL_PLANETS)
    )


def is_secret(achievement: Achievement, earned: int, planets: int) -> bool:
    """A hidden achievement is told once it is earned, and the planets' with the first planet."""
    is_begun = achievement.id == "astronomer" and planets
    return achievement.id in HIDDEN_ACHIEVEMENTS and not (earned & _BIT[achievement.id] or is_begun)


def achievements_in(mask: int) -> list[Achievement]:
    return [achievement for achievement in ACHIEVEMENTS if mask & _BIT[achievement.id]]


def achievements_of(language: Language) -> list[Achievement]:
    """Those that can be earned in a language. Two of them need a dictionary."""
    beyond_reach = () if language.dictionary else ("rare_word", "astronomer")
    return [achievement for achievement in ACHIEVEMENTS if achievement.id not in beyond_reach]


def planets_in(mask: int, language: Language) -> list[str]:
    return [planet for at, planet in enumerate(language.planets) if mask & 1 << at]


@lru_cache(maxsize=4096)
def _earned_by_shape(shape: int) -> int:
    cells = offsets(shape)
    turns = sum(before != after for before, after in pairwise(unpack_steps(shape)))
    return (
        _BIT["long_word"] * (len(cells) >= 8)
        | _BIT["arrow"] * (len(cells) >= 5 and turns == 0)
        | _BIT["corkscrew"] * (len(cells) >= 7 and turns == len(cells) - 2)
        | _BIT["full_circle"] * (len(cells) >= 6 and sum(map(abs, cells[-1])) == 1)
    )
