import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command, config
from sqlalchemy import MetaData, create_engine

from crowdwords.storage.engines import postgresql_engines
from tests.releases import KEPT_AT
from tests.search.audit import audit_server
from tests.search.worlds import World
from tests.servers import Clock, bearer, crowdwords
from tests.survival.load import MISSES
from tests.wordle.rooms import Room

HERE = Path(__file__).parent
RELEASES = sorted(path.stem for path in HERE.glob("*.json"))


def only_fields_of(then, now):
    """Replies may gain fields."""
    if isinstance(then, dict):
        return {name: only_fields_of(value, now[name]) for name, value in then.items()}
    if isinstance(then, list):
        return [only_fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def data_folder(parent, release):
    (data := parent / "stored").mkdir()
    stored = gzip.decompress((HERE / f"{release}.sqlite3.gz").read_bytes())
    (data / "crowdwords.sqlite3").write_bytes(stored)
    return data


def left_in_postgresql(file, url):
    """Gives a PostgreSQL database the schema and the rows that 0.1.0 left in a SQLite file."""
    source, target = create_engine(f"sqlite:///{file}"), postgresql_engines(url).writing
    with source.connect() as reading, target.begin() as writing:
        setup = config.Config(attributes={"connection": writing})
        setup.set_main_option("script_location", "crowdwords.storage:migrations")
        command.upgrade(setup, "0004")
        (tables := MetaData()).reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            writing.execute(table.delete())
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()
    return url


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_chat_viewers_and_a_rooms_settings_survive_from_0_1_0(serve, postgres, tmp_path, kind):
    file = data_folder(tmp_path, "0.1.0") / "crowdwords.sqlite3"
    with closing(sqlite3.connect(file)) as link, link:
        (code,) = link.execute("SELECT id FROM places WHERE key = 3").fetchone()
        link.executescript("""
            INSERT INTO guests VALUES (3, -41, NULL, NULL, 'Pest');
            UPDATE games SET game = json_set(game, '$.proposer', json('{"id": -7, "name": "Ana"}'),
                '$.recaps[0].runners_up', json('[{"word": 4817361, "votes": 1}]'));
            UPDATE rooms SET saved = json_set(saved, '$.options.hide_code', json('true'));
        """)
    moved = kind == "postgresql" and left_in_postgresql(file, postgres.new_database())
    server = serve(file.parent, **{"database": moved} if moved else {})
    room = Room(server, code, server.operator_key())

    (game,) = room.get("/history")["games"]
    assert (game["proposer"], game["rows"][0]["runners_up"]) == (
        "Ana",
        [{"word": "roate", "votes": 1}],
    )
    assert {"id": -41, "name": "Pest"} in room.host.bans()
    settings = room.host.view()["settings"]
    assert (settings["hide_code"], settings["nicknames"]) == (True, True)
    assert not settings["strict_words"]
    room.host.ban(-7)
    assert room.get("/history")["games"][0]["proposer"] is None
    finder = server.http.get("/api/search/main/participants", headers=bearer(room.key)).json()
    assert [each["name"] for each in finder["participants"]] == ["Curious Ocelot 76"]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_bonuses_that_0_1_0_lost_come_right_and_its_tiles_grow(serve, postgres, tmp_path, kind):
    file = data_folder(tmp_path, "0.1.0") / "crowdwords.sqlite3"
    with closing(sqlite3.connect(file)) as link, link:
        link.executescript("""
            UPDATE search_claims SET first = false;
            UPDATE search_words SET first_serial = 0;
            UPDATE search_scores SET score = score - 5 * firsts, firsts = 0;
        """)
    moved = kind == "postgresql" and left_in_postgresql(file, postgres.new_database())
    server = serve(file.parent, **{"database": moved} if moved else {})
    for path, _, then in json.loads((HERE / "0.1.0.json").read_text()):
        if path.endswith("/leaderboard"):
            assert only_fields_of(then, server.http.get(path).json()) == then
    before, main = audit_server(server), World(server)
    main.claim_all(server.token(), [main.words(x, x, 16, 16)[0] for x in (100, 900, 10**9)])
    assert audit_server(server) == before + 3


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
async def test_what_a_release_stored_opens_whole(serve, room_at, postgres, tmp_path, release, kind):
    data, options = data_folder(tmp_path, release), {"vote_seconds": 0.1, "time_zone": "UTC"}
    if kind == "postgresql":
        options["database"] = postgres.new_database()
        crowdwords("copy", "--data", data, "--database", options["database"]).check_returncode()
    server = serve(data, clock=Clock(tmp_path, KEPT_AT), **options)

    for path, secret, then in json.loads((HERE / f"{release}.json").read_text()):
        now = server.http.get(path, headers=bearer(secret)).raise_for_status().json()
        for badge in then.get("achievements", ()):
            if badge["id"] == "astronomer" and not then["planets"]:  # It has become a secret.
                badge |= {"hidden": True, "title": None, "description": None}
        assert only_fields_of(then, now) == then, path
    assert audit_server(server) > 0
    tab = await room_at(server).join()
    await tab.play(MISSES[2])
    assert len(tab.board.rows) == 3


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_stored_names_that_now_look_alike_are_all_kept(serve, postgres, tmp_path, kind):
    file = data_folder(tmp_path, "0.1.0") / "crowdwords.sqlite3"
    names = {2: "Mina", 4: "M\u0456na", 6: "Mina\ufe0f", 8: "Tim"}
    with closing(sqlite3.connect(file)) as link, link:
        (code,) = link.execute("SELECT id FROM places WHERE key = 3").fetchone()
        link.executescript("DELETE FROM guests; UPDATE places SET locked = false")
        rows = [(player, name, name.casefold()) for player, name in names.items()]
        link.executemany("INSERT INTO guests VALUES (3, ?, ?, ?, NULL)", rows)
    moved = kind == "postgresql" and left_in_postgresql(file, postgres.new_database())
    server = serve(file.parent, **{"database": moved} if moved else {})
    room, token = Room(server, code, server.operator_key()), server.token()

    listed = room.get("/participants", room.key)["participants"]
    assert names.items() <= {each["id"]: each["name"] for each in listed}.items()
    for name, status in ("MINA", 409), ("tim", 409), ("Tom", 200):
        assert room.call("PUT", "/me", token, {"nickname": name}).status_code == status


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_each_list_from_0_1_0_becomes_a_lesson(serve, postgres, tmp_path, kind):
    file = data_folder(tmp_path, "0.1.0") / "crowdwords.sqlite3"
    with closing(sqlite3.connect(file)) as link, link:
        codes = dict(link.execute("SELECT game, id FROM places WHERE id <> 'main'"))
        link.execute("UPDATE search_claims SET world = 4, word = 'melon' WHERE word = 'rime'")
        claims = link.execute("SELECT word, player FROM search_claims WHERE world = 4").fetchall()
    moved = kind == "postgresql" and left_in_postgresql(file, postgres.new_database())
    server = serve(file.parent, **{"database": moved} if moved else {})
    room = Room(server, codes["wordle"], server.operator_key())
    world = World(server, codes["search"], room.key)
    for place in room, world:
        clues = {each["word"]: each["clue"] for each in place.host.report()["words"]}
        assert clues == {"lemon": "A sour fruit", "melon": "A sweet one"}
    words = world.host.report()["words"]
    had = {(each["word"], player) for each in words for player in each["solved_by"]}
    assert had == {claim for claim in claims if claim[0] in clues} != set()
    assert not room.host.view()["settings"]["secret_ballot"]
