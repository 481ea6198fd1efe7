"""The parts of a host's pages."""

from playwright.sync_api import expect

from tests.browser.pages import until
from tests.search.worlds import World
from tests.wordle.rooms import Room

GAMES = {"wordle": Room, "search": World}


def button(scope, name, exact=False):
    return scope.get_by_role("button", name=name, exact=exact)


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def expect_text(scope, text):
    expect(scope.get_by_text(text).filter(visible=True).first).to_be_visible()


def press_when_offered(screen, label, key):
    """Presses a big screen's key, once its button is ready."""
    expect(button(screen, label)).to_be_visible()
    # A button whose meaning has just changed is held back from the next frame on.
    screen.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(button(screen, label)).to_be_enabled()
    screen.keyboard.press(key)


def newest_in(page, server):
    """The room or world that this browser has just created."""
    page.wait_for_url(lambda url: "/new" not in url)
    saved = page.evaluate("JSON.parse(localStorage['crowdwords.hosted'])[0]")
    return GAMES[saved["game"]](server, saved["id"], saved["key"])


def upload(page, data, name="words.csv"):
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def expect_rows(page, rows):
    """The list's table shows these words, each with any clue after a colon."""
    read = """rows => rows.map(row => [...row.querySelectorAll("input, textarea")]
        .map(field => field.value).filter(Boolean).join(": "))"""
    shown = page.get_by_label("Your list, as read").locator("[data-row]")
    until(page, lambda: shown.evaluate_all(read) == rows)
