"""The round's state machine, with no socket, no database and a clock that the test turns."""

from collections import Counter
from itertools import count
from math import inf
from random import Random

import pytest

from crowdwords.errors import Unavailable
from crowdwords.wordle import events, game, rounds
from crowdwords.wordle.options import Options
from crowdwords.wordle.relay import Cause, Command, Phase, Report
from crowdwords.wordle.rounds import RoundMachine, why_closed
from crowdwords.wordle.words import Reason, RoomWords

WORDS = RoomWords("lemon melon")


class Shell:
    """Does in memory what the referee, its database and one audience do."""

    def __init__(self, boards=1, **options):
        self.stored = game.first_game(Options(**options), "lemon", boards)
        self.votes, self.ended, self.effects, self.banned = {}, [], [], set()
        self.now, self.stamps, self.holding_stores = 100.0, count(1), False
        self.restart()

    def restart(self, players_back_at=-inf, public=False):
        used = [each.answer for each in self.ended if each.number >= self.stored.cycle_start]
        self.machine = RoundMachine(
            self.stored, {0: WORDS}, used, self.votes, Random(0), players_back_at, public
        )
        self.numbers, self.held, self.answers = count(), None, {}
        self.handle(events.BansChanged(self.banned))

    def handle(self, event):
        effects = self.machine.handle(event, events.Now(self.now, self.now))
        self.effects += effects
        for effect in effects:
            match effect:
                case events.Counted(votes):
                    self.votes.setdefault(self.stored.tag, []).extend(votes)
                case events.Answer(command, refusal):
                    assert command not in self.answers
                    self.answers[command] = refusal
                case events.Store():
                    assert self.held is None
                    self.held = effect
        if self.held and not self.holding_stores:
            self.finish_storing()

    def finish_storing(self, failure=None):
        order, self.held = self.held, None
        if failure is None:
            self.votes = {} if order.ended else self.votes
            self.stored = order.room
            self.ended += [order.ended] if order.ended else []
        self.handle(events.Stored(failure))

    def report(self, **news):
        self.handle(Report("here", next(self.numbers), self.machine.room.tag, **news))

    def vote(self, voter, word, board=0):
        self.report(joined=[voter], votes=[(voter, word, next(self.stamps), board)])

    def ban(self, voter):
        self.banned = self.banned | {voter}
        self.handle(events.BansChanged(self.banned))

    def command(self, verb, **fields):
        name = f"command {next(self.stamps)}"
        self.handle(Command(name, verb, self.machine.room.game.number, **fields))
        return name

    def wait(self, seconds):
        until = self.now + seconds
        while self.machine.wake_at <= until:
            self.now = max(self.now, self.machine.wake_at)
            self.handle(events.TimePassed())
        self.now = until

    @property
    def played(self):
        return [row.word for row in self.stored.game.boards[0]]

    @property
    def seconds_left(self):
        return self.machine.timer_ms(self.now)[0] / 1000


def test_a_round_goes_through_its_phases_and_says_who_voted_for_what():
    shell = Shell(close_early=False)
    shell.holding_stores = True
    assert (shell.machine.phase, shell.machine.wake_at) == (Phase.WAITING, inf)
    for voter, word in (1, "crane"), (2, "lemon"), (3, "crane"):
        shell.vote(voter, word)
    assert (shell.machine.phase, shell.seconds_left) == (Phase.VOTING, 10)
    shell.wait(10)
    assert shell.machine.phase is Phase.CLOSING
    shell.report(votes=[(4, "crane", 9, 0)], stopped=True)
    assert (shell.machine.phase, shell.machine.room.game.boards) == (Phase.STORING, ((),))
    shell.finish_storing()
    assert shell.effects[-2:] == [
        events.RoundClosed([{1: "crane", 2: "lemon", 3: "crane", 4: "crane"}]),
        events.Announce(Cause.ROW_PLAYED),
    ]
    assert (shell.machine.phase, shell.played) == (Phase.WAITING, ["crane"])


