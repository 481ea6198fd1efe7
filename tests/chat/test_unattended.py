"""A stand-in chat plays both games with no host, through a dropped connection and a restart."""

import asyncio
from contextlib import asynccontextmanager

from tests.chat.fake_twitch import FakeTwitch
from tests.search.finding import apart
from tests.search.routes.test_chat import board_of, free_words
from tests.search.worlds import World
from tests.servers import eventually
from tests.wordle.rooms import Room


async def test_a_chat_plays_match_after_match(serve):
    async with FakeTwitch("rooms", "worlds") as twitch:
        server = serve(twitch_url=twitch.url)
        quick = {"vote_seconds": 1, "cooldown_seconds": 0, "match_games": 1}
        room = Room.create(server, words="lemon", twitch_channel="rooms", **quick)
        world = World.create(server, seconds=1, twitch_channel="worlds")

        @asynccontextmanager
        async def overlays():
            paths = f"/ws{room.path}", f"/ws{world.path}"
            async with (
                server.connect(paths[0], max_queue=None),
                server.connect(paths[1], max_queue=None),
            ):
                yield

        def points(game):
            rows = game.get("/standings", period="stream")["players"]
            return sum(row["points"] for row in rows if row["name"] == "Fan")

        async def play_match(number):
            before = points(room), points(world)
            await eventually(lambda: room.now()["match"]["number"] == number)
            await eventually(lambda: world.get()["match"]["number"] == number)
            await eventually(lambda: room.now()["hold"] == "none" and room.now()["ms_left"] == 0)
            await twitch.joined("rooms")
            await twitch.joined("worlds")
            await twitch.say("rooms", "Lemon!", user_id=7, name="Fan")
            for each in apart(free_words(board_of(world)))[:6]:
                await twitch.say("worlds", each["word"], user_id=7, name="Fan")
            await eventually(lambda: all(each.get("/standings")["over"] for each in (room, world)))
            assert points(room) > before[0]
            assert points(world) > before[1]

        async with overlays():
            await play_match(1)
            twitch.drop()
            await play_match(2)
        await asyncio.to_thread(server.restart)
        async with overlays():
            await play_match(3)
        assert world.get()["chat"]["level"] == 3
        await asyncio.to_thread(server.stop)
