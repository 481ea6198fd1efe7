from importlib.resources import files
from random import Random

from crowdwords.bots.drawing import WordsToDraw, pictures, reserved_cells
from crowdwords.bots.search import Seeker
from crowdwords.client import Grid, dictionary, unsuitable
from crowdwords.search.grid import GridSpec
from crowdwords.search.paths import pack_steps, trace
from crowdwords.words.language import ENGLISH

GRID = Grid(GridSpec.create(seed=7))


def claim(find, taken):
    cells = trace(find.x, find.y, pack_steps(find.steps))
    assert GRID.spell(cells) == find.word
    assert find.word in dictionary()
    assert find.word not in unsuitable()
    assert taken.isdisjoint(cells)
    taken.update(cells)


def test_every_drawing_fills_its_square():
    for drawing in (files("crowdwords.bots") / "pictures.txt").read_text().split("\n\n"):
        assert [len(row) for row in drawing.split()[1:]] == [18] * 18


def test_painters_fill_a_picture_and_stay_inside_each_ink():
    to_draw, taken, heart = WordsToDraw(ENGLISH), set(), pictures()[0]
    for word, ink in iter(lambda: to_draw.next_word(GRID, taken), None):
        if heart.cells.isdisjoint(word.cells):
            break
        assert heart.stencil[ink].issuperset(word.cells)
        claim(word, taken)
    assert all(taken & cells for cells in heart.stencil.values())
    assert len(taken) > 0.75 * len(heart.cells)
    assert pictures()[1].cells.issuperset(word.cells)


def test_a_half_drawn_picture_is_resumed_and_a_crowded_plot_is_left():
    heart, smile = pictures()[:2]
    upper_half = {(x, y) for x, y in heart.cells if y < heart.box.y + 18}
    assert (
        set(WordsToDraw(ENGLISH).next_word(GRID, upper_half)[0].cells) <= heart.cells - upper_half
    )
    assert set(WordsToDraw(ENGLISH).next_word(GRID, heart.margin)[0].cells) <= smile.cells


def test_seekers_crowd_the_origin_with_varied_words_and_spare_the_pictures():
    seekers, taken, finds = [Seeker(Random(seed), ENGLISH) for seed in range(20)], set(), []
    for seeker in seekers * 10:
        if find := seeker.choose(GRID, taken):
            claim(find, taken)
            finds.append(find)
    assert sum(max(abs(find.x), abs(find.y)) < 30 for find in finds) > 150
    assert {3, 4, 5, 6} <= {len(find.word) for find in finds}
    assert not taken & reserved_cells()
