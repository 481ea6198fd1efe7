"""One suite for SQLite and PostgreSQL."""

import asyncio
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import insert, select, text, update

from crowdwords.app import open_database
from crowdwords.errors import SetupError, Unavailable
from crowdwords.settings import Settings
from crowdwords.storage import Batcher, metadata
from crowdwords.storage.schema import is_current
from crowdwords.storage.secrets import read_secret
from crowdwords.storage.tables import secrets


@pytest.mark.filterwarnings("ignore:.*expression-based index")
async def test_the_migrations_build_the_declared_tables(services):
    differences = await services.database.read(
        lambda link: compare_metadata(MigrationContext.configure(link), metadata)
    )
    assert differences == []
    assert await services.database.read(is_current)


async def test_an_exception_rolls_back(services):
    def fail(connection):
        connection.execute(insert(secrets).values(name="half", value="done"))
        raise KeyError

    with pytest.raises(KeyError):
        await services.database.write(fail)
    assert "half" not in await services.database.read(lambda c: c.scalars(select(secrets)).all())


async def test_a_read_sees_one_moment(services):
    began, written = threading.Event(), threading.Event()

    def read_twice(connection):
        first = read_secret(connection, "tokens")
        began.set()
        written.wait(30)
        return first == read_secret(connection, "tokens")

    reading = asyncio.ensure_future(services.database.read(read_twice))
    await asyncio.to_thread(began.wait, 30)
    await services.database.write(lambda link: link.execute(update(secrets).values(value="new")))
    written.set()
    assert await reading


def test_secrets_are_made_once_and_a_newer_schema_is_refused(storage):
    with open_database(storage) as database, database.engines.writing.begin() as connection:
        secret = read_secret(connection, "tokens")
    with open_database(storage) as database, database.engines.writing.begin() as connection:
        assert read_secret(connection, "tokens") == secret
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer Crowdwords"), open_database(storage):
        pass


async def test_postgresql_deadlocks_are_retried(postgres):
    both_hold_one, one_holds_both = threading.Barrier(2), threading.Event()
    tries = []

    def lock(connection, *names):
        tries.append(names)
        if len(tries) > 2:
            one_holds_both.wait(30)  # Or the retry could overtake the winner, and deadlock again.
        for name in names:
            connection.execute(update(secrets).where(secrets.c.name == name).values(value=name))
            if name == names[0] and len(tries) <= 2:
                both_hold_one.wait(30)
        one_holds_both.set()

    with open_database(Settings(database=postgres.new_database())) as database:
        await asyncio.gather(
            database.write(lock, "tokens", "operator"), database.write(lock, "operator", "tokens")
        )
    assert len(tries) == 3


async def test_a_postgresql_restart_costs_only_the_calls_made_meanwhile(postgres):
    with open_database(Settings(database=postgres.new_database())) as database:
        postgres.stop()
        try:
            with pytest.raises(Unavailable):
                await database.read(read_secret, "tokens")
        finally:
            postgres.start()
        assert await database.read(read_secret, "tokens")
        postgres.stop()
        postgres.start()
        assert await database.read(read_secret, "tokens")


async def test_a_batcher_groups_items_and_outlives_a_failure():
    groups = []

    async def commit(items):
        groups.append(items)
        if 0 in items:
            raise Unavailable("down")
        return [item * 2 for item in items]

    batcher = Batcher(commit, most=3)
    outcomes = await asyncio.gather(*map(batcher.submit, range(5)), return_exceptions=True)
    assert groups == [[0, 1, 2], [3, 4]]
    assert [type(each) for each in outcomes[:3]] == [Unavailable] * 3
    assert outcomes[3:] == [6, 8]


async def test_a_writer_that_freezes_on_postgresql_loses_its_locks(postgres):
    locked, thawed = threading.Event(), threading.Event()

    def write(connection, value):
        connection.execute(update(secrets).values(value=value))
        if not locked.is_set():
            locked.set()
            thawed.wait(60)

    with open_database(Settings(database=postgres.new_database())) as database:
        frozen = asyncio.ensure_future(database.write(write, "stale"))
        await asyncio.to_thread(locked.wait, 30)
        await database.write(write, "fresh")
        thawed.set()
        with pytest.raises(Unavailable):
            await frozen
        assert await database.read(read_secret, "tokens") == "fresh"


async def test_a_database_that_has_turned_read_only_is_unavailable(postgres):
    def write(connection):
        connection.execute(text("SET TRANSACTION READ ONLY"))
        connection.execute(update(secrets).values(value="new"))

    with open_database(Settings(database=postgres.new_database())) as database:
        with pytest.raises(Unavailable):
            await database.write(write)
        assert await database.write(read_secret, "tokens")
