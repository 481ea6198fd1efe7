"""The daily word and practice, as a visitor plays them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, copied_by, lan_url, press, resize
from tests.browser.wordle.player import board, joined, key, row
from tests.daily.visitors import Visitor, todays_words
from tests.servers import Clock


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path, "2027-03-26 21:30Z")


@pytest.fixture
def quiet(serve, clock):
    return serve(clock=clock, time_zone="UTC")


def enter(page, word):
    joined(page)
    if page.evaluate("navigator.maxTouchPoints"):
        for name in [*word, "Guess"]:
            key(page, name).tap()
    else:
        page.keyboard.type(word + "\n")


def guess(page, word, number):
    enter(page, word)
    expect(row(page, number)).to_have_accessible_name(re.compile(f", {word}: "))


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_a_first_visit_to_an_empty_server(visit, quiet, device):
    answer, (a, b, *_) = todays_words(quiet)
    page = visit(lan_url(quiet), device)
    card = page.get_by_role("article", name="Daily word")
    press(card.get_by_role("link"))
    enter(page, "zzzzz")
    expect(page.get_by_role("alert")).to_have_text("ZZZZZ is not in the dictionary.")
    assert_accessible(page)
    page.keyboard.press("Escape")
    guess(page, a, 1)
    page.reload()
    enter(page, answer)
    expect(heading(page, f"Solved in 2 guesses! {answer.upper()}")).to_be_focused()
    for text in "You’re the first today!", "1-day streak", "2 hr 30 min", "left":
        expect(page.get_by_role("main")).to_contain_text(text)
    expect(page.locator(".definition")).to_have_count(1)
    expect(page.get_by_role("button", name="Share")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    title, *marks, link = copied_by(page, "Share").split("\n")
    assert title == "Crowdwords · Daily word 2027-03-26 · 2/6"
    assert link == f"{lan_url(quiet)}/daily/wordle?language=en"
    assert (len(marks), marks[1], re.search("[A-Za-z]", "".join(marks))) == (2, "🔵" * 5, None)

    page.go_back()
    expect(card).to_contain_text("Solved in 2 guesses!")
    for _ in range(3):
        Visitor(quiet).play("idiot", b, a, answer)
    press(card.get_by_role("link"))
    expect(heading(page, "You beat the crowd!")).to_be_visible()
    crowd = page.get_by_role("figure", name="The crowd").get_by_role("img")
    expect(crowd).to_have_text(["", *(re.compile(r"\s*".join(each)) for each in (b, a, answer))])
    expect(page.get_by_text("You did better than 100% of the others.")).to_be_visible()
    press(page.get_by_role("button", name="Row 2"))
    guesses = page.locator("section", has=heading(page, "What everyone guessed"))
    expect(guesses.get_by_role("listitem")).to_have_text([re.compile("3"), re.compile(r"1\s+You")])
    assert_accessible(page)
    resize(page, 320, 568)
    assert page.evaluate("document.querySelector('main').scrollWidth") == 320


def test_a_board_that_is_also_the_crowds_is_shown_once(visit, quiet):
    answer, _ = todays_words(quiet)
    Visitor(quiet).play(answer)
    page = visit(f"{quiet.url}/daily/wordle", reduced_motion="reduce")
    enter(page, answer)
    expect(heading(page, "The crowd plays your board!")).to_be_visible()
    expect(page.get_by_role("figure").filter(has_text="You")).to_have_count(1)
    expect(page.get_by_role("figure", name="You and the crowd")).to_be_visible()


def test_a_game_outlasts_midnight_and_a_lost_reply(visit, quiet, clock):
    friday, (a, b, *_) = todays_words(quiet)
    page = visit(f"{quiet.url}/daily/wordle", reduced_motion="reduce")
    guess(page, a, 1)
    clock.set("2027-03-27 00:01Z")
    page.route("**/api/daily/wordle", lambda call: (call.fetch(), call.abort()), times=1)
    enter(page, b)
    expect(page.get_by_role("alert")).to_contain_text("reach the server")
    page.keyboard.press("Enter")
    expect(row(page, 2)).to_have_accessible_name(re.compile(f", {b}: "))
    page.reload()
    press(page.get_by_role("button", name="Finish yesterday’s word first"))
    expect(row(page, 2)).to_be_visible()
    enter(page, friday)
    expect(heading(page, "Solved in 3 guesses!")).to_be_visible()

    press(page.get_by_role("button", name="Play today’s"))
    expect(heading(page, "Daily word Sat, Mar 27")).to_be_visible()
    enter(page, todays_words(quiet)[0])
    for text in "2-day streak", "Yesterday’s crowd", f"1 player looked for {friday.upper()}":
        expect(page.get_by_role("main")).to_contain_text(text)

    late = joined(visit(f"{quiet.url}/daily/wordle"))
    clock.set("2027-03-28 00:00Z")
    enter(late, a)
    expect(heading(late, "Daily word Sun, Mar 28")).to_be_visible()


def test_the_words_follow_the_interfaces_language_until_another_is_chosen(visit, server):
    page = visit(f"{server.url}/daily/wordle", "phone", locale="de-DE")
    expect(page.get_by_role("button", name="ü", exact=True)).to_be_visible()

    page = visit(f"{server.url}/daily/wordle?language=es", "phone")
    guess(page, "señal", 1)
    page.get_by_label("Language of the words").select_option("fr")
    expect(key(page, "ñ")).to_be_hidden()
    expect(row(page, 1)).to_have_accessible_name("Guess 1, open")
    page.goto(server.url)
    expect(page.get_by_label("Language of the words")).to_have_value("fr")
    page.get_by_label("Language of the words").select_option("es")
    expect(page.get_by_role("article", name="Daily word")).to_contain_text("Carry on")


def test_a_streak_comes_along_from_another_device(visit, server):
    ann = Visitor(server)
    ann.play(todays_words(server)[0])
    page = visit(f"{server.url}/#player={ann.token}", "phone")
    press(page.get_by_role("button", name="Play as"))
    card = page.get_by_role("article", name="Daily word")
    expect(card).to_contain_text(re.compile("Solved in 1 guess!.*1-day streak"))


def test_practice_needs_no_room_and_keeps_its_result(visit, serve, device):
    page, calls = visit(serve(no_creation=True).url, device, reduced_motion="reduce"), []
    page.on("request", lambda call: calls.append((call.method, call.url)))
    press(page.get_by_role("link", name="Practice"))
    joined(page)
    calls.clear()

    def answer():
        return json.loads(page.evaluate("localStorage['crowdwords.practice.en']"))["answers"][0]

    first = answer()
    enter(page, "zzzzz")
    expect(page.get_by_role("alert")).to_contain_text("not in the dictionary")
    page.keyboard.press("Escape")
    guess(page, "ducks", 1)  # A plural is never the answer.
    enter(page, first)
    expect(heading(page, f"Solved in 2 guesses! {first.upper()}")).to_be_visible()
    page.reload()
    expect(page.get_by_text("You have solved 1 of 1 word.")).to_be_visible()
    assert not re.search("crowd|vote|streak", page.locator("body").inner_text(), re.IGNORECASE)
    assert_accessible(page)

    press(page.get_by_role("button", name="Next word"))
    for number, word in enumerate(["ducks", "cakes", "birds", "lamps", "frogs"], 1):
        guess(page, word, number)
    enter(page, "hills")
    expect(heading(page, f"The word was {answer().upper()}")).to_be_focused()
    assert answer() != first
    page.keyboard.press("Enter")
    expect(board(page)).to_be_visible()
    assert [url for method, url in calls if method != "GET" or "/api/daily" in url] == []


def test_a_friends_link_leaves_a_players_own_language_as_it_was(visit, server):
    page = visit(f"{server.url}/daily/wordle?language=es", "phone")
    guess(page, "señal", 1)
    page.goto(f"{server.url}/daily/wordle?language=en")
    guess(page, "fjord", 1)
    page.goto(server.url)
    expect(page.get_by_label("Language of the words")).to_have_value("es")
