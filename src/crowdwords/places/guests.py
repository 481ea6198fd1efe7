"""Queries on the players that a place knows: nicknames, bans, and who was in before a lock."""

from collections.abc import Collection, Iterable
from unicodedata import category, normalize

from sqlalchemy import Connection, func, select, update

from crowdwords.errors import Refusal
from crowdwords.places.store import Place, revise
from crowdwords.places.tables import guests
from crowdwords.players.names import name_of
from crowdwords.storage import upsert

MOST_BANS = 5000


def banned_and_known(connection: Connection, place: Place) -> tuple[set[int], set[int]]:
    """Only a locked access needs to know who is known."""
    query = select(guests.c.player, guests.c.banned_as).where(guests.c.place == place.key)
    if not place.locked:
        query = query.where(guests.c.banned_as.is_not(None))
    rows = connection.execute(query).all()
    return {row.player for row in rows if row.banned_as is not None}, {row.player for row in rows}


def make_known(connection: Connection, place: Place, players: Iterable[int]) -> None:
    revise(connection, place)
    connection.execute(
        upsert(connection, guests).on_conflict_do_nothing(),
        [{"place": place.key, "player": player} for player in players],
    )


def nicknames(connection: Connection, place_key: int, players: Collection[int]) -> dict[int, str]:
    query = select(guests.c.player, guests.c.nickname).where(
        guests.c.place == place_key, guests.c.player.in_(players), guests.c.nickname.is_not(None)
    )
    return {row.player: row.nickname for row in connection.execute(query)}


def shown_name(connection: Connection, place_key: int, player: int) -> str:
    return nicknames(connection, place_key, [player]).get(player) or name_of(player)


def set_nickname(connection: Connection, place: Place, player: int, nickname: str) -> None:
    """Raises IntegrityError if another guest has it, letter case and invisible characters aside."""
    visible = "".join(each for each in normalize("NFKC", nickname) if category(each) != "Cf")
    folded = " ".join(visible.casefold().split())
    _set(connection, place, player, nickname=nickname, folded_nickname=folded)


def bans(connection: Connection, place: Place) -> dict[int, str]:
    query = select(guests.c.player, guests.c.banned_as).where(
        guests.c.place == place.key, guests.c.banned_as.is_not(None)
    )
    return {row.player: row.banned_as for row in connection.execute(query.order_by("banned_as"))}


def banned_among(connection: Connection, place: Place, players: Collection[int]) -> set[int]:
    query = select(guests.c.player).where(
        guests.c.place == place.key, guests.c.player.in_(players), guests.c.banned_as.is_not(None)
    )
    return set(connection.scalars(query))


def ban(connection: Connection, place: Place, player: int, name: str) -> None:
    revise(connection, place)
    banned = select(func.count(guests.c.banned_as)).where(guests.c.place == place.key)
    if connection.execute(banned).scalar_one() >= MOST_BANS:
        raise Refusal(409, "too_many_bans", f"At most {MOST_BANS:,} bans. Lock the game instead.")
    if not name:
        name = shown_name(connection, place.key, player) if player > 0 else "Someone in chat"
    # The nickname goes, since it may be the offence.
    _set(connection, place, player, banned_as=name, nickname=None, folded_nickname=None)


def unban(connection: Connection, place: Place, player: int) -> None:
    revise(connection, place)
    this = update(guests).where(guests.c.place == place.key, guests.c.player == player)
    connection.execute(this.values(banned_as=None))


def _set(connection: Connection, place: Place, player: int, **values: str | None) -> None:
    row = upsert(connection, guests).values(place=place.key, player=player, **values)
    connection.execute(row.on_conflict_do_update(index_elements=["place", "player"], set_=values))
