"""Uses an installed Crowdwords as a host would, on any system. It needs nothing but the wheel.

`make windows` runs this under Wine, and the GitHub workflow on Windows, macOS and Linux.
"""

import argparse
import asyncio
import os
import re
import socket
import struct
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from crowdwords.client import Box, Client, Finder, Reason, Result, dictionary, free_letters
from crowdwords.serving.lifetime import raise_file_limit, run_loop

WINDOWS = sys.platform == "win32"
COMMAND = [sys.executable, "-m", "crowdwords"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if "CROWDWORDS" not in name}
# No Windows code page has all of these letters, and a URI would have to escape the rest.
AWKWARD = "Zoë's 言葉 #1 100%"
PATIENCE = 120
# Windows sends Ctrl+Break only through a console, and there may be none. So the server raises the
# signal itself, once the file that its first argument names exists.
STOPPABLE = """
import os, runpy, signal, sys, threading, time
def stop(file):
    while not os.path.exists(file):
        time.sleep(0.1)
    signal.raise_signal(signal.SIGBREAK if sys.platform == "win32" else signal.SIGINT)
threading.Thread(target=stop, args=[sys.argv.pop(1)], daemon=True).start()
runpy.run_module("crowdwords", run_name="__main__")
"""


def crowdwords(*arguments, status=0):
    """Runs a command to its end, and returns what it printed."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, timeout=PATIENCE, env=ENVIRONMENT
    )
    printed = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == status, printed
    assert "Traceback" not in printed, printed
    return printed


@contextmanager
def serving(data, killed=False):
    """Yields a server's address. Afterwards it must stop tidily, unless it is to be killed."""
    log, stop = data.with_suffix(".log"), data.with_suffix(".stop")
    command = [sys.executable, "-c", STOPPABLE, stop, "serve", "--port", "0", "--data", data]
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, env=ENVIRONMENT)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (ready := re.search(rb"Play at (\S+)\s", log.read_bytes())):
            assert server.poll() is None, "The server has stopped."
            assert time.monotonic() < deadline, "The server has not started."
            time.sleep(0.1)
        yield ready[1].decode()
        if not killed:
            stop.touch()
            assert server.wait(PATIENCE) == 0
        assert b"Traceback" not in log.read_bytes()
    except BaseException:
        print(log.read_text("ascii", "backslashreplace"))
        raise
    finally:
        server.kill()
        server.wait()


def get(url, path):
    return httpx.get(url + path, timeout=PATIENCE).raise_for_status()


def load_pages(url):
    for path in ("/", "/new", "/wordle/main", "/search/main"):
        script = re.search(r'type="module"[^>]* src="(/[^"]+\.js)"', get(url, path).text)[1]
        assert get(url, script).headers["content-type"].startswith("text/javascript")
    assert "<svg" in get(url, "/api/wordle/main/qr.svg").text


async def play_wordle(url, code):
    async with Client(url) as client, client.wordle(code, await client.new_player()) as room:
        assert await room.vote("crane") is Reason.COUNTED
        await room.until(lambda: room.rows)
        assert await room.vote("lemon") is Reason.COUNTED
        await room.until(lambda: room.answer)
        assert room.rows == [("crane", "aaapp"), ("lemon", "ccccc")]


async def play_search(url):
    finder, box = Finder(dictionary()), Box(x=-10, y=-10, width=20, height=20)
    async with Client(url) as client, client.search("main", await client.new_player()) as world:
        await world.watch(box)
        finds = finder.find(free_letters(world.grid, box, world.taken))
        best = max(finds, key=lambda find: len(find.word))
        assert (await world.claim(best.x, best.y, best.steps)).result is Result.CLAIMED
        await world.until(lambda: world.taken.issuperset(best.cells))


async def hold_crowd(url, size):
    """All join one room and vote, and each of them sees the row that they chose."""
    async with Client(url) as client, AsyncExitStack() as stack:
        settings = {"words": "lemon", "vote_seconds": 300}
        made = await client.call("POST", "/api/wordle", settings)
        path = f"/api/wordle/{made['id']}"
        rooms = [
            await stack.enter_async_context(client.wordle(made["id"], await client.new_player()))
            for _ in range(size)
        ]
        assert (await client.call("GET", path))["players"] == size
        for room in rooms:
            assert await room.vote("crane") is Reason.COUNTED
        for room in rooms:
            await room.until(lambda room=room: room.rows)
            assert room.rows == [("crane", "aaapp")]


def reset_connections(url, times):
    """Drops connections as a phone does: unused, in mid-request, and as an open WebSocket."""
    upgrade = (
        b"GET /ws/wordle/main HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Protocol: crowdwords.v1\r\n\r\n"
    )
    no_lingering = struct.pack("HH" if WINDOWS else "ii", 1, 0)
    for sent, wait in [(b"", False), (upgrade[:20], False), (upgrade, False), (upgrade, True)]:
        for _ in range(times // 4):
            with socket.create_connection(("127.0.0.1", httpx.URL(url).port), PATIENCE) as link:
                link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
                link.sendall(sent)
                assert not wait or link.recv(12) == b"HTTP/1.1 101"
    get(url, "/api/health")


def stored(url, code):
    paths = [
        f"/api/wordle/{code}/history",
        "/api/search/main/claims?x=-20&y=-20&width=40&height=40",
    ]
    return [get(url, path).json() for path in paths]


def play(work):
    run_loop(asyncio.wait_for(work, 5 * PATIENCE))


def smoke(folder, backups, players):
    data, backup = folder / AWKWARD, backups / f"{AWKWARD}.sqlite3"
    with serving(data, killed=True) as url:
        load_pages(url)
        solo = {"words": "lemon", "preset": "solo", "title": AWKWARD}
        code = httpx.post(f"{url}/api/wordle", json=solo, timeout=PATIENCE).json()["id"]
        play(play_wordle(url, code))
        play(play_search(url))
        print("Loaded the pages, and played both games.")
        reset_connections(url, 200)
        print("Still serving after 200 reset connections.")
        play(hold_crowd(url, players))
        print(f"{players:,} players were in one room at once. All voted, and saw the row.")

        elsewhere = ["serve", "--data", folder / "other"]
        assert "is in use" in crowdwords(*elsewhere, "--port", httpx.URL(url).port, status=1)
        assert "--workers needs" in crowdwords(*elsewhere, "--workers", 2, status=1)
        assert "Another Crowdwords" in crowdwords("serve", "--port", 0, "--data", data, status=1)
        print("A busy port, a busy folder and --workers are each explained.")
        before = stored(url, code)
        assert "lemon" in str(before)
        crowdwords("backup", backup, "--data", data)

    damaged = folder / "damaged"
    damaged.mkdir()
    (damaged / "crowdwords.sqlite3").write_bytes(b"What a failing disk has left.")
    for kind, target in {"new": folder / "new", "killed": data, "damaged": damaged}.items():
        crowdwords("restore", backup, "--data", target)
        with serving(target) as url:
            assert stored(url, code) == before
        print(f"Restored a live backup into a {kind} server's folder, served it, and stopped.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--backups", help="A folder for the backup, such as a network path.")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    os.environ["no_proxy"] = "*"
    raise_file_limit()
    with TemporaryDirectory() as folder, TemporaryDirectory(dir=options.backups) as backups:
        smoke(Path(folder), Path(backups), options.players)
    print(f"All is well on {sys.platform}, with Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main()
