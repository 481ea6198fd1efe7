"""The daily puzzle's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, copied_by, resize, until
from tests.browser.search.player import Player
from tests.daily.solvers import PATH, Solver, solution
from tests.search.finding import cells_of
from tests.servers import Clock, bearer


class Puzzler(Player):
    def __init__(self, visit, server, device="phone", language="en"):
        url = f"{server.url}/daily/search?language={language}"
        super().__init__(visit(url, device, reduced_motion="reduce"))
        self.server, self.language = server, language
        self.grid = self.page.get_by_role("grid")
        self.slots = self.page.get_by_role("list", name="Words to find").get_by_role("listitem")
        self.result = self.page.get_by_role("region", name="Your result")

    def start(self):
        """Returns the hidden words' paths, in the order of the list."""
        self.press("Start the clock")
        expect(self.grid).to_be_visible()
        query, headers = {"language": self.language}, bearer(self.token())
        self.game = self.server.http.get(PATH, params=query, headers=headers).json()
        # A second player's hints tell the hidden words from any that the letters spell by chance.
        other = Solver(self.server, self.language)
        other.move("/start")
        words = [other.move("/hints", word=at, hints=2)["words"][at]["word"] for at in range(6)]
        paths = {path["word"]: path for path in solution(self.game)}
        return [paths[word] for word in words]

    def points(self, cells):
        box = self.grid.bounding_box()
        side = box["width"] / len(self.game["rows"][0])
        return [(box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side) for x, y in cells]

    def slide(self, *paths):
        for path in paths:
            self.drag(self.points(cells_of(path)))

    def expect_found(self, count):
        expect(self.slots.filter(has_text="found:")).to_have_count(count)


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path, "2027-03-26 23:58+00:00")


@pytest.fixture
def quiet(serve, clock):
    return serve(clock=clock, time_zone="UTC", no_rate_limits=True)


def test_a_phone_solves_it_across_midnight_with_a_hint_and_a_lost_reply(quiet, clock, visit):
    Solver(quiet).solve()
    player = Puzzler(visit, quiet)
    page = player.page
    expect(page.get_by_role("button", name="Start the clock")).to_be_visible()
    assert_accessible(page)
    first, second, *rest = player.start()
    box = player.grid.bounding_box()

    player.slide(first | {"steps": first["steps"][:-1] or first["steps"]})
    expect(page.get_by_role("log")).to_contain_text(re.compile("one of the six|letters or more"))
    player.press("Hint +15 s")
    start = f"It starts in row {first['y'] + 1}, column {first['x'] + 1}."
    expect(page.get_by_text(start)).to_be_attached()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:(1[5-9]|[2-5]\d)"))
    assert_accessible(page)
    player.slide(first)
    player.expect_found(1)
    player.slide(first)
    expect(page.get_by_role("log")).to_contain_text("is already yours")

    page.route("**/finds", lambda route: (route.fetch(), route.abort()), times=1)
    player.slide(second)
    player.expect_found(2)
    assert player.grid.bounding_box() == box
    page.reload()
    player.expect_found(2)

    clock.set("2027-03-27 00:00:05+00:00")
    player.slide(*rest)
    expect(player.result.get_by_role("heading", name="Solved in 2:20!")).to_be_focused()
    expect(player.result).to_contain_text(re.compile(r"usual time\s*1:1[01].*2 players", re.S))
    expect(page.get_by_text("1-day streak")).to_be_visible()
    assert_accessible(page)
    shared = copied_by(page, "Share").splitlines()
    heading, theme = "Crowdwords · Daily puzzle 2027-03-26 · 2:20", player.game["theme"]
    assert shared[:3] == [heading, theme, "💡🟩🟩🟩🟩🟩"]
    player.press("Play today’s")
    expect(page.get_by_role("button", name="Start the clock")).to_be_visible()


def test_a_keyboard_solves_the_german_one_and_the_home_page_says_so(quiet, visit):
    player = Puzzler(visit, quiet, "desktop", "de")
    page, paths = player.page, player.start()
    arrows = {"u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown", "l": "ArrowLeft"}
    expect(player.grid.get_by_role("gridcell").first).to_be_focused()
    at = 0, 0
    for path in paths:
        across, down = path["x"] - at[0], path["y"] - at[1]
        walk = "r" * across + "l" * -across + "d" * down + "u" * -down
        for key in *map(arrows.get, walk), "Space", *map(arrows.get, path["steps"]), "Enter":
            page.keyboard.press(key)
        at = cells_of(path)[-1]
    expect(player.result).to_contain_text("You’re the first today!")
    page.goto(quiet.url)
    expect(page.get_by_text("Solved in 0:01!")).to_be_visible()


def test_the_whole_puzzle_fits_small_screens(quiet, visit):
    player = Puzzler(visit, quiet)
    player.start()
    player.press("Hint +15 s")
    for size in (320, 520), (390, 664), (844, 390), (1440, 900):
        resize(player.page, *size)
        until(player.page, lambda: player.grid.bounding_box()["width"] >= 200)
        for part in player.grid, player.page.get_by_role("button", name="Show it"):
            expect(part).to_be_in_viewport(ratio=0.99)
