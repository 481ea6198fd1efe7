from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal

from tests.browser.host.hosts import Voter
from tests.browser.pages import lan_url
from tests.chat.fake_twitch import FakeTwitch


@pytest.fixture(params=["localhost", "plain http"])
def site(request, server):
    """The shared server's address, as a secure context and as an insecure one."""
    return server.url if request.param == "localhost" else lan_url(server)


@pytest.fixture
def voter():
    """Seats a player with no browser: `voter(room, "Mina")`."""
    with ExitStack() as stack:
        yield lambda *details: stack.enter_context(Voter(*details))


@pytest.fixture
def twitch():
    """A local Twitch with the channel "streamer", on a thread of its own, beside Playwright."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(FakeTwitch("streamer")) as fake,
    ):
        fake.chat = lambda user_id, name, text: portal.call(
            lambda: fake.say("streamer", text, user_id=user_id, name=name)
        )
        fake.cut = lambda: portal.call(fake.drop)
        yield fake
