import inspect
import signal
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from crowdwords.app import open_services
from crowdwords.settings import Settings
from crowdwords.storage import lease
from tests.backends import Nats, Postgres
from tests.servers import ENVIRONMENT, Server

pytest_plugins = ["tests.wordle.rooms"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and one under nohup ignores a closed terminal. So would
# every command that a test starts. A handler, unlike an ignored signal, is not inherited.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

# A busy machine can stall for as long as the real lease lasts, which would depose every referee.
lease.LEASE_SECONDS = 5
ENVIRONMENT["TEST_LEASE_SECONDS"] = str(lease.LEASE_SECONDS)


# Every fixture that starts a server, a database or a browser depends on one of these.
OUTSIDE_PARTS = {"tmp_path_factory", "postgres", "nats", "browser"}


def pytest_itemcollected(item):
    """Marks the tests for `make quick`: those that neither await nor run any program."""
    waits = inspect.iscoroutinefunction(item.obj) or hasattr(item.module, "subprocess")
    if not waits and OUTSIDE_PARTS.isdisjoint(item.fixturenames):
        item.add_marker("pure")


@contextmanager
def servers_in(folder, forked=True):
    numbers = count()

    def stop(server):
        server.stop()
        assert "Traceback" not in server.output, server.output

    with ExitStack() as stack:

        def serve(data=None, wait=True, **options):
            data = data or folder / f"data{next(numbers)}"
            server = Server(data, forked=forked, **options).launch()
            stack.callback(stop, server)
            return server.ready() if wait else server

        yield serve


@pytest.fixture
def serve(request, tmp_path):
    """Starts servers: `serve(vote_seconds=1)`. A traceback in one's log fails the test."""
    with servers_in(tmp_path, forked=not request.node.get_closest_marker("unforked")) as start:
        yield start


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with the default settings, for tests that keep to their own room or world."""
    with servers_in(tmp_path_factory.mktemp("shared"), forked=False) as start:
        yield start()


@pytest.fixture(scope="session")
def postgres():
    """Start it again if you stop it."""
    with Postgres() as running:
        yield running


@pytest.fixture
def nats():
    with Nats() as running:
        yield running


@pytest.fixture
def cluster(serve, postgres, nats):
    """Starts nodes together on one empty database: `first, second = cluster(2)`."""
    shared = {"database": postgres.new_database(), "nats": nats.url}

    def start(size, **options):
        nodes = [serve(wait=False, **shared | options) for _ in range(size)]
        return [node.ready() for node in nodes]

    return start


@pytest.fixture(params=["sqlite", "cluster"])
def nodes(request, serve):
    """One server on SQLite, or two in a cluster."""
    return [serve()] if request.param == "sqlite" else request.getfixturevalue("cluster")(2)


@pytest.fixture(params=["sqlite", "postgresql"])
def storage(request, tmp_path):
    """The settings for an empty database of each kind."""
    if request.param == "sqlite":
        return Settings(data=tmp_path / "data")
    return Settings(database=request.getfixturevalue("postgres").new_database())


@pytest.fixture
async def services(storage):
    """The shared parts, in this process, on each kind of database."""
    async with open_services(storage) as opened:
        yield opened
