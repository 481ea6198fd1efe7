"""Queues a process's claims, commits them in groups, and answers each one after its commit."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from sqlalchemy import Connection

from crowdwords import metrics
from crowdwords.errors import Refusal, Unavailable
from crowdwords.players.limits import Budget, Cost, caller
from crowdwords.realtime import Socket, frame
from crowdwords.realtime.topic import SOCKETS_PER_TURN
from crowdwords.search.chunks import CELL_BITS
from crowdwords.search.live.world import OpenWorld
from crowdwords.search.messages import Changes, Outcome, Result
from crowdwords.search.records.claims import ClaimAnswer, store_claims
from crowdwords.search.rules import Attempt, achievements_in
from crowdwords.storage import Batcher, Database
from crowdwords.text import t

log = logging.getLogger(__name__)
_LARGEST_GROUP = 2000
_LONGEST_QUEUE = 50_000
_PAUSE_SECONDS = 0.002

_Attempts = dict[OpenWorld, list[Attempt]]
_Stored = dict[OpenWorld, tuple[Sequence[ClaimAnswer], list[Changes]] | Refusal]


class _Queued(NamedTuple):
    world: OpenWorld
    attempt: Attempt
    socket: Socket | None
    address: str | None


class ClaimQueue:
    """Every submitted claim is answered. A fault in one world fails only that world's claims."""

    def __init__(self, database: Database, budget: Budget) -> None:
        self._budget = budget
        self._database = database
        self._batcher = Batcher(self._commit, _LARGEST_GROUP, _PAUSE_SECONDS)

    @property
    def full(self) -> bool:
        return len(self._batcher) >= _LONGEST_QUEUE

    def submit(
        self, world: OpenWorld, attempt: Attempt, socket: Socket | None = None
    ) -> asyncio.Future[ClaimAnswer | Refusal]:
        """If a socket is given, it is sent the answer, in one write for all its claims."""
        address = socket.address if socket else caller.get()
        return self._batcher.submit(_Queued(world, attempt, socket, address))

    async def _commit(self, group: list[_Queued]) -> list[ClaimAnswer | Refusal]:
        attempts: _Attempts = defaultdict(list)
        for world, attempt, _, _ in group:
            attempts[world].append(attempt)
        stored = await self._store(attempts)
        in_order: dict[OpenWorld, Iterator[ClaimAnswer | Refusal]] = {
            world: repeat(result) if isinstance(result, Refusal) else _publish(world, *result)
            for world, result in stored.items()
        }
        answers = [next(in_order[each.world]) for each in group]
        new_chunks = {
            (each.world, each.attempt.key >> CELL_BITS): each.address
            for each, answer in zip(group, answers, strict=True)
            if each.address and not isinstance(answer, Refusal) and answer.outcome.version == 1
        }
        for address in new_chunks.values():
            self._budget.count_stored(address, Cost.FIRST_IN_CHUNK)
        for each, answer in zip(group, answers, strict=True):
            if each.world.ref.listed and not isinstance(answer, Refusal) and answer.outcome.points:
                self._budget.count_stored(each.address, Cost.RESULT)
        await _tell_sockets(group, answers)
        return answers

    async def _store(self, attempts: _Attempts) -> _Stored:
        try:
            return await self._database.write(_store_all, attempts, int(time.time()))
        except Refusal as refusal:
            return dict.fromkeys(attempts, refusal)
        except Exception:
            if len(attempts) == 1:
                log.exception("Claims could not be stored")
                return dict.fromkeys(attempts, Unavailable(t("That claim could not be stored.")))
        # The transaction was rolled back, so each world can be tried again in one of its own.
        stored: _Stored = {}
        for world, its_attempts in attempts.items():
            stored |= await self._store({world: its_attempts})
        return stored


def _store_all(connection: Connection, attempts: _Attempts, now: int) -> _Stored:
    stored: _Stored = {}
    # Every process locks worlds in the same order, so none can deadlock.
    for world in sorted(attempts, key=lambda world: world.key):
        try:
            stored[world] = store_claims(connection, world.ref, attempts[world], now)
        except Refusal as deleted:
            stored[world] = deleted
    return stored


def _publish(
    world: OpenWorld, answers: Sequence[ClaimAnswer], changes: list[Changes]
) -> Iterator[ClaimAnswer]:
    metrics.CLAIMS.inc(sum(len(change.added) for change in changes))
    try:
        world.publish(changes)
    except Exception:
        # The claims are stored, so they still get their answers. Viewers catch up by polling.
        log.exception("Claims could not be published")
    return iter(answers)


async def _tell_sockets(group: list[_Queued], answers: list[ClaimAnswer | Refusal]) -> None:
    frames: dict[Socket, list[bytes]] = defaultdict(list)
    for (_, attempt, socket, _), answer in zip(group, answers, strict=True):
        if socket is None:
            continue
        if isinstance(answer, Refusal):
            frames[socket].append(frame(Outcome(attempt.retry_id, Result.UNAVAILABLE).encode()))
            continue
        frames[socket].append(frame(answer.outcome.encode()))
        if answer.earned:
            frames[socket] += [frame(each.encode()) for each in achievements_in(answer.earned)]
    for count, (socket, owed) in enumerate(frames.items(), 1):
        socket.send(b"".join(owed))
        if count % SOCKETS_PER_TURN == 0:
            await asyncio.sleep(0)
