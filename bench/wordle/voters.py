"""Players who vote, and what that costs the server."""

import heapq
import random
import time
from collections import Counter
from collections.abc import Sequence

from bench.harness import Figures, percentile
from bench.servers import Running
from bench.swarm import Client, Swarm, client_frame, new_tokens
from crowdwords.wordle import messages as m
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH

_VOTING_SECONDS = 8  # Of each round's ten.
_WORDS_A_ROUND = 40


class Voters:
    """Each votes once a round at a random moment or, in a `storm`, again as soon as answered."""

    def __init__(self, swarm: Swarm, storm: bool) -> None:
        self.heard: Counter[int] = Counter()
        self.waits: list[float] = []
        self.refused = 0
        self.first_results: list[float] = []
        self._swarm = swarm
        self._storm = storm
        self._random = random.Random(1)
        self._frames = [client_frame(vote_frame(word)) for word in ENGLISH.answers]
        self._rows = [0] * len(swarm.clients)
        self._sent_at: dict[Client, float] = {}
        self._due: list[tuple[float, int]] = []

    def play(self, seconds: float) -> None:
        clients, due, ends_at = self._swarm.clients, self._due, time.time() + seconds
        for client in clients:
            self._plan_vote(client)
        while (now := time.time()) < ends_at:
            while due and due[0][0] <= now:
                self._vote(clients[heapq.heappop(due)[1]])
            self._swarm.pump(self._hear)
        self._storm = False

    def await_answers(self) -> None:
        self._swarm.pump_until(lambda: not self._sent_at, self._hear)

    def _plan_vote(self, client: Client) -> None:
        wait = 0 if self._storm else self._random.uniform(0, _VOTING_SECONDS)
        heapq.heappush(self._due, (time.time() + wait, client.number))

    def _vote(self, client: Client) -> None:
        # Each round has words of its own, so that none has been played.
        favourite = int(self._random.random() ** 2 * _WORDS_A_ROUND)
        self._sent_at[client] = time.time()
        client.link.send(self._frames[self._rows[client.number] * _WORDS_A_ROUND + favourite])

    def _hear(self, client: Client, message: bytes, arrived: float) -> None:
        kind = message[0] & 7
        self.heard[kind] += 1
        if kind == m.Response.code:
            self.waits.append(arrived - self._sent_at.pop(client, arrived))
            self.refused += message[0] >> 3 != 0
            if self._storm:
                self._vote(client)
        elif kind == m.GameUpdate.code:
            if not self._rows[client.number]:
                self.first_results.append(arrived)
            self._rows[client.number] += 1
            self._plan_vote(client)


def measure(server: Running, rooms: Sequence[str], seconds: float, storm: bool = False) -> Figures:
    """One player for each entry of `rooms`."""
    size, tokens = len(rooms), new_tokens(server.port, len(rooms))
    with Swarm(server.port) as swarm:
        idle_kb, cpu = server.resident_kb(), server.cpu_seconds()
        swarm.join(zip((f"/ws/wordle/{room}" for room in rooms), tokens, strict=True))
        join_cpu = server.cpu_seconds() - cpu

        voters, wire, cpu = Voters(swarm, storm), swarm.wire_bytes(), server.cpu_seconds()
        voters.play(seconds)
        cpu, wire = server.cpu_seconds() - cpu, swarm.wire_bytes() - wire
        answered, kb = len(voters.waits), server.resident_kb() - idle_kb
        voters.await_answers()

    if voters.refused > 0.02 * len(voters.waits):
        raise SystemExit("Over 2% of the votes were refused, which is less work: no figures.")
    if storm:
        return {"CPU for a vote, µs": cpu / answered * 1e6}
    player_minutes = size * seconds / 60
    figures = {
        "CPU for a player-minute, µs": cpu / player_minutes * 1e6,
        "a vote's answer, p99, ms": percentile(voters.waits, 0.99) * 1e3,
        "memory for a player, kB": kb / size,
        "on the wire for a player-minute, bytes": wire / player_minutes,
        "CPU for a join, µs": join_cpu / size * 1e6,
        "LiveData for a player": voters.heard[m.LiveData.code] / size,
        "rounds": voters.heard[m.GameUpdate.code] / size,
    }
    if len(set(rooms)) == 1:
        spread = max(voters.first_results) - min(voters.first_results)
        figures["a result, first player to last, ms"] = spread * 1e3
    return figures
