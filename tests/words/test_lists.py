import re
from importlib.resources import files

import pytest

from crowdwords.words.lists import PLANETS, TIER_LEVELS, answers, blocked, dictionary, unsuitable

DATA = files("crowdwords.words") / "data"


def test_each_word_is_in_exactly_one_sorted_tier():
    tiers = [(DATA / f"dictionary-{level}.txt").read_text().splitlines() for level in TIER_LEVELS]
    assert all(tier == sorted(tier) for tier in tiers)
    assert sum(map(len, tiers)) == len(dictionary()) > 200_000


def test_words_have_three_to_twelve_plain_letters():
    assert [word for word in dictionary() if not re.fullmatch("[a-z]{3,12}", word)] == []


def test_commoner_words_have_lower_tiers():
    assert dictionary()["house"] == 0 < dictionary()["walrus"] < dictionary()["xylyl"] == 4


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
