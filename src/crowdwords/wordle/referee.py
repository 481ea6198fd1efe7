"""The I/O around a room's RoundMachine: the bus, the database, chat and timers.

A room has one referee, in whichever process election.py has chosen.
"""

import asyncio
import math
import random
import time
from collections import ChainMap
from collections.abc import Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from crowdwords import metrics
from crowdwords.chat import ChatSource
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import MAIN, Access, Participant
from crowdwords.places.lessons import Round
from crowdwords.players.limits import Rate
from crowdwords.services import Services
from crowdwords.streams.viewers import ChatGame, Viewers
from crowdwords.tasks import spawn, weakly
from crowdwords.text import Text, t
from crowdwords.wordle import events, points, relay, rounds, store
from crowdwords.wordle.board import without_secret_votes, without_secrets
from crowdwords.wordle.game import Counts, Game, RoomState
from crowdwords.wordle.lists import RoomLists
from crowdwords.wordle.relay import Cause, Phase, Relay, Reply, Report, Vote
from crowdwords.wordle.store import Handover, Save, VoteBatch
from crowdwords.wordle.tally import WITHDRAWN

_RETRY_SECONDS = 0.5
_SILENT_AUDIENCE_SECONDS = 4
_REMEMBERED_COMMANDS = 64
_ROSTER_SIZE = 1000
_MOST_PRESENT = 50_000
_SMALL_ROUND = 100
_PROMPT_SECONDS = 0.02
_UNHURRIED_SECONDS = 2
_EARLY_TIMER_SECONDS = 0.002  # The loop's timers can fire this much too soon.
_STREAMED_WORDS = 6
_TICK_OFFSETS = 20  # Rooms tick at different moments, but share some, which saves waking up.
Scored = Mapping[int, list[points.VotePoints]]
_ANSWERS = random.SystemRandom()


@dataclass(frozen=True)
class Backends:
    """What all the referees of a process share."""

    services: Services
    chat: ChatSource
    save: Callable[[Save], asyncio.Future[bool]]
    prompt_saves: Rate
    """Small rounds store their votes at once while this allows, and all others every 2 s."""
    stopping: asyncio.Event = field(default_factory=asyncio.Event)


