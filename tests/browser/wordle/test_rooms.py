"""The player's side of what hosts can do."""

import re
import socket

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, expect_flash, lan_url, press, until
from tests.browser.wordle.player import enter, joined, leaders, new_room, receipt, row, vote


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_pupil_goes_from_the_lobby_to_the_summary(visit, server):
    words = "word,definition\nfern,A plant with fronds\nelephant,It has a trunk"
    room = new_room(server, words, preset="classroom", title="Year 5", secret_ballot=False)
    page = visit(lan_url(server) + room.path, "phone")

    name = page.get_by_role("dialog").get_by_role("textbox")
    name.fill("shit")
    name.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    assert_accessible(page)
    name.fill("Mina")
    expect(page.get_by_role("button", name="Join in")).to_be_enabled()
    name.press("Enter")
    expect(page.get_by_text(re.compile("You.re in as Mina"))).to_be_visible()
    expect(heading(page, "Get ready")).to_be_visible()
    assert_accessible(page)
    page.reload()
    expect(page.get_by_text(re.compile("You.re in as Mina"))).to_be_visible()

    room.host.act("start")
    for number in 1, 2:
        expect(page.get_by_text(f"Word {number} of 2")).to_be_visible()
        room.host.act("clue")
        clue = page.get_by_role("main").get_by_text("Clue:").locator("..").inner_text()
        vote(page, "fern" if "fronds" in clue else "elephant")
        until(page, lambda: room.now()["votes"])
        room.host.act("close")
        if number == 1:
            expect(page.get_by_text("The host starts the next word")).to_be_visible()
            assert_accessible(page)
            room.host.act("next")

    summary = page.get_by_role("dialog")
    expect(summary).to_contain_text("2 of 2 words")
    expect(summary).to_contain_text("Mina")
    assert_accessible(page)


def test_a_pause_stops_the_clock_and_the_votes(visit, server, device):
    room = new_room(server)
    page = visit(device=device)
    page.clock.install()
    page.goto(room.url)
    vote(joined(page), "crane")
    room.host.act("pause")
    expect(heading(page, "Paused")).to_be_visible()
    stopped = page.get_by_role("timer").inner_text()
    page.clock.run_for(2000)
    assert page.get_by_role("timer").inner_text() == stopped
    enter(page, "slate")
    expect(receipt(page)).to_have_text("Voting is paused")
    assert_accessible(page)

    room.host.act("resume")
    expect(heading(page, "Vote for guess 1")).to_be_visible()
    enter(page, "")
    expect(receipt(page)).to_contain_text("SLATE counted")


def test_a_struck_word_leaves_the_page_and_its_voter_is_told(visit, server):
    room = new_room(server)
    page = joined(visit(room.url))
    vote(page, "crane")
    room.vote("slate")
    expect(leaders(page)).to_have_count(2)
    room.host.strike("crane")
    expect(receipt(page)).to_contain_text("The host struck out CRANE")
    expect(leaders(page)).to_have_text([re.compile("slate.*100%")])
    expect(row(page, 1)).to_have_text("")


def test_a_streamers_room_waits_for_chat_or_leaves_the_vote_to_it(visit, serve):
    with socket.create_server(("127.0.0.1", 0)) as silent_twitch:
        server = serve(twitch_url=f"ws://127.0.0.1:{silent_twitch.getsockname()[1]}")
        room = new_room(
            server, twitch_channel="somechannel", vote_seconds=1, stream_delay_seconds=60
        )
        page = joined(visit(room.url, "phone"))
        enter(page, "crane")
        expect(heading(page, "Waiting for chat")).to_be_visible()
        assert_accessible(page)

        room.host.change(chat_only=True, chat_command=True)
        expect(page.get_by_role("link", name="twitch.tv/somechannel")).to_be_visible()
        expect(page.get_by_text("Write !guess and your word")).to_be_visible()
        expect(page.get_by_role("group", name="Keyboard")).to_be_hidden()
        expect(page.get_by_role("banner")).to_contain_text("1 watching")
        assert_accessible(page)


def test_a_locked_out_player_gets_in_once_it_is_unlocked(visit, server):
    room = new_room(server)
    room.host.lock()
    page = visit(room.url, "phone")
    expect(heading(page, "This room is locked")).to_be_visible()
    assert_accessible(page)
    room.host.unlock()
    vote(joined(page), "crane")


def test_a_removed_player_and_a_deleted_room_are_explained(visit, server):
    room = new_room(server)
    removed, other = joined(visit(room.url, "phone")), joined(visit(room.url))
    player = removed.evaluate("JSON.parse(localStorage['crowdwords.player']).id")
    room.host.ban(player)
    expect(heading(removed, "You were removed")).to_be_visible()
    room.host.delete()
    expect(heading(other, "This room has closed")).to_be_visible()
    other.reload()
    expect(heading(other, "No room with that code")).to_be_visible()
    assert_accessible(other)


def test_a_lone_player_can_invite_friends(visit, server):
    room = new_room(server)
    page = visit(room.url, permissions=["clipboard-read", "clipboard-write"])
    press(page.get_by_role("button", name="Invite friends"))
    expect_flash(page, "Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(room.path)
    joined(visit(room.url))
    expect(page.get_by_role("button", name="Invite friends")).to_be_hidden()


def test_a_browser_keeps_its_solo_room_and_is_offered_practice_in_main(visit, serve):
    server = serve()
    solo = server.http.post("/api/wordle", json={"preset": "solo", "title": "Solo"}).json()["id"]
    page = visit(server.url, "phone")
    page.evaluate("(id) => (localStorage['crowdwords.wordle.solo'] = JSON.stringify(id))", solo)
    page.reload()
    press(page.get_by_role("link", name="Your solo room"))
    expect(heading(page, "Solo")).to_be_visible()
    enter(joined(page), "ducks")  # A plural is never the answer.
    expect(row(page, 1)).to_have_accessible_name(re.compile("Guess 1, ducks: D"))
    press(page.get_by_role("link", name="Join the crowd"))
    expect(heading(page, "Crowd Wordle")).to_be_visible()
    press(page.get_by_role("link", name="Practice"))
    expect(heading(page, "Practice")).to_be_visible()
