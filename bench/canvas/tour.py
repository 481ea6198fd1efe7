"""A pan and zoom at 1080p over the dense centre, from large letters to the overview and back."""

import json
from functools import partial
from statistics import median
from typing import Any

from bench.canvas.stage import Stage, open_stage
from bench.harness import Contenders, Figures
from tests.browser.search.stencils import code_of, face

_STOPS = [(61.4, 1, 0), (15.6, 0.8, 0.6), (4.6, -1, 0), (1.5, 0.6, -0.8), (0.4, -1, 0)]
# Each leg zooms to a scale, or else pans at 1,000 pixels a second in a direction.
_LEGS = [leg for scale, dx, dy in _STOPS for leg in [(scale, 0, 0), (scale, dx, dy)]] + [
    (4, 0, 0),
    (44, 0, 0),
]
_LEG_MS = 700
_TOUR = f"tour({json.dumps(_LEGS)}, {_LEG_MS})"
_THROTTLING = 4
# Without "-*", every default category is traced too, which slows the page.
_TASKS_ONLY = ["-*", "disabled-by-default-devtools.timeline"]


def tour() -> Contenders:
    """A 1080p pan and zoom over dense inked words (wanted: 60 frames/s, 150 ms, 50 ms, 128 MB)"""
    return {
        "with a stencil": partial(_take_tour, code_of(face(64), -32, -32)),
        "without": partial(_take_tour, ""),
    }


def _take_tour(stencil: str) -> Figures:
    with open_stage() as stage:
        with stage.page("tour.js", 0, 0, 24, stencil) as page:
            taken = page.evaluate(_TOUR)
        plain, throttled = _trace(stage, 1, stencil), _trace(stage, _THROTTLING, stencil)
    legs = taken["legs"]
    return {
        "panning, frames/s": _frame_rate([leg for leg in legs if not leg["zoomed"]]),
        "zooming, frames/s": _frame_rate([leg for leg in legs if leg["zoomed"]]),
        "to sharp, median stop, ms": median(leg["toSharp"] for leg in legs),
        "to sharp, slowest stop, ms": max(leg["toSharp"] for leg in legs),
        "longest task, ms": _longest_task_ms(plain),
        "longest task at 4 x throttling, ms": _longest_task_ms(throttled),
        "bitmaps and canvases at their peak, MB": taken["peakBytes"] / 1e6,
    }


def _frame_rate(legs: list[dict[str, float]]) -> float:
    return 1000 * sum(leg["frames"] for leg in legs) / sum(leg["ms"] for leg in legs)


def _trace(stage: Stage, throttling: int, stencil: str) -> list[dict[str, Any]]:
    with stage.page("tour.js", 0, 0, 24, stencil) as page:
        devtools = page.context.new_cdp_session(page)
        stage.browser.start_tracing(page=page, categories=_TASKS_ONLY)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttling})
        page.evaluate(_TOUR)
        events: list[dict[str, Any]] = json.loads(stage.browser.stop_tracing())["traceEvents"]
    return events


def _longest_task_ms(events: list[dict[str, Any]]) -> float:
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = (event for event in events if event["name"] == "RunTask")
    return max(
        float(task.get("dur", 0)) / 1000
        for task in tasks
        if (task["pid"], task["tid"]) in main_threads
    )
