"""A counted vote counts, and the page tells the truth about it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, until
from tests.browser.wordle.player import (
    Link,
    connection,
    enter,
    final_vote,
    joined,
    leaders,
    new_room,
    own_figures,
    receipt,
    row,
    vote,
)
from tests.wordle.rooms import Room


def played(page, number, word):
    expect(row(page, number)).to_have_accessible_name(re.compile(f", {word}: "))


def test_a_round_is_won_by_the_same_word_when_its_voters_return_late(visit, serve):
    server = serve()
    room = Room.create(server, words="abide")
    room.host.change(vote_seconds=300)
    *voters, idle = pages = [joined(visit(room.url)) for _ in range(4)]
    for page, word in zip(voters, ["fjord", "fjord", "nymph"], strict=True):
        vote(page, word)
    room.host.change(vote_seconds=10)
    server.stop()
    for page in voters[:2]:
        page.context.set_offline(True)
    server.start()

    played(idle, 1, "fjord")
    for page in pages:
        page.context.set_offline(False)
        expect(page.get_by_text("FJORD won with 2 of 3 votes.")).to_be_visible()
        expect(receipt(page)).to_be_empty()


@pytest.fixture
def unanswered(visit, server):
    """A room, a page and its link, after the page's vote for CRANE was counted with no reply."""
    room, page = new_room(server), visit()
    link = Link(page)
    page.goto(room.url)
    joined(page)
    link.deaf = True
    enter(page, "crane")
    until(page, lambda: room.now()["votes"])
    return room, page, link


@pytest.mark.parametrize("returns", ["in the round", "after the round"])
def test_a_vote_whose_reply_was_lost_is_not_called_late_and_is_on_record(unanswered, returns):
    room, page, link = unanswered
    if returns == "in the round":
        link.mend()
        expect(receipt(page)).to_contain_text("CRANE counted")
    room.host.act("close")
    if returns == "after the round":
        link.mend()
    played(page, 1, "crane")
    expect(receipt(page)).to_be_empty()
    expect(row(page, 2)).to_have_accessible_name("Guess 2, open")
    room.play("abide")
    expect(own_figures(page)).to_have_text(["1", "100%", "1", "1", "0"])


def test_an_unanswered_vote_that_lost_is_only_said_to_be_in_doubt(unanswered):
    room, page, link = unanswered
    room.vote("slate")
    room.play("slate")
    link.mend()
    expect(receipt(page)).to_contain_text("CRANE may not have counted")


def test_an_unanswered_vote_brings_a_new_connection_within_three_seconds(visit, serve):
    server, page = serve(), visit()
    page.clock.install()
    page.goto(new_room(server).url)
    expect(connection(page)).to_have_text("Live")

    def gives_up():
        enter(page, "crane")
        page.clock.run_for(3000)
        return connection(page).inner_text() == "Reconnecting…"

    # A message that was already on its way is a sign of life.
    with server.frozen():
        assert any(gives_up() for _ in range(3))
    expect(receipt(page)).to_contain_text("CRANE counted")


def test_the_final_count_is_shown_with_its_row(visit, server, device):
    room = new_room(server)
    pages = joined(visit(room.url, device)), visit(f"{room.url}/screen"), visit(room.host_link)
    room.vote("crane")
    for page in pages:
        expect(leaders(page)).to_contain_text(["crane"])
    room.vote("moist")
    room.play("moist")
    room.host.change(title="Renamed")
    for page in pages:
        expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
        expect(final_vote(page)).to_have_text([re.compile("moist.*2 v"), re.compile("crane.*1 v")])
    assert_accessible(pages[0])

    room.host.strike("crane")
    expect(final_vote(pages[1])).to_have_count(1)
    room.vote("speed")
    for page in pages:
        expect(leaders(page)).to_contain_text(["speed"])
        expect(page.get_by_text("MOIST won with 2 of 3 votes.")).to_be_visible()


def test_the_final_vote_outlasts_a_restart(visit, serve):
    server = serve()
    room = new_room(server)
    room.vote("crane", "abide")
    room.play("abide")
    server.restart()
    page = joined(visit(room.url))
    joined(visit(room.url))
    expect(page.get_by_text("2 playing")).to_be_visible()
    expect(page.get_by_role("heading", name="Final vote")).to_contain_text("3 votes")


def test_a_paused_room_says_what_becomes_of_each_vote_after_a_restart(visit, serve):
    server = serve()
    room = new_room(server)
    early, late = joined(visit(room.url, "phone")), joined(visit(room.url))
    vote(early, "crane")
    room.host.act("pause")
    server.stop()
    expect(connection(late)).to_have_text("Reconnecting…")
    enter(late, "slate")
    server.start()
    expect(receipt(late)).to_have_text("SLATE will be sent after the pause")
    expect(connection(early)).to_have_text("Live")
    expect(receipt(early)).to_contain_text("CRANE counted")
    room.host.act("resume")
    expect(receipt(late)).to_contain_text("SLATE counted")
