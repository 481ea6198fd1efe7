"""The people in a room or a world: their names, their teams, and who has been removed.

Games and finds store only a participant's id. Whatever shows a name looks it up here, so that a
new name or a removal shows everywhere at once.
"""

import hashlib
import time
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, bindparam, case, func, literal, select, true

from crowdwords.chat import TWITCH, TWITCH_USER
from crowdwords.errors import Refusal
from crowdwords.places.store import Place, revise
from crowdwords.places.tables import participants, places
from crowdwords.players.names import comparable_name, generated_name, may_be_shown
from crowdwords.players.typed import one_line
from crowdwords.storage import upsert
from crowdwords.storage.tables import given_pairs
from crowdwords.text import t
from crowdwords.words.language import language

BROWSER = "browser"
MOST_BANS = 5000
_LONGEST_CHAT_NAME = 25
_PAST_TWITCH_IDS = 1 << 52  # Twice this still fits a JavaScript number.


class Participant(NamedTuple):
    id: int
    source: str = BROWSER
    """`browser`, or the name of a chat service."""
    user: str = ""
    """The chat service's own id for them."""
    own_name: str | None = None
    """A nickname, or their name in chat."""
    team: int | None = None
    removed: bool = False
    language: tuple[str, str] = ("en", "")
    """The code and the alphabet of their place, which names follow. Queries fill it in."""

    @classmethod
    def in_chat(cls, source: str, user: str, name: str = "") -> "Participant":
        """A viewer's id is negative. On Twitch it is minus the one that Twitch gives them."""
        if source == TWITCH and TWITCH_USER.fullmatch(user):
            number = int(user)
        else:
            digest = hashlib.blake2b(f"{source} {user}".encode(), digest_size=8).digest()
            number = _PAST_TWITCH_IDS + int.from_bytes(digest) % _PAST_TWITCH_IDS
        shown = one_line(name[: 4 * _LONGEST_CHAT_NAME]).removeprefix("@")[:_LONGEST_CHAT_NAME]
        return cls(-number, source, user, shown if any(map(str.isalnum, shown)) else None)

    @classmethod
    def with_id(cls, participant: int) -> "Participant":
        """Someone who may not be stored, of whom only the id is known."""
        if participant >= 0:
            return cls(participant)
        on_twitch = -participant < _PAST_TWITCH_IDS
        return (
            cls(participant, TWITCH, str(-participant)) if on_twitch else cls(participant, "chat")
        )

    @property
    def name_for_host(self) -> str:
        return self.own_name or self._default_name()

    def public_name(self, nicknames: bool) -> str:
        """A nickname shows only while `nicknames` is on, and a rude or removed name never."""
        name, spoken = self.own_name, language(*self.language)
        shown = name and (nicknames if self.source == BROWSER else may_be_shown(name, spoken))
        return name if name and shown and not self.removed else self._default_name()

    def _default_name(self) -> str:
        spoken = language(*self.language)
        return (
            generated_name(self.id, spoken) if self.source == BROWSER else spoken.name_words.viewer
        )

    def _row(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _STORED}


_STORED = Participant._fields[:-1]
_RECORDS = select(*(participants.c[field] for field in _STORED))
_LANGUAGE = select(places.c.language, places.c.alphabet).where(places.c.key == bindparam("place"))


def read(connection: Connection, place: int, ids: Collection[int]) -> dict[int, Participant]:
    """Has every id, whether or not it is stored, in the order in which they first came."""
    if not ids:
        return {}
    query = _RECORDS.where(participants.c.place == place, participants.c.id.in_(set(ids)))
    in_order = query.order_by(participants.c.joined_at, participants.c.id)
    spoken = language_of(connection, place)
    stored = _by_id(connection.execute(in_order), spoken)
    unstored = (Participant.with_id(each) for each in ids if each not in stored)
    return stored | {each.id: each._replace(language=spoken) for each in unstored}


def public_names(connection: Connection, place: int, ids: Collection[int]) -> dict[int, str]:
    nicknames = connection.scalar(select(places.c.nicknames).where(places.c.key == place))
    found = read(connection, place, ids)
    return {each.id: each.public_name(bool(nicknames)) for each in found.values()}


def newest(connection: Connection, place: int, limit: int) -> dict[int, Participant]:
    """Leaves out the removed who have no name, such as banned viewers who never played."""
    has_played = ~participants.c.removed | participants.c.own_name.is_not(None)
    query = _RECORDS.where(participants.c.place == place, has_played)
    query = query.order_by(participants.c.joined_at.desc())
    return _by_id(connection.execute(query.limit(limit)), language_of(connection, place))


def add(connection: Connection, joined: Iterable[tuple[int, Participant]]) -> None:
    """Stores each under its place's key. Chat also updates a name, and its moderators' bans."""
    latest = {(place, each.id): each for place, each in joined}
    existing = select(places.c.key).where(places.c.key.in_({place for place, _ in latest}))
    keys = set(connection.scalars(existing.with_for_update(read=True, key_share=True)))
    rows = [
        {"place": place, "joined_at": time.time(), **each._row()}
        for (place, _), each in sorted(latest.items())
        if place in keys
    ]
    if rows:
        adding = upsert(connection.dialect.name, participants)
        from_chat = (adding.excluded.source != BROWSER) & participants.c.banned_as.is_(None)
        new_name = adding.excluded.own_name
        changes: dict[str, Any] = {
            # A ban from chat has no name, and the host still needs to know whom it was for.
            "own_name": case(
                (adding.excluded.removed, func.coalesce(new_name, participants.c.own_name)),
                else_=new_name,
            ),
            "removed": adding.excluded.removed,
        }
        changes["team"] = func.coalesce(participants.c.team, adding.excluded.team)
        statement = adding.on_conflict_do_update(
            index_elements=["place", "id"], set_=changes, where=from_chat
        )
        connection.execute(statement, rows)


