"""Private PostgreSQL and NATS servers on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.servers import free_port, wait_until


def program(name):
    """Debian keeps these off a user's PATH."""
    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))]
    path = os.pathsep.join([*folders, os.environ["PATH"], "/usr/sbin"])
    found = shutil.which(name, path=path)
    assert found, f"{name} is not installed: run scripts/system-packages"
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="crowdwords-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=crowdwords", "--encoding=UTF8")

    def start(self):
        # Only a crash of the whole machine would lose what is not synced.
        options = f"-p {self.port} -k {self._folder} -h 127.0.0.1 -N 300 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")
        return self

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self):
        name = f"words_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if is_listening(self.port):
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def _url(self, name):
        return f"postgresql://crowdwords@127.0.0.1:{self.port}/{name}"

    def _run(self, name, *arguments):
        subprocess.run(
            [program(name), "-D", self._folder / "data", *arguments],
            user=self._user,
            cwd=self._folder,
            env={**os.environ, "LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
            check=True,
        )


class Nats:
    def __init__(self, *arguments):
        self.port, self.monitor_port = free_port(), free_port()
        self.url = f"nats://127.0.0.1:{self.port}"
        self._arguments = arguments

    @classmethod
    def cluster(cls, size, *arguments):
        routes = [f"nats://127.0.0.1:{free_port()}" for _ in range(size)]
        shared = ["--cluster_name", "crowdwords", "--routes", ",".join(routes), *arguments]
        return [cls("--cluster", route, *shared) for route in routes]

    def start(self):
        ports = ["-p", str(self.port), "-m", str(self.monitor_port)]
        self.process = subprocess.Popen(
            [program("nats-server"), "-a", "127.0.0.1", *ports, *self._arguments],
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: is_listening(self.port))
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
