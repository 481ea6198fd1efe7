import asyncio

import pytest

from crowdwords.errors import Refusal
from crowdwords.places import Registry, registry
from crowdwords.places.codes import new_code, read_code, spell_code
from tests.servers import eventually


class OpenPlace:
    in_use = True
    closed = False
    list_bytes = 0

    def keep_alive(self):
        return self.in_use

    def close(self):
        self.closed = True


async def build(access):
    return OpenPlace()


def test_a_code_is_read_however_it_is_typed():
    code = new_code()
    spelled = spell_code(code)
    assert {read_code(typed) for typed in (spelled, f" {spelled.replace('-', ' ')}\n")} == {code}
    assert [read_code(typed) for typed in ("MAIN", "", "\0", code + "2")] == ["main", *[None] * 3]


async def test_a_place_opens_once_and_closes_when_idle(services, monkeypatch):
    monkeypatch.setattr(registry, "KEEP_ALIVE_SECONDS", 0.01)
    place, _ = await services.places.create("wordle", {}, lambda connection, place: None)
    rooms = Registry("wordle", services.places, build)
    first, second = await asyncio.gather(rooms.open(place.id), rooms.open(spell_code(place.id)))
    assert first is second is rooms.get(place.id)

    first.in_use = False
    await eventually(lambda: first.closed)
    assert rooms.get(place.id) is None
    assert await rooms.open(place.id) is not first

    await services.places.delete(place)
    with pytest.raises(Refusal, match="no room"):
        await rooms.open(place.id)
    rooms.close()
