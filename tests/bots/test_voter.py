from collections import Counter
from random import Random
from statistics import median

import pytest

from crowdwords.bots.vocabulary import think_of
from crowdwords.bots.wordle import Voter
from crowdwords.client import Leader, Row, fits
from crowdwords.wordle.marks import mark
from crowdwords.words.language import ENGLISH, language


def row_for(guess, answer):
    return Row(guess, mark(guess, answer))


def hold_vote(voters, rows):
    """The leaders after a round in which each voter sees a tally that is a little out of date."""
    votes, top = {}, []
    for look in (Voter.choose, Voter.reconsider):
        for number, voter in enumerate(voters):
            if look is Voter.choose:
                votes[voter] = voter.choose(rows, 5, top)
            else:
                votes[voter] = voter.reconsider(votes[voter], rows, top)
            if number % (len(voters) // 5) == 0 or voter is voters[-1]:
                top = [Leader(*each) for each in Counter(votes.values()).most_common(3)]
    return top


def play(voters, answer):
    """The rows that a game takes, or 7 if it is lost, and the margin of each contested vote."""
    rows, margins = [], []
    while len(rows) < 6:
        first, *others = hold_vote(voters, rows)
        margins += [first.votes - other.votes for other in others[:1] if fits(other.word, rows)]
        rows.append(row_for(first.word, answer))
        if first.word == answer:
            return len(rows), margins
    return 7, margins


def test_a_crowd_usually_wins_in_three_to_five_rows_by_close_votes():
    random = Random(1)
    voters = [Voter(random) for _ in range(50)]
    games = [play(voters, answer) for answer in random.sample(ENGLISH.answers, 50)]
    assert sum(3 <= rows <= 5 for rows, _ in games) >= 38
    assert median(margin for _, margins in games for margin in margins) <= 3


def test_ideas_fit_the_marks_even_for_a_rare_word():
    rows = tuple(row_for(guess, "xylyl") for guess in ("crane", "folly", "sylph"))
    assert think_of(rows, 5, Random(1)) == "xylyl"


def test_there_is_always_an_idea_though_the_answer_is_in_no_dictionary():
    rows = tuple(row_for(guess, "hogwarts") for guess in ("hogwashy", "upstarts"))
    assert len(think_of(rows, 8, Random(1))) == 8


def test_bots_neither_think_of_nor_back_a_word_that_does_not_suit_a_class():
    rows, top = [row_for("corny", "horny")], [Leader("horny", 9)]
    for voter in (Voter(Random(seed)) for seed in range(50)):
        assert voter.choose(rows, 5, top) != "horny"
        assert voter.reconsider("crane", rows, top) != "horny"


@pytest.mark.parametrize(
    ("spoken", "answer"),
    [
        (language("es"), "sueño"),
        (language("de"), "grösse"),
        (language("other", "αβγδεθλσ"), "θαλασσα"),
    ],
)
def test_bots_solve_a_word_of_their_rooms_language(spoken, answer):
    voter, rows = Voter(Random(1)), []
    voter.language = spoken
    while len(rows) < 12 and not any(row.word == answer for row in rows):
        rows.append(row_for(voter.choose(rows, len(answer), []), answer))
    assert rows[-1].word == answer
    assert all(row.word in spoken.dictionary or not spoken.dictionary for row in rows)
