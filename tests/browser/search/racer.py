"""A person in a word search match, on a phone."""

from playwright.sync_api import expect

from tests.browser.search.player import Player
from tests.search.finding import cells_of
from tests.search.routes.test_matches import free_words


class Racer(Player):
    def __init__(self, page, world):
        super().__init__(page)
        self.world = world
        self.grid = page.get_by_role("grid")
        self.podium = page.get_by_role("region", name="Podium")

    def take_name(self, name):
        self.name = name
        self.page.get_by_placeholder("Your name").fill(name)
        self.press("Join in")
        expect(self.page.get_by_placeholder("Your name")).to_be_hidden()

    def board(self):
        """The server's board for this player, once their page shows it and takes words."""
        board = self.world.get("/board", self.token())
        covering = {cell: find["word"] for find in board["finds"] for cell in cells_of(find)}
        texts = [
            letter.upper() + (f", in {covering[x, y]}" if (x, y) in covering else "")
            for y, row in enumerate(board["rows"], board["y"])
            for x, letter in enumerate(row, board["x"])
        ]
        expect(self.grid.get_by_role("gridcell")).to_have_text(texts)
        expect(self.grid).to_have_attribute("aria-disabled", "false")
        self.corner, self.columns = (board["x"], board["y"]), len(board["rows"][0])
        return board

    def free_words(self):
        """The common words that are left, longest first."""
        board = self.board()
        return [find | {"word": spell(board, cells_of(find))} for find in free_words(board)]

    def points(self, cells):
        box, (left, top) = self.grid.bounding_box(), self.corner
        side = box["width"] / self.columns
        return [
            (box["x"] + (x - left + 0.5) * side, box["y"] + (y - top + 0.5) * side)
            for x, y in cells
        ]

    def slide(self, cells, lift=True):
        first, *rest = self.points(cells)
        self.fingers("touchStart", first)
        for point in rest:
            self.fingers("touchMove", point)
        if lift:
            self.lift()

    def lift(self):
        self.fingers("touchEnd", after=0.2)

    def expect_said(self, text):
        """What is announced stays for longer than what is shown."""
        expect(self.page.get_by_role("log")).to_contain_text(text)


def spell(board, cells):
    return "".join(board["rows"][y - board["y"]][x - board["x"]] for x, y in cells)
