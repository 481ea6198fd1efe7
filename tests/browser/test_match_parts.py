"""The lobby, the podium and the sounds that both games share."""

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import GAMES, button, expect_text
from tests.browser.pages import assert_accessible, copied_by, resize, until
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


def test_how_to_play_offers_the_same_things_in_both_games(visit, place):
    host = playing_host(visit, place)
    join_as(host, "Mina")
    button(host, "How to play").tap()
    sheet = host.get_by_role("dialog", name="How to play")
    expect(sheet).to_contain_text("You are Mina.")
    expect(sheet.get_by_role("link")).to_have_text(["Console", "About"])
    for name in "Sound", "Interface language", "Dark theme":
        expect(button(sheet, name)).to_be_in_viewport(ratio=1)
    assert copied_by(sheet, "Invite friends").endswith(place.id)
    assert_accessible(host)
    button(sheet, "Change name").tap()
    expect(host.get_by_role("dialog", name="What’s your name?")).to_be_visible()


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


def test_a_remembered_name_is_taken_in_unless_somebody_has_it(server, visit, place):
    page = visit(device="phone")
    page.add_init_script("localStorage['crowdwords.name'] = JSON.stringify('Mina')")
    page.goto(place.url)
    resize(page, 320, 568)
    expect(page.get_by_role("list", name="Players")).to_have_text("Mina")
    for name in "Change", "Not me":
        expect(button(page, name)).to_be_in_viewport()

    other = visit(device="phone")
    other.add_init_script("localStorage['crowdwords.name'] = JSON.stringify('Mina')")
    other.goto(place.url)
    resize(other, 320, 568)
    expect(other.get_by_placeholder("Your name")).to_have_value("Mina")
    names = other.get_by_role("list", name="Players")
    expect(names.get_by_role("listitem")).to_have_count(2)
    box, footer = names.bounding_box(), other.locator(".match-footer").bounding_box()
    assert box["y"] + box["height"] <= footer["y"]
    place.call("POST", "/actions/start", place.key)
    expect(button(other, "Add your name")).to_be_visible()
    expect(other.get_by_role("dialog")).to_be_hidden()


def test_players_who_tie_share_a_step(server, visit):
    room = GAMES["wordle"].create(
        server, match_games=1, words="magma", nicknames=True, close_early=False, vote_seconds=300
    )
    for name in "Mina", "Christopher-John", "Ada", "Theo":
        page = visit(room.url, "phone")
        button(page, "Add your name").tap()
        join_as(page, name)
        page.keyboard.type("magma\n")
        expect_text(page, "MAGMA counted")
    room.host.act("close")
    button(page, "Podium").tap()
    steps = page.get_by_role("list", name="Top players").get_by_role("listitem")
    expect(steps).to_have_count(2)
    for text in "Christopher-John", "Ada", "Theo", "2nd 135 points":
        expect(steps.last).to_contain_text(text)
    assert steps.get_by_text("Christopher").evaluate("(name) => name.getClientRects().length") <= 2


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
    expect_text(guest, "Waiting for the rematch")
    until(screen, lambda: screen.evaluate("notes"))
    assert guest.evaluate("notes") == 0

    button(screen, "Sound", exact=True).click()
    screen.reload()
    expect(button(screen, "Sound", exact=True)).to_have_attribute("aria-pressed", "false")
    assert saved(screen, "sound") is None
