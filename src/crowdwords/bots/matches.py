"""How a bot plays a match of the word search: about as quickly and as well as a person."""

import asyncio
from functools import lru_cache
from random import Random

from crowdwords.bots.vocabulary import known_words
from crowdwords.client import Cell, Find, Finder, World
from crowdwords.words.language import Language

_LONGEST_SEEN = 6


@lru_cache(maxsize=16)
def _finder(language: Language, listed: tuple[str, ...]) -> Finder:
    """The host's words are left to people, unless no others count."""
    common = (word for word in known_words(language) if language.dictionary[word] == 0)
    return Finder([word for word in common if len(word) <= _LONGEST_SEEN] or listed)


def choose(
    letters: dict[Cell, str], random: Random, language: Language, listed: tuple[str, ...] = ()
) -> Find | None:
    """Prefers a word of four or five letters, and leaves the longest to people."""
    finds = list(_finder(language, listed).find(letters))
    weights = [{4: 4, 5: 3}.get(len(find.word), 1) for find in finds]
    return random.choices(finds, weights)[0] if finds else None


async def play_matches(world: World, random: Random) -> None:
    seconds_a_word = random.uniform(9, 20)

    def can_play() -> bool:
        match, board = world.status["match"], world.board
        return match["phase"] == "play" and board is not None and board["match"] == match["number"]

    while True:
        # Without a lobby the first claim starts the clock, and that is left to a person.
        await world.until(lambda: can_play() and world.status["match"]["ms_left"] is not None)
        await asyncio.sleep(seconds_a_word * random.uniform(0.3, 1.7))
        letters = world.free_letters_on_board() if can_play() else {}
        if find := choose(letters, random, world.language, world.grid.spec.words):
            await world.claim(find.x, find.y, find.steps)
