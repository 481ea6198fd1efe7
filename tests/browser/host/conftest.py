import asyncio
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal

from crowdwords.client import Client, Player, Reason
from tests.browser.pages import lan_url
from tests.chat.fake_streamerbot import FakeStreamerBot
from tests.chat.fake_twitch import FakeTwitch
from tests.servers import PATIENCE


@pytest.fixture(params=["localhost", "plain http"])
def site(request, server):
    """The shared server's address, as a secure context and as an insecure one."""
    return server.url if request.param == "localhost" else lan_url(server)


@pytest.fixture
def voter():
    """Connects a player with no browser until the test ends: `voter(room, "Mina").vote(word)`."""
    with start_blocking_portal() as portal, ExitStack() as stack:

        def enter(context):
            return stack.enter_context(portal.wrap_async_context_manager(context))

        def join(room, nickname=None):
            joined = enter(Client(room.server.url)).wordle(room.id, Player(room.server.token()))
            if nickname:
                portal.call(joined.set_nickname, nickname)
            enter(joined)

            async def vote(word):
                async with asyncio.timeout(PATIENCE):
                    await joined.next_round()
                    assert await joined.vote(word) is Reason.COUNTED

            return SimpleNamespace(vote=partial(portal.call, vote))

        yield join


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


@pytest.fixture
def streamerbot():
    """A local Streamer.bot, on a thread of its own."""
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(FakeStreamerBot()) as fake,
    ):
        fake.tell = lambda event, **data: portal.call(lambda: fake.emit(event, **data))
        fake.cut = lambda: portal.call(fake.drop)
        yield fake
