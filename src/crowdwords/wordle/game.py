"""The model: a room's lasting state, and the rules that take it from one row to the next. Pure."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from crowdwords.places.match import Match
from crowdwords.wordle.marks import mark, still_possible
from crowdwords.wordle.options import ROWS, Options
from crowdwords.wordle.words import RoomWords

Outcome = Literal["won", "lost", "skipped"]
Lists = Mapping[int, RoomWords]
"""A room's lists by number. It has at least the two that the room's state names."""
LAST_TAG = 127
LEADERS = 3
MOST_REVEALED = 100
"""Of a secret round, this many words are kept to be revealed when the game ends."""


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
    """The next two words, or with a secret ballot all the others."""
    remaining: int = 0
    """How many answers were still possible after it. This is 0 until the game ends."""


class Record(Struct, frozen=True, gc=False):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    largest_crowd: int = 0
    distribution: tuple[int, ...] = (0,) * ROWS


class Highlight(Struct, frozen=True, gc=False):
    """A vote that may earn one of a match's honours."""

    kind: str
    voter: int
    word: str
    value: int


class MatchProgress(Struct, frozen=True, gc=False):
    first_game: int = 1
    played: int = 0
    """Skipped games are not counted."""
    wins: tuple[int, ...] = ()
    """How many words each board has won. It is empty until a game has ended."""


class Game(Struct, frozen=True, gc=False):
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
    highlights: tuple[Highlight, ...] = ()
    spelling: str | None = None
    """How the answer is written, if that differs from its letters: "la canción" for "cancion"."""
    secret: bool = False
    """It is played with a secret ballot."""

    @property
    def hides_votes(self) -> bool:
        return self.secret and self.outcome is None


class RoomState(Struct, frozen=True, gc=False):
    game: Game
    options: Options
    tag: int = 1
    """Numbers the rounds, from 1 to LAST_TAG and then from 1 again."""
    record: Record = Record()
    struck: tuple[str, ...] = ()
    match: Match = Match()
    progress: MatchProgress = MatchProgress()
    paused: bool = False
    finished: bool = False
    """The match is over, or the host's list is used up."""
    hard_mode_waits: bool = False
    """Hard mode was turned on after this round's first vote, so it starts with the next round."""
    cycle_start: int = 1
    """No answer has been repeated since this game."""
    server_options: dict[str, float] = {}
    """In the room main, what the server's own options were when it was last opened."""
    list_number: int = 0
    """The number of the list that this game's answer is from."""
    next_list: int = 0
    """That of the next game's list. It is higher once the host has replaced the list."""


def first_game(options: Options, answer: str, boards: int = 1) -> RoomState:
    return RoomState(Game(1, answer, ((),) * boards), options, match=Match(in_lobby=options.lobby))


def with_list(room: RoomState, words: RoomWords, random: Random) -> RoomState:
    """The list serves from the next game. In the lobby, that is the one which waits to start."""
    if words.number <= room.next_list:
        return room  # A later list has overtaken it.
    room, number = replace(room, next_list=words.number), room.game.number
    if not room.match.in_lobby:
        return _with_edited_clue(room, words)
    dealt = deal(room, words, (), random)
    return _next_round(replace(dealt, cycle_start=number), replace(dealt.game, number=number))


def _with_edited_clue(room: RoomState, words: RoomWords) -> RoomState:
    game = room.game
    if game.outcome is not None or not _corrects(room, words):
        return room
    if game.clue is not None:
        room = replace(room, game=replace(game, clue=words.clues().get(game.answer, "")))
    return with_settings(room, words, has_votes=True)


def list_for_clue(room: RoomState, lists: Lists) -> RoomWords:
    """The newest list, if it is an edit that still has this game's word. Otherwise its own."""
    newest = lists[room.next_list]
    return newest if _corrects(room, newest) else lists[room.list_number]


def _corrects(room: RoomState, words: RoomWords) -> bool:
    return not starts_afresh(room, words) and words.is_listed(room.game.answer)


def starts_afresh(room: RoomState, words: RoomWords) -> bool:
    """Whether `words` is a new list. After a mere edit, the words that were played stay played."""
    return words.edited_from > room.list_number


def deal(room: RoomState, words: RoomWords, used: Collection[str], random: Random) -> RoomState:
    """Starts the next game, with an answer that is not `used` for as long as there is one."""
    unused = None if starts_afresh(room, words) else words.draw({*used, *room.struck}, random)
    answer = (
        unused
        or words.draw({room.game.answer, *room.struck}, random)
        or words.draw(room.struck, random)
        or random.choice(words.answers())
    )
    boards, spelling = ((),) * len(room.game.boards), words.spellings().get(answer)
    game = Game(room.game.number + 1, answer, boards, spelling=spelling)
    cycle_start = room.cycle_start if unused else game.number
    room = replace(room, game=game, cycle_start=cycle_start, list_number=words.number)
    return with_settings(replace(room, finished=False), words)


