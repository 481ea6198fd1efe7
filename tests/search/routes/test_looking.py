import pytest

from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.paths import Box
from tests.search.worlds import World


def test_the_description_gives_the_letters(server):
    main = World(server)
    box = Box(-2_000_000_000, -3, 256, 256)
    rows = main.get("/letters", **box._asdict())["rows"]
    assert rows == Grid(GridSpec(**main.get()["grid"])).rows(box)


@pytest.mark.parametrize("path", ["/letters", "/claims"])
@pytest.mark.parametrize(
    "wrong", [{"width": 257}, {"height": 0}, {"x": 2**31 - 1}, {"y": -(2**31) - 1}, {"x": "a"}]
)
def test_a_box_must_be_small_and_within_the_grid(server, path, wrong):
    reply = World(server).call("GET", path, **{"x": 0, "y": 0, "width": 2, "height": 2} | wrong)
    assert (reply.status_code, reply.json()["error"]) == (422, "invalid")


def test_what_is_not_there(server):
    assert World(server, "bcdfghjkm").call("GET", "").json()["error"] == "not_found"
    assert World(server).call("GET", "/checklist").json()["error"] == "no_checklist"
    assert World(server).call("GET", "/claims/2147483647/-77777").json()["error"] == "no_claim"
