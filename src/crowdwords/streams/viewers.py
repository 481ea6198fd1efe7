"""Turns a game's chat into moves, and tells its overlay of the people behind them."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from msgspec import json
from sqlalchemy import Connection

from crowdwords.chat import RANK, ChatBan, ChatEvent, ChatListener, ChatSource, request_in
from crowdwords.errors import Refusal
from crowdwords.places import Access, Participant, participants, standings, streams
from crowdwords.players.limits import Cost, Rate
from crowdwords.services import Services
from crowdwords.tasks import spawn, weakly

_REMEMBERED = 50_000
_MOST_ACTIVE = 1000
_EVENTS_PER_TURN = 50
_VOTES_SHOWN = 12
_NAMES_PAUSE_SECONDS = 0.2
_SCORERS = 5
_RANKS_PER_SECOND = 0.6
_RANKS_AT_ONCE = 8
_OWN_RANK_SECONDS = 20


class ChatGame(NamedTuple):
    """How a game takes part. None of these may keep the game alive."""

    play: Callable[[Participant, str, str | None], None]
    """Takes a viewer's word, and the address that pays for what it stores."""
    remove: Callable[[int], None]
    tell_overlay: Callable[[bytes], None]
    """Takes a JSON object, which docs/protocol.md describes under "The overlay's news"."""


