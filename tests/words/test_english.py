from importlib.resources import files
from zlib import crc32

import pytest

from crowdwords.players.names import generated_name
from crowdwords.words.language import ENGLISH

DATA = files("crowdwords.words") / "data"


def test_weights_and_names_are_as_released():
    weights = "84 15 29 44 128 23 20 62 72 2 8 41 25 69 77 19 1 61 64 93 29 10 25 2 20 1"
    assert " ".join(map(str, ENGLISH.weights)) == weights
    names = "|".join(map(generated_name, range(0, 1_000_000, 37)))
    assert crc32(names.encode()) == 2067427851


def test_commoner_words_have_lower_tiers():
    assert (
        ENGLISH.dictionary["house"]
        == 0
        < ENGLISH.dictionary["walrus"]
        < ENGLISH.dictionary["xylyl"]
        == 4
    )
    assert len(ENGLISH.dictionary) > 200_000


@pytest.mark.parametrize("word", [*ENGLISH.planets, "colour", "color", "cafe", "emoji", "wifi"])
def test_dictionary_has_planets_all_spellings_and_new_words(word):
    assert word in ENGLISH.dictionary


def test_answers_are_everyday_five_letter_words():
    assert list(ENGLISH.answers) == sorted(set(ENGLISH.answers))
    assert len(ENGLISH.answers) > 2000
    assert all(len(word) == 5 and ENGLISH.dictionary[word] <= 2 for word in ENGLISH.answers)
    assert {"crane", "glass", "speed", "sushi"} <= set(ENGLISH.answers)
    assert not {"cakes", "boxes", "baked", "tried", "xylyl", "slave"} & set(ENGLISH.answers)


def test_blocked_words_are_never_playable():
    assert {"fuck", "shitty", "bitches", "wanking"} <= ENGLISH.blocked
    assert not ENGLISH.blocked & ENGLISH.dictionary.keys()


@pytest.mark.parametrize(
    "word",
    ["cockpit", "grape", "assess", "shatter", "rapier", "spices", "spicier", "spiking", "swanky"],
)
def test_innocent_look_alikes_stay(word):
    assert word in ENGLISH.dictionary


def test_notices_ship_with_the_lists():
    assert "Kevin Atkinson" in (DATA / "notices/scowl.txt").read_text("utf-8")
    assert "Ross Beresford" in (DATA / "notices/ukacd.txt").read_text("utf-8")


def test_unsuitable_words_are_playable_but_never_answers():
    rude = {"sex", "sexy", "horny", "erotic", "heroin", "cocaine", "idiots", "moron", "farted"}
    assert rude <= ENGLISH.unsuitable <= ENGLISH.dictionary.keys()
    assert ENGLISH.unsuitable.isdisjoint(ENGLISH.answers)
    assert ENGLISH.unsuitable.isdisjoint(
        {"butter", "heroine", "heroines", "peer", "ravaging", "sextant"}
    )
