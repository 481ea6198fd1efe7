"""A person at the word search, with a real mouse or real fingers."""

import base64
import io
import time
from contextlib import suppress

from PIL import Image
from playwright.sync_api import Error, expect

from tests.browser.pages import press, until
from tests.search.finding import cells_of

RIBBONS = {3: "#8fa2ff", 4: "#62dfc0", 5: "#ffd45e", 6: "#ff9447", 7: "#ff7eb0"}
PAPER = "#fff6e9"

STILL_VIEW = """async () => {
  const { dataset } = document.querySelector(".map");
  for (let last, frames; ; await new Promise(requestAnimationFrame)) {
    if (last !== dataset.view || dataset.sharp !== "true") [last, frames] = [dataset.view, 0];
    if (++frames > 3) return last.split(",").map(Number);
  }
}"""
COLOUR_AT = """([x, y]) => {
  const canvas = document.querySelector(".map canvas"), ratio = canvas.width / canvas.clientWidth;
  const copy = document.createElement("canvas").getContext("2d");
  copy.drawImage(canvas, -Math.floor(x * ratio), -Math.floor(y * ratio));
  const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
  return "#" + (1 << 24 | red << 16 | green << 8 | blue).toString(16).slice(1);
}"""


def middle_of(find):
    xs, ys = zip(*cells_of(find), strict=True)
    return (min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2


def installed(join, url, device="phone"):
    player = join(url, device, service_workers="allow")
    until(player.page, lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    return player


class Player:
    def __init__(self, page):
        self.page = page
        self.touch = bool(page.evaluate("navigator.maxTouchPoints"))
        self.tray = page.get_by_role("region", name="Your word")
        self.card = page.get_by_role("region", name="Found word")
        self.sheet = page.get_by_role("dialog")
        self._devtools = page.context.new_cdp_session(page)
        self._clock = 0
        self.awaits_dictionary = True  # It loads after the map, and hints need it.

    def view(self):
        """The middle of the screen in cells, and the scale, once the map is still and sharp."""
        expect(self.page.locator(".map")).to_have_attribute("data-sharp", "true")
        if self.awaits_dictionary:
            expect(self.page.locator("[data-dictionary=false]")).to_have_count(0)
        return self.page.evaluate(STILL_VIEW)

    def look_at(self, x, y, scale=44):
        self.page.evaluate("(hash) => { location.hash = hash }", f"{x},{y},{scale}")
        until(
            self.page, lambda: self.view()[:2] == [x, y] and abs(self.view()[2] / scale - 1) < 0.05
        )

    def points(self, cells, offset=(0.5, 0.5)):
        """Where cells are on the screen."""
        x, y, scale = self.view()
        size = self.page.viewport_size
        return [
            (
                (i + offset[0] - x) * scale + size["width"] / 2,
                (j + offset[1] - y) * scale + size["height"] / 2,
            )
            for i, j in cells
        ]

    def fingers(self, kind, *points, after=0.016):
        """One touch event. It carries its own time, so a slow machine cannot change its meaning."""
        self._clock = (time.time() if kind == "touchStart" else self._clock) + after
        touches = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._clock}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def drag(self, points, hold=False, fling=False, button="left"):
        first, *rest = points
        if self.touch:
            self.fingers("touchStart", first)
            for n, point in enumerate(rest):
                self.fingers("touchMove", point, after=0.3 if hold and n == 0 else 0.016)
            self.fingers("touchEnd", after=0.005 if fling else 0.3)
        else:
            self._clock = time.time()
            self._mouse("mouseMoved", first, "none", 0)
            self._mouse("mousePressed", first, button, 0.016)
            for point in rest:
                self._mouse("mouseMoved", point, button, 0.016)
            self._mouse("mouseReleased", points[-1], button, 0.005 if fling else 0.3)

    def tap(self, cell):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(
            *self.points([cell])[0]
        )

    def press(self, name, exact=True):
        press(self.page.get_by_role("button", name=name, exact=exact))

    def middle(self, name):
        """Where a button is on the screen."""
        box = self.page.get_by_role("button", name=name, exact=True).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['crowdwords.player']).token")

    def expect_score(self, score):
        expect(
            self.page.get_by_role("button", name=f"Your score: {score}", exact=True)
        ).to_be_visible()

    def reconnect(self):
        """Saves waiting for the page's own next try, which may already be reloading it."""
        with suppress(Error):
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def trace(self, find):
        self.drag(self.points(cells_of(find)), hold=True)
        self.expect_word(find["word"])

    def claim(self, find):
        self.look_at(*middle_of(find))
        self.trace(find)
        self.press("Claim")

    def expect_word(self, word):
        if word:
            expect(self.tray.locator(".word")).to_have_text(word)
        else:
            expect(self.tray).to_be_hidden()

    def colour_of(self, cell):
        """The canvas's colour in a cell, beside its letter and its start's dot."""
        return self.page.evaluate(COLOUR_AT, self.points([cell], (0.5, 0.14))[0])

    def expect_ribbon(self, find, shown=True):
        colours = {RIBBONS[len(find["word"])] if shown else PAPER}
        until(self.page, lambda: {self.colour_of(cell) for cell in cells_of(find)} == colours)

    def picture(self):
        """The canvas, without the controls."""
        self.view()
        data = self.page.evaluate("document.querySelector('.map canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]))).convert("RGB")

    def _mouse(self, kind, point, button, after):
        self._clock += after
        event = {"type": kind, "x": point[0], "y": point[1], "button": button}
        clicks = int(kind != "mouseMoved")
        self._devtools.send(
            "Input.dispatchMouseEvent", event | {"timestamp": self._clock, "clickCount": clicks}
        )
