"""How soon a time-lapse starts, from the press of its button, and what saving it takes."""

import time
from functools import partial
from pathlib import Path

from bench.canvas.stage import open_stage
from bench.harness import Contenders, Figures

_SCALES = {"50,000 words": 2.6, "near the limit": 1.4}
"""Pixels to a cell, at which the middle of the world shows about that many words."""


def timelapse() -> Contenders:
    """A time-lapse in a world of a million claims (wanted: 50,000 words start within 2 s)"""
    return {name: partial(_replay, scale) for name, scale in _SCALES.items()}


def _replay(scale: float) -> Figures:
    with open_stage() as stage, stage.page("timelapse.js", 0, 0, scale) as page:
        page.get_by_role("button", name="Explore").click()
        page.get_by_role("dialog").get_by_role("button", name="Time-lapse").click()
        figures: Figures = page.evaluate("timelapseFigures")
        figures["words"] = int(page.get_by_role("slider").get_attribute("max") or 0)
        began = time.monotonic()
        with page.expect_download(timeout=120_000) as download:
            page.get_by_role("button", name="Save GIF").click()
        figures["saving, s"] = time.monotonic() - began
        figures["file, MB"] = Path(download.value.path()).stat().st_size / 1e6
        return figures
