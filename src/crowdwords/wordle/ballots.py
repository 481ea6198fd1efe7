"""Checks the votes that reach this process, and reports them to the referee in batches."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Collection
from itertools import islice
from math import inf

from crowdwords import metrics
from crowdwords.errors import TooMuch
from crowdwords.places import Access
from crowdwords.players.limits import Cost
from crowdwords.services import Services
from crowdwords.wordle.game import RoomState
from crowdwords.wordle.packing import LETTER_BITS, TAG_BITS, VOTE_BYTES, unpack
from crowdwords.wordle.relay import (
    MOST_IN_A_REPORT,
    Announcement,
    Farewell,
    Phase,
    Relay,
    Report,
    Vote,
)
from crowdwords.wordle.rounds import MOST_SOLVERS, guesses_in, why_closed
from crowdwords.wordle.words import Reason, RoomWords

COUNTED = Reason.COUNTED  # Looking up an enum's member is slow, and every vote needs this one.
_LARGEST_VOTE = max(VOTE_BYTES.values())
_BATCH_SECONDS = 0.1
_USUAL_CLOSING_SECONDS = 3
# This long past the deadline, with no word from the referee, a vote might miss its row.
_GRACE_SECONDS = 0.3


class Ballots:
    """Answers each vote at once, and keeps it until its row is announced. It does no I/O."""

    def __init__(self, access: Access, services: Services) -> None:
        self.votes: dict[int, str] = {}
        """Each player's word, as far as this process knows, in order of last change."""
        self.stamps: dict[int, int] = {}
        self.unsent: list[Vote] = []
        self.tag = 0
        self.referee_missing = False
        self._access = access
        self._limits = services.limits
        self._allow = services.limits.votes.allow
        self._budget = services.budget
        self._bus = services.bus
        self._voters_at: Counter[str] = Counter()
        self._room: RoomState | None = None
        self._struck: tuple[str, ...] = ()
        self._fence = 0
        self._clock_offset = 0

    def follow(self, news: Announcement, words: RoomWords) -> dict[str, list[int]]:
        """Takes up the referee's news. Returns each newly struck word, with its voters."""
        room, fence, self._fence = news.room, self._fence, news.fence
        new_round = room.tag != self.tag or news.phase is Phase.OVER
        if new_round:
            self._begin_round(room, words)
        self.set_clock(news.clock, afresh=new_round or news.fence != fence)
        self._closed = why_closed(news.phase, room)
        deadline = time.monotonic() + news.timer_ms[0] / 1000
        self._stalled_at = deadline + _USUAL_CLOSING_SECONDS
        self._overdue_at = deadline + _GRACE_SECONDS if news.phase is Phase.VOTING else inf
        before, self._room = self._room, room
        return {} if room == before else self._follow_rules(room, words, new_round)

    def _begin_round(self, room: RoomState, words: RoomWords) -> None:
        self.tag, self.votes, self.stamps, self.unsent = room.tag, {}, {}, []
        for address, voters in islice(self._voters_at.items(), MOST_SOLVERS):
            kept = Cost.SOLVER + Cost.SECRET_VOTE * room.game.secret
            in_lesson = Cost.RESULT * voters if words.listed else 0
            self._budget.count_stored(address, kept * min(voters, MOST_SOLVERS) + in_lesson)
        self._voters_at.clear()

    def _follow_rules(
        self, room: RoomState, words: RoomWords, new_round: bool
    ) -> dict[str, list[int]]:
        self._words, self._alphabet = words, words.language.alphabet
        self._length = length = len(room.game.answer)
        self._size, self._word_bits = VOTE_BYTES[length], LETTER_BITS * length
        self._any_guess = room.options.any_guess
        self._per_address = 0 if self._limits.lifted else room.options.voters_per_address
        self._guesses = [guesses_in(room, words, n) for n in range(len(room.game.boards))]
        game_cost = Cost.GAME + Cost.CLUE * words.has_clues
        self._round_cost = Cost.ROW * len(self._guesses) + (
            0 if any(room.game.boards) else game_cost
        )
        before, can_spell = self._struck, words.language.can_spell
        self._struck = tuple(w for w in room.struck if len(w) == length and can_spell(w))
        lost: dict[str, list[int]] = {}
        if not new_round and self._struck != before:
            lost = {word: [] for word in set(self._struck).difference(before)}
            for player in [each for each in self.votes if self.votes[each] in lost]:
                lost[self.votes.pop(player)].append(player)
        return lost

    def set_clock(self, clock: int, afresh: bool = False) -> None:
        """Votes are stamped by the referee's clock, so the machines' own clocks need not agree."""
        offset = clock - int(time.monotonic() * 1000)
        # The message that was least delayed gives the highest offset.
        self._clock_offset = offset if afresh else max(offset, self._clock_offset)

    def cast(self, player: int | None, address: str | None, message: bytes) -> Reason:
        if player is None:
            return Reason.SPECTATOR
        if not self._allow(player):
            return Reason.TOO_FAST
        if not 4 <= len(message) <= _LARGEST_VOTE:
            return Reason.MALFORMED
        now = time.monotonic()
        if self._closed is not None:
            stalled = self._closed is Reason.TOO_LATE and now > self._stalled_at
            return Reason.TRY_AGAIN if stalled else self._closed
        tag, packed = divmod(int.from_bytes(message), 1 << 8 * len(message) - TAG_BITS)
        if tag and tag != self.tag:
            return Reason.TOO_LATE
        if len(message) != self._size or packed >> self._word_bits:
            return Reason.MALFORMED
        word, board = unpack(packed, self._length, self._alphabet), 0
        if len(self._guesses) > 1:
            if (its_board := self.board_of(player)) is None:
                return Reason.TRY_AGAIN
            board = its_board
        words = self._words
        if words.listed and not words.is_known(word, self._any_guess):
            try:
                self._budget.guess(address, player, self._access.place.key, words.is_listed(word))
            except TooMuch:
                return Reason.TOO_FAST
        if (objection := self._guesses[board].objection(word)) is not None:
            return objection
        if now > self._overdue_at or self.referee_missing or not self._bus.connected:
            return Reason.TRY_AGAIN
        stamp, earlier = int(now * 1000) + self._clock_offset, self.stamps.get(player)
        if earlier is not None:
            stamp = max(stamp, earlier + 1)
            if self.votes.get(player) != word:
                self.votes.pop(player, None)
        elif not self.stamps and (objection := self._pay_for_round(address)) is not None:
            return objection
        elif address is not None:
            if 0 < self._per_address <= self._voters_at[address]:
                return Reason.ADDRESS_FULL
            self._voters_at[address] += 1
        self.votes[player], self.stamps[player] = word, stamp
        self.unsent.append((player, word, stamp, board))
        return COUNTED

    def _pay_for_round(self, address: str | None) -> Reason | None:
        """A round's first vote leads to a stored row, so its address pays for that."""
        if self._budget.disk.full:
            return Reason.TRY_AGAIN
        try:
            self._budget.store(address, self._round_cost)
        except TooMuch:
            return Reason.TOO_FAST
        return None

    def note(self, player: int, word: str, stamp: int) -> bool:
        """Takes note of a vote that was cast elsewhere. True if that changes the player's word."""
        if stamp < self.stamps.get(player, 0):
            return False
        self.stamps[player] = stamp
        if self.votes.get(player) == word:
            return False
        self.votes.pop(player, None)
        self.votes[player] = word
        return True

    def standing(self) -> list[Vote]:
        return [
            (player, word, self.stamps[player], self.board_of(player) or 0)
            for player, word in self.votes.items()
        ]

    def board_of(self, player: int | None) -> int | None:
        """None for a spectator of teams."""
        if len(self._guesses) == 1:
            return 0
        team = None if player is None else self._access.teams.get(player)
        return None if team is None else (team - 1) % len(self._guesses)


