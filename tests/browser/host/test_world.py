import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab, press_when_offered
from tests.browser.pages import assert_accessible, copied_by, expect_flash, press, until
from tests.browser.search.player import Player, middle_of
from tests.search.finding import apart, cells_of
from tests.search.listed import ListedWorld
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
    press(button(player.card, "Report word"))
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
    expect_text(page, "these 4 × 4 letters")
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
    expect_flash(page, f"{vandal['name']} is banned")
    button(tools, f"Erase all by {vandal['name']}").click()
    expect_text(tools, "2 words erased")
    assert world.claim(vandal["token"], third).json()["error"] == "banned"
    button(tools, "Undo").click()
    until(page, lambda: len(world.claims()) == 2)

    for name in "Words", "Clean up", "Settings", "Players":
        open_tab(page, name)
        assert_accessible(page)
    button(page.get_by_role("tabpanel"), "Let back in").click()
    expect_flash(page, "can come back")
    button(tools, "Pause").click()
    expect_text(tools, "Paused by the host")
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
    assert world.get()["hide_code"]
    console.get_by_label("Hide the code").uncheck()
    for page in screen, overlay:
        expect_text(page, code)


def test_a_host_gives_one_clue_at_a_time(world, visit):
    page, player = visit(world.host_link), visit(world.url)
    button(open_tab(page, "Words"), "Give clue for galaxy").click()
    expect_text(player, "many stars")
    expect(player.get_by_text("an icy visitor")).to_have_count(0)
    expect(button(page, "Give clue for galaxy")).to_have_count(0)
    assert_accessible(page)


def test_a_choice_to_hide_the_code_that_a_browser_stored_moves_to_the_server_once(world, visit):
    page, key = visit(world.host_link), f"crowdwords.search.{world.id}.hide-code"
    code = world.get("/join")["code"]
    expect_text(page, code)
    page.evaluate("(key) => localStorage.setItem(key, 'true')", key)
    page.reload()
    until(page, lambda: page.evaluate("(key) => localStorage[key]", key) == "false")
    assert world.get()["hide_code"]
    expect(page.get_by_text(code)).to_have_count(0)
    world.host.change(hide_code=False)
    page.reload()
    expect_text(page, code)
    assert not world.get()["hide_code"]


def name_player(server, world, nickname):
    player = server.player()
    world.call("PUT", "/me", player["token"], {"nickname": nickname}).raise_for_status()
    return player


def report(world, player, note):
    spot = {"x": 0, "y": 0, "note": note}
    world.call("POST", "/reports", player["token"], spot).raise_for_status()


def test_a_host_bans_from_a_report_or_an_erasure_and_sees_a_rude_note_on_asking(
    server, world, visit
):
    pest, vandal = server.player(), server.player()
    world.claim_all(vandal["token"], world.free_words()[:1])
    world.host.erase_player(vandal["id"])
    report(world, pest, "Look here")
    page = visit(world.host_link)
    tab = open_tab(page, "Clean up 1")
    expect_text(tab, "Look here")
    report(world, pest, "fuck you")
    expect(button(tab, "Show rude note")).to_be_visible()
    expect(tab).not_to_contain_text("fuck")
    button(tab, "Show rude note").click()
    expect_text(tab, "fuck you")
    assert_accessible(page)
    button(tab, f"Ban {pest['name']}").click()
    expect(tab).not_to_contain_text("fuck")
    button(tab, f"Ban {vandal['name']}").click()
    expect(button(tab, f"Let back in {vandal['name']}")).to_be_visible()
    assert {each["id"] for each in world.host.bans()} == {pest["id"], vandal["id"]}


def test_a_double_click_on_erase_all_erases_once_and_ban_stays_on_its_row(server, world, visit):
    players = [server.player() for _ in range(3)]
    for player, found in zip(players, world.free_words(), strict=False):
        world.claim_all(player["token"], [found])
    page, first = visit(world.host_link), min(players, key=lambda each: each["name"])
    tab = open_tab(page, "Players")
    ban = button(tab, f"Ban {first['name']}")
    expect_text(tab, "1 word")
    place = ban.bounding_box()
    button(tab, f"Erase all by {first['name']}").dblclick()
    expect(tab.get_by_text("1 word")).to_have_count(2)
    assert ban.bounding_box() == place
    ban.click()
    until(page, lambda: [each["id"] for each in world.host.bans()] == [first["id"]])
    assert len(world.host.erasures()) == 1


