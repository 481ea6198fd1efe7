"""All the worlds of one process."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection

from crowdwords.chat import ChatSource
from crowdwords.errors import Unavailable
from crowdwords.places import MAIN, Access, Place, Registry, lessons
from crowdwords.search import boards
from crowdwords.search.grid import GridSpec
from crowdwords.search.live.claim_queue import ClaimQueue
from crowdwords.search.live.sockets import RevisionPoller, WorldSockets
from crowdwords.search.live.world import OpenWorld, StoredStatus, read_status
from crowdwords.search.records import matches, moderation, worlds
from crowdwords.search.records.matches import WorldMatch
from crowdwords.search.rules import WordChecker
from crowdwords.search.seeds import GridChooser
from crowdwords.services import Services
from crowdwords.tasks import spawn
from crowdwords.words.language import Language, language
from crowdwords.words.reader import WordList
from crowdwords.words.rows import rude_pattern


class Worlds:
    def __init__(self, services: Services, twitch: ChatSource) -> None:
        self._services = services
        self._twitch = twitch
        self.claim_queue = ClaimQueue(services.database, services.budget)
        self._poller = RevisionPoller(services.database)
        self._grids = GridChooser()
        self._purging = spawn(self._purge())  # An earlier process may have left some.
        self.registry = Registry("search", services.places, self._load)
        services.places.before_ban["search"] = moderation.dismiss_reports_of

    async def open(self, typed_id: str) -> OpenWorld:
        """Returns the world, loading it if need be. Raises Refusal if it cannot."""
        return (await self.registry.open(typed_id)).world

    async def create(
        self,
        settings: Mapping[str, object],
        listed: WordList,
        strict: bool = False,
        match: WorldMatch | None = None,
    ) -> tuple[Place, str]:
        """Returns it with its host's key. Without a `match`, it is endless."""
        spoken = await loaded(language(listed.language, listed.alphabet))
        if match:
            grid = GridSpec.create(0, listed.words, spoken)
        else:
            grid = await self._grids.choose(spoken, listed.words)

        def add_world(connection: Connection, place: Place) -> None:
            worlds.create(connection, place.key, grid, listed.clues, strict, listed.spellings)
            lessons.set_list(connection, place.key, listed, time.time())
            if match:
                matches.create(connection, place.key, match)

        return await self._services.places.create("search", settings, add_world)

    async def delete(self, place: Place) -> None:
        await self._services.places.delete(place)
        self._purging.cancel()
        self._purging = spawn(self._purge())

    def close(self) -> None:
        self._purging.cancel()
        self._poller.close()
        self.registry.close()

    async def _load(self, access: Access) -> WorldSockets:
        spoken = await loaded(access.place.spoken)
        stored = await self._services.database.read(_read_world, access.place.key, spoken)
        world = OpenWorld(self._services, access, *stored)
        try:
            if world.match:
                await world.match.refresh()
        except BaseException:
            world.close()
            raise
        return WorldSockets(self._services, self.claim_queue, self._poller, world, self._twitch)

    async def _purge(self) -> None:
        with suppress(Unavailable):  # The next deletion or start takes it up again.
            while await self._services.database.write(worlds.purge_some):
                await asyncio.sleep(0.01)


@asynccontextmanager
async def open_worlds(services: Services, twitch: ChatSource) -> AsyncIterator[Worlds]:
    main = await services.places.find("search", MAIN)
    spoken = await loaded(main.spoken)
    if not await services.database.read(worlds.revisions, [main.key]):
        await services.database.write(
            worlds.create, main.key, await GridChooser().choose(spoken), {}
        )
    opened = Worlds(services, twitch)
    try:
        yield opened
    finally:
        opened.close()


async def loaded(spoken: Language) -> Language:
    """Returns the language once all that the word search needs of it is in memory."""

    def load() -> None:
        spoken.load()
        rude_pattern(spoken)
        boards.common_words(spoken)

    await asyncio.to_thread(load)
    return spoken


def _read_world(
    connection: Connection, key: int, spoken: Language
) -> tuple[WordChecker, StoredStatus, WorldMatch | None]:
    checker = WordChecker(worlds.read_grid(connection, key), spoken)
    return checker, read_status(connection, key), matches.find(connection, key)
