import pytest

from crowdwords.words.language import ENGLISH, language
from crowdwords.words.rows import rude_words_in


def test_every_rude_word_is_found_across_and_down():
    for word in ENGLISH.blocked | {"sex", "horny", "idiot"}:
        assert word in rude_words_in([f"q{word}q"], ENGLISH)
        assert word in rude_words_in(list(word), ENGLISH)


def test_each_language_has_its_own_rude_words_and_the_longer_english_ones():
    rows = ["qcoñoq", "qqassq", "wankqq"]
    assert list(rude_words_in(rows, language("es"))) == ["coño", "wank"]
    assert list(rude_words_in(rows, ENGLISH)) == ["ass", "wank"]
    assert list(rude_words_in(["ბგდ"], language("other", "ბგდ"))) == []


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
    assert list(rude_words_in(rows.split(), ENGLISH, listed)) == found
