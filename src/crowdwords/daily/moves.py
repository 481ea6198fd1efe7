"""Stores the players' moves in a daily game. Moves that arrive together share a transaction."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from sqlalchemy import Connection

from crowdwords.daily import store
from crowdwords.daily.dailies import Dailies, day_is_over
from crowdwords.daily.store import Day
from crowdwords.errors import Refusal, TooMuch
from crowdwords.players.limits import caller
from crowdwords.storage import Batcher
from crowdwords.text import t

Action = TypeVar("Action")
View = TypeVar("View")


class Move(NamedTuple, Generic[Action]):
    day: Day
    content: str
    """The day's word or puzzle."""
    player: int
    action: Action
    now: float
    no_start: Refusal | None
    """Why this move may not start a game, if the player has none."""


class Played(NamedTuple, Generic[View]):
    view: View
    started: bool
    """Whether the move started the player's game."""


class Moves(Generic[Action, View]):
    """`play` is given the moves of one day, which is locked, and returns an outcome for each."""

    def __init__(
        self,
        dailies: Dailies,
        play: Callable[[Connection, Dailies, list[Move[Action]]], Sequence[Played[View] | Refusal]],
        most: int,
        pause: float,
    ) -> None:
        self._dailies = dailies
        self._play = play
        self._batcher = Batcher[Move[Action], Played[View] | Refusal](
            lambda moves: dailies.services.database.write(self._play_all, moves), most, pause
        )

    async def make(
        self, day: Day, content: str, player: int, action: Action, no_start: Refusal | None = None
    ) -> View:
        """Returns the player's game after the move, or raises Refusal.

        A game can start only today, and within the limit for the caller's address.
        """
        limits, address = self._dailies.services.limits, caller.get()
        if day.number < self._dailies.today():
            no_start = day_is_over()
        elif not no_start and (wait := limits.address_dailies.wait(address)):
            no_start = TooMuch(t("Too many daily games from your network. Try again later."), wait)
        move = Move(day, content, player, action, self._dailies.clock(), no_start)
        outcome = await self._batcher.submit(move)
        if isinstance(outcome, Refusal):
            raise outcome
        if outcome.started and address is not None and not limits.lifted:
            limits.address_dailies.charge(address)
        return outcome.view

    def _play_all(
        self, link: Connection, moves: list[Move[Action]]
    ) -> list[Played[View] | Refusal]:
        """Takes the days in order, so that two processes never wait for each other's locks."""
        outcomes: dict[int, Played[View] | Refusal] = {}
        for day in sorted({each.day for each in moves}):
            store.lock(link, day)
            of_day = {at: each for at, each in enumerate(moves) if each.day == day}
            played = self._play(link, self._dailies, list(of_day.values()))
            outcomes |= zip(of_day, played, strict=True)
        return [outcomes[at] for at in range(len(moves))]