def with_settings(room: RoomState, words: RoomWords, has_votes: bool = False) -> RoomState:
    """Brings the game in play into line with the settings for its ballot and its clue.

    Votes that were cast in secret stay so, even if the setting is turned off before the game ends.
    """
    game, options = room.game, room.options
    if game.outcome is not None:
        return room
    secret = options.secret_ballot or (game.secret and (has_votes or any(game.boards)))
    clue = game.clue
    if clue is None and options.clue_at_start and not room.match.in_lobby:
        clue = words.clues().get(game.answer)
    return replace(room, game=replace(game, secret=secret, clue=clue))


def rematch(
    room: RoomState, words: RoomWords, used: Collection[str], random: Random, now: float
) -> RoomState:
    """Deals the first game of the next match, in which no word will come twice."""
    unused = set(words.answers()).difference(used, room.struck)
    dealt = deal(
        room, words, used if len(unused) >= room.options.match_games else words.answers(), random
    )
    match = room.match.rematch(max(now, room.match.ends_at or 0), countdown=room.options.lobby)
    return replace(dealt, match=match, progress=MatchProgress(dealt.game.number), paused=False)


def with_boards(room: RoomState, boards: int) -> RoomState:
    """For a game that has no rows yet."""
    return replace(room, game=replace(room.game, boards=((),) * boards))


def winners(game: Game) -> list[int]:
    """The boards that have the answer in the fewest rows."""
    solved = {
        n: len(rows) for n, rows in enumerate(game.boards) if rows and rows[-1].word == game.answer
    }
    return [board for board, rows in solved.items() if rows == min(solved.values())]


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


def conclude(room: RoomState, lists: Lists, used: Collection[str], now: float) -> RoomState:
    """Completes the rows and the record, once the game has its outcome."""
    words = lists[room.list_number]
    boards = []
    for rows in room.game.boards:
        possible, counted = words.packed_answers(len(room.game.answer)), []
        for row in rows:
            if len(possible) > 1:
                possible = still_possible(possible, row.word, row.marks, words.language.alphabet)
            counted.append(replace(row, remaining=len(possible)))
        boards.append(tuple(counted))
    game = replace(room.game, boards=tuple(boards), ended_at=now)
    record, progress = _recorded(room.record, game), _progressed(room.progress, game)
    return check_finished(
        replace(room, game=game, record=record, progress=progress), lists, used, now
    )


def check_finished(room: RoomState, lists: Lists, used: Collection[str], now: float) -> RoomState:
    """Between games, play stops if the match has had its games, or the list has no word left."""
    if room.game.outcome is None or room.match.ends_at is not None:
        return room
    words = lists[room.next_list]
    if room.finished and room.next_list != room.list_number:
        return room  # The host says when the new list starts.
    barred = {*room.struck} if starts_afresh(room, words) else {*used, *room.struck}
    used_up = bool(words.listed) and barred.issuperset(words.answers())
    length = room.options.match_games
    if length and (used_up or room.progress.played >= length):
        return end_match(room, now)
    return replace(room, finished=used_up)


def end_match(room: RoomState, now: float) -> RoomState:
    return replace(room, finished=True, paused=False, match=room.match.ending(now))


def strike(room: RoomState, word: str) -> RoomState:
    """Bars a word, and takes it out of this game's runners-up."""

    def without_it(row: Row) -> Row:
        return replace(row, runners_up=tuple(each for each in row.runners_up if each.word != word))

    game = replace(room.game, boards=tuple(tuple(map(without_it, b)) for b in room.game.boards))
    return replace(room, game=game, struck=tuple(dict.fromkeys((*room.struck, word))))


def without_players(game: Game) -> Game:
    return replace(game, solvers=(), highlights=())


def final_counts(row: Row, players: int) -> Counts:
    """How the round of this row stood when it closed."""
    return Counts(players, row.total, (WordVotes(row.word, row.votes), *row.runners_up)[:LEADERS])


def _row(counts: Counts, answer: str) -> Row:
    winner, *runners_up = counts.top
    marks = mark(winner.word, answer)
    return Row(winner.word, marks, winner.votes, counts.votes, tuple(runners_up))


def _next_round(room: RoomState, game: Game) -> RoomState:
    return replace(room, game=game, tag=room.tag % LAST_TAG + 1, hard_mode_waits=False)


def _progressed(progress: MatchProgress, game: Game) -> MatchProgress:
    if game.outcome == "skipped":
        return progress
    before, won = dict(enumerate(progress.wins)), winners(game)
    wins = tuple(before.get(board, 0) + (board in won) for board in range(len(game.boards)))
    return replace(progress, played=progress.played + 1, wins=wins)


def _recorded(record: Record, game: Game) -> Record:
    if game.outcome == "skipped":
        return record
    won = game.outcome == "won"
    streak = record.streak + 1 if won else 0
    distribution = list(record.distribution)
    if won:
        distribution[len(game.boards[winners(game)[0]]) - 1] += 1
    return Record(
        games=record.games + 1,
        wins=record.wins + won,
        streak=streak,
        best_streak=max(record.best_streak, streak),
        largest_crowd=max(record.largest_crowd, game.crowd),
        distribution=tuple(distribution),
    )
