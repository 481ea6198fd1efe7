import pytest

from crowdwords.words.lists import blocked
from crowdwords.words.rows import rude_words_in


def test_every_rude_word_is_found_across_and_down():
    for word in blocked() | {"sex", "horny", "idiot"}:
        assert word in rude_words_in([f"q{word}q"])
        assert word in rude_words_in(list(word))


@pytest.mark.parametrize(
    ("rows", "listed", "found"),
    [
        ("qqas sqqq", [], []),
        ("class", [], ["ass"]),
        ("class", ["class"], []),
        ("c l a s s", ["class"], []),
        ("cqqq lass", ["class"], []),
        ("qass qqte", ["asset"], []),
        ("qass qqqe qqqt", ["asset"], []),
        ("qass qqeq qqtq", ["asset"], ["ass"]),
        ("class qqqqq qassq", ["class"], ["ass"]),
        ("classhole", ["class"], ["asshole"]),
        ("nigeb", ["begin"], ["nig"]),
        ("sperm", ["sperm"], []),
    ],
)
def test_only_a_match_inside_a_listed_word_is_left_out(rows, listed, found):
    assert list(rude_words_in(rows.split(), listed)) == found
