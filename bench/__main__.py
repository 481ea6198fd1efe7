"""`python -m bench [SCENARIO]... --rounds N`. docs/performance.md has the method."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from bench.canvas.offers import offers
from bench.canvas.pages import pages
from bench.canvas.tiles import tiles
from bench.canvas.timelapse import timelapse
from bench.canvas.tour import tour
from bench.chart import draw
from bench.chat import chat, stream
from bench.daily import daily
from bench.floods import floods
from bench.harness import Contenders, compare, show
from bench.lists import lists
from bench.matches import match, points, puzzles
from bench.routes.scenarios import routes
from bench.search.scenarios import claims, growth, viewers
from bench.wordle.cluster import failover, million, sockets
from bench.wordle.scenarios import crowd, languages, rooms, storm
from crowdwords.serving.lifetime import raise_file_limit

_ALL: list[Callable[[], Contenders]] = [crowd, storm, rooms, points, sockets, million, failover]
_ALL += [languages, claims, viewers, match, puzzles, growth, daily, routes, floods]
_ALL += [chat, stream, lists, pages, tiles, tour, offers, timelapse]
SCENARIOS = {scenario.__name__: scenario for scenario in _ALL}


def main(
    scenarios: Annotated[list[str] | None, typer.Argument(help=", ".join(SCENARIOS))] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Runs of each contender.")] = 3,
    chart: Annotated[Path | None, typer.Option(help="Draw `crowd` in this SVG file.")] = None,
) -> None:
    if unknown := set(scenarios or ()) - SCENARIOS.keys():
        raise typer.BadParameter(f"no scenario is called {unknown.pop()}")
    raise_file_limit()
    for name in scenarios or SCENARIOS:
        results = compare(SCENARIOS[name](), rounds)
        show(f"{name}: {SCENARIOS[name].__doc__}", results)
        if chart and name == "crowd":
            chart.write_text(draw(results), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
