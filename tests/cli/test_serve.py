import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.servers import ENVIRONMENT, crowdwords, free_port, wait_until

pytestmark = pytest.mark.unforked


def the_one_line(result):
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_it_says_where_to_play_and_how_to_let_others_in(server):
    assert f"Play at {server.url}" in server.output
    assert "--host 0.0.0.0" in server.output
    assert "crowdwords demo" in server.output


def test_an_address_for_others_comes_with_its_qr_code(serve):
    server = serve(public_url="https://words.example")
    assert "https://words.example" in server.output
    assert "█" in server.output
    assert server.stop(signal.SIGINT) == 0


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = crowdwords(
            "serve", "--data", tmp_path, CROWDWORDS_PORT=str(taken.getsockname()[1])
        )
    assert "is in use" in the_one_line(result)


def test_a_data_folder_that_is_unwritable_in_use_or_damaged(server, tmp_path):
    def line(folder):
        return the_one_line(crowdwords("serve", "--port", 0, "--data", folder))

    (tmp_path / "crowdwords.sqlite3").write_text("not a database" * 100)
    assert "Cannot write to the data folder" in line(tmp_path / "crowdwords.sqlite3" / "inside")
    assert "Another Crowdwords server" in line(server.data)
    assert "not a database" in line(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--workers", 2], "--workers needs --database and --nats"),
        (["--nats", "nats://127.0.0.1:{port}"], "--nats needs --database"),
        (["--vote-seconds", "soon"], "--vote-seconds: "),
        (["--public-url", "https://words.example/games"], "only the scheme and host"),
        (["--trusted-proxies", "my proxy"], "--trusted-proxies: "),
        (["--database", "mysql://me:hunter2@127.0.0.1/words"], "postgresql://"),
        (
            ["--database", "postgresql://me:hunter2@127.0.0.1:{port}/words"],
            "Cannot open the database",
        ),
    ],
)
def test_a_bad_option(tmp_path, arguments, expected):
    arguments = [str(each).format(port=free_port()) for each in arguments]
    line = the_one_line(crowdwords("serve", "--port", 0, "--data", tmp_path, *arguments))
    assert expected in line
    assert "hunter2" not in line


def test_the_admin_link_can_be_renewed_while_the_server_runs(serve, tmp_path):
    server = serve()
    old = server.operator_key()
    new = crowdwords("admin-link", "--data", server.data, "--renew").stdout.strip().split("#")[1]
    statuses = [
        server.http.get("/api/operator", headers={"Authorization": f"Bearer {key}"}).status_code
        for key in (old, new)
    ]
    assert statuses == [403, 200]
    assert "no Crowdwords data" in the_one_line(crowdwords("admin-link", "--data", tmp_path / "x"))


async def test_metrics_have_a_port_of_their_own_and_no_secrets(serve, room_at):
    port = free_port()
    server = serve(metrics_port=port)
    room = room_at(server, words="lemon", preset="solo")
    tab = await room.join()
    await tab.play("crane")
    metrics = httpx.get(f"http://127.0.0.1:{port}/metrics").text
    assert "crowdwords_sockets 1.0" in metrics
    assert "crowdwords_rows_total 1.0" in metrics
    assert server.http.get("/metrics").status_code == 404
    for secret in ("lemon", room.id, room.key, tab.player["token"]):
        assert secret not in metrics + server.output


def test_an_account_with_no_home_folder_needs_only_a_data_folder(tmp_path):
    def serve_homeless(*arguments):
        # As under a user id that the system does not know, which containers often have.
        code = "import pwd; pwd.getpwuid = {}.__getitem__; from crowdwords.cli import main; main()"
        command = [sys.executable, "-c", code, "serve", *map(str, arguments)]
        return the_one_line(subprocess.run(command, env={}, capture_output=True, text=True))

    assert "no home folder" in serve_homeless()
    assert "--workers" in serve_homeless("--data", tmp_path, "--workers", 2)


def test_open_shows_the_home_page_and_does_not_wait_for_the_browser(serve, tmp_path, monkeypatch):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    # It stays open for as long as the server that started it.
    browser.write_text(f'#!/bin/sh\necho "$1" >>{opened}\nwhile kill -0 $PPID; do sleep 1; done\n')
    browser.chmod(0o700)
    opened.touch()
    monkeypatch.setitem(ENVIRONMENT, "BROWSER", str(browser))
    serve()
    server = serve(open=True)
    assert wait_until(opened.read_text) == f"{server.url}\n"
    assert server.http.get("/").status_code == 200
    assert server.stop() == 0


def test_a_closed_terminal_stops_it_tidily_unless_under_nohup(serve):
    assert serve().stop(signal.SIGHUP) == 0
    server = serve(prefix=["nohup"])
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    assert int(status.split("SigIgn:")[1].split()[0], 16) >> (signal.SIGHUP - 1) & 1
