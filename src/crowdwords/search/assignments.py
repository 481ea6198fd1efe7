"""One pupil's puzzle in a lesson: what its words earn, and what they may see of it. Pure."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from random import Random

from msgspec import Struct

from crowdwords.search import puzzles
from crowdwords.search.puzzles import Difficulty, Hidden, Puzzle
from crowdwords.search.views import BoardFind, FirstLetter, PuzzleWord, PuzzleWords
from crowdwords.words.clues import with_blanks
from crowdwords.words.language import Language

WORD_POINTS = 10
HINT_COST = 5
MOST_FOR_SPEED = 10

_MOST_AVOIDED = 200
_split = lru_cache(maxsize=8)(puzzles.split)


class PuzzleRules(Struct, frozen=True):
    """It is stored as JSON, so its fields are a storage format."""

    difficulty: Difficulty = "straight"
    clues_only: bool = False

    def split(self, words: Sequence[str]) -> list[list[str]]:
        """The result is shared, since a class asks about the same words. Do not change it."""
        return _split(tuple(words), puzzles.MOST_CLUES if self.clues_only else puzzles.MOST_WORDS)


class Assignment(Struct):
    """It is stored as JSON, so its fields are a storage format."""

    puzzle: Puzzle
    rules: PuzzleRules
    clues: dict[str, str] = {}
    spellings: dict[str, str] = {}
    points: dict[str, int] = {}
    """What each found word earned."""
    part: int = 1
    """Which of the pupil's boards this is, in their way through the list."""
    earlier_words: int = 0
    earlier_points: int = 0
    later_words: int = 0
    later_boards: int = 0
    outdated: bool = False
    """The host has replaced the list since it was dealt."""

    @classmethod
    def deal(
        cls, random: Random, language: Language, rules: PuzzleRules, words: Sequence[str]
    ) -> "Assignment":
        """The first board of `words`."""
        batch = rules.split(words)[0]
        others = words[:_MOST_AVOIDED]
        return cls(puzzles.deal(random, language, batch, rules.difficulty, others), rules)

    @property
    def score(self) -> int:
        return self.earlier_points + sum(self.points.values())

    def explain(
        self, language: Language, clues: Mapping[str, str], spellings: Mapping[str, str]
    ) -> None:
        """Takes clues and spellings from a list. Under clues only, a clue's own word is blanked."""
        for word in (each.word for each in self.puzzle.words):
            if clue := clues.get(word):
                hides = self.rules.clues_only
                self.clues[word] = with_blanks(clue, word, language) if hides else clue
            if word in spellings:
                self.spellings[word] = spellings[word]

    def worth(self, hidden: Hidden, time_left: float) -> int:
        """`time_left` is a share of the clock, and 0 if there is none."""
        return WORD_POINTS + ceil(MOST_FOR_SPEED * time_left) - HINT_COST * hidden.hinted

    def give_hint(self, index: int) -> None:
        hidden = self.puzzle.words[index]
        hidden.hinted = hidden.hinted or not (hidden.found or self._lacks_clue(hidden))

    def finds(self, left: int, top: int) -> list[BoardFind]:
        return [
            BoardFind(left + h.x, top + h.y, h.steps, h.word, "", None, self.points[h.word])
            for h in self.puzzle.words
            if h.found
        ]

    def shown(self, left: int, top: int) -> PuzzleWords:
        """What the pupil is sent of the list, for a board whose corner is at (left, top)."""

        def entry(hidden: Hidden) -> PuzzleWord:
            word, known = hidden.word, hidden.found or not self.rules.clues_only
            pointed_at = hidden.hinted or self._lacks_clue(hidden)
            return PuzzleWord(
                word=word if known else None,
                spelling=self.spellings.get(word, word) if known else None,
                clue=self.clues.get(word) or None,
                length=len(word),
                found=hidden.found,
                hinted=hidden.hinted,
                first=FirstLetter(left + hidden.x, top + hidden.y, word[0]) if pointed_at else None,
            )

        words = self.puzzle.words
        return PuzzleWords(
            words=list(map(entry, words)),
            difficulty=self.rules.difficulty,
            clues_only=self.rules.clues_only,
            part=self.part,
            parts=self.part + self.later_boards,
            found=self.earlier_words + len(self.points),
            total=self.earlier_words + len(words) + self.later_words,
            points=self.score,
            hint_cost=HINT_COST,
            outdated=self.outdated,
        )

    def _lacks_clue(self, hidden: Hidden) -> bool:
        """Such a word would be anyone's guess, so its first letter is free."""
        return self.rules.clues_only and not self.clues.get(hidden.word)
