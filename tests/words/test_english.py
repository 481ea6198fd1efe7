from importlib.resources import files
from zlib import crc32

import pytest

from crowdwords.players.names import generated_name
from crowdwords.words.language import ENGLISH
from crowdwords.words.lists import PLANETS, answers, blocked, dictionary, unsuitable

DATA = files("crowdwords.words") / "data"


def test_weights_and_names_are_as_released():
    weights = "84 15 29 44 128 23 20 62 72 2 8 41 25 69 77 19 1 61 64 93 29 10 25 2 20 1"
    assert " ".join(map(str, ENGLISH.weights)) == weights
    names = "|".join(map(generated_name, range(0, 1_000_000, 37)))
    assert crc32(names.encode()) == 2067427851


def test_commoner_words_have_lower_tiers():
    assert dictionary()["house"] == 0 < dictionary()["walrus"] < dictionary()["xylyl"] == 4
    assert len(dictionary()) > 200_000


@pytest.mark.parametrize("word", [*PLANETS, "colour", "color", "cafe", "emoji", "wifi"])
def test_dictionary_has_planets_all_spellings_and_new_words(word):
    assert word in dictionary()


def test_answers_are_everyday_five_letter_words():
    assert list(answers()) == sorted(set(answers()))
    assert len(answers()) > 2000
    assert all(len(word) == 5 and dictionary()[word] <= 2 for word in answers())
    assert {"crane", "glass", "speed", "sushi"} <= set(answers())
    assert not {"cakes", "boxes", "baked", "tried", "xylyl", "slave"} & set(answers())


def test_blocked_words_are_never_playable():
    assert {"fuck", "shitty", "bitches", "wanking"} <= blocked()
    assert not blocked() & dictionary().keys()


@pytest.mark.parametrize(
    "word",
    ["cockpit", "grape", "assess", "shatter", "rapier", "spices", "spicier", "spiking", "swanky"],
)
def test_innocent_look_alikes_stay(word):
    assert word in dictionary()


def test_notices_ship_with_the_lists():
    assert "Kevin Atkinson" in (DATA / "notices/scowl.txt").read_text("utf-8")
    assert "Ross Beresford" in (DATA / "notices/ukacd.txt").read_text("utf-8")


def test_unsuitable_words_are_playable_but_never_answers():
    rude = {"sex", "sexy", "horny", "erotic", "heroin", "cocaine", "idiots", "moron", "farted"}
    assert rude <= unsuitable() <= dictionary().keys()
    assert unsuitable().isdisjoint(answers())
    assert unsuitable().isdisjoint({"butter", "heroine", "heroines", "peer", "ravaging", "sextant"})
