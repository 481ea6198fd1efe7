"""The tour of the routes, and the commands."""

import math
import subprocess
import timeit
from functools import partial
from pathlib import Path

from bench.harness import Contenders, Figures
from bench.routes import tour
from bench.routes.history import add_games
from bench.routes.stopwatch import Stopwatch
from bench.search.data import copy_of_world
from bench.servers import crowdwords
from tests.backends import Postgres
from tests.servers import COMMAND, ENVIRONMENT


def routes() -> Contenders:
    """Large: a million claims, 20,000 games, 5,000 words. Small: a hundredth of each"""
    return {
        "large": partial(_time_everything, claims=1_000_000, games=20_000, words=5000),
        "small": partial(_time_everything, claims=10_000, games=200, words=50),
    }


def _time_everything(claims: int, games: int, words: int) -> Figures:
    listed = tour.glossary(words)
    with copy_of_world(claims) as data:
        add_games(data, games)
        backup = data.with_name("backup")
        with crowdwords("--no-rate-limits", data=data) as server, Stopwatch(server) as clock:
            with clock.timing("crowdwords admin-link"):
                operator = _run("admin-link", "--data", data).split("#")[1].split()[0]
            token = tour.shared(clock, operator, listed)
            tour.wordle(clock, operator, token, listed)
            tour.search_as_player(clock, token)
            tour.search_as_host(clock, operator, listed, erased_side=math.isqrt(claims) // 2)
            tour.match(clock, token)
            with clock.timing("crowdwords backup"):
                _run("backup", backup, "--data", data)
            _check_nothing_was_missed(clock)
        return clock.figures() | _while_stopped(data, backup)


def _check_nothing_was_missed(clock: Stopwatch) -> None:
    paths = clock.server.http.get("/api/openapi.json").json()["paths"]
    described = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    if missed := described - clock.routes:
        raise SystemExit(f"Add these to bench/routes/tour.py: {', '.join(sorted(missed))}")


def _while_stopped(data: Path, backup: Path) -> Figures:
    with Postgres() as postgres:
        commands: dict[str, list[object]] = {
            "restore": [backup],
            "copy": ["--database", postgres.new_database()],
        }
        return {
            f"crowdwords {name}, ms": 1e3
            * timeit.timeit(partial(_run, name, *arguments, "--data", data), number=1)
            for name, arguments in commands.items()
        }


def _run(*arguments: object) -> str:
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.check_output(command, env=ENVIRONMENT, text=True)
