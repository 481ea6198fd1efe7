"""A world's puzzles in this process. Each board goes only to its own pupil's sockets."""

from contextlib import suppress
from functools import cached_property

from sqlalchemy import Connection

from crowdwords.errors import Refusal
from crowdwords.places import participants
from crowdwords.places.match import MatchStatus
from crowdwords.places.store import Place
from crowdwords.search.assignments import PuzzleRules
from crowdwords.search.live.match import LiveMatch, Summary
from crowdwords.search.records import puzzles
from crowdwords.search.records.puzzles import PuzzleWriter
from crowdwords.search.views import MatchBoard, PupilProgress, PuzzleSettings, Ribbon
from crowdwords.storage import Batcher
from crowdwords.tasks import spawn, weakly


class LivePuzzle(LiveMatch[PuzzleWriter]):
    _writer = PuzzleWriter
    _changed_boards = staticmethod(puzzles.changed_boards)
    _shows_names = False
    _seating_pause = 0.002  # Pupils share nothing, so none need wait for others to arrive.

    @property
    def rules(self) -> PuzzleRules:
        assert self.state.puzzle
        return self.state.puzzle

    def settings(self) -> PuzzleSettings:
        rules, state = self.rules, self.state
        return PuzzleSettings(
            rules.difficulty, rules.clues_only, state.homework, state.answers_shown
        )

    async def status(self) -> MatchStatus:
        status = await super().status()
        return status._replace(keeps_words=self.rules.clues_only and not self.state.answers_shown)

    def greet(self, player: int) -> None:
        super().greet(player)
        spawn(self._note_return(player))

    async def board_for(self, player: int) -> MatchBoard:
        had_board, board = player in self.board_of, await super().board_for(player)
        if had_board:
            await self._note_return(player)
        return board

    async def _note_return(self, player: int) -> None:
        """Words that the host added while the pupil was away may now be on their screen."""
        if self.state.list_version and (board := self.board_of.get(player)) and not board.done:
            with suppress(Refusal):  # Their next find notes it too.
                await self._returning.submit(player)

    @cached_property
    def _returning(self) -> Batcher[int, None]:
        return Batcher(weakly(self._note_shown), most=600, pause=self._seating_pause)

    async def _note_shown(self, players: list[int]) -> list[None]:
        await self.change(lambda writer: writer.note_shown(players))
        return [None] * len(players)

    async def progress(self, present: set[int]) -> list[PupilProgress]:
        await self.refresh()
        return await self._database.read(_progress, self._access.place, {**self.board_of}, present)

    def knows_board_at(self, x: int, y: int) -> bool:
        """A puzzle's letters are read only as a claim is stored, so there is nothing to load."""
        return True

    async def _summarise(self) -> Summary:
        """It is empty, since honours and missed words would give the words away."""
        return Summary([], [])


def _progress(
    connection: Connection, place: Place, board_of: dict[int, MatchBoard], present: set[int]
) -> list[PupilProgress]:
    return [
        PupilProgress(
            id=pupil.id,
            name=pupil.public_name(place.nicknames),
            team=pupil.team,
            present=pupil.id in present,
            found=words.found,
            total=words.total,
            points=words.points,
            outdated=words.outdated,
            width=len(board.rows[0]),
            height=len(board.rows),
            ribbons=[Ribbon(f.x - board.x, f.y - board.y, f.steps) for f in board.finds],
        )
        for pupil in participants.read(connection, place.key, board_of).values()
        if not pupil.removed and (words := (board := board_of[pupil.id]).puzzle)
    ]
