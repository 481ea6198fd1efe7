"""Runs the programs in docs/bots.md."""

import re
import subprocess
import sys
from pathlib import Path

from tests.wordle.rooms import Room

DOCS = (Path(__file__).parents[2] / "docs/bots.md").read_text()
WORDLE, SEARCH, HOST, RELAY = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)


def run(program, server):
    command = [sys.executable, "-c", program, server.url]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout


def test_the_examples_play_both_games(serve):
    server = serve(vote_seconds=0.1, cooldown_seconds=300)
    said = run(WORDLE, server)
    assert said.endswith(f"The answer was {server.http.get('/api/wordle/main').json()['answer']}\n")
    assert run(SEARCH, server).count("CLAIMED") == 3


def test_the_hosts_example_runs_a_game(server):
    assert run(HOST, server) == "Mina found lemon\n"


def test_the_relay_passes_on_a_chat(server):
    room = Room.create(server, chat_relay=True, vote_seconds=300)
    command = [sys.executable, "-c", RELAY, server.url, room.id, room.host.renew_chat_key()]
    subprocess.run(command, input="Ada: crane\nBo: Crane!\n", text=True, timeout=120, check=True)
    assert room.now()["top"] == [{"word": "crane", "votes": 2}]
