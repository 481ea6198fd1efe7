import numpy as np

from tests.search.finding import cells_of
from tests.search.worlds import AROUND_ORIGIN
from tests.servers import wait_until


def pixels(reply):
    return np.frombuffer(reply.content, np.uint8).reshape(256, 256)


def test_tiles_show_a_word_at_every_level_until_it_is_erased(node, world):
    found = world.words(-20, 4, 16, 16)[0]
    assert world.call("GET", "/overview/0/-1/0").status_code == 204
    world.claim_all(node.token(), [found])
    wait_until(lambda: world.get("/overview")["bounds"])
    for level in (0, 1, 4, 23):
        tile = pixels(world.call("GET", f"/overview/{level}/-1/0"))
        expected = {(y >> level, (x >> level) + 256) for x, y in cells_of(found)}
        assert set(map(tuple, np.argwhere(tile).tolist())) == expected
        assert set(tile[tile > 0] & 15) == {len(found["word"])}
    world.host.erase(AROUND_ORIGIN)
    assert world.call("GET", "/overview/23/-1/0").status_code == 204
    assert world.get("/overview") == {"bounds": None}


def test_an_unchanged_tile_is_not_sent_again(node, world):
    token, words = node.token(), world.free_words(0, 0, 16, 16)
    world.claim_all(token, words[:1])
    held = {"If-None-Match": world.call("GET", "/overview/0/0/0").headers["etag"]}

    def revalidate():
        return node.http.get(f"/api{world.path}/overview/0/0/0", headers=held).status_code

    assert revalidate() == 304
    world.claim_all(token, words[1:2])
    wait_until(lambda: revalidate() == 200)


def test_there_is_nothing_beyond_the_grid(node, world):
    world.claim_all(node.token(), world.words(0, 0, 16, 16)[:1])
    for tile in ("23/1/0", "0/16777216/0", "0/0/-2147483648"):
        assert world.call("GET", f"/overview/{tile}").status_code == 204
    assert world.call("GET", "/overview/24/0/0").status_code == 422


async def test_bounds_and_free_letters_follow_the_crowd(node, world):
    words = world.free_words(-40, -40, 80, 80)
    async with world.view(node.token()) as player:
        await player.claim_all(words)
    xs, ys = zip(*(cell for found in words for cell in cells_of(found)), strict=True)
    bounds = {"x": min(xs), "y": min(ys), "width": np.ptp(xs) + 1, "height": np.ptp(ys) + 1}
    wait_until(lambda: world.get("/overview")["bounds"] == bounds)  # It may be a second old.
    free = world.get("/free")
    assert 40 < max(abs(free["x"]), abs(free["y"])) < 70
    corner = world.get("/free", x=2**31 - 1, y=-(2**31))
    assert 2**31 - 40 < corner["x"] < 2**31
