"""How soon a tap on the largest stencil shows a word, with the CPU throttled."""

from functools import partial
from statistics import median

from bench.canvas.stage import open_stage
from bench.harness import Contenders, Figures, percentile
from tests.browser.search.stencils import code_of, face

_FREE_GROUND = 1_000_000
_SCALE = 16
_THROTTLING = 4
_PAUSE_MS = 400
"""From claiming a word to tapping the next cell. With none, the claim is still being drawn."""


def offers() -> Contenders:
    """A stencil's offer at 4 x throttling, from the tap to the next frame (wanted: 50 ms)"""
    return {
        "a face": partial(_tap, face(64), _PAUSE_MS),
        "one colour": partial(_tap, [[11] * 64] * 64, _PAUSE_MS),
        "a face, with no pause": partial(_tap, face(64), 0),
    }


def _tap(rows: list[list[int]], pause_ms: int) -> Figures:
    code = code_of(rows, -32, _FREE_GROUND - 32)
    with open_stage() as stage, stage.page("offers.js", 2, _FREE_GROUND, _SCALE, code) as page:
        page.wait_for_selector(".map .pointer")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _THROTTLING})
        for y in range(-20, 20, 5):
            for x in range(-28, 28, 7):
                at = (960 + (x + 0.5) * _SCALE, 540 + (y + 0.5) * _SCALE)
                page.mouse.click(*at)
                # A second tap claims the word, so that the next offer meets changed ground.
                if page.evaluate("lastTap"):
                    page.mouse.click(*at)
                    page.evaluate("lastTap")
                page.wait_for_timeout(pause_ms)
        times: list[float] = page.evaluate("offerTimes")
    return {
        "offers": len(times),
        "median, ms": median(times),
        "p95, ms": percentile(times, 0.95),
        "slowest, ms": max(times),
    }
