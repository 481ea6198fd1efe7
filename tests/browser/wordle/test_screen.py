import gzip
import io
import re
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from crowdwords.text import languages
from tests.browser.pages import assert_accessible, press, resize
from tests.browser.wordle.player import board, joined, key, leaders, new_room, open_sheet, row, vote

BUDGET = 50_000
EDGES = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
}"""


def overlap(one, other):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > 1 for i in (0, 1))


@pytest.mark.parametrize(
    "words", ["abide crane slate mummy", "elephant mammoths wardrobe umbrella"]
)
def test_the_whole_game_fits_on_one_screen(visit, server, words):
    answer, *guesses = words.split()
    room = new_room(server, answer, title="A title that is far too long for the top of a phone")
    page = joined(visit(room.url, "phone", reduced_motion="reduce"))
    joined(visit(room.url))
    room.vote(*guesses)
    stream = page.get_by_role("list", name="Latest votes")
    expect(leaders(page)).to_have_count(3)
    expect(stream.get_by_role("button").nth(1)).to_be_visible()
    keyboard = page.get_by_role("group", name="Keyboard")
    clock, crowd = page.get_by_role("timer"), page.get_by_text("2 playing")
    parts = [board(page), keyboard, clock, crowd, stream, *leaders(page).all()]

    for width, height in (390, 664), (320, 568), (740, 340), (1440, 900):
        resize(page, width, height)
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        boxes = [part.evaluate(EDGES) for part in parts]
        assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
        whole = page.locator("html").evaluate("(root) => [root.scrollWidth, root.scrollHeight]")
        assert whole == [width, height]


@pytest.mark.parametrize("words", ["abide crane slate", "elephant mammoths wardrobe"])
def test_the_smallest_screens_hold_a_long_clue_and_stay_readable(visit, server, words):
    answer, *guesses = words.split()
    room = new_room(server, f"{answer}: {'a clue that goes on ' * 10}", hard_mode=True)
    room.host.act("clue")
    page = joined(visit(room.url, "phone", reduced_motion="reduce"))
    room.vote(*guesses)
    expect(leaders(page)).to_have_count(2)

    def check(*parts):
        for width, height, tile in (375, 553, 24), (320, 454, 20), (568, 260, 20):
            resize(page, width, height)
            whole = [board(page), page.get_by_text("a clue that"), *parts]
            for part in whole:
                expect(part).to_be_in_viewport(ratio=0.99)
            boxes = [part.evaluate(EDGES) for part in whole]
            assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
            assert row(page, 1).locator(".tile").first.bounding_box()["height"] >= tile
            count = page.locator("li small").first
            assert count.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") >= 11

    check(key(page, "Vote"), key(page, "q"), *leaders(page).all())
    assert_accessible(page)
    room.vote(answer)
    room.play(answer)
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    check(page.get_by_role("button", name="Share"), page.get_by_text("First proposed by"))


def test_forced_colours_keep_the_marks_and_the_typing_row(visit, server):
    room = new_room(server)
    room.play("aspen")
    page = joined(visit(room.url, forced_colors="active", reduced_motion="reduce"))

    def colours(part):
        """The colours that cover a fiftieth of it or more."""
        picture = Image.open(io.BytesIO(part.screenshot()))
        area = picture.width * picture.height
        return frozenset(colour for n, colour in picture.getcolors(area) if n > area / 50)

    tiles = [row(page, 1).get_by_text(letter, exact=True) for letter in "ase"]
    for trio in tiles, [key(page, letter) for letter in "ase"]:
        correct, absent, present = map(colours, trio)
        assert correct - absent - present
        assert present - absent - correct
    assert len(colours(row(page, 2))) > 1


def test_the_games_words_are_kept_from_translation(visit, server):
    room = new_room(server)
    pages = joined(visit(room.url)), visit(f"{room.url}/screen"), visit(room.host_link)
    translatable = """() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
      while (texts.nextNode()) {
        const { data, parentElement: parent } = texts.currentNode;
        const isShown = !parent.closest("kbd, [role=log]");
        if (/speed|crane|abide|^\\s*[a-z]\\s*$/i.test(data) && parent.translate && isShown)
          found.push(data);
      }
      return found;
    }"""
    room.vote("speed", "crane")
    room.play("speed")
    vote(pages[0], "abide")
    for page in pages:
        expect(leaders(page)).to_contain_text(["abide"])
        assert page.evaluate(translatable) == []
    room.host.act("close")
    for page in (*pages, visit(f"{room.url}/history")):
        expect(page.get_by_text("Solved in 2").first).to_be_visible()
        assert page.evaluate(translatable) == []


@pytest.mark.parametrize("size", [(320, 454), (568, 260)])
def test_a_sheet_keeps_close_in_view_and_back_closes_it(visit, server, size):
    room = new_room(server)
    page = joined(visit(room.url, "phone"))
    resize(page, *size)
    sheet = open_sheet(page, "How to play")
    sheet.get_by_role("link", name="About").scroll_into_view_if_needed()
    expect(sheet.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(sheet).to_be_hidden()
    assert page.url == room.url
    vote(page, "crane")


@pytest.mark.parametrize(
    ("device", "language"), [("desktop", "en"), *(("phone", each) for each in sorted(languages()))]
)
def test_the_first_load_is_within_its_budget(visit, serve, device, language):
    server, page, fetched = serve(), visit(device=device, locale=language), []
    page.on("response", lambda response: fetched.append(response))
    page.goto(f"{server.url}/wordle/main")
    expect(page.locator("a[href*=practice]")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.wait_for_load_state("networkidle")
    files = [each for each in fetched if each.request.resource_type != "font"]
    assert {"document", "script", "stylesheet"} <= {each.request.resource_type for each in files}
    assert all(each.url.startswith(server.url) for each in fetched)
    assert sum(len(gzip.compress(each.body())) for each in files) <= BUDGET


def test_a_newcomer_is_told_what_to_do_and_help_is_one_tap_away(visit, server, device):
    page = joined(visit(new_room(server).url, device))
    name = page.evaluate("JSON.parse(localStorage['crowdwords.player']).name")
    expect(page.get_by_text(f"Type a word to vote, {name}")).to_be_visible()
    assert_accessible(page)
    expect(open_sheet(page, "How to play")).to_contain_text("In the word, elsewhere")
    assert_accessible(page)
    press(page.get_by_role("button", name="Close"))
    vote(page, "crane")


def test_marks_differ_by_shape(visit, server):
    room = new_room(server)
    room.play("aspen")
    page = joined(visit(room.url))
    shape = """(element) => {
      const { borderRadius, transform, clipPath } = getComputedStyle(element, "::before");
      return borderRadius + transform + clipPath;
    }"""
    tiles = [row(page, 1).get_by_text(letter, exact=True) for letter in "ase"]
    for trio in tiles, [key(page, letter) for letter in "ase"]:
        assert len({each.evaluate(shape) for each in trio}) == 3


def test_a_screen_reader_hears_each_row_once_and_no_ticks(visit, server):
    room = new_room(server)
    page = joined(visit(room.url))
    page.get_by_role("log").evaluate("""(log) => {
      window.heard = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach((n) => heard.push(n.textContent));
      }).observe(log, { childList: true, subtree: true });
    }""")
    room.vote("speed", "crane")
    expect(leaders(page)).to_have_count(2)
    room.host.act("close")
    room.host.change(title="Renamed")
    expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
    opening, played = filter(None, page.evaluate("heard"))
    assert re.fullmatch(r"(29\d|300) seconds to vote\.", opening)
    assert played == "Guess 1, speed: S absent, P absent, E present, E absent, D present."


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_moves_unless_motion_is_reduced(visit, server, motion):
    room = new_room(server)
    page = joined(visit(room.url, reduced_motion=motion))
    room.play("abide")
    expect(page.get_by_label("Result")).to_be_visible()
    assert bool(page.evaluate("document.getAnimations().length")) == (motion != "reduce")


def test_the_theme_follows_the_device_until_it_is_switched(visit, server):
    page = joined(visit(new_room(server).url, color_scheme="dark"))
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    for name in "How to play", "Light theme":
        press(page.get_by_role("button", name=name))
    # The choice holds before any of the page's own code runs, so nothing flashes.
    page.route("**/assets/*.js", lambda route: route.abort())
    page.reload()
    expect(root).to_have_attribute("data-theme", "light")