def test_a_won_game_is_followed_by_the_next_after_its_cooldown_even_across_a_restart():
    shell = Shell(instant=True)
    shell.vote(1, "lemon")
    shell.wait(4.5)
    shell.restart()
    assert (shell.machine.phase, shell.seconds_left) == (Phase.OVER, 6)
    assert shell.machine.counts().top == (game.WordVotes("lemon", 1),)
    shell.wait(6)
    assert (shell.machine.phase, shell.stored.game.answer) == (Phase.WAITING, "melon")


@pytest.mark.parametrize("votes", [[], ["crane"], ["lemon"]])
@pytest.mark.parametrize("paused", [False, True])
def test_a_match_can_be_ended_at_any_moment_and_then_waits_for_a_rematch(votes, paused):
    shell = Shell(match_games=2, instant=True)
    for word in votes:
        shell.vote(1, word)
        shell.wait(1)
    if paused:
        shell.command("pause")
    shell.holding_stores = True
    first, second = shell.command("end"), shell.command("end")
    shell.wait(60)  # A slow disk must not let the next word's time come.
    shell.holding_stores = False
    shell.finish_storing()
    shell.wait(60)
    shell.restart()
    shell.wait(60)
    assert [each.outcome for each in shell.ended] == ["won" if "lemon" in votes else "skipped"]
    assert (shell.stored.match.phase(shell.now), shell.stored.finished) == ("podium", True)
    answers = {e.command: e.refusal for e in shell.effects if isinstance(e, events.Answer)}
    assert (answers[first], answers[second].status) == (None, 409)
    shell.command("rematch")
    assert (shell.stored.match.number, why_closed(shell.machine.phase, shell.stored)) == (2, None)


def test_chat_has_the_whole_podium_of_a_match_that_is_ended_between_words():
    shell = Shell(match_games=2, instant=True, chat_relay=True)
    shell.vote(1, "lemon")
    shell.wait(9)
    shell.command("end")
    assert shell.seconds_left == 10 + rounds.PODIUM_SECONDS
    shell.wait(shell.seconds_left)
    assert shell.stored.match.number == 2


@pytest.mark.parametrize("options", [{}, {"match_games": 2, "lobby": True}])
def test_only_a_match_that_has_started_can_be_ended(options):
    shell = Shell(**options)
    assert shell.answers[shell.command("end")].status == 409
    assert not shell.ended


@pytest.mark.parametrize(
    ("phase", "changes", "browser", "chat"),
    [
        (Phase.WAITING, {}, None, None),
        (Phase.VOTING, {}, None, None),
        (Phase.CHAT, {}, Reason.TOO_LATE, None),
        (Phase.CLOSING, {}, Reason.TOO_LATE, Reason.TOO_LATE),
        (Phase.STORING, {}, Reason.TOO_LATE, Reason.TOO_LATE),
        (Phase.OVER, {}, Reason.GAME_OVER, Reason.GAME_OVER),
        (Phase.WAITING, {"lobby": True}, Reason.ON_HOLD, Reason.ON_HOLD),
        (Phase.VOTING, {"chat_only": True}, None, None),
        (Phase.VOTING, {"chat_only": True, "twitch_channel": "a"}, Reason.CHAT_ONLY, None),
    ],
)
def test_who_may_vote(phase, changes, browser, chat):
    room = game.first_game(Options(**changes), "lemon")
    assert (why_closed(phase, room), why_closed(phase, room, in_chat=True)) == (browser, chat)


def test_the_deadline_drops_once_everyone_present_has_voted():
    shell = Shell()
    shell.report(joined=[1, 2, 3])
    shell.vote(1, "crane")
    shell.vote(2, "slate")
    assert shell.seconds_left == 10
    shell.report(left=[3])
    assert shell.seconds_left == 3


