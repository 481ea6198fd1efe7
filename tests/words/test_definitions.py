import re
import subprocess
import sys

import pytest

from crowdwords.words.definitions import Definition, _lines, borrowed_clue, define
from crowdwords.words.language import ENGLISH
from crowdwords.words.reader import read_list


def entries():
    return [line.split("\t") for line in _lines().decode().splitlines()]


def test_every_answer_has_a_short_definition():
    assert [w for w in ENGLISH.answers if not (it := define(w)) or len(it.text) > 90] == []


def test_the_sense_is_an_ordinary_one():
    assert "bird" in define("crane").text
    assert "color" in define("white").text
    assert "lava" in define("volcano").text


def test_an_inflected_form_has_its_base_forms_definition():
    for form, base in ("geese", "goose"), ("cranes", "crane"), ("jumped", "jump"):
        assert define(form).base == base
    assert define("geese") == Definition("goose", define("goose").text)


def test_no_unfit_word_is_defined_or_used():
    unfit = ENGLISH.blocked | ENGLISH.unsuitable
    assert unfit & set(re.findall("[a-z]+", _lines().decode().lower())) == set()


def test_the_search_finds_both_ends_of_the_file_and_nothing_beyond():
    words = [word for word, *_ in entries()]
    assert words == sorted(set(words))
    assert all(map(define, words[:2] + words[::500] + words[-2:]))
    assert not any(map(define, ["", "a", "cranx", "zzzzzz", "crane\t", "é"]))


def test_nothing_is_read_until_a_word_is_asked_for():
    check = (
        "import crowdwords.app, crowdwords.words.definitions as d;"
        "print(d._lines.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "0"


@pytest.mark.parametrize(
    ("word", "giveaway"), [("baker", "bakes"), ("juicy", "juice"), ("roach", "cockroach")]
)
def test_a_borrowed_clue_hides_its_words_relatives(word, giveaway):
    assert giveaway in define(word).text
    assert giveaway not in (borrowed_clue(word) or "")


def test_borrowed_clues_hold_no_answer_and_read_back_as_a_list():
    clues = {word: borrowed_clue(word) for word in ENGLISH.answers}
    given = {word: clue for word, clue in clues.items() if clue}
    assert len(given) > 0.95 * len(clues)
    assert [word for word, clue in given.items() if word in clue.lower()] == []
    read = read_list("\n".join(f"{w}: {c}" if c else w for w, c in clues.items()), 4, 8)
    assert (read.words, read.clues) == (list(clues), given)
