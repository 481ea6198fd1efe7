from playwright.sync_api import expect

from tests.browser.pages import expect_flash, until
from tests.browser.search.player import middle_of
from tests.search.finding import cells_of

ROW = [(x, 0) for x in range(-3, 3)]


def letters_of(world, cells):
    (row,) = world.get("/letters", x=cells[0][0], y=0, width=len(cells), height=1)["rows"]
    return row


def test_a_dragged_word_is_claimed_and_appears_for_another_player(join, world, device):
    (find,) = world.find("otter")
    watcher = join(world.link(*middle_of(find)))
    watcher.expect_ribbon(find, shown=False)
    finder = join(world.link(), device)
    finder.claim(find)
    expect_flash(finder.page, "a first find")
    watcher.expect_ribbon(find)
    points = world.get("/recent")["finds"][0]["points"]
    expect(finder.page.get_by_role("button", name=f"Your score: {points}")).to_be_visible()
    expect_flash(finder.page, "First word")


def test_tapping_letter_by_letter_says_at_once_whether_it_is_a_word(join, world, device):
    (find,) = world.find("heron")
    player = join(world.link(*middle_of(find)), device)
    verdicts = ["short", "short", "word", "word", "listed"]
    for cell, verdict in zip(cells_of(find), verdicts, strict=True):
        player.tap(cell)
        expect(player.tray).to_have_attribute("data-verdict", verdict)
    player.tap(cell)
    player.expect_word("hero")
    player.press("Claim")
    until(player.page, lambda: world.claimed() == ["hero"])


def test_a_fast_drag_skips_no_cell_and_dragging_back_undoes(join, world, device):
    player = join(world.link(), device)
    points, letters = player.points(ROW), letters_of(world, ROW)
    player.drag([points[0], points[-1]], hold=True)
    player.expect_word(letters)
    player.drag([points[-1], points[2]])
    player.expect_word(letters[:3])
    assert player.view() == [0, 0, 44]


def test_a_swipe_pans_unless_it_starts_on_the_trace(join, world):
    player = join(world.link(), "phone")
    player.tap(ROW[0])
    player.drag(player.points([(0, 2), (1, 2), (2, 2)]))
    assert player.view() == [-2, 0, 44]
    player.drag(player.points(ROW[:3]))
    player.expect_word(letters_of(world, ROW[:3]))
    assert player.view() == [-2, 0, 44]


def test_a_finger_traces_where_coalesced_events_have_no_id_as_on_ios(join, world):
    player = join(world.link(), "phone")
    player.page.evaluate("""() => {
      PointerEvent.prototype.getCoalescedEvents = function () {
        return [{ clientX: this.clientX, clientY: this.clientY, timeStamp: this.timeStamp }];
      };
    }""")
    player.drag(player.points(ROW[:3]), hold=True)
    player.expect_word(letters_of(world, ROW[:3]))


def test_a_mouse_pans_from_between_letters_and_with_its_right_button(join, world):
    player = join(world.link())
    player.drag(player.points([(0, 0), (3, 1)], offset=(0.05, 0.05)))
    assert player.view() == [-3, -1, 44]
    player.drag(player.points([(3, 1), (0, 0)]), button="right")
    assert player.view() == [0, 0, 44]
    player.expect_word("")


def test_a_second_finger_zooms_and_selects_nothing(join, world):
    player = join(world.link(), "phone")
    player.view()
    player.fingers("touchStart", (130, 340))
    player.fingers("touchMove", (175, 332), after=0.3)
    expect(player.tray).to_be_visible()
    player.fingers("touchStart", (175, 332), (215, 332))
    player.fingers("touchMove", (155, 332), (235, 332))
    player.fingers("touchEnd")
    assert [round(n, 1) for n in player.view()] == [0, 0, 88]
    player.expect_word("")


def test_a_word_that_loses_a_race_is_rolled_back_with_the_reason(join, world):
    (find,) = world.find("otter")
    held = []

    def hold_claims(route):
        server = route.connect_to_server()
        route.on_message(
            lambda frame: held.append((server, frame)) if frame[0] == 3 else server.send(frame)
        )

    player = join(world.link(), prepare=lambda page: page.route_web_socket("**/ws/**", hold_claims))
    player.claim(find)
    expect(player.page.locator(".ribbon.waiting")).to_have_text("OTTER")
    server, frame = until(player.page, lambda: held)[0]
    world.rival_claims(find)
    server.send(frame)
    expect_flash(player.page, "OTTER: someone got there first")
    expect(player.page.locator(".ribbon.waiting")).to_be_hidden()


def test_a_trace_that_someone_claims_first_can_no_longer_be_claimed(join, world):
    (find,) = world.find("badger")
    player = join(world.link(*middle_of(find)))
    player.trace(find)
    world.rival_claims(find)
    expect(player.tray).to_contain_text("Someone just took a letter")
    expect(player.page.get_by_role("button", name="Claim")).to_be_disabled()


def test_a_hint_is_a_free_word_through_the_chosen_letter(join, world):
    (find,) = world.find("heron")
    cell = cells_of(find)[1]
    player = join(world.link(*middle_of(find)), "phone")
    expect(player.page.locator(".example")).to_be_visible()
    player.tap(cell)
    player.press("Hint")
    first = player.tray.locator(".word").text_content()
    player.press("Hint")
    expect(player.tray).to_have_attribute("data-verdict", "word")
    expect(player.page.get_by_role("log")).to_contain_text("Hint 2 of")
    assert first != "heron"
    player.press("Claim")
    until(player.page, lambda: world.call("GET", "/claims/{}/{}".format(*cell)).is_success)


def test_the_keyboard_alone_plays_with_letters_spoken(join, world):
    (find,) = world.find("otter")
    page = (player := join(world.link(find["x"] + 1.5, find["y"] + 0.5))).page
    player.view()
    for key in ["ArrowLeft", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.get_by_role("log").locator("p").last).to_have_text("O")
    page.keyboard.press("Space")
    arrows = {"u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown", "l": "ArrowLeft"}
    for key in [*map(arrows.get, find["steps"]), "Backspace", arrows[find["steps"][-1]]]:
        page.keyboard.press(key)
    page.keyboard.press("Control+h")
    expect(page.get_by_role("log").locator("p").last).to_contain_text("O T T E R. That")
    page.keyboard.press("Enter")
    until(page, lambda: world.claimed() == ["otter"])
