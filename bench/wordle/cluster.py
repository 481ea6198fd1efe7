"""Several processes: a huge room, a million votes, and a referee's death."""

import asyncio
import multiprocessing
import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.synchronize import Barrier

import uvloop

from bench.harness import Contenders, Figures
from bench.servers import Running, crowdwords
from bench.swarm import Client, Swarm, new_tokens
from crowdwords.bus.nats import NatsBus
from crowdwords.wordle import messages as m
from crowdwords.wordle import relay
from crowdwords.wordle.packing import vote_frame
from crowdwords.words.language import ENGLISH
from tests.backends import Nats, Postgres

_WORDS = ["roate", "soare", "xylyl"]
_GENERATORS, _SOCKETS_EACH = 5, 14_000
_AUDIENCES, _REPORTS_EACH, _VOTES_EACH = 50, 80, 250
_MAIN_ROOM = 1


def sockets() -> Contenders:
    """70,000 sockets in one room, on five workers"""
    return {"Crowdwords": _fill_one_room}


def million() -> Contenders:
    """One referee, fed a million votes over NATS in one round"""

    def run() -> Figures:
        with _backends() as options, crowdwords(*options, pinned=False) as server:
            return uvloop.run(_feed(server, options[-1]))

    return {"Crowdwords": run}


def failover() -> Contenders:
    """The referee's process is killed in mid-round"""
    return {"Crowdwords": _kill_the_referee}


@contextmanager
def _backends() -> Iterator[list[str]]:
    with Postgres() as postgres, Nats() as nats:
        yield ["--database", postgres.new_database(), "--nats", nats.url]


def _fill_one_room() -> Figures:
    size, context = _GENERATORS * _SOCKETS_EACH, multiprocessing.get_context("spawn")
    step = context.Barrier(_GENERATORS + 1, timeout=300)
    with _backends() as options, crowdwords(*options, "--workers", 5, pinned=False) as server:
        for _ in range(_GENERATORS):
            context.Process(target=_generate, args=(server.port, step), daemon=True).start()
        step.wait()
        began = time.monotonic()
        step.wait()
        joined_in = time.monotonic() - began
        step.wait()
        while not (now := server.http.get("/api/wordle/main").json())["rows"]:
            time.sleep(0.2)
        step.wait()
    row = now["rows"][0]
    if (now["players"], row["total"], row["votes"]) != (size, size, size // 2):
        raise SystemExit(f"The counts are wrong: {now}")
    return {"players counted": size, "votes counted": row["total"], "all joined in, s": joined_in}


def _generate(port: int, step: Barrier) -> None:
    tokens, heard = new_tokens(port, _SOCKETS_EACH), Counter[int]()

    def hear(client: Client, message: bytes, arrived: float) -> None:
        heard[message[0] & 7] += 1

    with Swarm(port) as swarm:
        step.wait()
        swarm.join(("/ws/wordle/main", token) for token in tokens)
        step.wait()
        for client in swarm.clients:
            client.send(vote_frame(_WORDS[(0, 1, 0, 2)[client.number % 4]]))
        swarm.pump_until(lambda: heard[m.GameUpdate.code] == _SOCKETS_EACH, hear)
        step.wait()
        step.wait()


async def _feed(server: Running, nats_url: str) -> Figures:
    """Stands in for fifty audiences, whose players join and vote over eight seconds."""
    bus = await NatsBus.connect(nats_url)
    room, chance, words = relay.Relay(bus, _MAIN_ROOM), random.Random(1), ENGLISH.answers
    size = _AUDIENCES * _REPORTS_EACH * _VOTES_EACH
    choices = chance.choices(words, range(len(words)), k=size)
    names, numbers = [f"audience{number}" for number in range(_AUDIENCES)], Counter[str]()
    heard: dict[relay.Cause, tuple[float, relay.Announcement]] = {}

    def report(name: str, players: range = range(0), stopped: bool = False) -> None:
        votes = [(2**52 + player, choices[player], 1, 0) for player in players]
        joined = [player for player, *_ in votes]
        number = numbers[name]
        news = relay.Report(name, number, 1, joined, [], votes, stopped, afresh=number == 0)
        room.to_referee.publish(news)
        numbers[name] += 1

    def hear(note: relay.ToAudiences) -> None:
        if isinstance(note, relay.Announcement):
            heard.setdefault(note.cause, (time.monotonic(), note))
            for name in names if note.cause is relay.Cause.CLOSING else ():
                report(name, stopped=True)

    room.to_audiences.subscribe(hear)
    began, cpu = time.monotonic(), server.cpu_seconds()
    for batch, start in enumerate(range(0, size, _VOTES_EACH)):
        report(names[batch % _AUDIENCES], range(start, start + _VOTES_EACH))
        await asyncio.sleep(began + 8 * start / size - time.monotonic())
    async with asyncio.timeout(30):
        while relay.Cause.ROW_PLAYED not in heard:
            await asyncio.sleep(0.01)
    await bus.close()

    played_at, news = heard[relay.Cause.ROW_PLAYED]
    row, counts = news.room.game.boards[0][0], Counter(choices)
    if (row.total, row.votes, counts[row.word]) != (size, *[max(counts.values())] * 2):
        raise SystemExit(f"The tally is wrong: {row}")
    return {
        "votes counted": row.total,
        "row announced after its time, ms": (played_at - began - 10) * 1e3,
        "the referee's CPU, s": server.cpu_seconds() - cpu,
        "the referee's memory, MB": server.resident_kb() / 1024,
    }


def _kill_the_referee() -> Figures:
    started: list[float] = []

    def hear(client: Client, message: bytes, arrived: float) -> None:
        board = m.decode(message, None) if message[0] == m.Sync.code else None
        voting_again = isinstance(board, m.Sync) and board.board.state is m.State.VOTING
        if voting_again or message[0] & 7 == m.VotingStarted.code:
            started.append(arrived)

    with _backends() as options, ExitStack() as stack:
        referee, other = (stack.enter_context(crowdwords(*options, pinned=False)) for _ in range(2))
        swarm = stack.enter_context(Swarm(other.port))
        swarm.join([("/ws/wordle/main", new_tokens(other.port, 1)[0])])
        swarm.clients[0].send(vote_frame(_WORDS[0]))
        swarm.pump_until(lambda: len(started) == 1, hear)
        time.sleep(random.random())
        referee.process.kill()
        killed_at = time.time()
        swarm.pump_until(lambda: len(started) == 2, hear)
    return {"voting resumes after, s": started[1] - killed_at}
