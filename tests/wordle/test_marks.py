import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwords.wordle.marks import HardMode, mark, mark_packed, pack_all
from crowdwords.wordle.packing import pack, spell_marks, unpack, vote_frame
from crowdwords.words.language import language, language_codes
from tests.vectors import load_vectors
from tests.wordle.reference import plain_marks

GERMAN = language("de").alphabet
RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
ALPHABETS = {*(language(code).alphabet for code in language_codes()), RUSSIAN}
each_alphabet = pytest.mark.parametrize(
    "alphabet", [*sorted(ALPHABETS), "αβγδεζηθικλμνξοπρστυφχψω"]
)


@st.composite
def words(draw, how_many, alphabet=GERMAN):
    """Words of one length from a few letters, so that letters repeat."""
    length = draw(st.integers(3, 12))
    letters = draw(st.text(alphabet, min_size=1, max_size=6))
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


@each_alphabet
@given(data=st.data())
def test_an_array_of_answers_is_marked_like_each_one(alphabet, data):
    guess, *answers = data.draw(words(6, alphabet))
    marked = mark_packed(pack(guess, alphabet), pack_all(answers, alphabet), len(guess))
    assert [spell_marks(each, len(guess)) for each in marked] == [mark(guess, a) for a in answers]


@each_alphabet
@given(data=st.data(), tag=st.integers(0, 127))
def test_a_vote_holds_each_letters_number_and_round_trips(alphabet, data, tag):
    word = data.draw(st.text(alphabet, min_size=3, max_size=12))
    vote = vote_frame(word, tag, alphabet)
    its_tag, packed = divmod(int.from_bytes(vote), 2 ** (8 * len(vote) - 7))
    assert packed == sum(alphabet.index(letter) * 32**at for at, letter in enumerate(word))
    assert (its_tag, unpack(packed, len(word), alphabet)) == (tag, word)


def test_hard_mode_counts_letters_and_keeps_places():
    assert not hard_mode_allows("candy", "cynic", "cecum")
    assert not hard_mode_allows("occur", "cynic", "cecum")
    assert hard_mode_allows("civic", "cynic", "cecum")


@given(words(4))
def test_hard_mode_always_allows_the_answer(all_words):
    assert hard_mode_allows(all_words[0], *all_words)


@pytest.mark.parametrize("vector", load_vectors("folding"), ids=lambda vector: vector["word"])
def test_typed_letters_fold_as_on_the_pages(vector):
    spoken = language(vector["language"], vector["alphabet"])
    assert (spoken.alphabet, spoken.fold(vector["typed"])) == (vector["alphabet"], vector["word"])
