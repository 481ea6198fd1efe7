import json

import numpy as np
from PIL import ImageColor
from playwright.sync_api import expect

from crowdwords.search.paths import pack_steps
from tests.browser.pages import assert_accessible, press, until
from tests.browser.search.player import installed, middle_of
from tests.search.finding import cells_of
from tests.search.listed import ListedWorld

BROWN, BLUE = "#8a5530", "#2a5bd7"


def choose_ink(player, name):
    player.press("Draw")
    press(player.page.get_by_role("radio", name=name, exact=True))


def expect_ink(player, find, colour):
    until(player.page, lambda: {player.colour_of(cell) for cell in cells_of(find)} == {colour})


def stored(world, cell):
    reply = world.call("GET", "/claims/{}/{}".format(*cell))
    return reply.is_success and reply.json()


def test_a_word_is_claimed_in_an_ink_that_others_see_at_every_zoom(join, world, device):
    (find,) = world.find("otter")
    painter, watcher = join(world.link(), device), join(world.link(*middle_of(find)))
    minimap = watcher.page.get_by_role("button", name="Minimap")
    watcher.view()
    expect(minimap).to_be_hidden()
    choose_ink(painter, "Blue")
    assert_accessible(painter.page)
    painter.claim(find)
    expect_ink(watcher, find, BLUE)
    expect(minimap).to_be_visible()
    watcher.page.reload()
    watcher.look_at(*middle_of(find), 24)
    expect_ink(watcher, find, BLUE)

    def blue_pixels():
        distance = np.abs(np.asarray(watcher.picture()).astype(int) - ImageColor.getrgb(BLUE))
        return (distance.max(axis=2) < 40).sum()

    for scale in 8, 2:
        watcher.look_at(0, 0, scale)
        assert blue_pixels() == 5 * scale**2  # From afar it is solid paint.
    watcher.look_at(0, 0, 0.9)
    until(watcher.page, blue_pixels)


def test_a_hint_says_that_it_earns_nothing_even_when_traced_by_hand_later(join, world):
    cell = cells_of(*world.find("heron"))[1]
    player = join(world.link(*cell))
    expect(player.page.locator(".example")).to_be_visible()
    player.tap(cell)
    player.press("Hint")
    expect(player.tray).to_contain_text("earns no points")
    word = player.tray.locator(".word").text_content()
    paths = world.words(cell[0] - 12, cell[1] - 12, 25, 25, among=[word])
    player.page.reload()
    player.trace(next(find for find in paths if cell in cells_of(find)))
    expect(player.tray).to_contain_text("earns no points")
    player.press("Claim")
    find = until(player.page, lambda: stored(world, cell))
    assert (find["word"], find["hinted"], find["points"]) == (word, True, 0)


def test_an_ink_waits_offline_behind_a_word_that_was_queued_before_inks(join, serve):
    world = ListedWorld.planted(serve())
    old, new = world.find("heron", "otter")
    player = installed(join, world.link())
    world.server.stop()
    queued = {"x": old["x"], "y": old["y"], "shape": pack_steps(old["steps"]), "word": "heron"}
    outbox = f"crowdwords.search.{world.id}.outbox", json.dumps([queued | {"id": 7}])
    player.page.evaluate("([key, value]) => { localStorage[key] = value }", outbox)
    player.page.reload()
    choose_ink(player, "Brown")
    player.claim(new)
    player.page.reload()
    expect(player.page.locator(f'.waiting path[stroke="{BROWN}"]')).to_have_count(1)
    world.server.restart()
    player.reconnect()
    until(player.page, lambda: world.claimed() == ["heron", "otter"])
    finds = [stored(world, cells_of(find)[0]) for find in (old, new)]
    assert [(find["ink"], find["first"]) for find in finds] == [(None, True), (13, True)]
