"""The lobby, the podium and the sounds that both games share."""

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import GAMES, button, expect_text
from tests.browser.pages import assert_accessible, resize, until
from tests.browser.test_identity import join_as, saved

MATCHES = {"wordle": {"match_games": 1, "words": "magma"}, "search": {"mode": "match"}}
COUNT_NOTES = """
window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


@pytest.fixture(params=list(MATCHES))
def place(request, server):
    return GAMES[request.param].create(server, lobby=True, nicknames=True, **MATCHES[request.param])


def playing_host(visit, place):
    page = visit(place.host_link, "phone")
    until(page, lambda: saved(page, "hosted"))
    page.goto(place.url)
    return page


def test_a_lobby_gathers_names_and_teams_and_only_the_host_starts(visit, place):
    host, guest = playing_host(visit, place), visit(place.url, "phone")
    screen = visit(f"{place.url}/screen")
    join_as(host, "Mina")
    join_as(guest, "W" * 20)
    button(host.get_by_role("group", name="Number of teams"), "4").tap()
    button(guest.get_by_role("group", name="Your team"), "Bolts").tap()
    for page in host, guest, screen:
        names = page.get_by_role("region", name="Lobby").get_by_role("listitem")
        expect(names).to_have_count(2)
        expect(names.filter(has_text="WWW")).to_contain_text("Bolts")
        assert_accessible(page)
    expect(button(guest, "Start")).to_have_count(0)
    expect(button(screen, "Not me")).to_have_count(0)

    resize(guest, 320, 568)
    lobby = guest.get_by_role("region", name="Lobby")
    assert lobby.evaluate("(lobby) => lobby.scrollWidth <= lobby.clientWidth")
    button(host, "Start").tap()
    expect(lobby).to_be_hidden()


def test_a_podium_names_the_winner_and_only_the_big_screen_cheers(server, visit):
    world = GAMES["search"].create(server, mode="match", nicknames=True)
    guest, screen = visit(device="phone"), visit()
    for page, url in (guest, world.url), (screen, f"{world.url}/screen"):
        page.add_init_script(COUNT_NOTES)
        page.goto(url)
    screen.get_by_role("heading").first.click()
    join_as(guest, "Mina")
    token = saved(guest, "player")["token"]
    board = world.get("/board", token)
    world.claim_all(token, world.words(board["x"], board["y"], 8, 10)[:1])
    world.call("POST", "/actions/end", world.key)

    for page in guest, screen:
        expect(page.get_by_role("heading", name="Mina wins!")).to_be_visible()
        expect_text(page, "Longest word")
        assert_accessible(page)
    expect_text(guest, "You came 1st of 1")
    expect_text(guest, "Waiting for the host")
    until(screen, lambda: screen.evaluate("notes"))
    assert guest.evaluate("notes") == 0

    button(screen, "Sound", exact=True).click()
    screen.reload()
    expect(button(screen, "Sound", exact=True)).to_have_attribute("aria-pressed", "false")
    assert saved(screen, "sound") is None
