"""The client and the pages must follow a room alike: room.test.ts reads the same vectors."""

import pytest

from crowdwords.client.wordle import apply
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import spell_marks, unpack
from tests.vectors import load_vectors

VECTORS = load_vectors("room")


def summary(board):
    length = board.length
    return {
        "state": board.state.name.lower(),
        "tag": board.tag,
        "hold": board.hold.name.lower(),
        "game": board.game,
        "timer": [board.timer.left_ms, board.timer.total_ms],
        "rows": [
            f"{unpack(row.word, length)} {spell_marks(row.marks, length)} {row.votes}/{row.total}"
            for row in board.rows
        ],
        "answer": unpack(board.ending.answer, length) if board.ending else None,
        "players": board.live.players,
        "votes": board.live.votes,
        "top": [f"{unpack(each.word, length)} {each.votes}" for each in board.live.top],
        "clue": board.info.clue,
    }


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_the_board_follows_the_messages(case):
    board, expected = None, VECTORS["start"]
    for step in case["messages"]:
        message = m.decode(bytes.fromhex(step["hex"]), board)
        assert type(message).__name__ == step["type"]
        board = apply(board or message.board, message)
        expected = expected | step["changes"]
        assert summary(board) == expected
