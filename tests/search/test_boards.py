from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.search import boards
from crowdwords.search.finder import Finder
from crowdwords.search.paths import Box
from crowdwords.words.language import ENGLISH, language, language_codes
from crowdwords.words.rows import rude_words_in


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("language", [*map(language, language_codes())], ids=language_codes())
def test_every_letter_of_a_board_is_in_a_common_word_and_no_line_is_rude(seed, language):
    letters = boards.deal(Random(seed), language)
    cells = boards.free_letters(seed, letters)
    finds = list(boards.common_words(language).find(cells))
    assert {cell for find in finds for cell in find.cells} == cells.keys()
    assert len({find.word for find in finds}) >= 17
    assert (
        list(rude_words_in(boards.rows_of(letters), language, {find.word for find in finds})) == []
    )


def test_a_hosts_words_are_on_the_board():
    listed = ["zorp", "quorbl", "photosynthet"]
    cells = boards.free_letters(0, boards.deal(Random(1), ENGLISH, listed))
    assert {find.word for find in Finder(listed).find(cells)} == set(listed)


@pytest.mark.parametrize("seed", range(5))
def test_with_no_dictionary_a_board_holds_the_whole_list_among_random_letters(seed):
    listed = "θαλασσα ουρανοσ βιβλιο σχολειο παραθυρο δεντρο λουλουδι γατα".split()  # noqa: SIM905
    greek = language("other", "".join(sorted(set("".join(listed)))))
    letters = boards.deal(Random(seed), greek, listed)
    assert (len(letters), greek.can_spell(letters)) == (80, True)
    finds = boards.words_to_find(boards.free_letters(0, letters), greek, listed)
    assert {find.word for find in finds} == set(listed)


@given(st.integers(0, 5000))
def test_a_cell_belongs_to_the_board_whose_box_holds_it(number):
    x, y, width, height = box = boards.box_of(number)
    assert boards.board_at(x, y) == boards.board_at(box.right, box.bottom) == number
    around = (x - 1, y), (x, y - 1), (x + width, y), (x, y + height)
    assert {boards.board_at(*cell) for cell in around} == {None}
    assert boards.boards_in(Box(x, y, 1, 1)) == [number]


@given(st.integers(1, 80), st.integers(0, 20), st.sampled_from([2, 3, 4]))
def test_groups_are_even_hold_at_most_six_and_mix_the_teams(at_start, late, count):
    teams = {player: player % count + 1 for player in range(at_start + late)}
    seated = boards.group_players({}, range(at_start), teams)
    sizes = Counter(seated.values())
    assert (len(sizes), max(sizes.values()) - min(sizes.values()) <= 1) == (-(-at_start // 6), True)
    for group, size in sizes.items():
        assert len({teams[p] for p in seated if seated[p] == group}) >= min(size, 2)
    for player in range(at_start, at_start + late):
        seated |= boards.group_players(seated, [player, 0], teams)
    assert (len(seated), max(Counter(seated.values()).values()) <= 6) == (at_start + late, True)


def test_a_board_does_not_wait_for_its_last_few_words_unless_they_are_the_hosts():
    def free(*words):
        return {(x, 2 * y): each for y, word in enumerate(words) for x, each in enumerate(word)}

    five = "sox", "sic", "thy", "luv", "ugh"
    assert boards.is_used_up(free(*five), ENGLISH, [])
    assert boards.is_used_up(free(*five, "sox"), ENGLISH, ["zebu"])
    assert not boards.is_used_up(free(*five, "apt"), ENGLISH, [])
    assert not boards.is_used_up(free("zebu"), ENGLISH, ["zebu"])
