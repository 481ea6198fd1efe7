"""A small asyncio client for both games. docs/bots.md shows how to write a bot with it."""

from collections.abc import Mapping
from typing import Any, Self

from crowdwords.client.api import Api, ClientError, Player
from crowdwords.client.daily import DailyPuzzle, DailyWord
from crowdwords.client.hosting import RoomHost, WorldHost
from crowdwords.client.search import World
from crowdwords.client.wordle import Leader, Room, Row, fits
from crowdwords.search.finder import Find, Finder, free_letters
from crowdwords.search.grid import Grid
from crowdwords.search.messages import Outcome, Result
from crowdwords.search.paths import Box, Cell
from crowdwords.wordle.messages import Hold, Reason, State
from crowdwords.words.language import language

__all__ = [
    "Box",
    "Cell",
    "Client",
    "ClientError",
    "DailyPuzzle",
    "DailyWord",
    "Find",
    "Finder",
    "Grid",
    "Hold",
    "Leader",
    "Outcome",
    "Player",
    "Reason",
    "Result",
    "Room",
    "RoomHost",
    "Row",
    "State",
    "World",
    "WorldHost",
    "dictionary",
    "fits",
    "free_letters",
    "unsuitable",
]


def dictionary(code: str = "en") -> Mapping[str, int]:
    """Every playable word of a language, with its tier from 0 (commonest) to 4."""
    return language(code).dictionary


def unsuitable(code: str = "en") -> frozenset[str]:
    """The dictionary's words that do not suit a class."""
    return language(code).unsuitable


class Client(Api):
    """One server, for any number of players. Enter it, and its connections, with `async with`."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def wordle(self, room: str = "main", player: Player | None = None) -> Room:
        """With no player, it only watches."""
        return Room(self, room, player)

    def search(self, world: str = "main", player: Player | None = None) -> World:
        """With no player, it only watches."""
        return World(self, world, player)

    def daily_word(self, player: Player, language: str = "en") -> DailyWord:
        return DailyWord(self, player, language)

    def daily_puzzle(self, player: Player, language: str = "en") -> DailyPuzzle:
        return DailyPuzzle(self, player, language)

    async def create_room(self, *, key: str | None = None, **settings: Any) -> RoomHost:
        """`key` is the operator's, for a server on which nobody else may create."""
        created = await self.call("POST", "/api/wordle", settings, secret=key)
        return RoomHost(self, created["id"], created["host_key"])

    async def create_world(self, *, key: str | None = None, **settings: Any) -> WorldHost:
        created = await self.call("POST", "/api/search", settings, secret=key)
        return WorldHost(self, created["id"], created["host_key"])
