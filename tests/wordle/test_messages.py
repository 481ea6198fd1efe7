from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from crowdwords.wordle import messages as m
from crowdwords.wordle.board import RoomMatch, RoomSpelling
from crowdwords.wordle.packing import pack, vote_frame
from crowdwords.wordle.points import PlayerPoints
from crowdwords.words.language import ENGLISH
from tests.vectors import load_vectors

VECTORS = load_vectors("wordle")
BOARD = m.decode(bytes.fromhex(VECTORS["conversations"][0][0]["hex"]), None).board


@pytest.mark.parametrize("vector", VECTORS["votes"])
def test_vote_vectors(vector):
    alphabet = vector.get("alphabet", ENGLISH.alphabet)
    assert vote_frame(vector["word"], vector["tag"], alphabet).hex() == vector["hex"]


def test_a_vote_is_laid_out_as_documented():
    assert int.from_bytes(vote_frame("baaaz", 3)) == 1 | 25 << 20 | 3 << 25


@pytest.mark.parametrize("conversation", VECTORS["conversations"])
def test_message_vectors_round_trip(conversation):
    board = None
    for vector in conversation:
        message = m.decode(bytes.fromhex(vector["hex"]), board)
        assert type(message).__name__ == vector["message"]["type"]
        board = getattr(message, "board", board)
        assert m.encode(message, board.length).hex() == vector["hex"]
        if isinstance(message, m.GameUpdate):
            board = replace(board, rows=(*board.rows, message.row))


@pytest.mark.parametrize(
    ("kind", "body"),
    [(m.MatchUpdate, RoomMatch | None), (m.YourPoints, PlayerPoints), (m.Spelling, RoomSpelling)],
)
def test_json_vectors_are_what_the_server_writes(kind, body):
    vectors = [v for v in VECTORS["conversations"][-1] if v["message"]["type"] == kind.__name__]
    assert vectors
    for vector in vectors:
        written = json.encode(json.decode(json.encode(vector["message"]["json"]), type=body))
        assert m.encode(kind(written), 0).hex() == vector["hex"]


def test_live_data_fits_21_bytes_up_to_65535_players_and_has_no_ceiling():
    def live(players):
        top = (m.Count(pack("zzzzz"), players),) * 3
        return m.LiveData(m.State.VOTING, m.Live(players, players, top))

    assert len(m.encode(live(65_535), 5)) == 21
    assert m.decode(m.encode(live(50_000_000), 5), BOARD) == live(50_000_000)


def test_the_largest_message_is_under_1500_bytes():
    big, word = 2**31 - 1, pack("z" * 12)
    count = m.Count(word, big)
    record = m.Record(big, big, big, big, big, (big,) * 6)
    ending = m.Ending(word, "😀" * 25, 1, (m.Recap(big, (count,) * 2),) * 6, record)
    info = m.Info(listed_used=big, listed=big, title="😀" * 80, clue="c" * 600, channel="c" * 25)
    rows, live = (m.Row(word, 0, big, big),) * 6, m.Live(big, big, (count,) * 3)
    board = m.Board(m.State.LOST, 1, m.Hold.NONE, 12, big, m.Timer(big), rows, ending, live, info)
    assert len(m.encode(m.Initial(board, word), 12)) < 1500


@settings(max_examples=1000)
@given(st.binary(max_size=200))
def test_any_bytes_give_a_message_or_a_value_error(data):
    message = None
    with suppress(ValueError):
        message = m.decode(data, BOARD)
    assert message is None or isinstance(message, m.Message)
