"""A room's rounds as a state machine: when voting opens, when a round closes, and what is played.

Events and the time go in, and effects come out. There is no I/O here: referee.py does all of it.

    (COUNTDOWN) -> WAITING -> VOTING -> (CHAT) -> CLOSING -> STORING -> WAITING, or OVER -> WAITING
"""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from math import inf
from operator import attrgetter
from random import Random

from crowdwords.errors import Refusal
from crowdwords.places.lessons import Round
from crowdwords.places.match import COUNTDOWN_SECONDS, PODIUM_SECONDS
from crowdwords.text import t
from crowdwords.wordle import events, game
from crowdwords.wordle.commands import changed_by, require
from crowdwords.wordle.game import Counts, RoomState
from crowdwords.wordle.points import ClosedRound
from crowdwords.wordle.relay import Cause, Command, Phase, Report, Vote
from crowdwords.wordle.tally import WITHDRAWN, Attendance, Tally
from crowdwords.wordle.words import Guesses, Reason, RoomWords

EARLY_CLOSE_SECONDS = 3
ALONE_SECONDS = 1.2
LAST_VOTES_SECONDS = 0.5
REJOIN_SECONDS = 3
"""The time that audiences get to report again after the bus has been down."""
MOST_SOLVERS = 100
_VOTES = attrgetter("votes")


def why_closed(phase: Phase, room: RoomState, in_chat: bool = False) -> Reason | None:
    """Answers "May I vote now?" for browsers and for chat. None means yes."""
    if phase is Phase.OVER:
        return Reason.GAME_OVER
    if room.match.in_lobby or room.paused or phase is Phase.COUNTDOWN:
        return Reason.ON_HOLD
    if not in_chat and room.options.chat_only and room.options.has_chat:
        return Reason.CHAT_ONLY
    last_open = Phase.CHAT if in_chat else Phase.VOTING
    return Reason.TOO_LATE if phase > last_open else None


def guesses_in(room: RoomState, words: RoomWords, board: int = 0) -> Guesses:
    played = [(row.word, row.marks) for row in room.game.boards[board]]
    hard_mode = room.options.hard_mode and not room.hard_mode_waits
    return Guesses(
        words, played, room.struck, hard_mode, room.options.strict_words, room.options.any_guess
    )


def _round_of(room: RoomState) -> tuple[int, int, int]:
    return room.game.number, room.tag, len(room.game.boards)


