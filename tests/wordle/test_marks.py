import string

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwords.wordle.marks import HardMode, mark, mark_packed
from crowdwords.wordle.packing import pack, spell_marks, unpack
from tests.wordle.reference import plain_marks


@st.composite
def words(draw, how_many):
    """Words of one length from a few letters, so that letters repeat."""
    length = draw(st.integers(4, 8))
    letters = draw(st.text(string.ascii_lowercase, min_size=1, max_size=6))
    return [draw(st.text(letters, min_size=length, max_size=length)) for _ in range(how_many)]


def hard_mode_allows(word, answer, *played):
    return HardMode([(each, mark(each, answer)) for each in played]).allows(word)


@pytest.mark.parametrize(
    ("guess", "answer", "expected"),
    [("mamma", "maxim", "ccpaa"), ("speed", "abide", "aapap"), ("aaaaa", "qqqqa", "aaaac")],
)
def test_repeated_letters(guess, answer, expected):
    assert mark(guess, answer) == expected


@settings(max_examples=1500)
@given(words(2))
def test_marks_agree_with_the_plain_rules(pair):
    assert mark(*pair) == plain_marks(*pair)


@given(words(6))
def test_an_array_of_answers_is_marked_like_each_one(all_words):
    guess, *answers = all_words
    marked = mark_packed(pack(guess), np.array([pack(each) for each in answers]), len(guess))
    assert [spell_marks(each, len(guess)) for each in marked] == [mark(guess, a) for a in answers]


@given(words(1))
def test_packing_round_trips(one):
    assert unpack(pack(one[0]), len(one[0])) == one[0]


def test_hard_mode_counts_letters_and_keeps_places():
    assert not hard_mode_allows("candy", "cynic", "cecum")
    assert not hard_mode_allows("occur", "cynic", "cecum")
    assert hard_mode_allows("civic", "cynic", "cecum")


@given(words(4))
def test_hard_mode_always_allows_the_answer(all_words):
    assert hard_mode_allows(all_words[0], *all_words)
