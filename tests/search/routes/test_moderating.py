import pytest

from crowdwords.client import ClientError
from crowdwords.places.store import find
from crowdwords.search.paths import Box, pack_steps
from crowdwords.search.records import moderation
from crowdwords.search.records.worlds import WorldRef
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from tests.search.finding import cells_of
from tests.search.stored import insert_claims
from tests.search.worlds import AROUND_ORIGIN, ORIGIN_CHUNKS, World, paths_of

EVERYTHING = {"x": -(2**31), "y": -(2**31), "width": 2**32, "height": 2**32}


def test_erasing_takes_just_the_words_with_a_cell_in_the_box(node, world):
    words, box = world.free_words(), {"x": -3, "y": -4, "width": 9, "height": 4}
    world.claim_all(node.token(), words)
    inside = [w for w in words if any(-3 <= x < 6 and -4 <= y < 0 for x, y in cells_of(w))]
    assert world.host.erase(Box(**box))["erased"] == len(inside) > 0
    assert paths_of(world.claims()) == paths_of(words) - paths_of(inside)
    assert world.host.erase(Box(**box)) == {"erased": 0, "id": None}
    [erasure] = world.host.erasures()
    assert (erasure["box"], erasure["erased"], erasure["undone"]) == (box, len(inside), False)


async def test_a_large_erasure_and_its_undoing_reach_viewers_and_scores(node, world):
    token, words = node.token(), world.free_words(-64, -64, 128, 128)
    far = world.free_words(10**9, -(10**9), 16, 16)
    assert len(words) > 1000
    async with world.view(token, ORIGIN_CHUNKS) as viewer:
        await viewer.claim_all(words + far)
        await viewer.until_it_sees(words)
        before = world.get("/score", token), world.get("/recent"), world.get()["totals"]
        erased = world.host.erase(Box(**EVERYTHING))
        assert erased["erased"] == len(words + far)
        await viewer.until_it_sees([])
        await viewer.until(lambda: viewer.status["moderated"] and not viewer.status["recent"])
        assert (world.get("/score", token)["score"], world.get("/leaderboard")["leaders"]) == (
            0,
            [],
        )
        undone = world.host.undo(erased["id"])
        assert undone == {"restored": len(words + far), "skipped": 0}
        await viewer.until_it_sees(words)
    assert (world.get("/score", token), world.get("/recent"), world.get()["totals"]) == before


def test_an_erasure_goes_on_past_one_slice_and_so_does_its_undoing(serve, storage):
    options = {"database": storage.database} if storage.database else {}
    world, count = World.create(serve(**options)), moderation.SLICE + 1
    insert_claims(world, [(0, y, pack_steps("rr")) for y in range(count)])
    for erase in lambda: world.host.erase(Box(**EVERYTHING)), lambda: world.host.erase_player(2):
        erased = erase()
        assert (erased["erased"], world.get()["recent"]) == (count, [])
        assert world.host.undo(erased["id"]) == {"restored": count, "skipped": 0}


async def test_an_erasure_that_a_stopped_process_left_hidden_is_finished(node, world):
    token, words = node.token(), world.free_words()[:3]
    world.claim_all(token, words)

    def hide(connection):
        ref = WorldRef(find(connection, "search", world.id).key)
        moderation.hide_some(connection, ref, AROUND_ORIGIN, moderation.Hiding(), 0)

    with attach_database(Settings(data=node.data, database=node.options.get("database"))) as stored:
        await stored.write(hide)
    async with world.view(token, ORIGIN_CHUNKS) as viewer:
        await viewer.until_it_sees([])
        await viewer.until(lambda: viewer.status["totals"]["words"] == 0)
        [erasure] = world.host.erasures()
        assert world.host.undo(erasure["id"]) == {"restored": 3, "skipped": 0}
        await viewer.until_it_sees(words)


def test_undoing_skips_words_whose_cells_are_taken_and_works_once(node, world):
    words, usurper = world.free_words()[:3], node.token()
    world.claim_all(node.token(), words)
    erasure = world.host.erase(AROUND_ORIGIN)["id"]
    world.claim_all(usurper, words[:1])
    assert world.host.undo(erasure) == {"restored": 2, "skipped": 1}
    assert world.claim(usurper, words[0]).status_code == 200
    for wrong, code in [(erasure, "undone"), (999, "no_erasure")]:
        with pytest.raises(ClientError) as refusal:
            world.host.undo(wrong)
        assert refusal.value.code == code


async def test_erasing_a_player_spares_the_others(node, world):
    vandal, words = node.player(), world.free_words(-48, -48, 96, 96)
    assert len(words) > 500
    world.claim_all(node.token(), words[:3])
    async with world.view(vandal["token"]) as socket:
        await socket.claim_all(words[3:])
    assert world.host.erase_player(vandal["id"])["erased"] == len(words) - 3
    assert paths_of(world.claims()) == paths_of(words[:3])
    assert world.host.erasures()[0]["name"] == vandal["name"]


def report(world, token, x, note=""):
    world.call("POST", "/reports", token, {"x": x, "y": 0, "note": note}).raise_for_status()


def test_a_ban_clears_that_players_reports_for_good(node, world):
    pest = node.player()
    report(world, node.token(), 0, "honest")
    for x in range(3):
        report(world, pest["token"], x)
    for method in "PUT", "DELETE":
        world.call(method, f"/bans/{pest['id']}", world.key).raise_for_status()
        assert [each["note"] for each in world.host.reports()] == ["honest"]
        assert world.get()["reports"] == 1


def test_an_offensive_note_is_kept_apart_and_a_replaced_report_changes_the_status(node, world):
    token = node.token()
    report(world, token, 0, "look here")
    before = world.get()["reports_version"]
    report(world, token, 0, "fuck you")
    assert [(r["note"], r["rude_note"]) for r in world.host.reports()] == [("", "fuck you")]
    assert world.get()["reports_version"] > before


def test_a_banned_player_is_out_of_the_ranking_until_they_are_let_back_in(node, world):
    pest, other, words = node.player(), node.player(), world.free_words()
    shortest, *longer = sorted(words, key=lambda each: len(each["steps"]))
    world.claim_all(other["token"], [shortest])
    world.claim_all(pest["token"], longer[-8:])

    def ranking():
        leaders = [(each["rank"], each["player"]) for each in world.get("/leaderboard")["leaders"]]
        return leaders, world.get("/score", other["token"])["rank"]

    with_both = [(1, pest["id"]), (2, other["id"])], 2
    assert ranking() == with_both
    world.host.ban(pest["id"])
    assert ranking() == ([(1, other["id"])], 1)
    world.host.unban(pest["id"])
    assert ranking() == with_both
