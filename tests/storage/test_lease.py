import time

import pytest
from sqlalchemy import update

from crowdwords.app import open_database
from crowdwords.errors import SetupError
from crowdwords.storage import Lease
from crowdwords.storage.tables import leases
from crowdwords.wordle import store
from crowdwords.wordle.game import first_game
from crowdwords.wordle.options import Options
from tests.servers import eventually

MAIN_ROOM = 1


@pytest.fixture
def database(storage):
    with open_database(storage) as opened:
        yield opened


async def test_a_room_has_one_holder_and_a_former_one_cannot_save(database):
    await database.write(store.add_room, MAIN_ROOM, first_game(Options(), "lemon"))
    first, second = Lease(database), Lease(database)
    await first.start(exclusive=False)
    await second.start(exclusive=False)
    old = await database.write(store.take_over, MAIN_ROOM, first.holder)
    assert await database.write(store.take_over, MAIN_ROOM, second.holder) is None

    await first.close()
    assert not first.holds(first.holder)
    new = await database.write(store.take_over, MAIN_ROOM, second.holder)
    saves = [store.Save(MAIN_ROOM, each.fence, each.room) for each in (old, new)]
    assert await database.write(store.save_all, saves) == [False, True]
    await second.close()


@pytest.mark.parametrize("noticed_by", ["process", "database"])
async def test_a_lapsed_lease_is_replaced_and_never_revived(database, noticed_by):
    slept = []
    lease = Lease(database, clock=lambda: time.monotonic() + sum(slept))
    await lease.start(exclusive=False)
    before = lease.holder
    if noticed_by == "process":
        slept.append(60)
        assert not lease.holds(before)
    else:
        await database.write(lambda link: link.execute(update(leases).values(expires_at=0)))
    await eventually(lambda: lease.holder != before)
    assert lease.holds(lease.holder)
    assert not lease.holds(before)
    await lease.close()


@pytest.mark.parametrize("first_is_exclusive", [True, False])
async def test_a_process_without_a_bus_runs_alone(database, first_is_exclusive):
    first = Lease(database)
    await first.start(first_is_exclusive)
    hurried = Lease(database, clock=lambda: time.monotonic() * 50)
    with pytest.raises(SetupError, match="--nats"):
        await hurried.start(not first_is_exclusive)
    await first.close()
