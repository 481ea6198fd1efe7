"""Gives the room `main` a long history, played by the game's own rules."""

import time
from pathlib import Path
from random import Random

from crowdwords.app import open_database
from crowdwords.places import MAIN
from crowdwords.places.store import find
from crowdwords.settings import Settings
from crowdwords.wordle import game, store
from crowdwords.wordle.options import Options
from crowdwords.wordle.rooms import set_up_room
from crowdwords.wordle.words import RoomWords


def add_games(data: Path, how_many: int) -> None:
    random, answers = Random(1), RoomWords().answers()
    with (
        open_database(Settings(data=data, database=None)) as database,
        database.engines.writing.begin() as connection,
    ):
        place = find(connection, "wordle", MAIN)
        assert place is not None
        set_up_room(connection, place, Options(), None)
        _, room = store.read_room(connection, place.key)
        saves: list[store.Save] = []
        for _ in range(how_many):
            while room.game.outcome is None:
                words = enumerate(random.sample(answers, 3))
                top = tuple(game.WordVotes(word, 9 - rank) for rank, word in words)
                room = game.play(room, [game.Counts(players=50, votes=40, top=top)], solvers=[])
            ended = game.conclude(room, {0: RoomWords()}, (), time.time())
            room = game.deal(ended, RoomWords(), answers if len(saves) % 1000 == 0 else (), random)
            saves.append(store.Save(place.key, 1, room, ended.game))
        store.save_all(connection, saves)
