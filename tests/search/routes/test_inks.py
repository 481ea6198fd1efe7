"""Inks, and hinted words, which paint but do not score."""

import csv

import pytest

from crowdwords.client import Box, Client
from tests.search.finding import apart, cells_of
from tests.search.worlds import AROUND_ORIGIN, ORIGIN_CHUNKS, World, paths_of, paths_on


def inks_of(world):
    claims = world.get("/claims", **AROUND_ORIGIN._asdict())["claims"]
    return [each["ink"] for each in sorted(claims, key=lambda each: each["serial"])]


def test_an_ink_is_kept_through_a_retry_and_an_undo_and_is_exported(node, world):
    token, words, inks = node.token(), world.free_words()[:16], [None, *range(1, 16)]
    for found, ink in zip(words, inks, strict=True):
        assert world.claim(token, found, ink=ink, hinted=ink == 1).status_code == 201
    assert world.claim(token, words[3], ink=9).status_code == 200
    assert inks_of(world) == inks
    erasure = world.host.erase(AROUND_ORIGIN)
    assert inks_of(world) == []
    world.call("POST", f"/erasures/{erasure['id']}/undo", world.key).raise_for_status()
    assert inks_of(world) == inks
    exported = world.call("GET", "/claims.csv", world.key).content.decode("utf-8-sig")
    rows = [(row["ink"], row["hinted"]) for row in csv.DictReader(exported.splitlines())]
    assert rows == [(str(ink or ""), str(int(ink == 1))) for ink in inks]


def test_the_overview_shows_the_ink_or_else_the_length(node, world):
    token, (plain, inked, *_) = node.token(), world.free_words(0, 0, 16, 16)
    world.claim_all(token, [plain, inked | {"ink": 14}])
    tile = world.call("GET", "/overview/0/0/0").content
    for found, ink in (plain, len(plain["word"])), (inked, 14):
        assert {tile[y * 256 + x] for x, y in cells_of(found)} == {0xF0 | ink}


@pytest.mark.parametrize("ink", [0, 16, -1, "red", 1.5])
def test_an_unknown_ink_is_refused(node, world, ink):
    assert world.claim(node.token(), world.words()[0], ink=ink).status_code == 422
    assert world.claims() == []


async def test_viewers_get_inks_and_one_that_ignores_them_gets_the_same_paths(node, world):
    before, plain, after = world.free_words()[:3]
    world.claim_all(node.token(), [before | {"ink": 13}, plain])
    async with (
        Client(node.url) as client,
        client.search(world.id, await client.new_player()) as painter,
        world.view(chunks=ORIGIN_CHUNKS) as ignorant,
    ):
        await painter.watch(AROUND_ORIGIN)
        outcome = await painter.claim(after["x"], after["y"], after["steps"], ink=2, hinted=True)
        assert (outcome.points, outcome.score, outcome.words) == (0, 0, 1)
        await painter.until(lambda: painter.taken >= set(cells_of(after)))
        lasting = dict.fromkeys(cells_of(before), 13)
        assert painter.inks == lasting | dict.fromkeys(cells_of(after), 2)
        while ignorant.paths != paths_of([before, plain, after]):
            await ignorant.next()
        world.call("POST", "/erase", world.key, Box(after["x"], after["y"], 1, 1)._asdict())
        await painter.until(lambda: painter.inks == lasting)


def test_a_hinted_word_earns_nothing_and_leaves_the_first_find_to_another(node):
    world, painter, finder = World.create(node, words="mars"), node.token(), node.token()
    hinted, found = apart(world.words(-64, -64, 128, 128, among=["mars"]))[:2]
    won = world.claim(painter, hinted, hinted=True).json()
    assert [won[name] for name in ("points", "score", "first", "achievements")] == [0, 0, False, []]
    assert world.claim(painter, hinted).json()["points"] == 0
    assert world.get("/score", painter)["planets"] == []
    assert world.get("/leaderboard")["leaders"] == []
    assert world.get("/standings", period="today")["players"] == []
    listed = world.get("/checklist")
    assert (listed["found"], listed["words"][0]["times"], listed["summary"]) == (0, 0, None)
    assert [each["solved_by"] for each in world.get("/report", world.key)["words"]] == [[]]

    assert world.claim(finder, found).json()["first"]
    assert world.get("/checklist")["found"] == 1
    world.call("DELETE", "/claims/{x}/{y}".format(**found), finder).raise_for_status()
    assert (world.get("/score", painter)["score"], world.get("/checklist")["found"]) == (0, 0)


def test_hinted_words_do_not_count_towards_an_achievement(node, world):
    token, (last, *words) = node.token(), world.free_words()[:26]
    world.claim_all(token, [found | {"hinted": True} for found in words])
    won = world.claim(token, last).json()
    earned = {each["id"] for each in won["achievements"]}
    assert (won["words"], "first_word" in earned, "collector" in earned) == (26, True, False)


def test_a_match_takes_no_ink_and_gives_a_hinted_word_no_points(server):
    world, token = World.create(server, mode="match", words="otter"), server.token()
    path = paths_on(world.get("/board", token), ["otter"])["otter"]
    assert world.claim(token, path, ink=1, hinted=True).json()["points"] == 0
    assert inks_of(world) == [None]


def test_the_planets_are_a_secret_until_one_is_found(node):
    world, token = World.create(node, words="mars"), node.token()

    def title():
        badges = world.get("/score", token)["achievements"]
        return next(each["title"] for each in badges if each["id"] == "astronomer")

    assert title() is None
    world.claim_all(token, world.words(among=["mars"])[:1])
    assert title() == "Astronomer"
