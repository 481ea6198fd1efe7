"""What a host's commands do to a room's state. Those that end a round are in rounds.py. Pure."""

import dataclasses

from msgspec.structs import replace

from crowdwords.errors import Refusal
from crowdwords.text import t
from crowdwords.wordle import game
from crowdwords.wordle.game import RoomState
from crowdwords.wordle.relay import Command
from crowdwords.wordle.words import RoomWords

MOST_STRUCK = 500


def changed_by(
    command: Command, room: RoomState, words: RoomWords, has_votes: bool, now: float
) -> RoomState:
    """Raises Refusal if the command does not apply now."""
    match command.verb:
        case "start":
            return replace(room, match=room.match.started(now, bool(room.options.match_games)))
        case "pause":
            require(not room.match.in_lobby and not room.finished, t("There is nothing to pause."))
            return replace(room, paused=True)
        case "resume":
            return replace(room, paused=False)
        case "clue":
            require(words.has_clues, t("The list came with no clues."))
            clue = words.clues().get(room.game.answer, "")
            return replace(room, game=replace(room.game, clue=clue))
        case "strike":
            if len(room.struck) >= MOST_STRUCK and command.word not in room.struck:
                message = t("At most {most} words can be struck.", most=MOST_STRUCK)
                raise Refusal(409, "too_many_struck", message)
            return game.strike(room, command.word)
        case "forget_players":
            is_that_game = room.game.number == command.game
            return replace(room, game=game.without_players(room.game)) if is_that_game else room
        case "allow":
            return replace(room, struck=tuple(word for word in room.struck if word != command.word))
    options = dataclasses.replace(room.options, **command.changes)
    was_easy = room.hard_mode_waits or not room.options.hard_mode
    match = replace(room.match, in_lobby=room.match.in_lobby and options.lobby)
    if options.match_games and not room.options.match_games:  # Endless play becomes a match.
        first_game = room.game.number + (room.game.outcome is not None)
        match = replace(match, number=match.number + 1, ends_at=None)
        room = replace(room, progress=game.MatchProgress(first_game))
    return replace(
        room,
        options=options,
        match=match,
        hard_mode_waits=options.hard_mode and was_easy and has_votes,
    )


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(409, "not_now", otherwise)
