import pytest

from crowdwords.search.paths import pack_steps
from tests.search.listed import ListedWorld
from tests.search.stored import insert_claims
from tests.search.worlds import AROUND_ORIGIN, World
from tests.servers import bearer

HOST_CALLS = [
    ("GET", "/host", None),
    ("PATCH", "", {"frozen": True}),
    ("DELETE", "", None),
    ("PUT", "/clues", {"revealed": True}),
    ("GET", "/claims.csv", None),
    ("POST", "/erase", AROUND_ORIGIN._asdict()),
    ("POST", "/players/{player}/erase", None),
    ("GET", "/erasures", None),
    ("POST", "/erasures/{erasure}/undo", None),
    ("POST", "/actions/{action}", None),
    ("GET", "/progress", None),
    ("GET", "/worksheet", None),
    ("PUT", "/words", {"words": "tea"}),
    ("GET", "/reports", None),
    ("DELETE", "/reports/{report}", None),
]
GLOSSARY = "word,definition\nXylem,Carries water\nPhloem,Carries sugar\nStoma,\n"


@pytest.mark.parametrize(("method", "path", "body"), HOST_CALLS)
def test_a_host_call_needs_this_worlds_key(server, method, path, body):
    world, other = World.create(server), World.create(server)
    path, before = path.format(player=2, erasure=1, report=1, action="end"), world.get()
    keys = [None, "wrong", other.key, server.token()]
    for sent in (body, None):
        statuses = [world.call(method, path, key, sent).status_code for key in keys]
        assert statuses == [401, 403, 403, 403]
    assert World(server).call(method, path, world.key, body).status_code == 403
    assert world.get() == before


