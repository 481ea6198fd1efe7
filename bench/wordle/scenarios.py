"""One process, against the baselines and against itself."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from bench.harness import Contenders, Figures
from bench.routes.stopwatch import Stopwatch
from bench.servers import SCRATCH, Running, crowdwords, running
from bench.wordle.voters import measure
from crowdwords.words.language import language_codes

Start = Callable[[], AbstractContextManager[Running]]
_BUN = SCRATCH / "node_modules/.bin/bun"
_TWO_ROUNDS = 21


def crowd() -> Contenders:
    """15,000 players in one room, on one core"""
    return _against_baselines(crowdwords, lambda at: measure(at, ["main"] * 15_000, _TWO_ROUNDS))


def storm() -> Contenders:
    """1,000 players who vote back to back"""
    unlimited = partial(crowdwords, "--no-rate-limits")
    return _against_baselines(unlimited, lambda at: measure(at, ["main"] * 1000, 8, storm=True))


def rooms() -> Contenders:
    """10,000 players in many rooms, and in one"""

    def spread_over(how_many: int) -> Figures:
        with crowdwords() as server:
            # Closing early would shorten the small rooms' rounds, and give them more of them.
            seats = server.create_rooms(how_many, close_early=False) * (10_000 // how_many)
            return measure(server, seats, 2 * _TWO_ROUNDS)

    return {"2,000 rooms": partial(spread_over, 2000), "one room": partial(spread_over, 1)}


def languages() -> Contenders:
    """A vote's worst wait while another room's language is loaded, and each language's memory"""

    def load_each() -> Figures:
        with crowdwords() as server, Stopwatch(server) as watch:
            grown = {}
            for code in sorted(set(language_codes()) - {"en"}):
                before = server.resident_kb()
                watch.call("POST /api/wordle", body={"language": code}, note=code)
                grown[f"{code}, MB"] = (server.resident_kb() - before) / 1000
        return watch.figures() | grown

    return {"Crowdwords": load_each}


def _against_baselines(ours: Start, load: Callable[[Running], Figures]) -> Contenders:
    if not _BUN.exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", SCRATCH, "bun@1.5"], check=True)

    def run(start: Start) -> Figures:
        with start() as server:
            return load(server)

    bun = partial(running, _BUN, Path(__file__).parents[1] / "baselines/bun.js")
    fastapi = partial(running, sys.executable, "-m", "bench.baselines.plain_fastapi")
    servers: dict[str, Start] = {"Crowdwords": ours, "Bun": bun, "FastAPI": fastapi}
    return {name: partial(run, start) for name, start in servers.items()}
