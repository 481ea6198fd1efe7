"""One press does one thing, to the thing that was under it."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import expect_flash, until
from tests.browser.search.player import middle_of
from tests.search.finding import cells_of


def double_tap(player, name):
    """The second tap comes once the first has taken the button away."""
    button = player.page.get_by_role("button", name=name, exact=True)
    expect(button).to_be_enabled()
    point = player.middle(name)
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 1)
    player.page.touchscreen.tap(*point)
    expect(button).to_be_hidden()
    player.page.touchscreen.tap(*point)
    player.page.clock.resume()


@pytest.mark.parametrize("name", ["Clear", "Claim", "Take back"])
def test_a_double_tap_does_not_reach_what_takes_the_buttons_place(join, world, name):
    (find,) = world.find("otter")
    player = join(world.link(*middle_of(find)), "phone", lambda page: page.clock.install())
    for cell in cells_of(find):
        player.tap(cell)
    if name == "Take back":
        player.press("Claim")
        player.expect_ribbon(find)
        expect(player.page.get_by_role("button", name="Explore")).to_be_enabled()
        player.tap(cells_of(find)[0])
    view = player.view()
    double_tap(player, name)
    player.expect_ribbon(find, shown=name == "Claim")
    expect(player.page.get_by_role("button", name="Explore")).to_be_enabled()
    expect(player.sheet).to_be_hidden()
    player.expect_word("")
    assert player.view() == view


def test_claim_can_be_tapped_straight_after_a_brisk_slide(join, world):
    (find,) = world.find("otter")
    player = join(world.link(*middle_of(find)), "phone")
    player.drag(player.points(cells_of(find)), hold=True, fling=True)
    player.fingers("touchStart", player.middle("Claim"))
    player.fingers("touchEnd")
    until(player.page, lambda: world.claimed() == ["otter"])


def test_report_spot_files_the_spot_in_view_and_not_a_word_picked_earlier(join, world):
    (find,) = world.find("badger")
    world.rival_claims(find)
    player = join(world.link(*middle_of(find)))
    player.expect_ribbon(find)
    player.tap(cells_of(find)[0])
    player.look_at(40.5, 50.5)
    for name in "Explore", "Report spot", "Send report":
        player.press(name)
    expect_flash(player.page, "Reported")
    assert [(report["x"], report["y"]) for report in world.host.reports()] == [(40, 50)]


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_the_maps_keys_work_after_going_somewhere(join, serve, by):
    player = join(f"{serve().url}/search/main")
    page = player.page

    def press(name):
        button = page.get_by_role("button", name=name, exact=True)
        button.click() if by == "mouse" else button.press("Enter")

    def expect_keys_to_work():
        expect(page.locator(".map")).to_be_focused()
        player.view()
        page.keyboard.press("Space")
        expect(player.tray).to_be_visible()
        page.keyboard.press("Escape")

    player.view()
    press("Explore")
    page.get_by_label("Go to coordinates").fill("500, 500")
    press("Go")
    expect_keys_to_work()
    press("Free letters")
    expect_keys_to_work()
    press("Zoom in")
    page.keyboard.press("ArrowLeft")
    expect_keys_to_work()


def test_enter_claims_a_clicked_hint_and_does_not_reopen_help(join, world):
    (find,) = world.find("heron")
    player = join(world.link(*middle_of(find)))
    expect(player.page.locator(".example")).to_be_visible()
    player.tap(cells_of(find)[1])
    player.press("Hint")
    word = player.tray.locator(".word").text_content()
    player.press("How to play")
    player.page.keyboard.press("Escape")
    expect(player.sheet).to_be_hidden()
    player.page.keyboard.press("Enter")
    until(player.page, lambda: world.claimed() == [word])
    expect(player.sheet).to_be_hidden()
