"""One suite for every backend."""

import asyncio
import signal
from contextlib import ExitStack

import pytest

from crowdwords.bus import LocalBus
from crowdwords.bus.nats import NatsBus
from crowdwords.errors import SetupError
from tests.backends import Nats
from tests.servers import eventually, free_port


@pytest.fixture(params=["local", "nats"])
async def bus(request):
    if request.param == "local":
        opened = LocalBus()
    else:
        opened = await NatsBus.connect(request.getfixturevalue("nats").url)
    yield opened
    await opened.close()


async def test_messages_reach_each_subscriber_in_order_and_later(bus):
    first, second, other = [], [], []
    bus.subscribe("a", first.append)
    bus.subscribe("a", second.append)
    bus.subscribe("b", other.append)
    sent = [b"%d" % number for number in range(500)] + [b"", bytes(900_000)]
    for payload in sent:
        bus.publish("a", payload)
    assert not first
    await eventually(lambda: len(second) == len(sent))
    assert (first, second, other) == (sent, sent, [])


async def test_nothing_arrives_after_unsubscribing(bus):
    gone, back = [], []
    unsubscribe = bus.subscribe("a", gone.append)
    bus.publish("a", b"in flight")
    unsubscribe()
    unsubscribe()
    bus.subscribe("a", back.append)
    bus.publish("a", b"next")
    await eventually(lambda: b"next" in back)
    assert gone == []


async def test_nats_drops_while_down_and_resumes_by_itself(nats):
    bus, heard = await NatsBus.connect(nats.url), []
    bus.subscribe("a", heard.append)
    nats.stop()
    await eventually(lambda: not bus.connected)
    bus.publish("a", b"lost")
    bus.subscribe("b", heard.append)
    await asyncio.to_thread(nats.start)
    await eventually(lambda: bus.connected)
    bus.publish("a", b"a")
    bus.publish("b", b"b")
    await eventually(lambda: len(heard) == 2)
    assert sorted(heard) == [b"a", b"b"]
    await bus.close()


async def test_nats_redials_when_the_client_library_gives_up(nats):
    bus, heard = await NatsBus.connect(nats.url), []
    bus.subscribe("a", heard.append)
    await bus._client._process_err("'some error that closes the link'")
    await eventually(lambda: bus.publish("a", b"again") or len(heard) > 3)
    await bus.close()


async def test_a_busy_bus_leaves_a_frozen_server_for_another():
    with ExitStack() as stack:
        servers = [stack.enter_context(each) for each in Nats.cluster(2)]
        bus, heard = await NatsBus.connect(",".join(each.url for each in servers)), []
        bus.subscribe("a", heard.append)
        (frozen,) = (each for each in servers if each.port == bus._client.connected_url.port)
        frozen.process.send_signal(signal.SIGSTOP)
        stack.callback(frozen.process.send_signal, signal.SIGCONT)
        for _ in range(40):  # More than the link's buffers hold.
            bus.publish("unheard", bytes(500_000))
        await eventually(lambda: bus.publish("a", b"again") or len(heard) > 3)
        await eventually(lambda: bus._unsent.empty() and bus.connected)
        assert bus._client.connected_url.port != frozen.port
        await bus.close()


async def test_an_absent_nats_is_one_line_without_the_password():
    with pytest.raises(SetupError, match="Cannot reach NATS") as caught:
        await NatsBus.connect(f"nats://user:hunter2@127.0.0.1:{free_port()}")
    assert "hunter2" not in str(caught.value)
