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
    expect(controls).to_have_count(4)  # Full screen, the sound, the language and the theme.
    assert place.get()["players"] == 0


def test_a_title_stays_text_on_every_page(server, place, visit):
    page = visit()
    views = [f"/host#{place.key}", "/screen", "/screen?transparent", ""]
    others = [server.url, f"{server.url}/admin#{server.operator_key()}"]
    for url in [place.url + view for view in views] + others:
        page.goto(url)
        expect_text(page, MARKUP)
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_forgetting_a_key_reaches_the_other_open_tabs(server, place, visit):
    page = visit(place.host_link)
    expect_console(page)
    console, screen, home = (page.context.new_page() for _ in range(3))
    console.goto(place.host_link)
    screen.goto(f"{place.url}/screen")
    home.goto(server.url)
    expect_console(console)
    expect(screen.get_by_role("link", name="Console")).to_be_visible()
    expect_text(home, MARKUP)

    button(open_tab(page, "Settings"), "Forget here").click()
    button(page.get_by_role("dialog"), "Forget").click()
    expect_text(console, "This page is for the host")
    expect(screen.get_by_role("link", name="Console")).to_be_hidden()
    expect(home.get_by_text(MARKUP)).to_be_hidden()


def test_signing_out_reaches_other_tabs_and_the_pages_behind(server, visit):
    room = Room.create(server, title="Private")
    page = visit(f"{server.url}/admin#{server.operator_key()}")
    expect_text(page, "Private")
    console, listing = page.context.new_page(), page.context.new_page()
    console.goto(f"{room.url}/host")
    listing.goto(f"{server.url}/admin")
    expect_console(console)
    expect_text(listing, "Private")
    page.goto(f"{server.url}/about")

    button(listing, "Sign out").click()
    expect_text(console, "This page is for the host")
    page.go_back()
    expect_text(page, "For the operator")
    assert room.id not in page.content()


def test_a_deleted_game_is_not_called_mistyped_and_its_overlay_has_no_button(place, visit):
    screen, overlay = visit(f"{place.url}/screen"), visit(f"{place.url}/screen?transparent")
    for page in screen, overlay:
        expect_text(page, MARKUP)
    place.host.delete()
    expect_text(screen, "It has been deleted.")
    expect_text(overlay, "This game has ended")
    expect(overlay.locator("a, button")).to_have_count(0)


def test_a_host_is_asked_once_to_keep_the_link_and_the_console_stays_awake(server, visit):
    room, page = Room.create(server), visit()
    page.add_init_script("WakeLock.prototype.request = async () => (window.asked = true)")
    page.goto(room.host_link)
    assert copied_by(page, "Keep the host link").endswith(f"/host#{room.key}")
    page.reload()
    expect_console(page)
    expect(button(page, "Keep the host link")).to_be_hidden()
    assert page.evaluate("window.asked")