def test_a_restart_keeps_the_votes_and_does_not_take_the_first_back_for_everyone():
    shell = Shell()
    for voter, word in (1, "nymph"), (2, "fjord"), (3, "fjord"):
        shell.report(joined=[4], votes=[(voter, word, voter, 0)])
    shell.restart(players_back_at=shell.now + 20)
    shell.vote(1, "nymph")
    assert shell.seconds_left == 10
    shell.wait(11)
    assert shell.stored.game.boards[0][0] == game.Row(
        "fjord", "aapaa", 2, 3, (game.WordVotes("nymph", 1),)
    )


def test_a_round_that_a_restart_interrupted_closes_early_once_players_have_had_time_to_return():
    shell = Shell(vote_seconds=300)
    shell.report(joined=[1, 2])
    shell.vote(1, "crane")
    shell.restart(players_back_at=shell.now + 20)
    shell.report(joined=[1])
    shell.vote(2, "crane")
    shell.wait(22)
    assert shell.played == []
    shell.wait(2)
    assert shell.played == ["crane"]


def test_no_round_closes_early_while_players_may_be_on_their_way_back():
    shell = Shell()
    shell.restart(players_back_at=shell.now + 10)
    shell.vote(1, "crane")
    assert shell.seconds_left == 10
    shell.wait(11)
    shell.vote(1, "slate")
    assert shell.seconds_left <= 3


@pytest.mark.parametrize("compacted", [False, True])
def test_a_restart_keeps_the_order_of_ties_and_of_those_who_had_the_answer(compacted):
    shell = Shell(close_early=False)
    for vote in (1, "lemon"), (2, "lemon"), (3, "crane"), (4, "crane"), (5, "lemon"), (1, "slate"):
        shell.vote(*vote)
    shell.votes = {1: shell.machine.open_votes()} if compacted else shell.votes
    shell.restart()
    for vote in (4, "crane"), (3, "crane"), (5, "lemon"), (2, "lemon"):  # The pages cast again.
        shell.vote(*vote)
    shell.wait(11)
    assert (shell.played, shell.stored.game.solvers) == (["lemon"], (1, 2, 5))


def test_a_pause_stops_the_clock_even_across_a_restart():
    shell = Shell(close_early=False)
    shell.vote(1, "crane")
    shell.wait(4)
    shell.command("pause")
    shell.wait(100)
    assert shell.seconds_left == 6
    shell.restart()
    shell.wait(100)
    assert (shell.machine.phase, shell.seconds_left) == (Phase.VOTING, 10)
    shell.command("resume")
    shell.wait(11)
    assert shell.played == ["crane"]


def test_hard_mode_starts_with_the_next_round_once_someone_has_voted():
    def objection():
        return rounds.guesses_in(shell.machine.room, WORDS).objection("crane")

    shell = Shell(close_early=False)
    shell.vote(1, "melon")
    shell.wait(11)
    shell.command("configure", changes={"hard_mode": True})
    assert objection() is Reason.HARD_MODE
    shell.command("configure", changes={"hard_mode": False})
    shell.vote(1, "slate")
    shell.command("configure", changes={"hard_mode": True})
    shell.command("configure", changes={"vote_seconds": 5})
    shell.restart()
    assert objection() is None
    shell.wait(11)
    assert objection() is Reason.HARD_MODE


def test_chat_has_the_streams_delay_at_both_ends_of_a_round():
    shell = Shell(twitch_channel="a", stream_delay_seconds=5)
    shell.vote(1, "crane")
    shell.wait(14)
    for viewer in 2, 3:
        shell.handle(events.ChatVote(viewer, "slate"))
    shell.wait(2)
    shell.handle(events.ChatVote(2, "house"))
    assert (shell.played, shell.machine.phase) == (["slate"], Phase.WAITING)
    shell.wait(5)
    shell.handle(events.ChatVote(2, "house"))
    assert shell.machine.phase is Phase.VOTING


