"""A world that is open in this process: it keeps its status, and publishes its changes."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import msgspec
from sqlalchemy import Connection

from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import MAIN, Access
from crowdwords.search.chunks import cell_key, chunk_key
from crowdwords.search.grid import GridSpec
from crowdwords.search.live.match import LiveMatch
from crowdwords.search.live.presence import Presence
from crowdwords.search.live.puzzle import LivePuzzle
from crowdwords.search.live.watching import chunk_subject
from crowdwords.search.messages import Changes, Claim
from crowdwords.search.overview import TileRedrawer
from crowdwords.search.paths import trace
from crowdwords.search.records import checklist, finds, moderation, worlds
from crowdwords.search.records.finds import totals_of
from crowdwords.search.records.matches import WorldMatch
from crowdwords.search.records.tables import ErasureRecord, WorldRecord
from crowdwords.search.records.worlds import WorldRef
from crowdwords.search.rules import Attempt, NotAWord, WordChecker
from crowdwords.search.views import Find, Progress, WorldStatus
from crowdwords.services import Services
from crowdwords.tasks import spawn, weakly

Args = ParamSpec("Args")
Answer = TypeVar("Answer")
_RECENT = 5
_CHECKLISTS_KEPT = 4
_SECONDS_BEFORE_RESUMING = 2
_CHECKLIST_BYTES_KEPT = 1_000_000


class StoredStatus(NamedTuple):
    row: WorldRecord
    recent: list[Find]
    has_hidden: bool


def read_status(connection: Connection, world: int) -> StoredStatus:
    row, recent = worlds.read(connection, world), finds.newest(connection, world, _RECENT)
    return StoredStatus(row, recent, moderation.has_hidden(connection, world))


def _checklist_json(
    connection: Connection, world: int, words: Sequence[str], since: int, names: bool
) -> bytes:
    return msgspec.json.encode(checklist.read(connection, world, words, since, names))


class OpenWorld:
    """WorldSockets sets `on_change`, which is called when `status` may have changed."""

    def __init__(
        self,
        services: Services,
        access: Access,
        checker: WordChecker,
        state: StoredStatus,
        match: WorldMatch | None,
    ) -> None:
        self.key = access.place.key
        is_puzzle = bool(match and match.puzzle)
        self.ref = WorldRef(self.key, checker.listed, bool(match), checker.language, is_puzzle)
        self.puzzle = LivePuzzle(services, access, self.ref) if is_puzzle else None
        self.match: LiveMatch[Any] | None = self.puzzle
        if match:
            self.match = self.puzzle or LiveMatch(services, access, self.ref)
            self.match.on_list = self._adopt_list
            checker.spell = self.match.spell
        self.access = access
        self.checker = checker
        self.state = state
        self.redrawer = TileRedrawer(services.database, self.key)
        self.presence = Presence(services.bus, self.key, weakly(self.refresh_soon))
        self.on_change: Callable[[], None] = lambda: None
        self._services = services
        self._names_version = access.place.revision
        self._checklists: dict[tuple[int, ...], bytes] = {}
        self._building_checklist = asyncio.Lock()
        self._removing = asyncio.Lock()
        self._resuming: asyncio.Task[None] | None = None
        access.connected = self.presence.here.keys
        if state.has_hidden:
            self._resume_erasing()

    def status(self) -> WorldStatus:
        """Returns the status as it was at the last `refresh`."""
        (row, recent, _), place, listed = self.state, self.access.place, len(self.checker.listed)
        return WorldStatus(
            id=place.id,
            title=place.title,
            language=place.language,
            epoch=row.epoch,
            frozen=row.frozen,
            locked=place.locked,
            nicknames=place.nicknames,
            hide_code=place.hide_code,
            strict_words=row.strict_words,
            teams=place.teams,
            match=self.match.clock() if self.match else None,
            chat=self.match.chat() if self.match else None,
            puzzle=self.puzzle.settings() if self.puzzle else None,
            names_version=place.revision,
            players=self.presence.count(),
            moderated=row.moderated,
            bonuses_moved=row.bonuses_moved,
            reports=row.reports,
            reports_version=row.reports_version,
            totals=totals_of(row),
            checklist=Progress(row.ticked, listed, row.checklist_version) if listed else None,
            recent=[] if self.puzzle else recent,
        )

    async def spellings(self) -> dict[str, str]:
        """How to show each word that is known to be written otherwise than it is played."""
        language, hosts = self.checker.language, await self.read(worlds.read_spellings)
        planets = {word: shown for word, shown in language.planets.items() if word != shown}
        # A host who wrote "papa" does not mean "papá".
        usual = {**language.spellings, **planets}.items()
        return {word: shown for word, shown in usual if word not in self.checker.listed} | hosts

    async def refresh(self) -> None:
        if self.match:
            await self.match.refresh()
        names_version, state = self.access.place.revision, await self.read(read_status)
        if (state.row.revision, names_version) > (self.state.row.revision, self._names_version):
            self._names_version = names_version
            if state.row.moderated != self.state.row.moderated:
                self.redrawer.mark_outdated()
            self.state = state
        if state.has_hidden:
            self._resume_erasing()

    def refresh_soon(self) -> None:
        spawn(self._refresh_and_tell())

    async def announce(self) -> None:
        """Shows every viewer on every process what the host has just done."""
        self.presence.announce(refresh=True)
        await self._refresh_and_tell()

    async def checklist_json(self, since: int, names: bool) -> bytes:
        """Returns the checklist. All viewers ask after each find, so recent replies are kept."""
        version = (await self.read(worlds.read)).checklist_version
        asked, kept = (version, self.access.place.revision, since, names), self._checklists
        async with self._building_checklist:
            if asked not in kept:
                words = self.checker.grid.spec.words
                kept[asked] = await self.read(_checklist_json, words, since, names)
                while len(kept) > _CHECKLISTS_KEPT or (
                    len(kept) > 1 and sum(map(len, kept.values())) > _CHECKLIST_BYTES_KEPT
                ):
                    del kept[next(iter(kept))]
            return kept[asked]

    async def read(
        self,
        work: Callable[Concatenate[Connection, int, Args], Answer],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Answer:
        return await self._services.database.read(work, self.key, *args, **kwargs)

    async def write(
        self,
        work: Callable[Concatenate[Connection, int, Args], Answer],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Answer:
        return await self._services.database.write(work, self.key, *args, **kwargs)

    async def change_claims(
        self,
        work: Callable[Concatenate[Connection, WorldRef, Args], tuple[Answer, list[Changes]]],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Answer:
        """Runs a write that adds or removes claims, and publishes its changes."""
        answer, changes = await self._services.database.write(work, self.ref, *args, **kwargs)
        for each in changes:  # An undo can bring thousands of words to each of many chunks.
            self.publish([each])
            await asyncio.sleep(0)
        return answer

    async def erase(self, target: moderation.Target) -> ErasureRecord | None:
        """Returns None if there was nothing to erase."""
        hide, now = moderation.hide_some, int(time.time())
        try:
            so_far = await self.change_claims(hide, target, moderation.Hiding(), now)
            while so_far.start is not None:
                so_far = await self.change_claims(hide, target, so_far, now)
            await self._remove_hidden()
        except Unavailable:
            self._resume_erasing()
            raise
        await self.announce()
        return await self.read(moderation.read_erasure, so_far.erasure) if so_far.erasure else None

    async def undo(self, erasure: int) -> ErasureRecord:
        await self._remove_hidden()
        await self.read(moderation.check_undoable, erasure)
        row, after = await self.change_claims(moderation.restore, erasure, 0)
        while after is not None:
            row, after = await self.change_claims(moderation.restore, erasure, after)
        await self.announce()
        return row

    def publish(self, changes: Sequence[Changes]) -> None:
        for each in () if self.puzzle else changes:
            subject = chunk_subject(self.key, chunk_key(each.cx, each.cy))
            self._services.bus.publish(subject, each.encode())
        if changes:
            self._note_change()

    def within_limits(self, player: int, address: str | None) -> bool:
        """Counts one claim, or the like, against a player and against their address in `main`."""
        limits = self._services.limits
        counted = address if self.access.place.id == MAIN else None
        return limits.claims.allow(player) and limits.address_claims.allow(counted)

    def check(self, address: str | None, player: int, claim: Claim) -> Attempt:
        """Checks a claim's word, and counts it as a guess at the host's list. May raise TooMuch."""
        x, y, shape, retry_id = claim.x, claim.y, claim.shape, claim.id
        if self.puzzle:  # Its word is read as it is stored, from the player's own board.
            trace(x, y, shape)
            return Attempt(cell_key(x, y), shape, "", player, retry_id, worth=0, achievements=0)
        guess = self._services.budget.guess
        try:
            attempt = self.checker.check(x, y, shape, player, retry_id, self.state.row.strict_words)
        except NotAWord:
            if self.checker.listed:
                guess(address, player, self.key, listed=False)
            raise
        if attempt.word not in self.checker.language.dictionary:
            guess(address, player, self.key, listed=True)
        return msgspec.structs.replace(attempt, ink=claim.ink, hinted=claim.hinted)

    def close(self) -> None:
        self.on_change = lambda: None
        self.redrawer.close()
        self.presence.close()
        if self._resuming:
            self._resuming.cancel()
        if self.match:
            self.match.close()

    def _note_change(self) -> None:
        self.redrawer.note_change()
        if self.match:
            self.match.tell_others()

    async def _remove_hidden(self) -> None:
        async with self._removing:
            more = await self.read(moderation.has_hidden)
            while more:
                more = await self.change_claims(moderation.remove_some)
                self._note_change()

    def _resume_erasing(self) -> None:
        """Soon removes what is still hidden, in case whoever hid it has failed or stopped."""

        async def resume() -> None:
            while True:
                await asyncio.sleep(_SECONDS_BEFORE_RESUMING)
                with suppress(Unavailable):
                    await self._remove_hidden()
                    break
            await self.announce()

        if not self._resuming or self._resuming.done():
            self._resuming = spawn(resume())

    def _adopt_list(self, world: WorldRef, grid: GridSpec) -> None:
        assert self.match
        self.ref = world
        self.checker = WordChecker(grid, world.language, self.match.state.earlier_words)
        self.checker.spell = self.match.spell

    async def _refresh_and_tell(self) -> None:
        with suppress(Refusal):  # The next poll tries again.
            await self.refresh()
            self.on_change()
