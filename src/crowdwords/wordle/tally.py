"""Counts a round's votes and breaks its ties, and counts who is present. Pure."""

import heapq
import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from crowdwords.wordle.game import LEADERS, WordVotes
from crowdwords.wordle.relay import Report, Vote

WITHDRAWN = ""
"""A vote for this takes back the voter's earlier one."""


class Tally:
    """The votes on one board in one round."""

    __slots__ = ("_changes", "_reached_at", "_stamps", "board", "votes")

    def __init__(self, board: int = 0) -> None:
        self.board = board
        self.votes: dict[int, str] = {}
        """Each voter's word, in the order in which they chose it."""
        self._stamps: dict[int, int] = {}
        self._changes = 0
        # For each word, the change at which it reached one vote, two votes, and so on.
        self._reached_at: dict[str, list[int]] = {}

    def cast(self, voter: int, word: str, stamp: int) -> bool:
        """A voter's highest stamp stands, in whatever order they come. True if a count changed."""
        if stamp < self._stamps.get(voter, 0):
            return False
        self._stamps[voter] = stamp
        before = self.votes.get(voter, WITHDRAWN)
        if before == word:
            return False
        if before:
            del self.votes[voter]
            self._reached_at[before].pop()
            if not self._reached_at[before]:
                del self._reached_at[before]
        if word:
            self.votes[voter] = sys.intern(word)
            self._changes += 1
            self._reached_at.setdefault(word, []).append(self._changes)
        return True

    def top(self, most: int = LEADERS) -> tuple[WordVotes, ...]:
        """The leaders. A tie goes to the word that reached that count first and has kept it."""
        ranked = [(-len(times), times[-1], word) for word, times in self._reached_at.items()]
        return tuple([WordVotes(word, -votes) for votes, _, word in heapq.nsmallest(most, ranked)])

    def standing(self, voters: Iterable[int]) -> list[Vote]:
        """The votes of those among `voters` who have one."""
        votes = self.votes
        return [
            (each, votes[each], self._stamps[each], self.board) for each in voters if each in votes
        ]

    def replay(self) -> list[Vote]:
        """The standing votes, in an order that gives a new tally the same winner of every tie."""
        times = {word: iter(reached) for word, reached in self._reached_at.items()}
        return sorted(self.standing(self.votes), key=lambda vote: next(times[vote[1]]))


@dataclass(slots=True)
class _Reporting:
    next_number: int = 0
    heard_at: float = 0
    stopped_for_tag: int = 0
    players: set[int] = field(default_factory=set)


class Attendance:
    """Who is connected to a room, going by the numbered reports of its audiences."""

    __slots__ = ("audiences", "players")

    def __init__(self) -> None:
        self.players: dict[int, int] = defaultdict(int)
        """How many audiences each player is in."""
        self.audiences: dict[str, _Reporting] = {}

    def is_repeat(self, report: Report) -> bool:
        audience = self.audiences.get(report.audience)
        return audience is not None and report.number < audience.next_number

    def hear(self, report: Report, now: float) -> bool:
        """False if a report before this one is missing, so that its audience must start afresh."""
        if report.afresh:
            self.forget(report.audience)
        audience = self.audiences.get(report.audience)
        if audience is None:
            audience = _Reporting(next_number=report.number if report.afresh else 0)
            self.audiences[report.audience] = audience
        audience.heard_at = now
        if report.number != audience.next_number:
            return False
        audience.next_number += 1
        audience.stopped_for_tag = report.tag if report.stopped else 0
        for player in report.joined:
            if player not in audience.players:
                audience.players.add(player)
                self.players[player] += 1
        for player in report.left:
            if player in audience.players:
                audience.players.remove(player)
                self._count_out(player)
        return True

    def all_stopped(self, tag: int) -> bool:
        """Whether every audience has sent the last of its votes for that round."""
        return all(audience.stopped_for_tag == tag for audience in self.audiences.values())

    def reopen(self) -> None:
        for audience in self.audiences.values():
            audience.stopped_for_tag = 0

    def forget(self, name: str) -> None:
        if audience := self.audiences.pop(name, None):
            for player in audience.players:
                self._count_out(player)

    def silent_since(self, time: float) -> list[str]:
        return [name for name, each in self.audiences.items() if each.heard_at < time]

    def _count_out(self, player: int) -> None:
        self.players[player] -= 1
        if not self.players[player]:
            del self.players[player]
