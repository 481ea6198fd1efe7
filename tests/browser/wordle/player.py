"""A room to play in, and the parts of a player's page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import press
from tests.wordle.rooms import Room


def new_room(server, words="abide", **settings):
    """Its rounds last until the host closes them, unless the settings say otherwise."""
    patient = {"vote_seconds": 300, "cooldown_seconds": 300, "close_early": False}
    return Room.create(server, words=words, **patient | settings)


def board(page):
    return page.get_by_role("group", name="Board", exact=True)


def joined(page):
    expect(board(page)).to_be_visible()
    return page


def key(page, name):
    keyboard = page.get_by_role("group", name="Keyboard")
    return keyboard.get_by_role("button", name=re.compile(f"^{name}(,|$)"))


def enter(page, word):
    """Votes as people do: on the page's keyboard on a phone, and on their own at a desk."""
    if page.evaluate("navigator.maxTouchPoints"):
        for name in [*word, "Vote"]:
            key(page, name).tap()
    else:
        page.keyboard.type(word + "\n")


def vote(page, word):
    enter(page, word)
    expect(receipt(page)).to_contain_text(f"{word.upper()} counted")


def receipt(page):
    return page.get_by_role("status", name="Your vote")


def row(page, number):
    return board(page).get_by_role("img", name=f"Guess {number},")


def leaders(page):
    return page.get_by_role("list", name="Leading words").get_by_role("listitem")


def connection(page):
    return page.locator("header [role=status]")


def open_records(page):
    press(open_sheet(page, "Standings").get_by_role("button", name="Records"))
    return page.get_by_role("dialog", name="Records")


def open_sheet(page, button):
    press(page.get_by_role("button", name=button, exact=True))
    expect(page.get_by_role("dialog")).to_be_visible()
    return page.get_by_role("dialog")


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab by itself."""
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def final_vote(page):
    return page.get_by_role("list", name="Final vote").get_by_role("listitem")


def own_figures(page):
    """Opens Records, for the player's games, wins, streak, best streak and words found first."""
    own = open_records(page).get_by_role("region", name="Your record")
    return own.get_by_role("definition")


class Link:
    """Stands between a page and its sockets. While `deaf`, the page hears nothing."""

    def __init__(self, page):
        self.deaf, self.sockets, self._lost = False, [], set()
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, socket):
        def pass_on(message):
            if self.deaf:
                self._lost.add(socket)
            if socket not in self._lost:
                socket.send(message)

        self.sockets.append(socket)
        socket.connect_to_server().on_message(pass_on)

    def mend(self):
        self.deaf = False
        self.sockets[-1].close()
