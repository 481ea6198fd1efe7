from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwords.search import puzzles
from crowdwords.search.finder import Finder
from crowdwords.search.puzzles import Hidden, Puzzle
from crowdwords.words.language import ENGLISH, language, language_codes
from crowdwords.words.rows import rude_words_in

DIFFICULTIES = "straight", "bends", "winding"
ANIMALS = ["cat", "otter", "badger", "hedgehog", "owl", "hippopotamus", "mole", "squirrel"]
lists = st.lists(st.text("aeinrst", min_size=3, max_size=12), min_size=1, max_size=30, unique=True)


def fits_a_phone(puzzle):
    return len(puzzle.rows) <= 10 and len(puzzle.rows[0]) <= 12


def letters_of(puzzle):
    return {(x, y): letter for y, row in enumerate(puzzle.rows) for x, letter in enumerate(row)}


@settings(max_examples=60, deadline=None)
@given(lists, st.sampled_from(DIFFICULTIES), st.integers(0, 1000))
def test_any_list_is_hidden_whole_and_any_tracings_solve_it(words, difficulty, seed):
    batches, random = puzzles.split(words), Random(seed)
    assert [word for batch in batches for word in batch] == words
    for batch in batches:
        puzzle = puzzles.deal(random, ENGLISH, batch, difficulty, words)
        assert fits_a_phone(puzzle)
        for each in puzzle.words:
            bends = puzzles.bends_in(each.steps)
            if difficulty == "straight":
                assert set(each.steps) in ({"r"}, {"d"})
            else:
                assert bends == 1 if difficulty == "bends" else bends >= min(len(each.word) - 2, 2)
        tracings = list(Finder(batch).find(letters_of(puzzle)))
        random.shuffle(tracings)
        for word, x, y, steps, _ in tracings:
            assert puzzle.find(x, y, steps).word == word
        assert puzzle.solved
        assert [puzzle.traced(h.x, h.y, h.steps).word for h in puzzle.words] == batch
        cells = [cell for each in puzzle.words for cell in each.cells]
        assert len(cells) == len(set(cells))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("length", range(3, 13))
def test_the_fullest_boards_have_room(length, difficulty):
    batch = puzzles.split([letter * length for letter in "bcdfghjmnpqrvw"] * 4)[0]
    puzzle = puzzles.deal(Random(length), ENGLISH, batch, difficulty)
    assert [each.word for each in puzzle.words] == batch
    assert fits_a_phone(puzzle)


@pytest.mark.parametrize("code", language_codes())
def test_boards_differ_and_spell_nothing_rude(code):
    spoken = language(code)
    dealt = [puzzles.deal(Random(n), spoken, ANIMALS, DIFFICULTIES[n % 3]) for n in range(30)]
    assert len({tuple((h.x, h.y, h.steps) for h in each.words) for each in dealt}) == 30
    assert not any(any(rude_words_in(each.rows, spoken, ANIMALS)) for each in dealt)
    assert puzzles.deal(Random(0), spoken, ANIMALS, "straight") == dealt[0]


@pytest.mark.parametrize("words", [["кот", "собака", "ёжик"], ["aaaaaaaaaaab", "aaa"]])
def test_a_board_of_another_language_has_only_the_lists_letters(words):
    alphabet = "".join(sorted(set("".join(words))))
    puzzle = puzzles.deal(Random(1), language("other", alphabet), words, "winding")
    assert set("".join(puzzle.rows)) == set(alphabet)


def test_words_of_other_boards_are_not_spelled_by_the_random_letters():
    for seed in range(20):
        puzzle = puzzles.deal(Random(seed), ENGLISH, ["jumbo"], "straight", ["tea", "sea", "ten"])
        assert not any(Finder(["tea", "sea", "ten"]).find(letters_of(puzzle)))


def test_a_word_moves_to_where_it_was_traced_unless_another_needs_the_letters():
    def puzzle():
        hidden = [Hidden("cat", 0, 0, "rr"), Hidden("cats", 0, 1, "rrr")]
        return Puzzle(["catx", "cats", "xcat"], hidden)

    assert puzzle().find(1, 2, "rr") == Hidden("cat", 1, 2, "rr", found=True)
    assert puzzle().find(0, 1, "rr") == Hidden("cat", 0, 0, "rr", found=True)
    for x, y in (1, 0), (2, 2), (-4, 0):
        assert puzzle().find(x, y, "rr") is None


def test_a_long_list_is_shared_evenly():
    words = [f"wo{letter}" for letter in "abcdefghijklm"]
    assert [len(batch) for batch in puzzles.split(words)] == [7, 6]
    assert [len(batch) for batch in puzzles.split(words, most=4)] == [4, 4, 4, 1]
    assert puzzles.split([]) == []
