"""Words as integers: letter i is in bits 5i to 5i+4, as its place in the alphabet.

The length and the alphabet travel separately.
"""

from functools import lru_cache

from crowdwords.words.language import ENGLISH

LETTER_BITS = 5
MARK_BITS = 2
TAG_BITS = 7
SHORTEST, LONGEST = 3, 12
VOTE_BYTES = {
    length: max(4, (LETTER_BITS * length + TAG_BITS + 7) // 8)
    for length in range(SHORTEST, LONGEST + 1)
}


@lru_cache(maxsize=4096)
def pack(word: str, alphabet: str = ENGLISH.alphabet) -> int:
    """A letter that the alphabet lacks gets the highest number, 31."""
    packed = 0
    for letter in reversed(word):
        packed = packed << LETTER_BITS | alphabet.find(letter) & 31
    return packed


@lru_cache(maxsize=4096)
def unpack(word: int, length: int, alphabet: str = ENGLISH.alphabet) -> str:
    """A number past the end of the alphabet becomes a question mark."""
    letters = alphabet.ljust(32, "?")
    return "".join(letters[number] for number in letters_of(word, length))


def letters_of(word: int, length: int) -> list[int]:
    return [word >> LETTER_BITS * index & 31 for index in range(length)]


def pack_marks(marks: str) -> int:
    return sum("apc".index(each) << MARK_BITS * index for index, each in enumerate(marks))


def spell_marks(marks: int, length: int) -> str:
    """Each letter is (a)bsent, (p)resent or (c)orrect."""
    return "".join("apc"[marks >> MARK_BITS * index & 3] for index in range(length))


def vote_frame(word: str, tag: int = 0, alphabet: str = ENGLISH.alphabet) -> bytes:
    size = VOTE_BYTES[len(word)]
    return (tag << 8 * size - TAG_BITS | pack(word, alphabet)).to_bytes(size, "big")
