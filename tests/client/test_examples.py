"""Runs the programs in docs/bots.md."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = (Path(__file__).parents[2] / "docs/bots.md").read_text()
WORDLE, SEARCH, HOST = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)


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
