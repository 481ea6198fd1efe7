"""A player's or a spectator's view of an Infinite Word Search world."""

import secrets
from collections.abc import Sequence
from itertools import repeat
from typing import Any
from urllib.parse import quote

import msgspec

from crowdwords.client.api import Api, Player
from crowdwords.client.connection import Connection
from crowdwords.search import messages
from crowdwords.search.chunks import CELL_BITS, SIDE, cell_at, chunk_key
from crowdwords.search.grid import Grid, GridSpec
from crowdwords.search.paths import Box, Cell, pack_steps, trace
from crowdwords.words.language import Language, language

Chunk = tuple[int, int]


class World(Connection):
    grid: Grid
    """Computes any letters, with no call to the server."""
    language: Language
    """The world's language, with its `alphabet`, `dictionary` and `fold(text)`."""
    status: dict[str, Any]
    """The latest Status message: players, totals, recent finds and so on."""

    def __init__(self, api: Api, world: str, player: Player | None) -> None:
        super().__init__(api, f"/ws/search/{world}", player)
        self.taken: set[Cell] = set()
        """The cells of all words that start in the watched chunks."""
        self.inks: dict[Cell, int] = {}
        """The ink of each of those cells whose word has one."""
        self.board: dict[str, Any] | None = None
        """In a match or a puzzle, the board that this player is on."""
        self._world = world
        self._epoch = ""
        self._watched: set[Chunk] = set()
        self._paths: dict[Chunk, dict[int, list[Cell]]] = {}
        self._versions: dict[Chunk, int] = {}
        self._next_inks: Sequence[int] = ()
        self._claims: dict[int, messages.Claim] = {}
        self._outcomes: dict[int, messages.Outcome] = {}

    async def watch(self, box: Box) -> None:
        """Keeps `taken` current for this box, in place of the last one, and waits until it is."""
        starts = box.within_reach()
        columns = range(starts.x // SIDE, starts.right // SIDE + 1)
        rows = range(starts.y // SIDE, starts.bottom // SIDE + 1)
        if len(columns) * len(rows) > messages.MOST_WATCHED:
            raise ValueError(f"A socket watches at most {messages.MOST_WATCHED} chunks.")
        wanted = {(cx, cy) for cx in columns for cy in rows}
        dropped, added = sorted(self._watched - wanted), sorted(wanted - self._watched)
        self._watched = wanted
        for chunk in dropped:
            self._forget(chunk)
        for batch in _batches(dropped, messages.UNWATCHES_PER_MESSAGE):
            await self._send(messages.Unwatch(batch).encode())
        await self._ask_for(added)
        await self.until(lambda: self._watched <= self._versions.keys())

    def free_letters_on_board(self) -> dict[Cell, str]:
        """The letters of `board` that no word has taken, for a Finder."""
        if (board := self.board) is None:
            return {}
        paths = (trace(each["x"], each["y"], pack_steps(each["steps"])) for each in board["finds"])
        taken: set[Cell] = set().union(*paths)
        return {
            (x, y): letter
            for y, row in enumerate(board["rows"], board["y"])
            for x, letter in enumerate(row, board["x"])
            if (x, y) not in taken
        }

    async def hint(self, word: int) -> dict[str, Any]:
        """In a puzzle, the `x`, `y` and `letter` that begin the board's word of this position."""
        if self.board is None or self.player is None:
            raise ValueError("Only a player who has a board can ask for a hint.")
        path, body = f"/api/search/{quote(self._world)}/hints", {"board": self.board["number"]}
        board = await self._api.call("POST", path, body | {"word": word}, secret=self.player.token)
        first: dict[str, Any] = board["puzzle"]["words"][word]["first"]
        return first

    async def claim(
        self, x: int, y: int, steps: str, *, ink: int | None = None, hinted: bool = False
    ) -> messages.Outcome:
        """Claims the word that starts at (x, y). It counts once, even across a reconnection.

        Without an `ink`, it has the colour of its length. A `hinted` word earns nothing.
        """
        if ink is not None and not 1 <= ink <= messages.LAST_INK:
            raise ValueError(f"An ink is a number from 1 to {messages.LAST_INK}.")
        claim_id = secrets.randbelow(2**32 - 1) + 1
        claim = messages.Claim(claim_id, x, y, pack_steps(steps), ink or 0, hinted)
        await self.until(lambda: self.connected)
        self._claims[claim.id] = claim
        try:
            await self._send(claim.encode())
            await self.until(lambda: claim.id in self._outcomes)
            return self._outcomes[claim.id]
        finally:
            del self._claims[claim.id]
            self._outcomes.pop(claim.id, None)

    async def _receive(self, message: bytes, first: bool) -> None:
        inks, self._next_inks = self._next_inks, ()
        match messages.decode_event(message):
            case messages.Inks(following):
                self._next_inks = following
            case messages.Status(fields):
                self.status = fields
            case messages.BoardUpdate(fields):
                self.board = fields
            case messages.Outcome() as outcome if outcome.id in self._claims:
                self._outcomes[outcome.id] = outcome
            case messages.Snapshot(cx, cy, version, paths) if (cx, cy) in self._watched:
                self._forget((cx, cy))
                self._apply(messages.Changes(cx, cy, version, [], paths), inks)
            case messages.Changes(cx, cy, version) as changes if (cx, cy) in self._versions:
                if version == self._versions[cx, cy] + 1:
                    self._apply(changes, inks)
                elif version > self._versions[cx, cy]:
                    await self._ask_for([(cx, cy)])
        if first:
            await self._resume()

    async def _resume(self) -> None:
        if self._epoch != self.status["epoch"]:
            described = await self._api.call("GET", f"/api/search/{quote(self._world)}")
            self.grid = Grid(msgspec.convert(described["grid"], GridSpec))
            self.language = language(described["language"], self.grid.spec.alphabet)
            self._epoch = described["epoch"]
        # A cell may have passed meanwhile to a word of another chunk, so all start afresh.
        for chunk in list(self._paths):
            self._forget(chunk)
        await self._ask_for(sorted(self._watched))
        for claim in list(self._claims.values()):
            await self._send(claim.encode())

    async def _ask_for(self, chunks: list[Chunk]) -> None:
        for batch in _batches(chunks, messages.WATCHES_PER_MESSAGE):
            await self._send(messages.Watch([(*chunk, 0) for chunk in batch]).encode())

    def _apply(self, changes: messages.Changes, inks: Sequence[int]) -> None:
        chunk = changes.cx, changes.cy
        paths = self._paths.setdefault(chunk, {})
        self._versions[chunk] = changes.version
        for cell in changes.removed:
            self._free(paths.pop(cell, []))
        for (cell, shape), ink in zip(changes.added, inks or repeat(0), strict=False):
            paths[cell] = trace(*cell_at(chunk_key(*chunk) << CELL_BITS | cell), shape)
            self.taken.update(paths[cell])
            if ink:
                self.inks |= dict.fromkeys(paths[cell], ink)

    def _forget(self, chunk: Chunk) -> None:
        self._versions.pop(chunk, None)
        for cells in self._paths.pop(chunk, {}).values():
            self._free(cells)

    def _free(self, cells: list[Cell]) -> None:
        self.taken.difference_update(cells)
        for cell in cells:
            self.inks.pop(cell, None)


def _batches(chunks: list[Chunk], size: int) -> list[list[Chunk]]:
    return [chunks[at : at + size] for at in range(0, len(chunks), size)]