class Viewers:
    """The people in one place's chat, as one process hears them."""

    def __init__(self, services: Services, access: Access, twitch: ChatSource, game: ChatGame):
        self.command_only = False
        self.language = access.place.spoken
        """A room whose alphabet comes with its list keeps this current."""
        self.listener = ChatListener(twitch, weakly(self._hear), weakly(self.tell_status))
        self._recent: dict[int, Participant] = {}
        """Those who are stored or are about to be, oldest first."""
        self._all_stored: asyncio.Future[None] | None = None
        self._services = services
        self._access = access
        self._game = game
        self._removals = 0
        self._votes: dict[int, str] = {}
        self._scorers: dict[int, int] = {}
        self._names_are_due = False
        self._ranks = Rate(_RANKS_PER_SECOND, _RANKS_AT_ONCE)
        self._own_ranks = Rate(1 / _OWN_RANK_SECONDS, 1)

    async def hear_relayed(self, events: Sequence[ChatEvent], address: str | None) -> None:
        for count, event in enumerate(events, 1):
            self._hear(event, address)
            if count % _EVENTS_PER_TURN == 0:
                await asyncio.sleep(0)
        await self.stored()

    def store(self, viewer: Participant, address: str | None, again: bool = False) -> None:
        """Stores a viewer who is new or has changed, or with `again` in any case."""
        if again or self._recent.get(viewer.id) != viewer:
            if viewer.id not in self._recent:
                self._services.budget.count_stored(address, Cost.PARTICIPANT)
            self._recent[viewer.id] = viewer
            self._all_stored = self._services.places.add_participant(self._access.place, viewer)
            if len(self._recent) > _REMEMBERED:
                self._recent = dict(islice(self._recent.items(), _REMEMBERED // 10, None))

    async def stored(self) -> None:
        """Waits for all who were given to `store`."""
        if self._all_stored is not None:
            await asyncio.shield(self._all_stored)

    def active(self) -> list[int]:
        """The last thousand who began to play, less those who are removed."""
        newest = islice(reversed(self._recent.values()), _MOST_ACTIVE)
        return [each.id for each in newest if not each.removed]

    def access_changed(self) -> None:
        for viewer in self._access.banned:  # A ban erases their stored name.
            self._recent.pop(viewer, None)
        if self._votes or self._scorers:
            self._tell_names_soon()

    def show_vote(self, voter: int, word: str) -> None:
        """Puts a vote, from chat or a browser, among the latest. An empty word takes it away."""
        if self._votes.pop(voter, None) or word:
            if word:
                self._votes[voter] = word
            if len(self._votes) > _VOTES_SHOWN:
                del self._votes[next(iter(self._votes))]
            self._tell_names_soon()

    def show_scorers(self, points: Mapping[int, int]) -> None:
        """Shows the best of a game's points, until it is given none."""
        best = {each: points[each] for each in nlargest(_SCORERS, points, key=points.__getitem__)}
        if best != self._scorers:
            self._scorers = best
            self._tell_names_soon()

    def forget_votes(self) -> None:
        for voter in list(self._votes):
            self.show_vote(voter, "")

    def tell_status(self) -> None:
        self._tell(twitch=self.listener.status)

    def close(self) -> None:
        self._game = self._game._replace(tell_overlay=lambda news: None)
        self.listener.set_channel("")

    def _hear(self, event: ChatEvent, address: str | None = None) -> None:
        if isinstance(event, ChatBan):
            self._remove(Participant.in_chat(event.source, event.user), address)
        elif request := request_in(event.text, self.language, self.command_only):
            viewer = self._placed(Participant.in_chat(event.source, event.user, event.name))
            if viewer.id in self._access.banned:
                return
            if request != RANK:
                self._game.play(viewer, request, address)
            elif not self._own_ranks.wait(viewer.id) and self._ranks.allow("everyone"):
                self._own_ranks.allow(viewer.id)
                self.store(viewer, address, again=True)
                spawn(self._tell_rank(viewer.id))

    def _placed(self, viewer: Participant) -> Participant:
        """Adds the place's language and a team, since their move cannot wait for the database."""
        place = self._access.place
        viewer = viewer._replace(language=(place.language, place.alphabet))
        if not place.teams:
            return viewer
        by_chance = self._access.teams.get(viewer.id, viewer.id % place.teams + 1)
        return viewer._replace(team=place.teams if place.chat_team else by_chance)

    def _remove(self, viewer: Participant, address: str | None) -> None:
        self._removals += 1
        named = self._recent.get(viewer.id, viewer)  # Their name may not be stored yet.
        self.store(named._replace(removed=True), address, again=True)
        self._game.remove(viewer.id)
        self.show_vote(viewer.id, "")
        if viewer.id in self._scorers:
            self._tell_names_soon()
        spawn(self._tell_removal())

    async def _tell_removal(self) -> None:
        removals = self._removals
        await self.stored()
        if removals == self._removals:  # One message does for a run of them.
            self._tell(removed=True)

    async def _tell_rank(self, viewer: int) -> None:
        with suppress(Refusal):
            await self.stored()
            rank = await self._services.database.read(_rank, self._access.place.key, viewer)
            if rank and not self._recent.get(viewer, Participant(viewer)).removed:
                self._tell(rank=rank)

    def _tell_names_soon(self) -> None:
        if not self._names_are_due:
            self._names_are_due = True
            spawn(self._tell_names())

    async def _tell_names(self) -> None:
        await asyncio.sleep(_NAMES_PAUSE_SECONDS)
        self._names_are_due, place = False, self._access.place
        with suppress(Refusal):
            shown = [*self._votes, *self._scorers]
            people = {each: self._recent[each] for each in shown if each in self._recent}
            if others := [each for each in shown if each not in people]:
                people |= await self._services.database.read(participants.read, place.key, others)
            names = {
                each.id: each.public_name(place.nicknames)
                for each in people.values()
                if not each.removed and each.id not in self._access.banned
            }
            votes = [{"name": names[w], "word": v} for w, v in self._votes.items() if w in names]
            scorers = [
                {"name": names[w], "points": p} for w, p in self._scorers.items() if w in names
            ]
            self._tell(votes=votes[::-1], scorers=scorers)

    def _tell(self, **news: object) -> None:
        self._game.tell_overlay(json.encode(news))


def _rank(connection: Connection, place: int, viewer: int) -> dict[str, object] | None:
    who = participants.read(connection, place, [viewer])[viewer]
    period = streams.period(connection, place, time.time())
    standing = standings.standing_of(connection, place, period, viewer)
    points, rank = (standing.points, standing.rank) if standing else (0, None)
    return None if who.removed else {"name": who.public_name(False), "points": points, "rank": rank}
