"""The socket layer, with clients that are odd, broken or rude."""

import asyncio
import gc
import random
import resource
import weakref
from contextlib import ExitStack
from socket import socketpair

import pytest
from websockets.frames import Opcode

from crowdwords.realtime.reading import SharedReader
from crowdwords.realtime.sockets import Socket
from crowdwords.wordle.messages import Reason
from crowdwords.wordle.packing import vote_frame
from tests.realtime.raw import RawSocket, client_frame, dial
from tests.servers import wait_until

NOT_A_WORD = vote_frame("zzzzz")
POST = b"POST /api/search HTTP/1.1\r\nHost: x\r\n"


async def test_the_server_selects_the_first_subprotocol(server):
    async with server.connect("/ws/wordle/main", server.token()) as socket:
        assert socket.subprotocol == "crowdwords.v1"


@pytest.mark.parametrize(
    ("path", "token", "code"),
    [
        ("/ws/wordle/main", "forged.token", 4401),
        ("/ws/wordle/bbbbbbbbb", None, 4404),
        ("/ws/wordle/%00", None, 4404),
        ("/ws/chess/main", None, 4404),
        ("/api/health", None, 4404),
    ],
)
def test_a_refusal_upgrades_and_then_closes(server, path, token, code):
    with RawSocket(server, token, path) as client:
        assert client.close_code() == code


@pytest.mark.parametrize(
    ("method", "key", "version"),
    [("POST", "A" * 22 + "==", "13"), ("GET", "short", "13"), ("GET", "A" * 22 + "==", "8")],
)
def test_a_bad_handshake_is_a_plain_error(server, method, key, version):
    upgrade = {"Connection": "keep-alive, Upgrade", "Upgrade": "WebSocket"}
    headers = upgrade | {"Sec-WebSocket-Key": key, "Sec-WebSocket-Version": version}
    reply = server.http.request(method, "/ws/wordle/main", headers=headers)
    assert (reply.status_code, reply.json()["error"]) == (400, "bad_handshake")
    assert reply.headers["Sec-WebSocket-Version"] == "13"


@pytest.mark.parametrize(
    "last_bytes",
    [client_frame(b"", Opcode.CLOSE), client_frame(b"", Opcode.PING), client_frame(b"vote")[:3]],
    ids=["a close", "a ping", "half a frame"],
)
async def test_a_socket_that_has_gone_is_freed_without_the_collector(last_bytes):
    reader, lost, (near, far) = SharedReader(100, True), asyncio.Event(), socketpair()
    transport, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=near)
    Socket(transport, reader, lambda _: lost.set(), None, None)
    parser = weakref.ref(reader.idle_parser)
    gc.disable()
    try:
        with far:
            far.sendall(last_bytes)
        await lost.wait()
        assert parser() is None
    finally:
        gc.enable()


def test_sockets_that_send_in_scraps_do_not_mix_up_their_messages(serve):
    """All sockets share a parser until one stops in mid-frame."""
    server, chance = serve(no_rate_limits=True), random.Random(7)
    whole = client_frame(NOT_A_WORD)
    in_parts = (
        client_frame(NOT_A_WORD[:1], fin=False)
        + client_frame(b"hello", Opcode.PING)
        + client_frame(NOT_A_WORD[1:], Opcode.CONT)
    )
    with ExitStack() as stack:
        clients = [stack.enter_context(RawSocket(server, server.token())) for _ in range(12)]
        for client in clients:
            client.next_frame()
        unsent = {
            each: b"".join(chance.choices([whole, in_parts], [5, 1], k=9)) for each in clients
        }
        while unsent:
            client, size = chance.choice(list(unsent)), chance.choice([1, 2, 6, 10, 10, 10, 20])
            client.link.sendall(unsent[client][:size])
            if rest := unsent.pop(client)[size:]:
                unsent[client] = rest
            server.http.get("/api/server")  # Lets the server read that scrap on its own.
        for client in clients:
            client.link.sendall(client_frame(b""))
            assert [client.response() for _ in range(10)] == [Reason.NOT_A_WORD] * 9 + [
                Reason.MALFORMED
            ]