class RoundMachine:
    """Call `handle` with each event, and with TimePassed at `wake_at`.

    After a restart or a takeover, `votes` has what was Counted in each round of the game, by tag.
    An open round then goes on with a full timer. No round closes early before `players_back_at`,
    since the first players to come back are not everyone. In a `public` room, a player who is
    alone never waits for the timer.
    """

    def __init__(
        self,
        room: RoomState,
        lists: game.Lists,
        used_answers: Iterable[str],
        votes: Mapping[int, Sequence[Vote]],
        random: Random,
        players_back_at: float = -inf,
        public: bool = False,
    ) -> None:
        self.room = room
        self.attendance = Attendance()
        self._public = public
        self._boards = len(room.game.boards)
        self._closed_rounds = [
            self._replayed(each) for tag, each in votes.items() if tag != room.tag
        ]
        self._lists = lists
        self._used = {*used_answers, room.game.answer}
        self._random = random
        self._players_back_at = players_back_at
        self._banned: Collection[int] = ()
        self._now = events.Now(0, 0)
        self._effects: list[events.Effect] = []
        self._commands: deque[tuple[Command, int]] = deque()
        self._command: Command | None = None
        self._storing: events.Store | None = None
        self._paused_at: float | None = None
        self._deadline: float = inf
        self._reports_due_at = self._chat_opens_at = self._closes_at = -inf
        self._begin_round()
        self._count(votes.get(room.tag, ()))
        self._effects.clear()

    @property
    def wake_at(self) -> float:
        if self.phase is Phase.CLOSING:
            all_in = self.attendance.all_stopped(self.room.tag)
            closes_at = self._reports_due_at if all_in else self._closes_at
            return inf if self._storing else closes_at
        if self._storing or self.room.paused:
            return inf
        if self.phase is Phase.VOTING and self._now.steady < self._players_back_at:
            return min(self._deadline, self._players_back_at)  # It may then close early.
        return self._deadline

    @property
    def words(self) -> RoomWords:
        """Those of the game in play."""
        return self._lists[self.room.list_number]

    def timer_ms(self, now: float) -> tuple[int, int]:
        """The time left and the whole time, or zeros if no timer runs."""
        if self._deadline == inf:
            return 0, 0
        left = self._deadline - (now if self._paused_at is None else self._paused_at)
        return max(0, round(left * 1000)), round(self._timer_seconds * 1000)

    def counts(self, board: int = 0, words: int = game.LEADERS) -> Counts:
        """After a game, these are the counts of its last round."""
        players, rows = len(self.attendance.players), self.room.game.boards[board]
        if self.room.game.outcome in ("won", "lost") and rows:
            return game.final_counts(rows[-1], players)
        return Counts(players, len(self.tallies[board].votes), self.tallies[board].top(words))

    def left_out(self) -> int:
        """How many fewer games than words the host's list has, after strikes and edits."""
        words, used = self.words, self._used
        dropped = used - words.listed_among(used) if words.number > words.edited_from else ()
        return len(words.listed_among(self._struck - used)) - len(dropped)

    def open_votes(self) -> list[Vote]:
        """As few votes as restore this round, with its ties and its solvers."""
        answer = self.room.game.answer
        solved = [(each, word, 0, 0) for each in self._solvers for word in (answer, WITHDRAWN)]
        return [*solved, *chain.from_iterable(tally.replay() for tally in self.tallies)]

    def handle(self, event: events.Event, now: events.Now) -> list[events.Effect]:
        self._now = now
        if self.room.paused and self._paused_at is None:
            self._paused_at = now.steady
        match event:
            case Report():
                self._hear(event)
            case events.ChatVote(voter, word, team):
                self._count_chat(voter, word, (team - 1) % len(self.tallies))
            case events.TeamsChanged(count, teams):
                self._boards = max(count, 1)
                for tally in self.tallies if count else ():
                    team = tally.board + 1
                    self._withdraw([each for each in tally.votes if teams.get(each, team) != team])
            case events.Withdrawal(voter):
                self._withdraw([voter])
            case events.BansChanged(banned):
                self._banned = banned
                self._withdraw(banned)
            case events.AudienceLeft(audience):
                self.attendance.forget(audience)
            case events.BusDown():
                self._reports_due_at = now.steady + REJOIN_SECONDS
                self._closes_at = self._reports_due_at + LAST_VOTES_SECONDS
            case Command():
                self._commands.append((event, self.room.tag))
            case events.Stored(failure):
                self._finish_storing(failure)
        self._advance()
        while self._commands and not self._storing and self.phase is not Phase.CLOSING:
            self._carry_out(*self._commands.popleft())
            self._advance()
        effects, self._effects = self._effects, []
        return effects

    def _advance(self) -> None:
        """Makes the one change of phase, if any, that the votes and the time call for."""
        due = self._now.steady >= self.wake_at
        match self.phase:
            case Phase.VOTING | Phase.CHAT | Phase.CLOSING if self._is_empty(due):
                self._reopen()
            case Phase.VOTING if not due:
                if self._hurry():
                    self._effects.append(events.Announce(Cause.OTHER))
            case Phase.VOTING if self._chat_delay():
                self._enter(Phase.CHAT, Cause.OTHER, self._chat_delay())
            case Phase.VOTING | Phase.CHAT if due:
                self._close()
            case Phase.CLOSING if due:
                self._play()
            case Phase.COUNTDOWN if due:
                self._enter(Phase.WAITING, Cause.OTHER)
            case Phase.WAITING if self._needs_other_boards():
                self._store(events.Store(game.with_boards(self.room, self._boards)))
            case Phase.WAITING if self._countdown_left() > 0:
                self._enter(Phase.COUNTDOWN, Cause.OTHER, self._countdown_left())
            case Phase.WAITING if self._has_votes():
                self._start_voting()
            case Phase.OVER if due:
                self._store(events.Store(self._deal(self.room)))
            case Phase.OVER if self._waits_for_host():
                self._set_timer(None)
            case Phase.OVER if self._deadline == inf:
                since = max(self.room.game.ended_at, self.room.match.ends_at or 0)
                waited = max(0, self._now.unix - since)
                seconds = self.room.options.cooldown_seconds + PODIUM_SECONDS * self.room.finished
                self._set_timer(seconds, seconds - waited)

    def _waits_for_host(self) -> bool:
        options = self.room.options
        rematches = options.has_chat and options.match_games
        return options.wait_for_next or (self.room.finished and not rematches)

    def _start_voting(self) -> None:
        options = self.room.options
        self._enter(
            Phase.VOTING, Cause.VOTING_STARTED, 0 if options.instant else options.vote_seconds
        )
        self._hurry()

    def _hurry(self) -> bool:
        """Brings the deadline nearer if everyone has voted. Returns whether it did."""
        options, players = self.room.options, self.attendance.players
        seconds = ALONE_SECONDS if len(players) == 1 else EARLY_CLOSE_SECONDS
        wanted = options.close_early or (self._public and len(players) == 1)
        all_back = self._now.steady >= self._players_back_at
        if not (wanted and all_back and players) or options.has_chat or self.room.paused:
            return False
        if self._deadline - self._now.steady <= seconds + 0.1 or not self._everyone_has_voted():
            return False
        self._deadline = self._now.steady + seconds
        return True

    def _everyone_has_voted(self) -> bool:
        players, votes = self.attendance.players, [tally.votes for tally in self.tallies]
        enough = sum(map(len, votes)) >= len(players)
        return enough and all(any(player in each for each in votes) for player in players)

    def _is_empty(self, due: bool) -> bool:
        """Whether the host has struck or removed every vote, and no more are on the way."""
        return not self._has_votes() and (self.phase is not Phase.CLOSING or due)

    def _reopen(self) -> None:
        self.attendance.reopen()
        self._enter(Phase.WAITING, Cause.OTHER)
        self._answer()

    def _close(self) -> None:
        self._closes_at = max(self._now.steady, self._reports_due_at) + LAST_VOTES_SECONDS
        self._enter(Phase.CLOSING, Cause.CLOSING)

    def _play(self) -> None:
        self.phase = Phase.STORING
        kept = game.MOST_REVEALED if self.room.game.secret else game.LEADERS
        counts = [self.counts(board, kept) for board in range(len(self.tallies))]
        room = game.play(self.room, counts, list(self._solvers))
        asked = self._for_the_lesson(room) if self.words.listed else None
        if room.game.outcome is not None:
            room = game.conclude(room, self._lists, self._used, self._now.unix)
            closed = [*self._closed_rounds, [tally.votes for tally in self.tallies]]
            self._store(events.Store(room, room.game, rounds=closed, closed=asked))
        else:
            self._store(events.Store(room, closed=asked))

    def _for_the_lesson(self, played: RoomState) -> Round:
        votes = {voter: word for tally in self.tallies for voter, word in tally.votes.items()}
        number, present = max(map(len, played.game.boards)), list(self.attendance.players)
        return Round(played.game.answer, number, self._now.unix, present, votes)

    def _skip(self) -> None:
        """Goes straight on to a new game, unless that was the last word of the host's list."""
        ended = game.conclude(game.skip(self.room), self._lists, self._used, self._now.unix)
        room = ended if ended.finished else self._deal(ended)
        self._store(events.Store(room, ended.game))

    def _end_match(self) -> None:
        """A game in play is skipped, and so earns nothing."""
        room, skipped = self.room, None
        is_running = not room.match.in_lobby and not room.finished
        require(is_running and room.options.match_games > 0, t("No match is being played."))
        if room.game.outcome is None:
            room = game.conclude(game.skip(room), self._lists, self._used, self._now.unix)
            skipped = room.game
        self._store(events.Store(game.end_match(room, self._now.unix), skipped))

    def _deal(self, room: RoomState) -> RoomState:
        words = self._lists[room.next_list]
        if room.match.ends_at is None:
            dealt = game.deal(room, words, self._used, self._random)
        else:
            dealt = game.rematch(room, words, self._used, self._random, self._now.unix)
        return game.with_boards(dealt, self._boards)

    def _carry_out(self, command: Command, tag: int) -> None:
        self._command, room, over = command, self.room, self.phase is Phase.OVER
        try:
            if command.verb in ("close", "skip", "next", "rematch", "clue"):
                # A second click, or a click that crossed a row, must not hit what came next.
                same_round = (command.game, tag) == (room.game.number, room.tag)
                require(same_round, t("The game has moved on."))
            if command.verb == "close":
                require(self.phase in (Phase.VOTING, Phase.CHAT), t("Nobody has voted yet."))
                self._close()
            elif command.verb == "skip" and not over:
                self._skip()
            elif command.verb in ("skip", "next", "rematch"):
                require(over, t("This game is not over yet."))
                require(room.finished or command.verb != "rematch", t("The match is not over yet."))
                self._store(events.Store(self._deal(room), must_succeed=False))
            elif command.verb == "end":
                self._end_match()
            elif command.verb == "use_list":
                words = self._lists.get(command.list_number, self.words)
                changed = game.with_list(room, words, self._random)
                changed = game.check_finished(changed, self._lists, self._used, self._now.unix)
                self._store(events.Store(changed, must_succeed=False))
            else:
                words = game.list_for_clue(room, self._lists)
                changed = changed_by(command, room, words, self._has_votes(), self._now.unix)
                changed = game.with_settings(changed, words, self._has_votes())
                changed = game.check_finished(changed, self._lists, self._used, self._now.unix)
                self._store(events.Store(changed, must_succeed=False))
        except Refusal as refusal:
            self._answer(refusal)

    def _store(self, store: events.Store) -> None:
        self._storing = store
        self._effects.append(store)

    def _finish_storing(self, failure: Refusal | None) -> None:
        assert self._storing is not None
        before, room, self._storing = self.room, self._storing.room, None
        if failure is None:
            self.room, cause = room, Cause.OTHER
            if self.phase is Phase.STORING:
                self._closed_rounds.append([tally.votes for tally in self.tallies])
                self._effects.append(events.RoundClosed(self._closed_rounds[-1]))
                cause = Cause.ROW_PLAYED
            elif (room.game.number, room.list_number) != (before.game.number, before.list_number):
                self._used = set() if room.cycle_start == room.game.number else self._used
                self._used.add(room.game.answer)
                cause = Cause.GAME_STARTED
            if room.game.outcome is not None or room.game.number != before.game.number:
                self._closed_rounds = []
            if _round_of(room) != _round_of(before):
                self._begin_round()
                self._chat_opens_at = self._now.steady + self._chat_delay()
            else:
                self._follow_rules()
                if room.finished and not before.finished:
                    self._set_timer(None)  # It was counting down to a game that will not come.
            self._follow_pause()
            self._effects.append(events.Announce(cause))
        self._answer(failure)

    def _answer(self, refusal: Refusal | None = None) -> None:
        if self._command is not None:
            self._effects.append(events.Answer(self._command.id, refusal))
            self._command = None

    def _begin_round(self) -> None:
        self.phase = Phase.WAITING if self.room.game.outcome is None else Phase.OVER
        self.tallies = [Tally(board) for board in range(len(self.room.game.boards))]
        self._solvers = dict.fromkeys(self.room.game.solvers)
        self._set_timer(None)
        self._follow_rules()

    def _follow_rules(self) -> None:
        self._struck = struck = frozenset(self.room.struck)
        self._guesses = [guesses_in(self.room, self.words, n) for n in range(len(self.tallies))]
        if struck:
            votes = chain.from_iterable(tally.votes.items() for tally in self.tallies)
            self._withdraw([voter for voter, word in votes if word in struck])

    def _follow_pause(self) -> None:
        if self.room.paused and self._paused_at is None:
            self._paused_at = self._now.steady
        elif not self.room.paused and self._paused_at is not None:
            self._deadline += self._now.steady - self._paused_at
            self._paused_at = None

    def _enter(self, phase: Phase, cause: Cause, seconds: float | None = None) -> None:
        self.phase = phase
        self._set_timer(seconds)
        self._effects.append(events.Announce(cause))

    def _set_timer(self, seconds: float | None, left: float | None = None) -> None:
        """A timer that is set during a pause starts to run when the pause ends."""
        start = self._now.steady if self._paused_at is None else self._paused_at
        self._timer_seconds = seconds or 0
        self._deadline = inf if seconds is None else start + (seconds if left is None else left)

    def _hear(self, report: Report) -> None:
        if not self.attendance.hear(report, self._now.steady):
            self._effects.append(events.ReportMissed(report.audience))
        elif report.tag == self.room.tag:
            # The audience has told each of these voters "counted", so only the host overrules it.
            self._count(report.votes)

    def _count_chat(self, voter: int, word: str, board: int) -> None:
        # Viewers see a new board only after the stream's delay.
        in_time = self._now.steady >= self._chat_opens_at
        if in_time and why_closed(self.phase, self.room, in_chat=True) is None:
            guesses = self._guesses[board]
            if len(word) == len(self.room.game.answer) and guesses.objection(word) is None:
                self._count([(voter, word, 0, board)])

    def _withdraw(self, voters: Collection[int]) -> None:
        standing = chain.from_iterable(tally.standing(voters) for tally in self.tallies)
        self._count([(voter, WITHDRAWN, stamp, board) for voter, _, stamp, board in standing])

    def _count(self, votes: Iterable[Vote]) -> None:
        if self.phase >= Phase.STORING:
            return
        banned, struck, answer = self._banned, self._struck, self.room.game.answer
        tallies, counted = self.tallies, []
        for vote in votes:
            voter, word, stamp, board = vote
            barred = board >= len(tallies) or (word and (voter in banned or word in struck))
            if not barred and tallies[board].cast(voter, word, stamp):
                for other in tallies if word and len(tallies) > 1 else ():
                    # Someone who has changed teams has one vote, on their new board.
                    if other.board != board and other.cast(voter, WITHDRAWN, stamp):
                        counted.append((voter, WITHDRAWN, stamp, other.board))
                counted.append(vote)
                if word == answer and len(self._solvers) < MOST_SOLVERS:
                    self._solvers[voter] = None
        if counted:
            self._effects.append(events.Counted(counted))

    def _replayed(self, votes: Iterable[Vote]) -> ClosedRound:
        tallies = [Tally() for _ in self.room.game.boards]
        for voter, word, stamp, board in votes:
            tallies[board].cast(voter, word, stamp)
        return [tally.votes for tally in tallies]

    def _needs_other_boards(self) -> bool:
        """Whether the number of teams has changed before this game's first vote."""
        unplayed = not any(self.room.game.boards) and not self._has_votes()
        return len(self.tallies) != self._boards and unplayed and not self._storing

    def _countdown_left(self) -> float:
        """It is bounded, in case this machine's clock is behind the one that started the match."""
        left = self.room.match.starts_at - self._now.unix
        return left if 0.05 < left <= COUNTDOWN_SECONDS + 0.05 else 0

    def _has_votes(self) -> bool:
        return any(map(_VOTES, self.tallies))

    def _chat_delay(self) -> float:
        options = self.room.options
        return options.stream_delay_seconds if options.has_chat else 0
