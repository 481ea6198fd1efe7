"""A host's list, on the form and on the consoles."""

import pytest
from playwright.sync_api import expect

from crowdwords.words.language import ENGLISH
from tests.browser.host.hosts import button, expect_rows, expect_text, newest_in, open_tab, upload
from tests.browser.pages import assert_accessible, press, until
from tests.search.worlds import World
from tests.wordle.rooms import Room
from tests.words.workbooks import ods

BILINGUAL = "topic;english;spanish\nnature;river;el río\nnature;years;los años\nnature;cloud;nube"


def paste(page, text):
    page.get_by_label("Your own words").fill(text)


def language_of(page):
    return page.get_by_label("Language of the words")


def created(page, server):
    press(button(page, "Create"))
    return newest_in(page, server)


def listed(place):
    return place.get("/words" if isinstance(place, Room) else "/host", secret=place.key)


def test_a_list_needs_a_usable_word_and_a_skipped_one_can_be_mended(server, visit):
    page = visit(f"{server.url}/new")
    paste(page, "ox\nh2o: water")
    expect_text(page, "No usable word yet")
    expect(page.get_by_role("list", name="Skipped")).to_contain_text("too short")
    expect(button(page, "Create")).to_be_disabled()

    page.get_by_label("Word 1").fill("constructor")
    expect(page.get_by_label("Word 2")).to_have_accessible_description("has digits")
    expect_text(page, "1 word ready")
    page.get_by_label("Any letters").check()
    room = created(page, server)
    assert listed(room)["words"] == ["constructor"]
    assert room.host.view()["settings"]["any_guess"]


@pytest.mark.parametrize("forgets", [False, True])
def test_forgetting_a_game_can_take_the_kept_lists_with_it(server, visit, forgets):
    page = visit(f"{server.url}/new")
    page.get_by_role("radio", name="Classroom").check()
    paste(page, "magma, basalt")
    expect_text(page, "2 words ready")
    created(page, server)
    press(button(open_tab(page, "Settings"), "Forget here"))
    page.get_by_label("Forget my word lists too").set_checked(forgets)
    press(button(page.get_by_role("dialog"), "Forget"))
    page.wait_for_url(f"{server.url}/")
    assert ("magma" in page.evaluate("JSON.stringify(localStorage)")) is not forgets


def test_a_phrase_plays_as_one_word_and_is_shown_as_written(server, visit):
    page = visit(f"{server.url}/new")
    paste(page, "ice cream: a cold treat\napple: a fruit\nT-shirt: a top")
    expect_text(page, "letters run together: ice cream, T-shirt.")
    found = listed(created(page, server))
    assert found["words"] == ["icecream", "apple", "tshirt"]
    assert found["spellings"] == {"icecream": "ice cream", "tshirt": "T-shirt"}


def test_one_tap_swaps_the_columns_and_the_language_follows(server, visit):
    page = visit(f"{server.url}/new", "phone")
    paste(page, BILINGUAL)
    expect_text(page, "Are these the words to play")
    expect_rows(page, ["river: el río", "years: los años", "cloud: nube"])
    assert_accessible(page)

    press(button(page, "Swap words and clues"))
    expect(language_of(page)).to_have_value("es")
    page.get_by_role("group", name="topic").get_by_label("Clues").check()
    expect_rows(page, ["el río: nature", "los años: nature", "nube: nature"])
    press(button(page, "Undo"))
    expect_rows(page, ["el río: river", "los años: years", "nube: cloud"])
    page.reload()
    words = listed(created(page, server))
    assert (words["language"], words["clues"]["años"]) == ("es", "years")


def test_a_question_about_the_columns_can_be_answered(server, visit):
    page = visit(f"{server.url}/new")
    paste(page, "happy,glad\nlarge,big\nquick,fast")
    expect_text(page, "No column was read as clues")
    press(button(page, "Yes, that"))
    expect(page.get_by_text("No column was read as clues")).to_be_hidden()
    page.get_by_text("Choose the columns").press("Enter")
    page.get_by_role("group", name="Column 2").get_by_label("Clues").check()
    expect_rows(page, ["happy: glad", "large: big", "quick: fast"])


def test_rows_are_edited_added_and_removed_by_keyboard(server, visit):
    page = visit(f"{server.url}/new")
    paste(page, "otter: an animal\nheron: a bird\nmaple: a tree")
    expect_text(page, "3 words ready")
    page.get_by_label("Word 1").focus()
    for key in "Enter", "Tab", "End", "s", "ArrowDown", "Tab", "Enter":
        page.keyboard.press(key)
    expect(button(page, "Remove heron")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Add a word")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Word 3")).to_be_focused()
    page.keyboard.type("fern")
    expect_rows(page, ["otter: an animal", "heron: a birds", "fern"])
    assert listed(created(page, server))["words"] == ["otter", "heron", "fern"]


