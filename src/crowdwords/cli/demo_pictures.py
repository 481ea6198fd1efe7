"""Gives the demo finished pictures, which its bots would take minutes to paint."""

import time

from msgspec.structs import replace

from crowdwords.bots.drawing import pictures, plan
from crowdwords.client import Client
from crowdwords.places import MAIN, store
from crowdwords.players.tokens import new_player
from crowdwords.search.paths import pack_steps
from crowdwords.search.records.claims import store_claims
from crowdwords.search.records.worlds import WorldRef
from crowdwords.search.rules import WordChecker
from crowdwords.storage import Database

_FINISHED = 4


async def paint_first_pictures(server: str, database: Database) -> None:
    """Stores a bot's claims beside a running server, which finds them when it next polls."""
    async with Client(server) as client, client.search(MAIN) as world:
        painter, grid, language = new_player(bot=True), world.grid, world.language
    place = await database.read(store.find, "search", MAIN)
    assert place is not None
    checker = WordChecker(grid.spec, language)
    for picture in pictures()[:_FINISHED]:
        attempts = [
            replace(checker.check(f.x, f.y, pack_steps(f.steps), painter), ink=ink, hinted=True)
            for f, ink in plan(picture, grid, set(), language)
        ]
        await database.write(store_claims, WorldRef(place.key), attempts, int(time.time()))
