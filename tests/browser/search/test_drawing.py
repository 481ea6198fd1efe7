import numpy as np
import pytest
from PIL import ImageColor

from tests.browser.pages import until
from tests.browser.search.player import PAPER, RIBBONS, middle_of
from tests.search.finding import cells_of
from tests.search.listed import ListedWorld

NOTE_JOBS = """{
  window.jobs = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) { jobs.push(job); postMessage.call(this, job); };
}"""


def pixels(player):
    return np.asarray(player.picture()).astype(int)


def over_chunk_corner(server):
    """A world with a word that has cells in at least three chunks, claimed."""
    world = ListedWorld.create(server)
    for corner in range(0, -128 * 200, -128):
        for find in world.words(corner - 4, corner - 4, 8, 8):
            if len({(x >> 7, y >> 7) for x, y in cells_of(find)}) > 2:
                world.rival_claims(find)
                return world, find
    raise AssertionError("no word crosses a corner")


def test_a_word_over_a_chunks_corner_is_whole_and_blocks_its_cells(join, server):
    world, find = over_chunk_corner(server)
    player = join(world.link(*middle_of(find)))
    for scale in (24, 64):
        player.look_at(*middle_of(find), scale)
        player.expect_ribbon(find)
    player.tap(cells_of(find)[-1])
    until(player.page, lambda: find["word"] in player.card.text_content())


@pytest.mark.parametrize(("device", "ratio"), [("desktop", 1.25), ("phone", 3)])
def test_no_seams_at_fractional_zoom(join, world, device, ratio):
    player = join(world.link(), device, device_scale_factor=ratio)
    for scale in (44.37, 7.77, 2.31, 0.37):
        player.look_at(0.123, -0.456, scale)
        # A gap would leave a whole line of an earlier frame, so one is painted black first.
        player.page.evaluate("""() => {
          const context = document.querySelector(".map canvas").getContext("2d");
          context.fillStyle = "#000";
          context.fillRect(0, 0, 9999, 9999);
        }""")
        player.look_at(0.777, 0.333, scale)
        assert pixels(player).sum(axis=2).min() > 100


@pytest.mark.parametrize("far", [-(2**31) + 40, 2_000_000_000])
def test_playing_two_billion_cells_out(join, world, far):
    (find,) = world.find("otter", box=(far - 32, far - 32, 64, 64))
    player = join(world.link(), "phone", device_scale_factor=3)
    player.claim(find)
    player.expect_ribbon(find)
    assert world.get(f"/claims/{find['x']}/{find['y']}")["word"] == "otter"


@pytest.mark.parametrize("px", [1, 3, 40])
def test_letters_are_the_real_ones_at_every_size(join, world, px):
    player = join(world.link(-1_000_000, 1_000_000, px), viewport={"width": 800, "height": 800})
    side = min(200, 800 // px)
    box = {"x": -1_000_000 - 400 // px, "y": 1_000_000 - 400 // px, "width": side, "height": side}
    letters = np.array([list(row) for row in world.get("/letters", **box)["rows"]])
    start = 400 % px
    shown = pixels(player)[start : start + side * px, start : start + side * px]
    cells = shown.reshape(side, px, side, px, 3).swapaxes(1, 2)
    looks = {
        letter: {c.tobytes() for c in cells[letters == letter]} for letter in set(letters.flat)
    }
    assert all(len(ways) == 1 for ways in looks.values())
    assert len(set.union(*looks.values())) > (len(looks) - 1 if px > 1 else 8)


def test_without_offscreen_canvas_the_page_draws_the_same(join, world):
    world.rival_claims(*world.find("otter", "badger"))
    without = "delete window.OffscreenCanvas; delete window.OffscreenCanvasRenderingContext2D"
    old = join(world.link(), "phone", prepare=lambda page: page.add_init_script(without))
    new = join(world.link(), "phone")
    for scale in (30, 9, 0.5):
        for player in (old, new):
            player.look_at(0, 0, scale)
        assert np.abs(pixels(old) - pixels(new)).mean() < 0.5
    until(new.page, lambda: len(new.page.workers) == 2)  # The map and the minimap.
    assert not old.page.workers


def test_a_claim_redraws_only_its_own_tiles(join, world):
    (find,) = world.find("heron")
    player = join(
        world.link(*middle_of(find)), prepare=lambda page: page.add_init_script(NOTE_JOBS)
    )
    player.view()
    touched = "jobs.filter((job) => job.px === 44).map(({x, y}) => [x, y])"
    before = player.page.evaluate(touched)
    world.rival_claims(find)
    player.expect_ribbon(find)
    again = {tuple(at) for at in player.page.evaluate(touched)[len(before) :] if at in before}
    assert again == {(x // 16 * 16, y // 16 * 16) for x, y in cells_of(find)}


def test_the_overview_follows_claims_and_erasures(join, world):
    (find,) = world.find("otter")
    player = join(world.link(0, 0, 0.25))

    def yellow_shows():
        shown = pixels(player)[430:470, 700:740]
        paper, ribbon = (ImageColor.getrgb(colour)[2] for colour in (PAPER, RIBBONS[5]))
        return shown[..., 2].min() < (paper + ribbon) / 2

    assert not yellow_shows()
    world.rival_claims(find)
    until(player.page, yellow_shows)
    world.erase(find)
    until(player.page, lambda: not yellow_shows())


def test_a_readable_view_watches_few_chunks_and_follows_the_theme(join, world):
    frames = []

    def listen(page):
        page.on(
            "websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame))
        )

    player = join(world.link(), prepare=listen, viewport={"width": 1920, "height": 1080})
    assert until(player.page, lambda: sum(len(f) // 12 for f in frames if f[0] == 1)) == 4
    player.page.emulate_media(color_scheme="dark")
    until(player.page, lambda: player.colour_of((0, 0)) == "#1b1130")
