"""A class of 30 has two lessons under one code, in each game, and the reports match a ledger."""

import io
import time
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from python_calamine import CalamineWorkbook

from crowdwords.client import ClientError
from crowdwords.wordle import messages as m
from crowdwords.words.language import ENGLISH
from tests.search.worlds import World, paths_on
from tests.servers import bearer, eventually

CLUES = {
    "badger": "It digs setts",
    "otter": "=It swims in rivers",
    "squirrel": "It buries nuts",
    "weasel": "<r>It is long & thin</r>",
}
WRONG = {5: ["crane", "slate"], 6: ["garden", "little"], 8: ["mountain", "elephant"]}
NAMES = ["=1+1", "<r>&</r>", "007", *(f"Pupil {n}" for n in range(3, 30))]
SILENT, LEAVES, REMOVED, LATE = 26, 27, 28, 29
BY_HAND = {"preset": "classroom", "lobby": False, "vote_seconds": 300, "close_early": False}


def as_text(words):
    return "#word\t#clue\n" + "".join(f"{word}\t{CLUES[word]}\n" for word in words)


def enrol(place):
    pupils = [place.server.player() for _ in NAMES]
    for pupil, name in zip(pupils, NAMES, strict=True):
        place.call("PUT", "/me", pupil["token"], {"nickname": name}).raise_for_status()
    return pupils


def check(report, ledger, pupils):
    """`ledger` has, for each word, the pupils who had it, by their number in the class."""
    number_of = {pupil["id"]: number for number, pupil in enumerate(pupils)}
    solved = {
        each["word"]: sorted(map(number_of.get, each["solved_by"])) for each in report["words"]
    }
    assert solved == {word: sorted(numbers) for word, numbers in ledger.items()}
    assert {number_of[each["id"]]: each["name"] for each in report["players"]} == dict(
        enumerate(NAMES)
    )
    for each in report["players"]:
        assert each["had"] == sum(number_of[each["id"]] in had for had in ledger.values())
    times = [solve["at"] for word in report["words"] for solve in word["solves"]]
    assert report["started_at"] - 1 <= min(times) <= max(times) <= time.time()


def names_of(report, **wanted):
    return [each["name"] for each in report["players"] if wanted.items() <= each.items()]


