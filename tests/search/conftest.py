import pytest

from crowdwords.search.records import worlds
from tests.conftest import servers_in
from tests.search.audit import audit_server
from tests.search.stored import StoredWorld
from tests.search.worlds import World


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def node(request, tmp_path_factory):
    """A server without rate limits on each kind of database, audited after its last test."""
    options = {"no_rate_limits": True}
    if request.param == "postgresql":
        options["database"] = request.getfixturevalue("postgres").new_database()
    with servers_in(tmp_path_factory.mktemp(request.param)) as serve:
        running = serve(**options)
        yield running
        audit_server(running)


@pytest.fixture
def world(node):
    return World.create(node)


@pytest.fixture
def new_world(services):
    def furnish(connection, place):
        worlds.create(connection, place.key, StoredWorld.checker.grid.spec, {})

    async def create():
        place, _ = await services.places.create("search", {}, furnish)
        return StoredWorld(services, place)

    return create


@pytest.fixture(params=["sqlite", "cluster"])
def nodes(request, serve):
    if request.param == "sqlite":
        return [serve(no_rate_limits=True)] * 2
    return request.getfixturevalue("cluster")(2, no_rate_limits=True)
