"""A person at a browser, with a real mouse and keyboard."""

import base64
import io

from PIL import Image
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.servers import PATIENCE

# A page that is still loading moves its controls, and drops clicks on those that just moved.
UNTIL_STILL = """
const [control, done] = arguments;
document.fonts.ready.then(async () => {
  for (let last, frames = 0; frames < 30; frames++) {
    const place = JSON.stringify(control.getBoundingClientRect());
    if (place !== last) [last, frames] = [place, 0];
    await new Promise(requestAnimationFrame);
  }
  done();
});
"""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, url):
        self.driver.get("about:blank")  # Otherwise a new fragment would not load the page again.
        self.driver.get(url)

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def find(self, xpath):
        """Waits for the first such element that is shown and enabled."""

        def usable():
            found = self.driver.find_elements(By.XPATH, xpath)
            return next((each for each in found if each.is_displayed() and each.is_enabled()), None)

        return self.until(usable, xpath)

    def press(self, name):
        named = f"[starts-with(normalize-space(), '{name}') or @aria-label='{name}']"
        control = self.find(f"(//button | //a | //label){named}")
        self.driver.execute_async_script(UNTIL_STILL, control)
        self.until(lambda: control.get_attribute("aria-disabled") != "true", name)
        control.click()

    def fill(self, label, text):
        labelled = f"//label[contains(., '{label}')]"
        field = f"{labelled}//input | //input[@id={labelled}/@for or @*='{label}']"
        self.find(f"{field} | {labelled}//textarea | //textarea[@id={labelled}/@for]").send_keys(
            text
        )

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def expect_text(self, text):
        self.until(lambda: text in self.run("return document.body.textContent"), text)

    def points(self, cells):
        """Where the middles of cells are on the screen, once the map is sharp."""
        view = self.find("//*[@data-sharp='true'][@role='application']").get_attribute("data-view")
        left, top, scale = map(float, view.split(","))
        width, height = self.run("return [innerWidth, innerHeight]")
        return [
            (
                round((x + 0.5 - left) * scale + width / 2),
                round((y + 0.5 - top) * scale + height / 2),
            )
            for x, y in cells
        ]

    def trace(self, cells):
        """Drags the mouse through the cells."""
        first, *rest = self.points(cells)
        actions = ActionChains(self.driver, duration=30)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*first).pointer_down()
        for point in rest:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    def cells_without_letters(self, cells, scale):
        """Those whose middles, on the map's canvas, are of one shade."""
        points, reach = self.points(cells), scale // 4
        data = self.run("return document.querySelector('.map canvas').toDataURL()")
        picture = Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]))).convert("L")
        shades = (
            picture.crop((x - reach, y - reach, x + reach, y + reach)).getextrema()
            for x, y in points
        )
        return [
            cell
            for cell, (darkest, lightest) in zip(cells, shades, strict=True)
            if lightest - darkest < 50
        ]
