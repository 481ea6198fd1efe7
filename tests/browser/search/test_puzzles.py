"""Puzzles, as phones, the big screen, the console and a printer show them."""

import pytest
from playwright.sync_api import expect

from tests.browser.host.hosts import button, open_tab
from tests.browser.pages import assert_accessible, resize, until
from tests.browser.search.test_matches import items
from tests.search.finding import cells_of
from tests.search.routes.test_puzzles import CLUES, LONG, SEA, WOODS, solve_board
from tests.search.worlds import World, paths_on

FITS = """() => [...document.querySelectorAll("[role=grid], main li, .list")].every((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    && each.scrollHeight <= each.clientHeight + 1;
})"""


def slide_through(pupil, words):
    for word, path in paths_on(pupil.board(), words).items():
        pupil.slide(cells_of(path))
        pupil.expect_said(f"{word}: +")


def test_a_pupil_does_homework_in_two_sittings_and_ends_with_their_words(server, race, visit):
    world = World.create(server, mode="puzzle", words="\n".join(LONG), nicknames=True)
    pupil, screen = race(world), visit(world.host_link.replace("/host#", "/screen#"))
    pupil.take_name("Mina")
    expect(items(pupil.page, "Words to find")).to_have_text(LONG[:8])
    assert_accessible(pupil.page)
    slide_through(pupil, LONG[:8])
    expect(pupil.page.get_by_text("Board 2 of 2")).to_be_visible()
    slide_through(pupil, ["crater"])
    expect(items(screen, "Boards")).to_have_text(["Mina 9 of 15 found"])
    expect(screen.locator("main text")).to_have_count(0)
    assert_accessible(screen)

    pupil.page.reload()
    slide_through(pupil, LONG[8:-1])
    expect(pupil.page.get_by_text("You had 15 of 15")).to_be_visible()
    expect(screen.get_by_text("1 of 1 pupil finished")).to_be_visible()
    assert_accessible(pupil.page)
    world.host.replace_words("\n".join(SEA))
    expect(items(pupil.page, "Words to find")).to_have_text(SEA)
    expect(items(screen, "Boards")).to_have_text(["Mina 0 of 3 found"])


def test_a_clue_is_solved_by_keyboard_with_its_first_letter(server, race, visit):
    world = World.create(server, mode="puzzle", words=WOODS, clues_only=True, difficulty="winding")
    pupil, console = race(world, "desktop"), visit(world.host_link)
    page, board = pupil.page, world.get("/board", pupil.token())
    path = paths_on(board, CLUES)["badger"]
    page.get_by_role("button", name="It digs setts").press("Enter")
    assert_accessible(page)
    page.get_by_role("button", name="Show the first letter").press("Enter")
    expect(pupil.sheet).to_be_hidden()
    pupil.expect_said("It starts with the ringed B")
    expect(pupil.grid.get_by_text("which starts a word")).to_have_count(2)
    row = pupil.grid.get_by_role("row").nth(path["y"] - board["y"])
    row.get_by_role("gridcell").nth(path["x"] - board["x"]).press("Space")
    for step in path["steps"]:
        page.keyboard.press(
            {"u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown"}.get(step, "ArrowLeft")
        )
    page.keyboard.press("Enter")
    pupil.expect_said("badger: +5")
    expect(items(page, "Words to find").first).to_contain_text("badger")
    assert_accessible(page)

    assert_accessible(console)
    button(console, "End now").click()
    button(console, "End puzzle").click()
    expect(page.get_by_text("You had 1 of 4")).to_be_visible()
    own = page.get_by_role("region", name="Your words").get_by_role("listitem")
    expect(own).to_have_count(1)
    button(console, "Show pupils the words they missed").click()
    expect(own).to_have_count(4)
    expect(page.get_by_text("You had 1 of 4")).to_be_visible()
    button(console, "Leave open as homework").click()
    expect(page.get_by_text("1 of 4 found")).to_be_visible()


@pytest.mark.parametrize("clues_only", [False, True])
def test_the_fullest_puzzle_fits_a_small_phone(server, race, clues_only):
    words = [
        "hippopotamus",
        "otter",
        "mole",
        "badger",
        "hare",
        "stoat",
        "vole",
        "shrew",
        "newt",
        "toad",
        "heron",
        "wren",
    ]
    words = words[:8] if clues_only else words
    clue = "An animal that you might see beside a river on a quiet summer evening"
    text = "Word\tClue\n" + "\n".join(f"{word}\t{clue}" for word in words)
    pupil = race(World.create(server, mode="puzzle", words=text, clues_only=clues_only))
    expect(items(pupil.page, "Words to find")).to_have_count(len(words))
    for size, least in ((390, 664), 30), ((320, 568), 24), ((664, 390), 24):
        resize(pupil.page, *size)
        assert pupil.page.evaluate(FITS), size
        assert pupil.grid.get_by_role("gridcell").first.bounding_box()["width"] >= least, size


def test_worksheets_print_in_place_of_the_console_with_their_keys_last(server, visit):
    world = World.create(server, mode="puzzle", words=WOODS, clues_only=True, title="Woods")
    console = visit(world.host_link)
    console.evaluate("window.print = () => (window.printed = true); undefined")
    open_tab(console, "Words")
    console.get_by_label("Versions").fill("2")
    button(console, "Print").click()
    until(console, lambda: console.evaluate("window.printed"))
    console.emulate_media(media="print")
    expect(console.get_by_role("heading")).to_have_text(["Woods"] * 2 + ["Answer key: Woods"] * 2)
    sheets = console.get_by_role("article")
    expect(sheets.first).not_to_contain_text("squirrel")
    expect(sheets.last).to_contain_text("squirrel")
    expect(sheets.first).to_contain_text("A ____ has spines")
    expect(sheets.last).to_contain_text("A hedgehog has spines")


@pytest.mark.parametrize("clue", ["der Hund", "A long clue that goes on. " * 7])
def test_a_worksheet_fills_its_page_and_no_more(server, visit, clue):
    words = "ant bee cat dog elk fox gnu hen owl pig rat yak".split()  # noqa: SIM905
    text = "Word\tClue\n" + "\n".join(f"{word}\t{clue}" for word in words)
    console = visit(World.create(server, mode="puzzle", words=text, clues_only=True).host_link)
    console.evaluate("window.print = () => (window.printed = true); undefined")
    open_tab(console, "Words")
    button(console, "Print").click()
    until(console, lambda: console.evaluate("window.printed"))
    console.emulate_media(media="print")
    console.set_viewport_size({"width": 688, "height": 1016})  # A4 within its margins.
    sheet = console.get_by_role("article").first
    last = sheet.get_by_role("listitem").last.bounding_box()
    assert 850 < last["y"] + last["height"] - sheet.bounding_box()["y"] < 1016
    for paper in "A4", "Letter":
        assert console.pdf(format=paper).count(b"/Type /Page\n") == 2


def test_a_match_shows_its_hosts_list_as_a_checklist(server, race, visit):
    world = World.create(server, mode="match", words="\n".join(SEA))
    player, screen = race(world), visit(f"{world.url}/screen")
    solve_board(world, player.token(), ["octopus"])
    expect(items(player.page, "Words to find")).to_have_text(
        ["dolphin", "lobster", "found:octopus"]
    )
    expect(screen.get_by_role("region", name="Checklist")).to_contain_text("1 of 3 found")
