from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.search.grid import TRAIL, Grid, GridSpec
from crowdwords.search.paths import MAX_COORDINATE, MIN_COORDINATE, Box, walk
from crowdwords.words.language import ENGLISH
from tests.search.finding import Letters
from tests.vectors import load_vectors

seeds = st.integers(0, 2**32 - 1)
coordinates = st.integers(-40, 40) | st.integers(MIN_COORDINATE, MAX_COORDINATE - 20)
lists = st.lists(st.text("qxzj", min_size=3, max_size=12), max_size=20, unique=True)


def spell_rows(grid, box):
    columns = range(box.x, box.right + 1)
    return [grid.spell((x, y) for x in columns) for y in range(box.y, box.bottom + 1)]


@pytest.mark.parametrize("world", load_vectors("grid"), ids=lambda world: world["name"])
def test_letters_never_change(world):
    grid = Grid(GridSpec(**world["spec"] | {"words": world["spec"]["words"].split()}))
    for frozen in world["boxes"]:
        box = Box(frozen["x"], frozen["y"], len(frozen["rows"][0]), len(frozen["rows"]))
        assert grid.rows(box) == spell_rows(grid, box) == frozen["rows"]


@given(seeds, lists, coordinates, coordinates, st.integers(1, 20), st.integers(1, 20))
def test_a_box_holds_the_letters_of_its_cells(seed, words, x, y, width, height):
    grid, box = Grid(GridSpec.create(seed, words)), Box(x, y, width, height)
    assert grid.rows(box) == spell_rows(grid, box)


def test_the_trail_visits_each_cell_of_a_block_once():
    assert sorted(walk(TRAIL)) == [(x, y) for x in range(8) for y in range(8)]


@given(seeds, lists.filter(bool))
def test_twenty_listed_words_lie_within_32_cells_of_the_origin(seed, words):
    rows = Grid(GridSpec.create(seed, words)).rows(Box(-24, -24, 48, 48))
    assert {found["word"] for found in Letters(rows).find(*words)} == set(words)


def test_listed_words_recur_far_away():
    rows = Grid(GridSpec.create(1, ["zyzzyva", "quizzical"])).rows(Box(10**9, -(10**9), 64, 64))
    counts = Counter(found["word"] for found in Letters(rows).find("zyzzyva", "quizzical"))
    assert min(counts["zyzzyva"], counts["quizzical"]) >= 12


def test_each_planet_occurs_about_once_in_a_chunk():
    rows = Grid(GridSpec.create(1)).rows(Box(-320, -320, 640, 640))
    starts = {
        (found["word"], found["x"], found["y"]) for found in Letters(rows).find(*ENGLISH.planets)
    }
    counts = Counter(word for word, _, _ in starts)
    assert all(counts[planet] >= 12 for planet in ENGLISH.planets)
    assert all(counts[planet] <= 40 for planet in ("mercury", "jupiter", "neptune"))


def test_letters_occur_as_often_as_in_english():
    counts = Counter("".join(Grid(GridSpec.create(1)).rows(Box(0, 0, 512, 512))))
    for letter, weight in zip("abcdefghijklmnopqrstuvwxyz", ENGLISH.weights, strict=True):
        assert counts[letter] / 256 == pytest.approx(weight, rel=0.05, abs=0.5)
