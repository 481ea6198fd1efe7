from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.search import messages
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.messages import (
    Changes,
    Claim,
    Inks,
    Snapshot,
    decode_event,
    decode_request,
    inked,
)
from crowdwords.search.paths import Box, pack_steps
from crowdwords.words.language import ENGLISH
from tests.search.finding import Letters, apart
from tests.vectors import load_vectors

VECTORS = load_vectors("search")
shapes = st.text("urdl", min_size=2, max_size=11).map(pack_steps)


@pytest.mark.parametrize(
    ("decode", "vector"),
    [(decode_request, vector) for vector in VECTORS["requests"]]
    + [(decode_event, vector) for vector in VECTORS["events"]],
)
def test_vectors(decode, vector):
    message = getattr(messages, vector["type"])(**vector["message"])
    assert message.encode().hex() == vector["hex"]
    decoded = decode(bytes.fromhex(vector["hex"]))
    assert type(decoded) is type(message)
    assert msgspec.json.encode(decoded) == msgspec.json.encode(message)


@given(st.dictionaries(st.integers(0, 16383) | st.integers(0, 60), shapes))
def test_a_snapshot_keeps_its_paths(paths):
    snapshot = Snapshot(-1, 2, 3, sorted(paths.items()))
    assert decode_event(snapshot.encode()) == snapshot


@given(st.dictionaries(st.integers(0, 16383), st.tuples(shapes, st.integers(0, 15)), min_size=1))
def test_inks_come_before_paths_that_are_sent_as_ever(paths):
    plain = [(cell, shape) for cell, (shape, _) in sorted(paths.items())]
    inks = [ink for _, (_, ink) in sorted(paths.items())]
    before = [Inks(inks)] if any(inks) else []
    assert list(map(decode_event, snapshot_of(plain, inks))) == [*before, Snapshot(0, 0, 1, plain)]
    added = [(cell, inked(shape, ink)) for (cell, shape), ink in zip(plain, inks, strict=True)]
    changes = Changes(0, 0, 1, [5], added).for_viewers()
    assert list(map(decode_event, changes)) == [*before, Changes(0, 0, 1, [5], plain)]


def snapshot_of(paths, inks):
    both = zip(paths, inks, strict=True)
    entries = [cell << messages.ENTRY_SHIFT | inked(shape, ink) for (cell, shape), ink in both]
    return messages.encode_snapshot(0, 0, 1, entries)


def test_a_chunk_packed_with_its_longest_words_takes_under_two_and_a_half_bytes_each():
    letters = Letters(Grid(GridSpec.create(1)).rows(Box(0, 0, 128, 48)))
    claims = apart(sorted(letters.find(*ENGLISH.dictionary), key=lambda claim: -len(claim["word"])))
    paths = sorted((claim["y"] * 128 + claim["x"], pack_steps(claim["steps"])) for claim in claims)
    assert snapshot_of(paths, [0] * len(paths)) == [Snapshot(0, 0, 1, paths).encode()]
    with_every_ink = snapshot_of(paths, Random(1).choices(range(16), k=len(paths)))
    assert sum(map(len, with_every_ink)) <= 2.5 * len(paths)


@given(st.integers(0, 9), st.binary(max_size=40), st.sampled_from([decode_request, decode_event]))
def test_garbage_is_decoded_or_refused(kind, rest, decode):
    with suppress(ValueError):
        message = decode(bytes([kind]) + rest)
        assert message is None or type(message).__module__ == messages.__name__


@pytest.mark.parametrize(
    "data",
    [b"", b"\0\0", b"\1abc", b"\2abc", b"\3abc", b"\x09", Claim(1, 0, 0, 2, ink=16).encode()],
)
def test_malformed_requests_are_refused(data):
    with pytest.raises(ValueError, match="message"):
        decode_request(data)
