"""A room's word lists: how they are stored, and which of them a process keeps in memory.

Lists are numbered, and a stored one never changes. A room's state names the list of the game in
play and that of the next game, which differ after the host has replaced the list.
"""

import time
from collections.abc import Collection

from msgspec import json
from sqlalchemy import Connection, delete, func, insert, select

from crowdwords.places import Place, lessons
from crowdwords.storage import Database
from crowdwords.wordle.game import RoomState
from crowdwords.wordle.store import read_room, room_lists
from crowdwords.wordle.words import RoomWords
from crowdwords.words.language import language
from crowdwords.words.reader import WordList


class RoomLists(dict[int, RoomWords]):
    """The lists that one open room needs, by number. Its audience and its referee share them."""

    def __init__(self, database: Database, place: Place) -> None:
        super().__init__()
        self._database = database
        self._place = place

    async def load(self, *numbers: int) -> None:
        if missing := set(numbers).difference(self):
            self.update(await self._database.read(read_lists, self._place, missing))

    def forget_unused(self, room: RoomState) -> None:
        for number in [each for each in self if each < room.next_list and each != room.list_number]:
            del self[number]


def read_lists(
    connection: Connection, place: Place, numbers: Collection[int]
) -> dict[int, RoomWords]:
    """A room that was created without a list has the language's own answers as its list 0."""
    found = {0: RoomWords(language=place.spoken)} if 0 in numbers else {}
    wanted = room_lists.c.place == place.key, room_lists.c.number.in_(numbers)
    for row in connection.execute(select(room_lists).where(*wanted)):
        spoken = language(place.language, row.alphabet)
        found[row.number] = RoomWords(
            row.words, row.clues, row.spellings, spoken, row.number, row.edited_from
        )
    return found


def add_list(connection: Connection, place: int, listed: WordList, new_lesson: bool = False) -> int:
    """Returns its number. An edit goes on with the newest list's turn through the words."""
    is_edit = not lessons.set_list(connection, place, listed, time.time(), new_lesson)
    here = room_lists.c.place == place
    newest = select(func.max(room_lists.c.number)).where(here).scalar_subquery()
    query = select(room_lists.c.number, room_lists.c.edited_from)
    last = connection.execute(query.where(here, room_lists.c.number == newest)).first()
    number = last.number + 1 if last else 1
    row = {
        "place": place,
        "number": number,
        "edited_from": last.edited_from if last and is_edit else number,
        "words": " ".join(listed.words),
        "clues": json.encode(listed.clues).decode(),
        "spellings": json.encode(listed.spellings).decode(),
        "alphabet": listed.alphabet,
    }
    connection.execute(insert(room_lists), row)
    return number


def remove_unused_lists(connection: Connection, place: int) -> None:
    """A room only ever moves on to a higher number, so nothing can come back to these."""
    _, room = read_room(connection, place)
    unused = room_lists.c.number < room.next_list, room_lists.c.number != room.list_number
    connection.execute(delete(room_lists).where(room_lists.c.place == place, *unused))
