"""The daily word on real servers, whose clocks the tests set."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import select, update

from crowdwords.app import open_services
from crowdwords.client import Client, ClientError
from crowdwords.daily import store, tables, word
from crowdwords.daily.dailies import Dailies
from crowdwords.daily.store import Day, Finish, Play
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from crowdwords.wordle.marks import mark
from crowdwords.words.language import ENGLISH, language
from tests.daily.visitors import PATH, Visitor, refusal, rows_in, stored, todays_words
from tests.servers import Clock, wait_until


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path, "2027-03-26 09:00+01:00")


def board(crowd):
    return [each["word"] for each in crowd["board"]]


def test_days_go_by(serve, storage, clock):
    """Summer time begins on the 28th, and the server restarts in the middle of that day."""
    options = {"database": storage.database} if storage.database else {}
    server = serve(clock=clock, time_zone="Europe/Berlin", **options)
    ann, ben, cat, dan = (Visitor(server) for _ in range(4))

    friday, (a, b, c, *more) = todays_words(server)
    game = ann.play(a)
    assert (game["date"], game["length"], game["seconds_left"]) == ("2027-03-26", 5, 15 * 3600)
    assert game["rows"] == [{"word": a, "marks": mark(a, friday)}]
    assert (game["answer"], game["spelling"], game["crowd"], game["streak"]) == (
        None,
        None,
        None,
        0,
    )
    game = ann.play(b, friday)
    assert (game["answer"], game["place"], game["streak"], game["earlier"]) == (friday, 1, 1, None)
    assert ben.play(a, friday)["verdict"] == "beat"
    game = cat.play(c, b, a, *more[:3])
    assert (game["answer"], game["streak"], game["verdict"]) == (friday, 0, "behind")
    crowd = game["crowd"]
    assert (crowd["players"], crowd["solved_in"], crowd["lost"]) == (3, [0, 1, 1, 0, 0, 0], 1)
    assert board(crowd) == [a, b, friday]
    assert [(each["word"], each["players"]) for each in crowd["rows"][0]["words"]] == [
        (a, 2),
        (c, 1),
    ]
    assert ann.read()["crowd"] == crowd

    clock.set("2027-03-26 23:59:59+01:00")
    assert dan.play(a)["date"] == "2027-03-26"
    clock.set("2027-03-27 00:00+01:00")
    game = dan.read()
    assert (game["date"], game["rows"], game["unfinished"]) == ("2027-03-27", [], "2027-03-26")
    game = dan.play(friday, date="2027-03-26")
    assert (game["answer"], game["place"], game["streak"]) == (friday, 4, 1)
    assert dan.read()["unfinished"] is None
    assert refusal(Visitor(server).post(a, date="2027-03-26")) == (409, "day_over")
    assert refusal(Visitor(server).get(date="2027-03-26")) == (409, "day_over")

    saturday, (a, b, *_) = todays_words(server)
    game = ann.play(saturday)
    assert (game["place"], game["streak"], game["crowd"]["players"]) == (1, 2, 1)
    earlier = game["earlier"]
    assert (earlier["date"], earlier["answer"]) == ("2027-03-26", friday)
    assert earlier["crowd"]["players"] == 4
    assert [dan.play(saturday)[field] for field in ("streak", "earlier")] == [2, None]
    assert ben.read()["streak"] == 1  # He then misses the day.
    cat.play(a)

    clock.set("2027-03-28 00:00+01:00")
    assert ann.read()["seconds_left"] == 23 * 3600
    sunday, (a, b, *_) = todays_words(server)
    ann.play(a)
    server.restart()
    clock.set("2027-03-28 23:59:59+02:00")
    game = ann.play(sunday)
    assert ([row["word"] for row in game["rows"]], game["streak"]) == ([a, sunday], 3)
    assert (ben.read()["streak"], ben.play(sunday)["streak"]) == (0, 1)
    # Whoever has finished today may have seen yesterday's answer.
    cat.play(sunday)
    assert refusal(cat.post(saturday, date="2027-03-27")) == (409, "day_over")
    assert refusal(ann.post(a, date="2027-03-26")) == (409, "day_over")
    assert refusal(ann.get(date="2027-03-29")) == (409, "day_to_come")
    summary = ann.read("/api/daily")
    assert summary["wordle"] == {"players": 3, "started": True, "result": 2, "streak": 3}

    clock.set("2027-03-29 00:00+02:00")
    assert [ann.read()[field] for field in ("date", "rows", "streak")] == ["2027-03-29", [], 3]

    clock.set("2027-04-01 12:00+02:00")
    server.restart()
    wait_until(lambda: rows_in(server, tables.plays) == rows_in(server, tables.streaks) == 0)
    thursday, _ = todays_words(server)
    game = ann.play(thursday)
    assert (game["streak"], game["earlier"]["date"]) == (1, "2027-03-28")
    assert len({friday, saturday, sunday, thursday}) == 4


def test_bad_and_repeated_guesses_change_nothing(server):
    answer, (a, b, *_) = todays_words(server)
    ann = Visitor(server)
    for bad in ("zzzzz", "cat", "planets", "", "12345", "cr\0ne"):
        assert refusal(ann.post(bad)) == (422, "not_a_word")
    for field in ({"language": "other"}, {"language": "../en"}, {"date": "soon"}):
        assert refusal(ann.post(a, **field)) == (422, "invalid")
    assert refusal(server.http.get(PATH)) == (401, "bad_token")
    assert len(ann.play(a, b, a.upper(), f" {b} ")["rows"]) == 2
    first, again = ann.play(answer), ann.play(answer)
    assert (first["rows"], first["crowd"]) == (again["rows"], again["crowd"])
    assert refusal(ann.post(a)) == (409, "finished")


def test_nodes_share_one_crowd_however_guesses_race(cluster, clock):
    nodes = cluster(2, clock=clock)
    with ThreadPoolExecutor(16) as pool:
        assert len(set(pool.map(lambda node: todays_words(node)[0], nodes * 2))) == 1
        answer, others = todays_words(nodes[0])

        def guess(visitor, node, word):
            return node.http.post(PATH, json={"word": word}, headers=visitor.headers).status_code

        def race(visitors, words):
            calls = [(who, node, word) for who in visitors for word in words for node in nodes]
            return list(pool.map(guess, *zip(*calls, strict=True)))

        winners, loser = [Visitor(nodes[0]) for _ in range(12)], Visitor(nodes[0])
        assert set(race(winners, others[:1]) + race(winners, [answer])) == {200}
        assert set(race([loser], others)) == {200, 409}
    assert len(loser.read()["rows"]) == 6
    assert sorted(each.read()["place"] for each in (*winners, loser)) == [*range(1, 14)]
    here, there = (node.http.get(PATH, headers=loser.headers).json() for node in nodes)
    assert here == there
    assert (here["crowd"]["solved_in"][1], here["crowd"]["lost"]) == (12, 1)


def test_the_stored_word_stands_and_is_shown_as_spelled(serve, clock):
    """The day's word is one that has since left both the answers and the dictionary."""
    server = serve(clock=clock)
    todays_words(server, "es")
    server.stop()
    settings = Settings(data=server.data)
    with attach_database(settings) as database, database.engines.writing.begin() as link:
        link.execute(update(tables.days).values(content="ñúñez"))
    server.start()
    ann = Visitor(server, "es")
    assert ann.play("Señal")["rows"] == [{"word": "señal", "marks": "apcaa"}]
    game = ann.play("ÑÚÑEZ")
    assert (game["answer"], game["spelling"]) == ("ñuñez", "ñúñez")
    assert board(game["crowd"]) == ["señal", "ñuñez"]
    assert ann.read(language="en")["rows"] == []


