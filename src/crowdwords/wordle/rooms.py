"""The rooms that are open in this process, and the way from a JSON call to their referees."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from crowdwords.chat import ChatEvent, ChatSource, relay_refusal
from crowdwords.errors import Refusal, Unavailable
from crowdwords.places import MAIN, Access, Place, Registry
from crowdwords.places.match import Honour, MatchStatus
from crowdwords.places.store import revise
from crowdwords.players.limits import Rate
from crowdwords.realtime import SocketHandler
from crowdwords.services import Services
from crowdwords.storage import Batcher
from crowdwords.tasks import weakly
from crowdwords.text import Text, t
from crowdwords.wordle import relay, store
from crowdwords.wordle.audience import Audience
from crowdwords.wordle.board import match_phase, without_secrets
from crowdwords.wordle.election import Election
from crowdwords.wordle.game import Counts, Lists, RoomState, first_game, with_settings
from crowdwords.wordle.lists import RoomLists, add_list, read_lists, remove_unused_lists
from crowdwords.wordle.options import Options
from crowdwords.wordle.referee import Backends
from crowdwords.wordle.relay import Announcement, Command, Phase, Question, Reply
from crowdwords.wordle.words import RoomWords
from crowdwords.words.language import language
from crowdwords.words.reader import WordList

_ASK_AGAIN_SECONDS = 0.5
_LAST_SAVE_SECONDS = 3
_RELAYED_AT_ONCE = 500


class Room:
    """A room's audience in this process, and its referee if that is here too."""

    def __init__(
        self, backends: Backends, access: Access, lists: RoomLists, stored: Announcement
    ) -> None:
        bus = backends.services.bus
        self.access = access
        self.lists = lists
        self._database = backends.services.database
        self._places = backends.services.places
        self._relay = relay.Relay(bus, access.place.key)
        self.audience = Audience(access, self._relay, lists, backends.services, stored)
        self.election = Election(backends, access, lists, self._relay, self.audience)
        self._replies: dict[str, asyncio.Future[Reply]] = {}
        # Callers share one question, so that the bus's traffic does not grow with their number.
        self._asking_counts = Batcher(weakly(self._ask_counts), 100_000, 0.05 if bus.shared else 0)
        self.audience.on_reply = weakly(self._hear_reply)
        access.connected = self.audience.tabs.keys
        access.on_change = self._access_changed

    @property
    def words(self) -> RoomWords:
        """Those of the game in play."""
        return self.audience.words

    @property
    def newest_words(self) -> RoomWords:
        """Those of the next game."""
        return self.lists[self.audience.news.room.next_list]

    @property
    def list_bytes(self) -> int:
        return sum(words.bytes for words in self.lists.values())

    async def counts(self) -> list[Counts]:
        """The counts as they are now, or the last that were heard if the referee is slow."""
        return await self._asking_counts.submit(None)

    async def roster(self) -> Reply:
        return await self._ask(Question(secrets.token_hex(8), "roster"))

    async def present(self) -> Collection[int]:
        reply = await self._ask(Question(secrets.token_hex(8), "present"))
        return [player for player, _ in reply.players]

    async def match_status(self) -> MatchStatus:
        news = self.audience.news
        room, phase = news.room, match_phase(news)
        is_match, honours = bool(room.options.match_games), []
        if is_match and phase == "podium":
            honours = await self._database.read(_honours, self.access.place.key, room)
        wins = room.progress.wins or (0,) * len(room.game.boards)
        return MatchStatus(room.match.number, phase, is_match, wins, honours, room.finished)

    async def command(self, **fields: Any) -> None:
        """By the time this returns, the audience has heard what the command changed."""
        game = self.audience.news.room.game.number
        reply = await self._ask(Command(secrets.token_hex(8), game=game, **fields))
        if reply.refusal:
            status, code, message = reply.refusal
            raise Refusal(status, code, Text(*reply.wording) if reply.wording else message)

    async def hear_chat(self, events: Sequence[ChatEvent], address: str | None) -> None:
        if not self.audience.news.room.options.chat_relay:
            raise relay_refusal()
        for start in range(0, len(events), _RELAYED_AT_ONCE):
            some = list(events[start : start + _RELAYED_AT_ONCE])
            await self._ask(relay.Relayed(secrets.token_hex(8), some, address))

    async def replace_list(self, listed: WordList, new_lesson: bool) -> None:
        place = self.access.place

        def add(connection: Connection) -> int:
            revise(connection, place)  # This makes two replacements take turns.
            store.lock_room(connection, place.key)
            return add_list(connection, place.key, listed, new_lesson)

        number = await self._database.write(add)
        await self.lists.load(number)
        await self.command(verb="use_list", list_number=number)
        await self._database.write(remove_unused_lists, place.key)

    async def delete_lesson(self, lesson: int) -> None:
        place = self.access.place
        its_games = await self._database.write(store.delete_lesson, place.key, lesson)
        if self.audience.news.room.game.number in its_games:
            await self.command(verb="forget_players")
        # The referee and the pages look names up again after any revision.
        await self._places.change(place, lambda connection: revise(connection, place))

    def keep_alive(self) -> bool:
        self.audience.send_heartbeats()
        if (referee := self.election.referee) is not None:
            referee.repeat_chat_status()
        return any(self.audience.sockets()) or (referee is not None and referee.busy)

    def close(self) -> None:
        self.audience.close()
        self.election.close()

    async def _ask(self, note: Question | Command | relay.Relayed, seconds: float = 8) -> Reply:
        reply = self._replies[note.id] = asyncio.Future[Reply]()
        self.audience.reporter.report_if_due()
        try:
            for _ in range(round(seconds / _ASK_AGAIN_SECONDS)):
                self._relay.to_referee.publish(note)
                if (await asyncio.wait([reply], timeout=_ASK_AGAIN_SECONDS))[0]:
                    return reply.result()
        finally:
            del self._replies[note.id]
        raise Unavailable(t("The room is not answering. Try again in a moment."))

    async def _ask_counts(self, callers: list[None]) -> list[list[Counts]]:
        counts = self.audience.counts
        with suppress(Unavailable):
            counts = (await self._ask(Question(secrets.token_hex(8), "counts"), seconds=1)).counts
        return [counts] * len(callers)

    def _hear_reply(self, reply: Reply) -> None:
        if (waiting := self._replies.get(reply.id)) and not waiting.done():
            waiting.set_result(reply)

    def _access_changed(self) -> None:
        self.audience.access_changed()
        self.election.access_changed()


