from random import Random

import pytest

from crowdwords.search import boards
from crowdwords.search.levels import Level
from crowdwords.words.language import ENGLISH


@pytest.mark.parametrize("seconds", [1, 30, 180, 3600])
def test_each_level_asks_for_more_and_a_miss_starts_again(seconds):
    level = Level(seconds=seconds)
    for number in range(2, 80):
        assert level.after(level.target - 1) == Level(1, level.best, seconds)
        before, level = level, level.after(level.target)
        assert (level.number, level.best) == (number, number)
        assert level.target > before.target > 0


@pytest.mark.parametrize("number", [0, 11, 12, 500])
def test_a_board_of_either_size_is_read_only_where_it_lies(number):
    for size, other in (boards.USUAL, boards.FOR_CHAT), (boards.FOR_CHAT, boards.USUAL):
        letters = boards.deal(Random(number), ENGLISH, size=size)
        cells = boards.free_letters(number, letters)
        assert len(cells) == size[0] * size[1]
        assert boards.boards_in(boards.box_of(number, size), size) == [number]
        for (x, y), letter in cells.items():
            assert boards.board_at(x, y) == number
            assert boards.letter_at({number: letters}, x, y) == letter
        assert boards.letter_at({number: letters}, *boards.box_of(number, other)[:2]) == " "
