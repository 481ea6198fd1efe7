"""Turns what audiences and chat report into a tally and a count of players."""

import time
from collections.abc import Callable
from itertools import islice

from crowdwords.places import Access
from crowdwords.wordle.bank import Bank
from crowdwords.wordle.game import Saved
from crowdwords.wordle.guesses import Guesses
from crowdwords.wordle.messages import Live
from crowdwords.wordle.packing import pack
from crowdwords.wordle.referee.crowd import Crowd
from crowdwords.wordle.referee.ticker import Ticker
from crowdwords.wordle.relay import (
    MOST_IN_A_REPORT,
    Downward,
    Echo,
    Present,
    Report,
    StartAfresh,
    Vote,
    stamp,
)
from crowdwords.wordle.tally import Tally

_ROSTER_SIZE = 1000


class Counting:
    def __init__(
        self, access: Access, bank: Bank, ticker: Ticker, say: Callable[[Downward], None]
    ) -> None:
        self.crowd = Crowd()
        self.tally = Tally()
        self.open = False
        """Whether votes are still counted."""
        self.echoes = 0
        self._access = access
        self._bank = bank
        self._ticker = ticker
        self._say = say
        self._echoed: set[int] = set()

    def new_round(self, saved: Saved) -> None:
        self.tally, self.open = Tally(), True
        self._echoed.clear()
        self.follow(saved)

    def follow(self, saved: Saved) -> None:
        """Takes up the room's latest rules."""
        game, hard_mode = saved.game, saved.options.hard_mode
        self._tag, self._length = saved.tag, game.length
        self._struck = {pack(word) for word in saved.struck if len(word) == game.length}
        self._guesses = Guesses(self._bank, game.length, game.rows, saved.struck, hard_mode)
        if self._struck:
            self._ticker.forget_votes()
        for word in self._struck:
            self.tally.drop_word(word)

    def hear(self, report: Report) -> None:
        if self.crowd.is_repeat(report):
            return
        if not self.crowd.hear(report, time.monotonic()):
            self._say(StartAfresh(report.audience))
            return
        counted = self.open and report.tag == self._tag and self._count(report.votes)
        if counted or report.joined or report.left or report.afresh:
            self._ticker.changed()
        if self.open and (self.crowd.audiences > 1 or report.joined or report.behind):
            self._echo(report)

    def hear_chat(self, voter: int, guess: str) -> bool:
        if not self.open or len(guess) != self._length or voter in self._access.banned:
            return False
        if self._guesses.objection(word := pack(guess)) is not None:
            return False
        if self._count([(voter, word, stamp())]):
            self._ticker.changed()
        return True

    def drop_banned(self) -> None:
        if self.open and self.tally.drop_voters(self._access.banned):
            self._ticker.forget_votes()
            self._ticker.changed()

    def everyone_has_voted(self) -> bool:
        players, votes = self.crowd.players, self.tally.votes
        return bool(players) and players.keys() <= votes.keys()

    def live(self) -> Live:
        return Live(len(self.crowd.players), len(self.tally.votes), self.tally.top())

    def roster(self, chat_voters: dict[int, str]) -> list[Present]:
        """Those who have not voted come first."""
        votes, players, banned = self.tally.votes, self.crowd.players, self._access.banned
        listed = list(islice((each for each in players if each not in votes), _ROSTER_SIZE))
        listed += islice(reversed(chat_voters), _ROSTER_SIZE // 2)
        listed += islice((each for each in players if each in votes), _ROSTER_SIZE)
        return [
            Present(each, votes.get(each), chat_voters.get(each))
            for each in listed[:_ROSTER_SIZE]
            if each not in banned
        ]

    def _count(self, votes: list[Vote]) -> bool:
        cast, voted, changed = self.tally.cast, self._ticker.voted, False
        banned, struck = self._access.banned, self._struck
        for player, word, when in votes:
            if player not in banned and word not in struck and cast(player, word, when):
                voted(word)
                changed = True
        return changed

    def _echo(self, report: Report) -> None:
        votes, players = self.tally.votes, self.crowd.players
        reported = {player: word for player, word, _ in report.votes}
        due = {each for each in report.joined if each in votes and each not in reported}
        for player, word in reported.items():
            if players.get(player, 0) > 1 or votes.get(player, word) != word:
                due.add(player)
        self._echoed |= due
        standing = self.tally.standing(self._echoed if report.behind else due)
        for start in range(0, len(standing), MOST_IN_A_REPORT):
            self.echoes += 1
            self._say(Echo(self.echoes, self._tag, standing[start : start + MOST_IN_A_REPORT]))
