"""Puzzles, through a real server: on SQLite, and in a cluster."""

import time
from collections import Counter
from random import Random

import pytest

from crowdwords.client import Client, Finder
from crowdwords.search.messages import Result
from tests.search.finding import apart
from tests.search.routes.test_matches import act, board_of
from tests.search.worlds import World, paths_on
from tests.servers import eventually

CLUES = {
    "badger": "It digs setts",
    "squirrel": "It buries nuts",
    "hedgehog": "A hedgehog has spines",
    "weasel": "",
}
WOODS = "Word\tClue\n" + "\n".join(f"{word}\t{clue}" for word, clue in CLUES.items())
SEA = ["dolphin", "octopus", "lobster"]
LONG = """planet rocket galaxy comet meteor orbit nebula eclipse gravity satellite telescope
    asteroid astronaut universe crater""".split()  # noqa: SIM905


def solve_board(world, token, words):
    """Returns the replies to its claims."""
    return world.claim_all(token, paths_on(world.get("/board", token), words).values())


def words_on(board):
    return [each["word"] for each in board["puzzle"]["words"]]


def hint(world, token, board, word):
    return world.call("POST", "/hints", token, {"board": board["number"], "word": word})


async def test_homework_comes_as_boards_in_turn_and_outlasts_a_restart(nodes):
    here = World.create(nodes[0], mode="puzzle", words="\n".join(LONG), difficulty="bends")
    there, (ann, bob) = here.on(nodes[1]), [nodes[0].player() for _ in range(2)]
    first, others = here.get("/board", ann["token"]), there.get("/board", bob["token"])
    assert first["rows"] != others["rows"]
    assert words_on(first) == words_on(others) == LONG[:8]
    assert [first["puzzle"][key] for key in ("part", "parts", "found", "total")] == [1, 2, 0, 15]

    async with there.view(ann["token"]) as viewer:
        paths = list(paths_on(first, LONG).values())
        assert {each.points for each in await viewer.claim_all(paths)} == {10}
        second = await board_of(viewer, lambda board: board["puzzle"]["part"] == 2)
        assert (words_on(second), second["puzzle"]["found"]) == (LONG[8:], 8)
        assert (await viewer.claim(paths[-1], id=8)).result is Result.HELD
        await viewer.claim(paths_on(second, LONG)["crater"], id=9)
        assert viewer.status["match"]["ms_left"] is None

    nodes[0].kill()
    nodes[0].start()
    resumed = here.get("/board", ann["token"])
    assert (resumed["rows"], resumed["puzzle"]["found"]) == (second["rows"], 9)
    here.host.change(seconds=1)  # This is for the next lesson.
    solve_board(here, ann["token"], LONG[8:-1])
    last = there.get("/board", ann["token"])
    assert (last["number"], last["done"], last["puzzle"]["points"]) == (second["number"], True, 150)
    assert here.get()["match"]["ms_left"] is None
    assert [(each["name"], each["found"]) for each in there.host.progress()] == [
        (ann["name"], 15),
        (bob["name"], 0),
    ]
    standings = there.get("/standings", bob["token"])
    assert ([each["points"] for each in standings["players"]], standings["over"]) == (
        [150, 0],
        False,
    )


