"""The socket's messages, in both directions. Pure. docs/protocol-search.md gives the layouts.

Each message has an `encode` method. `decode_request` and `decode_event` raise ValueError for
anything malformed.

Within the server and on the bus, a path's ink travels above its shape, as `inked` puts it. Viewers
get plain shapes, after an Inks message if any of them has an ink.

An *entry* is a path within its chunk as one integer, `cell << 30 | inked shape`, so that entries
sort by cell. A snapshot packs its entries into about 1.8 bytes each when they are dense.
"""

import struct
from collections.abc import Iterator, Sequence
from enum import IntEnum
from struct import Struct
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from crowdwords.bits import BitReader
from crowdwords.search.paths import COUNT_BITS, COUNT_MASK, REACH

SHAPE_BITS = COUNT_BITS + 2 * REACH
SHAPE_MASK = (1 << SHAPE_BITS) - 1
LAST_INK = 15
ENTRY_SHIFT = SHAPE_BITS + LAST_INK.bit_length()
MOST_WATCHED = 256
WATCHES_PER_MESSAGE = 85
UNWATCHES_PER_MESSAGE = 127

_WATCHED = Struct("<iiI")
_UNWATCHED = Struct("<ii")
_CLAIM = Struct("<BIiiI")
_INKED_CLAIM = Struct("<BIiiIB?")
_INKS = Struct("<BHH")
_SNAPSHOT = Struct("<BiiIHB")
_UNCHANGED = Struct("<BiiI")
_CHANGES = Struct("<BiiIH")
_ADDED = Struct("<HI")
_OUTCOME = Struct("<BIB?HIII")

PING, WATCH, UNWATCH, CLAIM = range(4)
PONG, STATUS, SNAPSHOT, UNCHANGED, CHANGES, OUTCOME, ACHIEVEMENT, BOARD_UPDATE = range(8)
INKED_CLAIM = 8
INKS = 9
OVERLAY_NEWS = 12


class Result(IntEnum):
    CLAIMED = 0
    HELD = 1
    TAKEN = 2
    NOT_A_WORD = 3
    NOT_A_PATH = 4
    GONE = 5
    FROZEN = 6
    TOO_FAST = 7
    UNAVAILABLE = 8
    NO_TOKEN = 9
    NOT_NOW = 10
    OFF_BOARD = 11


class Ping(msgspec.Struct):
    def encode(self) -> bytes:
        return bytes([PING])


class Watch(msgspec.Struct):
    chunks: Sequence[tuple[int, int, int]]
    """Each chunk's cx and cy, and the version already held, or 0."""

    def encode(self) -> bytes:
        return bytes([WATCH]) + b"".join(_WATCHED.pack(*chunk) for chunk in self.chunks)


class Unwatch(msgspec.Struct):
    chunks: Sequence[tuple[int, int]]

    def encode(self) -> bytes:
        return bytes([UNWATCH]) + b"".join(_UNWATCHED.pack(*chunk) for chunk in self.chunks)


class Claim(msgspec.Struct):
    id: int
    x: int
    y: int
    shape: int
    ink: int = 0
    hinted: bool = False

    def encode(self) -> bytes:
        path = self.id, self.x, self.y, self.shape
        if self.ink or self.hinted:
            return _INKED_CLAIM.pack(INKED_CLAIM, *path, self.ink, self.hinted)
        return _CLAIM.pack(CLAIM, *path)


class Pong(msgspec.Struct):
    def encode(self) -> bytes:
        return bytes([PONG])


class Status(msgspec.Struct):
    fields: dict[str, Any]

    def encode(self) -> bytes:
        return bytes([STATUS]) + msgspec.json.encode(self.fields)


class BoardUpdate(msgspec.Struct):
    fields: dict[str, Any]

    def encode(self) -> bytes:
        return bytes([BOARD_UPDATE]) + msgspec.json.encode(self.fields)


class OverlayNews(msgspec.Struct):
    json: bytes

    def encode(self) -> bytes:
        return bytes([OVERLAY_NEWS]) + self.json


