from sqlalchemy import select

from crowdwords.search.overview import TileRedrawer
from crowdwords.search.records import moderation, worlds
from crowdwords.storage import metadata
from tests.search.audit import audit
from tests.search.finding import apart


def worlds_with_rows(connection):
    tables = [table for name, table in metadata.tables.items() if name.startswith("search_")]
    return {world for table in tables for world in connection.scalars(select(table.c.world))}


async def test_a_deleted_world_is_purged_in_slices_and_no_other(new_world, monkeypatch):
    monkeypatch.setattr(worlds, "_PURGED_AT_ONCE", 50)
    doomed, spared = await new_world(), await new_world()
    for world in doomed, spared:
        await world.claim(world.words)
        await world.write(moderation.add_report, world.key, 0, 0, "", 2, 0)
        await TileRedrawer(world.services.database, world.key).redraw_if_due()
    await doomed.services.places.delete(doomed.place)
    while await doomed.write(worlds.purge_some):
        pass
    assert await spared.read(worlds_with_rows) == {spared.key}
    assert await spared.read(audit) == len(apart(spared.words))


async def test_a_restored_backup_gets_a_new_epoch(new_world):
    world = await new_world()
    before = await world.read(worlds.read, world.key)
    await world.write(worlds.renew_epochs)
    assert (await world.read(worlds.read, world.key)).epoch != before.epoch