class Reporter:
    """Tells the referee who is here and how they voted, about ten times a second at most."""

    def __init__(self, relay: Relay, ballots: Ballots, present: Collection[int]) -> None:
        self.name = secrets.token_hex(6)
        self.stopped = False
        self._relay = relay
        self._ballots = ballots
        self._present = present
        self._loop = asyncio.get_running_loop()
        self._moved: dict[int, None] = {}
        self._number = 0
        self._afresh = True
        self._due: asyncio.TimerHandle | None = None
        self._quiet_from = 0.0
        self._afresh_from = 0.0

    def moved(self, player: int) -> None:
        """Notes that a player has joined or left."""
        self._moved[player] = None
        self.report_soon()

    def report_soon(self) -> None:
        if self._due is None:
            wait = self._quiet_from - self._loop.time()
            if wait > 0:
                self._due = self._loop.call_later(wait, self.report)
            else:
                self.report()

    def report_if_due(self) -> None:
        if self._due is not None:
            self.report()

    def report(self, behind: bool = False) -> None:
        if self._due is not None:
            self._due.cancel()
        self._due, self._quiet_from = None, self._loop.time() + _BATCH_SECONDS
        ballots, present = self._ballots, self._present
        votes, ballots.unsent = ballots.unsent, []
        moved, self._moved = list(self._moved), {}
        if votes:
            metrics.VOTES.inc(len(votes))
        if len(votes) > max(MOST_IN_A_REPORT, 2 * len(ballots.votes)):
            votes = ballots.standing()  # This is shorter when players keep changing their minds.
        size = max(len(votes), len(moved), 1)
        for start in range(0, size, MOST_IN_A_REPORT):
            end = start + MOST_IN_A_REPORT
            joined = [each for each in moved[start:end] if each in present]
            left = [each for each in moved[start:end] if each not in present]
            news = joined, left, votes[start:end], self.stopped and end >= size, behind
            number, afresh = self._number, self._afresh
            self._number, self._afresh = number + 1, False
            self._relay.to_referee.publish(Report(self.name, number, ballots.tag, *news, afresh))

    def start_afresh(self) -> None:
        """Sends everything again, for a new referee or one that has missed a report."""
        self._afresh = True
        self._moved = dict.fromkeys(self._present)
        self._ballots.unsent = self._ballots.standing()
        self._afresh_from = self._loop.time() + _BATCH_SECONDS
        self.report()

    def asked_to_start_afresh(self) -> None:
        # Each report that was already on its way brings the same request.
        if self._loop.time() >= self._afresh_from:
            self.start_afresh()

    def close(self) -> None:
        self.report_if_due()
        self._relay.to_referee.publish(Farewell(self.name))