class Snapshot(msgspec.Struct):
    cx: int
    cy: int
    version: int
    paths: Sequence[tuple[int, int]]
    """Each path's cell and shape, in order of cell."""

    def encode(self) -> bytes:
        entries = [cell << ENTRY_SHIFT | shape for cell, shape in self.paths]
        return encode_snapshot(self.cx, self.cy, self.version, entries)[-1]


class Inks(msgspec.Struct):
    inks: Sequence[int]
    """The ink of each path that the next Snapshot or Changes brings, or 0."""

    def encode(self) -> bytes:
        return _encode_inks(self.inks)


class Unchanged(msgspec.Struct):
    cx: int
    cy: int
    version: int

    def encode(self) -> bytes:
        return _UNCHANGED.pack(UNCHANGED, self.cx, self.cy, self.version)


class Changes(msgspec.Struct):
    cx: int
    cy: int
    version: int
    removed: Sequence[int]
    added: Sequence[tuple[int, int]]

    def encode(self) -> bytes:
        head = _CHANGES.pack(CHANGES, self.cx, self.cy, self.version, len(self.removed))
        removed = struct.pack(f"<{len(self.removed)}H", *self.removed)
        return b"".join([head, removed, *(_ADDED.pack(*path) for path in self.added)])

    def for_viewers(self) -> list[bytes]:
        """Returns the messages for changes whose shapes may be inked."""
        inks = [shape >> SHAPE_BITS for _, shape in self.added]
        if not any(inks):
            return [self.encode()]
        plain = [(cell, shape & SHAPE_MASK) for cell, shape in self.added]
        return [_encode_inks(inks), msgspec.structs.replace(self, added=plain).encode()]


class Outcome(NamedTuple):
    id: int
    result: Result
    first: bool = False
    points: int = 0
    score: int = 0
    words: int = 0
    version: int = 0

    def encode(self) -> bytes:
        return _OUTCOME.pack(OUTCOME, *self)


class Achievement(msgspec.Struct, frozen=True):
    id: str
    title: str
    description: str

    def encode(self) -> bytes:
        return bytes([ACHIEVEMENT]) + msgspec.json.encode(self)


Request = Ping | Watch | Unwatch | Claim
Event = (
    Pong
    | Status
    | Snapshot
    | Inks
    | Unchanged
    | Changes
    | Outcome
    | Achievement
    | BoardUpdate
    | OverlayNews
)


def inked(shape: int, ink: int) -> int:
    return ink << SHAPE_BITS | shape


def encode_snapshot(cx: int, cy: int, version: int, entries: Sequence[int]) -> list[bytes]:
    """Returns a chunk's Inks if it has any, and then its Snapshot."""
    k, packed = pack_entries(entries)
    snapshot = _SNAPSHOT.pack(SNAPSHOT, cx, cy, version, len(entries), k) + packed
    inks = np.asarray(entries, np.int64) >> SHAPE_BITS & LAST_INK
    return [_encode_inks(inks), snapshot] if inks.any() else [snapshot]


def _encode_inks(inks: ArrayLike) -> bytes:
    used, positions = np.unique(inks, return_inverse=True)
    bits = positions[:, None] >> np.arange((len(used) - 1).bit_length()) & 1
    head = _INKS.pack(INKS, len(positions), sum(1 << ink for ink in used.tolist()))
    return head + np.packbits(bits, bitorder="little").tobytes()


def _decode_inks(data: bytes) -> Inks:
    _, count, mask = _INKS.unpack_from(data)
    used = [ink for ink in range(LAST_INK + 1) if mask >> ink & 1]
    reader, width = BitReader(data[_INKS.size :]), (len(used) - 1).bit_length()
    return Inks([used[reader.read(width)] for _ in range(count)])


