"""Packs a box of a grid with true words that do not overlap, by the hundred thousand."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from crowdwords.search.grid import Grid
from crowdwords.search.paths import COUNT_BITS, Box
from crowdwords.words.language import ENGLISH

LONGEST = 9
_WALL = 26  # A letter that is in no word.
_COMMONEST_TIERS = 3

Paths = NDArray[np.int64]
"""One row for each path: x, y and shape."""


def pack(
    grid: Grid,
    box: Box,
    random: np.random.Generator,
    allowed: NDArray[np.bool_] | None = None,
    lengths: range = range(3, LONGEST + 1),
) -> Paths:
    """Words that lie wholly on the `allowed` cells of the box. Keep it to about 512 x 512."""
    letters = np.frombuffer("".join(grid.rows(box)).encode(), np.uint8) - ord("a")
    letters = letters.reshape(box.height, box.width)
    if allowed is not None:
        letters = np.where(allowed, letters, _WALL)
    walled = np.pad(letters, 1, constant_values=_WALL)
    cells, shapes = _every_word(walled, lengths)
    # Longer words have the better chance, or hardly any would survive.
    order = np.argsort(random.random(len(shapes)) / (shapes & 15) ** 2)
    chosen = order[_without_overlaps(cells[order], walled.size)]
    ys, xs = divmod(cells[chosen, 0], walled.shape[1])
    return np.column_stack([xs + np.int64(box.x - 1), ys + np.int64(box.y - 1), shapes[chosen]])


def _every_word(
    walled: NDArray[np.uint8], lengths: range
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """Follows all paths at once. Each word's cells are padded by repeating its last."""
    children, is_word = _trie()
    letters, width = walled.ravel(), walled.shape[1]
    moves = np.array([-width, 1, width, -1], np.int32)
    cells = np.flatnonzero(letters != _WALL).astype(np.int32)[:, None]
    nodes = children[1, letters[cells[:, 0]]]
    steps = np.zeros(len(nodes), np.int64)
    found_cells, found_shapes = [], []
    for count in range(1, lengths[-1]):
        ahead = cells[:, -1:] + moves
        following = children[nodes[:, None], letters[ahead]]
        for earlier in range(count - 2, -1, -2):
            following[ahead == cells[:, earlier, None]] = 0
        path, direction = np.nonzero(following)
        cells = np.column_stack([cells[path], ahead[path, direction]])
        nodes, steps = following[path, direction], steps[path] | direction << 2 * (count - 1)
        if count + 1 in lengths:
            words = is_word[nodes]
            found_cells.append(cells[words][:, np.minimum(np.arange(lengths[-1]), count)])
            found_shapes.append(steps[words] << COUNT_BITS | count)
    return np.concatenate(found_cells), np.concatenate(found_shapes)


def _without_overlaps(cells: NDArray[np.int32], size: int) -> NDArray[np.int64]:
    """The rows that get all their cells, if earlier rows choose first."""
    left, kept = np.arange(len(cells)), np.zeros(len(cells), bool)
    taken = np.zeros(size, bool)
    while len(left):
        wanted, first_wanted_by = cells[left], np.full(size, len(cells))
        np.minimum.at(first_wanted_by, wanted.ravel(), np.repeat(left, cells.shape[1]))
        winners = left[(first_wanted_by[wanted] == left[:, None]).all(axis=1)]
        kept[winners] = taken[cells[winners]] = True
        left = left[~taken[wanted].any(axis=1)]
    return np.flatnonzero(kept)


@cache
def _trie() -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """Node 0 is a dead end, and node 1 the root."""
    words = {
        w for w, tier in ENGLISH.dictionary.items() if len(w) <= LONGEST and tier < _COMMONEST_TIERS
    }
    prefixes = sorted({word[:size] for word in words for size in range(LONGEST + 1)})
    nodes = {prefix: node for node, prefix in enumerate(prefixes, 1)}
    children = np.zeros((len(nodes) + 1, _WALL + 1), np.int32)
    for prefix in prefixes[1:]:
        children[nodes[prefix[:-1]], ord(prefix[-1]) - ord("a")] = nodes[prefix]
    return children, np.array([False, *(prefix in words for prefix in prefixes)])