@pytest.mark.parametrize("seconds", [1, 11])
def test_a_round_with_no_vote_left_waits_again_and_chat_is_heard_at_once(seconds):
    shell = Shell(twitch_channel="a", stream_delay_seconds=5)
    shell.vote(1, "crane")
    shell.wait(seconds)
    shell.ban(1)
    assert (shell.machine.phase, shell.machine.wake_at) == (Phase.WAITING, inf)
    shell.handle(events.ChatVote(2, "house"))
    assert shell.machine.counts().votes == 1


def test_a_round_waits_for_votes_that_the_bus_has_held_up():
    shell = Shell(close_early=False)
    shell.vote(1, "crane")
    for _ in range(20):
        shell.handle(events.BusDown())
        shell.wait(1)
    assert shell.machine.phase is Phase.CLOSING
    shell.report(votes=[(2, "slate", 1, 0), (3, "slate", 1, 0)], stopped=True)
    shell.wait(rounds.REJOIN_SECONDS)
    assert shell.played == ["slate"]


def test_a_command_that_crosses_a_row_does_not_hit_the_next_round():
    shell = Shell(close_early=False)
    shell.vote(1, "crane")
    first, second = shell.command("close"), shell.command("skip")
    shell.wait(1)
    assert (shell.answers[first], shell.answers[second].code) == (None, "not_now")
    assert shell.played == ["crane"]


def test_a_command_that_cannot_be_stored_changes_nothing():
    shell = Shell()
    shell.holding_stores = True
    name = shell.command("pause")
    shell.finish_storing(Unavailable("The disk is full."))
    assert (shell.answers[name].status, shell.machine.room.paused) == (503, False)


def test_each_board_plays_its_own_top_word_in_the_same_round():
    shell = Shell(boards=2)
    shell.report(joined=[1, 2, 3])
    for vote in (1, "crane"), (2, "crane"), (3, "lemon", 1):
        shell.vote(*vote)
    shell.wait(4)
    assert [[row.word for row in rows] for rows in shell.ended[0].boards] == [["crane"], ["lemon"]]
    assert events.RoundClosed([{1: "crane", 2: "crane"}, {3: "lemon"}]) in shell.effects


@pytest.mark.parametrize("seed", range(60))
def test_every_counted_vote_is_in_its_row_whatever_happens(seed):
    """The test keeps its own list of standing votes, which each closed round must match."""
    random = Random(seed)
    shell = Shell(vote_seconds=5, cooldown_seconds=2, close_early=random.random() < 0.5)
    shell.holding_stores = True
    words = ["crane", "slate", "house", "audio", "light", "brick", "lemon", "melon"]
    standing, tag, rows = {}, 1, 0
    for _ in range(400):
        machine, room, voter = shell.machine, shell.machine.room, random.randrange(1, 7)
        counting = machine.phase < Phase.STORING
        shell.effects.clear()
        match random.choices(range(9), [30, 14, 14, 1, 2, 3, 2, 2, 2])[0]:
            case 0 if why_closed(machine.phase, room) is None and voter not in shell.banned:
                word = random.choice(words[: random.choice([6, 6, 8])])
                if rounds.guesses_in(room, WORDS).objection(word) is None:
                    standing[voter] = word
                    shell.vote(voter, word)
            case 1:
                shell.wait(random.choice([0.1, 1, 3]))
            case 2 if shell.held:
                fails = not shell.held.must_succeed and random.random() < 0.2
                shell.finish_storing(Unavailable("Down.") if fails else None)
            case 3:
                standing = {k: v for k, v in standing.items() if k != voter or not counting}
                shell.ban(voter)
            case 4:
                shell.banned = set()
                shell.handle(events.BansChanged(shell.banned))
            case 5:
                shell.command(random.choice(["pause", "resume", "resume", "close", "skip", "next"]))
            case 6:
                shell.command(random.choice(["strike", "allow", "allow"]), word=words[voter])
            case 7:  # A restart, whose write under way may or may not have been committed.
                if shell.held and random.random() < 0.5:
                    shell.finish_storing()
                else:
                    shell.restart()
                    standing = {k: v for k, v in standing.items() if k not in shell.banned}
            case 8 if counting:  # A takeover, after which the audience sends its votes again.
                shell.votes[room.tag] = machine.open_votes()
                before, again = machine.counts().top, machine.tallies[0].standing(standing)
                shell.restart()
                shell.report(votes=random.sample(again, len(again)), afresh=True)
                assert shell.machine.counts().top == before
        for effect in shell.effects:
            if isinstance(effect, events.RoundClosed):
                rows, row, counts = (
                    rows + 1,
                    shell.stored.game.boards[0][-1],
                    Counter(standing.values()),
                )
                assert effect.votes == [standing]
                assert (row.total, row.votes) == (len(standing), max(counts.values()))
                assert counts[row.word] == row.votes
        machine, room = shell.machine, shell.machine.room
        assert room == shell.stored
        if room.tag != tag:
            standing, tag = {}, room.tag
        standing = {k: v for k, v in standing.items() if v not in room.struck}
        assert machine.tallies[0].votes == standing
        assert (machine.phase is Phase.OVER) == (room.game.outcome is not None)
        if standing and not room.paused and not shell.held:
            assert machine.wake_at < inf
    assert rows > 0
    assert len({each.number for each in shell.ended}) == len(shell.ended)


