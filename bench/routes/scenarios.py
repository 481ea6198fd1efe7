"""The tour of the routes, and the commands."""

import math
import re
import subprocess
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

from bench.harness import Contenders, Figures
from bench.routes import crowds, tour
from bench.routes.history import add_games
from bench.routes.stopwatch import Stopwatch
from bench.search.data import copy_of_world
from bench.servers import crowdwords
from crowdwords.search.messages import Request
from tests.backends import Postgres
from tests.servers import COMMAND, ENVIRONMENT, free_port


def routes() -> Contenders:
    """Large: a million claims, 20,000 games, 5,000 words, 500 pupils. Small: a hundredth of each"""
    return {"large": partial(_time_everything, 100), "small": partial(_time_everything, 1)}


def _time_everything(scale: int) -> Figures:
    claims, listed, pupils = 10_000 * scale, tour.glossary(50 * scale), 5 * scale
    side = math.isqrt(claims) // 2
    with copy_of_world(claims) as data:
        add_games(data, 200 * scale)
        backup = data.with_name("backup")
        with crowdwords("--no-rate-limits", data=data) as server, Stopwatch(server) as clock:
            with clock.timing("crowdwords admin-link"):
                operator = _run("admin-link", "--data", data).split("#")[1].split()[0]
            token = tour.shared(clock, operator, listed)
            tour.wordle(clock, operator, token, listed)
            tour.search_as_player(clock, token)
            tour.search_as_host(clock, operator, listed, erased_side=side)
            clock.values["world"] = "main"
            gone_in = tour.erase_in_view(clock, operator, token, side)
            tour.match(clock, token)
            crowds.lists(clock, token, listed)
            crowds.lesson(clock, listed, pupils)
            crowds.puzzle(clock, listed, pupils)
            crowds.match(clock, pupils)
            crowds.chat(clock, 30 * scale)
            with clock.timing("crowdwords backup"):
                _run("backup", backup, "--data", data)
            with clock.timing("crowdwords bots"):
                _run_until("playing at", "bots", server.http.base_url, "--players", 5)
            paths = server.http.get("/api/openapi.json").json()["paths"]
        figures = clock.figures() | _while_stopped(data, backup)
    figures["crowdwords serve, ms"] = server.started_in * 1e3
    figures["an erasure leaves a viewer's screen, ms"] = gone_in * 1e3
    _check_nothing_was_missed(clock, paths, figures)
    waits = (wait for name, wait in figures.items() if "worst vote" in name)
    return figures | {"the worst vote of all, ms": max(waits)}


def _check_nothing_was_missed(clock: Stopwatch, paths: dict[str, Any], figures: Figures) -> None:
    """Compares what was timed with the API's description, the socket's requests and the help."""
    described = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    unsent = {each.__name__ for each in set(get_args(Request)) - clock.messages}
    names = re.findall(r"^  (\S+)", _run("--help").partition("Commands:")[2], re.MULTILINE)
    assert names, "the help lists no commands"
    unrun = {name for name in names if f"crowdwords {name}, ms" not in figures}
    if missed := (described - clock.routes) | unsent | unrun:
        raise SystemExit(f"Add these to bench/routes: {', '.join(sorted(missed))}")


def _while_stopped(data: Path, backup: Path) -> Figures:
    with Postgres() as postgres:
        commands: dict[str, Callable[[], object]] = {
            "--help": partial(_run, "--help"),
            "demo": partial(_run_until, "This is a demo", "demo", "--port", free_port()),
            "restore": partial(_run, "restore", backup, "--data", data),
            "copy": partial(_run, "copy", "--database", postgres.new_database(), "--data", data),
        }
        return {
            f"crowdwords {name}, ms": 1e3 * timeit.timeit(run, number=1)
            for name, run in commands.items()
        }


def _run_until(printed: str, *arguments: object) -> None:
    """Stops a command that runs for ever, once it has printed that."""
    command = [*COMMAND, *map(str, arguments)]
    with subprocess.Popen(
        command, env=ENVIRONMENT, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        if not any(printed in line for line in process.stdout or ()):
            raise SystemExit(f"crowdwords {arguments[0]} did not start")
        process.terminate()
        process.communicate()


def _run(*arguments: object) -> str:
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.check_output(command, env=ENVIRONMENT, text=True)
