"""What each vote earns, and what each player is told of it when the game ends. Pure.

Every standing vote is marked when its round closes, whether or not it is played. It earns points
for what it would have shown beyond what the board, or that player's earlier votes, already had.
"""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from crowdwords.wordle.game import Game, Highlight
from crowdwords.wordle.marks import mark
from crowdwords.wordle.options import ROWS

FOR_FINDING = 10
FOR_PLACING = 20
FOR_EACH_ROW_LEFT = 20
_HIGHLIGHTS_KEPT = 3

ClosedRound = Sequence[Mapping[int, str]]
"""Who voted for what on each board, in the order in which they chose their words."""


class VotePoints(NamedTuple):
    row: int
    word: str
    found: int
    placed: int
    for_answer: int
    """The points for being the answer, before any halving."""
    halved: bool
    """Someone else's earlier vote for this word still stood at the close of an open ballot."""
    points: int


class PlayerPoints(Struct, gc=False):
    """The body of a YourPoints message."""

    game: int
    votes: list[VotePoints]
    points: int
    period: str
    total: int
    rank: int
    rank_before: int | None
    size: int


def score(game: Game, rounds: Sequence[ClosedRound]) -> dict[int, list[VotePoints]]:
    """Returns each voter's votes. `rounds` are the game's last rounds, and usually all of them."""
    answer, length = game.answer, len(game.answer)
    every_place = (1 << length) - 1

    @cache
    def shown_by(word: str) -> int:
        """One bit for each place that is right, and above those one for each letter found."""
        placed = found = 0
        for at, (letter, its_mark) in enumerate(zip(word, mark(word, answer), strict=True)):
            placed |= (its_mark == "c") << at
            if its_mark != "a":
                # A letter that the answer has twice is found twice: its first, and then its second.
                found |= next(
                    1 << n for n, each in enumerate(answer) if each == letter and not found >> n & 1
                )
        return found << length | placed | (word == answer) << 2 * length

    @cache
    def earned(row: int, word: str, news: int, halved: bool) -> VotePoints:
        placed, found = (news & every_place).bit_count(), (news >> length & every_place).bit_count()
        for_answer = FOR_EACH_ROW_LEFT * (ROWS - row + 1) * (news >> 2 * length)
        points = FOR_FINDING * found + FOR_PLACING * placed + for_answer
        return VotePoints(row, word, found, placed, for_answer, halved, points >> halved)

    scored: dict[int, list[VotePoints]] = {}
    known: dict[int, int] = {}
    for number, boards in enumerate(rounds):
        for board, votes in enumerate(boards):
            rows = game.boards[board]
            played = len(rows) - sum(bool(later[board]) for later in rounds[number:])
            on_board, proposed = 0, set[str]()
            for each in rows[:played]:
                on_board |= shown_by(each.word)
            for voter, word in votes.items():
                shown, had = shown_by(word), known.get(voter, 0)
                halved = word in proposed and not game.secret
                vote = earned(played + 1, word, shown & ~(had | on_board), halved)
                scored.setdefault(voter, []).append(vote)
                known[voter] = had | shown
                proposed.add(word)
    return scored


def highlights(scored: Mapping[int, Sequence[VotePoints]]) -> tuple[Highlight, ...]:
    """A few candidates for each of a match's honours, in case the best is removed later."""
    answers: list[tuple[int, int, VotePoints]] = []
    others: list[tuple[int, int, VotePoints]] = []
    for voter, votes in scored.items():
        for vote in votes:
            if vote.points and not vote.halved:
                (answers if vote.for_answer else others).append((-vote.points, voter, vote))
    soonest = sorted(answers, key=lambda each: each[2].row)[:_HIGHLIGHTS_KEPT]
    best = sorted(others, key=lambda each: each[0])[:_HIGHLIGHTS_KEPT]
    return (
        *(Highlight("quickest_answer", voter, vote.word, vote.row) for _, voter, vote in soonest),
        *(Highlight("best_guess", voter, vote.word, vote.points) for _, voter, vote in best),
    )


def ranker(totals: Mapping[int, int]) -> Callable[[int], int]:
    """Returns the function from points to their rank among these totals."""
    rising = sorted(totals.values())
    return lambda points: 1 + len(rising) - bisect_right(rising, points)
