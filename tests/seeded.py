"""The `crowdwords` command, without the chances that would make a test depend on luck."""

import os
import secrets
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from types import SimpleNamespace

from crowdwords.cli import main
from crowdwords.players import tokens
from crowdwords.players.names import generated_name
from crowdwords.search import seeds
from crowdwords.search.records.matches import MatchWriter
from crowdwords.wordle import referee, rooms

# Tests play these words and then look for them in a page or a reply, where a name would be found.
PLAYED = {"Badger", "Crane", "Dolphin", "Elk", "Fox", "Goose", "Heron", "Newt", "Otter", "Owl"}


def unplayed_id(below):
    """What `new_player` draws, such that the player's name has none of those words."""
    while True:
        drawn = secrets.randbelow(below)
        if PLAYED.isdisjoint(generated_name((1 + drawn) << 1).split()):
            return drawn


class Answers(SystemRandom):
    """From a whole language it takes a word with a z, which no test guesses and no page holds."""

    def choice(self, words):
        unusual = len(words) > 500 and [word for word in words if "z" in word]
        return super().choice(unusual or words)


tokens.secrets = SimpleNamespace(randbelow=unplayed_id)
referee._ANSWERS = Answers()
rooms.secrets = SimpleNamespace(choice=Answers().choice, token_hex=secrets.token_hex)
seeds.random_seeds = lambda: iter([2027])
MatchWriter._random.func = lambda writer: Random(writer.state.next_board)

if seconds := os.environ.get("TEST_LEASE_SECONDS"):  # Benchmarks keep the real one.
    from crowdwords.storage import lease

    lease.LEASE_SECONDS = float(seconds)

if clock := os.environ.get("TEST_CLOCK_FILE"):  # The daily games read the time from it.
    from crowdwords import app

    app.Dailies = partial(app.Dailies, clock=lambda: float(Path(clock).read_text()))

if __name__ == "__main__":
    main()
