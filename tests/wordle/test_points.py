"""The points rule, against examples and against a plain statement of it."""

from collections import Counter
from random import Random

import pytest

from crowdwords.wordle import game, points
from crowdwords.wordle.game import Counts, WordVotes
from crowdwords.wordle.marks import mark
from crowdwords.wordle.options import Options
from crowdwords.words.language import ENGLISH
from tests.wordle.reference import plain_points


def scored(answer, *rounds):
    """Each round is its votes in order, and the most popular word is played."""
    room = game.first_game(Options(), answer)
    for votes in rounds:
        ((word, count),) = Counter(votes.values()).most_common(1)
        room = game.play(room, [Counts(0, len(votes), (WordVotes(word, count),))], [])
    result = points.score(room.game, [[votes] for votes in rounds])
    return {voter: [vote.points for vote in votes] for voter, votes in result.items()}


def test_the_answer_in_the_first_row_earns_270_even_when_it_is_outvoted_and_only_once():
    rounds = {1: "lemon", 2: "shaft", 3: "shaft"}, {1: "lemon", 2: "lemon"}
    assert scored("lemon", *rounds) == {1: [270, 0], 2: [0, 125], 3: [0]}


def test_only_what_is_new_to_the_board_and_to_that_player_counts():
    rounds = {1: "melon", 2: "lusty", 3: "lusty"}, {1: "melon", 2: "melon", 3: "demon"}
    assert scored("lemon", *rounds) == {1: [110, 0], 2: [30, 50], 3: [15, 120]}


def test_a_letter_that_the_answer_has_twice_is_found_twice():
    assert scored("geese", {1: "alert"}, {1: "emcee"}) == {1: [30, 40]}


def test_a_game_that_began_before_votes_were_kept_is_scored_from_its_board():
    room = game.first_game(Options(), "lemon")
    for word in "melon", "lemon":
        room = game.play(room, [Counts(1, 1, (WordVotes(word, 1),))], [])
    assert points.score(room.game, [[{1: "lemon"}]]) == {1: [(2, "lemon", 0, 2, 100, False, 140)]}


@pytest.mark.parametrize("seed", range(40))
def test_points_agree_with_the_plain_rule(seed):
    random = Random(seed)
    words = ["".join(random.choices("abcd", k=5)) for _ in range(8)]
    rounds = [
        {voter: random.choice(words) for voter in random.sample(range(6), 4)} for _ in range(6)
    ]
    played = [Counter(votes.values()).most_common(1)[0][0] for votes in rounds]
    rounds = rounds[: played.index(words[0]) + 1] if words[0] in played else rounds
    assert scored(words[0], *rounds) == plain_points(words[0], played, rounds)


def test_deducing_beats_copying_and_copying_beats_guessing():
    random, totals = Random(1), Counter()
    for answer in random.sample(ENGLISH.answers, 30):
        possible, rounds = list(ENGLISH.answers), []
        while len(rounds) < 6 and not (rounds and rounds[-1]["deducer"] == answer):
            idea = random.choice(possible)
            rounds.append(
                {"deducer": idea, "copier": idea, "random": random.choice(ENGLISH.answers)}
            )
            possible = [word for word in possible if mark(idea, word) == mark(idea, answer)]
        totals.update({voter: sum(each) for voter, each in scored(answer, *rounds).items()})
    assert totals["deducer"] > totals["copier"] > totals["random"]
