import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, copied_by, lan_url, press, until
from tests.browser.wordle.player import enter, joined, new_room, open_records, open_sheet, row, vote
from tests.servers import wait_until


def figures(record):
    """Games, won, streak, best streak, and the largest crowd or words found first."""
    return record.get_by_role("definition")


def test_the_recap_tells_each_rows_story_and_outlasts_the_game(visit, server, device):
    room = new_room(server, wait_for_next=True)
    page = joined(visit(room.url, device))
    room.vote("speed", "speed", "speed", "crane")
    wait_until(lambda: room.now()["votes"] == 4)
    room.host.act("close")
    room.play("abide")
    room.host.act("next")
    expect(row(page, 1)).to_have_accessible_name("Guess 1, open")

    open_records(page)
    recap = open_sheet(page, "Last game")
    expect(recap).to_contain_text("The answer: abide")
    first = recap.get_by_role("listitem").first
    expect(first).to_contain_text("75% of 4 votes · beat CRANE 25%")
    history = server.http.get(f"/api{room.path}/history").json()
    expect(first).to_contain_text(f"{history['games'][0]['rows'][0]['remaining']} answer")
    assert_accessible(page)


def test_the_grid_is_copied_over_plain_http(visit, server):
    room = new_room(server, "abide\nabode", title="Year 5")
    page = joined(visit(lan_url(server) + room.path))
    assert page.evaluate("navigator.clipboard") is None
    room.play("crown", "speed", "lemon", "mummy", "slate", "train")
    expect(page.get_by_role("heading", name="It got away")).to_be_visible()
    assert_accessible(page)
    lines = copied_by(open_sheet(page, "Recap"), "Share").splitlines()
    assert (lines[0], lines[2], len(lines)) == ("Year 5 #1 X/6", "▫️▫️🔶▫️🔶", 7)


def test_the_public_rooms_grid_links_to_the_public_address(visit, serve):
    server = serve(public_url="https://words.example", vote_seconds=1, cooldown_seconds=300)
    page = joined(visit(f"{server.url}/wordle/main"))
    plurals = ["birds", "cards", "ducks", "fords", "lamps", "words"]  # Never the answer.
    for number, word in enumerate(plurals, 1):
        enter(page, word)
        expect(row(page, number)).to_have_accessible_name(re.compile(f", {word}: "))
    until(page, lambda: copied_by(page, "Share").endswith("\nhttps://words.example/wordle/main"))


def test_records_count_a_game_once_across_tabs_and_reloads(visit, server, device):
    room = new_room(server)
    page = joined(visit(room.url, device))
    page.context.new_page().goto(room.url)
    vote(page, "abide")
    wait_until(lambda: room.now()["votes"])
    room.host.act("close")
    expect(page.get_by_label("Result")).to_be_visible()
    room.host.act("next")
    room.play("abide")  # The player only watches this one.
    page.reload()

    summary = page.get_by_role("dialog")
    press(summary.get_by_role("button", name="Close"))
    sheet = open_records(page)
    expect(figures(sheet.get_by_role("region", name="This room"))).to_have_text(
        ["2", "100%", "2", "2", "1"]
    )
    expect(figures(sheet.get_by_role("region", name="Your record"))).to_have_text(
        ["1", "100%", "1", "1", "1"]
    )
    assert_accessible(page)


def test_the_history_page_goes_back_through_every_game(visit, server):
    title = "<img src=x onerror=alert(1)>"
    room = new_room(server, title=title)
    page = visit(f"{room.url}/history", "phone")
    expect(page.get_by_text("No game has ended here yet")).to_be_visible()
    expect(page.get_by_text(title)).to_be_visible()

    room.play("speed", "abide")
    for _ in range(21):
        room.host.act("skip")
        room.play("abide")
    page.reload()
    games = page.get_by_role("article")
    expect(games).to_have_count(20)
    press(page.get_by_role("button", name="Older games"))
    expect(games).to_have_count(22)
    expect(games.last).to_contain_text("Solved in 2")
    expect(page.get_by_role("button", name="Older games")).to_be_hidden()
    assert_accessible(page)


def test_the_history_of_an_unknown_room_says_so(visit, server):
    page = visit(f"{server.url}/wordle/nowhere/history")
    expect(page.get_by_role("alert")).to_contain_text("no room")
