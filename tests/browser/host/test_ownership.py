"""What holds for rooms and worlds alike: keys, export, deletion, and titles that stay text."""

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import GAMES, button, expect_text, open_tab
from tests.browser.pages import assert_accessible, copied_by, lan_url
from tests.wordle.rooms import Room

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(params=["wordle", "search"])
def place(request, server):
    return GAMES[request.param].create(server, title=MARKUP)


def expect_console(page):
    expect(page.get_by_role("tab", name="Settings")).to_be_visible()


def test_a_key_leaves_the_address_bar_and_is_remembered(server, place, visit):
    page = visit(f"{place.url}/host")
    expect_text(page, "This page is for the host")
    assert_accessible(page)

    other = Room.create(server)
    page.goto(f"{place.url}/host#{other.key}")
    expect_text(page, "That key does not fit")

    page.goto(place.host_link)
    expect_console(page)
    expect(page).to_have_url(f"{place.url}/host")

    page.goto(server.url)
    page.goto(f"{place.url}/host#mistyped…")
    expect_console(page)


def test_the_host_link_moves_to_another_browser(server, place, visit):
    page = visit(place.host_link.replace(server.url, lan_url(server)))
    assert copied_by(page, "Copy link") == lan_url(server) + place.path
    open_tab(page, "Settings")
    expect_console(visit(copied_by(page, "Copy host link"), "phone"))
    assert place.key not in page.content()

    button(page, "Forget here").click()
    button(page.get_by_role("dialog"), "Forget").click()
    page.wait_for_url(f"{lan_url(server)}/")
    page.goto(f"{lan_url(server)}{place.path}/host")
    expect_text(page, "This page is for the host")


def test_export_and_delete(server, place, visit):
    page, screen = visit(place.host_link), visit(f"{place.url}/screen")
    tab = open_tab(page, "Settings")
    with page.expect_download() as download:
        button(tab, "Export CSV").click()
    assert download.value.suggested_filename.endswith(f"{place.id}.csv")
    assert '"word"' in download.value.path().read_text("utf-8-sig")

    button(tab, "Delete").click()
    assert_accessible(page)
    button(page, "Cancel").click()
    assert place.call("GET").status_code == 200

    button(tab, "Delete").click()
    button(page, "Delete for good").click()
    page.wait_for_url(f"{server.url}/")
    expect_text(screen, "It has been deleted")
    assert place.call("GET").status_code == 404
    assert place.id not in page.evaluate("localStorage['crowdwords.hosted']")


def test_a_key_outlasts_a_missing_game_until_its_host_lets_it_go(server, place, visit):
    page = visit(place.host_link)
    expect_console(page)
    place.host.delete()
    page.reload()
    expect_text(page, "It has been deleted")
    assert place.key in page.evaluate("localStorage['crowdwords.hosted']")
    button(page, "Remove it from my games").click()
    page.wait_for_url(f"{server.url}/")
    assert place.key not in page.evaluate("localStorage['crowdwords.hosted']")


def test_a_big_screen_asks_to_stay_awake_during_a_gesture_too(place, visit):
    page = visit(f"{place.url}/screen")
    expect_text(page, MARKUP)
    page.evaluate("""() => {
      WakeLock.prototype.request = async () => (window.asked = navigator.userActivation.isActive);
    }""")
    page.keyboard.press("x")
    assert page.evaluate("window.asked")


def test_an_onlookers_big_screen_has_no_say(place, visit):
    screen = visit(f"{place.url}/screen")
    expect(screen.get_by_role("img", name="QR code to join")).to_be_visible()
    controls = screen.get_by_role("navigation").get_by_role("button")
    expect(controls).to_have_count(2)  # Full screen, and the theme.
    assert place.get()["players"] == 0


def test_a_title_stays_text_on_every_page(server, place, visit):
    page = visit()
    views = [f"/host#{place.key}", "/screen", "/screen?transparent", ""]
    others = [server.url, f"{server.url}/admin#{server.operator_key()}"]
    for url in [place.url + view for view in views] + others:
        page.goto(url)
        expect_text(page, MARKUP)
        expect(page.locator("img[src=x]")).to_have_count(0)
