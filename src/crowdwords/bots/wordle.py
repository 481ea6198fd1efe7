"""How a bot plays Crowd Wordle: which word it votes for, and when."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from crowdwords.bots.vocabulary import make_up, think_of
from crowdwords.client import Leader, Reason, Room, Row, State, fits
from crowdwords.words.language import ENGLISH, Language

_OPENERS = "crane slate adieu audio raise stare arise house train irate heart least about dream"


class Voter:
    def __init__(self, random: Random) -> None:
        self.language = ENGLISH
        self._random = random
        self._care = random.uniform(0.6, 1)
        self._sociability = random.uniform(0.2, 0.95)
        self._opener = random.choice(_OPENERS.split())

    def choose(self, rows: Sequence[Row], length: int, top: Sequence[Leader]) -> str:
        """Returns one of the leading words that fits the rows, or else a word of its own."""
        random = self._random
        heeded = list(rows)
        if len(rows) > 1 and random.random() > self._care:
            del heeded[random.randrange(len(rows))]
        played = {row.word for row in rows}
        sound = _worth_backing(top, heeded, self.language)
        if sound and random.random() < self._sociability:
            # A word with fewer votes is the likelier choice, which keeps the race close.
            return random.choices(sound, [1 / leader.votes**2 for leader in sound])[0].word
        if not self.language.dictionary:
            return make_up(tuple(rows), length, random, self.language.alphabet)
        opens = not rows and length == len(self._opener) and self.language is ENGLISH
        if opens and random.random() < 0.5:
            return self._opener
        idea = think_of(tuple(heeded), length, random, self.language)
        return think_of(tuple(rows), length, random, self.language) if idea in played else idea

    def reconsider(self, vote: str, rows: Sequence[Row], top: Sequence[Leader]) -> str:
        """Returns the vote after a second look at the leaders. Often it is the same.

        About enough of the leader's voters defect to level the race, so one person can decide it.
        """
        random = self._random
        sound = _worth_backing(top, rows, self.language)
        if len(sound) > 1 and vote == sound[0].word:
            first, second = sound[:2]
            defects = random.random() < (first.votes - second.votes) / (2 * first.votes)
            return second.word if defects else vote
        if sound and not fits(vote, rows) and random.random() < self._care:
            return sound[:2][-1].word
        return vote


def _worth_backing(top: Sequence[Leader], rows: Sequence[Row], language: Language) -> list[Leader]:
    return [each for each in top if fits(each.word, rows) and each.word not in language.unsuitable]


log = logging.getLogger(__name__)

# Bots leave a person this long to cast a round's first vote, or less in a quicker room.
_PATIENCE_SECONDS = 3.0
_ATTEMPTS = 3
_TRY_ANOTHER_WORD = (Reason.NOT_A_WORD, Reason.ALREADY_PLAYED, Reason.HARD_MODE, Reason.STRUCK)
_COMPLAINTS = {
    Reason.ADDRESS_FULL: "This room limits the voters from one address, so some bots only watch.",
    Reason.TOO_FAST: "The server limits how fast votes are cast, so some were refused.",
    Reason.TRY_AGAIN: "The server cannot take votes just now.",
}


async def play_wordle(room: Room, random: Random) -> None:
    voter = Voter(random)
    quickness = random.uniform(0.5, 2.5)
    patience = _PATIENCE_SECONDS
    while True:
        await room.until(lambda: room.is_open and not room.my_vote)
        waiter = _RoundWaiter(room)
        if not await waiter.wait(patience * random.uniform(1, 3), until_voting=True):
            continue
        if room.board.state is State.VOTING:
            patience = min(_PATIENCE_SECONDS, room.board.timer.total_ms / 1000 * 0.3)
            if not await waiter.wait(room.seconds_left * 0.55 * random.random() ** quickness):
                continue
        if await _vote(room, voter):
            # The last part of the time is left to people.
            await waiter.wait_until_left(random.uniform(0.2, 0.4))
            vote = room.my_vote
            if (
                waiter.round_is_open
                and vote
                and (new := voter.reconsider(vote, room.rows, room.top)) != vote
            ):
                await room.vote(new)
        else:
            # If nobody's vote was counted, the round would wait for ever.
            await waiter.wait(max(room.seconds_left, _PATIENCE_SECONDS))


async def _vote(room: Room, voter: Voter) -> bool:
    voter.language = room.language
    for _ in range(_ATTEMPTS):
        reason = await room.vote(voter.choose(room.rows, room.board.length, room.top))
        if reason not in _TRY_ANOTHER_WORD:
            break
    if complaint := _COMPLAINTS.get(reason):
        log.warning(complaint)
    return reason is Reason.COUNTED


class _RoundWaiter:
    """Waits for a given time, but returns early if the round ends."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._round = room.round

    @property
    def round_is_open(self) -> bool:
        return self._room.is_open and self._room.round == self._round

    async def wait(self, seconds: float, until_voting: bool = False) -> bool:
        """Returns whether the round is still open."""
        room = self._room
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await room.until(
                    lambda: (
                        not self.round_is_open
                        or (until_voting and room.board.state is State.VOTING)
                    )
                )
        return self.round_is_open

    async def wait_until_left(self, share: float) -> None:
        await self.wait(_PATIENCE_SECONDS, until_voting=True)
        await self.wait(self._room.seconds_left - share * self._room.board.timer.total_ms / 1000)
