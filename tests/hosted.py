"""A room or a world on a test's server, with the Python client as its host."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from crowdwords.client import Client
from tests.servers import bearer


def with_client(server, use):
    """Waits for `use(client)` on another thread, so that it works in any test, even a browser's."""

    async def run():
        async with Client(server.url) as client:
            return await use(client)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


class BlockingHost:
    """The calls of the client's RoomHost or WorldHost, with no need to await them."""

    def __init__(self, hosted):
        self._hosted = hosted

    def __getattr__(self, name):
        hosted = self._hosted
        method = getattr(hosted.host_class, name)
        return lambda *arguments, **keywords: with_client(
            hosted.server,
            lambda client: method(
                hosted.host_class(client, hosted.id, hosted.key), *arguments, **keywords
            ),
        )


class Hosted:
    """Each game's subclass names the client's `host_class`, and its call that `creates` one."""

    def __init__(self, server, id="main", key=None):
        self.server, self.id, self.key = server, id, key
        self.path = f"/{self.host_class.game}/{id}"
        self.url = server.url + self.path
        self.host_link = f"{self.url}/host#{key}"
        self.host = BlockingHost(self)

    @classmethod
    def create(cls, server, **settings):
        host = with_client(server, lambda client: cls.creates(client, **settings))
        return cls(server, host.id, host.key)

    def on(self, server):
        """The same room or world, through another node."""
        return type(self)(server, self.id, self.key)

    def call(self, method, path="", secret=None, body=None, **query):
        """Returns the raw response, for tests of a status or a header."""
        headers = bearer(secret) if secret else None
        return self.server.http.request(
            method, f"/api{self.path}{path}", headers=headers, json=body, params=query
        )

    def get(self, path="", secret=None, **query):
        return self.call("GET", path, secret, **query).raise_for_status().json()
