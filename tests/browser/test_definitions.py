import pytest
from playwright.sync_api import expect

from crowdwords.words.definitions import define
from tests.browser.host.hosts import button, expect_rows, newest_in
from tests.browser.pages import assert_accessible, press
from tests.browser.wordle.player import joined, new_room

FITS = """(card) => card.scrollHeight <= card.clientHeight + 1 &&
  [...card.querySelectorAll("p")].every((p) => p.scrollHeight <= p.clientHeight + 4)"""


@pytest.mark.parametrize("size", [(320, 454), (390, 664), (568, 260), (1440, 900)])
def test_an_answer_is_defined_only_once_its_game_has_ended(visit, server, size):
    room = new_room(server, "apron\nagile", wait_for_next=True)
    page = visit(device="phone", viewport={"width": size[0], "height": size[1]})
    asked = []
    page.on("request", lambda request: "/definitions/" in request.url and asked.append(request))
    page.goto(room.url)
    joined(page)
    room.play("crane")
    assert asked == []
    room.play("speed", "lemon", "mummy", "slate", "train")
    result = page.get_by_label("Result")
    text = define(result.locator(".answer [translate]").text_content()).text
    expect(result).to_contain_text(text)
    assert result.evaluate(FITS)
    for path in "screen", "history":
        page.goto(f"{room.url}/{path}")
        expect(page.get_by_text(text)).to_be_visible()


def test_a_failed_fetch_shows_nothing(visit, server):
    room = new_room(server, wait_for_next=True)
    page = joined(visit(room.url))
    page.route("**/api/definitions/**", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        room.play("abide")
    expect(page.get_by_label("Result").locator(".definition")).to_be_empty()


def test_a_hosts_clue_takes_the_definitions_place(visit, server):
    room = new_room(server, "abide: to stay", wait_for_next=True)
    page = joined(visit(room.url))
    room.host.act("clue")
    room.play("abide")
    expect(page.get_by_label("Result")).to_be_visible()
    expect(page.locator(".game-clue")).to_contain_text("to stay")
    expect(page.locator(".definition")).to_have_count(0)


def test_a_list_borrows_clues_with_one_tap(visit, server):
    page = visit(f"{server.url}/new", "phone")
    words = page.get_by_label("Your own words")
    words.fill("crane, qqqq, ox")
    press(button(page, "Borrow definitions as clues"))
    expect_rows(page, [f"crane: {define('crane').text}", "qqqq", "ox"])
    press(button(page, "Undo"))
    expect(words).to_have_value("crane, qqqq, ox")
    press(button(page, "Borrow definitions as clues"))
    expect(page.get_by_label("Your list, as read")).to_contain_text("2 words ready · 1 clue")
    assert_accessible(page)
    press(button(page, "Create"))
    assert newest_in(page, server).host.view()["has_clues"]