def test_a_ping_gets_its_pong(server):
    with RawSocket(server) as client:
        client.next_frame()
        client.link.sendall(client_frame(b"there?", Opcode.PING))
        assert client.next_frame(lambda frame: frame.opcode is Opcode.PONG).data == b"there?"


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (client_frame(bytes(1025)), 1009),
        (client_frame(b"x", fin=False) + client_frame(b"x", Opcode.CONT, False) * 1100, 1009),
        (client_frame(b"x", fin=False) + client_frame(b"", Opcode.CONT, False) * 12_000, 1008),
        (client_frame(b"", Opcode.PONG) * 12_000, 1008),
        (client_frame(NOT_A_WORD) * 12_000, 1008),
        (b"\x82\x01x", 1002),
        (client_frame(b"\x03\xe8", Opcode.CLOSE), 1000),
        (client_frame(b"x", fin=False) + client_frame(b"", Opcode.CLOSE), 1000),
        (client_frame(b"\xff", Opcode.TEXT), 1007),
    ],
    ids=lambda value: f"{len(value)} bytes" if isinstance(value, bytes) else None,
)
def test_a_client_that_misbehaves_is_closed_and_others_play_on(server, sent, code):
    with RawSocket(server) as rude, RawSocket(server, server.token()) as polite:
        rude.next_frame()
        polite.next_frame()
        rude.link.sendall(sent)
        assert rude.close_code() == code
        polite.link.sendall(client_frame(NOT_A_WORD))
        assert polite.response() in (Reason.NOT_A_WORD, Reason.GAME_OVER)


def test_a_client_that_never_reads_is_cut_off(serve):
    server = serve(no_rate_limits=True)
    pings = client_frame(bytes(125), Opcode.PING) * 100
    with RawSocket(server, server.token(), receive_buffer=2048) as deaf:
        deaf.next_frame()
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(5000):
                deaf.link.sendall(pings)
    wait_until(lambda: server.http.get("/api/wordle/main").json()["players"] == 0)


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET / HTTP/1.1\r\nHost:", b"POST /api/auth HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"],
)
def test_a_request_that_never_ends_is_cut_off(serve, sent):
    with dial(serve(request_seconds=0.2)) as link:
        try:
            link.sendall(sent)
            reply = link.recv(100)
        except ConnectionError:  # Cut off before it had read what was sent.
            reply = b""
    assert reply == b""


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"GET / HTTP/1.1\r\nX: " + b"y" * 40_000, b"431"),
        (b"\x16\x03\x01 hello", b"400"),
        (POST + b"Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 2\r\n\r\n{}", b"400"),
    ],
    ids=["endless header", "not http", "body after an upgrade"],
)
def test_what_is_not_a_request_is_refused(server, sent, status):
    with dial(server) as link:
        link.sendall(sent)
        assert link.recv(1000).startswith(b"HTTP/1.1 " + status)


def test_endless_trailers_are_refused(server):
    with dial(server) as link:
        link.sendall(POST + b"Transfer-Encoding: chunked\r\nExpect: 100-continue\r\n\r\n")
        assert link.recv(1000).startswith(b"HTTP/1.1 100")
        link.sendall(b"0\r\n" + b"ab: cd\r\n" * 4200)
        assert link.recv(1000).startswith(b"HTTP/1.1 431")


async def test_one_address_has_a_limited_number_of_sockets(serve, room_at):
    room = room_at(serve(address_sockets=2))
    first, _ = await room.crowd(2, address="2001:db8::1")
    assert await (await room.connect(address="2001:db8::2")).closed() == (1013, "address_full")
    await room.crowd(3)
    await first.socket.close()
    wait_until(lambda: room.now()["players"] == 4)
    await room.join(address="2001:db8::2")


def test_at_the_open_file_limit_newcomers_are_told_and_players_carry_on(serve):
    assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 400
    server = serve(prefix=["sh", "-c", 'ulimit -Sn 100; ulimit -Hn 256; exec "$@"', "sh"])
    with ExitStack() as stack:
        player = stack.enter_context(RawSocket(server, server.token()))
        for _ in range(119):
            assert stack.enter_context(RawSocket(server)).next_frame().opcode is Opcode.BINARY
        with RawSocket(server) as newcomer:
            assert newcomer.next_frame().data == b"\x03\xf5full"
        for _ in range(45):
            last = stack.enter_context(dial(server))
        assert b"The server is full" in last.recv(1000)
        player.link.sendall(client_frame(vote_frame("crane")))
        assert player.response() == Reason.COUNTED


async def test_a_stopping_server_tells_sockets_to_come_back(serve, room_at):
    server = serve()
    tab = await room_at(server).join()
    assert server.stop() == 0
    assert (await tab.closed())[0] == 1012


def test_a_client_that_pipelines_without_end_is_cut_off(server):
    with dial(server) as link, pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(2000):
            link.sendall(b"GET /api/server HTTP/1.1\r\nHost: x\r\n\r\n" * 1000)
    with dial(server) as link:
        link.sendall(b"GET /api/health HTTP/1.1\r\nHost: x\r\n\r\n" * 3)
        replies = b""
        while replies.count(b"200 OK") < 3:
            replies += link.recv(9999) or pytest.fail("a modest pipeline was cut off")
