import pytest

from crowdwords.search.assignments import without
from crowdwords.search.finder import Finder
from crowdwords.words.language import language


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cat", "Cats catch mice, says the CAT.", "___ catch mice, says the ___."),
        ("cancion", "Una canción o cancioncita", "Una ___ o ___"),
        ("hotel", "Hotel!", ""),
        ("doce", "12", "12"),
    ],
)
def test_a_clue_does_not_give_its_own_word_away(word, clue, shown):
    assert without(word, clue, language("es")) == shown


def test_a_search_among_letters_that_are_all_alike_ends():
    letters = {(x, y): "a" for x in range(12) for y in range(12)}
    assert list(Finder(["aaaaaaaaaaab"]).find(letters)) == []
