import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from crowdwords.search.paths import MAX_COORDINATE, MIN_COORDINATE, Box
from crowdwords.words.language import ENGLISH
from tests.search.finding import Letters, apart, cells_of
from tests.search.worlds import World
from tests.servers import bearer


def refusal(reply):
    assert reply.json()["message"]
    return reply.status_code, reply.json()["error"]


def test_a_word_is_claimed_once_and_then_held_or_taken(node, world):
    mine, theirs = node.token(), node.token()
    found = world.words()[0]
    first, again = world.claim(mine, found), world.claim(mine, found)
    assert (first.status_code, first.json()["word"]) == (201, found["word"])
    assert first.json()["achievements"][0]["id"] == "first_word"
    assert (again.status_code, again.json()) == (200, first.json() | {"achievements": []})
    assert refusal(world.claim(theirs, found)) == (409, "taken")
    assert world.claims() == [found]


def test_what_is_no_word_or_no_path_is_refused(node, world):
    token = node.token()
    row = world.get("/letters", x=0, y=0, width=12, height=1)["rows"][0]
    assert row not in ENGLISH.dictionary
    assert refusal(world.claim(token, {"x": 0, "y": 0, "steps": "r" * 11})) == (422, "not_a_word")
    for x, steps in [
        (0, "r"),
        (0, "r" * 12),
        (0, "rl"),
        (0, "rq"),
        (2**31 - 2, "rr"),
        (9**99, "rr"),
    ]:
        assert refusal(world.claim(token, {"x": x, "y": 0, "steps": steps})) == (422, "not_a_path")
    assert refusal(world.claim(token, {"x": 0.5, "y": 0, "steps": "rr"})) == (422, "invalid")
    assert world.claims() == []


@pytest.mark.parametrize("token", [None, "forged.token"])
def test_playing_needs_a_token(world, token):
    assert refusal(world.claim(token, world.words()[0])) == (401, "bad_token")
    for method, path in [("GET", "/score"), ("GET", "/words"), ("DELETE", "/claims/0/0")]:
        assert world.call(method, path, token).status_code == 401


def test_a_word_across_chunks_blocks_and_shows_on_every_side(node, world):
    words = world.words(-8, -100, 16, 200)
    crossing, rival = next(
        (one, other)
        for one in words
        for other in words
        if one["x"] < 0 <= other["x"] and any(c in cells_of(one) for c in cells_of(other)[:1])
    )
    world.claim_all(node.token(), [crossing])
    assert world.claim(node.token(), rival).status_code == 409
    for x, y in cells_of(crossing):
        assert world.claims(x=x, y=y, width=1, height=1) == [crossing]
        assert world.get(f"/claims/{x}/{y}")["word"] == crossing["word"]
    assert world.claims(x=8, y=-100, width=20, height=200) == []


@pytest.mark.parametrize("corner", [MIN_COORDINATE, MAX_COORDINATE - 23])
def test_the_corners_of_the_grid_are_playable(node, world, corner):
    box = {"x": corner, "y": corner, "width": 24, "height": 24}
    words = world.free_words(*box.values())
    earned = world.claim_all(node.token(), words)[0]["achievements"]
    assert "edge" in [each["id"] for each in earned]
    assert sorted(map(str, world.claims(**box))) == sorted(map(str, words))
    assert world.host.erase(Box(**box))["erased"] == len(words)


def test_of_many_who_race_for_a_cell_one_wins(node, world):
    found, tokens = world.words()[0], [node.token() for _ in range(12)]
    with ThreadPoolExecutor(12) as threads:
        statuses = threads.map(lambda token: world.claim(token, found).status_code, tokens)
    assert sorted(statuses) == [201] + [409] * 11


def test_the_first_finder_gets_the_credit(node):
    world = World.create(node, words="quizzical")
    one, other = world.free_words(-32, -32, 64, 64, among=["quizzical"])[:2]
    early, late = node.player(), node.player()
    [first], [second] = (
        world.claim_all(early["token"], [one]),
        world.claim_all(late["token"], [other]),
    )
    assert (first["first"], first["points"]) == (True, 53)
    assert (second["first"], second["points"]) == (False, 48)
    detail = world.get("/claims/{}/{}".format(*cells_of(one)[-1]))
    assert (detail["name"], detail["player"], detail["times"]) == (early["name"], early["id"], 2)
    board = world.get("/leaderboard")
    assert [(each["rank"], each["player"]) for each in board["leaders"]] == [
        (1, early["id"]),
        (2, late["id"]),
    ]
    assert board["totals"] == {"words": 2, "letters": 18, "distinct": 1, "finders": 2}
    assert world.get("/score", late["token"])["rank"] == 2


