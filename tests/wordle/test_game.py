from random import Random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from crowdwords.wordle import game
from crowdwords.wordle.board import without_secrets
from crowdwords.wordle.game import Counts, Record, WordVotes
from crowdwords.wordle.options import Options
from crowdwords.wordle.words import RoomWords
from tests.wordle.reference import plain_marks

WORDS = RoomWords()
MISSES = ["crane", "slate", "audio", "house", "light", "brick"]


def played(room, *words):
    for word in words:
        room = game.play(room, [Counts(4, 3, (WordVotes(word, 2),))], solvers=[])
    return game.conclude(room, {0: WORDS}, (), 0) if room.game.outcome else room


def next_game(room, answer):
    return game.deal(room, RoomWords(answer), (), Random(0))


def test_the_record_follows_wins_losses_and_skips():
    room = played(game.first_game(Options(), "lemon"), "crane", "lemon")
    room = played(next_game(room, "piano"), "piano")
    room = played(game.skip(next_game(room, "queen")))
    assert room.record.streak == 2
    room = played(next_game(room, "river"), *MISSES)
    assert room.game.outcome == "lost"
    assert room.record == Record(3, 2, 0, 2, 4, (1, 1, 0, 0, 0, 0))


def test_the_sixth_row_can_win():
    assert played(game.first_game(Options(), "brick"), *MISSES).game.outcome == "won"


def test_the_tag_wraps_past_zero():
    assert played(replace(game.first_game(Options(), "lemon"), tag=127), "crane").tag == 1


def test_every_built_in_answer_is_a_valid_guess():
    assert [word for word in WORDS.answers() if not WORDS.is_known(word)] == []


def test_a_hosts_word_is_a_valid_guess_and_a_piece_of_one_is_not():
    words = RoomWords("zorpal blick")
    assert [words.is_listed(each) for each in ("zorpal", "blick", "zorpa", "orpal")] == [1, 1, 0, 0]


@given(st.sampled_from([word for word in WORDS.answers() if word not in MISSES]))
def test_the_recap_counts_the_answers_that_fit_the_marks(answer):
    possible, expected = WORDS.answers(), []
    for guess in MISSES:
        marks = plain_marks(guess, answer)
        possible = [word for word in possible if plain_marks(guess, word) == marks]
        expected.append(len(possible))
    (rows,) = played(game.first_game(Options(), answer), *MISSES).game.boards
    assert [row.remaining for row in rows] == expected


def test_answers_with_the_same_marks_look_the_same_outside_the_referee():
    def shown(answer, solvers):
        counts = Counts(3, 3, (WordVotes("crane", 2), WordVotes("moist", 1)))
        return without_secrets(game.play(game.first_game(Options(), answer), [counts], solvers))

    assert shown("moist", [8]) == shown("fluid", [])