class Referee:
    def __init__(
        self,
        backends: Backends,
        access: Access,
        room_relay: Relay,
        lists: RoomLists,
        handover: Handover,
        holder: str | None,
        players_back_at: float,
    ) -> None:
        fence, room, used_answers, votes, self._last_batch, self._solvers, _ = handover
        self.machine = rounds.RoundMachine(
            room,
            lists,
            used_answers,
            votes,
            _ANSWERS,
            players_back_at,
            public=access.place.id == MAIN,
        )
        self._backends = backends
        self._access = access
        self._lists = lists
        self._relay = room_relay
        self._fence = fence
        self._holder = holder
        """The name on this process's lease, or None if it runs alone and needs none."""
        self._deposed = False
        self._loop = asyncio.get_running_loop()
        open_votes = votes.get(room.tag, [])
        start = max([fence * relay.CLOCK_STEP, *(stamp + 1 for _, _, stamp, _ in open_votes)])
        self._clock_offset = start - int(time.monotonic() * 1000)
        self._version = self._echoes = 0
        self._echoed: set[int] = set()
        self._replies: dict[str, Reply | None] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: tuple[float, asyncio.TimerHandle | None] = math.inf, None
        self._ticker = Ticker(weakly(self._tick))
        self._unstored: list[Vote] = []
        self._stored_votes: float = len(open_votes)
        self._vote_timer: asyncio.TimerHandle | None = None
        self._bus_down_at = -math.inf
        game = ChatGame(
            weakly(self._count_viewer), weakly(self._remove_viewer), weakly(self._tell_overlay)
        )
        self._viewers = Viewers(backends.services, access, backends.chat, game)
        self._voted_in_chat: dict[int, Participant] = {}
        """The viewers who have voted in this game, oldest first."""
        self._follow_chat_settings(room)
        self._unsubscribe = room_relay.to_referee.subscribe(self._receive)
        self._handle(events.BansChanged(access.banned), announce=True)
        self._handle(events.TeamsChanged(access.place.teams, access.teams))

    @property
    def in_charge(self) -> bool:
        lease = self._backends.services.lease
        return not self._deposed and (self._holder is None or lease.holds(self._holder))

    @property
    def busy(self) -> bool:
        timing = self.machine.wake_at < math.inf
        return timing or bool(self._tasks) or len(self.machine.attendance.audiences) > 1

    def access_changed(self) -> None:
        self._handle(events.BansChanged(self._access.banned))
        self._handle(events.TeamsChanged(self._access.place.teams, self._access.teams))
        self._recredit(self._access.banned)
        self._viewers.access_changed()

    def check_audiences(self) -> None:
        """Where the bus can lose messages, keeps ticks coming and drops audiences that are gone."""
        now = time.monotonic()
        self._ticker.wake()
        if not self._relay.bus.connected:
            self._bus_down_at = now
            self._handle(events.BusDown())
        elif now > self._bus_down_at + rounds.REJOIN_SECONDS:
            for audience in self.machine.attendance.silent_since(now - _SILENT_AUDIENCE_SECONDS):
                self._receive(relay.Farewell(audience))

    def close(self) -> None:
        self._store_votes()
        self._deposed = True
        self._unsubscribe()
        self._set_alarm(math.inf)
        self._ticker.stop()
        self._viewers.close()
        for task in self._tasks:
            task.cancel()

    def _handle(self, event: events.Event, announce: bool = False) -> list[events.Effect]:
        effects = self.machine.handle(event, events.Now(time.monotonic(), time.time()))
        # An announcement has the whole state, so one will do for each event.
        causes = [Cause.OTHER] if announce else []
        for effect in effects:
            match effect:
                case events.Counted(votes):
                    self._ticker.count(votes)
                    self._store_votes_soon(votes)
                    self._show_votes(votes)
                case events.Announce(cause):
                    causes.append(cause)
                case events.Store():
                    self._run(self._store(effect))
                case events.RoundClosed():
                    metrics.ROWS.inc()
                case events.ReportMissed(audience):
                    self._say(relay.StartAfresh(audience))
        if causes:
            self._announce(causes[0] if set(causes[1:]) <= {Cause.OTHER} else Cause.OTHER)
        for effect in effects:
            if isinstance(effect, events.Answer):
                self._answer(effect.command, effect.refusal)
        self._set_alarm(self.machine.wake_at)
        return effects

    def _set_alarm(self, at: float) -> None:
        set_for, timer = self._alarm
        if at != set_for:
            if timer is not None:
                timer.cancel()
            wait = max(0, at - time.monotonic() + _EARLY_TIMER_SECONDS)
            self._alarm = at, self._loop.call_later(wait, self._wake) if at < math.inf else None

    def _wake(self) -> None:
        self._alarm = math.inf, None
        self._handle(events.TimePassed() if self._relay.bus.connected else events.BusDown())

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        task = spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # The rest of this class has a part for each thing that it talks to. First comes the bus.

    def _receive(self, note: relay.ToReferee) -> None:
        if isinstance(note, Report):
            if not self.machine.attendance.is_repeat(note):
                self._hear_report(note)
        elif isinstance(note, relay.Farewell):
            self._handle(events.AudienceLeft(note.audience))
            self._ticker.changed()
        elif isinstance(note, relay.Question):
            self._say(self._reply_to(note))
        elif note.id not in self._replies:
            self._replies[note.id] = None
            if isinstance(note, relay.Relayed):
                self._run(self._hear_relayed(note))
            elif note.verb == "use_list":
                self._run(self._use_list(note))
            else:
                self._handle(note)
        elif reply := self._replies[note.id]:
            self._say(reply)

    def _hear_report(self, report: Report) -> None:
        if report.afresh or report.behind:
            self._publish(Cause.OTHER)
        self._handle(report)
        if report.joined or report.left or report.afresh:
            self._ticker.changed()
        several = len(self.machine.attendance.audiences) > 1
        if self.machine.phase < Phase.STORING and (several or report.joined or report.behind):
            self._echo(report)

    def _echo(self, report: Report) -> None:
        """Tells the audiences of standing votes that one of them may not know of."""
        votes, players = self._votes(), self.machine.attendance.players
        reported = {player: word for player, word, _, _ in report.votes}
        due = {each for each in report.joined if each in votes and each not in reported}
        for player, word in reported.items():
            if players.get(player, 0) > 1 or votes.get(player, word) != word:
                due.add(player)
        self._echoed |= due
        told = self._echoed if report.behind else due
        standing = [vote for tally in self.machine.tallies for vote in tally.standing(told)]
        for start in range(0, len(standing), relay.MOST_IN_A_REPORT):
            self._echoes += 1
            some = standing[start : start + relay.MOST_IN_A_REPORT]
            self._say(relay.Echo(self._echoes, self.machine.room.tag, some))

    def _votes(self) -> Mapping[int, str]:
        first, *others = (tally.votes for tally in self.machine.tallies)
        return ChainMap(first, *others) if others else first

    def _counts(self) -> list[Counts]:
        return without_secret_votes(self.machine.room.game, self._counts_for_host())

    def _counts_for_host(self) -> list[Counts]:
        return [self.machine.counts(tally.board) for tally in self.machine.tallies]

    def _reply_to(self, question: relay.Question) -> Reply:
        if question.about == "counts":
            return Reply(question.id, counts=self._counts())
        votes, players = self._votes(), self.machine.attendance.players
        if question.about == "present":
            present = islice(chain(players, self._voted_in_chat), _MOST_PRESENT)
            return Reply(question.id, players=[(each, None) for each in present])
        viewers = list(islice(reversed(self._voted_in_chat.values()), _ROSTER_SIZE // 2))
        listed = chain(
            (each for each in players if each not in votes),
            (each.id for each in viewers),
            (each for each in players if each in votes),
        )
        allowed = islice((each for each in listed if each not in self._access.banned), _ROSTER_SIZE)
        roster = [(each, votes.get(each)) for each in allowed]
        counts, status = self._counts_for_host(), self._viewers.listener.status
        return Reply(
            question.id, counts=counts, players=roster, viewers=viewers, chat_status=status
        )

    def _answer(self, command: str, refusal: Refusal | None) -> None:
        reply = Reply(command)
        if refusal:
            text = refusal.message
            wording = (text.forms, text.values) if isinstance(text, Text) else None
            reply = Reply(command, (refusal.status, refusal.code, str(text)), wording)
        self._replies[command] = reply
        if len(self._replies) > _REMEMBERED_COMMANDS:
            del self._replies[next(iter(self._replies))]
        self._say(reply)

    def _announce(self, cause: Cause) -> None:
        phase = self.machine.phase
        if phase in (Phase.WAITING, Phase.OVER):
            self._ticker.forget_votes()
            self._echoed.clear()
        if phase in (Phase.WAITING, Phase.OVER) or self.machine.room.game.hides_votes:
            self._viewers.forget_votes()
        if cause is Cause.GAME_STARTED:
            self._voted_in_chat.clear()
        if cause is Cause.VOTING_STARTED and self.machine.timer_ms(0)[1] > 2000:
            self._ticker.start_round()  # In quicker rounds this would keep ticks from ever coming.
        elif cause is Cause.OTHER or phase is Phase.OVER:
            self._ticker.changed()
        self._version += 1
        self._publish(cause)

    def _publish(self, cause: Cause) -> None:
        machine = self.machine
        state = machine.phase, without_secrets(machine.room, machine.words.language), self._counts()
        timer, proposer = machine.timer_ms(time.monotonic()), self._proposer()
        numbers = self._fence, self._version, self._clock()
        self._say(relay.Announcement(*numbers, cause, *state, timer, proposer, machine.left_out()))

    def _tick(self, streams: list[tuple[str, ...]]) -> None:
        numbers = self._fence, self._version, self._clock(), self._echoes, self._ticker.version
        shown = [] if self.machine.room.game.hides_votes else streams
        self._say(relay.Tick(*numbers, self._counts(), shown))

    def _say(self, note: relay.ToAudiences) -> None:
        if self.in_charge:
            self._relay.to_audiences.publish(note)

    def _clock(self) -> int:
        return int(time.monotonic() * 1000) + self._clock_offset

    # Next comes the database.

    async def _store(self, order: events.Store) -> None:
        ended, scored, gains = (
            await asyncio.to_thread(_scored, order) if order.rounds else (order.ended, {}, {})
        )
        while True:
            try:
                if not self.in_charge or not await self._save(
                    order.room, ended, scored, order.closed
                ):
                    raise Unavailable(t("The room is moving to another server. Try again."))
                if order.ended is not None:
                    self._solvers = await self._look_up_solvers(order.ended)
            except Unavailable as failure:
                if order.must_succeed:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                self._handle(events.Stored(failure))
            else:
                if order.room.tag != self.machine.room.tag:
                    self._unstored, self._stored_votes = [], 0
                self._follow_chat_settings(order.room)
                if gains or order.room.game.outcome is None:
                    self._viewers.show_scorers(gains)
                self._handle(events.Stored())
            return

    async def _use_list(self, command: relay.Command) -> None:
        try:
            await self._lists.load(command.list_number)
        except Unavailable as failure:
            self._answer(command.id, failure)
        else:
            self._handle(command)

    def _store_votes_soon(self, votes: list[Vote]) -> None:
        self._unstored += votes
        if self._vote_timer is None:
            small = self._stored_votes + len(self._unstored) < _SMALL_ROUND
            prompt = small and self._backends.prompt_saves.allow("all rooms")
            wait = _PROMPT_SECONDS if prompt else _UNHURRIED_SECONDS
            self._vote_timer = self._loop.call_later(wait, self._store_votes)

    def _store_votes(self) -> None:
        if self._vote_timer is not None:
            self._vote_timer.cancel()
        self._vote_timer = None
        if self._unstored and self.in_charge:
            self._save(None, None, {})

    def _save(
        self,
        room: RoomState | None,
        ended: Game | None,
        scored: Scored,
        closed: Round | None = None,
    ) -> asyncio.Future[bool]:
        """Every save takes the round's latest votes with it, unless the game has ended."""
        tag, voters = self.machine.room.tag, sum(len(t.votes) for t in self.machine.tallies)
        self._last_batch += 1
        self._stored_votes += len(self._unstored)
        batch = VoteBatch(self._last_batch, self.machine.room.game.number, tag, self._unstored)
        self._unstored = []
        if ended is not None:
            batch = batch._replace(votes=[])
        elif self._stored_votes > 3 * (voters + _SMALL_ROUND):
            # Players who keep changing their minds must not fill the disk.
            batch = batch._replace(votes=self.machine.open_votes(), replaces_earlier=True)
            self._stored_votes = len(batch.votes)
        saving = self._backends.save(
            Save(self._access.place.key, self._fence, room, ended, batch, scored, closed)
        )
        saving.add_done_callback(self._saved)
        return saving

    def _saved(self, saving: asyncio.Future[bool]) -> None:
        if saving.cancelled() or saving.exception():
            self._stored_votes = math.inf  # The next save starts the round's votes afresh.
        elif not saving.result():
            self._deposed = True

    async def _look_up_solvers(self, game: Game) -> list[Participant]:
        if not game.solvers:
            return []
        await self._viewers.stored()
        database, place = self._backends.services.database, self._access.place.key
        return (await database.read(store.read_solvers, place, [game]))[0]

    def _proposer(self) -> Participant | None:
        """The first to vote for the answer, among those who have not been removed."""
        allowed = (each for each in self._solvers if each.id not in self._access.banned)
        return next(allowed, None) if self.machine.phase is Phase.OVER else None

    def _recredit(self, removed: Iterable[int]) -> None:
        """Takes credit from the removed at once, and then looks for new names and lifted bans."""

        def credit(solvers: list[Participant]) -> None:
            before, self._solvers = self._solvers, solvers
            if solvers[:1] != before[:1]:
                self._announce(Cause.OTHER)

        async def look_again(game: Game) -> None:
            with suppress(Unavailable):
                solvers = await self._look_up_solvers(game)
                if self.machine.room.game.number == game.number:
                    credit([each for each in solvers if each.id not in self._access.banned])

        if self.machine.phase is Phase.OVER:
            gone = set(removed)
            credit([each for each in self._solvers if each.id not in gone])
            self._run(look_again(self.machine.room.game))

    # Last comes chat.

    def repeat_chat_status(self) -> None:
        """Tells overlays that have just opened, or that missed a change."""
        if self.machine.room.options.has_chat:
            self._viewers.tell_status()

    def _follow_chat_settings(self, room: RoomState) -> None:
        self._viewers.language = self._lists[room.list_number].language
        self._viewers.command_only = room.options.chat_command
        self._viewers.listener.set_channel(room.options.twitch_channel)

    async def _hear_relayed(self, note: relay.Relayed) -> None:
        await self._viewers.hear_relayed(note.events, note.address)
        self._answer(note.id, None)

    def _count_viewer(self, viewer: Participant, word: str, address: str | None) -> None:
        effects = self._handle(events.ChatVote(viewer.id, word, viewer.team or 1))
        if any(isinstance(each, events.Counted) for each in effects):
            self._viewers.store(viewer, address)
            if len(self._voted_in_chat) < _MOST_PRESENT:
                self._voted_in_chat[viewer.id] = viewer

    def _remove_viewer(self, viewer: int) -> None:
        self._voted_in_chat.pop(viewer, None)
        self._handle(events.Withdrawal(viewer))
        self._recredit([viewer])

    def _show_votes(self, votes: list[Vote]) -> None:
        """Anyone can watch the overlay, so it has no vote that is secret, or is a team's."""
        room = self.machine.room
        if room.options.has_chat and len(room.game.boards) == 1 and not room.game.hides_votes:
            for voter, word, _, _ in votes:
                self._viewers.show_vote(voter, word)

    def _tell_overlay(self, news: bytes) -> None:
        if self.machine.room.options.has_chat:
            self._say(relay.OverlayNews(news))


def _scored(order: events.Store) -> tuple[Game | None, Scored, dict[int, int]]:
    """The last is the points of each who earned any, in a room whose overlay shows the best."""
    scored = points.score(order.room.game, order.rounds)
    highlights = points.highlights(scored) if order.room.options.match_games else ()
    shown = scored.items() if order.room.options.has_chat else ()
    gains = {voter: total for voter, cast in shown if (total := sum(v.points for v in cast))}
    return replace(order.room.game, highlights=highlights), scored, gains


class Ticker:
    """Paces LiveData and VoteStream. A room where nothing happens has no timer."""

    def __init__(self, on_tick: Callable[[list[tuple[str, ...]]], None]) -> None:
        self.version = 0
        self._on_tick = on_tick
        self._loop = asyncio.get_running_loop()
        self._handle: asyncio.TimerHandle | None = None
        self._offset = random.randrange(_TICK_OFFSETS) / _TICK_OFFSETS
        self._second = self._streams_from = 0
        self._fresh: list[set[str]] = []
        """For each board, the words that have had a vote since the last stream."""

    def changed(self) -> None:
        self.version += 1
        self.wake()

    def count(self, votes: list[Vote]) -> None:
        """A withdrawal empties the stream, since what was withdrawn may have been offensive."""
        fresh, withdrawn = self._fresh, False
        for _, word, _, board in votes:
            while len(fresh) <= board:
                fresh.append(set())
            fresh[board].add(word)
            withdrawn |= word == WITHDRAWN
        if withdrawn:
            self.forget_votes()
        self.changed()

    def forget_votes(self) -> None:
        self._fresh.clear()

    def start_round(self) -> None:
        """Moves the ticks to the timer's half seconds, so that none coincides with its end."""
        self.stop()
        first = round((self._loop.time() + 0.5) * _TICK_OFFSETS) / _TICK_OFFSETS
        self._second, self._offset = math.floor(first) - 1, first % 1
        self._streams_from = math.floor(first)
        self.wake()

    def wake(self) -> None:
        if self._handle is None:
            now = self._loop.time()
            self._second = max(self._second + 1, math.ceil(now - self._offset))
            self._handle = self._loop.call_later(self._second + self._offset - now, self._tick)

    def stop(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
        self._handle = None

    def _tick(self) -> None:
        self._handle = None
        streams: list[tuple[str, ...]] = []
        # A word or two go out beside their counts, which saves writing to every socket again.
        is_due = self._second >= self._streams_from or sum(map(len, self._fresh)) <= 2
        if self._fresh and is_due:
            streams = [_some_of(words) for words in self._fresh]
            self._streams_from = self._second + 2
            self.forget_votes()
        elif self._fresh:
            self.wake()
        self._on_tick(streams)


def _some_of(words: set[str]) -> tuple[str, ...]:
    few = len(words) <= _STREAMED_WORDS
    return tuple(words if few else random.sample([*words], _STREAMED_WORDS))
