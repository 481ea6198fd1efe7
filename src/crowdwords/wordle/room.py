"""A room that is open in this process: its audience, and its referee if this process is that."""

import asyncio
import secrets
from typing import Any

from crowdwords.chat.twitch import TwitchChat
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import Access
from crowdwords.services import Services
from crowdwords.storage import Batcher
from crowdwords.wordle.audience.audience import Audience
from crowdwords.wordle.bank import Bank
from crowdwords.wordle.board import board_of, hold_of, state_of
from crowdwords.wordle.chair import Chair
from crowdwords.wordle.game import Saved
from crowdwords.wordle.messages import Live, Timer
from crowdwords.wordle.relay import Announcement, Cause, Downward, Relay, Reply, Request
from crowdwords.wordle.store import Charge, Save

_ASK_AGAIN_SECONDS = 0.5


class Room:
    def __init__(
        self,
        services: Services,
        access: Access,
        bank: Bank,
        stored: Saved,
        saves: Batcher[Save, bool],
        twitch: TwitchChat,
    ) -> None:
        self.access = access
        self.bank = bank
        self._relay = Relay(services.bus, access.place.key)
        self.audience = audience = Audience(
            access, self._relay, bank, services.limits, _as_stored(stored, bank)
        )
        self.chair = Chair(services, access, bank, self._relay, audience, saves, twitch)
        self._replies: dict[str, asyncio.Future[Reply]] = {}
        # Callers share a question, so that the bus's traffic does not grow with them.
        self._looks = Batcher(self._look_for_all, 100_000, 0.05 if services.bus.shared else 0)
        self._unsubscribe = self._relay.down.subscribe(self._hear)
        access.occupants, access.on_change = audience.seats.tabs.keys, self._access_changed

    async def start(self, charge: Charge) -> None:
        await self.chair.start(charge)
        await self.look()

    async def look(self) -> Live:
        """The counts as they are now, or the last heard if the referee is slow."""
        return await self._looks.submit(None)

    async def ask(self, seconds: float = 8, **fields: Any) -> Reply:
        """By the time this returns, the audience has heard what the request changed."""
        request = Request(secrets.token_hex(8), game=self.audience.view.news.board.game, **fields)
        reply = self._replies[request.id] = asyncio.Future[Reply]()
        self.audience.reporter.report_if_due()
        try:
            for _ in range(round(seconds / _ASK_AGAIN_SECONDS)):
                self._relay.up.publish(request)
                if (await asyncio.wait([reply], timeout=_ASK_AGAIN_SECONDS))[0]:
                    break
            else:
                raise Unavailable("The room is not answering. Try again in a moment.")
        finally:
            del self._replies[request.id]
        if refusal := reply.result().refusal:
            raise Refusal(*refusal)
        return reply.result()

    def keep_alive(self) -> bool:
        self.audience.send_heartbeats()
        return bool(self.audience.seats) or self.chair.busy

    def close(self) -> None:
        self.audience.reporter.close()
        self._unsubscribe()
        self.chair.close()

    async def _look_for_all(self, callers: list[None]) -> list[Live]:
        try:
            live = (await self.ask(seconds=1, verb="look")).live
        except Unavailable:
            live = self.audience.view.live
        return [live] * len(callers)

    def _hear(self, note: Downward) -> None:
        if not isinstance(note, Reply):
            self.audience.hear(note)
        elif (reply := self._replies.get(note.id)) and not reply.done():
            reply.set_result(note)

    def _access_changed(self) -> None:
        self.audience.access_changed()
        self.chair.access_changed()


def _as_stored(saved: Saved, bank: Bank) -> Announcement:
    """What to show until a referee speaks."""
    board = board_of(saved, bank, state_of(saved, False), hold_of(saved), Timer(), Live())
    return Announcement(0, 0, Cause.OTHER, board, False, saved.options, saved.struck, saved.record)