def add_browsers(connection: Connection, place: int, ids: Iterable[int]) -> None:
    """Stores those of the ids that are browsers and are new, in one statement however many."""
    given = json.encode({each: 0 for each in ids if each >= 0}).decode()
    constants = map(literal, (place, BROWSER, "", False, time.time()))
    rows = select(given_pairs(connection.dialect.name)[0], *constants).where(true())
    columns = "id", "place", "source", "user", "removed", "joined_at"
    adding = upsert(connection.dialect.name, participants).from_select(columns, rows)
    connection.execute(adding.on_conflict_do_nothing(), {"given": given})


def teams(connection: Connection, place: int) -> dict[int, int]:
    query = select(participants.c.id, participants.c.team).where(participants.c.place == place)
    return dict(connection.execute(query.where(participants.c.team.is_not(None))).all())


def fill_teams(connection: Connection, place: Place, afresh: bool = False) -> None:
    """Puts each who has no team into the smallest. With `afresh`, everyone is dealt out again."""
    revise(connection, place)
    here = participants.c.place == place.key
    if afresh:
        connection.execute(participants.update().where(here).values(team=None))
    settings = select(places.c.teams, places.c.chat_team).where(places.c.key == place.key)
    count, chat_team = connection.execute(settings).one()
    query = select(participants.c.id, participants.c.team).where(here, ~participants.c.removed)
    people = connection.execute(query.order_by(participants.c.joined_at)).all() if count else []
    sizes, moves = Counter(each.team for each in people), []
    for each in people:
        if each.team is None:
            open_to_them = (
                range(1, count + 1 - chat_team) if each.id >= 0 or not chat_team else [count]
            )
            smallest = min(open_to_them, key=sizes.__getitem__)
            sizes[smallest] += 1
            moves.append({"who": each.id, "team": smallest})
    if moves:
        moving = participants.update().where(here, participants.c.id == bindparam("who"))
        connection.execute(moving, moves)


def set_team(connection: Connection, place: Place, who: Participant, team: int) -> None:
    _change(connection, place, who, team=team)


def set_nickname(connection: Connection, place: Place, player: int, nickname: str) -> None:
    """Raises IntegrityError if someone else here has a name that looks the same."""
    if read(connection, place.key, [player])[player].own_name == nickname:
        return  # A name from an older version may look like another, and is still theirs.
    mine = select(participants.c.comparable_name).where(
        participants.c.place == place.key,
        participants.c.id == player,
        participants.c.own_name.is_(None),
    )
    if connection.scalar(mine) == comparable_name(nickname):
        raise Refusal(422, "bad_nickname", t("The host removed that name. Please choose another."))
    named = {"own_name": nickname, "comparable_name": comparable_name(nickname)}
    _change(connection, place, Participant(player), **named)


def ban(connection: Connection, place: Place, who: Participant, name: str) -> None:
    """Their name may be the offence, so only the host sees it now, and it cannot be taken again."""
    revise(connection, place)
    banned = select(func.count(participants.c.banned_as)).where(participants.c.place == place.key)
    if connection.execute(banned).scalar_one() >= MOST_BANS:
        message = t("At most {most:,} bans. Lock the game instead.", most=MOST_BANS)
        raise Refusal(409, "too_many_bans", message)
    name = name or read(connection, place.key, [who.id])[who.id].name_for_host
    banned_as = func.coalesce(participants.c.banned_as, name)  # A second ban finds the name gone.
    _change(connection, place, who, removed=True, own_name=None)
    this = participants.c.place == place.key, participants.c.id == who.id
    connection.execute(participants.update().where(*this).values(banned_as=banned_as))


def let_in(connection: Connection, place: Place, who: Participant) -> None:
    """Lifts any ban, and lets them past the lock."""
    _change(connection, place, who, removed=False, banned_as=None)


def bans(connection: Connection, place: int) -> list[Participant]:
    """Each has the name under which they were banned."""
    columns = participants.c.id, participants.c.source, participants.c.user
    query = select(*columns, participants.c.banned_as).where(
        participants.c.place == place,
        participants.c.removed == true(),
        participants.c.banned_as.is_not(None),
    )
    rows = connection.execute(query.order_by(participants.c.banned_as))
    return [Participant(*row)._replace(removed=True) for row in rows]


def stored_ids(connection: Connection, place: int) -> set[int]:
    return set(connection.scalars(select(participants.c.id).where(participants.c.place == place)))


def _change(connection: Connection, place: Place, who: Participant, **values: object) -> None:
    revise(connection, place)
    row = {"place": place.key, "joined_at": time.time(), **who._row(), **values}
    adding = upsert(connection.dialect.name, participants).values(row)
    connection.execute(adding.on_conflict_do_update(index_elements=["place", "id"], set_=values))


def language_of(connection: Connection, place: int) -> tuple[str, str]:
    """The place's code and alphabet."""
    found = connection.execute(_LANGUAGE, {"place": place}).first()
    return (found.language, found.alphabet) if found else ("en", "")


def _by_id(
    rows: Iterable[Row[*tuple[Any, ...]]], spoken: tuple[str, str]
) -> dict[int, Participant]:
    return {row.id: Participant._make((*row, spoken)) for row in rows}