class Rooms:
    """Opens rooms on demand. To the gateway it is the SocketHandlers of this game."""

    def __init__(self, services: Services, chat: ChatSource) -> None:
        self._services = services
        self._saves = Batcher[store.Save, bool](
            lambda saves: services.database.write(store.save_all, saves), most=200, pause=0.1
        )
        self._last_save: asyncio.Future[bool] | None = None
        self._backends = Backends(services, chat, self._save, Rate(per_second=2, burst=60))
        self.registry = Registry("wordle", services.places, self._build)

    async def room(self, typed_id: str) -> Room:
        return await self.registry.open(typed_id)

    def get(self, place_id: str, player: int | None) -> SocketHandler | None:
        room = self.registry.get(place_id, player)
        return None if room is None else room.audience

    async def open(self, place_id: str, player: int | None = None) -> SocketHandler:
        return (await self.registry.open(place_id, player)).audience

    async def create(
        self, settings: Mapping[str, object], options: Options, listed: WordList | None
    ) -> tuple[Place, str]:
        if listed:
            await asyncio.to_thread(language(listed.language, listed.alphabet).load)
        return await self._services.places.create(
            "wordle",
            settings,
            lambda link, place: set_up_room(link, place, options, listed),
        )

    async def close(self) -> None:
        """Stores every vote that was counted, so that the rounds go on after a restart."""
        await asyncio.gather(*(r.counts() for r in self.registry if r.audience.ballots.votes))
        self._backends.stopping.set()
        self.registry.close()
        if self._last_save is not None:
            await asyncio.wait([self._last_save], timeout=_LAST_SAVE_SECONDS)

    def _save(self, save: store.Save) -> asyncio.Future[bool]:
        self._last_save = self._saves.submit(save)
        return self._last_save

    async def _build(self, access: Access) -> Room:
        database, place = self._services.database, access.place
        try:
            found, stored = await database.read(_read_as_stored, place)
        except Refusal as refusal:
            if place.id != MAIN or refusal.status != 404:
                raise
            await database.write(set_up_room, place, Options(close_early=False), None)
            found, stored = await database.read(_read_as_stored, place)
        lists = RoomLists(database, place)
        lists.update(found)
        room = Room(self._backends, access, lists, stored)
        try:
            await room.election.start()
            await room.counts()
        except BaseException:
            room.close()
            raise
        return room


def set_up_room(
    connection: Connection, place: Place, options: Options, listed: WordList | None
) -> None:
    number = add_list(connection, place.key, listed) if listed and listed.words else 0
    words = read_lists(connection, place, [number])[number]
    answer = secrets.choice(words.answers())
    room = first_game(options, answer, max(place.teams, 1))
    game = replace(room.game, spelling=words.spellings().get(answer))
    room = replace(room, game=game, list_number=number, next_list=number)
    store.add_room(connection, place.key, with_settings(room, words))


def _read_as_stored(connection: Connection, place: Place) -> tuple[Lists, Announcement]:
    """The announcement is what an audience shows until a referee speaks."""
    fence, room = store.read_room(connection, place.key)
    lists = read_lists(connection, place, {room.list_number, room.next_list})
    phase = Phase.WAITING if room.game.outcome is None else Phase.OVER
    # A vote that is cast meanwhile is stamped after this referee's, and before the next one's.
    clock = fence * relay.CLOCK_STEP + relay.CLOCK_STEP // 2
    news = Announcement(
        0,
        0,
        clock,
        relay.Cause.OTHER,
        phase,
        without_secrets(room, lists[room.list_number].language),
        [Counts() for _ in room.game.boards],
    )
    return lists, news


def _honours(connection: Connection, place: int, room: RoomState) -> list[Honour]:
    last = room.game.number
    games = store.history(
        connection, place, last + 1, min(last + 1 - room.progress.first_game, 100)
    )
    games = [game for game in reversed(games) if game.outcome != "skipped"]
    solvers = store.read_solvers(connection, place, games)
    firsts = Counter(each[0].id for each in solvers if each).most_common()
    votes = [
        Honour(
            each.kind, each.voter, (each.word == g.answer and g.spelling) or each.word, each.value
        )
        for g in games
        for each in g.highlights
    ]
    return [
        *(Honour("first_to_answer", voter, None, times) for voter, times in firsts),
        *sorted(votes, key=lambda each: each.value * (1 if each.kind == "quickest_answer" else -1)),
    ]