def test_every_host_call_is_in_that_list(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    prefix = "/api/search/{world}"
    assert {(method, path) for method, path, _ in HOST_CALLS} == {
        (method.upper(), path.removeprefix(prefix))
        for path, calls in paths.items()
        for method, call in calls.items()
        if path.startswith(prefix) and {"Host key": []} in call.get("security", [])
    }


def test_the_operator_hosts_main_but_cannot_delete_it(serve):
    server = serve()
    main = World(server, key=server.operator_key())
    main.claim_all(server.token(), main.words()[:1])
    assert main.host.erase(AROUND_ORIGIN)["erased"] == 1
    assert main.call("DELETE", "", main.key).status_code == 409


def test_a_list_is_read_planted_and_claimable(node):
    reply = node.http.post("/api/search", json={"words": "Café, ZYZZQ, cafe, no", "title": "<b>"})
    created = reply.json()
    assert (reply.status_code, created["words"]) == (201, ["cafe", "zyzzq"])
    assert [each["text"] for each in created["skipped"]] == ["cafe", "no"]
    world = World(node, created["id"].upper())
    assert world.get()["title"] == "<b>"
    assert world.claim(node.token(), world.words(among=["zyzzq"])[0]).status_code == 201


def test_creating_needs_no_body_but_a_list_needs_a_word(node):
    assert node.http.post("/api/search").status_code == 201
    assert node.http.post("/api/search", json={"words": "a, 42"}).status_code == 422


def test_the_crowd_ticks_off_the_checklist(node):
    world, player = ListedWorld.create(node, words=GLOSSARY), node.player()
    found = world.find("xylem", "phloem", "stoma")
    world.claim_all(player["token"], found[:2])
    partly = world.get("/checklist")
    assert ([each["times"] for each in partly["words"]], partly["summary"]) == ([1, 1, 0], None)
    assert partly["words"][0]["find"]["name"] == player["name"]
    world.claim_all(player["token"], found[2:])
    finished = world.get("/checklist")
    assert finished["version"] > partly["version"]
    assert world.get()["checklist"] == {"found": 3, "total": 3, "version": finished["version"]}
    assert finished["summary"]["finders"] == [
        {"player": player["id"], "name": player["name"], "words": 3}
    ]
    world.host.erase(AROUND_ORIGIN)
    assert world.get("/checklist")["found"] == 0


def test_clues_stay_secret_until_revealed(node):
    world = World.create(node, words=GLOSSARY)

    def clues():
        return [each["clue"] for each in world.get("/checklist")["words"]]

    assert "Carries" not in str([world.get(), world.get("/checklist")])
    assert world.host.view()["clues"]["xylem"] == "Carries water"
    world.host.reveal_clues(["Phloem", "stoma", "other"])
    assert clues() == [None, "Carries sugar", None]
    world.host.reveal_clues()
    assert clues() == ["Carries water", "Carries sugar", None]
    world.host.reveal_clues(revealed=False)
    assert clues() == [None] * 3


def test_a_frozen_world_neither_takes_nor_gives_back(node, world):
    token, (held, wanted, *_) = node.token(), world.free_words()
    world.claim(token, held)
    assert world.host.change(frozen=True)["frozen"]
    assert world.claim(token, wanted).json()["error"] == "frozen"
    assert world.call("DELETE", "/claims/{x}/{y}".format(**held), token).json()["error"] == "frozen"
    assert world.claim(token, held).status_code == 200
    world.host.change(frozen=False)
    assert world.claim(token, wanted).status_code == 201


async def test_the_export_holds_every_claim_in_order(node, world):
    player, words = node.player(), world.free_words(-64, -64, 128, 128)
    assert len(words) > 1000  # More than one page.
    async with world.view(player["token"]) as socket:
        await socket.claim_all(words)
    rows = world.host.export()
    assert [(int(r["x"]), int(r["y"]), r["steps"], r["word"]) for r in rows] == [
        tuple(found.values()) for found in words
    ]
    assert (rows[0]["finder"], rows[0]["player"]) == (player["name"], f"#{player['id']}")


def test_a_deleted_world_is_gone(node, world):
    found = world.words()[0]
    assert world.call("DELETE", "", world.key).status_code == 204
    assert world.call("GET", "").json()["error"] == "not_found"
    assert world.claim(node.token(), found).status_code == 404


@pytest.mark.parametrize("odd", ["\\ud800", "\\u0000", "\\u202e"])
def test_odd_characters_break_nothing(node, world, odd):
    def status(method, path, secret, body):
        headers = bearer(secret) | {"Content-Type": "application/json"}
        content = body.replace("?", odd)
        return node.http.request(method, path, headers=headers, content=content).status_code

    listed = '{"title": "a?", "words": "word,definition\\nxylem,a ? b\\nph?oem,c"}'
    assert status("POST", "/api/search", "none", listed) in (201, 422)
    assert status("PATCH", f"/api{world.path}", world.key, '{"title": "?"}') in (200, 422)
    assert status("PUT", f"/api{world.path}/clues", world.key, '{"words": ["?"]}') in (204, 422)
    spot = '{"x": 0, "y": 0, "note": "?", "steps": "r?"}'
    assert status("POST", f"/api{world.path}/reports", node.token(), spot) in (204, 422)
    assert status("POST", f"/api{world.path}/claims", node.token(), spot) == 422


def test_a_checklist_gives_only_what_changed_since_a_version(node):
    world, player = ListedWorld.create(node, words=GLOSSARY), node.player()
    xylem, phloem = world.find("xylem", "phloem")
    world.claim_all(player["token"], [xylem])
    version = world.get("/checklist")["version"]
    assert world.get("/checklist", since=version)["words"] == []
    world.claim_all(player["token"], [phloem])
    changes = world.get("/checklist", since=version)
    assert (changes["since"], changes["words"]) == (version, world.get("/checklist")["words"][1:2])
    world.host.reveal_clues(["xylem"])
    changes = world.get("/checklist", since=changes["version"], names=True)
    assert [each["clue"] for each in changes["words"]] == ["Carries water"]
    assert changes["finders"] == [{"player": player["id"], "name": player["name"], "words": 2}]
    assert world.get("/checklist", since=10**6) == world.get("/checklist")


def test_strict_words_refuse_what_does_not_suit_a_class_unless_it_is_listed(server):
    world = ListedWorld.planted(server, ["sperm", "sextant"], strict_words=True)
    sperm, sex = world.find("sperm", "sex")
    world.rival_claims(sperm)
    body = {key: sex[key] for key in ("x", "y", "steps")}
    assert world.call("POST", "/claims", server.token(), body).status_code == 422
    assert world.host.change(strict_words=False)["strict_words"] is False
    world.rival_claims(sex)
    assert world.claimed() == ["sex", "sperm"]
    assert World.create(server).get()["strict_words"] is False


def test_an_export_of_several_pages_has_each_claim_once_and_in_order(serve):
    world, places = World.create(serve()), [(n % 7 * 300 - 900, 4000 - n) for n in range(8000)]
    insert_claims(world, [(x, y, pack_steps("rr")) for x, y in places])
    assert [(int(row["x"]), int(row["y"])) for row in world.host.export()] == places
