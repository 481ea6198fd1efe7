"""A world in a real database, with no server around it."""

from msgspec.structs import replace

from crowdwords.search.grid import GridSpec
from crowdwords.search.paths import Box, pack_steps
from crowdwords.search.records import worlds
from crowdwords.search.records.claims import store_claims
from crowdwords.search.rules import WordChecker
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

    async def claim(self, words, player=2):
        return await self.write(store_claims, self.ref, [self.attempt(w, player) for w in words], 0)
