import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, copied_by, press, until
from tests.browser.search.player import installed
from tests.browser.search.stencils import BLACK, BLUE, RED, YELLOW, code_of, face, inks_in
from tests.search.finding import cells_of
from tests.search.listed import ListedWorld

SQUARE = code_of([[RED] * 12] * 12, -6, -6)
COLOURS = {BLACK: (0, 0, 0), YELLOW: (255, 220, 0), BLUE: (0, 60, 220)}
# Presses G and then Enter, some dozens of times. Returns whether any word was still on offer.
FOLLOW_OFFERS = """async () => {
  const map = document.querySelector(".map");
  const press = (key) =>
    map.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true, bubbles: true }));
  for (let n = 0; n < 25; n++) {
    press("g");
    await new Promise((resolve) => setTimeout(resolve));
    if (!document.querySelector("[data-verdict]")) return false;
    press("Enter");
  }
  return true;
}"""


def painted(world):
    claims = world.get("/claims", x=-128, y=-128, width=256, height=256)["claims"]
    return {tuple(cell): claim["ink"] for claim in claims for cell in cells_of(claim)}


def ringed(player):
    """The cell that the page points to."""
    return tuple(map(int, player.page.locator(".pointer").get_attribute("data-cell").split(",")))


def drawing(player):
    return player.page.get_by_role("region", name="Drawing")


def shown(player):
    return inks_in(player.page.url) if "stencil=" in player.page.url else {}


def waiting(player, world):
    key = f"crowdwords.search.{world.id}.outbox"
    return player.page.evaluate("(key) => JSON.parse(localStorage[key] ?? '[]').length", key)


def choose_file(player, name, content):
    with player.page.expect_file_chooser() as chooser:
        player.press("Choose an image")
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": content})


def test_two_browsers_share_a_picture_and_paint_it(join, serve, tmp_path):
    world = ListedWorld.planted(serve(claim_burst=10_000))
    image, file = Image.new("RGB", (40, 40)), io.BytesIO()
    image.putdata([COLOURS[ink] for row in face(40) for ink in row])
    image.save(file, "PNG")
    maker = join(world.link(60, 60), viewport={"width": 800, "height": 700})
    maker.press("Draw")
    maker.press("Stencils")
    choose_file(maker, "face.png", b"not an image")
    expect(maker.sheet.get_by_role("alert")).to_contain_text("read that file as an image")
    choose_file(maker, "face.png", file.getvalue())
    maker.press("Done")
    link = copied_by(maker.page, "Share")
    wanted = inks_in(link)
    assert len(link) < 2000
    assert wanted == inks_in(f"stencil={code_of(face(40), 40, 40)}")

    friend = join(link, "phone")
    expect(drawing(friend)).to_contain_text("0% painted")
    friend.look_at(76, 76)
    for player in (maker, friend):
        ringed(player)
    for _ in range(20):
        found = [player.page.evaluate(FOLLOW_OFFERS) for player in (maker, friend)]
        until(maker.page, lambda: not waiting(maker, world) and not waiting(friend, world))
        if not any(found):
            break

    inks = painted(world)
    assert inks.items() <= wanted.items()
    assert len(inks) >= 0.8 * 1600
    for player in (maker, friend):
        expect(drawing(player)).to_contain_text("No free word fits the rest")
        expect(drawing(player)).to_contain_text(f"{int(len(inks) / 16 + 0.5)}% painted")
        player.expect_score(0)
    maker.press("Stop drawing")
    maker.look_at(60, 60, 6)
    maker.picture().save(tmp_path / "from-afar.png")


def test_a_word_costs_two_taps_unless_a_rival_takes_it_between_them(join, world, device):
    player = join(f"{world.link(1, 1)}&stencil={SQUARE}", device)
    cell = ringed(player)
    assert_accessible(player.page)
    player.tap(cell)
    expect(player.tray).to_contain_text("no points")
    player.tap(cell)
    assert until(player.page, lambda: painted(world))[cell] == RED
    until(player.page, lambda: ringed(player) not in painted(world))

    cell, before = ringed(player), painted(world)
    player.tap(cell)
    key = f"crowdwords.search.{world.id}.hints"
    offer = player.page.evaluate("(key) => JSON.parse(localStorage[key]).at(-1)", key)
    steps = ["urdl"[offer["shape"] >> 4 + 2 * n & 3] for n in range(offer["shape"] & 15)]
    world.rival_claims(offer | {"steps": "".join(steps)})
    expect(player.tray).to_contain_text("Someone just took a letter")
    player.tap(cell)
    expect(player.card).to_be_visible()
    assert not waiting(player, world)
    assert {cell for cell, ink in painted(world).items() if ink} == before.keys()


