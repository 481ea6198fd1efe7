"""Faults that people have reported against similar games."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.wordle.player import joined, key, leaders, new_room, receipt, row, vote


def test_a_later_letter_does_not_downgrade_a_key(visit, server, device):
    room = new_room(server)
    page = joined(visit(room.url, device))
    room.play("speed")
    expect(key(page, "e")).to_have_accessible_name("e, present")
    room.play("crane", "lemon")
    expect(key(page, "l")).to_have_accessible_name("l, absent")
    expect(key(page, "e")).to_have_accessible_name("e, correct")


def test_azerty_types_the_letter_on_the_key(visit, server):
    page = joined(visit(new_room(server).url))
    chromium = page.context.new_cdp_session(page)
    for letter, position in [("a", "KeyQ"), ("z", "KeyW"), ("M", "Semicolon"), ("é", "Digit2")]:
        stroke = {"type": "keyDown", "key": letter, "code": position, "text": letter}
        chromium.send("Input.dispatchKeyEvent", stroke)
    expect(row(page, 1)).to_have_text("azme")


def test_shortcuts_type_nothing_and_reach_the_browser(visit, server):
    page = joined(visit(new_room(server).url))
    page.evaluate("addEventListener('keydown', (e) => (window.blocked ||= e.defaultPrevented))")
    for shortcut in "Control+r", "Meta+r", "Alt+r":
        page.keyboard.press(shortcut)
    assert page.evaluate("blocked") is False
    page.keyboard.press("a")
    expect(row(page, 1)).to_have_text("a")


def test_tapping_a_key_twice_types_twice_and_does_not_zoom(visit, server):
    page = joined(visit(new_room(server).url, "phone"))
    box = key(page, "e").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(row(page, 1)).to_have_text("ee")
    assert page.evaluate("visualViewport.scale") == 1
    # This is what stops Safari's zoom, and it still lets people pinch.
    expect(key(page, "e")).to_have_css("touch-action", "manipulation")


def test_a_second_tab_does_not_disconnect_the_first(visit, server, device):
    room, first, sockets = new_room(server), visit(device=device), []
    first.on("websocket", lambda socket: sockets.append(socket))
    first.goto(room.url)
    vote(joined(first), "crane")
    second = first.context.new_page()
    second.goto(room.url)
    expect(receipt(second)).to_contain_text("CRANE counted")
    vote(first, "slate")
    assert [socket.is_closed() for socket in sockets] == [False]


def test_enter_votes_without_pressing_the_last_focused_button(visit, server):
    room = new_room(server)
    room.vote("crane")
    page = joined(visit(room.url))

    page.keyboard.type("slat")
    press(key(page, "e"))
    page.keyboard.press("Enter")
    expect(receipt(page)).to_contain_text("SLATE counted")
    expect(row(page, 1)).to_have_text("slate")

    leaders(page).get_by_role("button", name="crane").focus()
    vote(page, "speed")
    page.get_by_role("button", name="Standings").focus()
    vote(page, "lemon")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_enter_presses_a_button_reached_by_keyboard_without_voting(visit, server):
    room = new_room(server)
    page = joined(visit(room.url))
    page.keyboard.type("crane")
    for _ in range(3):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    page.keyboard.press("Backspace")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="How to play")).to_be_focused()
    expect(row(page, 1)).to_have_accessible_name("Guess 1, typed: crane")
    assert room.now()["votes"] == 0


@pytest.mark.parametrize("opened_by", ["click", "keyboard"])
def test_enter_votes_after_help_is_closed(visit, server, opened_by):
    page = joined(visit(new_room(server).url))
    page.keyboard.type("crane")
    opener = page.get_by_role("button", name="How to play")
    if opened_by == "click":
        opener.click()
    else:
        for _ in range(3):
            page.keyboard.press("Tab")
        expect(opener).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(receipt(page)).to_contain_text("CRANE counted")
