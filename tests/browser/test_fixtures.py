from playwright.sync_api import expect

from tests.browser.pages import press

# The button changes just as it is pressed, which is too late for Playwright to notice.
ADD_RESTLESS_BUTTON = """async () => {
  const button = Object.assign(document.createElement("button"), { textContent: "Before" });
  Object.assign(button.style, { position: "fixed", inset: "40%", zIndex: 9 });
  button.id = "restless";
  button.dataset.presses = 0;
  button.onclick = () => button.dataset.presses++;
  button.addEventListener("pointerover", () => (button.textContent = "After"), { once: true });
  document.body.append(button);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def test_a_locator_presses_again_only_if_the_guard_dropped_its_press(server, visit, device):
    page = visit(server.url, device)
    expect(page.get_by_role("link", name="Host a game")).to_be_visible()
    page.evaluate(ADD_RESTLESS_BUTTON)
    for presses in "1", "2":
        press(page.locator("#restless"))
        expect(page.locator("#restless")).to_have_attribute("data-presses", presses)
