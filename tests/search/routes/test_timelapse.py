"""The call that lists a box's paths in the order of their claims."""

import numpy as np
import pytest

from crowdwords.search.paths import WHOLE_GRID, Box, pack_steps
from crowdwords.search.records.timelapse import SLICE
from crowdwords.search.routes.timelapse import MOST_WORDS
from tests.search.stored import insert_claims
from tests.search.worlds import AROUND_ORIGIN, World


def ask(world, box, **options):
    return world.call("GET", "/timelapse", **box._asdict(), **options)


def replayed(world, box=AROUND_ORIGIN, **options):
    numbers = np.frombuffer(ask(world, box, **options).raise_for_status().content, "<i4")
    return [tuple(path) for path in numbers.reshape(3, -1).T.tolist()]


def packed(finds):
    return [(f["x"], f["y"], pack_steps(f["steps"]) | f.get("ink", 0) << 26) for f in finds]


def test_words_come_oldest_first_without_those_that_have_gone(world):
    assert replayed(world) == []
    token, finds = world.server.token(), world.free_words()[:6][::-1]
    finds[1] |= {"ink": 15, "hinted": True}
    world.claim_all(token, finds)
    assert replayed(world) == replayed(world, WHOLE_GRID) == packed(finds)
    third = world.get("/recent")["finds"][3]
    assert replayed(world, until=third["serial"]) == packed(finds[:3])

    world.call("DELETE", "/claims/{x}/{y}".format(**finds[0]), token).raise_for_status()
    erasure = world.host.erase(Box(finds[2]["x"], finds[2]["y"], 1, 1))
    assert replayed(world) == packed([finds[1], *finds[3:]])
    world.host.undo(erasure["id"])
    assert replayed(world) == packed(finds[1:])


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_slices_add_up_to_exactly_the_claims_that_touch_a_box(serve, request, database):
    options = {}
    if database == "postgresql":
        options["database"] = request.getfixturevalue("postgres").new_database()
    world = World.create(serve(**options))
    shapes = [pack_steps(steps) for steps in ("rd", "lu", "rrrrrrrrrrr")]
    paths = [(x, y, shapes[(x + y) % 3]) for x in range(-140, 140, 4) for y in range(-300, 300)]
    paths += [(-(2**31), -(2**31), shapes[0]), (2**31 - 1, 2**31 - 1, shapes[1])]
    paths = [paths[n] for n in np.random.default_rng(1).permutation(len(paths))]
    assert len(paths) > 8 * SLICE
    insert_claims(world, paths)
    for box in WHOLE_GRID, Box(-130, -200, 261, 333), Box(-(10**6), 5, 10**7, 1), Box(1, 1, 1, 1):
        assert replayed(world, box) == [path for path in paths if box.touches(*path)]


def test_a_view_with_too_many_words_is_told_the_limit(serve):
    world, shape = World.create(serve()), pack_steps("rr")
    insert_claims(world, [(0, y, shape) for y in range(MOST_WORDS + 1)])
    assert len(replayed(world, Box(0, 0, 1, MOST_WORDS))) == MOST_WORDS
    reply = ask(world, WHOLE_GRID)
    assert (reply.status_code, reply.json()["error"]) == (422, "too_many_words")
    assert "200,000 words" in reply.json()["message"]


@pytest.mark.parametrize("mode", ["match", "puzzle"])
def test_only_an_endless_world_has_one(server, mode):
    reply = ask(World.create(server, mode=mode, words="otter\nbadger"), AROUND_ORIGIN)
    assert (reply.status_code, reply.json()["error"]) == (409, "not_now")


@pytest.mark.parametrize("box", [Box(0, 0, 0, 1), Box(1, 0, 2**31, 1), Box(-(2**31) - 1, 0, 1, 1)])
def test_the_box_must_be_within_the_grid(server, box):
    assert ask(World(server), box).json()["error"] == "invalid"
