"""Two audiences and a referee in this process, on a bus that loses and repeats messages."""

import asyncio
import dataclasses
import random
import time
from contextlib import AsyncExitStack

import pytest

from crowdwords.app import open_services
from crowdwords.bus import LocalBus
from crowdwords.places import Places
from crowdwords.settings import Settings
from crowdwords.storage import Lease
from crowdwords.wordle import messages as m
from crowdwords.wordle.options import Options
from crowdwords.wordle.packing import vote_frame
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
            lease, places = Lease(base.database), Places(base.database, bus, base.budget)
            await lease.start(exclusive=False)
            stack.push_async_callback(lease.close)
            stack.callback(places.close)
            all_rooms.append(
                Rooms(dataclasses.replace(base, bus=bus, lease=lease, places=places), chat=None)
            )
            stack.push_async_callback(all_rooms[-1].close)

        async def open_room(**options):
            place, _ = await all_rooms[0].create({}, Options(close_early=False, **options), None)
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
            latest[seat.player] = word
        await asyncio.sleep(0.01)
    bus.loss = 0

    await eventually(lambda: all(room.audience.ballots.votes == latest for room in rooms))
    await eventually(lambda: {room.audience.counts[0].votes for room in rooms} == {len(latest)})
    await eventually(lambda: rooms[0].election.referee.machine.tallies[0].votes == latest)
    assert dict((await rooms[1].roster()).players) == latest


async def test_an_audience_that_misses_the_close_stops_counting_by_itself(nodes):
    bus, (first, second) = await nodes(vote_seconds=1)
    seat = Seat(second.audience, 2)

    def fail_once_voting_starts(note):
        if isinstance(note, Announcement) and note.cause is Cause.VOTING_STARTED:
            bus.loss = 1

    Relay(bus, first.access.place.key).to_audiences.subscribe(fail_once_voting_starts)
    seat.vote(MISSES[0])
    await eventually(lambda: first.election.referee.machine.room.game.boards[0])
    assert second.audience.board().state is m.State.VOTING
    assert seat.vote(MISSES[1]) is m.Reason.TRY_AGAIN


async def test_the_later_vote_wins_whatever_the_machines_clocks_say(nodes, monkeypatch):
    _, rooms = await nodes(vote_seconds=300)
    ahead, right = (Seat(room.audience, 2) for room in rooms)
    referee = rooms[0].election.referee
    with monkeypatch.context() as skewed:
        for name, scale in ("time", 1), ("time_ns", 10**9):
            real = getattr(time, name)
            skewed.setattr(time, name, lambda real=real, scale=scale: real() + 120 * scale)
        assert ahead.vote(MISSES[0]) is m.Reason.COUNTED
    await eventually(lambda: referee.machine.tallies[0].votes == {2: MISSES[0]})
    assert right.vote(MISSES[1]) is m.Reason.COUNTED
    await eventually(lambda: referee.machine.tallies[0].votes == {2: MISSES[1]})
