"""Reaching Twitch from a host's own computer: proxies, certificates and an expired token."""

import asyncio
import logging
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

import certifi
import pytest

from crowdwords.chat.twitch import TwitchChat
from crowdwords.client import Client
from tests.chat.fake_twitch import FakeTwitch
from tests.chat.test_twitch import QUICK, TOKEN, Ear
from tests.servers import ENVIRONMENT, eventually, free_port


@asynccontextmanager
async def listening(url, *account):
    chat = TwitchChat(url, *account, pacing=QUICK)
    try:
        yield Ear(chat)
    finally:
        await chat.close()


@asynccontextmanager
async def socks_proxy(port):
    """Yields its own port, and the SOCKS version of each client. It leads only to `port`."""
    versions = []

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(4096):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        versions.append((await reader.read(512))[0])
        if versions[-1] == 5:
            writer.write(b"\5\0")
            await reader.read(512)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write((b"\5\0\0\1" if versions[-1] == 5 else b"\0\x5a") + bytes(6))
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1], versions
    finally:
        server.close()


# The last two are how Python reports the system's setting on macOS and on Windows.
@pytest.mark.parametrize(("scheme", "version"), [("socks5", 5), ("http", 5), ("socks", 4)])
async def test_a_server_reads_chat_through_a_socks_proxy(
    serve, room_at, monkeypatch, scheme, version
):
    async with FakeTwitch("alice") as twitch, socks_proxy(twitch.port) as (port, versions):
        monkeypatch.setitem(ENVIRONMENT, "socks_proxy", f"{scheme}://127.0.0.1:{port}")
        monkeypatch.setitem(ENVIRONMENT, "no_proxy", "")
        server = serve(twitch_url=twitch.url)
        room = room_at(server, twitch_channel="alice")
        await room.join()
        await eventually(lambda: room.host.view()["chat_status"] == "connected")
        assert versions == [version]
        await asyncio.to_thread(server.stop)


async def test_the_python_client_works_through_a_socks_proxy(server, monkeypatch):
    async with socks_proxy(server.port) as (port, versions):
        monkeypatch.setenv("http_proxy", f"socks5://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "")
        async with Client(server.url) as client, client.wordle("main", await client.new_player()):
            assert versions == [5, 5]


@pytest.mark.parametrize("scheme", ["socks5", "http", "gopher"])
async def test_a_proxy_that_fails_is_reported_without_its_password(monkeypatch, caplog, scheme):
    monkeypatch.setenv("ws_proxy", f"{scheme}://me:hunter2@127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    async with FakeTwitch("alice") as twitch, listening(twitch.url) as ear:
        await ear.reaches("unreachable")
        monkeypatch.delenv("ws_proxy")
        await ear.reaches("connected")
    assert caplog.text.count("Cannot reach Twitch") == 1
    assert "hunter2" not in caplog.text


async def test_a_failure_that_nobody_foresaw_is_reported_and_tried_again(monkeypatch):
    async with FakeTwitch("alice") as twitch, listening(twitch.url) as ear:
        monkeypatch.setattr("crowdwords.chat.twitch.chat.connect", lambda *_, **__: 1 / 0)
        await ear.reaches("unreachable")
        monkeypatch.undo()
        await ear.reaches("connected")


@pytest.mark.parametrize(
    ("trusted_by", "status"),
    [("certifi", "connected"), ("system", "connected"), ("nobody", "unreachable")],
)
async def test_certificates_are_checked_even_where_python_has_no_roots(
    tmp_path, monkeypatch, caplog, trusted_by, status
):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    make += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(make, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    roots = certificate if trusted_by == "system" else tmp_path / "missing"
    monkeypatch.setenv("SSL_CERT_FILE", str(roots))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "missing"))
    if trusted_by == "certifi":
        monkeypatch.setattr(certifi, "where", lambda: str(certificate))
    async with FakeTwitch("alice", tls=tls) as twitch, listening(twitch.url) as ear:
        await ear.reaches(status)
    assert ("SSLCertVerificationError" in caplog.text) == (trusted_by == "nobody")


async def test_an_expired_token_gives_way_to_reading_anonymously(caplog):
    caplog.set_level(logging.DEBUG)
    async with (
        FakeTwitch("alice", tokens={"operator": TOKEN}) as twitch,
        listening(twitch.url, "operator", TOKEN) as ear,
    ):
        await ear.reaches("connected")
        assert twitch.clients[0].nick == "operator"
        twitch.tokens.clear()
        twitch.drop()
        await ear.reaches("connected", times=2)
        await twitch.say("alice", "crane")
        assert await ear.texts(1) == ["crane"]
    assert ear.statuses == ["connecting", "connected"] * 2
    assert "anonymously" in caplog.text
    assert TOKEN not in caplog.text
