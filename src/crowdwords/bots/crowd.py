"""Brings the bots to a server, and keeps them playing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random, uniform
from typing import TypeVar

from crowdwords.bots.matches import play_matches
from crowdwords.bots.search import PLAYED_AREA, SearchBots
from crowdwords.bots.target import Target, read_target
from crowdwords.bots.wordle import play_wordle
from crowdwords.client import Client, ClientError, Player

log = logging.getLogger(__name__)
T = TypeVar("T")

_ARRIVAL_SECONDS = 0.01
_BOTS_IN_A_MATCH = 4
_LOOK_SECONDS = 1
_WORTH_A_RETRY = ("too_fast", "unavailable", "unreachable")


async def run_crowd(target: Target, size: int) -> None:
    """Plays until it is cancelled. Raises ClientError if it cannot start, or no bot is left."""
    async with Client(target.server) as client, AsyncExitStack() as stack:
        if target.room:
            async with client.wordle(target.room):
                pass  # A wrong address or code is found before any bot is made.
        search_bots = None
        if target.world:
            view = await stack.enter_async_context(client.search(target.world))
            await view.watch(PLAYED_AREA)
            search_bots = SearchBots(view, size)

        async with asyncio.TaskGroup() as bots:
            for number in range(size):
                player = await _with_retries(client.new_player)
                if target.room:
                    bots.create_task(
                        _play_until_sent_away(partial(_vote, client, target.room, player))
                    )
                if target.world and search_bots:
                    search = partial(_search, client, target.world, player, search_bots, number)
                    bots.create_task(_play_until_sent_away(search))
                await asyncio.sleep(_ARRIVAL_SECONDS)
            crowd = "1 bot is" if size == 1 else f"{size} bots are"
            log.info("%s playing at %s", crowd, target.server)
    raise ClientError("sent_away", "No bot is left in the game.")


async def fill_matches(server: str, operator_key: str) -> None:
    """Sends a few bots into each match that is created on the server, until it is cancelled."""

    async def fill(target: Target) -> None:
        with suppress(ClientError):  # The host has deleted the game, or removed them all.
            await run_crowd(target, _BOTS_IN_A_MATCH)

    seen: set[tuple[str, str]] = set()
    async with Client(server) as client, asyncio.TaskGroup() as crowds:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            with suppress(ClientError):  # The next look tries again.
                listed = await client.call("GET", "/api/operator?limit=20", secret=operator_key)
                for game, code in {(each["game"], each["id"]) for each in listed["places"]} - seen:
                    if (await client.call("GET", f"/api/{game}/{code}"))["match"]:
                        crowds.create_task(fill(read_target(f"{server}/{game}/{code}")))
                    seen.add((game, code))


async def _vote(client: Client, code: str, player: Player) -> None:
    async with client.wordle(code, player) as room:
        await play_wordle(room, Random())


async def _search(client: Client, code: str, player: Player, team: SearchBots, number: int) -> None:
    async with client.search(code, player) as world:
        if world.status.get("match"):
            await play_matches(world, Random())
        await team.play(world, number, Random())


async def _play_until_sent_away(play: Callable[[], Awaitable[None]]) -> None:
    try:
        await _with_retries(play)
    except ClientError as error:
        log.warning("A bot has left. %s", error)


async def _with_retries(attempt: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await attempt()
        except ClientError as error:
            if error.code not in _WORTH_A_RETRY:
                raise
            log.warning("%s The bots will join when they can.", error)
            await asyncio.sleep(uniform(1, 3))
