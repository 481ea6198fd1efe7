"""The pages explain what the server refuses: marks.test.ts reads the same vectors."""

import pytest

from crowdwords.wordle.marks import HardMode
from tests.vectors import load_vectors


@pytest.mark.parametrize("case", load_vectors("hard-mode"), ids=lambda case: case["name"])
def test_hard_mode_allows_only_words_that_use_what_was_found(case):
    words = [*case["allowed"], *case["refused"]]
    assert list(filter(HardMode(case["rows"]).allows, words)) == case["allowed"]
