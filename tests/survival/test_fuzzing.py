"""Generated requests and frames: none gets a 500, and none disturbs another player."""

import random
import subprocess
import sys
from contextlib import suppress

import pytest

from crowdwords.wordle import messages as m
from tests.realtime.raw import RawSocket, client_frame
from tests.survival.load import SOAK


@pytest.mark.parametrize("secret", ["operator", "player"])
async def test_schemathesis_finds_no_server_error(serve, room_at, tmp_path, secret):
    # Generated channel names must never reach the real Twitch.
    server = serve(no_rate_limits=True, twitch_url="ws://127.0.0.1:1")
    bystander = await room_at(server, words="lemon", preset="solo").join()
    key = server.operator_key() if secret == "operator" else server.token()
    (tmp_path / "schemathesis.toml").write_text(
        '[parameters]\n"path.room" = "main"\n"path.world" = "main"\n"path.place" = "main"\n'
    )
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/openapi.json"),
            *("--header", f"Authorization: Bearer {key}", "--seed", "1", "--no-color"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--phases", "coverage,fuzzing" if SOAK else "fuzzing"),
            *("--max-examples", "200" if SOAK else "8"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert (await bystander.play("lemon")).state is m.State.WON


@pytest.mark.parametrize("game", ["wordle", "search"])
async def test_random_frames_disturb_nobody(serve, room_at, game):
    server, chance = serve(no_rate_limits=True), random.Random(5)
    bystander, token = await room_at(server, words="lemon", preset="solo").join(), server.token()

    def payload():
        size = chance.choice([0, 3, 4, 5, 8, 12, 16, 24, 1020])
        filler = chance.choice(
            [chance.randbytes(size), b"\xff" * size, b"\0\0\0\x80" * (size // 4)]
        )
        return bytes([chance.randrange(5)]) + filler

    for _ in range(5000 if SOAK else 200):
        with RawSocket(server, token, f"/ws/{game}/main") as client, suppress(ConnectionError):
            client.next_frame()
            frames = b"".join(client_frame(payload()) for _ in range(chance.randint(1, 4)))
            client.link.sendall(frames + chance.choice([b"", chance.randbytes(30)]))
    assert (await bystander.play("lemon")).state is m.State.WON
