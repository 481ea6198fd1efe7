import re

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import button, expect_text, open_tab, press_when_offered
from tests.browser.pages import assert_accessible, expect_flash, press, until
from tests.browser.test_presses import stop_time
from tests.wordle.rooms import Room


@pytest.fixture
def room(server):
    return Room.create(server, vote_seconds=300, close_early=False, words="magma, fumes")


def test_one_tap_strikes_a_word_and_another_allows_it(room, visit, voter, device):
    page = visit(room.host_link, device)
    for word in "crane", "crane", "slate":
        voter(room).vote(word)
    leaders = page.get_by_role("list", name="Leading words")
    expect(leaders.get_by_role("button")).to_contain_text(["2 votes", "1 vote"])
    press(button(leaders, "crane"))
    expect(leaders.get_by_role("button")).to_have_text([re.compile("slate")])
    assert room.now()["top"] == [{"word": "slate", "votes": 1}]

    voter(room).vote("audio")
    streamed = button(page.get_by_role("list", name="Latest votes"), "audio")
    press(streamed)
    expect(streamed).to_be_hidden()
    expect(button(page, "Allow audio again")).to_be_visible()
    press(button(page, "Allow crane again"))
    until(page, lambda: room.host.view()["struck"] == ["audio"])


def test_the_controls_pause_close_and_skip(room, visit, voter):
    page = visit(room.host_link)
    expect(button(page, "Close the vote")).to_be_disabled()
    voter(room).vote("crane")
    expect(button(page, "Close the vote")).to_be_enabled()
    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    assert room.now()["hold"] == "paused"

    button(page, "Resume").dblclick(delay=100)
    expect(button(page, "Close the vote")).to_be_enabled()
    assert not room.now()["rows"]
    button(page, "Close the vote").click()
    expect_text(page, "guess 2 of 6")

    button(page, "Skip").click()
    button(page, "Skip it").click()
    expect_text(page, "Word 2 of 2")
    assert room.get("/history")["games"][0]["outcome"] == "skipped"


def test_the_key_that_pauses_the_big_screen_also_resumes_it(room, visit):
    screen = visit(f"{room.url}/screen#{room.key}")
    for label in "Pause", "Resume":
        press_when_offered(screen, label, "p")
    expect(button(screen, "Pause")).to_be_visible()


def test_settings_and_the_lock_apply_at_once(room, visit):
    page = visit(room.host_link)
    screen = visit(f"{room.url}/screen")
    page.get_by_label("Lock out newcomers").check()
    expect_text(screen, "Locked to newcomers")
    expect_text(visit(room.url, "phone"), "This room is locked")

    tab = open_tab(page, "Settings")
    tab.get_by_label("Title").fill("Quiz night")
    button(tab, "Rename").click()
    tab.get_by_label("Hard mode").check()
    tab.get_by_label("Voting time").fill("25")
    page.keyboard.press("Enter")
    expect(screen.get_by_role("heading", level=1)).to_have_text("Quiz night")
    expect_text(screen, "Hard mode")
    until(page, lambda: room.host.view()["settings"]["vote_seconds"] == 25)


def test_a_switch_that_could_not_be_saved_goes_back(room, visit):
    page = visit(room.host_link)
    page.route("**/lock", lambda route: route.abort())
    page.get_by_label("Lock out newcomers").click()
    expect_flash(page, "reach the server")
    expect(page.get_by_label("Lock out newcomers")).not_to_be_checked()


def test_what_is_typed_while_a_text_is_being_saved_stays(room, visit):
    page, saving = visit(room.host_link), []
    title = open_tab(page, "Settings").get_by_label("Title")
    page.route(f"**/api{room.path}", lambda route: saving.append(route), times=1)
    title.fill("Quiz")
    title.press("Enter")
    title.fill("Quiz night")
    until(page, lambda: saving)[0].continue_()
    expect(page.get_by_role("heading", level=1)).to_have_text("Quiz")
    expect(title).to_have_value("Quiz night")