def test_a_bad_link_says_so_and_a_second_link_loses_nothing(join, world):
    player = join(f"{world.link(0, 0)}&stencil={SQUARE[:-3]}")
    expect(drawing(player).get_by_role("alert")).to_contain_text("damaged or cut short")
    for code in (SQUARE, code_of([[BLUE] * 9] * 9, 900, 0)):
        player.page.goto(f"{world.link(0, 0)}&stencil={code}")
        expect(drawing(player)).to_contain_text("0% painted")
    expect(player.page.locator(".pointer.away")).to_be_visible()
    player.page.reload()
    player.press("Next word")
    expect(player.tray).to_contain_text("no points")
    assert player.view()[0] > 880
    player.page.keyboard.press("Escape")
    player.press("Stencils")
    assert_accessible(player.page)
    player.press("Bring back the stencil of 12 by 12", exact=False)
    until(player.page, lambda: player.page.url.endswith(SQUARE))
    player.press("Stop drawing")
    until(player.page, lambda: not shown(player))
    player.press("Draw")
    until(player.page, lambda: player.page.url.endswith(SQUARE))


def test_a_stencil_is_sketched_moved_and_written(join, world, device):
    player = join(world.link(0, 0), device)
    for name in ("Draw", "Stencils", "Sketch"):
        player.press(name)
    card = player.page.get_by_role("region", name="Your stencil")
    press(card.get_by_role("radio", name="Blue", exact=True))
    assert_accessible(player.page)
    player.drag(player.points([(-5, -10), (0, -10), (5, -10)]))
    line = {(x, y): BLUE for x in range(-6, 7) for y in (-11, -10, -9)}
    until(player.page, lambda: shown(player) == line)
    press(card.get_by_role("radio", name="Move"))
    player.drag(player.points([(0, -10), (1, -8), (2, -6)]))
    until(player.page, lambda: shown(player) == {(x + 2, y + 4): BLUE for x, y in line})
    player.press("Undo")
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.press("Enter")
    until(player.page, lambda: shown(player) == {(x + 1, y): BLUE for x, y in line})

    player.press("Stencils")
    player.sheet.get_by_label("A short text").fill("antidisestablishment")
    player.press("Write")
    expect(player.sheet.get_by_role("alert")).to_contain_text("Try fewer words")
    player.sheet.get_by_label("A short text").fill("γεια 5ñ")
    player.press("Write")
    player.press("Done")
    until(player.page, lambda: set(shown(player).values()) == {RED})
    assert len(shown(player)) > 300


def test_cancel_brings_back_the_stencil_and_keeps_what_was_made(join, world):
    player = join(f"{world.link(0, 0)}&stencil={SQUARE}")
    square = inks_in(f"#0,0,44&stencil={SQUARE}")
    for name in ("Stencils", "Move"):
        player.press(name)
    expect(player.page.get_by_role("application")).to_be_focused()
    player.page.keyboard.press("ArrowRight")
    until(player.page, lambda: shown(player) != square)
    player.page.keyboard.press("Escape")
    until(player.page, lambda: shown(player) == square)

    player.press("Stencils")
    player.sheet.get_by_label("A short text").fill("hi")
    player.press("Write")
    until(player.page, lambda: shown(player) != square)
    player.press("Cancel")
    until(player.page, lambda: shown(player) == square)
    player.press("Stencils")
    expect(player.sheet.get_by_role("button", name="Bring back the stencil")).to_have_count(2)


def test_the_inks_and_the_picture_are_at_hand_beside_a_stencil(join, world):
    player = join(f"{world.link(0, 0)}&stencil={SQUARE}")
    expect(drawing(player)).to_contain_text("0% painted")
    player.press("Inks")
    press(drawing(player).get_by_role("radio", name="Green"))
    expect(drawing(player)).to_contain_text("Ink: Green")
    assert_accessible(player.page)
    with player.page.expect_download() as saved:
        player.press("Save picture")
    assert Image.open(saved.value.path()).format == "PNG"
    player.press("Inks")
    expect(drawing(player)).to_contain_text("0% painted")


def test_a_link_opens_and_is_painted_offline_by_keyboard(join, serve):
    world = ListedWorld.planted(serve())
    player = installed(join, world.link(0, 0), "desktop")
    player.page.goto("about:blank")
    world.server.stop()
    player.page.goto(f"{world.link(1, 1)}&stencil={SQUARE}")
    ringed(player)
    for key in ("g", "h", "Enter", "g", " "):
        player.page.keyboard.press(key)
    until(player.page, lambda: waiting(player, world) == 2)
    player.page.reload()
    expect(drawing(player).get_by_role("progressbar")).not_to_have_attribute("value", "0")
    world.server.start()
    player.reconnect()
    until(player.page, lambda: len(world.claimed()) == 2)
    assert set(painted(world).values()) == {RED}
