"""Finds, creates and changes places, and keeps every process's doors up to date."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from crowdwords.bus import Bus, Unsubscribe
from crowdwords.errors import Refusal
from crowdwords.places import guests, store
from crowdwords.places.access import Access
from crowdwords.places.codes import read_code
from crowdwords.places.store import MAIN, Game, Place, not_found
from crowdwords.players.host_keys import hash_key, key_matches, new_host_key
from crowdwords.storage import Database
from crowdwords.storage.secrets import read_secret
from crowdwords.tasks import spawn

Result = TypeVar("Result")
_CHECK_SECONDS = 2


class Places:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._watched: dict[int, tuple[Access, Unsubscribe]] = {}
        self._changes = 0
        self._checking = spawn(self._check_for_lost_news()) if bus.shared else None

    async def find(self, game: Game | None, typed_id: str) -> Place:
        place_id = read_code(typed_id)
        place = await self._database.read(store.find, game, place_id) if place_id else None
        if place is None:
            raise not_found(game)
        return place

    async def authorize(self, game: Game, typed_id: str, key: str | None) -> Place:
        """The place, if `key` is its host's or the operator's."""
        if not key:
            raise Refusal(401, "no_key", "This needs the host's key.")
        place = await self.find(game, typed_id)
        if not key_matches(key, place.host_key_hash) and not await self.is_operator(key):
            raise Refusal(403, "wrong_key", "That is not this game's host key.")
        return place

    async def is_operator(self, key: str | None) -> bool:
        if not key:
            return False
        return key_matches(key, hash_key(await self._database.read(read_secret, "operator")))

    async def create(
        self, game: Game, title: str, furnish: Callable[[Connection, Place], None]
    ) -> tuple[Place, str]:
        """Returns the host's key too. `furnish` adds the game's rows, in the same transaction."""
        host_key = new_host_key()

        def add(connection: Connection) -> Place:
            place = store.add(connection, game, title, hash_key(host_key))
            furnish(connection, place)
            return place

        return await self._database.write(add), host_key

    async def rename(self, place: Place, title: str) -> None:
        await self.change(place, lambda connection: store.revise(connection, place, title=title))

    async def delete(self, place: Place) -> None:
        """Rows that refer to the place go with it."""
        if place.id == MAIN:
            raise Refusal(409, "permanent", "The main game cannot be deleted.")
        await self.change(place, lambda connection: store.remove(connection, place))

    async def change(self, place: Place, work: Callable[[Connection], Result]) -> Result:
        """Runs a write that calls `store.revise`. This process's access knows before it returns."""
        result = await self._database.write(work)
        self._changes += 1
        if self._bus.shared:
            self._bus.publish(_subject(place), b"")
        await self._refresh(place.key)
        return result

    async def watch_access(self, game: Game, place_id: str) -> Access:
        """One at a time for each place; `unwatch_access` it afterwards."""
        changes = self._changes
        found = await self._database.read(_read_access, game, place_id)
        if found is None:
            raise not_found(game)
        access = Access(*found)
        key = access.place.key
        unsubscribe = self._bus.subscribe(_subject(access.place), lambda _: self._refresh_soon(key))
        self._watched[key] = access, unsubscribe
        if changes != self._changes:
            await self._refresh(key)
        return access

    def unwatch_access(self, access: Access) -> None:
        _, unsubscribe = self._watched.pop(access.place.key)
        unsubscribe()

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()

    def _refresh_soon(self, key: int) -> None:
        spawn(self._refresh(key))

    async def _refresh(self, key: int) -> None:
        if key not in self._watched:
            return
        access, _ = self._watched[key]
        try:
            found = await self._database.read(_read_access, access.place.game, access.place.id)
            if found is None:
                access.gone = True
                access.on_change()
            elif found[0].revision >= access.place.revision:
                await self._update(access, *found)
        except Refusal:  # The database is down, or the place has just gone.
            asyncio.get_running_loop().call_later(1, self._refresh_soon, key)

    async def _update(
        self, access: Access, place: Place, banned: set[int], known: set[int]
    ) -> None:
        strangers = access.insiders() - known if place.locked else set()
        access.place, access.banned, access.known = place, banned, known | strangers
        access.on_change()
        if strangers:
            await self.change(place, lambda link: guests.make_known(link, place, strangers))

    async def _check_for_lost_news(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            with suppress(Refusal):
                doors = [access for access, _ in self._watched.values() if not access.gone]
                keys = [access.place.key for access in doors]
                stored = await self._database.read(store.revisions, keys)
                for access in doors:
                    if stored.get(access.place.key) != access.place.revision:
                        self._refresh_soon(access.place.key)


def _subject(place: Place) -> str:
    return f"place.{place.key}"


def _read_access(
    connection: Connection, game: Game, place_id: str
) -> tuple[Place, set[int], set[int]] | None:
    place = store.find(connection, game, place_id)
    return place and (place, *guests.banned_and_known(connection, place))