async def test_nobody_else_learns_a_pupils_letters_words_or_paths(nodes):
    world = World.create(nodes[0], mode="puzzle", words=WOODS, clues_only=True, difficulty="bends")
    there, ann, bob = world.on(nodes[1]), nodes[0].token(), nodes[0].token()
    board = world.get("/board", ann)
    paths = paths_on(board, CLUES)
    at = paths["badger"]
    box = {"x": board["x"], "y": board["y"], "width": 12, "height": 12}
    # Every call that reads is tried, so that one which is added later is checked too.
    given = {"game": "search", "world": world.id, "place": world.id, "level": 0, "tx": 0, "ty": 0}
    calls = [
        path.format_map(Counter(given | at))
        for path, methods in nodes[0].http.get("/api/openapi.json").json()["paths"].items()
        if "get" in methods and path.startswith(("/api/search/{", "/api/{game}/{"))
    ]
    assert len(calls) > 25

    def seen_by(secret):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        replies = [nodes[1].http.get(call, params=box, headers=headers) for call in calls]
        assert max(reply.status_code for reply in replies) < 500
        return " ".join(reply.text for reply in replies)

    async with there.view(bob, [(0, 0)]) as classmate, there.view(None, [(0, 0)]) as onlooker:
        world.claim_all(ann, [at, paths["squirrel"]])
        for viewer in classmate, onlooker:
            await viewer.until(lambda viewer=viewer: viewer.status["totals"]["words"] == 2)
            await viewer.watch([(0, 0)])
        outside = [(await classmate.claim(each)).result for each in (at, at | {"steps": "rd"})]
        assert outside == [Result.OFF_BOARD] * 2
        for phase in "play", "podium":
            await onlooker.until(lambda phase=phase: onlooker.status["match"]["phase"] == phase)
            for seen in (
                seen_by(None),
                seen_by("wrong"),
                seen_by(bob),
                repr([classmate.heard, onlooker.heard]),
            ):
                assert not [each for each in (*CLUES, *board["rows"], '"steps"') if each in seen]
            own = seen_by(ann)
            assert [word for word in CLUES if word in own] == ["badger", "squirrel"]
            act(world, "end")
        assert classmate.paths == onlooker.paths == set()
    assert world.get()["grid"]["words"] == []
    assert world.get("/overview") == {"bounds": None}
    assert world.call("GET", "/overview/0/0/0", bob).status_code == 204
    assert world.call("DELETE", f"/claims/{at['x']}/{at['y']}", bob).status_code == 409
    assert world.get("/checklist")["found"] == 2
    for secret in ann, world.key:
        assert {each["word"] for each in world.get("/claims", secret, **box)["claims"]} == {
            "badger",
            "squirrel",
        }
        assert world.get("/letters", secret, **box)["rows"][0].strip() == board["rows"][0]
    assert there.get("/me/words", bob) == {"words": [], "total": 4}
    assert act(world, "answers").json()["puzzle"]["answers_shown"]
    assert {each["word"] for each in there.get("/me/words", bob)["words"]} == CLUES.keys()


def test_a_first_letter_is_charged_once_and_is_free_without_a_clue(server):
    world, token = World.create(server, mode="puzzle", words=WOODS, clues_only=True), server.token()
    board = world.get("/board", token)
    paths, words = paths_on(board, CLUES), board["puzzle"]["words"]
    assert [each["clue"] for each in words[2:]] == ["A ____ has spines", None]
    assert [each["first"] and each["first"]["letter"] for each in words] == [None] * 3 + ["w"]
    for word in 0, 0, 3:
        words = hint(world, token, board, word).json()["puzzle"]["words"]
    x, y, letter = words[0]["first"].values()
    row, column = board["rows"][y][x:], "".join(each[x] for each in board["rows"][y:])
    assert (letter, "badger" in (row[:6], column[:6])) == ("b", True)
    assert hint(world, token, board, 4).status_code == 404
    assert hint(world, server.token(), board, 1).json()["error"] == "off_board"
    assert world.claim(token, paths["badger"] | {"steps": "ud"}).json()["error"] == "not_a_path"
    backwards = {"x": board["x"] + 2, "y": board["y"], "steps": "ll"}
    assert world.claim(token, backwards).json()["error"] == "not_a_word"
    assert [each["points"] for each in world.claim_all(token, paths.values())] == [5, 10, 10, 10]
    assert hint(world, token, board, 1).json()["puzzle"]["points"] == 35
    assert world.get("/standings", token)["you"]["points"] == 35
    reported = world.host.report()["words"]
    assert [each["word"] for each in reported if each["solves"][0]["hinted"]] == ["badger"]


def test_a_clock_rewards_speed_and_homework_reopens_the_same_board(server):
    world = World.create(server, mode="puzzle", words=WOODS, seconds=3600)
    token = server.token()
    paths = paths_on(world.get("/board", token), CLUES)
    assert world.get()["match"]["ms_left"] is None
    assert world.claim(token, paths["badger"]).json()["points"] == 20
    assert world.get()["match"]["ms_left"] > 0
    act(world, "end").raise_for_status()
    assert world.claim(token, paths["weasel"]).json()["error"] == "not_now"
    assert act(world, "homework").json()["match"]["phase"] == "play"
    assert world.claim(token, paths["weasel"]).json()["points"] == 10
    assert world.get()["match"]["ms_left"] is None
    world.host.change(difficulty="winding")
    assert not act(world, "next").json()["puzzle"]["homework"]
    puzzle = world.get("/board", token)["puzzle"]
    assert (puzzle["difficulty"], puzzle["found"], puzzle["points"]) == ("winding", 0, 0)


@pytest.mark.parametrize("mode", ["puzzle", "match"])
def test_a_find_on_the_old_lists_board_adds_no_lesson_that_was_all_missed(server, mode):
    world, token = World.create(server, mode=mode, words=WOODS, seconds=3600), server.token()
    first, second = apart(
        [path | {"word": w} for w, path in paths_on(world.get("/board", token), CLUES).items()]
    )[:2]
    world.claim(token, first).raise_for_status()
    world.host.replace_words("lemon\nmelon\nmango")
    world.claim(token, second).raise_for_status()
    act(world, "end").raise_for_status()
    act(world, "next").raise_for_status()
    assert len(world.host.lessons()) == 2


