"""Marks every guess against every answer, both ways: `python -m tests.wordle.every_pair`."""

import numpy as np

from crowdwords.wordle.marks import mark_packed
from crowdwords.wordle.packing import pack, spell_marks
from crowdwords.words.language import ENGLISH
from tests.wordle.reference import plain_marks

if __name__ == "__main__":
    spelled = {
        marks: spell_marks(marks, 5) for marks in range(1024) if not marks & marks >> 1 & 341
    }
    packed = np.array([pack(answer) for answer in ENGLISH.answers])
    guesses = [word for word in ENGLISH.dictionary if len(word) == 5]
    for guess in guesses:
        ours = [spelled[marks] for marks in mark_packed(pack(guess), packed, 5).tolist()]
        assert ours == [plain_marks(guess, answer) for answer in ENGLISH.answers], guess
    print(f"All {len(guesses) * len(packed):,} pairs agree.")
