from random import Random

from crowdwords.search.assignments import Assignment, PuzzleRules
from crowdwords.search.finder import Finder
from crowdwords.words.language import language


def test_a_clue_does_not_give_its_own_word_away_unless_it_is_a_translation():
    spanish, clues = language("es"), {"cancion": "Una canción que se canta", "papa": "der Papa"}
    its = Assignment.deal(Random(1), spanish, PuzzleRules(clues_only=True), list(clues))
    its.explain(spanish, clues, {})
    assert [each.clue for each in its.shown(0, 0).words] == ["Una ____ que se canta", "der Papa"]


def test_a_search_among_letters_that_are_all_alike_ends():
    letters = {(x, y): "a" for x in range(12) for y in range(12)}
    assert list(Finder(["aaaaaaaaaaab"]).find(letters)) == []