def test_a_new_list_serves_from_each_pupils_next_board(nodes):
    here = World.create(nodes[0], mode="puzzle", words=WOODS, nicknames=True)
    there, ann, bob = here.on(nodes[1]), nodes[0].token(), nodes[0].token()
    here.call("PUT", "/me", ann, {"nickname": "Ann"}).raise_for_status()
    solve_board(there, ann, CLUES)
    slow = there.get("/board", bob)

    here.host.replace_words(f"{WOODS}\nstoat\tIt turns white")
    assert words_on(there.get("/board", ann)) == ["stoat"]
    assert there.get("/board", bob)["puzzle"]["total"] == 5
    assert there.host.view()["words"] == [*CLUES, "stoat"]
    solve_board(there, ann, ["stoat"])

    assert here.host.replace_words("\n".join(SEA))["words"] == SEA
    assert (
        words_on(there.get("/board", ann)) == words_on(there.get("/board", nodes[0].token())) == SEA
    )
    kept = there.get("/board", bob)
    assert (kept["rows"], kept["puzzle"]["outdated"]) == (slow["rows"], True)
    solve_board(there, bob, CLUES)
    assert words_on(here.get("/board", bob)) == SEA

    here.host.replace_words(WOODS, new_lesson=True)
    assert {words_on(there.get("/board", each))[0] for each in (ann, bob)} == {"badger"}
    assert there.get("/standings", ann)["you"] == {
        "name": "Ann",
        "points": 0,
        "rank": 1,
        "team": None,
    }
    for each in ann, bob:
        solve_board(there, each, CLUES)
    here.host.replace_words("\n".join(SEA))
    assert there.get("/board", ann)["puzzle"]["points"] == 0
    assert there.get()["match"]["number"] == 3


async def test_an_added_word_is_missed_only_by_pupils_whom_it_reached(nodes):
    world = World.create(nodes[0], mode="puzzle", words=WOODS)
    pupils = watching, slow, gone, back, fetching = [nodes[0].player() for _ in range(5)]
    for each in pupils:
        solve_board(world, each["token"], ["badger"] if each is slow else CLUES)
    last_find = max(s["at"] for w in world.host.report()["words"] for s in w["solves"])
    await eventually(lambda: time.time() > last_find + 2)  # Lessons keep whole seconds.

    def away():
        return next(set(w["away"]) for w in world.host.report()["words"] if w["word"] == "stoat")

    async with world.view(watching["token"]) as viewer:
        await board_of(viewer, lambda board: board["done"])
        await eventually(lambda: any(each["present"] for each in world.host.progress()))
        world.host.replace_words(f"{WOODS}\nstoat\tIt turns white")
    solve_board(world, slow["token"], ["weasel"])
    assert away() == {each["id"] for each in (slow, gone, back, fetching)}
    world.get("/board", fetching["token"])
    async with world.on(nodes[1]).view(back["token"]):
        await eventually(lambda: away() == {slow["id"], gone["id"]})
    scores = {each["id"]: (each["had"], each["missed"]) for each in world.host.report()["players"]}
    assert [scores[each["id"]] for each in pupils] == [(4, 1), (2, 2), (4, 0), (4, 1), (4, 1)]
    solve_board(world, slow["token"], ["squirrel", "hedgehog"])
    assert away() == {gone["id"]}


def test_a_new_list_that_is_all_on_the_present_board_ends_with_it(server):
    world, token = World.create(server, mode="puzzle", words=WOODS), server.token()
    world.get("/board", token)
    world.host.replace_words("badger")
    solve_board(world, token, CLUES)
    board = world.get("/board", token)
    assert (board["done"], board["puzzle"]["outdated"], board["puzzle"]["parts"]) == (
        True,
        False,
        1,
    )


def test_the_reports_of_two_lessons_agree_with_a_ledger_of_30_pupils(server):
    world, chance = World.create(server, mode="puzzle", words=WOODS, clues_only=True), Random(1)
    pupils, ledgers = [server.player() for _ in range(30)], []
    for words in list(CLUES), SEA:
        ledgers.append(ledger := {word: set() for word in words})
        for pupil in pupils:
            paths = paths_on(world.get("/board", pupil["token"]), words)
            for word in chance.sample(words, chance.randint(0, len(words))):
                world.claim(pupil["token"], paths[word]).raise_for_status()
                ledger[word].add(pupil["id"])
        world.host.replace_words("\n".join(SEA), new_lesson=True)
    for lesson, ledger in enumerate(ledgers, 1):
        report = world.host.report(lesson)
        assert {each["word"]: set(each["solved_by"]) for each in report["words"]} == ledger
        assert {each["id"] for each in report["players"]} == {each["id"] for each in pupils}