@pytest.mark.parametrize(
    ("options", "public", "others", "seconds"),
    [
        ({}, False, [], 1.2),
        ({"close_early": False}, True, [], 1.2),
        ({"close_early": False}, True, [2], 10),
        ({"close_early": False}, False, [], 10),
        ({"twitch_channel": "a"}, True, [], 10),
    ],
)
def test_a_player_who_is_alone_hardly_waits(options, public, others, seconds):
    shell = Shell(**options)
    shell.restart(public=public)
    shell.report(joined=[1, *others], votes=[(each, "crane", 1, 0) for each in [1, *others]])
    assert shell.seconds_left == seconds


def test_a_match_runs_from_its_lobby_to_a_rematch_through_restarts():
    shell = Shell(lobby=True, match_games=2, instant=True, cooldown_seconds=1)
    for number in 1, 2:
        shell.command("start" if number == 1 else "rematch")
        shell.wait(1)
        shell.restart()
        assert (shell.machine.phase, shell.seconds_left) == (Phase.COUNTDOWN, 2)
        assert why_closed(shell.machine.phase, shell.stored) is Reason.ON_HOLD
        shell.wait(2)
        for _ in range(2):
            assert shell.stored.match.phase(shell.now) == "play"
            assert shell.answers[shell.command("rematch")].code == "not_now"
            shell.vote(1, shell.stored.game.answer)
            shell.wait(5)
        shell.restart()
        shell.wait(100)
        assert (shell.stored.match.number, shell.stored.match.phase(shell.now)) == (
            number,
            "podium",
        )
        assert {each.answer for each in shell.ended[-2:]} == {"lemon", "melon"}


def test_the_rounds_that_earn_points_outlast_a_restart():
    shell = Shell(close_early=False)
    for votes in [(1, "crane"), (2, "slate"), (1, "house"), (3, "house")], [(2, "lemon")]:
        for vote in votes:
            shell.vote(*vote)
        shell.restart()
        shell.wait(11)
        shell.restart()
    (store,) = [each for each in shell.effects if isinstance(each, events.Store) and each.ended]
    assert [list(boards[0].items()) for boards in store.rounds] == [
        [(2, "slate"), (1, "house"), (3, "house")],
        [(2, "lemon")],
    ]


def test_a_player_who_is_moved_has_no_vote_on_their_old_board():
    shell = Shell(boards=2, close_early=False)
    for voter in 1, 2, 3:
        shell.vote(voter, "crane")
    shell.vote(1, "slate", board=1)
    shell.handle(events.TeamsChanged(2, {1: 2, 2: 2, 3: 1}))
    shell.restart()
    assert [tally.votes for tally in shell.machine.tallies] == [{3: "crane"}, {1: "slate"}]
