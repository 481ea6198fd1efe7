import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, press, until
from tests.browser.wordle.player import enter, joined, leaders, new_room, receipt, row, vote


class Delay:
    """Holds back what a page sends on its socket."""

    def __init__(self, page):
        self.held = []
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, route):
        self._server = route.connect_to_server()
        route.on_message(lambda frame: self.held.append(frame))

    def release(self, page):
        until(page, lambda: self.held)
        while self.held:
            self._server.send(self.held.pop(0))


def test_two_players_finish_a_game_together(visit, server):
    room = new_room(server, vote_seconds=300, close_early=True)
    ann, ben = joined(visit(room.url, "phone")), joined(visit(room.url))
    expect(ann.get_by_text("2 playing")).to_be_visible()

    vote(ann, "speed")
    press(leaders(ben).get_by_role("button", name="speed"))
    marked = "Guess 1, speed: S absent, P absent, E present, E absent, D present"
    for page in ann, ben:
        expect(row(page, 1)).to_have_accessible_name(marked)

    vote(ben, "abide")
    press(leaders(ann).get_by_role("button", name="abide"))
    name = ben.evaluate("JSON.parse(localStorage['crowdwords.player']).name")
    expect(ann.get_by_label("Result")).to_contain_text(f"First proposed by {name}")
    expect(ben.get_by_label("Result")).to_contain_text("You proposed it first")


def test_one_tap_backs_a_word_and_a_vote_can_change(visit, server, device):
    room = new_room(server)
    page = joined(visit(room.url, device))
    other = joined(visit(room.url))
    vote(other, "crane")
    room.vote("crane", "slate")

    press(page.get_by_role("list", name="Latest votes").get_by_role("button", name="slate"))
    expect(receipt(page)).to_contain_text("SLATE counted")
    # The two are level, and the one that got there first would win.
    expect(leaders(page)).to_have_text([re.compile("crane.*50%"), re.compile("slate.*50%")])
    assert_accessible(page)

    press(leaders(page).get_by_role("button", name="crane"))
    expect(leaders(page)).to_have_text([re.compile("crane.*75%"), re.compile("slate.*25%")])
    expect(leaders(page).first.get_by_role("img", name="your vote")).to_be_visible()


def test_a_word_that_overtakes_keeps_the_keyboard_focus(visit, server):
    room = new_room(server)
    room.vote("crane", "slate")
    page = joined(visit(room.url))
    slate = leaders(page).get_by_role("button", name="slate")
    slate.focus()
    room.vote("slate")
    expect(leaders(page).first).to_contain_text("slate")
    expect(slate).to_be_focused()


def test_a_vote_shows_as_counted_only_once_the_server_says_so(visit, server, device):
    page = visit(device=device)
    delay = Delay(page)
    page.goto(new_room(server).url)
    enter(joined(page), "crane")
    expect(receipt(page)).to_have_text("Sending CRANE…")
    delay.release(page)
    expect(receipt(page)).to_contain_text("CRANE counted")


def test_a_late_vote_is_refused_and_starts_no_round(visit, server):
    room, page = new_room(server), visit()
    delay = Delay(page)
    page.goto(room.url)
    enter(joined(page), "crane")
    room.play("speed")
    expect(row(page, 1)).to_have_text("speed")
    delay.release(page)
    expect(receipt(page)).to_contain_text("Too late for CRANE")
    expect(row(page, 2)).to_have_text("crane")
    assert room.now()["state"] == "waiting"


def test_a_refusal_says_why_and_keeps_what_was_typed(visit, server, device):
    room = new_room(server, "cynic", hard_mode=True)
    room.play("cecum")
    room.host.strike("civic")
    page = joined(visit(room.url, device))
    for word, reason in [
        ("cat", "Too short: the word has 5 letters"),
        ("cqqcq", "CQQCQ is not a word we know"),
        ("cecum", "CECUM was already played"),
        ("candy", "Hard mode: use 2 \N{MULTIPLICATION SIGN} C"),
        ("civic", "The host struck out CIVIC"),
    ]:
        page.keyboard.press("Escape")
        enter(page, word)
        expect(receipt(page)).to_contain_text(reason)
        expect(row(page, 2)).to_have_text(word)
    assert_accessible(page)

    room.play("cynic")
    press(page.get_by_role("dialog").get_by_role("button", name="Close"))  # The list's summary.
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.type("a\n")
    expect(receipt(page)).to_contain_text("The game is over")


def test_voting_too_fast_says_so(visit, server):
    room = new_room(server)
    room.vote("crane")
    page = joined(visit(room.url))

    def answer_to_a_flood():
        leaders(page).get_by_role("button").evaluate("(b) => { for (let i = 20; i--; ) b.click() }")
        expect(receipt(page)).not_to_contain_text("Sending")
        return receipt(page).inner_text()

    # If either end stalls in the middle of one, its last vote is rightly counted.
    until(page, lambda: "Too fast" in answer_to_a_flood())


def test_tabs_opened_at_once_are_one_player_with_one_vote(visit, server):
    room, first = new_room(server), visit()
    second = first.context.new_page()
    asking = []
    first.context.route("**/api/auth", lambda route: asking.append(route))
    first.goto(room.url)
    second.goto(room.url)
    until(first, lambda: len(asking) == 2)
    for route in asking:
        route.continue_()
    name = joined(first).locator(".hint b")
    until(first, lambda: name.inner_text() == joined(second).locator(".hint b").inner_text())

    vote(first, "crane")
    expect(receipt(second)).to_contain_text("CRANE counted")
    vote(second, "slate")
    expect(receipt(first)).to_contain_text("SLATE counted")
    until(first, lambda: room.now()["top"] == [{"word": "slate", "votes": 1}])
    until(first, lambda: room.now()["players"] == 1)
