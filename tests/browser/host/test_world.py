import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab, press_when_offered
from tests.browser.pages import assert_accessible, copied_by, expect_flash, press, until
from tests.browser.search.player import Player, middle_of
from tests.search.finding import cells_of
from tests.search.worlds import World, paths_of


@pytest.fixture
def world(server):
    return World.create(server, words="comet: an icy visitor\ngalaxy: many stars")


class HostsMap(Player):
    """The map in a console, where it does not fill the window."""

    def points(self, cells, offset=(0.5, 0.5)):
        self.page.locator(".map").scroll_into_view_if_needed()
        x, y, scale = self.view()
        box = self.page.locator(".map").bounding_box()
        return [
            (
                box["x"] + box["width"] / 2 + (i + offset[0] - x) * scale,
                box["y"] + box["height"] / 2 + (j + offset[1] - y) * scale,
            )
            for i, j in cells
        ]


@pytest.mark.parametrize(
    ("site", "device"), [("localhost", "desktop"), ("plain http", "phone")], indirect=True
)
def test_a_report_leads_to_an_erasure_and_its_undo(server, site, world, visit, device):
    rude, *_ = world.free_words(100, 100, 16, 16)
    kept, *_ = world.free_words(-16, -16, 8, 8)
    world.claim_all(server.token(), [rude, kept])
    player = Player(visit(f"{site}{world.path}#{rude['x']},{rude['y']},44", "phone"))
    player.expect_ribbon(rude)
    player.tap(cells_of(rude)[0])
    press(button(player.card, "Report"))
    player.page.get_by_label("wrong?").fill("<b>A rude drawing</b>")
    player.press("Send report")

    page = visit(world.host_link.replace(server.url, site), device)
    host = HostsMap(page)
    tab = open_tab(page, "Clean up 1")
    expect_text(tab, "<b>A rude drawing</b>")
    press(button(tab, "Fly there"))
    expect(button(page, "Erase word")).to_be_in_viewport()

    press(button(page, "Eraser"))
    x, y = cells_of(rude)[0]
    host.drag(host.points([(x - 2, y - 2), (x, y), (x + 1, y + 1)]), hold=True)
    expect_text(page, "these 4 × 4 letters")  # noqa: RUF001
    press(button(page, "Erase", exact=True))
    player.expect_ribbon(rude, shown=False)
    assert paths_of(world.claims(x=-64, y=-64, width=256, height=256)) == paths_of([kept])

    press(button(tab, "Done"))
    expect(page.get_by_role("tab", name="Clean up", exact=True)).to_be_visible()
    expect(button(tab, "Done")).to_be_hidden()
    press(button(tab, "Undo"))
    player.expect_ribbon(rude)
    expect_text(tab, "Undone: 1 came back")


def test_a_vandal_is_erased_and_banned_and_the_world_frozen(server, world, visit):
    vandal, (first, second, third, *_) = server.player(), world.free_words(-5, -5, 10, 8)
    world.claim_all(vandal["token"], [first, second])
    page = visit(world.host_link)
    HostsMap(page).tap(cells_of(first)[0])
    tools = page.get_by_role("region", name="World")
    button(tools, f"Ban {vandal['name']}").click()
    expect_flash(page, f"{vandal['name']} is out")
    button(tools, f"Erase all by {vandal['name']}").click()
    expect_text(tools, "2 words erased")
    assert world.claim(vandal["token"], third).json()["error"] == "banned"
    button(tools, "Undo").click()
    until(page, lambda: len(world.claims()) == 2)

    for name in "Words", "Clean up", "Settings", "Players":
        open_tab(page, name)
        assert_accessible(page)
    button(page, "Let back in").click()
    expect_flash(page, "can come back")
    button(tools, "Freeze").click()
    expect_text(tools, "Frozen")
    assert world.claim(vandal["token"], third).json()["error"] == "frozen"
    page.get_by_label("Lock out newcomers").check()
    until(page, lambda: world.claim(server.token(), third).json()["error"] == "locked")


def test_the_big_screen_follows_finds_to_the_summary(server, world, visit):
    screen = visit(f"{world.url}/screen#{world.key}")
    expect_text(screen, "0 of 2 found")
    press_when_offered(screen, "Show the clues", "c")
    expect(screen.locator(".notice")).to_be_visible()
    assert_accessible(screen)

    finder = server.player()
    far, *_ = world.free_words(5000, -3000, 16, 16)
    listed = [world.words(-32, -32, 64, 64, among=[word])[0] for word in ["comet", "galaxy"]]
    for find in far, *listed:
        world.claim_all(finder["token"], [find])
        expect_text(screen, f"{finder['name']} found {find['word']}")
        assert Player(screen).view()[:2] == pytest.approx(middle_of(find), abs=0.1)
    expect_text(screen, "Every word found!")
    assert_accessible(screen)

    world.host.erase_player(finder["id"])
    expect(screen.get_by_text("found galaxy")).to_be_hidden()


def test_a_small_laptop_cuts_nothing_off_the_map(world, visit):
    page = visit(world.host_link, viewport={"width": 1280, "height": 600})
    expect(page.get_by_role("alert")).to_be_visible()  # The warning takes room too.
    frame = page.get_by_role("region", name="World")
    assert frame.evaluate("(frame) => frame.scrollHeight <= frame.clientHeight")


def test_the_code_can_be_kept_off_the_hosts_screens_and_overlay(world, visit):
    code = world.get("/join")["code"]
    console = visit(world.host_link)
    screen = console.context.new_page()
    screen.goto(f"{world.url}/screen")
    expect_text(screen, code)
    open_tab(console, "Settings").get_by_label("Hide the code").check()
    overlay = visit()
    with overlay.expect_request_finished(lambda request: request.url.endswith("/join")):
        overlay.goto(copied_by(console, "Copy OBS link"))
    expect_text(overlay, "0 of 2 found")
    for page in console, screen, overlay:
        expect(page.get_by_text(code)).to_have_count(0)
        expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    console.get_by_label("Hide the code").uncheck()
    expect_text(screen, code)


def test_a_host_gives_one_clue_at_a_time(world, visit):
    page, player = visit(world.host_link), visit(world.url)
    button(open_tab(page, "Words"), "Give clue for galaxy").click()
    expect_text(player, "many stars")
    expect(player.get_by_text("an icy visitor")).to_have_count(0)
    expect(button(page, "Give clue for galaxy")).to_have_count(0)
    assert_accessible(page)
