"""A world in a real database, with no server around it."""

from msgspec.structs import replace
from sqlalchemy import select

from crowdwords.places.tables import places
from crowdwords.search.chunks import cell_key
from crowdwords.search.grid import GridSpec
from crowdwords.search.paths import Box, pack_steps
from crowdwords.search.records import moderation, worlds
from crowdwords.search.records.bulk import CLAIMS
from crowdwords.search.records.claims import store_claims
from crowdwords.search.records.tables import ClaimRecord
from crowdwords.search.rules import WordChecker
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from crowdwords.words.language import ENGLISH
from tests.search.finding import Letters
from tests.search.worlds import everyday_words


class StoredWorld:
    checker = WordChecker(GridSpec.create(7, ["tea", "quiz"]), ENGLISH)

    def __init__(self, services, place):
        self.services, self.place = services, place
        self.read, self.write = services.database.read, services.database.write
        self.key, self.ref = place.key, worlds.WorldRef(place.key, self.checker.listed)
        letters = Letters(self.checker.grid.rows(Box(-12, -12, 24, 24)), -12, -12)
        self.words = list(letters.find("quiz", *everyday_words()))

    def attempt(self, found, player=2, retry_id=0, **ink_or_hinted):
        path = found["x"], found["y"], pack_steps(found["steps"])
        return replace(self.checker.check(*path, player, retry_id), **ink_or_hinted)

    async def hide(self, target):
        """Returns the erasure, if it found anything, and the changes for viewers."""
        so_far, changes = await self.write(
            moderation.hide_some, self.ref, target, moderation.Hiding(), 0
        )
        while so_far.start is not None:
            so_far, more = await self.write(moderation.hide_some, self.ref, target, so_far, 0)
            changes += more
        return so_far.erasure, changes

    async def remove_hidden(self):
        more, changes = True, []
        while more:
            more, some = await self.write(moderation.remove_some, self.ref)
            changes += some
        return changes

    async def undo(self, erasure):
        after, changes = 0, []
        while after is not None:
            (_, after), some = await self.write(moderation.restore, self.ref, erasure, after)
            changes += some
        return changes

    async def claim(self, words, player=2):
        return await self.write(store_claims, self.ref, [self.attempt(w, player) for w in words], 0)


def insert_claims(world, paths):
    """Writes each x, y and shape straight into a server's table of claims, with no rule applied."""
    rows = [
        ClaimRecord(cell_key(x, y), shape, "tea", 2, 0, 1, serial=serial)
        for serial, (x, y, shape) in enumerate(paths, 1)
    ]
    settings = Settings(data=world.server.data, database=world.server.options.get("database"))
    with attach_database(settings) as database, database.engines.writing.begin() as connection:
        key = connection.scalar(select(places.c.key).where(places.c.id == world.id))
        CLAIMS.add(connection, key, rows)
        with worlds.changing(connection, key) as row:
            row.serial = len(rows)
