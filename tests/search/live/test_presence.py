import asyncio
from random import Random

import pytest

from crowdwords.bus import LocalBus
from crowdwords.search.live import presence
from crowdwords.search.live.presence import Presence


@pytest.fixture
async def processes(monkeypatch):
    monkeypatch.setattr(presence, "_FORGET_SECONDS", 3600)
    bus = LocalBus()
    return [Presence(bus, 1, lambda: None) for _ in range(3)]


async def counts_once_announced(processes):
    for each in processes:
        each.announce_if_due()
    await asyncio.sleep(0)
    return [each.count() for each in processes]


async def test_a_player_counts_once_wherever_their_sockets_are(processes):
    random, sockets = Random(1), []
    for _ in range(300):
        if sockets and random.random() < 0.5:
            process, player = sockets.pop(random.randrange(len(sockets)))
            process.leave(player)
        else:
            process, player = random.choice(processes), random.randrange(6)
            sockets.append((process, player))
            process.enter(player)
        if random.random() < 0.3:
            assert await counts_once_announced(processes) == [len({p for _, p in sockets})] * 3


async def test_players_who_are_too_many_to_name_still_count(processes):
    for player in range(presence.MOST_NAMED + 50):
        processes[0].enter(player)
    processes[1].enter(0)
    assert await counts_once_announced(processes) == [presence.MOST_NAMED + 50] * 3


async def test_a_silent_process_is_forgotten_but_not_the_players_it_shared(processes, monkeypatch):
    silent, survivor, _ = processes
    for process, player in [(silent, 2), (silent, 4), (survivor, 4)]:
        process.enter(player)
    assert await counts_once_announced(processes) == [2] * 3
    monkeypatch.setattr(presence, "_FORGET_SECONDS", -1)
    assert survivor.count() == 1
