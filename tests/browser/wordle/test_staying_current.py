"""What a page shows follows the room, and what failed to load is tried again."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import until
from tests.browser.wordle.player import (
    enter,
    joined,
    new_room,
    open_records,
    open_sheet,
    own_figures,
    receipt,
    vote,
)


def player_of(page):
    return page.evaluate("JSON.parse(localStorage['crowdwords.player'])")


def win(room, page):
    vote(page, "abide")
    until(page, lambda: room.now()["votes"])
    room.host.act("close")


def test_a_clue_loses_its_blank_after_the_game(visit, server):
    room = new_room(server, "abide: abide with me")
    room.host.act("clue")
    page = joined(visit(room.url))
    expect(page.get_by_text("____ with me")).to_be_visible()
    room.play("abide")
    expect(page.get_by_role("main").get_by_text("abide with me")).to_be_visible()


def test_a_win_with_nobody_left_to_credit_is_the_crowds(visit, server):
    room = new_room(server)
    page, screen = joined(visit(room.url)), visit(f"{room.url}/screen")
    win(room, page)
    expect(screen.get_by_text("First proposed by")).to_be_visible()
    room.host.ban(player_of(page)["id"])
    expect(screen.get_by_text("Found by the crowd")).to_be_visible()


def test_the_class_is_told_a_skipped_word_unless_it_was_struck(visit, server):
    room = new_room(server, "lemon, melon, peach, grape", secret_ballot=True)
    pages = joined(visit(room.url, "phone")), visit(f"{room.url}/screen")
    expect(pages[0].get_by_role("group", name="Secret ballot")).to_be_visible()
    expect(pages[1].get_by_text("Word 1 of 4")).to_be_visible()
    room.host.act("skip")
    first = room.get("/history")["games"][0]["answer"]
    for page in pages:
        expect(page.locator(".toast")).to_have_text(f"Skipped: {first}")
    for word in {"lemon", "melon", "peach", "grape"} - {first}:
        room.host.strike(word)
    room.host.replace_words("lemon, melon, peach, grape, mango, olive")
    with pages[0].expect_response("**/history?limit=1") as fetched:
        room.host.act("skip")
    second = fetched.value.json()["games"][0]
    assert second["struck"]
    vote(pages[0], "crane")
    expect(pages[0].get_by_text(f"Skipped: {second['answer']}")).to_have_count(0)


def test_a_skipped_last_word_is_not_a_loss(visit, server):
    room = new_room(server)
    page = joined(visit(room.url))
    vote(page, "crane")
    room.host.act("skip")
    expect(page.get_by_role("heading", name="Skipped")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(own_figures(page).first).to_have_text("0")


def test_a_removed_name_leaves_the_recap_of_an_earlier_game(visit, server):
    room = new_room(server)
    rude, page = joined(visit(room.url)), joined(visit(room.url))
    win(room, rude)
    recap = open_sheet(page, "Recap")
    room.host.act("next")
    expect(recap).to_contain_text("Play the new word")
    expect(recap).to_contain_text(player_of(rude)["name"])
    room.host.ban(player_of(rude)["id"])
    expect(recap).to_contain_text("Found by the crowd")


@pytest.mark.parametrize("where", ["records", "history"])
def test_a_record_that_failed_to_load_comes_by_itself(visit, server, where):
    room, page = new_room(server), visit()
    page.route(lambda url: f"/api{room.path}" in url, lambda route: route.abort())
    if where == "history":
        page.goto(f"{room.url}/history")
    else:
        page.goto(room.url)
        open_records(joined(page))
    expect(page.get_by_text("reach the server")).to_be_visible()
    page.unroute_all()
    expect(page.get_by_text("Largest crowd")).to_be_visible()
    expect(page.get_by_text("reach the server")).to_be_hidden()


def test_open_records_follow_a_game_in_another_tab(visit, server):
    room, page = new_room(server), joined(visit(new_room(server).url))
    figures = own_figures(page)
    other = page.context.new_page()
    other.goto(room.url)
    win(room, joined(other))
    expect(figures).to_have_text(["1", "100%", "1", "1", "1"])


def test_a_nickname_reaches_a_second_tab_and_goes_with_its_setting(visit, server):
    room = new_room(server, nicknames=True)
    page = visit(room.url)
    expect(page.get_by_role("dialog")).to_be_visible()
    other = page.context.new_page()
    other.goto(room.url)
    other.get_by_placeholder("Your name").fill("Mina")
    other.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_text("Type a word to vote, Mina")).to_be_visible()
    room.host.change(nicknames=False)
    expect(page.get_by_text(f"Type a word to vote, {player_of(page)['name']}")).to_be_visible()


def test_a_refusal_goes_when_hard_mode_does(visit, server):
    room = new_room(server, hard_mode=True)
    room.play("aspen")
    page = joined(visit(room.url))
    enter(page, "moist")
    expect(receipt(page)).to_contain_text("Hard mode")
    room.host.change(hard_mode=False)
    expect(receipt(page)).to_be_empty()
