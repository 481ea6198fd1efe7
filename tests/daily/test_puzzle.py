"""The daily puzzle: its rules, and real servers whose clocks the tests set."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import pytest

from crowdwords.client import Client
from crowdwords.daily import puzzle, tables
from crowdwords.daily.store import Day
from crowdwords.search.puzzles import bends_in
from crowdwords.words.language import language, language_codes
from tests.daily.solvers import PATH, Solver, solution
from tests.daily.visitors import refusal, rows_in
from tests.servers import Clock, wait_until


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path, "2027-03-26 09:00+01:00")


@pytest.mark.parametrize("code", language_codes())
def test_themes_take_turns_and_return_with_other_words(code):
    starters, contents = language(code).starters, {}
    for number in range(1, 3 * len(starters)):
        contents[number] = puzzle.deal(Day("search", code, number), Random(number), contents)
    days = [puzzle.played(content, None) for content in contents.values()]
    for day in days:
        assert max(len(day.puzzle.rows), len(day.puzzle.rows[0])) <= 9
        assert [bends_in(each.steps) for each in day.puzzle.words] == [1] * 6
    assert {day.theme for day in days} == starters.keys()
    for theme in starters:
        visits = [(at, day.puzzle) for at, day in enumerate(days) if day.theme == theme]
        for (before, earlier), (at, later) in pairwise(visits):
            assert at - before > len(starters) // 2
            assert len({w.word for w in earlier.words} & {w.word for w in later.words}) <= 1
    assert max(map(len, contents.values())) < 1300


def test_the_usual_time_is_the_median_of_a_few_counts():
    assert puzzle.usual_seconds([("3600", 1), ("50", 1), ("70", 1)]) == 70
    assert puzzle.usual_seconds([("90", 2), ("50", 1), ("70", 1)]) == 80
    assert len({puzzle.counted(seconds)[0] for seconds in range(1, 200_000, 1)}) <= 230


def test_days_go_by(serve, storage, clock):
    """Summer time begins on the 28th, and the server restarts in the middle of that day."""
    options = {"database": storage.database} if storage.database else {}
    server = serve(clock=clock, time_zone="Europe/Berlin", no_rate_limits=True, **options)
    ann, ben, cat = (Solver(server) for _ in range(3))

    before = ann.game()
    assert (before["rows"], before["seconds"], before["date"]) == (None, 0, "2027-03-26")
    assert {word["word"] or word["clue"] or word["x"] for word in before["words"]} == {None}
    assert ann.read("/api/daily")["search"]["started"] is False
    clock.set("2027-03-26 10:00+01:00")
    friday = ann.move("/start")
    assert (friday["seconds"], ben.move("/start")["rows"]) == (0, friday["rows"])
    clock.set("2027-03-26 10:01+01:00")
    game = ann.solve()
    assert (game["seconds"], game["streak"], game["earlier"]) == (60, 1, None)
    assert (game["crowd"]["players"], ben.game()["crowd"]) == (1, None)
    clock.set("2027-03-26 10:01:40+01:00")
    assert ben.solve()["crowd"] == {"date": "2027-03-26", "players": 2, "usual_seconds": 80}
    assert (ann.game()["seconds"], ann.read("/api/daily")["search"]["result"]) == (60, 60)

    clock.set("2027-03-26 23:59+01:00")
    cat.move("/start")
    clock.set("2027-03-27 00:01+01:00")
    assert (cat.game()["unfinished"], cat.game()["rows"]) == ("2027-03-26", None)
    game = cat.solve(date="2027-03-26")
    assert (game["seconds"], game["streak"], game["crowd"]["usual_seconds"]) == (120, 1, 100)
    assert refusal(Solver(server).send("/start", date="2027-03-26")) == (409, "day_over")
    assert refusal(Solver(server).get(PATH, date="2027-03-26")) == (409, "day_over")
    assert refusal(ann.get(PATH, date="2027-03-28")) == (409, "day_to_come")
    saturday = ann.solve()
    assert (saturday["theme"] != friday["theme"], saturday["streak"]) == (True, 2)
    assert saturday["earlier"] == {"date": "2027-03-26", "players": 3, "usual_seconds": 100}

    clock.set("2027-03-28 01:59+01:00")
    sunday = ann.move("/start")
    assert sunday["seconds_left"] == 21 * 3600 + 60
    hinted = ann.move("/hints", word=5, hints=2)["words"][5]["word"]
    begun = ann.move("/finds", next(each for each in solution(sunday) if each["word"] == hinted))
    server.stop()
    server.start()
    assert ann.game() == begun
    clock.set("2027-03-28 03:01+02:00")
    game = ann.solve()
    assert (game["seconds"], game["streak"]) == (120 + 2 * puzzle.HINT_SECONDS, 3)
    assert ben.solve()["streak"] == 1  # He missed Saturday.

    clock.set("2027-03-30 12:00+02:00")
    assert (ann.game()["streak"], ann.game()["unfinished"]) == (0, None)
    server.stop()
    server.start()
    wait_until(lambda: rows_in(server, tables.plays) == 0)
    assert ann.solve()["earlier"]["date"] == "2027-03-28"


def test_hints_lead_to_every_word_and_repeated_calls_count_once(serve, clock):
    server = serve(clock=clock, no_rate_limits=True)
    ana = Solver(server, "es")
    assert refusal(ana.send("/hints", word=0, hints=1)) == (409, "not_started")
    assert refusal(ana.send("/finds", x=0, y=0, steps="rd")) == (409, "not_started")
    paths = {path["word"]: path for path in solution(ana.move("/start"))}
    clock.set("2027-03-26 09:00:10+01:00")
    assert ana.move("/start")["seconds"] == 10
    for steps in "rl", "r" * 11:
        assert refusal(ana.send("/finds", x=0, y=0, steps=steps)) == (422, "not_hidden")
    for body in {"word": 6, "hints": 1}, {"word": 0, "hints": 3}, {"word": -1, "hints": 1}:
        assert ana.send("/hints", body).status_code == 422

    game = ana.move("/hints", word=0, hints=1)
    assert (ana.move("/hints", word=0, hints=1), game["seconds"]) == (game, 25)
    first = game["words"][0]
    assert (bool(first["clue"]), first["word"], game["words"][1]["clue"]) == (True, None, None)
    for at in range(6):
        word = ana.move("/hints", word=at, hints=2)["words"][at]
        assert (word["steps"], game["rows"][word["y"]][word["x"]]) == (None, word["word"][0])
        game = ana.move("/finds", paths[word["word"]])
        assert ana.move("/finds", paths[word["word"]]) == game
    assert (game["seconds"], game["crowd"]["players"]) == (10 + 12 * puzzle.HINT_SECONDS, 1)
    assert Solver(server, "fr").read("/api/daily")["search"]["players"] == 0


def test_nodes_share_one_puzzle_and_one_crowd_however_finds_race(cluster, clock):
    nodes = cluster(2, clock=clock, no_rate_limits=True)
    solvers = [Solver(node) for node in nodes * 3]
    with ThreadPoolExecutor(12) as pool:
        games = list(pool.map(lambda solver: solver.move("/start"), solvers))
        assert all(game == games[0] for game in games)
        calls = [(who, path, n) for path in solution(games[0]) for who in solvers for n in nodes]
        list(pool.map(lambda call: call[0].send("/finds", *call[1:]), calls))
    assert [each.game()["crowd"]["players"] for each in solvers] == [6] * 6


def test_an_address_starts_only_so_many_puzzles_and_finishes_them_all(serve):
    server = serve(address_daily_games=2)
    *pupils, late = (Solver(server, address="203.0.113.7") for _ in range(3))
    for pupil in pupils * 2:
        pupil.move("/start")
    assert refusal(late.send("/start")) == (429, "too_fast")
    assert [pupil.solve()["crowd"]["players"] for pupil in pupils] == [1, 2]
    assert rows_in(server, tables.plays) == 2


async def test_the_client_solves_it(server):
    async with Client(server.url) as client:
        daily = client.daily_puzzle(await client.new_player(), "de")
        paths = {path["word"]: path for path in solution(await daily.start())}
        for at in range(6):
            path = paths[(await daily.hint(at, 2))["words"][at]["word"]]
            await daily.find(path["x"], path["y"], path["steps"])
        assert (await daily.read())["finished"]
