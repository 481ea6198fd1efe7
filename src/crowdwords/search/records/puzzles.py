"""A match in which each pupil has boards of their own, which between them hold the host's list.

A board's group is its pupil's id, and it is `done` once they have been dealt the next. Each board
takes the next of the listed words that its pupil has not found, so the list can change at any time.
"""

from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import Connection, delete, select

from crowdwords.errors import Refusal
from crowdwords.places import Place, lessons
from crowdwords.search import boards, puzzles
from crowdwords.search.assignments import Assignment, PuzzleRules
from crowdwords.search.chunks import cell_at, cell_key
from crowdwords.search.messages import Result
from crowdwords.search.paths import Box, pack_steps, unpack_steps
from crowdwords.search.records import tables, worlds
from crowdwords.search.records.bulk import BOARDS
from crowdwords.search.records.matches import (
    MatchAction,
    MatchWriter,
    WorldMatch,
    changed_records,
)
from crowdwords.search.records.tables import BoardRecord, ClaimRecord
from crowdwords.search.rules import Attempt
from crowdwords.search.views import MatchBoard
from crowdwords.text import t
from crowdwords.words.reader import WordList

SIZE = puzzles.LARGEST_SIDE, puzzles.LARGEST_SIDE
"""The room that each board has in the world. Most boards fill only a part of it."""

_read = json.Decoder(Assignment).decode


class PuzzleWriter(MatchWriter):
    """Changes the puzzles of a world that is locked in this transaction."""

    def judge(self, attempts: Sequence[Attempt]) -> list[tuple[Attempt, Result | None]]:
        """Reads each attempt's word from its player's own board, and says where that word lies.

        Any other board gets one answer whatever is on it, so a claim cannot probe its letters.
        """
        numbers = [boards.board_at(*cell_at(each.key), SIZE) for each in attempts]
        stored = BOARDS.fetch(self._connection, self._world.key, set(numbers) - {None})
        # These are scratch copies. Only `follow_claims` stores a find.
        dealt = {(board.key, board.group): _read(board.puzzle) for board in stored}
        is_open = self.state.match.phase(self.now) == "play"

        def judge(attempt: Attempt, number: int | None) -> tuple[Attempt, Result | None]:
            if number is None or (its := dealt.get((number, attempt.player))) is None:
                return attempt, Result.OFF_BOARD if is_open else Result.NOT_NOW
            (x, y), (left, top, _, _) = cell_at(attempt.key), boards.box_of(number, SIZE)
            hidden = its.puzzle.find(x - left, y - top, unpack_steps(attempt.shape))
            if hidden is None:
                return attempt, Result.NOT_A_WORD if is_open else Result.NOT_NOW
            path = cell_key(left + hidden.x, top + hidden.y), pack_steps(hidden.steps)
            who, worth = (attempt.player, attempt.retry_id), its.worth(hidden, self._time_left())
            read = Attempt(*path, hidden.word, *who, worth, achievements=0, hinted=hidden.hinted)
            return read, None if is_open else Result.NOT_NOW

        return list(map(judge, attempts, numbers))

    def follow_claims(self, changed: Collection[ClaimRecord]) -> None:
        """Marks the finds on their boards, and deals the next to each pupil who needs one."""
        self._start_clock(changed)
        for board in self._boards_of({claim.player for claim in changed}):
            its, (left, top, _, _) = _read(board.puzzle), boards.box_of(board.key, SIZE)
            for claim in (each for each in changed if each.player == board.group):
                x, y = cell_at(claim.key)
                its.puzzle.find(x - left, y - top, unpack_steps(claim.shape))
                its.points[claim.word] = claim.points
            self._carry_on(board, its, self._unfound(board.group) if its.puzzle.solved else None)
        self.note_shown({claim.player for claim in changed})

    def note_shown(self, players: Collection[int]) -> None:
        """A word that was added counts in a pupil's report once it has been on their screen."""
        if self.state.list_version and self.state.match.phase(self.now) == "play":
            dealt = ((each.group, _read(each.puzzle).puzzle) for each in self._boards_of(players))
            shown = {pupil: [each.word for each in its.words] for pupil, its in dealt}
            lessons.reach(self._connection, self._world.key, shown)

    def seat(self, players: Collection[int]) -> None:
        newcomers = sorted(set(players) - {board.group for board in self._boards_of(players)})
        self._enter(newcomers)
        numbered = enumerate(newcomers, self.state.next_board)
        self._put(*(self._new_board(number, who, self._list.words) for number, who in numbered))

    def act(self, action: MatchAction, present: Collection[int]) -> None:
        match, phase = self.state.match, self.state.match.phase(self.now)
        if action in ("homework", "next") and phase == "lobby":
            raise Refusal(409, "not_now", t("The puzzle has not started."))
        if action == "answers" and phase != "podium":
            raise Refusal(409, "not_now", t("The match is not over yet."))
        if action == "homework":
            self.state.homework, self.state.answers_shown = True, False
            self._set_match(match.ending(None))
            for board in self._live_boards():  # The list may have changed at the podium.
                self._carry_on(board, _read(board.puzzle), self._unfound(board.group))
            self.note_shown(present)
        elif action == "answers":
            self.state.answers_shown = True
            self._set_match(match)
        elif action == "next":
            self._start_again(present)
        else:
            super().act(action, present)

    def give_hint(self, player: int, number: int, index: int) -> None:
        if self._row.frozen:
            raise worlds.frozen_refusal()
        if self.state.match.phase(self.now) != "play":
            raise Refusal(409, "not_now", t("The match has not started, or is over."))
        board = next((each for each in self._boards_of([player]) if each.key == number), None)
        if board is None:
            raise Refusal(409, "off_board", t("That is not the board that you are playing on."))
        its = _read(board.puzzle)
        if index >= len(its.puzzle.words):
            raise Refusal(404, "no_word", t("The board has no such word."))
        its.give_hint(index)
        self._carry_on(board, its, None)

    def change_rules(self, **changes: object) -> None:
        """They serve from each pupil's next board."""
        self.state.puzzle = replace(self._rules, **changes)
        if self.state.match.in_lobby:
            self._clear_boards()
        self._set_match(self.state.match)

    def _follow_list(self, is_new_lesson: bool, present: Collection[int]) -> None:
        """Pupils keep their boards. If all have finished, a new list is also a new match."""
        is_over = self.state.match.phase(self.now) == "podium"
        dealt = [(board, _read(board.puzzle)) for board in self._live_boards()]
        if is_new_lesson and not is_over and dealt and all(its.puzzle.solved for _, its in dealt):
            self._start_again(present)
            return
        if is_new_lesson:
            self.state.lesson_serial = self._row.serial
        for board, its in dealt:
            its.outdated |= is_new_lesson
            its.explain(self._world.language, self._list.clues, self._list.spellings)
            self._carry_on(board, its, None if is_over else self._unfound(board.group))
        self.note_shown(present)

    def _clear_boards(self) -> None:
        """The finds stay among the claims, and nothing reads an earlier lesson's letters."""
        super()._clear_boards()
        table = tables.boards
        self._connection.execute(delete(table).where(table.c.world == self._world.key))

    def _carry_on(self, board: BoardRecord, its: Assignment, unfound: list[str] | None) -> None:
        """Stores a pupil's board. Given the words that they still lack, it plans what follows."""
        following = []
        if unfound is not None:
            here = {each.word for each in its.puzzle.words if not each.found}
            later = [word for word in unfound if word not in here]
            its.later_words, its.later_boards = len(later), len(self._rules.split(later))
            its.outdated &= bool(later)
            if its.outdated:  # It is the last that the pupil sees of the old list.
                its.later_words = its.later_boards = 0
            if later and its.puzzle.solved:
                board.done = True
                following = [self._new_board(self.state.next_board, board.group, later, its)]
                if its.outdated:
                    lessons.attend(self._connection, self._world.key, [board.group], self.now)
        board.puzzle = worlds.to_json(its)
        self._put(board, *following)

    def _new_board(
        self, number: int, player: int, unfound: Sequence[str], last: Assignment | None = None
    ) -> BoardRecord:
        its = Assignment.deal(self._random, self._world.language, self._rules, unfound)
        its.explain(self._world.language, self._list.clues, self._list.spellings)
        its.earlier_words = len(self._list.words) - len(unfound)
        its.later_words = len(unfound) - len(its.puzzle.words)
        its.later_boards = len(self._rules.split(unfound)) - 1
        if last:
            its.part, its.earlier_points = 1 if last.outdated else last.part + 1, last.score
        return BoardRecord(number, player, "", puzzle=worlds.to_json(its))

    def _boards_of(self, players: Collection[int]) -> list[BoardRecord]:
        theirs = BOARDS.fetch(self._connection, self._world.key, players, by="group")
        return [board for board in theirs if not board.done]

    def _unfound(self, player: int) -> list[str]:
        claims, since = tables.claims.c, max(self.state.after_serial, self.state.lesson_serial)
        theirs = claims.world == self._world.key, claims.player == player, claims.serial > since
        found = set(self._connection.scalars(select(claims.word).where(*theirs)))
        return [word for word in self._list.words if word not in found]

    def _time_left(self) -> float:
        """As a share of the whole clock."""
        ends_at, state = self.state.match.ends_at, self.state
        if state.homework or not state.seconds:
            return 0
        return 1 if ends_at is None else min(1, (ends_at - self.now) / state.seconds)

    @property
    def _rules(self) -> PuzzleRules:
        assert self.state.puzzle
        return self.state.puzzle

    @cached_property
    def _list(self) -> WordList:
        return worlds.read_list(self._connection, self._world.key)