def test_a_matchs_board_keeps_its_words_when_the_list_is_replaced(nodes):
    here = World.create(nodes[0], mode="match", words="zorbl\nquixa")
    there, token = here.on(nodes[1]), nodes[0].token()
    board = there.get("/board", token)
    assert board["listed"] == ["quixa", "zorbl"]
    here.host.replace_words("vrempt")
    assert there.get()["grid"]["words"] == ["vrempt"]
    assert there.claim(token, paths_on(board, ["zorbl"])["zorbl"]).status_code == 201
    here.host.act("end")
    here.host.act("rematch")
    board = there.get("/board", token)
    assert board["listed"] == ["vrempt"]
    assert there.claim(token, paths_on(board, ["vrempt"])["vrempt"]).status_code == 201
    assert here.get("/checklist")["found"] == 1


def test_only_the_host_of_boards_can_replace_a_list(server):
    endless, puzzle = World.create(server), World.create(server, mode="puzzle", words=WOODS)
    for world, secret, words, status in [
        (endless, endless.key, "otter", 409),
        (puzzle, server.token(), "otter", 403),
        (puzzle, puzzle.key, "", 422),
    ]:
        assert world.call("PUT", "/words", secret, {"words": words}).status_code == status
    assert puzzle.host.view()["words"] == list(CLUES)


@pytest.mark.parametrize(
    "settings", [{"mode": "puzzle"}, {"mode": "match", "seconds": 0}, {"clues_only": True}]
)
def test_settings_that_do_not_suit_the_mode_are_refused(server, settings):
    assert server.http.post("/api/search", json=settings).status_code == 422


async def test_a_ban_and_the_lock_keep_pupils_from_their_boards(server):
    world = World.create(server, mode="puzzle", words=WOODS)
    ann, bob = server.player(), server.player()
    boards = [world.get("/board", each["token"]) for each in (ann, bob)]
    world.host.ban(bob["id"])
    world.host.lock()
    assert world.claim(bob["token"], paths_on(boards[1], CLUES)["badger"]).status_code == 403
    assert hint(world, bob["token"], boards[1], 0).status_code == 403
    assert world.call("GET", "/board", server.token()).json()["error"] == "locked"
    assert len(solve_board(world, ann["token"], CLUES)) == 4
    assert [each["id"] for each in world.host.progress()] == [ann["id"]]
    world.host.unban(bob["id"])
    assert world.get("/board", bob["token"]) == boards[1]


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("es", {"cancion": "la canción", "año": "año"}, {"niño": "el niño", "arbol": "el árbol"}),
        ("other", {"собака": "собака", "кошка": "кошка"}, {"γατα": "γάτα"}),
    ],
)
async def test_the_client_plays_a_puzzle_in_any_language(server, language, first, second):
    async with Client(server.url) as client:
        text = "\n".join(first.values())
        host = await client.create_world(mode="puzzle", language=language, words=text, lobby=True)
        async with client.search(host.id, await client.new_player()) as world:
            await eventually(lambda: World(server, host.id).get("/lobby")["size"])
            await host.act("start")
            for number, words in enumerate((first, second), 1):
                await world.until(lambda n=number: world.board and world.board["match"] == n)
                await world.until(lambda n=number: world.status["match"]["number"] == n)
                await world.until(lambda: world.status["match"]["phase"] == "play")
                shown = {e["word"]: e["spelling"] for e in world.board["puzzle"]["words"]}
                assert shown == words
                assert (await world.hint(0))["letter"] == next(iter(words))[0]
                for find in Finder(words).find(world.free_letters_on_board()):
                    assert (await world.claim(find.x, find.y, find.steps)).result <= Result.HELD
                await world.until(lambda: world.board["done"])
                await host.replace_words("\n".join(second.values()))


def test_a_worksheet_holds_the_whole_list_in_each_version(server):
    world = World.create(server, mode="puzzle", words="\n".join(LONG), difficulty="winding")
    versions = world.host.worksheet(2)["versions"]
    assert versions[0] != versions[1]
    for version in versions:
        assert [each["word"] for board in version for each in board["words"]] == LONG
        for board in version:
            assert paths_on(board | {"x": 0, "y": 0}, LONG).keys() >= {
                each["word"] for each in board["words"]
            }
