import asyncio
import random

from crowdwords.realtime.reading import BYTES_PER_TURN, Backlog


class Sender:
    def __init__(self):
        self.read = b""
        self.closing = self.is_caught_up = False

    def data_received(self, data):
        self.read += data

    def caught_up(self):
        self.is_caught_up = True

    def cut_off_flood(self):
        self.closing = True


async def test_senders_take_turns_at_one_slice_a_turn():
    backlog, chance = Backlog(), random.Random(1)
    sent = {Sender(): chance.randbytes(size) for size in (50_000, 3000, 50_000)}
    for sender, data in sent.items():
        backlog.add(sender, data)
    for turn in range(1, 10):
        await asyncio.sleep(0)
        assert sum(len(sender.read) for sender in sent) <= turn * BYTES_PER_TURN
    assert [sender.is_caught_up for sender in sent] == [False, True, False]
    for _ in range(100):
        await asyncio.sleep(0)
    assert {sender: sender.read for sender in sent if sender.is_caught_up} == sent


async def test_past_its_bound_only_the_largest_senders_are_cut_off():
    backlog, modest, floods = Backlog(), Sender(), [Sender() for _ in range(100)]
    for sender in floods:
        backlog.add(sender, bytes(256 * 1024))
    backlog.add(modest, bytes(3000))
    assert sum(not sender.closing for sender in floods) == 63
    assert not modest.closing
