import asyncio
from random import Random

import pytest

from crowdwords.bots.drawing import WordsToDraw
from crowdwords.bots.matches import choose
from crowdwords.bots.search import Seeker
from crowdwords.client import Client, Result


@pytest.mark.parametrize(("code", "words"), [("de", None), ("other", "школа\nкнига\nокно")])
async def test_bots_claim_words_of_the_worlds_language(server, code, words):
    async with Client(server.url) as client:
        player = await client.new_player()
        endless, match = await asyncio.gather(
            *(client.create_world(language=code, words=words, mode=m) for m in ("endless", "match"))
        )
        async with client.search(endless.id, player) as world:
            finds = [Seeker(Random(1), world.language).choose(world.grid, set())]
            if not words:
                finds.append(WordsToDraw(world.language).next_word(world.grid, set())[0])
            for find in finds:
                assert (await world.claim(find.x, find.y, find.steps)).result is Result.CLAIMED
        async with client.search(match.id, player) as world:
            await world.until(lambda: world.board)
            letters = world.free_letters_on_board()
            find = choose(letters, Random(1), world.language, world.grid.spec.words)
            assert (await world.claim(find.x, find.y, find.steps)).result is Result.CLAIMED