def test_taking_back_frees_cells_and_points_but_keeps_achievements(node, world):
    mine, theirs = node.token(), node.token()
    found = world.words()[0]
    where = "/claims/{}/{}".format(*cells_of(found)[1])
    world.claim(mine, found, id=7)
    assert refusal(world.call("DELETE", where, theirs)) == (403, "not_yours")
    assert world.call("DELETE", where, mine).json() == {"score": 0, "words": 0}
    assert refusal(world.call("DELETE", where, mine)) == (404, "no_claim")
    score = world.get("/score", mine)
    assert (score["score"], score["rank"], score["achievements"][0]["earned"]) == (0, None, True)
    assert refusal(world.claim(mine, found, id=7)) == (409, "gone")
    assert world.claim(theirs, found, id=7).json()["first"]


def test_my_words_come_newest_first_in_pages(node, world):
    token, words = node.token(), world.free_words()[:6]
    world.claim_all(token, words[:5])
    world.claim_all(node.token(), words[5:])
    page = world.get("/words", token, limit=3)
    rest = world.get("/words", token, limit=3, before=page["next"])
    assert [f["word"] for f in page["finds"] + rest["finds"]] == [w["word"] for w in words[4::-1]]
    assert rest["next"] is None
    assert [f["word"] for f in world.get("/recent")["finds"]] == [w["word"] for w in words[::-1]]


def test_all_eight_planets_make_an_astronomer(node):
    world, token = World.create(node, words=" ".join(ENGLISH.planets)), node.token()
    rows = world.get("/letters", x=-16, y=-16, width=32, height=32)["rows"]
    paths = Letters(rows, -16, -16).find(*ENGLISH.planets)
    in_one_block = [p for p in paths if len({(x >> 3, y >> 3) for x, y in cells_of(p)}) == 1]
    planets = {found["word"]: found for found in apart(in_one_block)}
    replies = world.claim_all(token, planets.values())
    earned = [[each["id"] for each in reply["achievements"]] for reply in replies]
    assert ["astronomer" in ids for ids in earned] == [False] * 7 + [True]
    score = world.get("/score", token)
    assert score["planets"] == list(ENGLISH.planets)
    secret = [each for each in score["achievements"] if each["hidden"] and not each["earned"]]
    assert {each["title"] for each in secret} == {None}


def test_reports_reach_the_host_within_a_limit(node, world):
    player = node.player()

    def report(x, note=""):
        return world.call("POST", "/reports", player["token"], {"x": x, "y": -5, "note": note})

    assert [report(x).status_code for x in [*range(10), 9, 10]] == [204] * 11 + [429]
    report(9, 'rude\0 "drawing"')
    newest = world.host.reports()[0]
    assert (newest["x"], newest["note"], newest["name"]) == (9, 'rude "drawing"', player["name"])
    assert world.call("DELETE", f"/reports/{newest['id']}", world.key).status_code == 204
    assert world.get()["reports"] == len(world.host.reports()) == 9
    world.host.dismiss(world.host.reports()[0]["id"])
    assert world.get()["reports"] == 8


def test_players_and_addresses_are_limited(serve):
    server = serve(claim_burst=3, claims_per_second=0.001, address_claims_per_second=0.001)
    main, other = World(server), World.create(server)

    def statuses(world, tokens):
        return [
            world.claim(t, w).status_code for t, w in zip(tokens, world.free_words(), strict=False)
        ]

    assert statuses(other, [server.token()] * 4) == [201, 201, 201, 429]
    tokens = [server.token() for _ in range(4)]
    server.http.headers["X-Forwarded-For"] = "203.0.113.9"
    assert statuses(main, tokens) == [201, 201, 201, 429]
    assert statuses(World.create(server), tokens) == [201] * 4


def test_letters_and_claims_survive_a_kill(serve):
    world = World(server := serve())
    token, words = server.token(), world.free_words()
    world.claim_all(token, words[:5])
    before = world.claims()
    server.kill()
    server.start()
    assert (world.free_words(), world.claims(), len(before)) == (words, before, 5)
    assert world.claim(token, words[0]).status_code == 200


def test_a_claim_is_answered_alike_whether_or_not_it_declares_its_length(node, world):
    headers = bearer(node.token()) | {"Content-Type": "application/json"}

    def post(content):
        return node.http.post(f"/api{world.path}/claims", content=content, headers=headers)

    body = json.dumps(world.words()[0]).encode()
    assert [post(iter([body])).status_code, post(body).status_code] == [201, 200]
    assert refusal(post(iter([b"{"]))) == refusal(post(b"{")) == (422, "invalid")
