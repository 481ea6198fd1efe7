"""What everyone may see of a room, and its form on the wire. Pure.

`without_secrets` is the only way by which a game leaves its referee, so this is the one place that
decides when the answer, and the words of a secret ballot, are let out. With teams, it also decides
whose letters each socket sees.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import astuple, replace

from crowdwords.places import Place
from crowdwords.places.match import MatchPhase
from crowdwords.places.participants import BROWSER
from crowdwords.wordle import messages as m
from crowdwords.wordle.game import LEADERS, Counts, Game, RoomState, Row, WordVotes, winners
from crowdwords.wordle.packing import pack, pack_marks
from crowdwords.wordle.relay import Announcement, Phase
from crowdwords.wordle.words import RoomWords
from crowdwords.words.clues import with_blanks
from crowdwords.words.language import ENGLISH, Language


def without_secrets(room: RoomState, language: Language = ENGLISH) -> RoomState:
    """Until the game ends, the answer is only question marks, and is blanked in its own clue."""
    game = room.game
    clue = "The list has no clue for this word." if game.clue == "" else game.clue
    if game.outcome is not None:
        return replace(room, game=replace(game, clue=clue, solvers=()))
    if game.secret:
        boards = tuple(tuple(replace(row, runners_up=()) for row in rows) for rows in game.boards)
        game = replace(game, boards=boards)
    if game.clue:
        clue = with_blanks(game.clue, game.answer, language)
    hidden = "?" * len(game.answer)
    return replace(room, game=replace(game, answer=hidden, spelling=None, clue=clue, solvers=()))


def without_secret_votes(game: Game, counts: Iterable[Counts]) -> list[Counts]:
    return [replace(each, top=()) if game.hides_votes else each for each in counts]


def runners_up(row: Row) -> tuple[WordVotes, ...]:
    return row.runners_up[: LEADERS - 1]


def board_shown(game: Game, board: int | None) -> int | None:
    """Someone with no board of their own sees none until the game ends, and then the winner's."""
    if len(game.boards) == 1:
        return 0
    return (winners(game) or [0])[0] if board is None and game.outcome is not None else board


def counts_shown(game: Game, counts: Sequence[Counts], board: int | None) -> Counts:
    if (shown := board_shown(game, board)) is not None and shown < len(counts):
        return counts[shown]
    return Counts(counts[0].players, sum(each.votes for each in counts))


def rows_shown(game: Game, board: int | None) -> tuple[Row, ...]:
    return () if (shown := board_shown(game, board)) is None else game.boards[shown]


def match_phase(news: Announcement) -> MatchPhase:
    """This follows the referee's announcement, and so needs no clock."""
    if news.phase is Phase.COUNTDOWN:
        return "countdown"
    return "lobby" if news.room.match.in_lobby else "podium" if news.room.finished else "play"


@dataclass
class TeamBoard:
    team: int
    marks: list[str]
    words: list[str] | None
    """None until the game ends."""
    votes: int
    won: bool
    wins: int


@dataclass
class RoomMatch:
    """The body of a MatchUpdate message."""

    number: int
    phase: MatchPhase
    game: int
    games: int
    teams: int
    team: int | None
    boards: list[TeamBoard]
    names_version: int


def match_shown(
    news: Announcement, counts: Sequence[Counts], place: Place, listed: int, board: int | None
) -> RoomMatch | None:
    """None in a room that has neither matches nor teams."""
    room, game, games = news.room, news.room.game, news.room.options.match_games
    if not games and len(game.boards) == 1:
        return None
    over, wins = game.outcome is not None, dict(enumerate(room.progress.wins))
    votes = dict(enumerate(each.votes for each in counts))
    before_list = max(0, room.cycle_start - room.progress.first_game)
    boards = [
        TeamBoard(
            team=number + 1,
            marks=[row.marks for row in rows],
            words=[row.word for row in rows] if over else None,
            votes=votes.get(number, 0),
            won=over and number in winners(game),
            wins=wins.get(number, 0),
        )
        for number, rows in enumerate(game.boards if len(game.boards) > 1 else ())
    ]
    return RoomMatch(
        number=room.match.number,
        phase=match_phase(news),
        game=room.progress.played + (game.outcome in (None, "skipped")),
        games=min(games, before_list + listed - news.left_out) if listed else games,
        teams=place.teams,
        team=board + 1 if boards and board is not None else None,
        boards=boards,
        names_version=place.revision,
    )


