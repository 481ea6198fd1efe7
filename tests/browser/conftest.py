import shutil

import pytest
from playwright.sync_api import Locator, expect, sync_playwright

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
# The press guard drops a click by this call. Playwright's own scripts do not see the wrapper.
REPORT_DROPPED_PRESSES = """
addEventListener("click", (event) => {
  if (!event.isTrusted || !event.detail) return;
  event.stopImmediatePropagation = () => {
    Event.prototype.stopImmediatePropagation.call(event);
    if (event.target.closest("[aria-disabled=true]")) console.debug("press dropped");
  };
}, true);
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
def dropped_presses(request, monkeypatch):
    """Has a locator press once more if the page's guard dropped its press, as a person would.

    Playwright waits until a control is ready, but it can still move before the press arrives.
    Tests of the guard itself, in files called test_presses.py, get no second press.
    """
    dropped = []

    def again_if_dropped(press):
        def pressing(locator, **options):
            dropped.clear()
            press(locator, **options)
            if dropped and not options:
                press(locator)

        return pressing

    if request.path.name != "test_presses.py":
        for name in "click", "tap":
            monkeypatch.setattr(Locator, name, again_if_dropped(getattr(Locator, name)))
    return dropped


@pytest.fixture
def visit(browser, dropped_presses):
    """Opens a page as a new person: `visit(url, "phone", color_scheme="dark")`.

    Keywords are Playwright's context options. Without a URL the page stays blank, to be prepared
    first. An uncaught error or a CSP violation in any of the person's tabs fails the test.
    """
    contexts, errors = [], []

    def note_dropped(message):
        if message.text == "press dropped":
            dropped_presses.append(message)

    def open_page(url=None, device="desktop", **options):
        context = browser.new_context(**DEVICES[device] | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS + REPORT_DROPPED_PRESSES + NOTE_FLASHES)
        context.on("console", note_dropped)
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
