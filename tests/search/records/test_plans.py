"""SQLite plans with no statistics here, and may then scan a whole world for a few rows."""

import pytest
from sqlalchemy import event

from crowdwords.search.records import checklist, finds
from crowdwords.search.records.claims import store_claims, take_back
from tests.search.finding import apart

pytestmark = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


async def test_claiming_and_reading_use_more_of_an_index_than_the_world(new_world):
    world, steps = await new_world(), set()
    found, again, *_ = apart([each for each in world.words if each["word"] == "tea"])
    ref = world.ref

    def explain(connection, cursor, statement, parameters, *_):
        if statement.startswith("SELECT") and "search_worlds" not in statement:
            plan = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            steps.update(step for *_, step in plan if " search_" in step)

    def play(connection):
        event.listen(connection, "before_cursor_execute", explain)
        store_claims(connection, ref, [world.attempt(found, retry_id=7), world.attempt(again)], 0)
        checklist.read(connection, ref.key, [found["word"], "other"])
        checklist.read(connection, ref.key, [found["word"], "other"], since=1)
        finds.detail(connection, ref.key, found["x"], found["y"])
        take_back(connection, ref, 2, found["x"], found["y"])

    await world.write(play)
    assert any("key=? AND player=? AND ticket=?" in step for step in steps), steps
    assert any("<expr>=? AND word=?" in step for step in steps), steps
    assert any("changed>?" in step for step in steps), steps
    assert not [step for step in steps if " AND " not in step and "search_setups" not in step]