def test_an_address_starts_only_so_many_games_and_finishes_them_all(serve):
    server = serve(address_daily_games=3)
    answer, (a, *_) = todays_words(server)
    *pupils, late = (Visitor(server, address="203.0.113.7") for _ in range(4))
    for pupil in pupils:
        pupil.play(a)
    assert refusal(late.post(a)) == (429, "too_fast")
    assert [pupil.play(answer)["place"] for pupil in pupils] == [1, 2, 3]
    assert Visitor(server, address="203.0.113.8").play(answer)["place"] == 4
    assert len(stored(server, select(tables.plays))) == 4


async def test_each_installation_draws_its_own_words(services, tmp_path):
    async def week(services):
        dailies = Dailies(services)
        return [await dailies.content(Day("wordle", "en", day), word.draw) for day in range(1, 8)]

    async with open_services(Settings(data=tmp_path / "other")) as other:
        assert await week(services) == await week(services) != await week(other)


async def test_old_days_shrink_to_what_is_shown_and_then_go(services, monkeypatch):
    monkeypatch.setattr(store, "_REMOVED_AT_ONCE", 100)
    now = [1_800_000_000.0]
    dailies, database, random = Dailies(services, lambda: now[0]), services.database, Random(1)
    day = dailies.day("wordle", "en")
    await dailies.content(day, word.draw)
    plays = {n: Play(" ".join(random.sample(ENGLISH.answers[:200], 6)), 0) for n in range(1, 301)}
    await database.write(
        store.finish, day, [Finish(n, p, word.counted(p)) for n, p in plays.items()]
    )
    await database.write(store.save_plays, day, plays)
    crowd = await database.read(store.tallies, day, word.ROWS)

    async def sizes_after(days):
        now[0] = 1_800_000_000 + days * 86_400
        await dailies.prune()
        every = tables.plays, tables.streaks, tables.counts, tables.days
        return await database.read(lambda link: [len(link.execute(select(t)).all()) for t in every])

    assert (await sizes_after(1))[:2] == [300, 300]
    assert await sizes_after(2) == [0, 300, 1 + word.ROWS * store.LEADERS, 1]
    assert await database.read(store.tallies, day, word.ROWS) == crowd
    assert await sizes_after(store.YEAR) == [0, 0, 0, 1]
    assert await sizes_after(store.YEAR + 1) == [0, 0, 0, 0]


async def test_the_client_plays(server):
    answer, (a, *_) = todays_words(server, "fr")
    async with Client(server.url) as client:
        daily = client.daily_word(await client.new_player(), "fr")
        today = (await daily.read())["date"]
        with pytest.raises(ClientError) as refused:
            await daily.guess("zzzzz")
        assert refused.value.code == "not_a_word"
        await daily.guess(a)
        assert (await daily.guess(answer, today))["answer"] == answer
        assert len((await daily.read(today))["rows"]) == 2


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_practice_has_every_answer_so_none_stands_out(server, encoding):
    reply = server.http.get("/api/practice?language=de", headers={"Accept-Encoding": encoding})
    words, german = reply.json(), language("de")
    assert reply.headers.get("content-encoding", "identity") == encoding
    assert tuple(map(german.fold, words["answers"])) == german.answers
    assert set(german.answers) < set(words["guesses"])
