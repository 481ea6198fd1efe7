import os
import re
import signal
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from crowdwords.bots.drawing import pictures
from tests.servers import COMMAND, ENVIRONMENT, bearer, crowdwords, free_port, wait_until


@pytest.fixture
def running(tmp_path):
    """Runs a command in a process group of its own, as a terminal does."""
    log = tmp_path / "output.log"

    @contextmanager
    def run(*arguments, **variables):
        with log.open("w") as output:
            process = subprocess.Popen(
                [*COMMAND, *map(str, arguments)],
                stdout=output,
                stderr=output,
                env=ENVIRONMENT | variables,
                start_new_session=True,
            )
        process.said = log.read_text
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        assert "Traceback" not in process.said()

    return run


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)
    return process.wait(30)


def most_votes(games):
    """In any one round, be it played or still open."""
    played = [row["total"] for game in games for row in game["rows"]]
    return max([0, *played, *(game.get("votes", 0) for game in games)])


def test_the_demo_is_alive_and_leaves_nothing_behind(running, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    options = ["--port", 0, "--players", 12, "--vote-seconds", 0.3, "--cooldown-seconds", 0]
    variables = {"TMPDIR": str(temporary), "CROWDWORDS_DATA": str(tmp_path / "real")}
    with running("demo", *options, **variables) as demo:
        url = wait_until(lambda: re.search(r"Play at (\S+)", demo.said()), 90)[1]
        with httpx.Client(base_url=f"{url}/api", timeout=30) as http:
            wait_until(lambda: http.get("/wordle/main").json()["players"] == 12, 90)
            wait_until(lambda: most_votes(http.get("/wordle/main/history").json()["games"]) > 1, 90)

            def inks_in(picture):
                reply = http.get("/search/main/claims", params=picture.box._asdict()).json()
                return [claim["ink"] for claim in reply["claims"] if claim["ink"]]

            assert all(len(inks_in(finished)) > 100 for finished in pictures()[:4])
            wait_until(lambda: len(inks_in(pictures()[4])) > 9, 90)
            leaders = http.get("/search/main/leaderboard").json()["leaders"]
            assert all(leader["name"].endswith(" Bot") for leader in leaders)
        assert any(temporary.iterdir())
        assert press_ctrl_c(demo) == 0
    assert not any(temporary.iterdir())
    assert not (tmp_path / "real").exists()


def test_the_demos_bots_fill_each_new_match_and_play_it(running):
    with running("demo", "--port", 0, "--players", 1) as demo:
        url = wait_until(lambda: re.search(r"Play at (\S+)", demo.said()), 90)[1]
        with httpx.Client(base_url=f"{url}/api", timeout=30) as http:
            paths = []
            quick = {"match_games": 1, "words": "lemon", "vote_seconds": 1}
            for game, settings in ("wordle", quick), ("search", {"mode": "match"}):
                made = http.post(f"/{game}", json={"lobby": True, "teams": 2, **settings}).json()
                paths.append(path := f"/{game}/{made['id']}")
                wait_until(lambda path=path: http.get(f"{path}/lobby").json()["size"] == 4, 90)
                http.post(f"{path}/actions/start", headers=bearer(made["host_key"]))
            for path in paths:
                wait_until(
                    lambda path=path: any(
                        team["points"] for team in http.get(f"{path}/standings").json()["teams"]
                    ),
                    90,
                )
        assert press_ctrl_c(demo) == 0


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGHUP])
def test_a_demo_that_is_stopped_at_once_tidies_up_too(running, tmp_path, how):
    with running("demo", "--port", 0, TMPDIR=str(tmp_path)) as demo:
        wait_until(lambda: "Ctrl+C" in demo.said(), 90)
        os.killpg(demo.pid, how)
        assert demo.wait(30) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["output.log"]


def test_bots_go_to_a_rooms_link_and_leave_when_it_is_deleted(server, running):
    room = server.http.post("/api/wordle", json={"words": "hogwarts", "hard_mode": True}).json()
    path = f"/api/wordle/{room['id']}"
    with running("bots", f"{server.url}/wordle/{room['id']}", "--players", 3) as bots:
        wait_until(lambda: most_votes([server.http.get(path).json()]) == 3, 90)
        server.http.delete(path, headers=bearer(room["host_key"]))
        assert bots.wait(30) == 1
    assert bots.said().count("A bot has left") == 1


def test_bots_say_when_a_limit_refuses_them_and_stop_on_ctrl_c(serve, running):
    server = serve(claims_per_second=0.01, claim_burst=1)
    with running("bots", server.url, "--world", "main", "--players", 6) as bots:
        wait_until(lambda: "slowing down" in bots.said() and "are playing" in bots.said(), 90)
        assert press_ctrl_c(bots) == 0
    assert len(bots.said().splitlines()) == 2


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["http://127.0.0.1:{closed}"], "Cannot reach http://127.0.0.1:"),
        (["ftp://127.0.0.1"], "is not an address like"),
        (["127.0.0.1:99999"], "is not an address like"),
        (["{url}", "--room", "no where?"], "There is no wordle/no where?"),
        (["{url}/search/nowhere"], "There is no search/nowhere"),
    ],
)
def test_a_wrong_address_gets_one_clear_line(server, arguments, line):
    ended = crowdwords("bots", *(a.format(url=server.url, closed=free_port()) for a in arguments))
    assert ended.returncode == 1
    assert line in ended.stderr
    assert len(ended.stderr.splitlines()) == 1
