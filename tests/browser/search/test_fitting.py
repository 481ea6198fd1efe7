"""The page fits small screens, and can be read."""

import io
import re

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from tests.browser.pages import expect_flash, until
from tests.browser.search.player import RIBBONS, middle_of
from tests.search.finding import cells_of
from tests.search.listed import ListedWorld

SMALL = [(375, 553), (320, 454), (568, 260)]

IS_UNCOVERED = """(selector) => [...document.querySelectorAll(selector)].every((letter) => {
  const { x, y, width, height } = letter.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".map");
})"""
OUT_OF_REACH = """() => [...document.querySelectorAll(".game button")].filter((button) => {
  const { x, y, right, bottom, width, height } = button.getBoundingClientRect();
  if (button.disabled || !button.checkVisibility({ visibilityProperty: true })) return false;
  const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return x < 0 || y < 0 || right > innerWidth || bottom > innerHeight || !isOnTop;
}).map((button) => button.ariaLabel ?? button.textContent)"""
TRANSLATED = """(word) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  for (let text; (text = texts.nextNode()); ) {
    const isLetter = text.parentElement.matches("text");
    const holder = text.parentElement.closest(":not(svg, svg *)");
    const isWord = isLetter || text.data.toLowerCase().includes(word);
    if (isWord && holder.translate && !holder.closest(".sr-only")) found.push(text.data);
  }
  return found;
}"""


def on_phone(join, url, size):
    return join(url, "phone", viewport={"width": size[0], "height": size[1]})


@pytest.mark.parametrize("size", SMALL)
def test_no_card_covers_its_word_or_a_button(join, server, size):
    world = ListedWorld.planted(server, ["otter", "hippopotamus"], title="Animals of the river")
    (find,) = world.find("hippopotamus", box=(-32, -32, 64, 64))
    player = on_phone(join, world.link(*middle_of(find)), size)
    page = player.page

    def expect_clear(letters):
        expect(page.locator(letters).first).to_be_visible()
        until(page, lambda: page.evaluate(IS_UNCOVERED, letters))
        assert page.evaluate(OUT_OF_REACH) == []

    player.look_at(0, 0)
    expect_clear(".example text")
    player.tap((0, 0))
    player.press("Hint")
    expect_clear(".picked text")
    player.press("Clear")
    world.rival_claims(find)
    player.press("Word list")
    player.sheet.get_by_role("button", name="hippopotamus").tap()
    expect(player.card).to_contain_text("First found")
    expect_clear(".picked text")


def test_sliding_along_the_lessons_word_traces_it_without_a_first_tap(join, world):
    player = on_phone(join, world.link(), SMALL[0])
    expect(player.page.locator(".example .tap")).to_be_visible()
    tip = player.page.get_by_role("region", name="How to play").text_content()
    boxes = [letter.bounding_box() for letter in player.page.locator(".example text").all()]
    player.drag([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes])
    player.expect_word(re.search(r"through ([A-Z]{3,})", tip)[1].lower())
    assert player.view() == [0, 0, 44]


def test_a_sheets_close_button_stays_in_view_and_back_closes_it(join, world):
    player = on_phone(join, world.link(), SMALL[2])
    player.press("How to play")
    player.sheet.get_by_role("link", name="About").scroll_into_view_if_needed()
    expect(player.sheet.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    player.page.go_back()
    expect(player.sheet).to_be_hidden()
    assert player.view() == [0, 0, 44]


def test_forced_colours_keep_the_trace_and_the_tray_readable(join, world):
    (find,) = world.find("otter")
    player = join(world.link(*middle_of(find)), forced_colors="active", color_scheme="dark")
    player.trace(find)
    for part in player.tray.locator(".word"), player.page.locator(".ribbon.picked"):
        shot = Image.open(io.BytesIO(part.screenshot())).convert("RGB")
        colours = {colour for _, colour in shot.getcolors(99_999)}
        assert {ImageColor.getrgb(RIBBONS[5]), ImageColor.getrgb("#2a1744")} <= colours


def test_words_and_letters_are_kept_from_translation(join, world, device):
    (find,) = world.find("otter")
    player = join(world.link(*middle_of(find)), device)
    page = player.page
    expect(page.locator(".example")).to_be_visible()
    assert page.evaluate(TRANSLATED, page.locator(".example").text_content().lower().strip()) == []
    player.trace(find)
    assert page.evaluate(TRANSLATED, "otter") == []
    player.press("Claim")
    expect_flash(page, "OTTER")
    player.tap(cells_of(find)[0])
    expect(player.card).to_contain_text("by you")
    assert page.evaluate(TRANSLATED, "otter") == []