def test_the_word_card_follows_its_cell(server, world, visit):
    first, second, found = server.player(), server.player(), world.free_words(-5, -5, 10, 8)[0]
    world.claim_all(first["token"], [found])
    page = visit(world.host_link)
    HostsMap(page).tap(cells_of(found)[0])
    tools = page.get_by_role("region", name="World")
    expect_text(tools, first["name"])
    erasure = world.host.erase_player(first["id"])
    expect_text(tools, "No word at")
    world.host.undo(erasure["id"])
    expect_text(tools, first["name"])
    world.call("DELETE", "/claims/{x}/{y}".format(**found), first["token"]).raise_for_status()
    world.claim_all(second["token"], [found])
    expect(button(tools, f"Ban {second['name']}")).to_be_visible()


def test_a_banned_name_leaves_every_open_page_and_only_changes_are_fetched(server, visit):
    world = ListedWorld.planted(server, ["comet", "galaxy"])
    console, screen = visit(world.host_link), visit(f"{world.url}/screen")
    open_tab(console, "Settings").get_by_label("Nicknames").check()
    until(console, lambda: world.get()["nicknames"])
    open_tab(console, "Words")
    rude, (comet, galaxy) = name_player(server, world, "Smelly"), world.find("comet", "galaxy")
    world.claim_all(rude["token"], [comet])
    expect_text(console, "Smelly")
    with console.expect_response(lambda reply: "/checklist" in reply.url) as fetched:
        world.claim_all(rude["token"], [galaxy])
    assert [each["word"] for each in fetched.value.json()["words"]] == ["galaxy"]
    for page in console, screen:
        expect_text(page, "1 player found 2 words")
        expect_text(page, "Smelly")
    world.host.ban(rude["id"])
    for page in console, screen:
        expect(page.get_by_text("Smelly")).to_have_count(0)
        expect(page.locator(".rank")).to_have_count(0)
    expect_text(console, rude["name"])


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768)])
def test_the_big_screens_summary_fits_and_shows_every_tied_player(server, visit, size):
    words = [f"zq{a}{b}j" for a in "bcdf" for b in "kvwxm"]
    world = ListedWorld.planted(server, words, nicknames=True)
    names = [f"Wilhelmina Mowbray {letter}" for letter in "ABCDEFGHJKLMNOPQRSTU"]
    for name, found in zip(names, world.find(*words, box=(-48, -48, 96, 96)), strict=True):
        world.claim_all(name_player(server, world, name)["token"], [found])
    screen = visit(viewport=dict(zip(("width", "height"), size, strict=True)))
    screen.clock.install()
    screen.goto(f"{world.url}/screen")
    expect_text(screen, "20 players found 20 words")
    rows, seen = screen.locator(".news li"), set()
    expect(rows.first).to_be_visible()
    for _ in names:
        seen |= set(rows.locator(".name").all_inner_texts())
        assert set(rows.locator(".rank").all_inner_texts()) == {"1"}
        assert rows.evaluate_all("""(rows) => rows.every((row) => {
            const name = row.querySelector(".name"), frame = row.closest(".news");
            const [inner, outer] = [row, frame].map((each) => each.getBoundingClientRect());
            return name.scrollWidth <= name.clientWidth
                && inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
        })""")
        screen.clock.fast_forward(6000)
        if seen == set(names):
            break
    assert seen == set(names)


def test_a_player_sees_a_bonus_that_passes_to_them(server, world, visit):
    first, second = apart(world.words(-48, -48, 96, 96, among=["comet"]))[:2]
    rival, page = server.token(), visit(f"{world.url}#{second['x']},{second['y']},44")
    world.claim_all(rival, [first])
    Player(page).claim(second)
    points = world.get("/recent")["finds"][0]["points"]
    expect(button(page, f"Your score: {points}", exact=True)).to_be_visible()
    page.reload(wait_until="networkidle")  # No fetch that the claim began is still to come.
    world.call("DELETE", "/claims/{x}/{y}".format(**first), rival).raise_for_status()
    expect(button(page, f"Your score: {points + 5}", exact=True)).to_be_visible(timeout=15_000)
