"""Runs a room's rounds: waiting, voting, closing, the row, and the wait for the next game."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from crowdwords import metrics
from crowdwords.chat.twitch import TwitchChat
from crowdwords.errors import Unavailable
from crowdwords.places import Access
from crowdwords.tasks import spawn
from crowdwords.wordle import game
from crowdwords.wordle.board import board_of, hold_of, state_of
from crowdwords.wordle.messages import Hold
from crowdwords.wordle.referee.chat import Chat
from crowdwords.wordle.referee.countdown import Countdown
from crowdwords.wordle.referee.counting import Counting
from crowdwords.wordle.referee.keeper import Keeper
from crowdwords.wordle.referee.ticker import Ticker
from crowdwords.wordle.relay import Announcement, Cause, Downward, Relay, Report, Tick

_EARLY_CLOSE_SECONDS = 3
_FLUSH_SECONDS = 0.5
_SILENT_AUDIENCE_SECONDS = 4
_REJOIN_SECONDS = 3  # After the bus comes back, for every audience to report again.


class Referee:
    def __init__(
        self,
        access: Access,
        relay: Relay,
        keeper: Keeper,
        twitch: TwitchChat,
        has_lease: Callable[[], bool],
    ) -> None:
        self.keeper = keeper
        self.turn = asyncio.Lock()
        """Held by whatever is changing the stored state."""
        self.voting = False
        self.closing = False
        self._access = access
        self._relay = relay
        self._has_lease = has_lease
        self._countdown = Countdown()
        self._ticker = Ticker(self._tick)
        self.counting = Counting(access, keeper.bank, self._ticker, self.say)
        self.chat = Chat(twitch, self._on_chat_guess)
        self._version = 0
        self._all_stopped = asyncio.Event()
        self._bus_settles_at = 0.0
        self._tasks: set[asyncio.Task[None]] = set()

        self.counting.new_round(keeper.saved)
        self.take_up_changes()

    @property
    def in_charge(self) -> bool:
        return self._has_lease() and not self.keeper.deposed

    @property
    def busy(self) -> bool:
        return self._countdown.running or bool(self._tasks) or self.counting.crowd.audiences > 1

    def say(self, note: Downward) -> None:
        if self.in_charge:
            self._relay.down.publish(note)

    def hear(self, report: Report) -> None:
        self.counting.hear(report)
        if report.afresh or report.behind:
            self._publish(Cause.OTHER)
        self._follow_votes()

    def part_with(self, audience: str) -> None:
        self.counting.crowd.forget(audience)
        self._ticker.changed()
        self._follow_votes()

    def drop_banned(self) -> None:
        self.counting.drop_banned()
        shown = self.keeper.saved.game
        if shown.outcome is not None and shown.without(self._access.banned) != shown:
            self._announce(Cause.OTHER)
        self._follow_votes()

    def pulse(self) -> None:
        """Where messages can be lost, this keeps ticks coming and drops vanished audiences."""
        now = time.monotonic()
        self._ticker.wake()
        if not self._relay.bus.connected:
            self._bus_settles_at = now + _REJOIN_SECONDS
        elif now > self._bus_settles_at and self.counting.crowd.forget_silent(
            now - _SILENT_AUDIENCE_SECONDS
        ):
            self._ticker.changed()
            self._follow_votes()

    def take_up_changes(self, cause: Cause = Cause.OTHER) -> None:
        """Brings everything in line with the stored state, and announces it."""
        saved = self.keeper.saved
        self.counting.follow(saved)
        self.chat.follow(saved.options)
        if saved.game.outcome is not None:
            self.counting.open = False
            self._await_next_game()
        self._countdown.set_paused(saved.paused)
        if cause is Cause.OTHER or saved.game.outcome is not None:
            self._ticker.changed()
        self._announce(cause)
        self._follow_votes()

    async def play_row(self) -> None:
        """Needs `turn`."""
        self._countdown.clear()
        if not self.closing:
            self._stop_browsers(Cause.CLOSING)
        await self._collect_last_votes()
        saved, counting = self.keeper.saved, self.counting
        counting.open = False
        if not counting.tally.votes:  # The host has struck or removed them all.
            self._new_round(Cause.OTHER)
            return
        live = counting.live()
        played = game.play(saved, live.top, live.votes, live.players, self._proposer())
        await self.persistently(lambda: self.keeper.store_row(played))
        metrics.ROWS.inc()
        self._new_round(Cause.ROW_PLAYED)

    def new_game(self) -> None:
        """Once the keeper has dealt it, or has ended the last of a list."""
        self.chat.voters.clear()
        self._new_round(Cause.OTHER if self.keeper.saved.finished else Cause.GAME_STARTED)

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        task = spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        self.keeper.deposed = True
        self._countdown.clear()
        self._ticker.stop()
        self.chat.close()
        for task in self._tasks:
            task.cancel()

    def _follow_votes(self) -> None:
        saved, has_votes = self.keeper.saved, bool(self.counting.tally.votes)
        if self.closing:
            if self.counting.crowd.all_stopped(saved.tag):
                self._all_stopped.set()
        elif self.voting and not has_votes:
            self.voting = False
            self._countdown.clear()
            self._announce(Cause.OTHER)
        elif has_votes and self.counting.open and hold_of(saved) is Hold.NONE:
            self._run_the_clock()

    def _run_the_clock(self) -> None:
        options = self.keeper.saved.options
        early = (
            options.close_early
            and not options.twitch_channel
            and self.counting.everyone_has_voted()
        )
        if not self.voting:
            self.voting = True
            total = 0 if options.instant else options.vote_seconds
            left = min(total, _EARLY_CLOSE_SECONDS) if early else total
            self._countdown.start(total, self._time_is_up, left)
            if total > 2:  # In quicker rounds, restarts would keep the ticks from ever coming.
                self._ticker.start_round()
            self._announce(Cause.VOTING_STARTED)
        elif early and self._countdown.left > _EARLY_CLOSE_SECONDS + 0.1:
            self._countdown.run_for(_EARLY_CLOSE_SECONDS)
            self._announce(Cause.OTHER)

    def _time_is_up(self) -> None:
        delay = self.keeper.saved.options.chat_delay
        if delay and not self.closing:
            self._countdown.start(delay, self._time_is_up)
            self._stop_browsers(Cause.OTHER)
        else:
            if not self.closing:
                self._stop_browsers(Cause.CLOSING)
            self.run(self._play_row_of(self.keeper.saved.tag))

    def _stop_browsers(self, cause: Cause) -> None:
        self.closing = True
        self._all_stopped.clear()
        self._announce(cause)

    async def _play_row_of(self, tag: int) -> None:
        async with self.turn:
            if self.closing and self.keeper.saved.tag == tag:
                await self.play_row()

    async def _collect_last_votes(self) -> None:
        while not self._relay.bus.connected or time.monotonic() < self._bus_settles_at:
            await asyncio.sleep(0.1)
        if not self._all_stopped.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_FLUSH_SECONDS):
                    await self._all_stopped.wait()

    def _proposer(self) -> game.Proposer | None:
        so_far = self.keeper.saved.game.without(self._access.banned)
        if so_far.proposer is not None:
            return so_far.proposer
        voter = self.counting.tally.proposer_of(so_far.answer)
        if voter is None or voter in self._access.banned:
            return None
        return game.Proposer(voter, self.chat.public_name(voter) if voter < 0 else "")

    def _new_round(self, cause: Cause) -> None:
        self.voting = self.closing = False
        self._countdown.clear()
        self._ticker.forget_votes()
        self.chat.board_changed()
        if self.keeper.saved.game.outcome is None:
            self.counting.new_round(self.keeper.saved)
        self.take_up_changes(cause)

    def _await_next_game(self) -> None:
        saved = self.keeper.saved
        if saved.finished or saved.options.wait_for_next:
            self._countdown.clear()
        elif not self._countdown.is_set:
            total, number = saved.options.cooldown_seconds, saved.game.number
            left = min(total, max(0, saved.game.ended_at + total - time.time()))
            self._countdown.start(total, lambda: self.run(self._deal_after(number)), left)

    async def _deal_after(self, number: int) -> None:
        async with self.turn:
            if self.keeper.saved.game.number == number:
                await self.persistently(self.keeper.deal)
                self.new_game()

    async def persistently(self, store: Callable[[], Awaitable[None]]) -> None:
        """Ends when it is stored, or when this referee is closed."""
        while True:
            if self.in_charge:
                with suppress(Unavailable):
                    return await store()
            await asyncio.sleep(0.5)

    def _on_chat_guess(self, voter: int, guess: str) -> bool:
        counted = hold_of(self.keeper.saved) is Hold.NONE and self.counting.hear_chat(voter, guess)
        if counted:
            self._follow_votes()
        return counted

    def _announce(self, cause: Cause) -> None:
        self._version += 1
        self._publish(cause)

    def _publish(self, cause: Cause) -> None:
        saved = self.keeper.saved
        saved = replace(saved, game=saved.game.without(self._access.banned))
        hold = hold_of(saved, waiting_for_chat=self.closing and self._countdown.is_set)
        state, timer = state_of(saved, self.voting), self._countdown.shown()
        board = board_of(saved, self.keeper.bank, state, hold, timer, self.counting.live())
        rules = saved.options, saved.struck, saved.record
        self.say(Announcement(self.keeper.fence, self._version, cause, board, self.closing, *rules))

    def _tick(self, stream: tuple[int, ...]) -> None:
        versions = self._version, self.counting.echoes, self._ticker.live_version
        self.say(Tick(self.keeper.fence, *versions, self.counting.live(), stream))
