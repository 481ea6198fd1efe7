import re

import pytest

from crowdwords.words.language import language, language_codes

STEM = 4


@pytest.fixture(scope="module", params=language_codes())
def each(request):
    return language(request.param)


def entries(each):
    return [entry for starter in each.starters.values() for entry in starter.entries]


def words_of(text, each):
    return re.findall(r"[^\W\d]+", each.fold(text))


def gives_away(word, clue_words):
    """Whether a word of the clue holds `word`, begins as it does, or is a part of it."""
    return any(
        other[:STEM] == word[:STEM]
        or other == f"{word}s"
        or (len(word) >= STEM and word in other)
        or (len(other) >= STEM and (word.startswith(other) or word.endswith(other)))
        for other in clue_words
    )


@pytest.mark.parametrize(
    ("word", "clue", "expected"),
    [
        ("cow", "cows moo", True),
        ("baker", "works in a bakery", True),
        ("snowman", "made of snow", True),
        ("berry", "a blueberry is one", True),
        ("ant", "a giant among the tiny", False),
    ],
)
def test_the_rule_for_a_clue_that_gives_its_word_away(word, clue, expected):
    assert gives_away(word, clue.split()) is expected


def test_a_language_has_enough_lists_with_titles_of_their_own(each):
    titles = {starter.title for starter in each.starters.values()}
    assert len(titles) == len(each.starters) >= (40 if each.code == "en" else 10)
    assert all(re.fullmatch("[a-z-]+", name) for name in each.starters)


def test_a_list_has_about_twenty_different_words_and_most_are_short(each):
    for starter in each.starters.values():
        words = [entry.word for entry in starter.entries]
        assert 18 <= len(set(words)) == len(words) <= 24, starter.id
        assert len({entry.clue for entry in starter.entries}) == len(words), starter.id
        assert sum(4 <= len(word) <= 8 for word in words) > len(words) / 2, starter.id


def test_every_word_can_be_played_in_a_class(each):
    words = {entry.word for entry in entries(each)}
    assert {word for word in words if not (each.can_spell(word) and 3 <= len(word) <= 12)} == set()
    assert words - each.dictionary.keys() == set()
    assert words & (each.blocked | each.unsuitable) == set()


def test_clues_are_short_and_clean_and_keep_the_secret(each):
    clues = [(entry, words_of(entry.clue, each)) for entry in entries(each)]
    assert [entry for entry, _ in clues if not 3 <= len(entry.clue) <= 60] == []
    assert [entry for entry, words in clues if each.blocked.intersection(words)] == []
    assert [entry for entry, words in clues if gives_away(entry.word, words)] == []
