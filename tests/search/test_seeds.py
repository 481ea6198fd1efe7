import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from crowdwords.search import seeds
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.live.worlds import open_worlds
from crowdwords.words.language import ENGLISH, language
from crowdwords.words.reader import WordList
from crowdwords.words.rows import rude_words_in


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    monkeypatch.setattr(seeds, "secrets", SimpleNamespace(randbits=Random(1).getrandbits))


def blocked_in(grid):
    rows = grid.rows(seeds.CENTRE)
    text = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
    return {word for word in ENGLISH.blocked if word in text}


async def test_new_worlds_spell_no_blocked_word_in_the_centre(services):
    async with open_worlds(services, twitch=None) as worlds:
        place, _ = await worlds.create({}, WordList(["otter", "heron"], {}, []))
        for code in "main", place.id:
            assert not blocked_in((await worlds.open(code)).checker.grid)


async def test_a_listed_word_may_hold_a_blocked_one():
    grid = Grid(await seeds.GridChooser().choose(ENGLISH, ["class", "grass"]))
    assert blocked_in(grid) == {"ass"}
    assert not any(rude_words_in(grid.rows(seeds.CENTRE), ENGLISH, ["class", "grass"]))


async def test_the_cleanest_is_kept_and_others_run_between_tries(monkeypatch):
    def rude(spec):
        return len(list(rude_words_in(Grid(spec).rows(seeds.CENTRE), ENGLISH)))

    monkeypatch.setattr(seeds, "random_seeds", lambda: range(20))
    choosing, turns = asyncio.create_task(seeds.GridChooser().choose(ENGLISH)), 0
    while not choosing.done():
        await asyncio.sleep(0)
        turns += 1
    assert turns >= 20
    assert rude(choosing.result()) == min(rude(GridSpec.create(seed)) for seed in range(20)) > 0


async def test_an_alphabet_that_cannot_be_clean_is_given_up_soon(monkeypatch):
    endless = iter(range(20_000))
    monkeypatch.setattr(seeds, "random_seeds", lambda: endless)
    await seeds.GridChooser().choose(language("other", "as"), ["sas", "asa"])
    assert next(endless) < 50


@pytest.mark.parametrize("code", ["fr", "pt"])
async def test_the_centre_is_clean_in_the_worlds_own_language(code):
    grid = Grid(await seeds.GridChooser().choose(language(code)))
    assert not any(rude_words_in(grid.rows(seeds.CENTRE), language(code)))
