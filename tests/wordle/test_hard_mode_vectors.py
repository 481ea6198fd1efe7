"""The pages explain what the server refuses: marks.test.ts reads the same vectors."""

import pytest

from crowdwords.wordle.packing import MARK_BITS, pack
from crowdwords.wordle.scoring import Findings
from tests.vectors import load_vectors


def pack_marks(marks):
    return sum("apc".index(mark) << MARK_BITS * at for at, mark in enumerate(marks))


@pytest.mark.parametrize("case", load_vectors("hard-mode"), ids=lambda case: case["name"])
def test_hard_mode_allows_only_words_that_use_what_was_found(case):
    rows = [(pack(word), pack_marks(marks)) for word, marks in case["rows"]]
    words = [*case["allowed"], *case["refused"]]
    findings = Findings(rows, len(words[0]))
    assert [word for word in words if findings.respected_by(pack(word))] == case["allowed"]