def changed_boards(
    connection: Connection, place: Place, state: WorldMatch, since: int
) -> list[tuple[MatchBoard, list[int]]]:
    """This match's boards that have changed after a version, in order, as pupils see them."""

    def shown(board: BoardRecord) -> MatchBoard:
        its, (x, y, _, _) = _read(board.puzzle), boards.box_of(board.key, SIZE)
        where = board.key, state.match.number, 0, x, y
        rows, finds = its.puzzle.rows, its.finds(x, y)
        return MatchBoard(*where, rows, its.puzzle.solved, finds, [], [], its.shown(x, y))

    changed = changed_records(connection, place.key, state, since)
    return [(shown(board), [board.group]) for board in changed]


def rows_in(connection: Connection, world: int, box: Box, only: int | None) -> list[str]:
    """The letters in a box, of everyone's boards or `only` of one pupil's. The rest is spaces."""
    rows = [[" "] * box.width for _ in range(box.height)]
    stored = BOARDS.fetch(connection, world, boards.boards_in(box, SIZE))
    for board in stored:
        left, top, _, _ = boards.box_of(board.key, SIZE)
        its_rows = _read(board.puzzle).puzzle.rows if only in (None, board.group) else ()
        for y, row in enumerate(its_rows, top):
            for x, letter in enumerate(row, left):
                if box.holds(x, y):
                    rows[y - box.y][x - box.x] = letter
    return list(map("".join, rows))
