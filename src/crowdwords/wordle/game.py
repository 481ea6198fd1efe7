"""The model: a room's lasting state, and the rules that take it from one row to the next. Pure."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from crowdwords.wordle.marks import mark, still_possible
from crowdwords.wordle.options import Options
from crowdwords.wordle.words import RoomWords

Outcome = Literal["won", "lost", "skipped"]
ROWS = 6
LAST_TAG = 127


class WordVotes(Struct, frozen=True, gc=False):
    word: str
    votes: int


class Counts(Struct, frozen=True, gc=False):
    """How a round stands on one board."""

    players: int = 0
    votes: int = 0
    top: tuple[WordVotes, ...] = ()
    """The first of these would be played now."""


class Row(Struct, frozen=True, gc=False):
    word: str
    marks: str
    votes: int
    total: int
    runners_up: tuple[WordVotes, ...] = ()
    remaining: int = 0
    """How many answers were still possible after it. This is 0 until the game ends."""


class Record(Struct, frozen=True, gc=False):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    largest_crowd: int = 0
    distribution: tuple[int, ...] = (0,) * ROWS


class Game(Struct, frozen=True):
    number: int
    answer: str
    boards: tuple[tuple[Row, ...], ...] = ((),)
    """The rows of each board. All boards guess at the same answer, in the same rounds."""
    solvers: tuple[int, ...] = ()
    """The first participants who voted for the answer, in order."""
    crowd: int = 0
    clue: str | None = None
    """None until the host reveals it, and then empty if the list has none for this word."""
    outcome: Outcome | None = None
    ended_at: float = 0


class RoomState(Struct, frozen=True):
    game: Game
    options: Options
    tag: int = 1
    """Numbers the rounds, from 1 to LAST_TAG and then from 1 again."""
    record: Record = Record()
    struck: tuple[str, ...] = ()
    in_lobby: bool = False
    paused: bool = False
    finished: bool = False
    """The host's list is used up."""
    hard_mode_waits: bool = False
    """Hard mode was turned on after this round's first vote, so it starts with the next round."""
    cycle_start: int = 1
    """No answer has been repeated since this game."""
    server_options: dict[str, float] = {}
    """In the room main, what the server's own options were when it was last opened."""


def first_game(options: Options, answer: str, boards: int = 1) -> RoomState:
    return RoomState(Game(1, answer, ((),) * boards), options, in_lobby=options.lobby)


def deal(room: RoomState, words: RoomWords, used: Collection[str], random: Random) -> RoomState:
    """Starts the next game, with an answer that is not `used` for as long as there is one."""
    unused = None if room.finished else words.draw({*used, *room.struck}, random)
    answer = (
        unused
        or words.draw({room.game.answer, *room.struck}, random)
        or words.draw(room.struck, random)
        or random.choice(words.answers())
    )
    game = Game(room.game.number + 1, answer, ((),) * len(room.game.boards))
    cycle_start = room.cycle_start if unused else game.number
    return replace(room, game=game, cycle_start=cycle_start, finished=False)


def play(room: RoomState, counts: Sequence[Counts], solvers: Sequence[int]) -> RoomState:
    """Plays the top word of each board that has one."""
    game = room.game
    boards = tuple(
        (*rows, _row(each, game.answer)) if each.top else rows
        for rows, each in zip(game.boards, counts, strict=True)
    )
    won = any(rows and rows[-1].word == game.answer for rows in boards)
    game = replace(
        game,
        boards=boards,
        solvers=tuple(solvers),
        crowd=max(game.crowd, counts[0].players, sum(each.votes for each in counts)),
        outcome="won" if won else "lost" if max(map(len, boards)) == ROWS else None,
    )
    return _next_round(room, game)


def skip(room: RoomState) -> RoomState:
    return _next_round(room, replace(room.game, outcome="skipped"))


def conclude(room: RoomState, words: RoomWords, used: Collection[str], now: float) -> RoomState:
    """Completes the rows and the record, once the game has its outcome."""
    boards = []
    for rows in room.game.boards:
        possible, counted = words.packed_answers(len(room.game.answer)), []
        for row in rows:
            if len(possible) > 1:
                possible = still_possible(possible, row.word, row.marks)
            counted.append(replace(row, remaining=len(possible)))
        boards.append(tuple(counted))
    game = replace(room.game, boards=tuple(boards), ended_at=now)
    room = replace(room, game=game, record=_recorded(room.record, game))
    return check_finished(room, words, used)


def check_finished(room: RoomState, words: RoomWords, used: Collection[str]) -> RoomState:
    """A list is finished when its game is over and each of its words is used or struck."""
    over = bool(words.listed and room.game.outcome)
    return replace(room, finished=over and {*used, *room.struck}.issuperset(words.answers()))


def strike(room: RoomState, word: str) -> RoomState:
    """Bars a word, and takes it out of this game's runners-up."""

    def without_it(row: Row) -> Row:
        return replace(row, runners_up=tuple(each for each in row.runners_up if each.word != word))

    game = replace(room.game, boards=tuple(tuple(map(without_it, b)) for b in room.game.boards))
    return replace(room, game=game, struck=tuple(dict.fromkeys((*room.struck, word))))


def final_counts(row: Row, players: int) -> Counts:
    """How the round of this row stood when it closed."""
    return Counts(players, row.total, (WordVotes(row.word, row.votes), *row.runners_up))


def _row(counts: Counts, answer: str) -> Row:
    winner, *runners_up = counts.top
    marks = mark(winner.word, answer)
    return Row(winner.word, marks, winner.votes, counts.votes, tuple(runners_up))


def _next_round(room: RoomState, game: Game) -> RoomState:
    return replace(room, game=game, tag=room.tag % LAST_TAG + 1, hard_mode_waits=False)


def _recorded(record: Record, game: Game) -> Record:
    if game.outcome == "skipped":
        return record
    won = game.outcome == "won"
    streak = record.streak + 1 if won else 0
    distribution = list(record.distribution)
    if won:
        rows = min(len(rows) for rows in game.boards if rows and rows[-1].word == game.answer)
        distribution[rows - 1] += 1
    return Record(
        games=record.games + 1,
        wins=record.wins + won,
        streak=streak,
        best_streak=max(record.best_streak, streak),
        largest_crowd=max(record.largest_crowd, game.crowd),
        distribution=tuple(distribution),
    )
