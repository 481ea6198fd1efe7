"""What the page shows is current, and failed loads are tried again."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, expect_flash, until
from tests.browser.search.player import PAPER, Player, middle_of
from tests.search.finding import cells_of
from tests.search.listed import ListedWorld
from tests.servers import wait_until


def test_a_claim_on_a_silent_link_brings_a_new_connection_and_counts_once(join, world):
    (find,) = world.find("otter")
    links, dead = [], []

    def relay(route):
        server = route.connect_to_server()
        links.append(route)
        route.on_message(lambda frame: route in dead or server.send(frame))
        server.on_message(lambda frame: route in dead or route.send(frame))

    def prepare(page):
        page.clock.install()
        page.route_web_socket("**/ws/**", relay)

    player = join(world.link(*middle_of(find)), prepare=prepare)
    player.trace(find)
    expect(player.page.get_by_role("button", name="Claim")).to_be_enabled()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 1)
    dead.extend(links)
    player.page.keyboard.press("Enter")
    player.page.clock.run_for(3000)
    until(player.page, lambda: len(links) > len(dead))
    player.page.clock.resume()
    player.expect_ribbon(find)
    assert world.claimed() == ["otter"]


def test_a_score_and_my_words_that_failed_to_load_are_fetched_again(join, world):
    (find,) = world.find("otter")

    def cut_off(page):
        for path in "**/score", "**/words":
            page.route(path, lambda route: route.abort())

    player = join(world.link(), prepare=cut_off)
    player.claim(find)
    player.press("My words")
    expect(player.sheet).to_contain_text("reach the server")
    player.page.unroute_all()
    player.sheet.get_by_role("button", name="otter").click()
    player.expect_score(world.get("/score", player.token())["score"])
    player.press("Take back")
    player.expect_score(0)


def test_a_second_tab_follows_the_score_and_my_words(join, world):
    (find,) = world.find("otter")
    first = join(world.link())
    first.view()
    second = Player(first.page.context.new_page())
    second.page.goto(world.link())
    second.press("My words")
    first.claim(find)
    expect(second.sheet).to_contain_text("otter")
    second.expect_score(world.get("/score", first.token())["score"])
    first.expect_ribbon(find)
    first.tap(cells_of(find)[0])
    first.press("Take back")
    expect(second.sheet).not_to_contain_text("otter")
    second.expect_score(0)


def test_the_score_rises_when_an_earlier_finder_takes_the_word_back(join, world):
    (theirs,) = world.find("otter")
    (mine,) = world.find("otter", box=(2000, 2000, 64, 64))
    rival = world.rival_claims(theirs)
    player = join(world.link())
    player.claim(mine)
    before = until(player.page, lambda: world.get("/score", player.token())["score"])
    player.expect_score(before)
    world.call("DELETE", f"/claims/{theirs['x']}/{theirs['y']}", rival["token"]).raise_for_status()
    player.expect_score(before + 5)


def test_a_newcomer_is_asked_for_a_name_and_can_change_it(join, world):
    world.host.change(nicknames=True)
    world.call("PUT", "/me", world.server.token(), {"nickname": "Mina"}).raise_for_status()
    player = join(world.link(), "phone")
    field = player.sheet.get_by_role("textbox")
    field.fill("Mina")
    player.press("Join in")
    expect(player.sheet.get_by_role("alert")).to_contain_text("has that name")
    assert_accessible(player.page)
    field.fill("Mina K")
    player.press("Join in")
    expect(player.sheet).to_be_hidden()
    player.page.reload()
    player.press("My words")
    expect(player.sheet.get_by_role("heading")).to_have_text("Mina K")
    player.press("Change name")
    expect(field).to_have_value("Mina K")
    field.fill("Mo")
    player.press("Save name")
    player.press("My words")
    expect(player.sheet.get_by_role("heading")).to_have_text("Mo")
    world.host.change(nicknames=False)
    expect(player.sheet.get_by_role("heading")).to_have_text(
        world.get("/me", player.token())["name"]
    )


def test_a_changed_name_changes_wherever_it_shows(join, serve):
    world = ListedWorld.create(serve(no_rate_limits=True))
    find = world.free_words(-4, -4, 8, 8)[0]
    rival = world.rival_claims(find)
    player = join(world.link())
    player.expect_ribbon(find)
    world.host.change(nicknames=True)
    player.sheet.get_by_role("button", name="Close").click()

    def expect_to_follow(place, nickname):
        expect(place).to_contain_text(world.get("/me", rival["token"])["name"])
        world.call("PUT", "/me", rival["token"], {"nickname": nickname}).raise_for_status()
        expect(place).to_contain_text(nickname)

    sidebar = player.page.get_by_role("complementary")
    sidebar.hover()
    expect_to_follow(sidebar, "Asha")
    player.tap(cells_of(find)[0])
    expect_to_follow(player.card, "Bruno")
    for panel, nickname in ("Standings", "Chidi"), ("Explore", "Dalia"):
        player.press(panel)
        expect_to_follow(player.sheet, nickname)
        player.page.keyboard.press("Escape")


def test_tied_leaders_share_a_rank(join, world):
    world.rival_claims(*world.find("badger"))
    for corner in 2000, 3000:
        world.rival_claims(*world.find("badger", box=(corner, corner, 64, 64)))
    player = join(world.link())
    player.press("Standings")
    expect(player.sheet.locator(".rank")).to_have_text(["1", "2", "2"])


@pytest.mark.parametrize("scale", [44, 0.5])
def test_a_saved_picture_waits_for_its_words(join, world, scale):
    (find,) = world.find("otter")
    world.rival_claims(find)
    held, is_slow = [], [True]

    def delay(action):
        held.append(action) if is_slow else action()

    def relay(route):
        server = route.connect_to_server()
        route.on_message(lambda frame: delay(lambda: server.send(frame)))

    def prepare(page):
        page.route_web_socket("**/ws/**", relay)
        page.route("**/overview/**", lambda route: delay(route.continue_))

    player = join(world.link(*middle_of(find), scale), prepare=prepare)
    player.press("Explore")
    with player.page.expect_download() as download:
        player.press("Save picture")
        expect_flash(player.page, "once its words have loaded")
        is_slow.clear()
        for action in held:
            action()
    assert Image.open(download.value.path()).convert("RGB").tobytes() == player.picture().tobytes()


def test_every_word_shows_the_crowd_despite_a_word_at_the_grids_edge(join, world, device):
    near = world.find("otter", "heron")
    world.rival_claims(*near, world.free_words(2**31 - 16, 2**31 - 16, 16, 16)[0])
    wait_until(lambda: (world.get("/overview")["bounds"] or {"width": 0})["width"] > 1e9)
    player = join(world.link(5000, 5000), device)
    player.press("Explore")
    player.press("Every word")
    expect_flash(player.page, "too far out")
    until(player.page, lambda: abs(player.view()[0]) < 20)
    assert PAPER not in {player.colour_of(cells_of(find)[1]) for find in near}
