"""The player's page at 1080p, over a world of a million inked claims."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from bench.search.data import copy_of_world
from bench.servers import crowdwords
from tests.browser.conftest import FLAGS

SCRIPTS = Path(__file__).parents[2] / "web/bench"


@dataclass(frozen=True)
class Stage:
    browser: Browser
    port: int

    @contextmanager
    def page(self, script: str, x: int, y: int, scale: float, stencil: str = "") -> Iterator[Page]:
        """A new player's page once it is sharp, with a script from web/bench and any stencil."""
        with self.browser.new_context(
            viewport={"width": 1920, "height": 1080}, service_workers="block"
        ) as context:
            context.add_init_script(path=SCRIPTS / script)
            context.add_init_script("localStorage['crowdwords.search.taught'] = true")
            page = context.new_page()
            url = f"http://127.0.0.1:{self.port}/search/main#{x},{y},{scale}"
            page.goto(f"{url}&stencil={stencil}" if stencil else url, wait_until="networkidle")
            if stencil:
                page.wait_for_selector("canvas.stencil")
            page.wait_for_selector(".map[data-sharp=true]")
            page.wait_for_selector("[data-dictionary=true]")
            yield page


@contextmanager
def open_stage() -> Iterator[Stage]:
    program = shutil.which("chromium") or shutil.which("google-chrome")
    with (
        copy_of_world(1_000_000) as data,
        crowdwords(data=data, pinned=False) as server,
        sync_playwright() as playwright,
    ):
        yield Stage(playwright.chromium.launch(executable_path=program, args=FLAGS), server.port)
