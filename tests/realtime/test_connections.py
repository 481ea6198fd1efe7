"""What HttpConnection adds to uvicorn, seen from an app that answers only when it is told to."""

import asyncio
import socket

import pytest

from crowdwords.app import App
from crowdwords.players.addresses import Addresses
from crowdwords.players.tokens import Tokens
from crowdwords.realtime.connections import Connections
from crowdwords.realtime.gateway import Gateway
from crowdwords.serving import process
from crowdwords.settings import Settings
from tests.servers import eventually

GET = b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"


class HeldApp:
    def __init__(self):
        self.heard, self.may_answer = [], asyncio.Event()

    async def __call__(self, scope, receive, send):
        while (message := await receive()).get("more_body"):
            self.heard.append("part")
        self.heard.append(message["type"])
        await self.may_answer.wait()
        if scope["path"] == "/listen":
            self.heard.append((await receive())["type"])
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})


@pytest.fixture
async def held():
    """The app, with the server's connections and both ends of a client's link as attributes."""
    app, settings, addresses = HeldApp(), Settings(request_seconds=1e-6), Addresses("")
    gateway = Gateway(settings, Tokens("secret"), addresses, {}, 10)
    app.connections = Connections(settings, addresses, gateway, 10)
    server = process.HttpServer(App(app, app.connections), lambda: None)
    server.config.load()
    arguments = {"config": server.config, "server_state": server.server_state, "app_state": {}}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        loop = asyncio.get_running_loop()
        async with await loop.create_server(lambda: server.config.http(**arguments), sock=listener):
            app.reader, app.writer = await asyncio.open_connection(*listener.getsockname())
            yield app
            app.may_answer.set()
            app.writer.close()


async def test_the_first_of_pipelined_requests_hears_that_its_link_is_gone(held):
    held.writer.write(GET.replace(b"/", b"/listen", 1) + GET + b"GET / HT")
    await eventually(lambda: held.heard)
    held.writer.write_eof()
    held.may_answer.set()
    await eventually(lambda: held.heard[-1] == "http.disconnect")


async def test_a_slow_reply_is_not_taken_for_a_slow_request(held):
    held.writer.write(GET)
    await eventually(lambda: held.heard)
    held.connections.cut_off_slow_requests()
    held.may_answer.set()
    assert (await held.reader.readline()).startswith(b"HTTP/1.1 204")


async def test_a_large_body_is_not_taken_for_large_headers(held):
    held.writer.write(b"POST / HTTP/1.1\r\nContent-Length: 50001\r\nExpect: 100-continue\r\n\r\n")
    assert (await held.reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 100")
    held.writer.write(bytes(50_000))
    await eventually(lambda: held.heard)
    held.writer.write(b"x")
    held.may_answer.set()
    assert (await held.reader.readline()).startswith(b"HTTP/1.1 204")


async def test_what_is_not_http_is_refused_in_json(held):
    held.writer.write(b"hello\r\n\r\n")
    assert b'{"error": "bad_request"' in await held.reader.read()
