"""Real Crowdwords servers, each a process of its own."""

import asyncio
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from websockets.asyncio.client import connect

from tests.forked import Forked

PATIENCE = 30
COMMAND = [sys.executable, "-m", "crowdwords"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if "CROWDWORDS" not in name}


# Below the range from which outgoing connections take theirs, and apart for each pytest worker.
# Chromium refuses some ports, the highest being 10080.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_OURS = range(11_000 + _WORKER % 8, 32_000, 8)
_ports = cycle(random.SystemRandom().sample(_OURS, len(_OURS)))


def free_port():
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            break
    return port


def wait_until(condition, seconds=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition did not come true in time"
        time.sleep(0.02)
    return value


async def eventually(condition, seconds=PATIENCE):
    """Like `wait_until`, but the event loop runs meanwhile."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            await asyncio.sleep(0.02)
    return value


def crowdwords(*arguments, **variables):
    """Runs a command to its end."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=120,
        env=ENVIRONMENT | variables,
    )


def forked_crowdwords(*arguments):
    """The same, without the time that its imports take."""
    with TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        status = Forked("crowdwords", arguments, ENVIRONMENT, *outputs).wait(120)
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


class Clock:
    """The time of the daily games in the servers that are given it. It moves only when set."""

    def __init__(self, folder, moment):
        self.file = folder / "clock"
        self.set(moment)

    def set(self, moment):
        """`moment` is like "2027-03-27 23:59+01:00"."""
        draft = self.file.with_suffix(".new")
        draft.write_text(str(datetime.fromisoformat(moment).timestamp()))
        draft.replace(self.file)


class Server:
    """`crowdwords serve`. Options are keywords: `vote_seconds=1`, `no_rate_limits=True`."""

    module = "tests.seeded"

    def __init__(self, data, prefix=(), clock=None, forked=False, **options):
        self.data = data
        self.options = options
        self.port = options.pop("port", None) or free_port()
        self.process = None
        self._prefix = list(prefix)
        self._forked = forked and not prefix and "workers" not in options
        self._variables = {"TEST_CLOCK_FILE": str(clock.file)} if clock else {}
        self._log = data.with_name(f"{data.name}-{id(self)}.log")
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text()

    def launch(self):
        """Starts the process without waiting for it. After a stop, it takes the same port."""
        arguments = ["serve", "--port", self.port, "--data", self.data]
        for name, value in self.options.items():
            flag = "--" + name.replace("_", "-")
            arguments += [flag] if value is True else [flag, value]
        self._earlier_output = len(self.output)
        environment = ENVIRONMENT | self._variables
        if self._forked:
            self.process = Forked(self.module, arguments, environment, self._log, self._log)
            return self
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._prefix, sys.executable, "-m", self.module, *map(str, arguments)],
                cwd=Path(__file__).parents[1],
                stdout=log,
                stderr=log,
                env=environment,
            )
        return self

    def ready(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"Play at http://\S+:(\d+)", self.output[self._earlier_output :])

        self.port = int(wait_until(announced, 90)[1])
        # No keep-alive, so that the client outlives restarts.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.url, timeout=30, limits=limits, verify=False)
        return self

    def start(self):
        return self.launch().ready()

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(how)
        return self.process.wait(30)

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        return self.start()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def player(self):
        """A new player's {"token", "name", "id"}."""
        return self.http.post("/api/auth").raise_for_status().json()

    def token(self):
        return self.player()["token"]

    def connect(self, path, token=None, address=None, **options):
        """A `websockets` connection. `address` poses as a client behind a proxy."""
        return connect(
            f"ws://127.0.0.1:{self.port}{path}",
            subprotocols=["crowdwords.v1", *([f"token.{token}"] if token else [])],
            additional_headers={"X-Forwarded-For": address} if address else None,
            ping_interval=None,
            proxy=None,
            **{"max_queue": None, "max_size": None, "open_timeout": 30, **options},
        )

    def operator_key(self):
        where = ["--database", self.options["database"]] if "database" in self.options else []
        run = forked_crowdwords if self._forked else crowdwords
        return run("admin-link", "--data", self.data, *where).stdout.split("#")[1].split()[0]
