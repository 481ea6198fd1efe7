"""Words as integers: letter i (a = 0) is in bits 5i to 5i+4. The length travels separately."""

from functools import lru_cache

LETTER_BITS = 5
MARK_BITS = 2
TAG_BITS = 7
VOTE_BYTES = {4: 4, 5: 4, 6: 5, 7: 6, 8: 6}

# Letters become base-32 digits, so that `int` does the packing.
_DIGITS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "0123456789abcdefghijklmnop")


@lru_cache(maxsize=4096)
def pack(word: str) -> int:
    return int(word.translate(_DIGITS)[::-1], 32)


@lru_cache(maxsize=4096)
def unpack(word: int, length: int) -> str:
    return "".join(chr(ord("a") + letter) for letter in letters_of(word, length))


def letters_of(word: int, length: int) -> list[int]:
    return [word >> LETTER_BITS * index & 31 for index in range(length)]


def pack_marks(marks: str) -> int:
    return sum("apc".index(each) << MARK_BITS * index for index, each in enumerate(marks))


def spell_marks(marks: int, length: int) -> str:
    """Each letter is (a)bsent, (p)resent or (c)orrect."""
    return "".join("apc"[marks >> MARK_BITS * index & 3] for index in range(length))


def vote_frame(word: str, tag: int = 0) -> bytes:
    size = VOTE_BYTES[len(word)]
    return (tag << 8 * size - TAG_BITS | pack(word)).to_bytes(size, "big")