def test_any_of_5000_rows_can_be_reached(server, visit):
    words = [word for word in ENGLISH.dictionary if len(word) == 7][1000:6000]
    page = visit(f"{server.url}/new", "phone")
    upload(page, "\n".join(words).encode())
    press(button(page, "Previous page"))
    expect(page.get_by_label("Word 5000")).to_have_value(words[-1])
    page.get_by_label("Find a word").fill(words[2500])
    page.get_by_label(f"Clue for {words[2500]}").fill("the middle one")
    expect_text(page, "1 clue")
    assert listed(created(page, server))["clues"] == {words[2500]: "the middle one"}


def test_a_file_is_chosen_or_dropped_and_a_wrong_one_loses_nothing(server, visit):
    page = visit(f"{server.url}/new")
    upload(page, ods([["σκύλος", "a dog"], ["θάλασσα", "the sea"]]), "greek.ods")
    expect(language_of(page)).to_have_value("other")
    upload(page, b"%PDF-1.7", "week 3.pdf")
    expect(page.get_by_role("alert")).to_contain_text("“week 3.pdf” was not read. PDF files")
    expect_rows(page, ["σκύλος: a dog", "θάλασσα: the sea"])

    dragged = page.evaluate_handle(
        """bytes => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([new Uint8Array(bytes)], "words.csv"));
            return dragged;
        }""",
        list("word;meaning\r\ncafé;a bar\r\n".encode("cp1252")),
    )
    page.get_by_role("heading").first.dispatch_event("drop", {"dataTransfer": dragged})
    expect_rows(page, ["café: a bar"])
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_saved_file_reads_back_the_same_and_holds_no_formula(server, visit):
    page = visit(f"{server.url}/new")
    language_of(page).select_option("other")
    expect(button(page, "Create")).to_be_disabled()
    paste(page, "città: a city\ncane: a dog")
    clue = '=SUM(1;2) "is" <br> **three**'
    page.get_by_label("Clue for cane").fill(clue)
    with page.expect_download() as download:
        press(button(page, "Save as a file"))
    data = download.value.path().read_bytes()
    assert "cane\t\"'=SUM" in data.decode("utf-16")

    page = visit(f"{server.url}/new")
    upload(page, data)
    expect_rows(page, ["città: a city", f"cane: {clue}"])
    expect(language_of(page)).to_have_value("other")


def test_a_starter_list_is_played_and_the_browser_keeps_it(server, visit):
    page = visit(f"{server.url}/new")
    language_of(page).select_option("es")
    page.get_by_label("Choose a list").select_option(label="En la granja")
    expect_text(page, "20 words ready · 20 clues")
    press(button(page, "Remove").first)
    expect_text(page, "19 words ready")
    assert created(page, server).host.view()["title"] == "En la granja"

    page.goto(f"{server.url}/new")
    page.get_by_label("Choose a list").select_option(label="En la granja (19)")
    expect_text(page, "19 words ready")
    expect(language_of(page)).to_have_value("es")
    press(button(page, "Forget this list"))
    expect(page.get_by_role("option", name="(19)")).to_have_count(0)


def test_a_game_with_no_list_takes_the_interfaces_language(server, visit):
    page = visit(f"{server.url}/new?interface=de")
    press(page.locator("form button.primary"))
    assert newest_in(page, server).host.view()["language"] == "de"


def test_the_form_makes_a_classroom_puzzle(server, visit):
    page = visit(f"{server.url}/new?game=search", "phone")
    page.get_by_role("radio", name="Classroom").check()
    expect(button(page, "Create the puzzle")).to_be_disabled()
    page.get_by_label("Difficulty").select_option("winding")
    page.get_by_label("Clues only").check()
    paste(page, "otter: an animal\nheron: a bird")
    world = created(page, server)
    expect(page).to_have_url(f"{world.url}/host")
    described = world.get()
    assert (described["nicknames"], described["match"]["phase"]) == (True, "lobby")
    assert described["puzzle"].items() >= {"difficulty": "winding", "clues_only": True}.items()


@pytest.mark.parametrize(
    ("kind", "settings"),
    [(Room, {"preset": "classroom"}), (World, {"mode": "match"}), (World, {"mode": "puzzle"})],
)
def test_a_console_edits_its_list_and_plays_it_in_the_other_game(server, visit, kind, settings):
    words = "el río: river\nlos años: years\nnube: cloud"
    place = kind.create(server, words=words, language="es", title="Repaso", lobby=True, **settings)
    page = visit(place.host_link)
    press(button(open_tab(page, "Words"), "Edit the list"))
    page.get_by_label("Clue for nube").fill("a cloud")
    page.keyboard.press("Escape")
    press(button(page, "Edit the list"))
    expect_rows(page, ["el río: river", "los años: years", "nube: a cloud"])
    assert_accessible(page)
    press(button(page, "Use this list"))
    until(page, lambda: listed(place)["clues"]["nube"] == "a cloud")

    press(button(page, "Play as"))
    page.wait_for_url(lambda url: place.id not in url)
    other = newest_in(page, server)
    assert not isinstance(other, kind)
    assert (other.get()["language"], listed(other)["spellings"]["rio"]) == ("es", "el río")
    assert listed(other)["clues"] == listed(place)["clues"]
