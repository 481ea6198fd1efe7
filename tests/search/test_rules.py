import pytest

from crowdwords.search import rules
from crowdwords.search.paths import pack_steps
from crowdwords.search.rules import achievements_in, earned_by_find, earned_by_totals, worth


def ids(mask):
    return {achievement.id for achievement in achievements_in(mask)}


@pytest.mark.parametrize(
    ("x", "steps", "word", "tier", "earned"),
    [
        (0, "rr", "eye", 0, set()),
        (0, "rrd", "noon", 0, {"palindrome"}),
        (0, "rrrr", "earth", 0, {"arrow"}),
        (0, "rrdll", "saturn", None, {"full_circle"}),
        (0, "rdrdrd", "neptune", 1, {"corkscrew"}),
        (0, "rrrrrrd", "aardwolf", 4, {"long_word", "rare_word"}),
        (-10_000, "rr", "cat", 0, {"explorer"}),
        (2_000_000_000, "rr", "cat", 0, {"explorer", "edge"}),
    ],
)
def test_what_a_find_earns(x, steps, word, tier, earned):
    assert ids(earned_by_find(x, 0, pack_steps(steps), word, tier)) == earned


def test_what_totals_earn():
    assert ids(earned_by_totals(24, 9, 0b01111111)) == {"first_word"}
    everything = {"first_word", "collector", "lexicon", "pioneer", "astronomer"}
    assert ids(earned_by_totals(500, 10, 0b11111111)) == everything


def test_longer_and_rarer_words_are_worth_more():
    assert [worth("cat", tier) for tier in range(5)] == [1, 2, 2, 3, 3]
    assert [worth("x" * size, 0) for size in (4, 5, 12)] == [2, 4, 30]


@pytest.mark.parametrize(
    ("claims", "seconds"),
    [
        ([(0, 1)], 0),
        ([(0, 1), (60, 2), (100, 1)], 100),
        ([(0, 1), (50, 1), (90_000, 2), (90_100, 1)], 100),  # A host tries it out first.
        ([(0, 1), (50, 2), (90_000, 2), (90_100, 1)], 150),  # A class plays on two days.
        ([(0, 1), (50, 1), (90_000, 1), (90_100, 1)], 150),  # So does one player alone.
    ],
)
def test_time_played_leaves_out_trials_and_long_pauses(claims, seconds):
    assert rules.seconds_played(claims) == seconds
