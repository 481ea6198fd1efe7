"""Backups, restores and copies, between every kind of database."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.search.audit import audit_server
from tests.servers import ENVIRONMENT, bearer
from tests.servers import forked_crowdwords as crowdwords
from tests.survival.load import claim_body, free_words


@pytest.fixture
def place(postgres, tmp_path):
    """Options that name a new, empty installation."""
    folders = (tmp_path / f"installation{number}" for number in range(9))
    return lambda kind: (
        {"data": next(folders)} if kind == "sqlite" else {"database": postgres.new_database()}
    )


def flags(options):
    return [part for name, value in options.items() for part in (f"--{name}", value)]


async def play(server, room_at):
    """Returns a function that gives all that this left for a server to show."""
    room = room_at(server, title="Zoë's", words="lemon", preset="solo")
    tab = await room.join()
    await tab.play("crane")
    await tab.play("lemon")
    room.host.change(wait_for_next=True)
    room.host.replace_words("melon")
    mine, words = bearer(tab.player["token"]), free_words(server)
    for ink in range(15):
        body = claim_body(*next(words)) | {"ink": ink or None, "hinted": ink % 2 == 1}
        server.http.post("/api/search/main/claims", json=body, headers=mine).raise_for_status()

    def everything(at):
        calls = [
            (f"/api/wordle/{room.id}/history", None),
            (f"/api/wordle/{room.id}/words", bearer(room.key)),
            (f"/api/wordle/{room.id}/lessons", bearer(room.key)),
            (f"/api/wordle/{room.id}/report?lesson=1", bearer(room.key)),
            ("/api/search/main/claims?x=-128&y=-128&width=256&height=256", None),
            ("/api/search/main/letters?x=0&y=0&width=9&height=9", None),
            ("/api/search/main/score", mine),
            ("/api/search/main/words", mine),
        ]
        shown = [at.http.get(path, headers=who).raise_for_status().json() for path, who in calls]
        return room.on(at).now()["rows"], shown

    return everything


def epoch(server):
    return server.http.get("/api/search/main").json()["epoch"]


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
async def test_a_live_backup_is_restored_whole(serve, room_at, place, tmp_path, source, target):
    source, target, file = place(source), place(target), tmp_path / "it's a backup?.sqlite3"
    server = serve(**source)
    everything = await play(server, room_at)
    assert crowdwords("backup", file, *flags(source)).returncode == 0
    assert file.stat().st_mode & 0o077 == 0
    assert crowdwords("restore", file, *flags(target)).returncode == 0

    restored = serve(**target)
    assert everything(restored) == everything(server)
    assert epoch(restored) != epoch(server)
    assert audit_server(restored) == 15
    assert restored.http.post("/api/search").status_code == 201


async def test_a_restore_keeps_what_it_replaces_and_refuses_mistakes(serve, room_at, tmp_path):
    server, file = serve(), tmp_path / "backup"
    everything = await play(server, room_at)
    data = ["--data", server.data]
    crowdwords("backup", file, *data)
    assert "exists already" in crowdwords("backup", file, *data).stderr
    later = room_at(server, title="Made after the backup")
    assert "Another Crowdwords server" in crowdwords("restore", file, *data).stderr
    before = everything(server)
    link = crowdwords("admin-link", *data, "--renew").stdout
    server.kill()

    (tmp_path / "empty").touch()
    assert "not a Crowdwords backup" in crowdwords("restore", tmp_path / "empty", *data).stderr
    assert "not a database" in crowdwords("restore", __file__, *data).stderr
    (tmp_path / "cut").write_bytes(file.read_bytes()[:20_000])
    assert "malformed" in crowdwords("restore", tmp_path / "cut", *data).stderr
    former = crowdwords("restore", file, *data).stdout.split()[-1].rstrip(".")
    assert not list(server.data.glob("replaced-*-wal"))
    assert crowdwords("admin-link", *data).stdout == link
    assert everything(server.start()) == before
    assert later.call("GET").status_code == 404

    server.stop()
    crowdwords("restore", former, *data)
    assert later.on(server.start()).now()["title"] == "Made after the backup"


def test_a_restore_replaces_a_damaged_database(serve, tmp_path):
    server, file = serve(), tmp_path / "backup"
    key = server.operator_key()
    crowdwords("backup", file, "--data", server.data)
    server.stop()
    (server.data / "crowdwords.sqlite3").write_text("What a failing disk has left.")
    assert crowdwords("restore", file, "--data", server.data).returncode == 0
    assert server.start().operator_key() == key


async def test_a_copy_moves_everything_into_an_empty_postgresql(serve, room_at, place):
    server, target = serve(), place("postgresql")
    everything = await play(server, room_at)
    before, first_epoch, arguments = everything(server), epoch(server), ["--data", server.data]
    arguments += flags(target)
    assert "Another Crowdwords server" in crowdwords("copy", *arguments).stderr
    server.stop()
    assert "100%" in crowdwords("copy", *arguments).stdout
    assert "a new, empty one" in crowdwords("copy", *arguments).stderr
    moved = serve(**target)
    assert (everything(moved), epoch(moved)) == (before, first_epoch)
    assert moved.http.post("/api/wordle").status_code == 201


@pytest.fixture
def stalled(serve, tmp_path):
    """A stopped server, an empty folder, and a way to start commands that stall in mid-copy."""
    server, folder = serve(), tmp_path / "backups"
    server.stop()
    folder.mkdir()
    program = (
        "import time; from crowdwords import backups, cli; "
        "backups._publish = lambda *_: (print('copied', flush=True), time.sleep(120)); cli.main()"
    )
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-c", program, *arguments, "--data", server.data]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, env=ENVIRONMENT)
            stack.enter_context(process)
            stack.callback(process.kill)
            assert process.stdout.readline() == b"copied\n"
            return process

        yield server, folder, start


def test_a_backup_that_is_stopped_leaves_nothing(stalled):
    _, folder, start = stalled
    for how in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        backup = start("backup", folder / "backup")
        assert list(folder.iterdir())
        backup.send_signal(how)
        assert backup.wait(30) != 0
        assert not list(folder.iterdir())


def test_the_next_backup_clears_what_a_killed_one_left_and_nothing_else(stalled):
    server, folder, start = stalled
    (folder / ".crowdwords-notes").mkdir()
    start("backup", folder / "still running")
    kept = set(folder.iterdir())
    killed = start("backup", folder / "killed")
    killed.kill()
    killed.wait()
    assert len(set(folder.iterdir()) - kept) == 1
    (folder / ".crowdwords-of-0.1.0").mkdir()
    (folder / ".crowdwords-of-0.1.0/draft.sqlite3").touch()
    assert crowdwords("backup", folder / "whole", "--data", server.data).returncode == 0
    assert set(folder.iterdir()) == kept | {folder / "whole"}

    killed = start("restore", folder / "whole")
    killed.kill()
    killed.wait()
    assert list(server.data.glob(".crowdwords-*"))
    assert not list(server.start().data.glob(".crowdwords-*"))