@dataclass
class RoomSpelling:
    """The body of a Spelling message."""

    language: str
    alphabet: str
    keyboard: tuple[str, ...]
    any_guess: bool = False
    answer: tuple[str, str] | None = None
    """The ended game's answer and how it is written, if that differs."""


def spelling_shown(room: RoomState, language: Language) -> RoomSpelling:
    game, letters = room.game, (language.code, language.alphabet, language.keyboard)
    answer = (game.answer, game.spelling) if game.spelling else None
    return RoomSpelling(*letters, room.options.any_guess, answer)


def state_of(news: Announcement, rows: Sequence[Row]) -> m.State:
    if news.phase is Phase.OVER:
        return m.State.WON if rows and rows[-1].word == news.room.game.answer else m.State.LOST
    return m.State.WAITING if news.phase <= Phase.WAITING else m.State.VOTING


def hold_of(news: Announcement) -> m.Hold:
    room = news.room
    if room.match.in_lobby or (news.phase is Phase.COUNTDOWN and not room.paused):
        return m.Hold.LOBBY
    if room.finished:
        return m.Hold.FINISHED
    if room.paused:
        return m.Hold.PAUSED
    if news.phase is Phase.OVER and room.options.wait_for_next:
        return m.Hold.NEXT
    return m.Hold.CHAT if news.phase is Phase.CHAT else m.Hold.NONE


def wire_live(counts: Counts, alphabet: str) -> m.Live:
    return m.Live(counts.players, counts.votes, _wire_counts(counts.top, alphabet))


def wire_board(news: Announcement, place: Place, words: RoomWords, board: int | None) -> m.Board:
    """The room for those who play on `board`."""
    listed, alphabet = words.listed, words.language.alphabet
    room, game, options = news.room, news.room.game, news.room.options
    played, ending = rows_shown(game, board), None
    if game.outcome is not None:
        proposer = news.proposer
        ending = m.Ending(
            pack(game.answer, alphabet),
            proposer.public_name(place.nicknames) if proposer else "",
            proposer.id if proposer and proposer.source == BROWSER else 0,
            tuple(
                m.Recap(row.remaining, _wire_counts(runners_up(row), alphabet)) for row in played
            ),
            m.Record(*astuple(room.record)),
        )
    info = m.Info(
        hard_mode=options.hard_mode,
        instant=options.instant,
        nicknames=place.nicknames,
        chat_only=options.chat_only and options.has_chat,
        chat_command=options.chat_command,
        hide_code=place.hide_code,
        locked=place.locked,
        listed_used=game.number - room.cycle_start if listed else 0,
        listed=listed - news.left_out,
        title=place.title,
        clue=game.clue or "",
        channel=options.twitch_channel,
    )
    return m.Board(
        state=state_of(news, played),
        tag=room.tag,
        hold=hold_of(news),
        length=len(game.answer),
        game=game.number,
        timer=m.Timer(*news.timer_ms),
        rows=tuple(
            m.Row(pack(r.word, alphabet), pack_marks(r.marks), r.votes, r.total) for r in played
        ),
        ending=ending,
        live=wire_live(counts_shown(game, news.counts, board), alphabet),
        info=info,
    )


def _wire_counts(top: Iterable[WordVotes], alphabet: str) -> tuple[m.Count, ...]:
    return tuple(m.Count(pack(each.word, alphabet), each.votes) for each in top)
