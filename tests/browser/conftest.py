import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DEVICES, LAN_HOST, NOTE_FLASHES

PATIENCE_MS = 20_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)));
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Ends with this package: Playwright's event loop cannot run beside pytest-asyncio's."""
    # The shell is Chromium without its windows. It opens a page for a third of the CPU.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Chromium is not on PATH: run scripts/system-packages."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a page as a new person: `visit(url, "phone", color_scheme="dark")`.

    Keywords are Playwright's context options. Without a URL the page stays blank, to be prepared
    first. An uncaught error or a CSP violation in any of the person's tabs fails the test.
    """
    contexts, errors = [], []

    def open_page(url=None, device="desktop", **options):
        context = browser.new_context(**DEVICES[device] | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS + NOTE_FLASHES)
        context.on("weberror", lambda failure: errors.append(failure.error))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(params=list(DEVICES))
def device(request):
    """Runs a test on the phone and on the desktop."""
    return request.param