def sheets_of(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


def check_spreadsheet(place, ledger):
    sheets = sheets_of(place.host.report_file(1))
    headings, *rows = sheets["Pupils"]
    table = {row[0]: dict(zip(headings, row, strict=True)) for row in rows}
    assert sorted(table) == sorted(NAMES)
    for word, had in ledger.items():
        assert {name for name in table if table[name][word] == 1} == {NAMES[n] for n in had}
    assert [table[NAMES[n]]["Note"] for n in (SILENT, REMOVED)] == ["Never answered", "Banned"]
    assert {row[0]: row[1] for row in sheets["Words"][1:]} == CLUES
    assert len(sheets["Answers"]) - 1 == sum(map(len, ledger.values()))


async def play_word(room, tabs, knowers):
    """Those who know it are outvoted in the first round, and a few more have it in the second."""
    word = next(word for word, clue in CLUES.items() if clue == room.now()["clue"])
    first, second = WRONG[len(word)]
    early, later = knowers(word)
    voters = [n for n in tabs if n != SILENT]
    fickle = next(n for n in voters if n not in early | later)
    rounds = [
        [(fickle, word)] + [(n, word if n in early else first) for n in voters],
        [(fickle, second)] + [(n, word) for n in voters if n in later],
    ]
    for votes in rounds:
        tag = room.now()["tag"]
        for n, vote in votes:
            while tabs[n].board.tag != tag or tabs[n].board.ending:
                await tabs[n].receive()
            assert await tabs[n].vote(vote) is m.Reason.COUNTED
        room.host.act("close")
    assert room.now()["answer"] == word
    return word, (early | later) & set(voters)


async def test_thirty_pupils_have_two_lessons_of_crowd_wordle(nodes, room_at):
    room = room_at(nodes[0], words=as_text(CLUES), **BY_HAND)
    pupils, random = enrol(room), Random(1)

    async def join(numbers):
        return {n: await room.on(nodes[n % len(nodes)]).join(pupils[n]) for n in numbers}

    def knowers(word):
        early = set(random.sample(range(30), 3))
        later = set(random.sample(range(SILENT), 3 + 5 * list(CLUES).index(word)))
        return early, later | {LEAVES, REMOVED, LATE}

    tabs, first = await join(range(LATE)), {}
    await eventually(lambda: room.now()["players"] == LATE)
    for game in range(len(CLUES)):
        if game:
            room.host.act("next")
        word, first[word] = await play_word(room, tabs, knowers)
        if game == 0:
            opening_word = word
            await tabs.pop(LEAVES).socket.close()
            room.host.ban(tabs.pop(REMOVED).player["id"])
            tabs |= await join([LATE])
            room.host.replace_words(as_text(reversed(CLUES)))
    await eventually(lambda: room.now()["players"] == 28)
    report = room.on(nodes[-1]).host.report()
    check(report, first, pupils)
    assert [each["word"] for each in report["words"]] == list(CLUES)
    assert names_of(report, answered=False) == [NAMES[SILENT]]
    assert names_of(report, present=False, removed=False) == [NAMES[LEAVES]]
    assert [w["word"] for w in report["words"] if pupils[LATE]["id"] in w["away"]] == [opening_word]
    own = room.get("/me/words", pupils[0]["token"])["words"]
    assert {each["word"]: (each["clue"], each["had"]) for each in own} == {
        word: (clue, 0 in first[word]) for word, clue in CLUES.items()
    }

    room.host.replace_words(as_text(["badger", "otter"]), new_lesson=True)
    for node in nodes:
        node.kill()
    for node in nodes:
        node.start()
    tabs, second = await join(range(SILENT + 1)), {}
    for _ in range(2):
        room.host.act("next")
        word, second[word] = await play_word(room, tabs, knowers)
    check(room.host.report(), second, pupils)
    check(room.host.report(1), first, pupils)
    assert names_of(room.host.report(), attended=False) == NAMES[LEAVES:]
    check_spreadsheet(room, first)

    room.host.delete_lesson(1)
    named = [bool(game["proposer"]) for game in room.get("/history")["games"]]
    assert named == [True] * 2 + [False] * 4
    check(room.host.report(), second, pupils)
    room.on(nodes[-1]).host.delete_lesson(2)
    await eventually(lambda: room.now()["proposer"] is None)
    assert [line["proposer"] for line in room.host.export() if line["proposer"]] == []
    assert [(each["lesson"], each["answered"]) for each in room.host.lessons()] == [(3, 0)]


async def test_thirty_pupils_have_two_lessons_of_puzzles(nodes):
    settings = {"mode": "puzzle", "clues_only": True, "nicknames": True}
    world = World.create(nodes[0], words=as_text(CLUES), **settings)
    pupils, random = enrol(world), Random(2)

    def play(words, numbers):
        ledger = {word: set(random.sample(numbers, 5 + 6 * n)) for n, word in enumerate(words)}
        for n in range(len(pupils)):
            if n in numbers or n == SILENT:
                there, token = world.on(nodes[n % len(nodes)]), pupils[n]["token"]
                paths = paths_on(there.get("/board", token), words)
                there.claim_all(token, [paths[word] for word in words if n in ledger[word]])
        return ledger

    first = play(list(CLUES), [n for n in range(30) if n != SILENT])
    world.host.ban(pupils[REMOVED]["id"])
    check(world.host.report(), first, pupils)
    assert [each["word"] for each in world.host.report()["words"]] == list(CLUES)
    own = world.get("/me/words", pupils[1]["token"])["words"]
    assert {each["word"] for each in own} == {word for word in CLUES if 1 in first[word]}

    nodes[0].kill()
    nodes[0].start()
    world.host.replace_words(as_text(["badger", "otter"]), new_lesson=True)
    await eventually(lambda: world.on(nodes[-1]).get()["match"]["number"] == 2)
    second = play(["badger", "otter"], list(range(SILENT)))
    check(world.on(nodes[-1]).host.report(), second, pupils)
    check(world.host.report(1), first, pupils)
    check_spreadsheet(world, first)

    world.host.delete_lesson(1)
    assert len(world.host.export()) == sum(map(len, second.values()))
    check(world.host.report(), second, pupils)
    world.host.delete_lesson(2)
    assert world.host.export() == []
    assert {each["found"] for each in world.host.progress()} <= {0}
    assert not any(each["points"] for each in world.host.standings("all")["players"])
    assert [each["answered"] for each in world.host.lessons()] == [0]


def test_an_endless_world_has_a_report_and_deleting_it_frees_the_words(server):
    world, pupil = World.create(server, words=as_text(CLUES)), server.player()
    world.claim_all(pupil["token"], world.words(among=["otter"])[:1])
    words = world.host.report()["words"]
    assert (words[-1]["word"], words[-1]["solved_by"]) == ("otter", [pupil["id"]])
    assert [each["word"] for each in world.get("/me/words", pupil["token"])["words"]] == ["otter"]
    content = world.call("GET", "/report.xlsx", world.key, utc_offset=-300).content
    when = sheets_of(content)["Answers"][1][2] + timedelta(hours=5)
    assert when.replace(tzinfo=UTC) == datetime.fromtimestamp(words[-1]["solves"][0]["at"], UTC)

    world.host.delete_lesson(1)
    assert (world.host.export(), world.get()["checklist"]["found"]) == ([], 0)
    with pytest.raises(ClientError, match="no such lesson"):
        world.host.report(1)


def test_each_match_with_a_list_is_a_lesson(server):
    world, pupil = World.create(server, mode="match", words="otter"), server.player()
    for _ in range(2):
        world.claim_all(
            pupil["token"], paths_on(world.get("/board", pupil["token"]), CLUES).values()
        )
        assert world.host.report()["words"][0]["solved_by"] == [pupil["id"]]
        for action in "end", "rematch":
            world.host.act(action)
    assert [each["answered"] for each in world.host.lessons()] == [0, 1, 1]


async def test_playing_a_list_again_is_a_new_lesson_and_a_rematch_that_goes_on_is_not(
    server, room_at
):
    room = room_at(server, words=as_text(["badger", "otter"]), match_games=1, **BY_HAND)
    tabs = dict(enumerate(await room.crowd(5)))
    for lessons in 1, 2:
        await play_word(room, tabs, lambda word: (set(), {0, 1}))
        room.host.act("rematch")
        assert len(room.host.lessons()) == lessons


def test_reports_are_for_the_host_of_a_game_with_a_list(server, room_at):
    room, other = room_at(server, words="otter"), room_at(server, title="No list")
    calls = [
        ("GET", "/report"),
        ("GET", "/report.xlsx"),
        ("GET", "/lessons"),
        ("DELETE", "/lessons/1"),
    ]
    for method, path in calls:
        secrets = None, server.token(), other.key
        assert [room.call(method, path, each).status_code for each in secrets] == [401, 403, 403]
    assert other.call("GET", "/report", other.key).json()["error"] == "no_lesson"
    assert (other.host.lessons(), other.get("/me/words", server.token())) == (
        [],
        {"words": [], "total": 0},
    )


async def test_each_new_lesson_counts_toward_the_disk(serve):
    server = serve(address_stored_megabytes=1)
    listed = "".join(f"{word}\t{'a long clue ' * 16}\n" for word in ENGLISH.answers[:1000])
    world = World.create(server, mode="puzzle", words=f"#word\t#clue\n{listed}")

    def size():
        places = server.http.get("/api/operator", headers=bearer(server.operator_key())).json()
        return next(each["size"] for each in places["places"] if each["id"] == world.id)

    before, token, statuses = size(), server.token(), []
    headers = bearer(world.key) | {"X-Forwarded-For": "203.0.113.9"}
    for _ in range(7):
        board = world.get("/board", token)
        world.claim(token, next(iter(paths_on(board, ENGLISH.answers[:1000]).values())))
        reply = server.http.post(f"/api{world.path}/actions/next", headers=headers)
        statuses.append(reply.status_code)
    assert statuses == [200] * 5 + [429] * 2
    assert size() - before > 5 * 1000 * 200
