"""Finds, creates and changes places, and tells every process of the changes."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from crowdwords.bus import Bus, Unsubscribe
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import participants, store
from crowdwords.places.access import Access, StoredAccess
from crowdwords.places.codes import read_code
from crowdwords.places.participants import Participant
from crowdwords.places.store import MAIN, Game, Place, not_found
from crowdwords.players.host_keys import hash_key, key_matches, new_host_key
from crowdwords.players.limits import Budget, Cost
from crowdwords.storage import Batcher, Database
from crowdwords.storage.secrets import read_secret
from crowdwords.tasks import spawn
from crowdwords.text import t

Result = TypeVar("Result")
_CHECK_SECONDS = 2


class Places:
    def __init__(self, database: Database, bus: Bus, budget: Budget) -> None:
        self.budget = budget
        self._database = database
        self._bus = bus
        self._watched: dict[int, tuple[Access, Unsubscribe]] = {}
        self._changes = 0
        self.before_ban: dict[Game, Callable[[Connection, int, int], None]] = {}
        """What a game does in a ban's transaction, given the place's key and the participant."""
        self._nothing_to_store = asyncio.Future[None]()
        self._nothing_to_store.set_result(None)
        self._joined = Batcher(self._store_joined, most=2000, pause=0.05)
        self._checking = spawn(self._check_for_missed_changes()) if bus.shared else None

    async def find(self, game: Game | None, typed_id: str) -> Place:
        place_id = read_code(typed_id)
        place = await self._database.read(store.find, game, place_id) if place_id else None
        if place is None:
            raise not_found(game)
        return place

    async def authorize(self, game: Game, typed_id: str, key: str | None) -> Place:
        """The place, if `key` is its host's or the operator's."""
        if not key:
            raise Refusal(401, "no_key", t("This needs the host's key."))
        place = await self.find(game, typed_id)
        if not await self.is_host(place, key):
            raise Refusal(403, "wrong_key", t("That is not this game's host key."))
        return place

    async def is_host(self, place: Place, key: str) -> bool:
        return key_matches(key, place.host_key_hash) or await self.is_operator(key)

    async def is_operator(self, key: str | None) -> bool:
        if not key:
            return False
        return key_matches(key, hash_key(await self._database.read(read_secret, "operator")))

    async def create(
        self,
        game: Game,
        settings: Mapping[str, object],
        add_game: Callable[[Connection, Place], None],
    ) -> tuple[Place, str]:
        """Returns the host's key too. `add_game` stores the rest, in the same transaction."""
        host_key = new_host_key()

        def add(connection: Connection) -> Place:
            place = store.add(connection, game, hash_key(host_key), **settings)
            add_game(connection, place)
            return place

        return await self._database.write(add), host_key

    async def configure(self, place: Place, settings: Mapping[str, object]) -> None:
        """Changes the title, the lock, or another setting that both games have."""

        dealt_by = {"teams": place.teams, "chat_team": place.chat_team}

        def revise(connection: Connection) -> None:
            store.revise(connection, place, **settings)
            if any(settings.get(each, now) != now for each, now in dealt_by.items()):
                participants.fill_teams(connection, place, afresh=True)

        if settings:
            await self.change(place, revise)

    def add_participant(self, place: Place, participant: Participant) -> asyncio.Future[None]:
        """Stores them in the background, with a team if there are teams.

        The future never fails for want of a database.
        """
        return self._joined.submit((place, participant))

    async def delete(self, place: Place) -> None:
        """Rows that refer to the place go with it."""
        if place.id == MAIN:
            raise Refusal(409, "permanent", t("The main game cannot be deleted."))
        while await self._database.write(store.remove_some, place):
            pass
        await self.change(place, lambda connection: store.remove(connection, place))

    async def change(self, place: Place, work: Callable[[Connection], Result]) -> Result:
        """Runs a write that calls `store.revise`. This process's Access has heard on return."""
        result = await self._database.write(work)
        self._changes += 1
        if self._bus.shared:
            self._bus.publish(_subject(place), b"")
        await self._refresh(place.key)
        return result

    async def watch_access(self, game: Game, place_id: str) -> Access:
        """A place has one Access at a time, which must be given to `unwatch_access` later."""
        changes = self._changes
        found = await self._database.read(_read_access, game, place_id)
        if found is None:
            raise not_found(game)
        access = Access(found, self._store_arrival)
        key = access.place.key
        unsubscribe = self._bus.subscribe(_subject(access.place), lambda _: self._refresh_soon(key))
        self._watched[key] = access, unsubscribe
        if changes != self._changes:
            await self._refresh(key)
        return access

    def unwatch_access(self, access: Access) -> None:
        _, unsubscribe = self._watched.pop(access.place.key)
        unsubscribe()
        access.connected, access.on_change = tuple, lambda: None

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()

    def _store_arrival(self, place: Place, player: int, address: str | None) -> Awaitable[None]:
        if place.id == MAIN and not place.teams:
            return self._nothing_to_store
        self.budget.store(address, Cost.PARTICIPANT)
        return self.add_participant(place, Participant(player))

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
            elif found.place.revision >= access.place.revision:
                await self._update(access, found)
        except Refusal:  # The database is down, or the place has just gone.
            asyncio.get_running_loop().call_later(1, self._refresh_soon, key)

    async def _update(self, access: Access, stored: StoredAccess) -> None:
        place, banned, known, access.teams = stored
        unstored = access.recent_players() - known if place.locked else set()
        access.place, access.banned, access.known = place, banned, known | unstored
        access.on_change()
        # Some may have been connected, but not yet stored, when the teams were made.
        if place.teams and not self._database.disk.full:
            for player in filter(access.needs_team, access.connected()):
                self.add_participant(place, Participant(player))

        def store_them(connection: Connection) -> None:
            store.revise(connection, place)
            participants.add_browsers(connection, place.key, unstored)

        if unstored:
            await self.change(place, store_them)

    async def _store_joined(self, joined: list[tuple[Place, Participant]]) -> list[None]:
        with suppress(Unavailable):  # Play goes on, and they are stored when they next come.
            if not self._database.disk.full:
                await self._database.write(participants.add, [(p.key, who) for p, who in joined])
        for place in {place.key: place for place, who in joined if who.removed}.values():
            with suppress(Refusal):  # Their name may be on every process's screens.
                await self.change(place, partial(store.revise, place=place))
        unfilled = {place.key: place for place, who in joined if place.teams and not who.team}
        for place in unfilled.values():
            with suppress(Refusal):
                await self.change(place, partial(participants.fill_teams, place=place))
        return [None] * len(joined)

    async def _check_for_missed_changes(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            with suppress(Refusal):
                watched = [access for access, _ in self._watched.values() if not access.gone]
                keys = [access.place.key for access in watched]
                stored = await self._database.read(store.revisions, keys)
                for access in watched:
                    if stored.get(access.place.key) != access.place.revision:
                        self._refresh_soon(access.place.key)


def _subject(place: Place) -> str:
    return f"place.{place.key}"


def _read_access(connection: Connection, game: Game, place_id: str) -> StoredAccess | None:
    place = store.find(connection, game, place_id)
    if place is None:
        return None
    return StoredAccess(
        place,
        banned={each.id for each in participants.bans(connection, place.key)},
        known=participants.stored_ids(connection, place.key) if place.locked else set(),
        teams=participants.teams(connection, place.key) if place.teams else {},
    )