def decode_request(data: bytes) -> Request:
    try:
        if data[0] == CLAIM:
            return Claim(*_CLAIM.unpack(data)[1:])
        if data[0] == INKED_CLAIM:
            claim = Claim(*_INKED_CLAIM.unpack(data)[1:])
            if claim.ink > LAST_INK:
                raise ValueError("malformed message")
            return claim
        if data[0] == WATCH:
            return Watch(list(_WATCHED.iter_unpack(data[1:])))
        if data[0] == UNWATCH:
            return Unwatch(list(_UNWATCHED.iter_unpack(data[1:])))
    except (struct.error, IndexError) as error:
        raise ValueError("malformed message") from error
    if data != bytes([PING]):
        raise ValueError("unknown message")
    return Ping()


def decode_changes(data: bytes) -> Changes:
    _, cx, cy, version, count = _CHANGES.unpack_from(data)
    removed = list(struct.unpack_from(f"<{count}H", data, _CHANGES.size))
    added = list(_ADDED.iter_unpack(data[_CHANGES.size + 2 * count :]))
    return Changes(cx, cy, version, removed, added)


def decode_event(data: bytes) -> Event | None:
    """Returns None for a type from a newer server, which a client should ignore."""
    try:
        return _decode_event(data)
    except (struct.error, IndexError, msgspec.DecodeError) as error:
        raise ValueError("malformed message") from error


def _decode_event(data: bytes) -> Event | None:
    kind = data[0]
    if kind == CHANGES:
        return decode_changes(data)
    if kind == OUTCOME:
        _, claim_id, result, *rest = _OUTCOME.unpack(data)
        return Outcome(claim_id, Result(result), *rest)
    if kind == SNAPSHOT:
        _, cx, cy, version, count, k = _SNAPSHOT.unpack_from(data)
        return Snapshot(cx, cy, version, list(unpack_entries(count, k, data[_SNAPSHOT.size :])))
    if kind == INKS:
        return _decode_inks(data)
    if kind == UNCHANGED:
        return Unchanged(*_UNCHANGED.unpack(data)[1:])
    if kind == STATUS:
        return Status(msgspec.json.decode(data[1:], type=dict[str, Any]))
    if kind == BOARD_UPDATE:
        return BoardUpdate(msgspec.json.decode(data[1:], type=dict[str, Any]))
    if kind == OVERLAY_NEWS:
        return OverlayNews(data[1:])
    if kind == ACHIEVEMENT:
        return msgspec.json.decode(data[1:], type=Achievement)
    return Pong() if kind == PONG else None


def pack_entries(sorted_entries: ArrayLike) -> tuple[int, bytes]:
    """Returns the Rice parameter chosen for the gaps, and the packed bits."""
    entries = np.asarray(sorted_entries, np.int64)
    if not len(entries):
        return 0, b""
    shapes = entries & SHAPE_MASK
    gaps = np.diff(entries >> ENTRY_SHIFT, prepend=-1) - 1
    k = max(int(gaps.sum()) // len(gaps), 1).bit_length() - 1
    # Each path is a run of zeros, which needs no writing, and then one field of at most 40 bits.
    fields = (shapes << k | gaps & (1 << k) - 1) << 1 | 1
    widths = 1 + k + COUNT_BITS + 2 * (shapes & COUNT_MASK)
    ends = np.cumsum((gaps >> k) + widths)
    starts = ends - widths
    size = (int(ends[-1]) + 7) // 8
    pieces = (fields << (starts & 7)).astype("<i8").view(np.uint8)
    positions = ((starts >> 3)[:, None] + np.arange(8)).ravel()
    # Fields never share a bit, so adding up their bytes merges them.
    return k, np.bincount(positions, pieces)[:size].astype(np.uint8).tobytes()


def unpack_entries(count: int, k: int, data: bytes) -> Iterator[tuple[int, int]]:
    """Yields each path's cell and shape. Raises ValueError if the data ends too soon."""
    reader = BitReader(data)
    cell = -1
    for _ in range(count):
        while not reader.read(1):
            cell += 1 << k
        cell += reader.read(k) + 1
        steps = reader.read(COUNT_BITS)
        yield cell, reader.read(2 * steps) << COUNT_BITS | steps
