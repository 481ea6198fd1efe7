"""Two audiences and a referee in this process, on a bus that loses and repeats messages."""

import asyncio
import dataclasses
import random
from contextlib import AsyncExitStack

import pytest

from crowdwords.app import open_services
from crowdwords.bus import LocalBus
from crowdwords.places import Places
from crowdwords.settings import Settings
from crowdwords.storage import Lease
from crowdwords.wordle import messages as m
from crowdwords.wordle.options import Options
from crowdwords.wordle.packing import pack, vote_frame
from crowdwords.wordle.relay import Announcement, Cause, Relay
from crowdwords.wordle.rooms import Rooms
from tests.servers import eventually
from tests.survival.load import MISSES


class LossyBus(LocalBus):
    shared = True
    loss = 0

    def publish(self, subject, payload):
        if self.chance.random() >= self.loss:
            for _ in range(1 + (self.chance.random() < self.loss)):
                super().publish(subject, payload)


class Seat:
    """Stands in for a socket."""

    address, congested = None, False

    def __init__(self, audience, player):
        self.player, self._audience, self._last = player, audience, b""
        audience.join(self)

    def send(self, framed):
        self._last = framed

    def vote(self, word):
        self._audience.receive(self, vote_frame(word))
        return m.decode(self._last[-1:], None).reason


@pytest.fixture
async def nodes(tmp_path):
    async with AsyncExitStack() as stack:
        settings = Settings(data=tmp_path / "data", no_rate_limits=True)
        base = await stack.enter_async_context(open_services(settings))
        bus, all_rooms = LossyBus(), []
        bus.chance = random.Random(0)
        for _ in range(2):
            lease, places = Lease(base.database), Places(base.database, bus)
            await lease.start(exclusive=False)
            stack.push_async_callback(lease.close)
            stack.callback(places.close)
            all_rooms.append(Rooms(dataclasses.replace(base, bus=bus, lease=lease, places=places)))
            stack.push_async_callback(all_rooms[-1].close)

        async def open_room(**options):
            place, _ = await all_rooms[0].create("", Options(close_early=False, **options), None)
            return bus, [await rooms.room(place.id) for rooms in all_rooms]

        yield open_room


@pytest.mark.parametrize("seed", range(3))
async def test_everyone_converges_on_each_players_latest_counted_vote(nodes, seed):
    bus, rooms = await nodes(vote_seconds=300)
    bus.chance, bus.loss, chance = random.Random(seed), 0.3, random.Random(seed)
    seats = [Seat(room.audience, player) for room in rooms for player in range(2, 22, 2)]
    latest = {}
    for _ in range(150):
        seat, word = chance.choice(seats), chance.choice(MISSES)
        if seat.vote(word) is m.Reason.COUNTED:
            latest[seat.player] = pack(word)
        await asyncio.sleep(0.01)
    bus.loss = 0

    await eventually(lambda: all(room.audience.ballots.votes == latest for room in rooms))
    await eventually(lambda: {room.audience.view.live.votes for room in rooms} == {len(latest)})
    await eventually(lambda: rooms[0].chair.referee.counting.tally.votes == latest)
    roster = (await rooms[1].ask(verb="roster")).roster
    assert {each.id: each.word for each in roster} == latest


async def test_an_audience_that_misses_the_close_stops_counting_by_itself(nodes):
    bus, (first, second) = await nodes(vote_seconds=1)
    seat = Seat(second.audience, 2)

    def fail_once_voting_starts(note):
        if isinstance(note, Announcement) and note.cause is Cause.VOTING_STARTED:
            bus.loss = 1

    Relay(bus, first.access.place.key).down.subscribe(fail_once_voting_starts)
    seat.vote(MISSES[0])
    await eventually(lambda: first.chair.referee.keeper.saved.game.rows)
    assert second.audience.view.news.board.state is m.State.VOTING
    assert seat.vote(MISSES[1]) is m.Reason.TRY_AGAIN
