"""Servers to measure, each with a core to itself. Linux only, and loopback only."""

import asyncio
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from crowdwords.client import Client
from tests.servers import ENVIRONMENT, free_port

CORES = sorted(os.sched_getaffinity(0))
# Not /tmp, which can be in memory, where a commit costs nothing.
SCRATCH = Path(__file__).parents[1] / ".venv/bench"


class Running:
    def __init__(self, process: subprocess.Popen[bytes], port: int) -> None:
        self.process = process
        self.port = port
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False)
        self.started_in = 0.0

    def create_rooms(self, count: int, **settings: Any) -> list[str]:
        """Returns their codes."""

        async def create() -> list[str]:
            async with Client(str(self.http.base_url)) as client:
                return [(await client.create_room(**settings)).id for _ in range(count)]

        return asyncio.run(create())

    def cpu_seconds(self) -> float:
        return time.clock_gettime(~self.process.pid << 3 | 2)  # As clock_getcpuclockid gives it.

    def resident_kb(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 1024


@contextmanager
def running(*command: object, pinned: bool = True) -> Iterator[Running]:
    """Runs `command PORT`. If `pinned`, it gets the first core, and this process the last."""
    port, began = free_port(), time.monotonic()
    os.sched_setaffinity(0, CORES[:1] if pinned else CORES)
    arguments = [*map(str, command), str(port)]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, env=ENVIRONMENT) as process:
        os.sched_setaffinity(0, CORES[-1:] if pinned else CORES)
        server = Running(process, port)
        try:
            while not _answers(server):
                if process.poll() is not None:
                    raise SystemExit(f"{arguments[0]} did not start")
                time.sleep(0.01)
            server.started_in = time.monotonic() - began
            yield server
        finally:
            process.terminate()
            os.sched_setaffinity(0, CORES)


@contextmanager
def crowdwords(
    *options: object, data: Path | None = None, pinned: bool = True
) -> Iterator[Running]:
    with scratch_folder() as fresh:
        serve = [sys.executable, "-m", "crowdwords", "serve", "--data", data or fresh]
        with running(*serve, *options, "--port", pinned=pinned) as server:
            yield server


@contextmanager
def scratch_folder() -> Iterator[Path]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=SCRATCH) as folder:
        yield Path(folder)


def _answers(server: Running) -> bool:
    try:
        return server.http.get("/api/health").is_success
    except httpx.TransportError:
        return False
