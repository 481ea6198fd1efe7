import pytest

from crowdwords.search.records import moderation
from tests.search.audit import audit


@pytest.mark.parametrize("each_sends", [1, 10])
async def test_a_flood_of_tokens_cannot_crowd_out_honest_reports(
    new_world, monkeypatch, each_sends
):
    monkeypatch.setattr(moderation, "MOST_OF_A_WORLD", 20)
    world = await new_world()
    await world.claim(world.words[:1], player=3)

    async def report(player, note, x=0):
        await world.write(moderation.add_report, world.key, x, 0, note, player, 0)

    async def flood(start):
        for n in range(start, start + 40):
            await report(n // each_sends, "", n)

    await report(2, "before")
    await flood(1000)
    await report(3, "during")
    await flood(2000)
    await report(4, "after")
    listed = await world.read(moderation.list_reports, world.key)
    assert [each.note for each in listed if each.note] == ["after", "during", "before"]
    assert len(listed) == 20
    await world.read(audit)