def test_the_list_is_shown_only_while_it_is_asked_for(room, visit):
    page = visit(room.host_link)
    show = button(open_tab(page, "Words"), "Edit the list")
    expect(show).to_be_visible()
    assert "magma" not in page.content()
    show.click()
    expect(page.get_by_label("Clue for magma")).to_be_visible()
    button(page, "Cancel").click()

    page.get_by_role("tab", name="Words").press("ArrowRight")
    expect(page.get_by_role("tab", name="Report")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(show).to_be_visible()
    assert "magma" not in page.content()


def test_every_tab_is_accessible_and_fits_a_phone(room, visit, voter):
    page = visit(room.host_link, "phone")
    voter(room).vote("crane")
    room.host.strike("slate")
    room.host.ban(7, "Gone")
    for name in "Players", "Words", "Stream", "Settings":
        open_tab(page, name)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_console_carries_on_after_a_restart(serve, visit):
    server = serve()
    room = Room.create(server, preset="classroom")
    page = visit(room.host_link)
    expect(button(page, "Start")).to_be_visible()
    server.stop()
    expect_text(page, "Reconnecting")
    server.start()
    button(page, "Start").click()
    expect(button(page, "Pause")).to_be_enabled()


def test_a_double_click_strikes_one_word_and_allows_one(room, visit):
    room.vote("crane", "crane", "slate")
    room.host.strike("audio")
    page = visit(room.host_link)
    button(page.get_by_role("list", name="Leading words"), "crane").dblclick(delay=100)
    expect(button(page, "Allow crane again")).to_be_enabled()
    assert room.host.view()["struck"] == ["audio", "crane"]
    button(page, "Allow audio again").dblclick(delay=100)
    expect(button(page, "Allow audio again")).to_be_hidden()
    expect(button(page, "Allow crane again")).to_be_enabled()
    assert room.host.view()["struck"] == ["crane"]


def test_space_just_after_the_timer_does_not_skip_the_answer(server, visit):
    room = Room.create(server, vote_seconds=300, wait_for_next=True, close_early=False)
    room.play("birds", "cards", "ducks", "fords", "lamps")  # Plurals are never the answer.
    screen, actions = visit(), []
    screen.clock.install()
    screen.on("request", lambda call: "/actions/" in call.url and actions.append(call))
    screen.goto(f"{room.url}/screen#{room.key}")
    room.vote("words")
    expect(button(screen, "Close the vote")).to_be_enabled()
    screen.clock.pause_at(screen.evaluate("Date.now()") / 1000 + 5)
    room.host.act("close")
    expect_text(screen, "It got away")
    for _ in range(3):
        screen.clock.run_for(600)
        screen.keyboard.press("Space")
    screen.clock.resume()
    expect(button(screen, "Next word")).to_be_enabled()
    assert not actions


def test_the_host_is_told_when_hard_mode_must_wait(room, visit):
    room.vote("crane")
    page = visit(room.host_link)
    open_tab(page, "Settings").get_by_label("Hard mode").check()
    expect_flash(page, "starts with the next round")


def test_the_host_is_told_of_a_struck_word_of_the_list_and_the_count_follows(server, visit):
    room = Room.create(server, words="magma, crater", close_early=False)
    answer, other = ("magma", "crater") if room.now()["length"] == 5 else ("crater", "magma")
    page = visit(room.host_link)
    expect_text(page, "Word 1 of 2")
    room.host.strike(other)
    expect_text(page, f"Struck from your list: {other}")
    expect_text(page, "Word 1 of 1")
    room.play(answer)
    expect_text(page, "you solved 1 of 1 word")


def test_space_meant_for_closing_the_vote_does_not_skip_the_answer(server, visit):
    settings = {"vote_seconds": 300, "close_early": False, "wait_for_next": True}
    room = Room.create(server, words="magma, planet", **settings)
    screen, writes = visit(), []
    screen.clock.install()
    screen.goto(f"{room.url}/screen#{room.key}")
    room.vote({5: "magma", 6: "planet"}[room.now()["length"]])
    step = screen.locator("[aria-keyshortcuts=Space]")
    expect(step).to_contain_text("Close the vote")
    expect(step).to_be_enabled()
    stop_time(screen)
    screen.on("request", lambda request: request.method == "GET" or writes.append(request.url))

    room.host.act("close")
    expect(screen.get_by_role("log")).to_contain_text("The word was")
    screen.keyboard.press("Space")
    screen.clock.resume()
    expect(step).to_contain_text("Next word")
    expect(step).to_be_enabled()
    assert not writes
    with screen.expect_response("**/actions/*"):
        screen.keyboard.press("Space")
