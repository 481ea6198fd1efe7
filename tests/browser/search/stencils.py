"""Stencils as rows of inks, and their links, written without the page's code."""

import base64
import math
import struct
import zlib

BLACK, YELLOW, RED, BLUE = 1, 5, 11, 15


def face(side: int) -> list[list[int]]:
    """A smiling face on a blue ground."""

    def ink(x: float, y: float) -> int:
        is_eye = math.hypot(abs(x) - 7, y + 6) < 4
        is_mouth = y > 3 and abs(math.hypot(x, y) - 11) < 2
        return BLACK if is_eye or is_mouth else YELLOW if math.hypot(x, y) < 18 else BLUE

    steps = [(n + 0.5) * 40 / side - 20 for n in range(side)]
    return [[ink(x, y) for x in steps] for y in steps]


def code_of(rows: list[list[int]], x: int, y: int) -> str:
    inks = zlib.compress(bytes(ink for row in rows for ink in row), wbits=-15)
    packed = struct.pack(">iiBB", x, y, len(rows[0]), len(rows)) + inks
    text = "1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    hashed = 0x811C9DC5
    for byte in text.encode():
        hashed = (hashed ^ byte) * 0x01000193 % 2**32
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    return text + "".join(digits[hashed // 2 // 36**n % 36] for n in reversed(range(6)))


def inks_in(link: str) -> dict[tuple[int, int], int]:
    """The ink of each cell of a link's stencil."""
    packed = base64.urlsafe_b64decode(link.partition("stencil=")[2][1:-6] + "==")
    x, y, width, _ = struct.unpack(">iiBB", packed[:10])
    inks = zlib.decompress(packed[10:], wbits=-15)
    return {(x + n % width, y + n // width): ink for n, ink in enumerate(inks) if ink}
